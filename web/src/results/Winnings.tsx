import type { Results } from "../api/types";
import { signed } from "../format/money";
import { counted, hoursIn, percent, tenths } from "../format/words";
import { Net, Stats } from "../ui/Figures";
import { MoneyCurve } from "../ui/MoneyCurve";
import { ratesOf } from "./store";

export function Winnings({ results }: { results: Results }) {
  const { net, sessions, won, hours, curve } = results;
  const { hourly, big_blinds_hourly } = ratesOf(results);
  return (
    <section class="card stack" aria-label="Winnings">
      <dl class="summary">
        <div>
          <dt>Net over {counted(sessions, "session")}</dt>
          <dd>
            <Net amount={net} />
          </dd>
        </div>
      </dl>
      <MoneyCurve
        title="Winnings by session"
        points={[{ amount: 0 }, ...curve.map(({ at, net }) => ({ at, amount: net }))]}
        spell={signed}
        tone={net < 0 ? "loss" : "win"}
      />
      <Stats
        of={{
          Hourly: <Net amount={hourly} />,
          "bb/hour": big_blinds_hourly === null ? null : tenths(big_blinds_hourly),
          Hours: hoursIn(hours),
          Won: percent(won / sessions),
        }}
      />
    </section>
  );
}
