/** Keeps writes until the server has them, and sends each until it has had its one effect. */

import { signal } from "@preact/signals";
import { isFinal, Queued } from "../api/failures";
import type { Service } from "../api/types";
import { type Command, type Item, isDiscarded, isUnsent, ownerOf } from "./item";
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
  /** Leaves the server as if the item had never been sent. False if it is too late for that. */
  takeBack(item: Item): Promise<boolean>;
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

  /**
   * Gives all that went, for `putBack`: nothing, if the server has answered the item meanwhile.
   * One that is waiting may have been sent, so the server is asked to take it back. What depends
   * on it was waiting for its answer.
   */
  discard({ id }: Item): Item[] {
    const item = this.items.value.find((each) => each.id === id);
    if (!item || !isUnsent(item)) return [];
    const stranded = dependents(this.items.value, item);
    const inDoubt = item.state === "waiting";
    if (inDoubt) this.update({ ...item, state: "discarded" });
    else this.remove(item);
    this.remove(...stranded);
    this.flush();
    return [{ ...item, wasDiscarded: inDoubt }, ...stranded];
  }

  /** He has seen that a discard came too late. */
  acknowledge(item: Item): void {
    this.remove(item);
  }

  /** Each gets its old place and time. */
  putBack(discarded: Item[]): void {
    const items = discarded.map((item) => ({ ...item, command: this.resolved(item.command) }));
    this.remove(...items);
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
    const leaving = items.filter((item) => item.state === "done" || isDiscarded(item));
    for (const item of [...sendable(items, this.arrived), ...leaving]) {
      if (!this.busy.has(item.id) && !this.resting.has(item.id)) void this.advance(item);
    }
  }

  private async advance(item: Item): Promise<void> {
    this.busy.add(item.id);
    const moved = await this.step(item);
    this.busy.delete(item.id);
    this.arrived.delete(item.id);
    if (moved) this.retryMs = FIRST_RETRY_MS;
    else this.rest(item);
    this.work();
  }

  private step(item: Item): Promise<boolean> {
    if (item.state === "done") return this.retire(item);
    return isDiscarded(item) || item.wasDiscarded ? this.takeBack(item) : this.deliver(item);
  }

  private async deliver(item: Item): Promise<boolean> {
    try {
      const madeId = await this.world.send(item);
      if (this.hasChanged(item)) return true;
      this.update({ ...item, state: "done", madeId }, ...this.redirected(item, madeId));
      return true;
    } catch (error) {
      if (this.hasChanged(item)) return true;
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

  /** One that he has put back since then goes again as a new item, unless the first one stands. */
  private async takeBack(item: Item): Promise<boolean> {
    const gone = await this.world.takeBack(item).catch(() => undefined);
    if (gone === undefined) return false;
    if (this.hasChanged(item)) return true;
    const state = isDiscarded(item) ? "too_late" : "waiting";
    if (!gone) this.update({ ...item, state, wasDiscarded: false });
    else if (isDiscarded(item)) this.remove(item);
    else this.renew(item);
    return true;
  }

  private renew(item: Item): void {
    const id = this.world.newId();
    const renewed = { ...item, id, key: id, wasDiscarded: false };
    this.items.value = this.items.value.map((each) => (each === item ? renewed : each));
    this.update(renewed, ...this.redirected(item, id));
    this.world.erase([item.id]);
  }

  /** Whether he discarded it or put it back during its call. It is then taken up afresh. */
  private hasChanged(item: Item): boolean {
    return !this.items.value.includes(item);
  }

  /** The items that are about this one's entry, which from now on has another id. */
  private redirected(item: Item, id: string | undefined): Item[] {
    if (id && id !== item.id) this.madeIds.set(item.id, id);
    return this.items.value
      .filter((later) => refersTo(later, item))
      .map((later) => ({ ...later, command: this.resolved(later.command) }));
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
    const entryId = this.madeIds.get(command.entryId);
    return entryId ? this.resolved({ ...command, entryId }) : command;
  }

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
