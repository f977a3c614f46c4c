/** Idempotency keys for writes that are made outside the outbox. */

/** `crypto.randomUUID` needs HTTPS, and Lyra may be on a plain LAN address. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(10));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Only the latest: after any other write, the same one again may be meant to happen again. */
let unanswered: { write: string; key: string } | undefined;

/** The same key as before, if this write is a retry. */
export function keyFor(write: string): string {
  if (unanswered?.write !== write) unanswered = { write, key: newId() };
  return unanswered.key;
}

export function answered(key: string): void {
  if (unanswered?.key === key) unanswered = undefined;
}

export const keyed = (key: string) => ({ "Idempotency-Key": key });
