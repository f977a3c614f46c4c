/** A hand as the editor has it, which is as `GET /hand/{id}/script` gives it. */

import type { Schemas } from "../api/types";
import { BLINDS, EARLY, LATE, type Position, type Street } from "../hands/terms";

export type Script = Schemas["Script"];
export type Role = Schemas["ScriptRole"];
export type Play = Schemas["ScriptPlay"];
/** In currency units, or `null` where it is not known. */
export type Chips = number | null;

export const BOARD_SIZE = { preflop: 0, flop: 3, turn: 4, river: 5 };

export const isWager = ({ move }: Play): boolean => move === "bet" || move === "raise";

export const roleOf = (script: Script, id: string): Role | undefined =>
  script.players.find((role) => role.id === id);

export const playsOn = (script: Script, street: Street): Play[] =>
  script.plays.filter((play) => play.street === street);

export function isBombPot(script: Script): boolean {
  const preflop = playsOn(script, "preflop");
  return preflop.length > 0 && preflop.every(({ move }) => move === "ante");
}

export const blindsPostThemselves = (script: Script): boolean =>
  !isBombPot(script) &&
  !script.plays.some(({ move }) => move === "blind") &&
  !(script.untold.includes("preflop") && playsOn(script, "preflop").length === 0);

export const blindsOf = ({ stakes }: Script): number[] => stakes?.split("/").map(Number) ?? [];

/** The positions at a table of this size, and any others in the hand, from under the gun. */
export function positionsAt(size: number, script: Script): Position[] {
  const early = Math.max(size - BLINDS.length - LATE.length, Number(size > 6));
  const late = LATE.slice(Math.min(LATE.length + early + BLINDS.length - size, LATE.length - 1));
  const there = [...EARLY.slice(0, early), ...late, ...script.players.map((r) => r.position)];
  return [...[...EARLY, ...LATE].filter((position) => there.includes(position)), ...BLINDS];
}

/** Somebody of whom nothing is known but where he sits. */
export function stranger(script: Script, position: Position | null, id?: string): Role {
  let free: string = position ?? "V";
  while (roleOf(script, free)) free += "+";
  return {
    id: id ?? free,
    position,
    reference: null,
    player_id: null,
    seat: null,
    cards: [],
    suited: null,
    made: {},
    flush_draw: {},
    stack: null,
    behind: null,
    dealt_in: true,
    finish: null,
  };
}

export const playOf = (street: Street, player: string, move: Play["move"]): Play => ({
  street,
  player,
  move,
  amount: null,
  all_in: false,
  left: null,
  assumed: false,
});

export const EMPTY: Script = {
  stakes: null,
  players: [],
  plays: [],
  board: [],
  flop_suits: null,
  gatherings: [],
  second_board: [],
  twice: false,
  untold: [],
  pots: {},
  pot: null,
  net: null,
  rake: 0,
  own: true,
};
