import { computed } from "@preact/signals";
import { answer, api } from "../api/client";
import { resource } from "../api/resource";
import { isOnBreak } from "../session/figures";
import { recentSessions, tonight } from "../session/store";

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

/** He is at the table in a room that is log-only, so reviews and reads wait for a break. */
export const helpHeld = computed(() => {
  const logOnly = venues.data.value?.some((venue) => venue.log_only && isTonightsVenue(venue.name));
  return Boolean(logOnly && tonight.value && !isOnBreak(tonight.value));
});
