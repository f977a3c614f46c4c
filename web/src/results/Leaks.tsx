import { useState } from "preact/hooks";
import { useResource } from "../api/resource";
import type { Schemas } from "../api/types";
import { money } from "../format/money";
import { monthName } from "../format/time";
import { counted, dotted } from "../format/words";
import { CitingRow } from "../hands/CitingRow";
import { Button } from "../ui/Button";
import { Section } from "../ui/Page";
import { Held } from "../venues/Held";
import { helpHeld } from "../venues/store";
import { leaksByMonth, type Span } from "./store";

const MONTHS_AT_FIRST = 3;

/** The months that the span touches, whole. */
export function LeaksByMonth({ span: { since = "", until } }: { span: Span }) {
  const [all, setAll] = useState(false);
  const months = (useResource(leaksByMonth) ?? []).filter(
    ({ month }) => month >= since.slice(0, 7) && (!until || month <= until),
  );
  if (months.length === 0) return null;
  if (helpHeld.value) return <Held what="Your leaks wait" />;
  return (
    <div class="sections">
      {months.slice(0, all ? undefined : MONTHS_AT_FIRST).map((month) => (
        <MonthsLeaks key={month.month} {...month} />
      ))}
      {!all && months.length > MONTHS_AT_FIRST && (
        <Button onClick={() => setAll(true)}>Earlier months</Button>
      )}
    </div>
  );
}

export function LatestLeaks() {
  const latest = useResource(leaksByMonth)?.[0];
  return latest && !helpHeld.value ? <MonthsLeaks {...latest} /> : null;
}

/** How often it showed, what it cost, and in which hands. */
export function leakDetail({ times, nights, cost, latest }: Schemas["LeakCount"]): string {
  const hands = latest.filter(({ kind }) => kind === "hand").map(({ id }) => `#${id}`);
  return dotted(
    times === 1 ? "Once" : `${counted(times, "time")} over ${counted(nights, "night")}`,
    !!cost && `cost about ${money(Math.round(cost))}`,
    hands.join(", "),
  );
}

function MonthsLeaks({ month, leaks }: Schemas["Month"]) {
  return (
    <Section title={`Leaks in ${monthName(month)}`}>
      <ul class="list">
        {leaks.map((leak) => (
          <CitingRow key={leak.leak} evidence={leakDetail(leak)}>
            {leak.title}
          </CitingRow>
        ))}
      </ul>
    </Section>
  );
}
