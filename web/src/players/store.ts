import { answer, api, byId } from "../api/client";
import { resource } from "../api/resource";
import type { Player } from "../api/types";
import { isTonightsVenue } from "../venues/store";

/** Every file, whole, so that search and the files themselves work with no signal. */
export const players = resource({
  key: "/players",
  changedBy: ["scouting"],
  read: async () => (await answer(api.GET("/players"))).players,
});

export const onePlayer = (id: string) =>
  resource({
    key: `/players/${id}`,
    changedBy: ["scouting", "capture"],
    fleeting: true, // The whole list is the copy that is kept.
    read: async () => (await answer(api.GET("/players/{id}", byId(id)))).player,
  });

const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Those with every word of `query` among their names, looks and tags. */
export function matching(all: readonly Player[], query: string): Player[] {
  const words = plain(query).split(/[\s,]+/);
  return all.filter(({ name, nicknames, descriptors, tags, style }) => {
    const file = plain([name, ...nicknames, ...descriptors, ...tags, style].join(" "));
    return words.every((word) => file.includes(word));
  });
}

/** Tonight's room first. Within that, the order stays: the last seen first. */
export function likeliestFirst(all: readonly Player[]): Player[] {
  const here = (player: Player) => Number(isTonightsVenue(player.venue));
  return all.toSorted((a, b) => here(b) - here(a));
}
