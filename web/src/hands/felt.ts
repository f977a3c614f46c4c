/** Who sits where in the replayer, and what each has done by some step. */

import type { Hand, Schemas } from "../api/types";
import { money } from "../format/money";
import { CLOCKWISE, HERO, nameOf } from "./terms";

export type Step = Schemas["Step"];
type Action = Schemas["Action"];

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
  name: string;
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
  const order = ({ position }: Hand["players"][number]) =>
    position ? CLOCKWISE.indexOf(position) : -1;
  const seated = hand.players.toSorted((a, b) => order(a) - order(b));
  const hero = Math.max(
    seated.findIndex(({ id }) => id === HERO),
    0,
  );
  return seated.map(({ id, position, cards }, seat) => {
    const angle = (2 * Math.PI * (seat - hero)) / seated.length;
    const his = actions.filter((action) => action.player === id);
    return {
      id,
      name: nameOf(hand, { id, position }),
      x: 0.5 - Math.sin(angle) / 2,
      y: 0.5 + Math.cos(angle) / 2,
      cards: id === HERO || index === steps.length - 1 ? cards : [],
      folded: his.some((action) => action.move === "fold"),
      acting: step?.action?.player === id,
      action: his.findLast((action) => action.street === step?.street),
    };
  });
}
