/** The bankroll as it will be once the outbox is sent, worked out as capture's `balance.py` does. */

import type { Session } from "../api/types";
import { sum } from "../format/amount";
import { type Item, isDiscarded, type RollDetails, standing } from "../outbox/item";
import { hoursKnown, isLive } from "../session/figures";
import type { Bankroll, RollEntry } from "./store";

export interface Point {
  at: string;
  balance: number;
}

/** Newest first. A new entry has its item's id, so the server's copy simply replaces it. */
export function projectEntries(known: readonly RollEntry[], items: readonly Item[]): RollEntry[] {
  const entries = new Map(known.map((entry) => [entry.id, entry]));
  for (const { id } of items.filter(isDiscarded)) entries.delete(id);
  for (const { id, at, command } of standing(items, "roll", "roll_correct", "roll_remove")) {
    if (command.kind === "roll") {
      const night = { session_id: command.sessionId ?? null, session_began: null };
      entries.set(id, { id, ...night, ...detailed(command, at) });
    } else if (command.kind === "roll_remove") {
      entries.delete(command.entryId);
    } else {
      const entry = entries.get(command.entryId);
      if (entry) entries.set(entry.id, { ...entry, ...detailed(command, entry.at) });
    }
  }
  return [...entries.values()].sort((a, b) => Date.parse(b.at) - Date.parse(a.at));
}

function detailed({ entry, amount, category, note, when }: RollDetails, at: string) {
  return { kind: entry, amount, category: category ?? null, note, at: when ?? at };
}

export const balanceChange = ({ kind, amount }: RollEntry): number =>
  kind === "withdrawal" || kind === "expense" ? -amount : amount;

/** `recent` holds what is pending and is kept fresher than the curve, so it has the last word. */
export function projectCurve(
  stored: Bankroll["curve"],
  entries: readonly RollEntry[],
  recent: readonly Session[],
): Point[] {
  const fresh = recent.filter((session) => !session.past);
  const older = stored.filter(({ session_id }) => !fresh.some(({ id }) => id === session_id));
  const steps = [
    ...[...older, ...fresh.map(share)].flatMap(({ at, played }) =>
      played === null ? [] : { at, by: played, stated: 0 },
    ),
    ...entries.map((one) => ({
      at: one.at,
      by: balanceChange(one),
      stated: +(one.kind === "balance"),
    })),
  ].sort((a, b) => Date.parse(a.at) - Date.parse(b.at) || a.stated - b.stated);
  let balance = 0;
  return steps.map(({ at, by, stated }) => {
    balance = stated ? by : sum(balance, by);
    return { at, balance };
  });
}

/** What a session adds to the balance, and when. Until its cash-out, that is only its expenses. */
function share(session: Session): { at: string; played: number | null } {
  const net = isLive(session) ? null : ownNet(session);
  return {
    at: (hoursKnown(session) && session.ended_at) || session.started_at,
    played: net === null && !session.expenses ? null : sum(net ?? 0, -session.expenses),
  };
}

/** A backer pays for his share of the buy-ins at the markup, and takes it of the cash-out. */
export function ownNet({ net, buy_in_total, sales }: Session): number | null {
  if (net === null) return null;
  const sold = sales.map(
    ({ percent, markup }) => (percent * (buy_in_total * (markup - 1) - net)) / 100,
  );
  return sum(net, ...sold);
}
