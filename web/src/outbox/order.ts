/** Which items may be sent now, and which stand or fall with another. */

import { type Command, type Item, isDiscarded, isPending, isUnsent, ownerOf } from "./item";

const PRECEDENCE = ["capture", "scouting", "mind"];

/** Each changes what is in the books, so a message that it overtook would be read against that. */
const REWRITES: Command["kind"][] = [
  "undo",
  "undo_change",
  "correct",
  "sale",
  "limits",
  "standing_limits",
  "roll_correct",
  "roll_remove",
];

/** All else is filed by its time, and gives the same books whenever it arrives. */
const IN_TURN: Command["kind"][] = [...REWRITES, "start", "cash_out", "chat"];

/**
 * Each service gets its items in order. Seats also wait for earlier money, and chat for both, since
 * it is read against them. New money waits for neither, so a slow model or a dead service never
 * holds it up. A rewrite waits until earlier chat has been read. So does a cash-out, which that
 * chat may have told already, unless the mind is away.
 * A discard holds back what its item would have, since the server may still have that item.
 *
 * `arrived` holds the messages that the server has read, though their replies are still to come.
 */
export function sendable(items: readonly Item[], arrived: ReadonlySet<string>): Item[] {
  const refused = items.filter((item) => item.state === "refused");
  const unread = items.filter(
    (item) => item.command.kind === "chat" && isPending(item) && !arrived.has(item.id),
  );
  const mindAway = unread.some((item) => item.state === "queued");
  const behindChat = ({ command: { kind }, order, state }: Item) =>
    state === "waiting" &&
    order > (unread[0]?.order ?? order) &&
    (REWRITES.includes(kind) || (kind === "cash_out" && !mindAway));
  // The undo of a refused entry waits for the player, and the rest of his night must not.
  const parked = (item: Item) => refused.some((each) => refersTo(item, each));
  const holds = (earlier: Item, later: Item) =>
    (needs(later, earlier) && earlier.state !== "done") ||
    ((earlier.state === "waiting" || isDiscarded(earlier)) &&
      !arrived.has(earlier.id) &&
      !parked(earlier) &&
      (!behindChat(earlier) || IN_TURN.includes(later.command.kind)) &&
      PRECEDENCE.indexOf(ownerOf(earlier)) <= PRECEDENCE.indexOf(ownerOf(later)));
  return items.filter(
    (item, index) =>
      isPending(item) &&
      !behindChat(item) &&
      !items.slice(0, index).some((each) => holds(each, item)),
  );
}

/** What could never be sent without this item: its undo, say, or the night that it starts. */
export function dependents(items: readonly Item[], item: Item): Item[] {
  const found = [item];
  for (const later of items) {
    const stranded = found.some((each) => refersTo(later, each) || isIn(later, each));
    if (stranded && isUnsent(later) && later.id !== item.id) found.push(later);
  }
  return found.slice(1);
}

/** Whether `later` is about the entry that `earlier` makes. */
export function refersTo({ command }: Item, earlier: { id: string }): boolean {
  return "entryId" in command && command.entryId === earlier.id;
}

/** Whether `later` is in the session that `earlier` starts. */
function isIn(later: Item, { command }: Item): boolean {
  return command.kind === "start" && command.sessionId === later.command.sessionId;
}

function needs(later: Item, earlier: Item): boolean {
  // A queued start is ahead in the log, which is all that capture's own requests need.
  const aheadInLog = earlier.state === "queued" && ownerOf(later) === "capture";
  return refersTo(later, earlier) || (isIn(later, earlier) && !aheadInLog);
}
