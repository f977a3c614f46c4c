import { useState } from "preact/hooks";
import type { Hand } from "../api/types";
import { money } from "../format/money";
import { capital, dotted } from "../format/words";
import { Button } from "../ui/Button";
import { Net } from "../ui/Figures";
import { Cards } from "./Cards";
import { type Place, places, type Step, spell } from "./felt";
import { Price } from "./Plays";
import { HERO, isForced, STREETS } from "./terms";
import "./replayer.css";

export function Replayer({
  hand,
  steps,
  withEquity,
}: {
  hand: Hand;
  steps: Step[];
  withEquity: boolean;
}) {
  const last = steps.length - 1;
  // It opens with the blinds posted.
  const first = Math.max(steps.findIndex(({ action }) => !action || !isForced(action)) - 1, 0);
  const [index, setIndex] = useState(first);
  const step = steps[index];
  if (!step) return null;
  const { action, street, equity, against } = step;
  const seats = places(hand, steps, index);
  const caption = action
    ? `${seats.find(({ acting }) => acting)?.name}: ${spell(action).toLowerCase()}`
    : `The ${street}`;
  return (
    <section class="card stack" aria-label="Replay">
      <div class="felt">
        <div class="felt-middle">
          <Cards cards={step.board} />
          <span class="figure">{step.pot === null ? "Pot unknown" : `Pot ${money(step.pot)}`}</span>
        </div>
        {seats.map((place) => (
          <Seat key={place.id} hand={hand} place={place} />
        ))}
      </div>
      <div class="replay-step" aria-live="polite">
        <div class="play-head">
          <strong>{dotted(caption, action?.assumed && "assumed")}</strong>
          {index === last && hand.hero_net !== null && <Net amount={hand.hero_net} />}
        </div>
        {withEquity && <Price needed={null} equity={equity} />}
        {withEquity && against && <small class="one-line">Against {against}</small>}
      </div>
      <div class="split">
        {STREETS.map((each) => {
          const start = steps.findIndex((other) => other.street === each);
          return (
            start >= 0 && (
              <button
                key={each}
                type="button"
                class="chip street"
                aria-pressed={each === street}
                onClick={() => setIndex(Math.max(start, first))}
              >
                {capital(each)}
              </button>
            )
          );
        })}
      </div>
      <div class="split" data-quick-taps>
        <Button disabled={index === first} onClick={() => setIndex(index - 1)}>
          Previous
        </Button>
        <Button tone="primary" onClick={() => setIndex(index === last ? first : index + 1)}>
          {index === last ? "Start again" : "Next"}
        </Button>
      </div>
    </section>
  );
}

function Seat({ hand, place }: { hand: Hand; place: Place }) {
  const { id, name, x, y, cards, folded, acting, action } = place;
  const position = id === HERO && hand.hero_position;
  return (
    <div
      class={`felt-seat ${acting ? "acting" : ""} ${folded ? "folded" : ""}`}
      style={{ "--x": x, "--y": y }}
    >
      <Cards cards={cards} />
      <span class="felt-plate">
        <strong>{dotted(name, position)}</strong>
        {action && <span>{spell(action)}</span>}
      </span>
    </div>
  );
}
