import { roughly } from "../format/money";
import { day, shortDay } from "../format/time";
import { LineChart } from "./LineChart";
import type { Line } from "./plot";

interface Props {
  title: string;
  /** One with no time is where the curve starts from. */
  points: { at?: string; amount: number }[];
  spell(amount: number): string;
  tone: Line["tone"];
}

/** One step for each point, so that a year away from the tables is not a long flat line. */
export function MoneyCurve({ title, points, spell, tone }: Props) {
  const values = points.map(({ amount }) => amount);
  const years = new Set(points.flatMap(({ at }) => at?.slice(0, 4) ?? []));
  const dated = (words: (at: string, amount: number) => string) => (step: number) => {
    const point = points[step];
    return point?.at ? words(point.at, point.amount) : "";
  };
  const [low, high] = [Math.min, Math.max].map((most) =>
    spell(values.reduce((a, b) => most(a, b))),
  );
  return (
    <LineChart
      label={`${title}: lowest ${low}, highest ${high}, now ${spell(values.at(-1) ?? 0)}`}
      height={200}
      x={points.map((_, step) => step)}
      lines={[{ values, tone }]}
      axes={{ x: dated((at) => shortDay(at, years.size > 2)), y: roughly }}
      readout={dated((at, amount) => `${spell(amount)} · ${day(at)}`)}
    />
  );
}
