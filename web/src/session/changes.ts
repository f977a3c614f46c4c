/** Breaks, their ends and moves in stakes: what he does in a session besides money. */

import type { Schemas, Session } from "../api/types";
import { spellStakes } from "../format/stakes";
import { outbox } from "../outbox";
import type { SessionCommand } from "../outbox/item";
import { toast } from "../ui/Toast";
import { sameTime } from "./projection";

export interface Change {
  of: Schemas["SessionChange"]["of"];
  at: string;
  name: string;
  /** What made it, and would make it again. */
  command: SessionCommand;
}

/** In the order made. A break that money or the cash-out ended was not ended by him. */
export function changesIn(session: Session): Change[] {
  const sessionId = session.id;
  const byMoney = [session.ended_at ?? "", ...session.entries.map((entry) => entry.at)];
  const changes = session.stakes_changes.map(({ at, stakes: { small, big, straddle } }): Change => {
    const stakes = spellStakes(small, big, straddle);
    const command = { kind: "stakes", sessionId, stakes } as const;
    return { of: "stakes", at, name: `Move to ${stakes}`, command };
  });
  for (const { started_at, ended_at: back } of session.breaks) {
    const of = "clock";
    changes.push({ of, at: started_at, name: "Break", command: { kind: "break", sessionId } });
    if (back && !byMoney.some((at) => sameTime(at, back))) {
      changes.push({ of, at: back, name: "Resume", command: { kind: "resume", sessionId } });
    }
  }
  return changes.sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}

export function undoChange({ of, at, name, command }: Change): void {
  outbox.add({ kind: "undo_change", sessionId: command.sessionId, change: { of, at } });
  toast(`${name} undone.`, { label: "Put back", run: () => outbox.add(command, at) });
}
