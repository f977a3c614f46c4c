/** Only the server reads chat, so money in a message that is still waiting is in no figure. */

import { reachable } from "../api/client";
import { outbox } from "../outbox";
import { standing } from "../outbox/item";

/** Too wide on purpose: a needless warning costs less than a second tap on Rebuy. */
const MAY_BE_MONEY = new RegExp(
  String.raw`\d|\b(hundred|hundo|thousand|grand|\w+ty|even|bust|felted|broke|re-?b[ou]|reload|` +
    "top|bought|buy|bullet|stack|chips|cash|undo|scratch|delete|done|leav|left|home|ye[aps])",
  "i",
);

/** What to say beside a session's figures, if anything. */
export function uncounted(sessionId: string): string | undefined {
  // With signal a message is read within moments, and a warning would only flicker.
  const waiting = standing(outbox.items.value, "chat")
    .filter(({ state }) => state === "queued" || (state === "waiting" && !reachable.value))
    .filter(({ command }) => command.sessionId === sessionId && MAY_BE_MONEY.test(command.text));
  if (waiting.length === 0) return undefined;
  const messages =
    waiting.length === 1 ? "a pending message" : `${waiting.length} pending messages`;
  return `These figures leave out any money in ${messages}. It will count once sent: don't enter it again.`;
}
