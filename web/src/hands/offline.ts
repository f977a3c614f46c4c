/** Keeps the latest hands on the device. The signal may be gone before he next opens one. */

import { computed } from "@preact/signals";
import { signedIn } from "../api/client";
import { onChange } from "../api/events";
import type { Hand } from "../api/types";
import { chatHistory } from "../chat/store";
import { outbox } from "../outbox";
import { openSession, recentSessions } from "../session/store";
import { handSearch, handsOf, scriptOf } from "./store";

/** Each hand as it was when its script was read. An edit of an older script would undo a change. */
const scripted = new Map<number, string>();

export function keepHands(): void {
  computed(latestHands).subscribe(readLists);
  onChange(({ type }) => ["HandWritten", "HandDeleted"].includes(type) && readLists());
  computed(handsOfLatestNight).subscribe((hands) => hands.forEach(keepScript));
}

/** Changes whenever a hand is told or tapped in here, which is sooner than the stream says so. */
function latestHands(): string {
  const told = chatHistory.data.value?.turns.findLast(({ hand }) => hand)?.id;
  const tapped = outbox.items.value.filter(
    ({ command, state }) => command.kind === "hand" && state === "done",
  );
  return `${told} ${tapped.length}`;
}

function readLists(): void {
  if (!signedIn.value) return;
  void handSearch("").refresh();
  if (openSession.value) void handsOf(openSession.value.id).refresh();
}

const latestNight = computed(
  () => (openSession.value ?? recentSessions.value.find(({ past }) => !past))?.id,
);

const handsOfLatestNight = (): Hand[] =>
  (handSearch("").data.value ?? []).filter((hand) => hand.session_id === latestNight.value);

function keepScript(hand: Hand): void {
  const { id, holdem } = hand;
  const version = JSON.stringify(hand);
  if (id === null || !holdem || scripted.get(id) === version) return;
  scripted.set(id, version);
  void scriptOf(id)
    .refresh()
    .then((read) => read || scripted.delete(id));
}
