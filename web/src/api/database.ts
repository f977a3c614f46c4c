import { createStore, type UseStore } from "idb-keyval";

/** A dead connection may never answer at all. */
const PATIENCE_MS = 5_000;

/**
 * A store for `idb-keyval`. iOS drops a page's connections in the background and need not say so,
 * so what fails is tried once more on a new one.
 */
export function database(name: string, storeName: string): UseStore {
  let connection = createStore(name, storeName);
  return (mode, use) => {
    const attempt = () => Promise.race([connection(mode, use), givingUp()]);
    return attempt().catch(() => {
      connection = createStore(name, storeName);
      return attempt();
    });
  };
}

const givingUp = () =>
  new Promise<never>((_, reject) =>
    setTimeout(() => reject(new Error("The database did not answer.")), PATIENCE_MS),
  );
