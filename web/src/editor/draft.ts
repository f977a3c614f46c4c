/** A hand that is being tapped in. It is on the device after every tap, with the way back. */

import { signal } from "@preact/signals";
import { toast } from "../ui/Toast";
import type { Slot } from "./edits";
import type { Script } from "./script";

/** More than any hand takes. Past it, undoing the oldest tap would drop the whole draft. */
const UNDOABLE = 200;

export interface Draft {
  script: Script;
  /** Whether the editor asks for what comes next, as it does until he folds or only mends. */
  asking: boolean;
  /** Those whose cards he has passed over, and "board". */
  skipped: string[];
  /** The card just tapped, which can still be given a suit. */
  lastCard?: Slot;
  /** When a new hand was begun, and in which session. */
  at?: string;
  sessionId?: string;
}

interface Kept {
  /** The saved hand that these began from. */
  base: string;
  drafts: Draft[];
}

export class Drafts {
  private readonly drafts = signal<Draft[]>([]);
  /** What was kept was of an older state of the hand, and has been let go. */
  readonly wasStale: boolean;

  constructor(
    private readonly key: string,
    private readonly base: string,
  ) {
    const kept: Kept | null = JSON.parse(localStorage.getItem(key) ?? "null");
    this.wasStale = kept !== null && kept.base !== base;
    if (this.wasStale) this.clear();
    else this.drafts.value = kept?.drafts ?? [];
  }

  /** Nothing, until his first tap. */
  get latest(): Draft | undefined {
    return this.drafts.value.at(-1);
  }

  push(draft: Draft): void {
    this.keep([...this.drafts.value.slice(1 - UNDOABLE), draft]);
  }

  undo(): void {
    this.keep(this.drafts.value.slice(0, -1));
  }

  /** Gives a way to have it all back. */
  clear(): () => void {
    const were = this.drafts.value;
    this.keep([]);
    return () => this.keep(were);
  }

  private keep(drafts: Draft[]): void {
    this.drafts.value = drafts;
    try {
      if (drafts.length === 0) localStorage.removeItem(this.key);
      else localStorage.setItem(this.key, JSON.stringify({ base: this.base, drafts }));
    } catch {
      toast("This browser is not storing anything. Save the hand before you leave.");
    }
  }
}
