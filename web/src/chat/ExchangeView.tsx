import { reachable } from "../api/client";
import type { Hand } from "../api/types";
import { clock } from "../format/time";
import { HandCard } from "../hands/HandCard";
import { isHeld } from "../hands/store";
import { WithHandLinks } from "../hands/WithHandLinks";
import { OutboxSheet } from "../outbox/OutboxSheet";
import { Button } from "../ui/Button";
import { confirm, openSheet } from "../ui/Sheet";
import { Held } from "../venues/Held";
import { Desk, Recollections } from "./Desk";
import { Receipts } from "./Receipts";
import { deleteTurn } from "./store";
import { type Exchange, partsOf } from "./thread";

interface Props {
  exchange: Exchange;
  /** The day, on its first message. */
  heading?: string;
  recent: boolean;
}

export function ExchangeView({ exchange, heading, recent }: Props) {
  const { id, at, text, turn, reply, state } = exchange;
  const waitingForSignal = state === "unsent" && !reachable.value;
  const thinking = !reply && state !== "refused" && !waitingForSignal;
  return (
    <article class="exchange">
      {heading && <h2 class="eyebrow">{heading}</h2>}
      <div class="said">
        {text && <p class="prose">{text}</p>}
        {state === "refused" ? (
          <Button tone="quiet" onClick={() => openSheet(<OutboxSheet />)}>
            Refused: fix or discard
          </Button>
        ) : (
          <div class="stamp">
            <time>{waitingForSignal ? "Pending" : clock(at)}</time>
            {state === "answered" && (
              <Button tone="quiet" label="Delete message" onClick={() => offerToDelete(id)}>
                Delete
              </Button>
            )}
          </div>
        )}
      </div>
      {turn?.hand && <TheHand told={turn.hand} now={turn.since?.hand} />}
      {turn && <Desk turn={turn} recent={recent} />}
      {partsOf(exchange).map((part) => (
        <p
          key={part.kind + part.text.slice(0, 20)}
          class={`prose ${part.kind}-part`}
          aria-busy={part.kind === "prose" ? state === "answering" : undefined}
        >
          <WithHandLinks text={part.text} />
        </p>
      ))}
      {thinking && <span class="thinking" role="status" aria-label="Lyra is answering" />}
      {turn && <Recollections recalled={turn.desk.recalled} />}
      {turn && <Receipts turn={turn} recent={recent} />}
    </article>
  );
}

/** The card is of the hand as it is now. The reply under it was written of the hand as told. */
function TheHand({ told, now }: { told: Hand; now?: Hand | null }) {
  if (!now) return <HandCard hand={told} />;
  if (isHeld(now)) return <Held what={`Hand #${now.id} has changed, and its review waits`} />;
  const corrected = asPlayed(now) !== asPlayed(told);
  return (
    <>
      <HandCard hand={now} />
      {(corrected || now.summary !== told.summary) && (
        <small>{corrected ? "Corrected" : "Reviewed again"} since the reply below.</small>
      )}
    </>
  );
}

const asPlayed = ({ players, board, actions, corrections }: Hand): string =>
  JSON.stringify([players, board, actions, corrections]);

function offerToDelete(id: string) {
  const consequence = "It is gone for good, with its reads. Money, hands and notes stay.";
  confirm("Delete this message", consequence, () => deleteTurn(id));
}
