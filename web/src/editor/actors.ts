/** Whom the pad offers to act, and what becomes of those who are passed over. */

import { BLINDS, HERO } from "../hands/terms";
import { after, type Betting, choices, due, type Player } from "./betting";
import { type Play, playOf } from "./script";

const isHero = ({ role }: Player) => role.id === HERO;
export const isBlind = ({ role }: Player): boolean => BLINDS.some((seat) => seat === role.position);

/**
 * At the end of the hand, anybody up to himself: he is never folded in passing. In the middle of
 * it, only the player whose turn it is, and any seat before his that was left out.
 */
export function whoMayAct(betting: Betting, old: Play | undefined, isLast: boolean): Player[] {
  const waiting = due(betting);
  const isPlaced = waiting.every(({ role }) => role.position);
  const last = isPlaced ? waiting.findIndex(isLast ? isHero : (one) => !one.bystander) : -1;
  const actors = last < 0 ? waiting : waiting.slice(0, last + 1);
  const own = betting.players.find(({ role }) => role.id === old?.player);
  return own && !actors.includes(own) ? [own] : actors;
}

/** Before the flop most seats only fold, so the pad starts on his own until he has acted. */
export function likeliest(betting: Betting): Player | undefined {
  const waiting = due(betting);
  const hero = waiting.find(isHero);
  const isQuiet = ({ met }: Player) => met === 0;
  const isHis = hero && betting.street === "preflop" && ahead(betting, hero).every(isQuiet);
  const wouldBeAWalk = waiting.at(-1) === hero && betting.players.every(isQuiet);
  return isHis && !wouldBeAWalk ? hero : waiting[0];
}

/** Every seat keeps its key for the whole street. */
export function seatsShown({ players, street }: Betting): Player[] {
  return street === "preflop"
    ? players.toSorted((a, b) => Number(isBlind(a)) - Number(isBlind(b)))
    : players.filter(({ folded, answered }) => !folded || answered);
}

/** Those who are due to act before him, where the order is known. */
export function ahead(betting: Betting, player: Player): Player[] {
  const waiting = due(betting);
  const isPlaced = waiting.every(({ role }) => role.position);
  return isPlaced ? waiting.slice(0, Math.max(waiting.indexOf(player), 0)) : [];
}

/** Each checks if he can, or else folds. */
export const passing = (betting: Betting, players: Player[]): Play[] =>
  players
    .filter(({ bystander }) => !bystander)
    .map((one) =>
      playOf(betting.street, one.role.id, choices(betting, one).toCall === 0 ? "check" : "fold"),
    );

/** The folds of all who are left after these plays, if all can fold and he is not among them. */
export function restFolding(betting: Betting, plays: Play[]): Play[] {
  const then = plays.reduce(after, betting);
  const rest = passing(then, due(then));
  return rest.every(({ move, player }) => move === "fold" && player !== HERO) ? rest : [];
}
