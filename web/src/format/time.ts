/** Times are shown in this device's zone: where the player is. */

import { settings } from "../api/settings";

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

/** For an axis: "May 3", or over years "May 2026". */
export const shortDay = (moment: Moment, overYears: boolean): string =>
  new Date(moment).toLocaleDateString("en-US", {
    month: "short",
    [overYears ? "year" : "day"]: "numeric",
  });

/** "2026-05-03" is "May 3, 2026". */
export const calendarDay = (date: string): string =>
  new Date(`${date}T12:00`).toLocaleDateString("en-US", { dateStyle: "medium" });

/** "2026-05" is "May", with the year where it is another. */
export function monthName(month: string): string {
  const date = new Date(`${month}-15`);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString("en-US", { month: "long", year });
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

/** "2026-05-03" and "19:30" in the zone that Lyra is set to, which is how the server reads them. */
export function onPlayersClock(moment: Moment): { day: string; clock: string } {
  const zone = settings.data.value?.time_zone;
  // A server that can't name its own zone calls it "local".
  const timeZone = zone === "local" ? undefined : zone;
  // Swedish dates are written as in ISO 8601.
  const written = new Date(moment).toLocaleString("sv-SE", { timeZone });
  return { day: written.slice(0, 10), clock: written.slice(11, 16) };
}
