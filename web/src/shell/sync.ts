/** Keeps the app in step with the server. iOS has no background sync, so all is done on waking. */

import { computed, effect, untracked } from "@preact/signals";
import { reachable, signedIn } from "../api/client";
import { tick } from "../api/clock";
import { eventsGivenUp, reopenEvents } from "../api/events";
import { catchUp, type Resource } from "../api/resource";
import { settings } from "../api/settings";
import { announceLimits } from "../bankroll/limits";
import { bankroll, storedLimits, taxYear } from "../bankroll/store";
import { keepBriefings, usualRooms } from "../briefing/store";
import { chatHistory, followChat } from "../chat/store";
import { keepHands } from "../hands/offline";
import { handSearch } from "../hands/store";
import { notes } from "../notes/store";
import { outbox, restoreOutbox } from "../outbox";
import { type Command, standing } from "../outbox/item";
import { players } from "../players/store";
import { queue } from "../queue/store";
import { leaksByMonth, resultsOver } from "../results/store";
import { forgotten, latestSessions, logbook, openSession } from "../session/store";
import { backup } from "../settings/Backup";
import { charts, marks, study } from "../study/store";
import { storedTable } from "../table/store";
import { followImports, pastImports } from "../transfer/store";
import { PAGE } from "../ui/Paged";
import { closeSheet } from "../ui/Sheet";
import { heldByServer, venues } from "../venues/store";

const RETRY_MS = 10_000;
const HOUR_MS = 3_600_000;

/** Watched on every page: the outbox hands over to them, or the frame shows them. */
const ALWAYS_FRESH: Resource<unknown>[] = [
  settings,
  logbook,
  storedLimits,
  venues,
  chatHistory,
  queue,
];

/** Too big to read at every change, so read on waking: enough to have them with no signal. */
const KEPT_FOR_OFFLINE: Resource<unknown>[] = [
  players,
  notes,
  bankroll,
  handSearch(""),
  resultsOver({}),
  study,
  marks,
  charts,
];

/** The other pages, which change seldom or are made up from the above: read once an hour at most. */
const KEPT_LONGER: Resource<unknown>[] = [
  latestSessions(PAGE),
  leaksByMonth,
  taxYear(new Date().getFullYear()),
  pastImports,
];

/** Watched while the outbox has one of these kinds, which then leaves it only once they show it. */
const TAKE_OVER: [Resource<unknown>, Command["kind"][]][] = [
  [notes, ["note"]],
  [players, ["read", "newcomer"]],
  [bankroll, ["roll", "roll_correct", "roll_remove"]],
  [study, ["mark", "drill"]],
  [marks, ["mark"]],
];

/** What this device last knew. The first screen waits for it, so that no figure is shown wrong. */
export async function restore(): Promise<void> {
  await Promise.all([restoreOutbox(), ...ALWAYS_FRESH.map((each) => each.restored)]);
}

export function keepInStep(): void {
  for (const each of ALWAYS_FRESH) each.watch();
  followChat();
  followImports();
  announceLimits();
  keepHands();
  // A rebuy sheet left open last night must not take tonight's money.
  computed(() => forgotten.value?.id).subscribe((id) => id && closeSheet());
  const tonightsTable = computed(() => openSession.value && storedTable(openSession.value.id));
  effect(() => tonightsTable.value?.watch());
  // His rooms are known only after the first read, and a cash-out changes his results in one.
  const nights = computed(() => `${usualRooms.value} ${logbook.data.value?.[0]?.ended_at}`);
  nights.subscribe(() => signedIn.value && keepBriefings());
  // Nothing changes in scouting when a log-only room lets go of its plans.
  let wasHeld = false;
  heldByServer.subscribe((held) => {
    if (wasHeld && !held) readWhatWasHeld();
    wasHeld = held;
  });
  for (const [copy, kinds] of TAKE_OVER) {
    const unsent = computed(() => standing(outbox.items.value, ...kinds).length > 0);
    effect(() => (unsent.value ? copy.watch() : undefined));
  }
  effect(() => {
    if (signedIn.value) untracked(wake);
  });
  addEventListener("online", wake);
  addEventListener("offline", () => {
    reachable.value = false;
  });
  addEventListener("pageshow", (event) => event.persisted && wake());
  document.addEventListener("visibilitychange", wake);
  setInterval(() => (!reachable.value || eventsGivenUp()) && wake(), RETRY_MS);
}

function readWhatWasHeld(): void {
  void catchUp("scouting");
  void players.refresh();
  keepBriefings();
}

function wake(): void {
  if (document.hidden || !signedIn.value) return;
  tick();
  reopenEvents(exchange);
  for (const each of [...KEPT_FOR_OFFLINE, backup]) void each.refresh();
  keepBriefings();
  for (const each of KEPT_LONGER) if (Date.now() - each.readAt > HOUR_MS) void each.refresh();
  exchange();
}

function exchange(): void {
  outbox.flush();
  void catchUp();
}
