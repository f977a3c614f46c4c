/** Keeps writes until the server has them, and sends each until it has had its one effect. */

import { signal } from "@preact/signals";
import { isFinal, Queued } from "../api/failures";
import type { Service } from "../api/types";
import { type Command, type Item, isUnsent, ownerOf } from "./item";
import { dependents, refersTo, sendable } from "./order";

const FIRST_RETRY_MS = 1_000;
const LONGEST_RETRY_MS = 15_000;

interface Surroundings {
  newId(): string;
  stamp(): string;
  /** Stores all of these items, or none. */
  save(items: Item[]): void;
  erase(ids: string[]): void;
  /** Gives the id of what the item made, or throws a failure. */
  send(item: Item): Promise<string | undefined>;
  /** Reads again what a service shows. True if that worked. */
  catchUp(service: Service): Promise<boolean>;
}

export class Outbox {
  readonly items = signal<readonly Item[]>([]);
  private readonly busy = new Set<string>();
  private readonly resting = new Set<string>();
  private readonly arrived = new Set<string>();
  /** For a form that was opened on a pending entry, and saved after the entry was sent. */
  private readonly madeIds = new Map<string, string>();
  private retry?: ReturnType<typeof setTimeout>;
  private retryMs = FIRST_RETRY_MS;

  constructor(private readonly world: Surroundings) {}

  restore(stored: Item[]): void {
    this.items.value = [...this.items.value, ...stored].sort((a, b) => a.order - b.order);
  }

  add(command: Command, at = this.world.stamp()): Item {
    const id = this.world.newId();
    // By the clock, so that it also comes after any item that is yet to be restored.
    const order = Math.max(Date.now(), (this.items.value.at(-1)?.order ?? 0) + 1);
    const item: Item = {
      id,
      key: id,
      order,
      at,
      command: this.resolved(command),
      state: "waiting",
    };
    this.items.value = [...this.items.value, item];
    this.world.save([item]);
    this.flush();
    return item;
  }

  /** Send a refused item again, changed or not. It keeps its time and its place. */
  fix(item: Item, command: Command): void {
    const { id, order, at } = item;
    this.update({ id, order, at, command, key: this.world.newId(), state: "waiting" });
    this.flush();
  }

  /** Gives all that went, for `putBack`: nothing, if the server has had the item meanwhile. */
  discard({ id }: Item): Item[] {
    const item = this.items.value.find((each) => each.id === id);
    if (!item || !isUnsent(item)) return [];
    const gone = [item, ...dependents(this.items.value, item)];
    this.remove(...gone);
    this.flush();
    return gone;
  }

  /** Each gets its old place and key, so one that did reach the server has no second effect. */
  putBack(discarded: Item[]): void {
    const items = discarded.map((item) => ({ ...item, command: this.resolved(item.command) }));
    this.restore(items);
    this.world.save(items);
    this.flush();
  }

  /** The server has read this message, so those behind it need not wait for its reply. */
  hasArrived(id: string): void {
    if (!this.busy.has(id)) return;
    this.arrived.add(id);
    this.work();
  }

  /** Try everything now. */
  flush(): void {
    clearTimeout(this.retry);
    this.retry = undefined;
    this.resting.clear();
    this.work();
  }

  private work(): void {
    const items = this.items.value;
    const done = items.filter((item) => item.state === "done");
    for (const item of [...sendable(items, this.arrived), ...done]) {
      if (!this.busy.has(item.id) && !this.resting.has(item.id)) void this.advance(item);
    }
  }

  private async advance(item: Item): Promise<void> {
    this.busy.add(item.id);
    const moved = await (item.state === "done" ? this.retire(item) : this.deliver(item));
    this.busy.delete(item.id);
    this.arrived.delete(item.id);
    if (moved) this.retryMs = FIRST_RETRY_MS;
    else this.rest(item);
    this.work();
  }

  private async deliver(item: Item): Promise<boolean> {
    try {
      const madeId = await this.world.send(item);
      if (madeId) this.madeIds.set(item.id, madeId);
      const referring = this.items.value
        .filter((later) => refersTo(later, item))
        .map((later) => ({ ...later, command: this.resolved(later.command) }));
      this.update({ ...item, state: "done", madeId }, ...referring);
      return true;
    } catch (error) {
      if (error instanceof Queued) {
        this.update({ ...item, state: "queued", requestId: error.requestId });
      } else if (isFinal(error)) {
        const refusal = { code: error.code, message: error.message };
        this.update({ ...item, state: "refused", refusal });
        return true;
      }
      return false;
    }
  }

  /** An item leaves only once a later read has been stored, so the figures never step back. */
  private async retire(item: Item): Promise<boolean> {
    const doneFirst = this.items.value.filter(
      (each) => each.state === "done" && ownerOf(each) === ownerOf(item),
    );
    const shown = await this.world.catchUp(ownerOf(item));
    if (shown) this.remove(...doneFirst);
    return shown;
  }

  private rest(item: Item): void {
    this.resting.add(item.id);
    if (this.retry) return;
    this.retry = setTimeout(() => this.flush(), this.retryMs);
    this.retryMs = Math.min(this.retryMs * 2, LONGEST_RETRY_MS);
  }

  private resolved(command: Command): Command {
    if (!("entryId" in command)) return command;
    return { ...command, entryId: this.madeIds.get(command.entryId) ?? command.entryId };
  }

  /** An item that was discarded during its call stays discarded. */
  private update(...changed: Item[]): void {
    const byId = new Map(changed.map((item) => [item.id, item]));
    this.items.value = this.items.value.map((item) => byId.get(item.id) ?? item);
    this.world.save(this.items.value.filter((item) => byId.has(item.id)));
  }

  private remove(...items: Item[]): void {
    const ids = items.map((item) => item.id);
    this.items.value = this.items.value.filter((item) => !ids.includes(item.id));
    this.world.erase(ids);
  }
}
