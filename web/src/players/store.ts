import { answer, api, byId } from "../api/client";
import { type Resource, resource } from "../api/resource";
import type { Player, PlayerTag } from "../api/types";
import { isTonightsVenue } from "../venues/store";

/** Every file, whole, so that search and the files themselves work with no signal. */
export const players: Resource<Player[]> = resource({
  key: "/players",
  changedBy: ["scouting"],
  async read() {
    const fresh = (await answer(api.GET("/players"))).players;
    // The server holds plans in a log-only room, and his break may come with no signal.
    const kept = new Map(players.data.value?.map(({ id, plan }) => [id, plan]));
    return fresh.map((player) => ({ ...player, plan: player.plan ?? kept.get(player.id) ?? null }));
  },
});

export const keptPlan = (id: string | undefined) =>
  players.data.value?.find((player) => player.id === id)?.plan;

export const onePlayer = (id: string) =>
  resource({
    key: `/players/${id}`,
    changedBy: ["scouting", "capture"],
    fleeting: true, // The whole list is the copy that is kept.
    read: async () => (await answer(api.GET("/players/{id}", byId(id)))).player,
  });

const wordsOf = (text: string) =>
  text
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .split(/[\s\p{P}]+/u);

/** Those whose names, looks and tags have a word that starts with each word of `query`. */
export function matching(all: readonly Player[], query: string): Player[] {
  const words = wordsOf(query);
  return all.filter(({ name, nicknames, descriptors, tags, style }) => {
    const file = wordsOf([name, ...nicknames, ...descriptors, ...tags, style].join(" "));
    return words.every((word) => file.some((each) => each.startsWith(word)));
  });
}

/** His label, with his looks if somebody else has the same one: "Mike (cowboy hat)". */
export function toldApart({ id, label }: PlayerTag): string {
  const all = players.data.value ?? [];
  const his = all.find((player) => player.id === id);
  const shared = all.some(
    (other) => other.id !== id && other.label === label && other.venue === his?.venue,
  );
  return shared && his?.name && his.descriptors.length > 0
    ? `${label} (${his.descriptors.slice(0, 2).join(", ")})`
    : label;
}

/** Tonight's room first. Within that, the order stays: the last seen first. */
export function likeliestFirst(all: readonly Player[]): Player[] {
  const here = (player: Player) => Number(isTonightsVenue(player.venue));
  return all.toSorted((a, b) => here(b) - here(a));
}
