/** Times are shown and typed in the zone that the player set, or else in this device's. */

import { settings } from "../api/settings";

type Moment = string | number;

let setZone: { name: string; format: Intl.DateTimeFormat } | undefined;

/** A date whose local fields read as his clock does at that moment. */
function wallTime(moment: Moment): Date {
  const { time_zone: timeZone, time_zone_chosen } = settings.data.value ?? {};
  if (!time_zone_chosen || !timeZone) return new Date(moment);
  if (setZone?.name !== timeZone) {
    // Swedish dates are written as in ISO 8601.
    const style = { timeZone, dateStyle: "short", timeStyle: "medium" } as const;
    setZone = { name: timeZone, format: new Intl.DateTimeFormat("sv-SE", style) };
  }
  return new Date(setZone.format.format(new Date(moment)).replace(" ", "T"));
}

/** The moment at which his clock read what a `datetime-local` input holds. */
export function fromPlayersClock(typed: string): string {
  const wall = new Date(typed).getTime();
  const nearer = (guess: number) => guess + wall - wallTime(guess).getTime();
  return new Date(nearer(nearer(wall))).toISOString(); // Twice, for the night the clocks change.
}

/** "11:34pm". */
export function clock(moment: Moment): string {
  return timeOfDay(onPlayersClock(moment).clock);
}

/** "23:34" is "11:34pm", in any zone. */
export function timeOfDay(typed: string): string {
  const hour = Number(typed.slice(0, 2));
  return `${hour % 12 || 12}:${typed.slice(3, 5)}${hour < 12 ? "am" : "pm"}`;
}

/** "Today", "Yesterday", "Fri, May 3", or with the year where it is another. */
export function day(moment: Moment, today = wallTime(Date.now())): string {
  const date = wallTime(moment);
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
  wallTime(moment).toLocaleDateString("en-US", {
    month: "short",
    [overYears ? "year" : "day"]: "numeric",
  });

/** "2026-05-03" is "May 3, 2026". */
export const calendarDay = (date: string): string =>
  new Date(`${date}T12:00`).toLocaleDateString("en-US", { dateStyle: "medium" });

/** "2026-05-03" is "May 3". */
export const dayOfYear = (date: string): string =>
  new Date(`${date}T12:00`).toLocaleDateString("en-US", { month: "short", day: "numeric" });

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
  const date = wallTime(moment);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** "2026-05-03" and "19:30". */
export function onPlayersClock(moment: Moment): { day: string; clock: string } {
  const written = localMinute(moment);
  return { day: written.slice(0, 10), clock: written.slice(11, 16) };
}
