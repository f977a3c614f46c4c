/**
 * Sessions as they will be once the outbox is sent.
 *
 * What the server last showed may already include any of the items: an answer can be lost on the
 * way back. So every step here gives the same result when it is taken twice.
 */

import type { Entry, Schemas, Session } from "../api/types";
import { spellStakes } from "../format/stakes";
import { type Item, type ItemOf, isDiscarded, type SessionCommand, standing } from "../outbox/item";
import { isLive, lastActive, withEntries } from "./figures";

const KINDS = [
  "start",
  "stack",
  "buyin",
  "cash_out",
  "undo",
  "undo_change",
  "correct",
  "stakes",
  "break",
  "resume",
  "sale",
  "limits",
  "warned",
] as const satisfies SessionCommand["kind"][];

/** Newest first. */
export function project(known: readonly Session[], items: readonly Item[]): Session[] {
  let sessions = known.map((session) => withoutDiscards(session, items));
  for (const item of standing(items, ...KINDS)) {
    const { command } = item;
    if (command.kind === "start" && !sessions.some(({ id }) => id === command.sessionId)) {
      const begun = opened({ ...item, command });
      const late = sessions.some(
        (one) => isLive(one) && Date.parse(one.started_at) > Date.parse(item.at),
      );
      sessions = late ? [closed(begun), ...sessions] : [begun, ...sessions.map(closed)];
    }
    const mayReopen = !sessions.some(isLive);
    sessions = sessions.map((session) =>
      session.id === command.sessionId ? applied(session, item, mayReopen) : session,
    );
  }
  return sessions.sort((a, b) => Date.parse(b.started_at) - Date.parse(a.started_at));
}

/** The server may have shown money whose answer was lost, and not yet heard of its discard. */
function withoutDiscards(session: Session, items: readonly Item[]): Session {
  const discards = items.filter(isDiscarded);
  const kept = session.entries.filter(
    ({ kind, at }, index) =>
      index === 0 || !discards.some((item) => item.command.kind === kind && sameTime(item.at, at)),
  );
  return kept.length < session.entries.length ? withEntries(session, kept) : session;
}

function opened({ id, at, command }: ItemOf<"start">): Session {
  return {
    id: command.sessionId,
    venue: command.venue,
    stakes: command.stakes,
    started_at: at,
    ended_at: null,
    buy_in_total: 0,
    cash_out: null,
    net: 0,
    hours: 0,
    stack: { current: 0, buy_in_total: 0, net: 0, series: [] },
    entries: [
      { id, kind: "buyin", at, amount: command.amount, stack_before: null, time_unknown: false },
    ],
    stakes_changes: [],
    first_stakes: blindsOf(command.stakes),
    breaks: [],
    game: "NLH",
    notes: "",
    expenses: 0,
    cash_out_due: null,
    sales: [],
    own_net: null,
    limits: { stop_loss: null, leave_at: null, warned_of_loss: null, warned_of_time: null },
    past: null,
  };
}

/** Of two sessions without a cash-out, the earlier is over, with its result unknown. */
function closed(session: Session): Session {
  if (!isLive(session)) return session;
  return { ...session, ended_at: new Date(lastActive(session)).toISOString(), net: null };
}

function applied(session: Session, item: Item<SessionCommand>, mayReopen: boolean): Session {
  const { command, at } = item;
  const { entries, breaks } = session;
  const id = item.madeId ?? item.id;
  switch (command.kind) {
    case "start":
      return withEntries(
        session,
        entries.map((entry, index) => (index === 0 ? { ...entry, id } : entry)),
      );
    case "stack":
    case "buyin": {
      const stack_before = command.kind === "buyin" ? (command.stackBefore ?? null) : null;
      return recorded(session, {
        id,
        kind: command.kind,
        at,
        amount: command.amount,
        stack_before,
        time_unknown: false,
      });
    }
    case "cash_out": {
      const { kind, when, amount, timeUnknown: time_unknown = false } = command;
      return recorded(session, { id, kind, at: when, amount, stack_before: null, time_unknown });
    }
    case "undo": {
      const undone = entries.find((entry) => entry.id === command.entryId);
      const reopens = undone?.kind === "cash_out" && mayReopen;
      const kept = entries.filter((entry) => entry !== undone);
      return withEntries(reopens ? { ...session, ended_at: null } : session, kept);
    }
    case "correct": {
      const corrected = (entry: Entry) => ({
        ...entry,
        amount: command.amount,
        at: command.when ?? entry.at,
        time_unknown: entry.time_unknown && !command.when,
        stack_before: command.stackBefore ?? entry.stack_before,
      });
      return withEntries(
        session,
        entries.map((entry) => (entry.id === command.entryId ? corrected(entry) : entry)),
      );
    }
    case "stakes":
      return withMoves(session, [
        ...session.stakes_changes.filter((move) => !sameTime(move.at, at)),
        { at, stakes: blindsOf(command.stakes) },
      ]);
    case "undo_change":
      return without(session, command.change);
    case "sale": {
      const { sale } = command;
      const others = session.sales.filter(
        ({ buyer }) => buyer.toLowerCase() !== sale.buyer.toLowerCase(),
      );
      return { ...session, sales: sale.percent > 0 ? [...others, sale] : others };
    }
    case "limits":
    case "warned":
      return { ...session, limits: { ...session.limits, ...command.limits } };
    case "break":
      if (breaks.some((pause) => sameTime(pause.started_at, at))) return session;
      return { ...session, breaks: [...breaks, { started_at: at, ended_at: null }] };
    case "resume":
      return {
        ...session,
        breaks: breaks.map((pause) =>
          pause.ended_at || Date.parse(pause.started_at) > Date.parse(at)
            ? pause
            : { ...pause, ended_at: at },
        ),
      };
  }
}

function without(session: Session, { of, at }: Schemas["SessionChange"]): Session {
  if (of === "stakes") {
    return withMoves(
      session,
      session.stakes_changes.filter((move) => !sameTime(move.at, at)),
    );
  }
  const breaks = session.breaks
    .filter((pause) => !sameTime(pause.started_at, at))
    .map((pause) => (sameTime(pause.ended_at ?? "", at) ? { ...pause, ended_at: null } : pause));
  return withEntries({ ...session, breaks }, session.entries);
}

function withMoves(session: Session, moves: Session["stakes_changes"]): Session {
  const stakes_changes = moves.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at));
  const blinds = stakes_changes.at(-1)?.stakes ?? session.first_stakes;
  const stakes = blinds ? spellStakes(blinds.small, blinds.big, blinds.straddle) : session.stakes;
  return { ...session, stakes, stakes_changes };
}

/** Of stakes that `parseStakes` has spelled. */
function blindsOf(stakes: string): Schemas["Stakes-Output"] {
  const [small = 0, big = 0, straddle = null] = stakes.split("/").map(Number);
  return { small, big, straddle };
}

/** The server's copy of an entry is known by its time, which no two writes from here share. */
function recorded(session: Session, entry: Entry): Session {
  const isCopy = (other: Entry) =>
    other.id === entry.id ||
    (other.kind === entry.kind && (entry.kind === "cash_out" || sameTime(other.at, entry.at)));
  return withEntries(session, [...session.entries.filter((other) => !isCopy(other)), entry]);
}

export const sameTime = (a: string, b: string): boolean => Date.parse(a) === Date.parse(b);
