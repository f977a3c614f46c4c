import type { Schemas } from "../api/types";
import { capital, percent } from "../format/words";

const RANKS = [..."AKQJT98765432"];
const FULL = 9;

/** Row by row from AA to 22, with suited hands above the pairs. */
export const HANDS = RANKS.flatMap((first, row) =>
  RANKS.map((second, column) => {
    if (row === column) return first + second;
    return row < column ? `${first}${second}s` : `${second}${first}o`;
  }),
);

export function RangeGrid({ range, open }: { range: Schemas["RangeView"]; open: boolean }) {
  const shares = [...range.grid].map((digit) => Number(digit) / FULL);
  const mostly = HANDS.filter((_, at) => (shares[at] ?? 0) > 0.5);
  return (
    <details class="his-range" open={open}>
      <summary>{capital(range.called)}’s range</summary>
      <div class="range-grid" role="img" aria-label={`Most of all: ${mostly.join(", ")}`}>
        {HANDS.map((hand, at) => {
          const share = shares[at] ?? 0;
          return (
            <span key={hand} class={share > 0.5 ? "solid" : ""} style={{ "--share": share }}>
              {hand}
            </span>
          );
        })}
      </div>
      <ul class="range-parts">
        {range.parts.map((part) => (
          <li key={`${part.name} ${part.ahead}`}>
            <span>
              {percent(part.share)} {part.name}{" "}
              <span class="muted">{part.examples.join(", ")}</span>
            </span>
            <span class={part.ahead ? "loss" : "muted"}>
              {part.ahead ? "Ahead of you" : "Behind you"}
            </span>
          </li>
        ))}
      </ul>
    </details>
  );
}
