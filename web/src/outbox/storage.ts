/** The outbox's copy on this device. A change that could not be written is kept until it is. */

import { signal } from "@preact/signals";
import { promisifyRequest, type UseStore, values } from "idb-keyval";
import type { Item } from "./item";

const RETRY_MS = 3_000;

export class Storage {
  /** While this holds, closing the app would lose what is not sent yet. */
  readonly failing = signal(false);
  /** By id: the item as it should be stored, or nothing where it should be gone. */
  private readonly unwritten = new Map<string, Item | undefined>();
  private loaded = false;
  private working: Promise<void> = Promise.resolve();
  private retry?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly store: UseStore,
    private readonly onLoad: (items: Item[]) => void,
  ) {}

  save(items: Item[]): void {
    for (const item of items) this.unwritten.set(item.id, item);
    void this.sync();
  }

  erase(ids: string[]): void {
    for (const id of ids) this.unwritten.set(id, undefined);
    void this.sync();
  }

  /** Loads what was stored, the first time, and writes what has changed. It never throws. */
  sync(): Promise<void> {
    this.working = this.working.then(async () => {
      clearTimeout(this.retry);
      try {
        if (!this.loaded) this.onLoad(await values<Item>(this.store));
        this.loaded = true;
        if (this.unwritten.size > 0) await this.write();
        this.failing.value = false;
      } catch {
        this.failing.value = true;
        this.retry = setTimeout(() => this.sync(), RETRY_MS);
      }
    });
    return this.working;
  }

  private write(): Promise<void> {
    return this.store("readwrite", async (stored) => {
      const changes = [...this.unwritten];
      for (const [id, item] of changes) item ? stored.put(item, id) : stored.delete(id);
      // Left to itself it commits only once the page has heard back, and the page may be closing.
      stored.transaction.commit();
      await promisifyRequest(stored.transaction);
      for (const [id, item] of changes) {
        if (this.unwritten.get(id) === item) this.unwritten.delete(id);
      }
    });
  }
}
