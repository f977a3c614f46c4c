import { onPlayersClock } from "./time";

const DAY_MS = 86_400_000;

/** The first day of the last 7 days, the last 30 and this year, on the player's clock. */
export function periodStarts(now: number) {
  const daysAgo = (days: number) => onPlayersClock(now - days * DAY_MS).day;
  return { week: daysAgo(6), month: daysAgo(29), year: `${daysAgo(0).slice(0, 4)}-01-01` };
}
