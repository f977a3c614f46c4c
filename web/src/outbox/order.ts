/** Which items may be sent now. */

import { type Item, isPending, ownerOf } from "./item";

const PRECEDENCE = ["capture", "scouting", "mind"];

/**
 * Each service gets its items in order. Seats also wait for earlier money, and chat for both, since
 * it is read against them. Money waits for neither, so a slow model or a dead service never holds
 * it up.
 *
 * `arrived` holds the items that the server is known to have, though their call is still open.
 */
export function sendable(items: readonly Item[], arrived: ReadonlySet<string>): Item[] {
  const refused = items.filter((item) => item.state === "refused");
  // The undo of a refused entry waits for the player, and the rest of his night must not.
  const parked = (item: Item) => refused.some((each) => refersTo(item, each));
  const holds = (earlier: Item, later: Item) =>
    (needs(later, earlier) && earlier.state !== "done") ||
    (earlier.state === "waiting" &&
      !arrived.has(earlier.id) &&
      !parked(earlier) &&
      PRECEDENCE.indexOf(ownerOf(earlier)) <= PRECEDENCE.indexOf(ownerOf(later)));
  return items.filter(
    (item, index) => isPending(item) && !items.slice(0, index).some((each) => holds(each, item)),
  );
}

/** Whether `later` is about the entry that `earlier` makes. */
export function refersTo({ command }: Item, earlier: Item): boolean {
  return "entryId" in command && command.entryId === earlier.id;
}

function needs(later: Item, earlier: Item): boolean {
  const { command } = earlier;
  const inItsSession = command.kind === "start" && command.sessionId === later.command.sessionId;
  // A queued start is ahead in the log, which is all that capture's own requests need.
  const aheadInLog = earlier.state === "queued" && ownerOf(later) === "capture";
  return refersTo(later, earlier) || (inItsSession && !aheadInLog);
}
