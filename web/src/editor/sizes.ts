/** The amounts that are one tap away: the roundest of those that a live player would bet here. */

import { type Betting, type Choices, potOf } from "./betting";

export const OFFERED = 10;

/** The first digits of a bet, the roundest first. */
const DIGITS = [
  100, 200, 500, 150, 300, 400, 250, 600, 800, 120, 350, 750, 700, 125, 450, 175, 900,
];
const SCALES = [0.001, 0.01, 0.1, 1, 10, 100, 1000];

export function sizes(betting: Betting, { wager }: Choices, bigBlind: number): number[] {
  if (!wager) return [];
  const [from, to] = usualRange(betting, bigBlind);
  const isInChips = (amount: number) => amount % (amount > 15 ? 5 : bigBlind < 2 ? 0.25 : 1) === 0;
  const isUsual = (amount: number) => Number(amount <= to);
  return DIGITS.flatMap((digits) => SCALES.map((scale) => Math.round(digits * scale * 100) / 100))
    .filter((amount) => amount >= Math.max(from, wager.least ?? 0) && isInChips(amount))
    .filter((amount) => amount < (wager.most ?? Infinity))
    .sort((a, b) => isUsual(b) - isUsual(a) || (isUsual(a) ? 0 : a - b))
    .slice(0, OFFERED)
    .sort((a, b) => a - b);
}

function usualRange(betting: Betting, bigBlind: number): [number, number] {
  const { level, street } = betting;
  const pot = potOf(betting);
  const isUnraised = street === "preflop" && (level ?? 0) <= 2 * bigBlind;
  if (level) return [2 * level, (isUnraised ? 10 : 5) * level];
  return pot ? [pot / 4, pot * 1.25] : [5 * bigBlind, 60 * bigBlind];
}
