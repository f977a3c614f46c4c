import { answer, api } from "../api/client";
import { resource } from "../api/resource";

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
