/** The conversation as it stands: what is stored, what is being said, and what is unsent. */

import type { Turn } from "../api/types";
import { type Item, type ItemOf, isDiscarded } from "../outbox/item";

/** What the event stream has told of a turn that is still going. */
export interface Progress {
  facts?: Turn;
  words?: string;
}

export interface Exchange {
  id: string;
  at: string;
  text: string;
  /** Once the server has read the message. */
  turn?: Turn;
  reply: string;
  state: "unsent" | "refused" | "answering" | "answered";
}

export function thread(
  stored: readonly Turn[],
  progress: Record<string, Progress>,
  items: readonly Item[],
): Exchange[] {
  const exchanges = new Map<string, Exchange>();
  const show = (turn: Turn, state: Exchange["state"], reply: string) =>
    exchanges.set(turn.id, { id: turn.id, at: turn.at, text: turn.text, turn, reply, state });
  for (const turn of stored) show(turn, turn.reply ? "answered" : "answering", turn.reply);
  for (const [id, { facts, words = "" }] of Object.entries(progress)) {
    const known = exchanges.get(id);
    const turn = facts ?? known?.turn;
    if (turn && known?.state !== "answered") show(turn, "answering", words);
  }
  for (const { id, at, command, state } of items.filter(isChat)) {
    if (exchanges.has(id)) continue;
    const shown = state === "waiting" ? "unsent" : state === "refused" ? "refused" : "answering";
    exchanges.set(id, { id, at, text: command.text, reply: "", state: shown });
  }
  return [...exchanges.values()];
}

/** Receipts come from the app, and are shown while a model is still finding its words. */
export function partsOf({ turn, reply, state }: Exchange): Turn["parts"] {
  const stored = turn?.parts ?? [];
  if (state === "answered" && stored.length > 0) return stored;
  return reply ? [...stored, { kind: "prose", text: reply }] : stored;
}

const isChat = (item: Item): item is ItemOf<"chat"> =>
  item.command.kind === "chat" && !isDiscarded(item) && item.state !== "too_late";
