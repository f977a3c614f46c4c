/** Bankroll entries as rows, and the sheet that makes or corrects one. All of it works offline. */

import { useState } from "preact/hooks";
import { stamp } from "../api/clock";
import type { Session } from "../api/types";
import { money, signed } from "../format/money";
import { day } from "../format/time";
import { dotted, spoken } from "../format/words";
import { isEntryPending, outbox } from "../outbox";
import type { RollDetails } from "../outbox/item";
import { pastTimeFrom } from "../session/times";
import { Button } from "../ui/Button";
import { AmountField, ChoiceField, TextField, TimeField } from "../ui/Field";
import type { Fields } from "../ui/Fields";
import { Form } from "../ui/Form";
import { closeSheet, openSheet, Sheet } from "../ui/Sheet";
import { toast } from "../ui/Toast";
import { balanceChange } from "./projection";
import type { RollEntry } from "./store";

type Kind = RollEntry["kind"];

export const SPENDING: Record<NonNullable<RollEntry["category"]>, string> = {
  tips: "Tips",
  food: "Food",
  travel: "Travel",
  time_rake: "Time rake",
  other: "Other",
};

export function rollEntryName({ kind, category }: Pick<RollEntry, "kind" | "category">): string {
  if (kind === "balance") return "Balance stated";
  return category && category !== "other" ? SPENDING[category] : spoken(kind);
}

export function EntryRow({ entry }: { entry: RollEntry }) {
  const edit = () => openSheet(<RollEntrySheet kind={entry.kind} entry={entry} />);
  return (
    <li>
      <button type="button" class="row" onClick={edit}>
        <span class="row-text">
          {rollEntryName(entry)}
          <small class="one-line">{dotted(day(entry.at), entry.note)}</small>
        </span>
        {isEntryPending(entry) && <span class="tag warm">Pending</span>}
        <span class="figure">
          {entry.kind === "balance" ? money(entry.amount) : signed(balanceChange(entry))}
        </span>
      </button>
    </li>
  );
}

export function addEntry(kind: Kind, session?: Session): void {
  openSheet(<RollEntrySheet kind={kind} session={session} />);
}

function RollEntrySheet({
  kind,
  entry,
  session,
}: {
  kind: Kind;
  entry?: RollEntry;
  session?: Session;
}) {
  const [at] = useState(() => entry?.at ?? session?.ended_at ?? stamp());
  function keep(fields: Fields) {
    const when = pastTimeFrom(fields, at);
    const details: RollDetails = {
      entry: kind,
      amount: fields.amount("amount"),
      category: kind === "expense" ? (fields.text("category") as keyof typeof SPENDING) : undefined,
      note: fields.optional("note"),
      when: when === at && !entry && !session?.ended_at ? undefined : when,
    };
    if (details.amount === 0 && kind !== "balance") {
      throw new Error("The amount must be more than zero.");
    }
    if (entry) {
      outbox.add({ kind: "roll_correct", entryId: entry.id, ...details });
      return;
    }
    const { id } = outbox.add({ kind: "roll", sessionId: session?.id, ...details });
    const undo = { label: "Undo", run: () => outbox.add({ kind: "roll_remove", entryId: id }) };
    toast(`${spoken(kind)} of ${money(details.amount)} logged.`, undo);
  }
  return (
    <Sheet title={kind === "balance" ? "Your bankroll" : spoken(kind)}>
      <Form submit="Save" onSubmit={keep}>
        <AmountField
          name="amount"
          label="Amount"
          initial={entry?.amount}
          hint={HINTS[kind]}
          autoFocus
        />
        {kind === "expense" && (
          <ChoiceField
            name="category"
            label="For"
            options={SPENDING}
            initial={entry?.category ?? "other"}
          />
        )}
        <TextField name="note" label="Note" initial={entry?.note} />
        <TimeField name="when" label="When" initial={at} />
      </Form>
      {entry && (
        <Button tone="danger" onClick={() => removeEntry(entry)}>
          Remove
        </Button>
      )}
    </Sheet>
  );
}

const HINTS: Partial<Record<Kind, string>> = {
  balance: "All of it, as it stood before any session that is still going.",
  expense: "From your pocket. What you pay in chips is in your result already.",
  bonus: "It stays out of your hourly.",
};

export function removeEntry(entry: RollEntry): void {
  const { id, kind, amount, category, note, at, session_id } = entry;
  outbox.add({ kind: "roll_remove", entryId: id });
  closeSheet();
  const details = { entry: kind, amount, category: category ?? undefined, note, when: at };
  const again = () => outbox.add({ kind: "roll", sessionId: session_id ?? undefined, ...details });
  toast(`${spoken(kind)} of ${money(amount)} removed.`, { label: "Put back", run: again });
}
