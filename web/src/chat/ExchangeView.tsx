import { reachable } from "../api/client";
import { clock } from "../format/time";
import { HandCard } from "../hands/HandCard";
import { OutboxSheet } from "../outbox/OutboxSheet";
import { Button } from "../ui/Button";
import { openSheet } from "../ui/Sheet";
import { Desk, Recollections, WithHandLinks } from "./Desk";
import { Receipts } from "./Receipts";
import type { Exchange } from "./thread";

interface Props {
  exchange: Exchange;
  /** The day, on its first message. */
  heading?: string;
  recent: boolean;
}

export function ExchangeView({ exchange, heading, recent }: Props) {
  const { at, text, turn, reply, state } = exchange;
  const waitingForSignal = state === "unsent" && !reachable.value;
  const thinking = !reply && state !== "refused" && !waitingForSignal;
  return (
    <article class="exchange">
      {heading && <h2 class="eyebrow">{heading}</h2>}
      <div class="said">
        <p class="prose">{text}</p>
        {state === "refused" ? (
          <Button tone="quiet" onClick={() => openSheet(<OutboxSheet />)}>
            Refused: fix or discard
          </Button>
        ) : (
          <time>{waitingForSignal ? "Pending" : clock(at)}</time>
        )}
      </div>
      {turn?.hand && !turn.held && <HandCard told={turn.hand} />}
      {turn && <Desk turn={turn} recent={recent} />}
      {reply && (
        <p class={turn?.held ? "prose muted" : "prose"} aria-busy={state === "answering"}>
          <WithHandLinks text={reply} />
        </p>
      )}
      {thinking && <span class="thinking" role="status" aria-label="Lyra is answering" />}
      {turn && <Recollections recalled={turn.desk.recalled} />}
      {turn && <Receipts turn={turn} recent={recent} />}
    </article>
  );
}
