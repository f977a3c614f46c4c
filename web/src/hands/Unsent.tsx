/** Tapped hands and edits that the server does not have yet, or has refused. */

import { dayAndClock } from "../format/time";
import { dotted } from "../format/words";
import { isPending } from "../outbox/item";
import { Cards } from "./Cards";
import { unsentHands } from "./store";
import { HERO } from "./terms";

/** All of them, or the edits of one hand. */
export function Unsent({ of }: { of?: number }) {
  const items = unsentHands().filter(({ command }) => of === undefined || command.handId === of);
  if (items.length === 0) return null;
  return (
    <ul class="list" aria-label="Not sent yet">
      {items.map((item) => {
        const { script, handId } = item.command;
        const hero = script.players.find(({ id }) => id === HERO);
        const what = handId ? `Your edit of #${handId}` : dotted("Tapped in", hero?.position);
        const row = (
          <>
            <Cards cards={hero?.cards ?? []} least={2} />
            <span class="row-text">
              <span>{what}</span>
              <small>{item.refusal?.message ?? dayAndClock(item.at)}</small>
            </span>
          </>
        );
        return (
          <li key={item.id}>
            {isPending(item) ? (
              <div class="row">
                {row}
                <span class="tag warm">Waiting</span>
              </div>
            ) : (
              <a class="row" href={`/record/${item.id}`}>
                {row}
                <span class="tag bad">Mend</span>
              </a>
            )}
          </li>
        );
      })}
    </ul>
  );
}
