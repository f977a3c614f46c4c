/** What each tap does to a script. Each gives a new one. */

import { BLINDS, HERO, isForced, type Position, STREETS } from "../hands/terms";
import { follow } from "./follow";
import {
  blindsOf,
  blindsPostThemselves,
  EMPTY,
  isWager,
  type Play,
  playOf,
  playsOn,
  type Role,
  roleOf,
  type Script,
  stranger,
} from "./script";

/** One card's place: in a player's hand, or on either board. */
export type Slot = { index: number } & ({ player: string } | { board: "board" | "second_board" });

export function blank(stakes: string | null, stack: number | null): Script {
  const hero = { ...stranger(EMPTY, null, HERO), stack };
  return withStakes({ ...EMPTY, players: [hero] }, stakes);
}

/** A saved hand, with the streets that it passes over marked, so that they are not asked for. */
export function opened(script: Script): Script {
  const reached = STREETS.slice(0, STREETS.indexOf(script.plays.at(-1)?.street ?? "preflop"));
  const passed = reached.filter((street) => playsOn(script, street).length === 0);
  return { ...script, untold: [...new Set([...script.untold, ...passed])] };
}

/** With its blinds seated and its plays in turn, so that play and row have the same index. */
export function tidy(script: Script, tableSize: number): Script {
  const vacant = BLINDS.filter(
    (seat) => blindsPostThemselves(script) && !script.players.some((r) => r.position === seat),
  );
  const players = [...script.players, ...vacant.map((seat) => stranger(script, seat))];
  const seated = { ...script, players };
  return { ...seated, plays: follow(seated, tableSize).rows.map(({ play }) => play) };
}

/** As it is sent: without the plays that can no longer have happened. */
export function finished(script: Script, tableSize: number): Script {
  const rows = follow(script, tableSize).rows.filter(({ state }) => state !== "void");
  return { ...script, plays: rows.map(({ play }) => play) };
}

export const withRole = (script: Script, id: string, changes: Partial<Role>): Script => ({
  ...script,
  players: script.players.map((role) => (role.id === id ? { ...role, ...changes } : role)),
});

export const without = (script: Script, id: string): Script => ({
  ...script,
  players: script.players.filter((role) => role.id !== id),
  plays: script.plays.filter((play) => play.player !== id),
});

/** A third blind is a straddle under the gun, in a hand that has not begun. */
export function withStakes(script: Script, stakes: string | null): Script {
  const next = { ...script, stakes };
  return blindsOf(next)[2] && next.plays.length === 0 ? withStraddle(next, "UTG") : next;
}

/** The hand's one straddle is from this position, or there is none. */
export function withStraddle(script: Script, from?: Position): Script {
  const plays = script.plays.filter(({ move }) => move !== "straddle");
  if (!from) return { ...script, plays };
  const [, big, third] = blindsOf(script);
  const was = script.plays.find(({ move }) => move === "straddle");
  const amount = was?.amount ?? third ?? (big ? 2 * big : null);
  const role = script.players.find(({ position }) => position === from) ?? stranger(script, from);
  const straddle = { ...playOf("preflop", role.id, "straddle"), amount };
  const posted = plays.filter(isForced).length;
  return { ...joined(script, role), plays: plays.toSpliced(posted, 0, straddle) };
}

/** He changes places with whoever is there, or takes the seat of one who did nothing but fold. */
export function moved(script: Script, id: string, position: Position): Script {
  const from = roleOf(script, id)?.position ?? null;
  const other = script.players.find((role) => role.position === position && role.id !== id);
  const next = withRole(script, id, { position });
  if (!other) return next;
  const posts = ({ move }: Play) => move === "blind" || move === "straddle";
  const swapped = { [id]: other.id, [other.id]: id };
  const plays = next.plays.map((play) =>
    posts(play) ? { ...play, player: swapped[play.player] ?? play.player } : play,
  );
  const isExtra =
    !hasPart(script, other) && !plays.some((play) => play.player === other.id && isForced(play));
  const changed = withRole({ ...next, plays }, other.id, { position: from });
  return isExtra ? without(changed, other.id) : changed;
}

/** Whether there is more to him than a blind and a fold. */
export const hasPart = (script: Script, role: Role): boolean =>
  role.id === HERO ||
  role.cards.length > 0 ||
  role.reference !== null ||
  script.plays.some((play) => play.player === role.id && !isForced(play) && play.move !== "fold");

export const joined = (script: Script, role: Role): Script =>
  roleOf(script, role.id) ? script : { ...script, players: [...script.players, role] };

export function withPlays(script: Script, at: number, replaced: number, plays: Play[]): Script {
  // A call's own amount stood in for a wager that was not known.
  const resized = plays.find(isWager)?.street;
  const kept = script.plays.map((play, index) =>
    index > at && play.street === resized && play.move === "call" && !play.all_in
      ? { ...play, amount: null }
      : play,
  );
  return { ...script, plays: kept.toSpliced(at, replaced, ...plays) };
}

export const cardsAt = (script: Script, slot: Slot): string[] =>
  "player" in slot ? (roleOf(script, slot.player)?.cards ?? []) : script[slot.board];

/** No card clears the slot and those after it. Real suits take the place of words about them. */
export function withCard(script: Script, slot: Slot, card?: string): Script {
  const old = cardsAt(script, slot);
  const index = Math.min(slot.index, old.length);
  const cards = card ? old.toSpliced(index, 1, card) : old.slice(0, index);
  const hasSuits = (some: string[]) => some.every((each) => each[1] !== "?");
  if ("player" in slot) {
    const isOpen = cards.length === 2 && !hasSuits(cards) && cards[0]?.[0] !== cards[1]?.[0];
    return withRole(script, slot.player, isOpen ? { cards } : { cards, suited: null });
  }
  const next = { ...script, [slot.board]: card || cards.length >= 3 ? cards : [] };
  if (slot.board === "second_board") return next;
  return hasSuits(next.board.slice(0, 3)) ? { ...next, flop_suits: null } : next;
}

/** The cards elsewhere in the hand. The two runs share those dealt before the all-in. */
export function cardsBeside(script: Script, slot: Slot): string[] {
  const own = cardsAt(script, slot).toSpliced(slot.index, 1);
  const held = script.players.flatMap(({ id, cards }) =>
    "player" in slot && id === slot.player ? [] : cards,
  );
  return [...own, ...held, ...("player" in slot ? script.board : [])];
}
