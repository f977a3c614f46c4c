/**
 * Something read from the API. It shows its last known value at once, from this device, and is
 * read again while it is watched and its service changes.
 */

import { batch, signal } from "@preact/signals";
import { clear, del, get, set } from "idb-keyval";
import { useEffect } from "preact/hooks";
import { database } from "./database";
import { isFinal } from "./failures";
import type { Service } from "./types";

/** Raise this when an answer changes shape, so that a new app never reads an old copy. */
const SHAPE = 2;

const copies = database("lyra-copies", "copies");
const resources = new Map<string, Resource<unknown>>();

interface Source<T> {
  /** Tells this resource from every other: by custom, its address. */
  key: string;
  changedBy: readonly Service[];
  read(): Promise<T>;
  /** Not worth keeping on the device: a search, say. */
  fleeting?: boolean;
}

export class Resource<T> {
  readonly data = signal<T | undefined>(undefined);
  readonly error = signal<Error | undefined>(undefined);
  /** Settles once the device's copy, if there is one, is in `data`. */
  readonly restored: Promise<void>;
  watchers = 0;
  /** When the server last gave it, since the app was opened. */
  readAt = 0;
  private reading: Promise<unknown> = Promise.resolve();
  private next?: Promise<boolean>;

  constructor(readonly source: Source<T>) {
    this.restored = get<T>([SHAPE, source.key], copies).then((copy) => {
      this.data.value = copy;
    }, noStorage);
  }

  /** Reads run one at a time, so an old answer never replaces a new one. True if it was read. */
  refresh(): Promise<boolean> {
    this.next ??= Promise.all([this.restored, this.reading]).then(() => {
      this.next = undefined;
      const reading = this.read();
      this.reading = reading;
      return reading;
    });
    return this.next;
  }

  /** The server says that there is no such thing, so an older copy must not stand in for it. */
  get gone(): boolean {
    return isFinal(this.error.value);
  }

  watch(): () => void {
    this.watchers++;
    void this.refresh();
    return () => this.watchers--;
  }

  private async read(): Promise<boolean> {
    const key = [SHAPE, this.source.key];
    try {
      const data = await this.source.read();
      this.readAt = Date.now();
      this.show(data, undefined);
      if (!this.source.fleeting) await set(key, data, copies).catch(noStorage);
      return true;
    } catch (error) {
      const gone = isFinal(error);
      this.show(gone ? undefined : this.data.value, error as Error);
      if (gone) await del(key, copies).catch(noStorage);
      return gone;
    }
  }

  private show(data: T | undefined, error: Error | undefined): void {
    batch(() => {
      this.data.value = data;
      this.error.value = error;
    });
  }
}

/** Copies are a convenience: a browser that will not keep them still works online. */
function noStorage(): void {}

export function resource<T>(source: Source<T>): Resource<T> {
  if (!resources.has(source.key)) resources.set(source.key, new Resource(source));
  return resources.get(source.key) as Resource<T>;
}

export function useResource<T>(wanted: Resource<T>): T | undefined {
  useEffect(() => wanted.watch(), [wanted]);
  return wanted.data.value;
}

/** Read again what is watched: all of it, or what one service changes. True if all was read. */
export async function catchUp(service?: Service): Promise<boolean> {
  const stale = [...resources.values()].filter(
    ({ watchers, source }) => watchers > 0 && (!service || source.changedBy.includes(service)),
  );
  return (await Promise.all(stale.map((each) => each.refresh()))).every(Boolean);
}

export const forgetCopies = (): Promise<void> => clear(copies);
