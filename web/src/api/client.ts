/** The typed client: `await answer(api.GET("/notes"))` gives the body, or throws a failure. */

import { signal } from "@preact/signals";
import createClient from "openapi-fetch";
import { deviceZone, setBy } from "./clock";
import { Queued, Refused, Unreachable } from "./failures";
import { answered, keyFor } from "./keys";
import type { paths } from "./schema";
import type { Schemas } from "./types";

const PATIENCE_MS = 15_000;
/** These calls wait for slow work. Past this, a retry picks the answer up. */
const SLOW = { calls: /^(POST \/(chat|import|dream)$|GET \/export\/)/, patienceMs: 180_000 };

export const reachable = signal(true);
/** Taken for granted until the server says otherwise, so that the app opens with no network. */
export const signedIn = signal(true);

export const api = createClient<paths>({ fetch: watchedFetch });

async function watchedFetch(request: Request): Promise<Response> {
  const slow = SLOW.calls.test(`${request.method} ${new URL(request.url).pathname}`);
  request.headers.set("Lyra-Time-Zone", deviceZone());
  const key = await withKey(request);
  const askedAt = Date.now();
  const response = await fetch(request, {
    signal: AbortSignal.timeout(slow ? SLOW.patienceMs : PATIENCE_MS),
  });
  // Anything but JSON or an export is from a proxy, or from the card room's Wi-Fi portal.
  const { headers } = response;
  if (!headers.get("Content-Type")?.includes("json") && !headers.has("Content-Disposition")) {
    throw new Unreachable();
  }
  setBy(response, askedAt);
  if (key && response.status < 500) {
    await response.clone().blob(); // Signal can fail between the headers and the body.
    answered(key);
  }
  return response;
}

/** Gives a write an idempotency key, unless it has one of its own. */
async function withKey(request: Request): Promise<string | undefined> {
  if (request.method === "GET" || request.headers.has("Idempotency-Key")) return undefined;
  const key = keyFor(`${request.method} ${request.url} ${await request.clone().text()}`);
  request.headers.set("Idempotency-Key", key);
  return key;
}

interface Result<T> {
  data?: T;
  error?: { error?: Schemas["Error"] | null };
  response: Response;
}

export async function answer<T>(
  call: Promise<Result<T>>,
): Promise<Exclude<T, Schemas["Accepted"]>> {
  const { data, error, response } = await call.catch(() => {
    reachable.value = false;
    throw new Unreachable();
  });
  reachable.value = true;
  if (response.status === 401) signedIn.value = false;
  if (response.status === 202) throw new Queued((data as Schemas["Accepted"]).request_id);
  if (response.ok) return data as Exclude<T, Schemas["Accepted"]>;
  if (!error?.error) throw new Unreachable();
  throw new Refused(response.status, error.error.code, error.error.message);
}

/** The options that fill in a path's `{id}`. */
export const byId = <Id>(id: Id) => ({ params: { path: { id } } });
