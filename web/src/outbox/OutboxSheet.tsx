import { reachable } from "../api/client";
import { dayAndClock } from "../format/time";
import { counted, dotted } from "../format/words";
import { Button } from "../ui/Button";
import { Empty } from "../ui/Empty";
import { AmountField, TextField } from "../ui/Field";
import type { Fields } from "../ui/Fields";
import { Form } from "../ui/Form";
import { openSheet, Sheet } from "../ui/Sheet";
import { toast } from "../ui/Toast";
import { atRisk, NOT_STORED, outbox } from ".";
import { describe } from "./describe";
import { type Command, type Item, isDiscarded, isPending } from "./item";
import { dependents } from "./order";

export function OutboxSheet() {
  const refused = outbox.items.value.filter((item) => item.state === "refused");
  const pending = outbox.items.value.filter(isPending);
  const tooLate = outbox.items.value.filter((item) => item.state === "too_late");
  const discards = outbox.items.value.filter(isDiscarded).length;
  return (
    <Sheet title="Outbox">
      {atRisk.value && <p class="problem">{NOT_STORED}</p>}
      {tooLate.map((item) => (
        <TooLateItem key={item.id} item={item} />
      ))}
      {refused.map((item) => (
        <RefusedItem key={item.key} item={item} />
      ))}
      {pending.length > 0 && (
        <>
          <p class="muted">
            Each is sent once. The Session and Bankroll pages already allow for your taps.
            {pending.some(({ command }) => command.kind === "chat") &&
              " A message counts for nothing until Lyra has read it."}
          </p>
          <ul class="list">
            {pending.map((item) => (
              <PendingItem key={item.id} item={item} />
            ))}
          </ul>
          <Button onClick={() => outbox.flush()}>Send now</Button>
        </>
      )}
      {discards > 0 && (
        <p class="muted">
          Lyra has yet to hear of {counted(discards, "discard")}. If any of it had already arrived,
          it is taken back then, or you are told.
        </p>
      )}
      {refused.length + pending.length + tooLate.length + discards === 0 && (
        <Empty icon="check" title="Nothing is waiting">
          {!reachable.value && "Lyra can't be reached. Keep logging: it will wait here for signal."}
        </Empty>
      )}
    </Sheet>
  );
}

function Described({ item }: { item: Item }) {
  return (
    <span class="row-text">
      <span class="clamp">{describe(item.command)}</span>
      <small>{dotted(dayAndClock(item.at), item.state === "queued" && "safe on the server")}</small>
    </span>
  );
}

function PendingItem({ item }: { item: Item }) {
  return (
    <li class="row">
      <Described item={item} />
      {item.state === "waiting" && (
        <Button icon="trash" label="Discard" onClick={() => offerDiscard(item)} />
      )}
    </li>
  );
}

function TooLateItem({ item }: { item: Item }) {
  const remedy =
    item.command.kind === "chat" ? "Its receipts in Chat have Undo." : "Change it on its own page.";
  return (
    <section class="card stack" aria-label="Not discarded">
      <Described item={item} />
      <p class="problem">
        Lyra already had this when you discarded it, so it still counts. {remedy}
      </p>
      <Button onClick={() => outbox.acknowledge(item)}>OK</Button>
    </section>
  );
}

function RefusedItem({ item }: { item: Item }) {
  const { command, refusal } = item;
  const blocked = command.kind === "start" && refusal?.code === "session_already_live";
  const send = (fields: Fields) =>
    outbox.fix(item, blocked ? { ...command, closePrevious: true } : edited(command, fields));
  return (
    <section class="card stack" aria-label="Refused">
      <div class="row-text">
        <strong class="clamp">{describe(command)}</strong>
        <small>{dayAndClock(item.at)}</small>
      </div>
      <p class="problem">{refusal?.message}</p>
      {blocked && <p class="muted">You can give its cash-out afterwards, from its own page.</p>}
      {command.kind === "hand" && (
        <a class="button" href={`/record/${item.id}`}>
          Mend it in the editor
        </a>
      )}
      <Form
        staysOpen
        submit={blocked ? "Close it and start this one" : "Send again"}
        onSubmit={send}
      >
        {"amount" in command && !blocked && (
          <AmountField name="amount" label="Amount" initial={command.amount} />
        )}
        {"text" in command && (
          <TextField name="text" label="Text" initial={command.text} lines={3} />
        )}
      </Form>
      <Button tone="danger" onClick={() => offerDiscard(item)}>
        Discard
      </Button>
    </section>
  );
}

/** Asks first where more would go than he pointed at. */
function offerDiscard(item: Item): void {
  if (dependents(outbox.items.value, item).length > 0) openSheet(<DiscardSheet item={item} />);
  else discard(item);
}

function discard(item: Item): void {
  const gone = outbox.discard(item);
  if (gone.length === 0) throw new Error("That has just been sent, so nothing was discarded.");
  toast(`Discarded ${counted(gone.length, "item")}.`, {
    label: "Put back",
    run: () => outbox.putBack(gone),
  });
}

function DiscardSheet({ item }: { item: Item }) {
  const all = [item, ...dependents(outbox.items.value, item)];
  const isStart = item.command.kind === "start";
  const back = () => openSheet(<OutboxSheet />);
  function discardAll() {
    back();
    discard(item);
  }
  return (
    <Sheet title={isStart ? "Discard the whole session?" : "Discard these together?"}>
      <p class="muted">
        {isStart
          ? "All that you logged in it goes with its start."
          : "Your changes to that entry go with it."}
      </p>
      <div class="split">
        <Button onClick={back}>Keep</Button>
        <Button tone="danger" onClick={discardAll}>
          Discard {counted(all.length, "item")}
        </Button>
      </div>
      <ul class="list">
        {all.map((each) => (
          <li key={each.id} class="row">
            <Described item={each} />
          </li>
        ))}
      </ul>
    </Sheet>
  );
}

function edited(command: Command, fields: Fields): Command {
  if ("amount" in command) return { ...command, amount: fields.amount("amount") };
  if ("text" in command) return { ...command, text: fields.text("text") };
  return command;
}
