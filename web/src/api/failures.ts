/** The ways in which a call gives no answer. Each message is fit to show to the player. */

export class Refused extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** Whether the same call would be refused again, however long one waited. */
export function isFinal(error: unknown): error is Refused {
  return error instanceof Refused && [404, 409, 413, 422].includes(error.status);
}

export class Unreachable extends Error {
  constructor() {
    super("Lyra can't be reached. Try again when you have signal.");
  }
}

/** A 202: the write is safe in the log, and not yet decided. */
export class Queued extends Error {
  constructor(readonly requestId: string) {
    super("Safely queued. It will show in a moment.");
  }
}
