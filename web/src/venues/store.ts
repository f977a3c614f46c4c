import { computed } from "@preact/signals";
import { answer, api } from "../api/client";
import { resource } from "../api/resource";
import type { Session } from "../api/types";
import { isLive, isOnBreak } from "../session/figures";
import { logbook, recentSessions, tonight } from "../session/store";

export const venues = resource({
  key: "/venues",
  changedBy: ["capture"],
  read: async () => (await answer(api.GET("/venues"))).venues,
});

/** The same for every spelling of a venue, as in `lyra_shared/venues.py`. */
export const venueKey = (name: string): string =>
  name.toLowerCase().trim().replace(/\s+/g, " ").replace(/^the /, "");

/** The last played first. */
export const venueNames = computed(() => {
  const played = recentSessions.value.map((session) => session.venue);
  return [...new Set([...played, ...(venues.data.value ?? []).map((venue) => venue.name)])];
});

export const isTonightsVenue = (name: string): boolean =>
  tonight.value !== undefined && venueKey(name) === venueKey(tonight.value.venue);

/** As `Situation.holds_help` on the server: the room is log-only, and he is at the table. */
function holdsHelp(session: Session | undefined): boolean {
  if (!session || isOnBreak(session)) return false;
  const room = venueKey(session.venue);
  return (
    venues.data.value?.some(({ name, log_only }) => log_only && venueKey(name) === room) ?? false
  );
}

/** With what is pending, so that it is right with no signal. */
export const helpHeld = computed(() => holdsHelp(tonight.value));

/** While this holds, the server leaves plans out of its answers. */
export const heldByServer = computed(() =>
  holdsHelp(logbook.data.value?.find((session) => isLive(session) && !session.cash_out_due)),
);
