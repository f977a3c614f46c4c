import { answer, api, byId } from "../api/client";
import { resource, useResource } from "../api/resource";
import { save } from "../api/save";
import type { paths } from "../api/schema";
import type { Hand, Schemas } from "../api/types";
import { outbox } from "../outbox";
import { type ItemOf, isPending } from "../outbox/item";
import { tonight } from "../session/store";
import { PAGE } from "../ui/Paged";
import { helpHeld } from "../venues/store";

export type HandQuery = NonNullable<paths["/hands"]["get"]["parameters"]["query"]>;

const listed = async (query: HandQuery) =>
  (await answer(api.GET("/hands", { params: { query } }))).hands;

export function handSearch(q: string, limit = PAGE, filters: HandQuery = {}) {
  const chosen = Object.entries(filters).filter(([, value]) => value !== undefined);
  return resource({
    key: `/hands?limit=${limit}&q=${q}${chosen.map((pair) => `&${pair.join("=")}`).join("")}`,
    changedBy: filters.opponent ? ["capture", "scouting"] : ["capture"],
    fleeting: q !== "" || limit !== PAGE || chosen.length > 0,
    read: () => listed({ ...filters, q, limit }),
  });
}

export const handsOf = (sessionId: string) =>
  resource({
    key: `/hands?session_id=${sessionId}`,
    changedBy: ["capture"],
    read: () => listed({ session_id: sessionId }),
  });

export const oneHand = (id: number) =>
  resource({
    key: `/hand/${id}`,
    changedBy: ["capture"],
    read: async () => (await answer(api.GET("/hand/{id}", byId(id)))).hand,
  });

/** With no signal, one whose page was never opened is taken from the kept list. */
export function useHand(id: number): Hand | undefined {
  const source = oneHand(id);
  const fresh = useResource(source);
  if (fresh || source.gone) return fresh;
  return handSearch("").data.value?.find((each) => each.id === id);
}

export const scriptOf = (id: number) =>
  resource({
    key: `/hand/${id}/script`,
    changedBy: ["capture"],
    read: () => answer(api.GET("/hand/{id}/script", byId(id))),
  });

/** Tapped hands and edits that are waiting, or were refused. */
export const unsentHands = () =>
  outbox.items.value.filter(
    (item): item is ItemOf<"hand"> =>
      item.command.kind === "hand" && (isPending(item) || item.state === "refused"),
  );

export const replayOf = (id: number) =>
  resource({
    key: `/hand/${id}/replay`,
    changedBy: ["capture"],
    read: () => answer(api.GET("/hand/{id}/replay", byId(id))),
  });

export async function correctHand(id: number, body: Schemas["HandCorrection"]): Promise<void> {
  await save(answer(api.PATCH("/hand/{id}", { ...byId(id), body })));
}

export async function reviewAgain(id: number): Promise<void> {
  await save(answer(api.POST("/hand/{id}/review", byId(id))));
}

export const reviewsDue = () =>
  resource({
    key: "/reviews",
    changedBy: ["capture"],
    fleeting: true,
    read: async () => (await answer(api.GET("/reviews"))).due,
  });

export async function reviewAllAgain(): Promise<void> {
  await save(answer(api.POST("/reviews")));
}

/** Its copy on this device goes too, which nothing may be watching. */
export async function deleteHand(id: number): Promise<void> {
  await save(answer(api.DELETE("/hand/{id}", byId(id))));
  await oneHand(id).refresh();
}

/** Tonight's reviews wait where the room is log-only. */
export const isHeld = (hand: Hand): boolean =>
  helpHeld.value && hand.session_id === tonight.value?.id;
