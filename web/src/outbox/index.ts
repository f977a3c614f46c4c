/** This device's outbox. It has a database of its own, which no update or sign-out clears. */

import { createStore, delMany, setMany, values } from "idb-keyval";
import { newId } from "../api/client";
import { stamp } from "../api/clock";
import { catchUp } from "../api/resource";
import { toast } from "../ui/Toast";
import type { Item } from "./item";
import { Outbox } from "./outbox";
import { send } from "./send";

const store = createStore("lyra-outbox", "items");

export const outbox = new Outbox({
  newId,
  stamp,
  send,
  catchUp,
  save: (items) =>
    setMany(
      items.map((item) => [item.id, item]),
      store,
    ).catch(warn),
  erase: (ids) => delMany(ids, store).catch(warn),
});

export const restoreOutbox = (): Promise<void> =>
  values<Item>(store).then((items) => outbox.restore(items), warn);

function warn(): void {
  toast("This browser is not storing anything. Keep Lyra open until all is sent.");
}
