/** What the bankroll can bear. */

import type { Schemas } from "../api/types";
import { money } from "../format/money";
import { counted, dotted, percent } from "../format/words";
import { Section } from "../ui/Page";
import type { Bankroll } from "./store";

type Cover = Schemas["Cover"];

export function Risk({ roll: { risk_of_ruin, risk_range, verdict } }: { roll: Bankroll }) {
  return (
    <Section title="Risk of ruin">
      <div class="card stack">
        {risk_of_ruin !== null && risk_range && (
          <>
            <h3 class="figure">{chance(risk_of_ruin)}</h3>
            <p>
              That is your chance of ever losing it all, if you never move down. Within what your
              sample allows, it is from {chance(risk_range.low)} to {chance(risk_range.high)}.
            </p>
          </>
        )}
        <p class="muted">{verdict}</p>
      </div>
    </Section>
  );
}

/** The server rounds a tiny risk to nothing, and no risk is nothing. */
const chance = (risk: number): string => percent(risk || Number.EPSILON, risk < 0.1 ? 1 : 0);

export function Covers({ roll }: { roll: Bankroll }) {
  return (
    <Section title="Buy-ins at each stake">
      <ul class="list">
        {roll.stakes.map((cover) => (
          <li key={cover.stakes} class="row">
            <span class="row-text">
              <span>
                <strong>{cover.stakes}</strong> · {counted(Math.floor(cover.buy_ins), "buy-in")} of{" "}
                {money(cover.buy_in)}
              </span>
              <small>
                {dotted(
                  plan(cover),
                  cover.risk_of_ruin !== null && `${chance(cover.risk_of_ruin)} risk`,
                )}
              </small>
            </span>
            <span class={`tag ${TONES[cover.standing]}`}>{STANDINGS[cover.standing]}</span>
          </li>
        ))}
      </ul>
    </Section>
  );
}

const STANDINGS = { rolled: "Rolled", shot: "A shot", short: "Not yet" };
const TONES = { rolled: "good", shot: "warm", short: "" };

function plan({ standing, below, shot, move_down_at, shot_from, rolled_from }: Cover): string {
  if (standing === "shot")
    return `Try ${counted(shot, "buy-in")}, then back to ${below} at ${money(move_down_at)}`;
  if (standing === "rolled") return below ? `Move down at ${money(move_down_at)}` : "";
  return below ? `A shot from ${money(shot_from)}` : `Rolled from ${money(rolled_from)}`;
}
