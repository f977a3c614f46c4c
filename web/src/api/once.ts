/**
 * One opening of a form makes one thing. A save whose answer was lost may have landed, so the
 * next save first finds out, and then mends what is there and does not make another.
 */

import { useState } from "preact/hooks";
import { isFinal, Queued } from "./failures";
import { answered, keyFor } from "./keys";
import type { Service } from "./types";
import { withdraw } from "./withdraw";

export interface Saved<Body> {
  id: string;
  body: Body;
}

/** Thrown by `amend` where what was saved cannot be changed. The next save makes another. */
export class AlreadySaved extends Error {}

interface Writes<Body> {
  /** Gives the id of what it made. */
  make(key: string): Promise<string>;
  amend(first: Saved<Body>): Promise<unknown>;
}

export class Once<Body> {
  private inDoubt?: { key: string; body: Body };
  private saved?: Saved<Body>;
  private amended = false;

  constructor(private readonly withdraw: (key: string) => Promise<string | undefined>) {}

  /** Gives the id of the one thing, which holds `body`. */
  async write(body: Body, { make, amend }: Writes<Body>): Promise<string> {
    await this.settle();
    const { saved } = this;
    if (!saved) return this.attempt(body, make);
    if (!this.amended && JSON.stringify(saved.body) === JSON.stringify(body)) return saved.id;
    try {
      this.amended = true;
      await amend(saved);
      return saved.id;
    } catch (error) {
      if (error instanceof Queued) throw error;
      if (!(error instanceof AlreadySaved)) {
        throw new Error(
          `Your first try was saved, before this change. ${(error as Error).message}`,
        );
      }
      this.saved = undefined;
      this.amended = false;
      throw error;
    }
  }

  private async attempt(body: Body, make: Writes<Body>["make"]): Promise<string> {
    const key = keyFor(JSON.stringify(body));
    try {
      const id = await make(key);
      answered(key);
      return id;
    } catch (error) {
      if (isFinal(error) || error instanceof Queued) answered(key);
      else this.inDoubt = { key, body };
      throw error;
    }
  }

  private async settle(): Promise<void> {
    if (!this.inDoubt) return;
    const { key, body } = this.inDoubt;
    answered(key); // It may be withdrawn from here on, and then no other form could use it.
    const id = await this.withdraw(key).catch((error) => {
      // `Queued` would close the form, though what he has typed since is not in the log.
      throw error instanceof Queued ? new Error("Lyra is busy. Save again in a moment.") : error;
    });
    this.inDoubt = undefined;
    if (id) this.saved = { id, body };
  }
}

export const useOnce = <Body>(owner: Service): Once<Body> =>
  useState(() => new Once<Body>((key) => withdraw(owner, key)))[0];
