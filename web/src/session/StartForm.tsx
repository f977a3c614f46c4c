import { newId } from "../api/keys";
import { parseStakes } from "../format/stakes";
import { outbox } from "../outbox";
import { AmountField, TextField } from "../ui/Field";
import type { Fields } from "../ui/Fields";
import { Form } from "../ui/Form";
import { Sheet } from "../ui/Sheet";
import { venueNames } from "../venues/store";
import { recentSessions } from "./store";

export const VENUES_OFFERED = 3;

export function buyInFrom(fields: Fields): number {
  const amount = fields.amount("amount");
  if (amount === 0) throw new Error("A buy-in must be more than zero.");
  return amount;
}

/** Filled in from the last session, so the usual game starts with one tap. */
export function StartForm({ closePrevious = false }: { closePrevious?: boolean }) {
  const [last] = recentSessions.value;
  const venues = venueNames.value;
  function start(fields: Fields) {
    outbox.add({
      kind: "start",
      sessionId: newId(),
      venue: fields.name("venue"),
      stakes: parseStakes(fields.text("stakes")),
      amount: buyInFrom(fields),
      closePrevious,
    });
  }
  return (
    <Form filledFrom={last?.id} submit="Start session" onSubmit={start}>
      <TextField
        name="venue"
        label="Venue"
        initial={(last?.past ?? last)?.venue}
        placeholder="Card room or home game"
        suggestions={venues.slice(0, VENUES_OFFERED)}
      />
      <div class="split">
        <TextField name="stakes" label="Stakes" initial={last?.stakes} placeholder="1/3" />
        <AmountField
          name="amount"
          label="Buy-in"
          initial={last?.entries[0]?.amount ?? last?.past?.buy_in}
          placeholder="300"
        />
      </div>
    </Form>
  );
}

export function StartSheet({ closePrevious }: { closePrevious?: boolean }) {
  return (
    <Sheet title="Start a session">
      {closePrevious && (
        <p class="muted">
          The last one will close with its result unknown, and stay out of your statistics.
        </p>
      )}
      <StartForm closePrevious={closePrevious} />
    </Sheet>
  );
}
