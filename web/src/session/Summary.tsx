import { now } from "../api/clock";
import type { Session } from "../api/types";
import { ownNet } from "../bankroll/projection";
import { sum } from "../format/amount";
import { money } from "../format/money";
import { clock, duration } from "../format/time";
import { Net, Stats, UNKNOWN } from "../ui/Figures";
import { LineChart } from "../ui/LineChart";
import { hourly, hoursKnown, hoursPlayed, isLive } from "./figures";
import { Uncounted } from "./Uncounted";
import "./session.css";

export function Summary({ session }: { session: Session }) {
  const { stack, net, cash_out, past } = session;
  const rate = hourly(session, now.value);
  const counting = cash_out === null && !past;
  const heading = isLive(session) ? "Stack" : counting ? "Last stack" : "Cash-out";
  const pause = isLive(session) && session.breaks.find(({ ended_at }) => !ended_at);
  return (
    <section class="card stack" aria-label="Figures">
      <dl class="summary">
        <div>
          <dt>{heading}</dt>
          <dd class="figure">{past && cash_out === null ? UNKNOWN : money(stack.current)}</dd>
        </div>
        <div>
          <dt>Net</dt>
          <dd>
            <Net amount={net} />
          </dd>
        </div>
      </dl>
      <Uncounted session={session} />
      {stack.series.length > 1 && <Sparkline session={session} />}
      <Stats
        of={{
          "In for": past?.buy_in === null ? null : money(session.buy_in_total),
          Played: hoursKnown(session) ? duration(hoursPlayed(session, now.value)) : null,
          Hourly: rate === null ? null : <Net amount={rate} />,
          ...(session.sales.length > 0 && { "Your share": <Net amount={ownNet(session)} /> }),
        }}
      />
      {pause && <small>On a break since {clock(pause.started_at)}.</small>}
    </section>
  );
}

/** The stack through the night, against a dashed line for what he is in for. */
function Sparkline({ session, height = 112 }: { session: Session; height?: number }) {
  const { series, net } = session.stack;
  let [bought, latest] = [0, 0];
  const inFor = session.entries.map(({ kind, amount }) => {
    bought = sum(bought, kind === "buyin" ? amount : 0);
    return bought;
  });
  // The opening buy-in and the cash-out keep their places whatever their clocks said.
  const x = series.map(({ at }) => {
    latest = Math.max(latest + 1, Date.parse(at));
    return latest;
  });
  const amounts = series.map((point) => point.amount);
  return (
    <LineChart
      label={`Stack over time: ${amounts.map(money).join(", ")}`}
      height={height}
      x={x}
      lines={[
        { values: inFor, tone: "muted", reference: true },
        { values: amounts, tone: net < 0 ? "loss" : "win" },
      ]}
      readout={(index) => `${money(amounts[index] ?? 0)} · ${clock(x[index] ?? 0)}`}
    />
  );
}
