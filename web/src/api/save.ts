import { toast } from "../ui/Toast";
import { Queued } from "./failures";
import { catchUp } from "./resource";

/**
 * Finish a write that needs the network and does not go through the outbox: `save(answer(…))`.
 * When this settles the screen shows the change. It gives no answer if the write is only queued.
 * `tell` runs before the screen changes, so that no older toast's Undo is on show beside it.
 */
export async function save<T>(write: Promise<T>, tell?: () => void): Promise<T | undefined> {
  try {
    const outcome = await write;
    tell?.();
    await catchUp();
    return outcome;
  } catch (error) {
    if (!(error instanceof Queued)) throw error;
    toast(error.message);
    return undefined;
  }
}
