import { answer, api } from "../api/client";
import { resource } from "../api/resource";
import type { Schemas } from "../api/types";
import { HOURLY_AFTER_HOURS } from "../session/figures";

/** Days as "2026-05-03", both included. With neither, all time. */
export interface Span {
  since?: string;
  until?: string;
}

export const resultsOver = ({ since, until }: Span) =>
  resource({
    key: `/stats?since=${since ?? ""}&until=${until ?? ""}`,
    changedBy: ["capture"],
    fleeting: Boolean(since || until),
    read: () => answer(api.GET("/stats", { params: { query: { since, until } } })),
  });

/** The most that the gateway gives. */
const EVERY_MONTH = 240;

/** Newest first, and only the months that had any. */
export const leaksByMonth = resource({
  key: "/leaks",
  changedBy: ["dream", "capture"],
  read: async () =>
    (await answer(api.GET("/leaks", { params: { query: { months: EVERY_MONTH } } }))).months,
});

/** The rates, unless the hours are too few to have one. */
export function ratesOf({ hours, hourly, big_blinds_hourly }: Omit<Schemas["Group"], "label">) {
  return hours < HOURLY_AFTER_HOURS
    ? { hourly: null, big_blinds_hourly: null }
    : { hourly, big_blinds_hourly };
}
