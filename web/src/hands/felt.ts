/** Who sits where in the replayer, and what each has done by some step. */

import type { Hand, Schemas } from "../api/types";
import { money } from "../format/money";

export type Step = Schemas["Step"];
type Action = Schemas["Action"];

export const HERO = "hero";
const CLOCKWISE = ["SB", "BB", "UTG", "UTG+1", "UTG+2", "MP", "LJ", "HJ", "CO", "BTN"];
const FORCED: Action["move"][] = ["ante", "blind", "straddle"];

export const isForced = (step: Step): boolean =>
  step.action !== null && FORCED.includes(step.action.move);

export function nameOf(hand: Hand, id: string): string {
  if (id === HERO) return "You";
  const unplaced = hand.players.filter((player) => player.id !== HERO && !player.position);
  const index = unplaced.findIndex((player) => player.id === id);
  const position = hand.players.find((player) => player.id === id)?.position;
  return position ?? (unplaced.length > 1 ? `Villain ${index + 1}` : "Villain");
}

/** "Raise to $45". */
export function spell({ move, all_in, ...action }: Action): string {
  const amount = move === "call" ? action.to_call : action.amount;
  const sum = amount ? ` ${move === "raise" && !all_in ? "to " : ""}${money(amount)}` : "";
  if (move === "fold" || move === "check") return move === "fold" ? "Fold" : "Check";
  const verb = {
    ante: "Ante",
    blind: "Blind",
    straddle: "Straddle",
    call: "Call",
    bet: "Bet",
    raise: "Raise",
  }[move];
  return `${all_in ? "All in" : verb}${sum}`;
}

export interface Place {
  id: string;
  /** From 0 to 1 across and down the felt. The hero is at the bottom. */
  x: number;
  y: number;
  cards: string[];
  folded: boolean;
  acting: boolean;
  /** His latest action on this street. */
  action?: Action;
}

export function places(hand: Hand, steps: Step[], index: number): Place[] {
  const actions = steps.slice(0, index + 1).flatMap((step) => step.action ?? []);
  const step = steps[index];
  const seated = hand.players.toSorted(
    (a, b) => CLOCKWISE.indexOf(a.position ?? "") - CLOCKWISE.indexOf(b.position ?? ""),
  );
  const hero = Math.max(
    seated.findIndex(({ id }) => id === HERO),
    0,
  );
  return seated.map(({ id, cards }, seat) => {
    const angle = (2 * Math.PI * (seat - hero)) / seated.length;
    const his = actions.filter((action) => action.player === id);
    return {
      id,
      x: 0.5 - Math.sin(angle) / 2,
      y: 0.5 + Math.cos(angle) / 2,
      cards: id === HERO || index === steps.length - 1 ? cards : [],
      folded: his.some((action) => action.move === "fold"),
      acting: step?.action?.player === id,
      action: his.findLast((action) => action.street === step?.street),
    };
  });
}
