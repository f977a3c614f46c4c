import { computed, signal } from "@preact/signals";
import { answer, api, byId } from "../api/client";
import { onChange, onNews } from "../api/events";
import { resource } from "../api/resource";
import { save } from "../api/save";
import { outbox } from "../outbox";
import { type Progress, thread } from "./thread";

/** Most of a night's changes are these, and they leave all that was written before as it was. */
const ONLY_ADD = ["EntryRecorded", "HandTallied", "TallyDeleted", "TableChanged", "Observed"];

/** How far he has paged back. All that is shown is read again, so that none of it goes stale. */
let pagesShown = 1;

export const chatHistory = resource({
  key: "/chat",
  changedBy: ["mind"],
  async read() {
    let shown = await answer(api.GET("/chat"));
    for (let count = 1; count < pagesShown && shown.earlier; count++) {
      const page = await answer(api.GET("/chat", { params: { query: { before: shown.earlier } } }));
      shown = { ...page, turns: [...page.turns, ...shown.turns] };
    }
    return shown;
  },
});

const progress = signal<Record<string, Progress>>({});

export const exchanges = computed(() =>
  thread(chatHistory.data.value?.turns ?? [], progress.value, outbox.items.value),
);

export async function pageBack(): Promise<void> {
  pagesShown++;
  if (await chatHistory.refresh()) return;
  pagesShown--;
  throw chatHistory.error.value;
}

export function leaveChat(): void {
  pagesShown = 1;
}

export const deleteTurn = (id: string) => save(answer(api.DELETE("/chat/{id}", byId(id))));

function advance(id: string, news: Progress): void {
  progress.value = { ...progress.value, [id]: { ...progress.value[id], ...news } };
}

export function followChat(): void {
  onNews("TurnFacts", ({ turn }) => {
    advance(turn.id, { facts: turn });
    outbox.hasArrived(turn.id);
  });
  onNews("TurnWords", ({ turn_id, reply }) => advance(turn_id, { words: reply }));
  chatHistory.data.subscribe((latest) => {
    const finished = new Set(latest?.turns.filter((turn) => turn.reply).map((turn) => turn.id));
    progress.value = Object.fromEntries(
      Object.entries(progress.value).filter(([id]) => !finished.has(id)),
    );
  });
  // Cards, receipts and what a log-only room holds all follow other services. They are not in
  // `changedBy`, or the outbox would wait for the mind before it let go of money.
  onChange(({ service, type }) => {
    if (["capture", "scouting"].includes(service) && !ONLY_ADD.includes(type)) {
      void chatHistory.refresh();
    }
  });
}
