import { toast } from "../ui/Toast";
import { Queued } from "./failures";
import { catchUp } from "./resource";

/**
 * Finish a write that needs the network and does not go through the outbox: `save(answer(…))`.
 * When this settles the screen shows the change. It gives no answer if the write is only queued.
 */
export async function save<T>(write: Promise<T>): Promise<T | undefined> {
  try {
    const outcome = await write;
    await catchUp();
    return outcome;
  } catch (error) {
    if (!(error instanceof Queued)) throw error;
    toast(error.message);
    return undefined;
  }
}
