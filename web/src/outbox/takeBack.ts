/** What a discard does on the server, which may have had the item though no answer came. */

import { answer, api, byId } from "../api/client";
import { isFinal } from "../api/failures";
import { keyed } from "../api/keys";
import { catchUp } from "../api/resource";
import { withdraw } from "../api/withdraw";
import { type Command, type Item, ownerOf } from "./item";
import { send } from "./send";

/** False if the item has had an effect that stands. It may be called again, with no more effect. */
export async function takeBack(item: Item): Promise<boolean> {
  // A hand is read by the mind, and written by capture.
  const owner = item.command.kind === "hand" ? "capture" : ownerOf(item);
  const madeId = await withdraw(owner, item.key);
  if (!madeId) return true;
  try {
    const undoing = undo(item, madeId);
    await undoing;
    await catchUp(owner);
    return undoing !== undefined;
  } catch (error) {
    if (isFinal(error)) return false;
    throw error;
  }
}

/** Nothing for an item that replaced something, or for a message, which may have done anything. */
function undo(item: Item, madeId: string): Promise<unknown> | undefined {
  const { id, at, command } = item;
  const key = `${item.key} undone`;
  const headers = keyed(key);
  const by = (command: Command) => send({ id, key, at, command, order: 0, state: "waiting" });
  switch (command.kind) {
    case "stack":
    case "buyin":
    case "cash_out":
      return by({ kind: "undo", sessionId: command.sessionId, entryId: madeId });
    case "stakes":
    case "break":
    case "resume": {
      const change = { of: command.kind === "stakes" ? "stakes" : "clock", at } as const;
      return by({ kind: "undo_change", sessionId: command.sessionId, change });
    }
    case "roll":
      return by({ kind: "roll_remove", entryId: id });
    case "tally":
      return by({ kind: "untally", sessionId: command.sessionId, entryId: madeId });
    case "mark":
      return by({ ...command, marked: !command.marked });
    case "start":
      return answer(api.DELETE("/session/{id}", { ...byId(command.sessionId), headers }));
    case "note":
      return answer(api.DELETE("/notes/{id}", { ...byId(madeId), headers }));
    case "read": {
      const params = { path: { id: command.playerId, read_id: madeId } };
      return answer(api.DELETE("/players/{id}/reads/{read_id}", { params, headers }));
    }
    case "hand":
      if (command.handId) return undefined;
      // Hands are numbered, and the same key again gives the number.
      return send(item).then((number) =>
        answer(api.DELETE("/hand/{id}", { ...byId(Number(number)), headers })),
      );
    default:
      return undefined;
  }
}
