/**
 * The betting at one moment: whose turn it is, what he may do, and the pot. Any amount may be
 * unknown. The server judges by the same rules, in `lyra_poker/script/turns.py`.
 */

import { sum } from "../format/amount";
import { CLOCKWISE, isForced, type Street } from "../hands/terms";
import { type Chips, isWager, type Play, type Role } from "./script";

export interface Player {
  role: Role;
  /** Not in the script: a seat that may yet come in, and has otherwise folded. */
  bystander: boolean;
  /** The most that he can have in on this street. */
  reach: Chips;
  bet: Chips;
  folded: boolean;
  allIn: boolean;
  /** Since the last wager. */
  answered: boolean;
  /** The bet that stood when he last acted on this street. */
  met: Chips;
}

export interface Betting {
  street: Street;
  /** In the order that they act. */
  players: Player[];
  /** The pot from earlier streets. */
  carried: Chips;
  /** The bet to match. */
  level: Chips;
  /** What a full raise adds. */
  least: number;
  last?: string;
}

export interface Choices {
  toCall: Chips;
  /** Absent where he may not bet or raise. */
  wager?: { move: "bet" | "raise"; least: Chips; most: Chips };
}

const plus = (...all: Chips[]): Chips => (all.includes(null) ? null : sum(...(all as number[])));
const minus = (from: Chips, taken: Chips): Chips => plus(from, taken === null ? null : -taken);
const atMost = (chips: number, limit: Chips): number => Math.min(chips, limit ?? chips);

export const clockwise = (a: Player, b: Player): number => place(a.role) - place(b.role);
const place = ({ position }: Role) => (position ? CLOCKWISE.indexOf(position) : 5.5);

export const live = (betting: Betting): Player[] => betting.players.filter((one) => !one.folded);

export const potOf = ({ carried, players }: Betting): Chips =>
  plus(carried, ...players.map(({ bet }) => bet));

/** Those who have yet to act, the next first. */
export function due(betting: Betting): Player[] {
  const { players, level, last } = betting;
  const start = players.findIndex(({ role }) => role.id === last) + 1;
  const able = [...players.slice(start), ...players.slice(0, start)].filter(
    ({ folded, allIn }) => !folded && !allIn,
  );
  const hasMatched = ({ bet }: Player) => bet !== null && level !== null && bet >= level;
  if (able.length === 1 && (live(betting).length === 1 || able.every(hasMatched))) return [];
  return able.filter(({ answered }) => !answered);
}

export function choices(betting: Betting, player: Player): Choices {
  const { level, least, street } = betting;
  const { reach, bet, met } = player;
  const toCall = level === null ? null : minus(atMost(level, reach), bet);
  const isShort = level !== null && reach !== null && reach <= level;
  // An all-in for less than a full raise does not reopen the betting to those who have acted.
  const isShut = level !== null && !!met && sum(level, -met) < least;
  if (isShort || isShut) return { toCall };
  const move = level === 0 && street !== "preflop" ? "bet" : "raise";
  const full = level === null ? null : atMost(sum(level, least), reach);
  return { toCall, wager: { move, least: full, most: reach } };
}

/** Whether anybody has the chips to answer a raise. */
export const canBeCalled = (betting: Betting, { role }: Player): boolean =>
  live(betting).some(
    (other) =>
      other.role.id !== role.id && !other.allIn && (other.reach ?? Infinity) > (betting.level ?? 0),
  );

/** A player's total on the street once he has made this play. */
export function totalOf(betting: Betting, player: Player, play: Play): Chips {
  const { level } = betting;
  if (play.move === "fold" || play.move === "check") return player.bet;
  if (play.amount !== null) return isForced(play) ? atMost(play.amount, player.reach) : play.amount;
  if (play.move === "call" && level !== null) return atMost(level, player.reach);
  if (!play.all_in || player.reach !== null || !isWager(play)) {
    return play.all_in ? player.reach : null;
  }
  // An all-in of no known size is for as much as anybody can call.
  const reaches = live(betting).flatMap(({ reach }) => reach ?? []);
  return reaches.length > 0 ? Math.max(...reaches) : null;
}

export function after(betting: Betting, play: Play): Betting {
  const next = { ...betting, players: betting.players.map((one) => ({ ...one })) };
  const player = next.players.find(({ role }) => role.id === play.player);
  if (!player) return betting;
  const total = totalOf(betting, player, play);
  const putsIn = play.move !== "fold" && play.move !== "check";
  player.allIn ||= play.all_in || (putsIn && total !== null && total === player.reach);
  if (play.move === "ante") {
    player.reach = minus(player.reach, total);
    return { ...next, carried: plus(next.carried, total) };
  }
  player.bet = total;
  player.folded ||= play.move === "fold";
  if (play.left !== null) player.reach = plus(play.left, total);
  if (isWager(play)) {
    for (const each of next.players) each.answered = false;
    next.least = Math.max(next.least, minus(total, betting.level) ?? 0);
  }
  if (isWager(play) || isForced(play)) {
    const isKnown = total !== null && (betting.level !== null || isWager(play));
    next.level = isKnown ? Math.max(total, betting.level ?? 0) : null;
  }
  if (!isForced(play)) Object.assign(player, { answered: true, met: next.level });
  // A late comer's posted blind does not move the first turn.
  if (play.move !== "blind" || player.role.position === "BB") next.last = play.player;
  return next;
}

/** The next street's betting, once a bet that nobody called has gone back. */
export function gathered(betting: Betting, street: Street, bigBlind: number): Betting {
  const players = betting.players.map((one) => ({ ...one }));
  const [top, second] = players.toSorted((a, b) => (b.bet ?? Infinity) - (a.bet ?? Infinity) || 0);
  const wasCalled = top?.bet === null && live(betting).length > 1;
  if (top && second && second.bet !== null && !wasCalled) top.bet = second.bet;
  return {
    street,
    carried: potOf({ ...betting, players }),
    level: 0,
    least: bigBlind,
    players: players
      .map((one) => ({ ...one, reach: minus(one.reach, one.bet), bet: 0, answered: false, met: 0 }))
      .toSorted(clockwise),
  };
}
