import { computed } from "@preact/signals";
import { answer, api, byId } from "../api/client";
import { now, tick } from "../api/clock";
import { Refused } from "../api/failures";
import { resource } from "../api/resource";
import type { Session } from "../api/types";
import { outbox } from "../outbox";
import { PAGE } from "../ui/Paged";
import { isForgotten, isLive } from "./figures";
import { project } from "./projection";

const RECENT = 8;

const latest = async (limit: number) =>
  (await answer(api.GET("/sessions", { params: { query: { limit } } }))).sessions;

/** The latest sessions, and the live one even if it is an old one reopened. */
export const logbook = resource({
  key: "/session",
  changedBy: ["capture"],
  async read(): Promise<Session[]> {
    const sessions = await latest(RECENT);
    if (sessions.length < RECENT || sessions.some(isLive)) return sessions;
    try {
      return [...sessions, (await answer(api.GET("/session"))).session];
    } catch (error) {
      if (error instanceof Refused && error.code === "no_live_session") return sessions;
      throw error;
    }
  },
});

export const latestSessions = (limit: number) =>
  resource({
    key: `/sessions?limit=${limit}`,
    changedBy: ["capture"],
    fleeting: limit !== PAGE,
    read: () => latest(limit),
  });

export const oneSession = (id: string) =>
  resource({
    key: `/session/${id}`,
    changedBy: ["capture"],
    read: async () => (await answer(api.GET("/session/{id}", byId(id)))).session,
  });

/** With what is pending. Every figure on screen comes from here. */
export const recentSessions = computed(() => project(logbook.data.value ?? [], outbox.items.value));

/** The session without a cash-out, however long it has been idle. */
export const openSession = computed(() => recentSessions.value.find(isLive));

/** The open session, unless its cash-out seems forgotten. */
export const tonight = computed(() => {
  const session = openSession.value;
  return session && !isForgotten(session, now.value) ? session : undefined;
});

export const forgotten = computed(() => (tonight.value ? undefined : openSession.value));

/** The session for a write to go into. A phone that has just woken has missed the clock's ticks. */
export function sessionNow(): Session | undefined {
  tick();
  return tonight.value;
}
