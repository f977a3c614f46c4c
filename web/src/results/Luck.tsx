/** How much of the result may be luck, and how bad the luck has been. */

import type { Results, Schemas } from "../api/types";
import { money, signed } from "../format/money";
import { onDay } from "../format/time";
import { capital, counted } from "../format/words";
import { Net, Stats } from "../ui/Figures";
import { Section } from "../ui/Page";
import { ratesOf } from "./store";

const IN_A_WORD: Record<Results["confidence"], { word: string; tone: string }> = {
  too_few: { word: "Too few sessions", tone: "" },
  unclear: { word: "Not yet", tone: "warm" },
  winning: { word: "Yes: winning", tone: "good" },
  losing: { word: "Yes: losing", tone: "bad" },
};

export function Certainty({ results }: { results: Results }) {
  const { confidence, verdict, interval, deviation } = results;
  const { hourly } = ratesOf(results);
  const { word, tone } = IN_A_WORD[confidence];
  return (
    <Section title="Does it mean anything?" action={<span class={`tag ${tone}`}>{word}</span>}>
      <div class="card stack">
        <p>{verdict}</p>
        {interval && hourly !== null && deviation !== null && (
          <>
            <Range interval={interval} hourly={hourly} />
            <Stats
              of={{
                "Hourly, 95% sure": [interval.low, interval.high]
                  .map((end) => signed(Math.round(end)))
                  .join(" to "),
                "Standard deviation": `${money(Math.round(deviation))} an hour`,
              }}
            />
          </>
        )}
      </div>
    </Section>
  );
}

/** The interval on a line that always has zero on it. The figures below say the same. */
function Range({
  interval: { low, high },
  hourly,
}: {
  interval: Schemas["Interval"];
  hourly: number;
}) {
  const [left, right] = [Math.min(low, 0), Math.max(high, 0)];
  const along = (amount: number) => (amount - left) / (right - left || 1);
  const places = {
    "--low": along(low),
    "--high": along(high),
    "--zero": along(0),
    "--hourly": along(hourly),
  };
  return (
    <div class="range" style={places} aria-hidden="true">
      <span class="range-span" />
      <span class="range-zero">{money(0)}</span>
      <span class="range-hourly" />
    </div>
  );
}

export function Downswing({ results: { downswing } }: { results: Results }) {
  if (!downswing) return null;
  const { amount, sessions, started_at, ended_at, recovered_at } = downswing;
  const when = new Set([started_at, ended_at].map(onDay));
  return (
    <Section title="Worst downswing">
      <div class="card inline">
        <span class="row-text">
          {counted(sessions, "session")}, {recovered_at ? "since won back" : "not yet won back"}
          <small>{capital([...when].join(" to "))}</small>
        </span>
        <Net amount={-amount} />
      </div>
    </Section>
  );
}
