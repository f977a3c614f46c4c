/** The gateway's event stream. */

import { reachable } from "./client";
import { catchUp } from "./resource";
import type { Schemas, Service } from "./types";

/** An import or a night's sync is many changes, and is worth one read. */
const GATHER_MS = 120;

/** What the stream carries besides changes. */
type News = Pick<Schemas, "TurnFacts" | "TurnWords" | "ImportProgress">;

type Change = Schemas["Change"] & { service: Service };

const changeListeners: ((change: Change) => void)[] = [];
const listeners = new Map<string, (event: MessageEvent<string>) => void>();
const changed = new Set<Service>();
let stream: EventSource | undefined;
let lastId = "";

export function onNews<Name extends keyof News>(
  name: Name,
  hear: (news: News[Name]) => void,
): void {
  listeners.set(name, (event) => hear(JSON.parse(event.data)));
}

export function onChange(hear: (change: Change) => void): void {
  changeListeners.push(hear);
}

/** After a phone sleeps the stream may be dead and still claim to be open, so it is replaced. */
export function reopenEvents(onOpen: () => void): void {
  stream?.close();
  stream = new EventSource(`/events?after=${encodeURIComponent(lastId)}`);
  stream.onopen = onOpen;
  stream.onerror = () => {
    reachable.value = false;
  };
  stream.addEventListener("reset", (event) => {
    lastId = event.lastEventId;
    void catchUp();
  });
  stream.addEventListener("change", (event) => {
    lastId = event.lastEventId;
    if (changed.size === 0) setTimeout(readChanges, GATHER_MS);
    const change: Change = JSON.parse(event.data);
    changed.add(change.service);
    for (const hear of changeListeners) hear(change);
  });
  for (const [name, listener] of listeners) stream.addEventListener(name, listener);
}

/** A browser retries a dropped stream, but gives up on one that was answered with an error. */
export const eventsGivenUp = (): boolean => stream?.readyState === EventSource.CLOSED;

function readChanges(): void {
  for (const service of changed) void catchUp(service);
  changed.clear();
}
