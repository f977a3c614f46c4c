import { computed } from "@preact/signals";
import { answer, api } from "../api/client";
import { type Resource, resource } from "../api/resource";
import type { Schemas } from "../api/types";
import { venueNames } from "../venues/store";

export type Briefing = Schemas["Briefing"];

const ROOMS_KEPT = 4;

export function briefingFor(venue: string): Resource<Briefing> {
  const kept: Resource<Briefing> = resource({
    key: `/briefing?venue=${venue}`,
    changedBy: ["dream", "scouting"],
    async read() {
      const fresh = await answer(api.GET("/briefing", { params: { query: { venue } } }));
      // An older copy that is whole is worth more in the car park.
      return fresh.partial || fresh.held ? (kept.data.value ?? fresh) : fresh;
    },
  });
  return kept;
}

/** The rooms whose briefings are kept on the phone without his opening them. */
export const usualRooms = computed(() => venueNames.value.slice(0, ROOMS_KEPT));

export function keepBriefings(): void {
  for (const venue of usualRooms.peek()) void briefingFor(venue).refresh();
}

export const briefingAddress = (venue: string): string =>
  `/briefing?venue=${encodeURIComponent(venue)}`;
