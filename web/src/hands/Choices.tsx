/** Each of his decisions: what every option was worth, and the range that it was valued against. */

import { useState } from "preact/hooks";
import type { Hand, Schemas } from "../api/types";
import { money, signed } from "../format/money";
import { capital, dotted } from "../format/words";
import { Chip } from "../ui/Button";
import { RangeGrid } from "./RangeGrid";
import "./choices.css";

type Choice = Schemas["Choice"];
type Act = Schemas["Act"];

/** With `full` the range is open from the start. */
export function Choices({ hand, full = false }: { hand: Hand; full?: boolean }) {
  const choices = hand.choices.filter((each) => !isRoutine(each));
  const [picked, pick] = useState<number>();
  const choice = choices[picked ?? -1] ?? weightiest(choices);
  if (!choice) return null;
  return (
    <section class="choices" aria-label="Options">
      {choices.length > 1 && (
        <div class="choice-picker">
          {choices.map((each, at) => (
            <Chip key={at} pressed={each === choice} onClick={() => pick(at)}>
              {capital(each.street)} {each.played?.action ?? "now"}
              {each.leak && <span class="loss"> •</span>}
            </Chip>
          ))}
        </div>
      )}
      <Bars choice={choice} />
      <small>{capital(footnote(choice))}</small>
      {choice.because.length > 0 && (
        <small class="because">
          {capital(choice.range.called)} {choice.because.join("; ")}
        </small>
      )}
      <RangeGrid range={choice.range} open={full} />
    </section>
  );
}

const isRoutine = (choice: Choice) => choice.to_the_raiser && choice.played?.action === "check";

/** The one that he asks about, or the costliest leak, or the biggest pot. */
function weightiest(choices: Choice[]): Choice | undefined {
  const leaks = choices.filter((choice) => choice.leak).sort((a, b) => b.cost - a.cost);
  const staked = (choice: Choice) => choice.pot * (choice.played?.action === "check" ? 0.5 : 1);
  const biggest = [...choices].sort((a, b) => staked(b) - staked(a));
  return choices.find((choice) => !choice.played) ?? leaks[0] ?? biggest[0];
}

export function Bars({ choice }: { choice: Choice }) {
  const values = choice.options.map((option) => option.ev);
  const least = Math.min(0, ...values);
  const span = Math.max(0, ...values) - least || 1;
  const across = (amount: number) => `${(100 * amount) / span}%`;
  const precision = span < 20 ? 10 : 1;
  return (
    <ul class="bars">
      {choice.options.map((option) => {
        const [best, played] = [choice.best, choice.played].map((act) => isSame(option, act));
        const tone = best ? "best" : played ? (choice.leak ? "leak" : "played") : "";
        return (
          <li key={named(option)} class={tone}>
            <span>
              {named(option)}
              {(best || played) && <small>{dotted(played && "You", best && "Best")}</small>}
            </span>
            <span class="bar" aria-hidden="true">
              <i style={{ left: across(-least) }} />
              <b
                style={{
                  left: across(Math.min(option.ev, 0) - least),
                  width: across(Math.abs(option.ev)),
                }}
              />
            </span>
            <span class="worth">{signed(Math.round(option.ev * precision) / precision || 0)}</span>
          </li>
        );
      })}
    </ul>
  );
}

const isSame = (one: Act, other: Act | null) =>
  one.action === other?.action && one.amount === other.amount;

export function named({ action, amount, all_in }: Act): string {
  if (amount === null) return capital(action);
  const verb = action === "call" ? "Call" : all_in ? "All in" : capital(action);
  return `${verb} ${money(amount)}`;
}

function footnote({ balanced, best, assumed, assumed_stack }: Choice): string {
  const guesses = [...assumed, ...(assumed_stack ? [`stacks of ${money(assumed_stack)}`] : [])];
  return dotted(
    "what each wins on average",
    balanced &&
      balanced.action !== best.action &&
      `balanced play: ${named(balanced).toLowerCase()}`,
    guesses.length > 0 && `assumes ${guesses.join(", ")}`,
  );
}
