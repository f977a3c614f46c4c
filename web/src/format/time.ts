/** Times are shown in this device's zone: where the player is. */

type Moment = string | number;

/** "11:34pm". */
export function clock(moment: Moment): string {
  const date = new Date(moment);
  const minutes = String(date.getMinutes()).padStart(2, "0");
  return `${date.getHours() % 12 || 12}:${minutes}${date.getHours() < 12 ? "am" : "pm"}`;
}

/** "Today", "Yesterday", "Fri, May 3", or with the year where it is another. */
export function day(moment: Moment, today = new Date()): string {
  const date = new Date(moment);
  const yesterday = new Date(today.getFullYear(), today.getMonth(), today.getDate() - 1);
  if (date.toDateString() === today.toDateString()) return "Today";
  if (date.toDateString() === yesterday.toDateString()) return "Yesterday";
  const thisYear = date.getFullYear() === today.getFullYear();
  return date.toLocaleDateString("en-US", {
    month: "short",
    day: "numeric",
    ...(thisYear ? { weekday: "short" } : { year: "numeric" }),
  });
}

/** For the middle of a sentence: "today", "Fri, May 3". */
export const onDay = (moment: Moment): string =>
  day(moment).replace(/^(Today|Yesterday)$/, (word) => word.toLowerCase());

export const dayAndClock = (moment: Moment): string => `${day(moment)}, ${clock(moment)}`;

/** "3h 05m". */
export function duration(hours: number): string {
  const minutes = Math.round(hours * 60);
  if (minutes < 60) return `${minutes}m`;
  return `${Math.floor(minutes / 60)}h ${String(minutes % 60).padStart(2, "0")}m`;
}

/** As a `datetime-local` input holds it. */
export function localMinute(moment: Moment): string {
  const date = new Date(moment);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
