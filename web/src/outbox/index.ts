/** This device's outbox. It has a database of its own, which no update or sign-out clears. */

import { computed } from "@preact/signals";
import { stamp } from "../api/clock";
import { database } from "../api/database";
import { newId } from "../api/keys";
import { catchUp } from "../api/resource";
import { toast } from "../ui/Toast";
import { isDiscarded, isPending, isUnsent } from "./item";
import { refersTo } from "./order";
import { Outbox } from "./outbox";
import { send } from "./send";
import { Storage } from "./storage";
import { takeBack } from "./takeBack";

export const NOT_STORED =
  "This phone is not saving your entries. Keep Lyra open until all is sent.";

const storage: Storage = new Storage(database("lyra-outbox", "items"), (items) => {
  outbox.restore(items);
  if (storage.failing.value) outbox.flush(); // They have missed the flush at start-up.
});

export const outbox: Outbox = new Outbox({
  newId,
  stamp,
  send,
  takeBack,
  catchUp,
  save: (items) => storage.save(items),
  erase: (ids) => storage.erase(ids),
});

export const restoreOutbox = (): Promise<void> => storage.sync();

/** Whether the server has yet to take an entry, or a change to it. */
export const isEntryPending = (entry: { id: string }): boolean =>
  outbox.items.value.some(
    (item) => isPending(item) && (item.id === entry.id || refersTo(item, entry)),
  );

/** Whether something is held only by the open page: neither stored here, nor on the server. */
export const atRisk = computed(
  () =>
    storage.failing.value && outbox.items.value.some((item) => isUnsent(item) || isDiscarded(item)),
);

atRisk.subscribe((risky) => risky && toast(NOT_STORED));

// This takes the place of the toast that says it was discarded.
computed(() => outbox.items.value.findLast(({ state }) => state === "too_late")?.id).subscribe(
  (id) => id && toast("A discard came too late. See the outbox."),
);
