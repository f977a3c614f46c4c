/**
 * Code that the first screen does without. On a plain LAN address no service worker keeps it, so
 * once it is wanted it is asked for until it comes.
 */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

const RETRY_MS = 3_000;

export class Chunk<Module> {
  readonly module = signal<Module | undefined>(undefined);
  readonly failed = signal(false);
  private wanted = false;

  constructor(private readonly load: () => Promise<Module>) {}

  want(): void {
    if (!this.wanted) void this.fetch();
    this.wanted = true;
  }

  private async fetch(): Promise<void> {
    try {
      this.module.value = await this.load();
    } catch {
      this.failed.value = true;
      setTimeout(() => this.fetch(), RETRY_MS);
    }
  }
}

export function useChunk<Module>(chunk: Chunk<Module>): Module | undefined {
  useEffect(() => chunk.want(), [chunk]);
  return chunk.module.value;
}
