/** The terms on which he plays: action sold, and when he means to stop. */

import { stamp } from "../api/clock";
import { LONGEST_SESSION_HOURS } from "../api/limits";
import type { Session } from "../api/types";
import { onPlayersClock } from "../format/time";
import { outbox } from "../outbox";
import { AmountField, ClockField, NumberField, TextField } from "../ui/Field";
import type { Fields } from "../ui/Fields";
import { Form } from "../ui/Form";
import { Sheet } from "../ui/Sheet";
import { nextTime, standingLimits } from "./limits";

type Sale = Session["sales"][number];

export function SaleSheet({ session, sale }: { session: Session; sale?: Sale }) {
  function sell(sold: Sale) {
    outbox.add({ kind: "sale", sessionId: session.id, sale: sold });
  }
  function keep(fields: Fields) {
    const buyer = sale?.buyer ?? fields.optional("buyer");
    const [percent, markup] = [fields.number("percent"), fields.optionalNumber("markup") ?? 1];
    const others = session.sales.filter((one) => one.buyer.toLowerCase() !== buyer.toLowerCase());
    if (!sale && percent === 0) fields.refuse("percent", "Say how much you sold, such as 30.");
    // One buyer has one sale, so saving this would take the other's place.
    if (!sale && others.length < session.sales.length) {
      fields.refuse(
        "buyer",
        buyer
          ? `${buyer} has a share already. Tap that one to change it.`
          : "Name this buyer, to tell the two shares apart.",
      );
    }
    if (others.reduce((all, one) => all + one.percent, percent) > 100) {
      throw new Error("That would sell more than all of your action.");
    }
    if (markup < 0.5 || markup > 3) throw new Error("A markup is from 0.5 to 3, such as 1.1.");
    sell({ buyer, percent, markup });
  }
  return (
    <Sheet title={sale?.buyer ? `Sold to ${sale.buyer}` : "Action sold"}>
      <Form submit="Save" onSubmit={keep}>
        <div class="split">
          <NumberField name="percent" label="Percent" initial={sale?.percent} />
          <NumberField name="markup" label="Markup" initial={sale?.markup} placeholder="1.0" />
        </div>
        {!sale && <TextField name="buyer" label="Buyer" />}
      </Form>
      {sale && (
        <Form submit="Remove" tone="danger" onSubmit={() => sell({ ...sale, percent: 0 })} />
      )}
    </Sheet>
  );
}

export function TonightsLimitsSheet({ session }: { session: Session }) {
  const { stop_loss, leave_at } = session.limits;
  const before = leave_at && onPlayersClock(leave_at).clock;
  function keep(fields: Fields) {
    const time = fields.optional("leave");
    const limits = {
      stop_loss: fields.optionalAmount("stop") || null,
      leave_at: time === before ? leave_at : time ? nextTime(time, stamp()) : null,
    };
    outbox.add({ kind: "limits", sessionId: session.id, limits });
  }
  return (
    <Sheet title="Tonight’s limits">
      <Form submit="Save" onSubmit={keep}>
        <div class="split">
          <AmountField name="stop" label="Stop loss" initial={stop_loss} />
          <ClockField name="leave" label="Leave by" initial={before} />
        </div>
        <small>Where one is blank, your standing rule holds. Set that under Bankroll.</small>
      </Form>
    </Sheet>
  );
}

export function StandingLimitsSheet() {
  const { stop_loss, hours, leave_by } = standingLimits.value;
  function keep(fields: Fields) {
    const limits = {
      stop_loss: fields.optionalAmount("stop") || null,
      hours: fields.optionalNumber("hours") || null,
      leave_by: fields.optional("leave") || null,
    };
    if ((limits.hours ?? 0) > LONGEST_SESSION_HOURS)
      fields.refuse("hours", `That can be ${LONGEST_SESSION_HOURS} hours at most.`);
    outbox.add({ kind: "standing_limits", limits });
  }
  return (
    <Sheet title="Every night’s limits">
      <Form submit="Save" onSubmit={keep}>
        <AmountField name="stop" label="Stop loss" initial={stop_loss} />
        <div class="split">
          <NumberField name="hours" label="Hours at most" initial={hours} />
          <ClockField name="leave" label="Leave by" initial={leave_by?.slice(0, 5)} />
        </div>
        <small>Lyra tells you once, when you reach one.</small>
      </Form>
    </Sheet>
  );
}
