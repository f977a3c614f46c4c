/**
 * What waits in the outbox. Items outlive the app that made them, so a field may be added to a
 * command, and none may be renamed or removed.
 */

import type { PlayerTag, Schemas, Service } from "../api/types";

export type NightsLimits = Pick<Schemas["Limits"], "stop_loss" | "leave_at">;

export type Warnings = Partial<Pick<Schemas["Limits"], "warned_of_loss" | "warned_of_time">>;

export type SessionCommand = { sessionId: string } & (
  | { kind: "start"; venue: string; stakes: string; amount: number; closePrevious: boolean }
  | { kind: "stack"; amount: number }
  | { kind: "buyin"; amount: number; stackBefore?: number }
  | { kind: "cash_out"; amount: number; when: string; timeUnknown?: boolean }
  | { kind: "undo"; entryId: string }
  | { kind: "undo_change"; change: Schemas["SessionChange"] }
  | { kind: "correct"; entryId: string; amount: number; when?: string; stackBefore?: number }
  | { kind: "stakes"; stakes: string }
  | { kind: "break" }
  | { kind: "resume" }
  | { kind: "sale"; sale: Schemas["Sale"] }
  | { kind: "limits"; limits: NightsLimits }
  | { kind: "warned"; limits: Warnings }
);

export type TableCommand = { sessionId: string } & (
  | { kind: "seat"; seat: number; player: PlayerTag }
  | { kind: "newcomer"; seat: number; name?: string; descriptors: string[] }
  | { kind: "leave"; seat: number }
  | { kind: "table"; size?: number; ownSeat?: number; newTable?: boolean }
  | { kind: "tally"; dealt: number[]; played: number[]; raised: number[] }
  | { kind: "untally"; entryId: string }
);

export interface RollDetails {
  entry: Schemas["RollKind"];
  amount: number;
  category?: Schemas["Spending"];
  note: string;
  when?: string;
}

type BankrollCommand = { sessionId?: string } & (
  | ({ kind: "roll" } & RollDetails)
  | ({ kind: "roll_correct"; entryId: string } & RollDetails)
  | { kind: "roll_remove"; entryId: string }
  | { kind: "standing_limits"; limits: Schemas["StandingLimits"] }
);

type DrillAnswer = { action: Schemas["DrillAnswer"]["action"]; amount?: number };

/** A hand from the editor: a new one, or with `handId` an edit. */
export interface HandCommand {
  kind: "hand";
  sessionId?: string;
  handId?: number;
  script: Schemas["Script"];
}

export type Command =
  | HandCommand
  | BankrollCommand
  | SessionCommand
  | TableCommand
  | { kind: "read"; sessionId?: string; playerId: string; text: string }
  | { kind: "mark"; sessionId?: string; handId: number; marked: boolean }
  | ({ kind: "drill"; sessionId?: string; drillId: string } & DrillAnswer)
  | { kind: "note"; sessionId?: string; text: string }
  | { kind: "chat"; sessionId?: string; text: string };

/**
 * `waiting` to be sent; `queued` in the server's log, undecided; `done`, and kept until what is on
 * screen includes it; or `refused`, and kept until it is fixed or discarded. One that is
 * `discarded` is kept until the server has taken it back, or is `too_late` until he has been told.
 */
type State = "waiting" | "queued" | "done" | "refused" | "discarded" | "too_late";

export interface Item<C extends Command = Command> {
  /** Also stands for the entry or tally that the item makes, until `madeId` is known. */
  id: string;
  /** The idempotency key. A fixed item gets a new one, since the old one would be refused again. */
  key: string;
  order: number;
  at: string;
  command: C;
  state: State;
  /** It was discarded and put back, so its key may have been withdrawn or its effect undone. */
  wasDiscarded?: boolean;
  requestId?: string;
  madeId?: string;
  refusal?: { code: string; message: string };
}

export type ItemOf<Kind extends Command["kind"]> = Item<Extract<Command, { kind: Kind }>>;

const OWNERS: Record<Command["kind"], Service> = {
  start: "capture",
  stack: "capture",
  buyin: "capture",
  cash_out: "capture",
  undo: "capture",
  undo_change: "capture",
  correct: "capture",
  stakes: "capture",
  break: "capture",
  resume: "capture",
  sale: "capture",
  limits: "capture",
  warned: "capture",
  roll: "capture",
  roll_correct: "capture",
  roll_remove: "capture",
  standing_limits: "capture",
  mark: "capture",
  drill: "capture",
  note: "capture",
  chat: "mind",
  hand: "mind",
  seat: "scouting",
  newcomer: "scouting",
  leave: "scouting",
  table: "scouting",
  tally: "scouting",
  untally: "scouting",
  read: "scouting",
};

export const ownerOf = ({ command }: Item): Service => OWNERS[command.kind];

/** The items of these kinds that have happened or will. */
export function standing<Kind extends Command["kind"]>(
  items: readonly Item[],
  ...kinds: Kind[]
): ItemOf<Kind>[] {
  return items.filter(
    (item): item is ItemOf<Kind> =>
      (isPending(item) || item.state === "done") && kinds.includes(item.command.kind as Kind),
  );
}

export const isPending = ({ state }: Item): boolean => state === "waiting" || state === "queued";

export const isDiscarded = ({ state }: Item): boolean => state === "discarded";

/** The server is not known to have it, so it may still be discarded. */
export const isUnsent = ({ state }: Item): boolean => state === "waiting" || state === "refused";

/** The items that a list does not show yet. The server's copy of each is known by its time. */
export function notYetIn<I extends Item>(shown: readonly { at: string }[], items: I[]): I[] {
  const times = new Set(shown.map(({ at }) => Date.parse(at)));
  return items.filter(({ at }) => !times.has(Date.parse(at)));
}
