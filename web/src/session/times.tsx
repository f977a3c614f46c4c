/** The times that he types into a session's forms. */

import { now, stamp } from "../api/clock";
import type { Session } from "../api/types";
import { TimeField } from "../ui/Field";
import type { Fields } from "../ui/Fields";
import { suggestedCashOut } from "./figures";

/** It starts empty: the last entry is only when the night went quiet. */
export const LeftAtField = () => (
  <TimeField
    name="when"
    label="Left at"
    hint="Leave it empty if you don't know. The night then stays out of your hourly."
  />
);

export function leftAt(fields: Fields, session: Session): { when: string; timeUnknown?: true } {
  if (!fields.optional("when")) return { when: suggestedCashOut(session).at, timeUnknown: true };
  return { when: endTimeFrom(fields, session, stamp()) };
}

/** Checked here too, since offline the refusal could come a day later. */
export function pastTimeFrom(fields: Fields, initial: string): string {
  const when = fields.moment("when", initial);
  const future = when !== initial && Date.parse(when) > now.value + 60_000;
  if (future) throw new Error("That time is in the future.");
  return when;
}

export function endTimeFrom(fields: Fields, session: Session, initial: string): string {
  const when = pastTimeFrom(fields, initial);
  if (Date.parse(when) < Date.parse(session.started_at)) {
    throw new Error("A session can't end before it starts.");
  }
  return when;
}
