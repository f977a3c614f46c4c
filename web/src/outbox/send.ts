/** The call that each command makes. */

import { answer, api, byId } from "../api/client";
import { keyed } from "../api/keys";
import { catchUp } from "../api/resource";
import type { Schemas } from "../api/types";
import type { Item, RollDetails } from "./item";

interface Outcome {
  ok: true;
  entry_id?: string | null;
  table?: Schemas["TableView"];
  hand?: { id: number | null } | null;
}

/** Gives the id of the money entry, tally or hand that the item made, if it made one. */
export async function send(item: Item): Promise<string | undefined> {
  // A queued turn is asked for again: its request is answered long before its reply is ready.
  const outcome: Outcome = await (item.requestId && item.command.kind !== "chat"
    ? answer(api.GET("/requests/{id}", byId(item.requestId)))
    : call(item));
  if (item.command.kind === "hand") {
    await catchUp("capture"); // It goes by way of the mind, and shows in capture's lists.
    return outcome.hand?.id?.toString();
  }
  return (
    (item.command.kind === "tally" ? outcome.table?.last_tally_id : outcome.entry_id) ?? undefined
  );
}

function call({ id, key, at, command }: Item): Promise<Outcome> {
  const headers = keyed(key);
  const during = <Body>(body: Body) => ({
    headers,
    body: { ...body, at, session_id: command.sessionId },
  });
  switch (command.kind) {
    case "start": {
      const { sessionId, venue, stakes, amount, closePrevious } = command;
      const body = {
        id: sessionId,
        at,
        venue,
        stakes,
        buy_in: amount,
        close_previous: closePrevious,
      };
      return answer(api.POST("/session", { headers, body }));
    }
    case "stack":
      return answer(api.POST("/session/stack", during({ amount: command.amount })));
    case "buyin": {
      const body = { amount: command.amount, stack_before: command.stackBefore };
      return answer(api.POST("/session/buyin", during(body)));
    }
    case "cash_out": {
      const end = command.timeUnknown ? { end_unknown: true } : { ended_at: command.when };
      const body = { cash_out: command.amount, ...end };
      return answer(api.PATCH("/session/{id}", { ...byId(command.sessionId), headers, body }));
    }
    case "undo":
      return answer(api.POST("/session/undo", during({ entry_id: command.entryId })));
    case "undo_change":
      return answer(api.POST("/session/undo", during({ change: command.change })));
    case "correct": {
      const body = { amount: command.amount, at: command.when, stack_before: command.stackBefore };
      return answer(api.PATCH("/entries/{id}", { ...byId(command.entryId), headers, body }));
    }
    case "stakes":
      return answer(api.POST("/session/stakes", during({ stakes: command.stakes })));
    case "break":
      return answer(api.POST("/session/break", during({})));
    case "resume":
      return answer(api.POST("/session/resume", during({})));
    case "sale":
      return answer(api.POST("/session/action", during(command.sale)));
    case "limits":
    case "warned":
      return answer(api.POST("/session/limits", during(command.limits)));
    case "standing_limits":
      return answer(api.PATCH("/limits", { headers, body: command.limits }));
    case "roll": {
      const body = {
        ...rollEntry(command),
        id,
        at: command.when ?? at,
        session_id: command.sessionId,
      };
      return answer(api.POST("/bankroll", { headers, body }));
    }
    case "roll_correct": {
      const body = { ...rollEntry(command), at: command.when };
      return answer(api.PATCH("/bankroll/{id}", { ...byId(command.entryId), headers, body }));
    }
    case "roll_remove":
      return answer(api.DELETE("/bankroll/{id}", { ...byId(command.entryId), headers }));
    case "mark": {
      const options = { ...byId(command.handId), headers };
      const address = "/hand/{id}/mark";
      return answer(command.marked ? api.PUT(address, options) : api.DELETE(address, options));
    }
    case "drill": {
      const body = { action: command.action, amount: command.amount, at };
      return answer(api.POST("/drills/{id}/answers", { ...byId(command.drillId), headers, body }));
    }
    case "note":
      return answer(api.POST("/notes", during({ text: command.text })));
    case "chat":
      return answer(api.POST("/chat", during({ id, text: command.text })));
    case "hand": {
      const { handId, script } = command;
      if (!handId) return answer(api.POST("/hands", during(script)));
      return answer(api.PUT("/hand/{id}", { ...byId(handId), headers, body: script }));
    }
    case "seat": {
      const options = { ...inSeat(command.seat), ...during({ player_id: command.player.id }) };
      return answer(api.POST("/table/seats/{seat}", options));
    }
    case "newcomer": {
      const { seat, name, descriptors } = command;
      const options = { ...inSeat(seat), ...during({ player: { name, descriptors } }) };
      return answer(api.POST("/table/seats/{seat}", options));
    }
    case "leave":
      return answer(
        api.POST("/table/seats/{seat}/leave", { ...inSeat(command.seat), ...during({}) }),
      );
    case "table": {
      const { size, ownSeat, newTable } = command;
      return answer(api.POST("/table", during({ size, own_seat: ownSeat, new_table: newTable })));
    }
    case "tally": {
      const { dealt, played, raised } = command;
      return answer(api.POST("/table/tallies", during({ dealt, played, raised })));
    }
    case "untally":
      return answer(api.DELETE("/table/tallies/{id}", { ...byId(command.entryId), headers }));
    case "read": {
      const options = { ...byId(command.playerId), ...during({ text: command.text }) };
      return answer(api.POST("/players/{id}/reads", options));
    }
  }
}

const rollEntry = ({ entry, amount, category, note }: RollDetails) => ({
  kind: entry,
  amount,
  category,
  note,
});

const inSeat = (seat: number) => ({ params: { path: { seat } } });
