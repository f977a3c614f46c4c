/** When he means to stop. It is worked out here too, since a limit is reached with or without signal. */

import { computed, effect, signal } from "@preact/signals";
import { reachable } from "../api/client";
import { now } from "../api/clock";
import type { Schemas, Session } from "../api/types";
import { money } from "../format/money";
import { clock, onPlayersClock } from "../format/time";
import { outbox } from "../outbox";
import { type NightsLimits, standing, type Warnings } from "../outbox/item";
import { tonight } from "../session/store";
import { toast } from "../ui/Toast";
import { storedLimits } from "./store";

const MINUTE_MS = 60_000;
const DAY_MINUTES = 24 * 60;

/** A page left open at home must not use up the one warning. */
const inView = signal(!document.hidden);
document.addEventListener("visibilitychange", () => {
  inView.value = !document.hidden;
});

export const standingLimits = computed((): Schemas["StandingLimits"] => {
  const unsent = standing(outbox.items.value, "standing_limits").at(-1)?.command.limits;
  return unsent ?? storedLimits.data.value ?? { stop_loss: null, hours: null, leave_by: null };
});

/** The first time after a moment that the player's clock shows "01:00". */
export function nextTime(time: string, after: string): string {
  const minutes = (hhmm: string) => Number(hhmm.slice(0, 2)) * 60 + Number(hhmm.slice(3, 5));
  const wait = (minutes(time) - minutes(onPlayersClock(after).clock) + DAY_MINUTES) % DAY_MINUTES;
  const start = Math.floor(Date.parse(after) / MINUTE_MS);
  return new Date((start + (wait || DAY_MINUTES)) * MINUTE_MS).toISOString();
}

export function limitsInForce({ limits, started_at }: Session): NightsLimits {
  const { stop_loss, hours, leave_by } = standingLimits.value;
  const ends = [
    hours && new Date(Date.parse(started_at) + hours * 60 * MINUTE_MS).toISOString(),
    leave_by && nextTime(leave_by, started_at),
  ];
  const first = ends.flatMap((end) => end || []).sort()[0];
  return { stop_loss: limits.stop_loss ?? stop_loss, leave_at: limits.leave_at ?? first ?? null };
}

/** Each limit that the live session has reached, and whether he has been told, here or in chat. */
export const reached = computed(() => {
  const session = tonight.value;
  if (!session) return [];
  const { stop_loss, leave_at } = limitsInForce(session);
  const { warned_of_loss, warned_of_time } = session.limits;
  const found: { sentence: string; said: boolean; warning: Warnings }[] = [];
  if (stop_loss && -session.stack.net >= stop_loss) {
    const sentence = `You have hit your ${money(stop_loss)} stop loss.`;
    const said = warned_of_loss === stop_loss;
    found.push({ sentence, said, warning: { warned_of_loss: stop_loss } });
  }
  if (leave_at && now.value >= Date.parse(leave_at)) {
    const sentence = `You meant to leave by ${clock(leave_at)}.`;
    const said = Date.parse(warned_of_time ?? "") === Date.parse(leave_at);
    found.push({ sentence, said, warning: { warned_of_time: leave_at } });
  }
  return found;
});

/**
 * Once for each: that he was told is kept with the session, for chat and other devices to see.
 * Where a message is on its way, Lyra says so in her reply.
 */
export function announceLimits(): void {
  const announced = new Set<string>();
  effect(() => {
    const sessionId = tonight.value?.id;
    const news = reached.value.filter(
      ({ said, sentence }) => !said && !announced.has(sessionId + sentence),
    );
    const replyDue = reachable.value && standing(outbox.items.value, "chat").length > 0;
    if (!sessionId || news.length === 0 || replyDue || !inView.value) return;
    // Or a warning that is refused or discarded would be made again at once.
    for (const { sentence } of news) announced.add(sessionId + sentence);
    toast(news.map(({ sentence }) => sentence).join(" "));
    const limits = Object.assign({}, ...news.map(({ warning }) => warning));
    outbox.add({ kind: "warned", sessionId, limits });
  });
}
