import type { Results } from "../api/types";
import { roughly, signed } from "../format/money";
import { day, shortDay } from "../format/time";
import { counted, hoursIn, percent, tenths } from "../format/words";
import { Net, Stats } from "../ui/Figures";
import { LineChart } from "../ui/LineChart";
import { ratesOf } from "./store";

export function Winnings({ results }: { results: Results }) {
  const { net, sessions, won, hours } = results;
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
      <Curve results={results} />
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

/** From zero, one step a session, so that a year away from the tables is not a long flat line. */
function Curve({ results: { curve, net } }: { results: Results }) {
  const nets = [0, ...curve.map((point) => point.net)];
  const years = new Set(curve.map(({ at }) => new Date(at).getFullYear()));
  const dated = (step: number, words: (at: string) => string) => {
    const point = curve[step - 1];
    return point ? words(point.at) : "";
  };
  const [low, high] = [Math.min, Math.max].map((most) => signed(nets.reduce((a, b) => most(a, b))));
  return (
    <LineChart
      label={`Winnings by session: lowest ${low}, highest ${high}, now ${signed(net)}`}
      height={200}
      x={nets.map((_, step) => step)}
      lines={[{ values: nets, tone: net < 0 ? "loss" : "win" }]}
      axes={{ x: (step) => dated(step, (at) => shortDay(at, years.size > 2)), y: roughly }}
      readout={(step) => dated(step, (at) => `${signed(nets[step] ?? 0)} · ${day(at)}`)}
    />
  );
}
