/** A session told afterwards, or imported. It has figures and no entries, so it is edited whole. */

import { answer, api, byId } from "../api/client";
import { now } from "../api/clock";
import { keyed } from "../api/keys";
import { useOnce } from "../api/once";
import { save } from "../api/save";
import type { Schemas, Session } from "../api/types";
import { onPlayersClock } from "../format/time";
import { AmountField, ClockField, DayField, NumberField, TextField } from "../ui/Field";
import type { Fields } from "../ui/Fields";
import { Form } from "../ui/Form";
import { openSheet, Sheet } from "../ui/Sheet";
import { toast } from "../ui/Toast";
import { venueNames } from "../venues/store";
import { DeleteSession } from "./DetailsSheets";
import { VENUES_OFFERED } from "./StartForm";
import { recentSessions } from "./store";

export const addPastSession = (): void => openSheet(<ToldSheet />);

export function ToldSheet({ session }: { session?: Session }) {
  const past = session?.past;
  const like = session ?? recentSessions.value[0];
  const began = onPlayersClock(past?.started_at ?? now.value);
  const once = useOnce("capture");
  async function keep(fields: Fields) {
    const body = told(fields);
    const amend = ({ id }: { id: string }) =>
      answer(api.PUT("/sessions/{id}", { ...byId(id), body }));
    const make = async (key: string) =>
      (await answer(api.POST("/sessions", { body, headers: keyed(key) }))).session.id;
    if (session) await save(amend(session));
    else if (await save(once.write(body, { make, amend }))) toast("Added to your results.");
  }
  return (
    <Sheet title={session ? "Edit session" : "Add a past session"}>
      <Form submit="Save" onSubmit={keep}>
        <TextField
          name="venue"
          label="Venue"
          initial={(like?.past ?? like)?.venue}
          suggestions={session ? [] : venueNames.value.slice(0, VENUES_OFFERED)}
        />
        <div class="split">
          <DayField name="day" label="Day" initial={began.day} />
          <TextField name="stakes" label="Stakes" initial={like?.stakes} placeholder="1/3" />
        </div>
        <div class="split">
          <AmountField name="buy_in" label="Bought in" initial={past?.buy_in} />
          <AmountField name="cash_out" label="Cashed out" initial={session?.cash_out} />
          <NumberField name="hours" label="Hours" initial={past?.hours} />
        </div>
        <details open={past?.buy_in === null}>
          <summary>Result alone, start, breaks, game and notes</summary>
          <div class="stack">
            <TextField
              verbatim
              name="net"
              label="Result"
              placeholder="-120"
              hint="Where the buy-in or the cash-out is not known."
              initial={past?.buy_in === null ? String(past.net ?? "") : ""}
            />
            <div class="split">
              <ClockField name="start" label="Start" initial={past?.clocked ? began.clock : ""} />
              <NumberField name="away" label="Breaks, minutes" initial={past && away(past)} />
            </div>
            <div class="split">
              <TextField name="game" label="Game" initial={past?.game} placeholder="NLH" />
              <AmountField name="expenses" label="Expenses" initial={past?.expenses || null} />
            </div>
            <TextField name="notes" label="Notes" initial={past?.notes} lines={2} />
          </div>
        </details>
      </Form>
      {session && <DeleteSession session={session} />}
    </Sheet>
  );
}

function told(fields: Fields): Schemas["Told"] {
  const given = (name: string) => fields.optional(name) || undefined;
  // A break is kept as the gap between the hours played and the clock's.
  if (fields.optionalNumber("away") && !(given("hours") && given("start"))) {
    fields.refuse(
      given("hours") ? "start" : "hours",
      "A break needs the start and the hours that you played. Give both, or clear it.",
    );
  }
  return {
    day: fields.text("day"),
    start: given("start"),
    hours: fields.optionalNumber("hours"),
    break_minutes: fields.optionalNumber("away"),
    venue: given("venue"),
    stakes: given("stakes"),
    buy_in: fields.optionalAmount("buy_in"),
    cash_out: fields.optionalAmount("cash_out"),
    net: given("net"),
    game: given("game"),
    notes: fields.optional("notes"),
    expenses: fields.optionalAmount("expenses"),
  };
}

/** The minutes of his stay that were not played, if any. */
function away({ started_at, ended_at, hours }: Schemas["PastSession"]): number | null {
  if (!ended_at || !hours) return null;
  const stay = (Date.parse(ended_at) - Date.parse(started_at)) / 60_000;
  return Math.max(Math.round(stay - hours * 60), 0) || null;
}
