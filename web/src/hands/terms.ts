/** Poker's words, as the replayer, the review and the editor share them. */

import type { Schemas } from "../api/types";

export type Street = Schemas["Street"];
export type Position = Schemas["Position"];

export const HERO = "hero";
export const STREETS: Street[] = ["preflop", "flop", "turn", "river"];

export const BLINDS: Position[] = ["SB", "BB"];
export const EARLY: Position[] = ["UTG", "UTG+1", "UTG+2"];
export const LATE: Position[] = ["MP", "LJ", "HJ", "CO", "BTN"];
export const CLOCKWISE = [...BLINDS, ...EARLY, ...LATE];

export const isForced = ({ move }: { move: string }): boolean =>
  ["ante", "blind", "straddle"].includes(move);

interface Seated {
  id: string;
  position: Position | null;
}

/** "You", "BB", or "Villain 2" for one with no position. */
export function nameOf({ players }: { players: readonly Seated[] }, player: Seated): string {
  if (player.id === HERO) return "You";
  const unplaced = players.filter(({ id, position }) => id !== HERO && !position);
  const number = unplaced.findIndex(({ id }) => id === player.id) + 1;
  return player.position ?? (unplaced.length > 1 ? `Villain ${number}` : "Villain");
}
