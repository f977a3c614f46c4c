/** Asks how the open session ended, before anything else may be logged or started. */

import { now } from "../api/clock";
import type { Session } from "../api/types";
import { money } from "../format/money";
import { clock, onDay } from "../format/time";
import { outbox } from "../outbox";
import { Button } from "../ui/Button";
import { AmountField } from "../ui/Field";
import type { Fields } from "../ui/Fields";
import { Form } from "../ui/Form";
import { closeSheet, openSheet, Sheet } from "../ui/Sheet";
import { isForgotten, suggestedCashOut } from "./figures";
import { StartSheet } from "./StartForm";
import { LeftAtField, leftAt } from "./times";

interface Props {
  session: Session;
  /** A stack that he was about to log. It goes into this session only if he is still playing. */
  stack?: number;
  /** Goes on to start the next session. */
  thenStart?: boolean;
}

export function SettleSheet(props: Props) {
  return (
    <Sheet title={`How did ${props.session.venue} end?`}>
      <Settle {...props} thenStart />
    </Sheet>
  );
}

export function Settle({ session, stack, thenStart }: Props) {
  const suggested = suggestedCashOut(session);
  const sessionId = session.id;
  function cashOut(fields: Fields) {
    const amount = fields.amount("amount");
    outbox.add({ kind: "cash_out", sessionId, amount, ...leftAt(fields, session) });
    if (thenStart) openSheet(<StartSheet />);
  }
  function carryOn() {
    if (isForgotten(session, now.value)) {
      outbox.add({ kind: "stack", sessionId, amount: stack ?? suggested.amount });
    }
    closeSheet();
  }
  return (
    <>
      <p class="muted">
        It has no cash-out. You last had {money(suggested.amount)} at {clock(suggested.at)}{" "}
        {onDay(suggested.at)}.{stack !== undefined && ` Your ${money(stack)} is not logged yet.`}
      </p>
      <Form submit="Cash out" onSubmit={cashOut}>
        <AmountField name="amount" label="Cash-out" initial={suggested.amount} />
        <LeftAtField />
      </Form>
      <div class="split">
        <Button onClick={carryOn}>Still playing</Button>
        <Button onClick={() => openSheet(<StartSheet closePrevious />)}>Don't remember</Button>
      </div>
    </>
  );
}
