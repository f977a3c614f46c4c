import { stamp } from "../api/clock";
import type { Entry, Session } from "../api/types";
import { sum } from "../format/amount";
import { money, signed } from "../format/money";
import { parseStakes } from "../format/stakes";
import { outbox } from "../outbox";
import { Button } from "../ui/Button";
import { AmountField, TextField, TimeField } from "../ui/Field";
import type { Fields } from "../ui/Fields";
import { Form } from "../ui/Form";
import { closeSheet, Sheet } from "../ui/Sheet";
import { toast } from "../ui/Toast";
import { canUndo, entryName, undo } from "./actions";
import { isLive, suggestedCashOut } from "./figures";
import { uncounted } from "./pendingChat";
import { buyInFrom } from "./StartForm";
import { endTimeFrom, LeftAtField, leftAt, pastTimeFrom } from "./times";
import { Uncounted } from "./Uncounted";

export function RebuySheet({ session }: { session: Session }) {
  function rebuy(fields: Fields) {
    outbox.add({ kind: "buyin", sessionId: session.id, amount: buyInFrom(fields), stackBefore: 0 });
  }
  return (
    <Sheet title="Rebuy">
      <p class="muted">After busting. Your stack starts again from this amount.</p>
      <Uncounted session={session} />
      <Form submit="Rebuy" onSubmit={rebuy}>
        <AmountField name="amount" label="Amount" initial={session.entries[0]?.amount} />
      </Form>
    </Sheet>
  );
}

export function TopUpSheet({ session }: { session: Session }) {
  function topUp(fields: Fields) {
    outbox.add({ kind: "buyin", sessionId: session.id, amount: buyInFrom(fields) });
  }
  return (
    <Sheet title="Top up">
      <p class="muted">Added to your last logged stack of {money(session.stack.current)}.</p>
      <Uncounted session={session} />
      <Form submit="Top up" onSubmit={topUp}>
        <AmountField name="amount" label="Amount added" autoFocus />
      </Form>
    </Sheet>
  );
}

/** Ends the live session now, or gives an old one the cash-out that it never had. */
export function CashOutSheet({ session }: { session: Session }) {
  const suggested = suggestedCashOut(session);
  const sessionId = session.id;
  function cashOut(fields: Fields) {
    const amount = fields.amount("amount");
    const left = isLive(session) ? { when: stamp() } : leftAt(fields, session);
    const { id: entryId } = outbox.add({ kind: "cash_out", sessionId, amount, ...left });
    const takeBack = () => outbox.add({ kind: "undo", sessionId, entryId });
    const result = uncounted(sessionId)
      ? "the result waits for your pending messages"
      : signed(sum(amount, -session.buy_in_total));
    toast(`Cashed out ${money(amount)}: ${result}.`, { label: "Undo", run: takeBack });
  }
  return (
    <Sheet title="Cash out">
      <p class="muted">You are in for {money(session.buy_in_total)}.</p>
      <Uncounted session={session} />
      <Form submit="Cash out" onSubmit={cashOut}>
        <AmountField name="amount" label="Cash-out" initial={suggested.amount} autoFocus />
        {!isLive(session) && <LeftAtField />}
      </Form>
    </Sheet>
  );
}

export function EntrySheet({ session, entry }: { session: Session; entry: Entry }) {
  const name = entryName(session, entry);
  const addsChips = name === "Rebuy" || name === "Top-up";
  function timeFrom(fields: Fields): string {
    if (entry.kind !== "cash_out") return pastTimeFrom(fields, entry.at);
    if (!entry.time_unknown) return endTimeFrom(fields, session, entry.at);
    return fields.optional("when") ? leftAt(fields, session).when : entry.at;
  }
  function correct(fields: Fields) {
    const when = timeFrom(fields);
    outbox.add({
      kind: "correct",
      sessionId: session.id,
      entryId: entry.id,
      amount: entry.kind === "buyin" ? buyInFrom(fields) : fields.amount("amount"),
      stackBefore:
        entry.stack_before === null ? fields.optionalAmount("before") : fields.amount("before"),
      when: when === entry.at ? undefined : when,
    });
  }
  function remove() {
    undo(session, entry);
    closeSheet();
  }
  return (
    <Sheet title={`Edit ${name.toLowerCase()}`}>
      <Form submit="Save" onSubmit={correct}>
        <div class="split">
          <AmountField name="amount" label="Amount" initial={entry.amount} />
          {addsChips && (
            <AmountField
              name="before"
              label="Stack before"
              initial={entry.stack_before}
              placeholder="Last logged"
            />
          )}
        </div>
        {entry.time_unknown ? (
          <LeftAtField />
        ) : (
          <TimeField name="when" label="Time" initial={entry.at} />
        )}
      </Form>
      {canUndo(session, entry) && (
        <Button tone="danger" onClick={remove}>
          Undo this entry
        </Button>
      )}
    </Sheet>
  );
}

export function StakesSheet({ session }: { session: Session }) {
  function move(fields: Fields) {
    outbox.add({
      kind: "stakes",
      sessionId: session.id,
      stakes: parseStakes(fields.text("stakes")),
    });
  }
  return (
    <Sheet title="Move stakes">
      <p class="muted">From now on. Earlier hands stay at {session.stakes}.</p>
      <Form submit="Move" onSubmit={move}>
        <TextField name="stakes" label="New stakes" placeholder="2/5" autoFocus />
      </Form>
    </Sheet>
  );
}
