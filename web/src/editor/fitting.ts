/** Fits one play to the moment at which its player's turn comes, which a mended hand may have moved. */

import { HERO, isForced } from "../hands/terms";
import { type Betting, choices, live, type Player, totalOf } from "./betting";
import { isWager, type Play, playOf, type Script } from "./script";

export type Fault = [words: string, amount?: number];

/** The fold of a blind who is never heard of, or the check of one who answers a later bet. */
export function impliedPlay(
  betting: Betting,
  { role }: Player,
  rest: Play[],
  script: Script,
  hasMore: boolean,
): Play | undefined {
  const assumed = (move: Play["move"]) => ({
    ...playOf(betting.street, role.id, move),
    assumed: true,
  });
  if (betting.street === "preflop") {
    const isSilent = !script.plays.some((play) => play.player === role.id && !isForced(play));
    const isExtra = isSilent && role.cards.length === 0 && !role.reference && role.id !== HERO;
    return isExtra && hasMore ? assumed("fold") : undefined;
  }
  const first = rest.find((play) => isWager(play) || play.player === role.id);
  return betting.level === 0 && first && first.player !== role.id ? assumed("check") : undefined;
}

/** Under the name that it has at this point: a call of nothing is a check, a short shove a call. */
export function fitted(betting: Betting, player: Player, play: Play): Play {
  const { level, street } = betting;
  const total = totalOf(betting, player, play);
  const isShort = play.all_in && total !== null && level !== null && total <= level;
  const isOver = play.all_in && play.amount !== null && level !== null && play.amount > level;
  if ((isWager(play) && !isShort) || isOver) {
    return { ...play, move: level === 0 && street !== "preflop" ? "bet" : "raise" };
  }
  if (!isWager(play) && play.move !== "call") return play;
  if (choices(betting, player).toCall === 0) return playOf(street, play.player, "check");
  // Where his stack is known it says whether a call is all in, and for how much.
  const follows = player.reach !== null && level !== null && play.amount === null;
  return { ...play, move: "call", all_in: play.all_in && !follows };
}

export function faultIn(
  betting: Betting,
  player: Player,
  play: Play,
  rest: Play[] = [],
): Fault | undefined {
  const { toCall, wager } = choices(betting, player);
  const { amount } = play;
  const isOwing = toCall === null ? player.bet === 0 : toCall > 0;
  if (play.move === "check" && isOwing) return ["There is a bet to answer"];
  if (amount !== null && player.reach !== null && amount > player.reach) {
    return ["The stack allows only", player.reach];
  }
  if (!isWager(play)) return undefined;
  if (!wager) return ["A raise is not allowed here"];
  // A bet of what the other player has left may be less than a full one.
  const hasJustThat = (call: Play) =>
    call.all_in && call.amount !== null
      ? call.amount === amount
      : live(betting).some(({ role, reach }) => role.id === call.player && reach === amount);
  const putsAllIn = rest.some((later) => later.move === "call" && hasJustThat(later));
  const isUnder = amount !== null && amount < (wager.least ?? 0) && !play.all_in && !putsAllIn;
  return isUnder ? ["The least is", wager.least ?? 0] : undefined;
}
