import { reachable } from "../api/client";
import { dayAndClock } from "../format/time";
import { dotted } from "../format/words";
import { Button } from "../ui/Button";
import { AmountField, TextField } from "../ui/Field";
import { type Fields, Form } from "../ui/Form";
import { Empty } from "../ui/Page";
import { Sheet } from "../ui/Sheet";
import { outbox } from ".";
import { describe } from "./describe";
import { type Command, type Item, isPending } from "./item";

export function OutboxSheet() {
  const refused = outbox.items.value.filter((item) => item.state === "refused");
  const pending = outbox.items.value.filter(isPending);
  return (
    <Sheet title="Outbox">
      {refused.map((item) => (
        <RefusedItem key={item.key} item={item} />
      ))}
      {pending.length > 0 && (
        <>
          <p class="muted">These are safe, and count in your figures. Each is sent once.</p>
          <ul class="list">
            {pending.map((item) => (
              <PendingItem key={item.id} item={item} />
            ))}
          </ul>
          <Button onClick={() => outbox.flush()}>Send now</Button>
        </>
      )}
      {refused.length + pending.length === 0 && (
        <Empty icon="check" title="Everything is sent">
          {!reachable.value && "Lyra can't be reached. Keep logging: it will wait here for signal."}
        </Empty>
      )}
    </Sheet>
  );
}

function PendingItem({ item }: { item: Item }) {
  return (
    <li class="row">
      <span class="row-text">
        <span class="clamp">{describe(item.command)}</span>
        <small>
          {dotted(dayAndClock(item.at), item.state === "queued" && "safe on the server")}
        </small>
      </span>
      {item.state === "waiting" && (
        <Button icon="trash" label="Discard" onClick={() => outbox.discard(item)} />
      )}
    </li>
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
      <Form submit={blocked ? "Close it and start this one" : "Send again"} onSubmit={send}>
        {"amount" in command && !blocked && (
          <AmountField name="amount" label="Amount" initial={command.amount} />
        )}
        {"text" in command && (
          <TextField name="text" label="Text" initial={command.text} lines={3} />
        )}
      </Form>
      <Button tone="danger" onClick={() => outbox.discard(item)}>
        Discard
      </Button>
    </section>
  );
}

function edited(command: Command, fields: Fields): Command {
  if ("amount" in command) return { ...command, amount: fields.amount("amount") };
  if ("text" in command) return { ...command, text: fields.text("text") };
  return command;
}
