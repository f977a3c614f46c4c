import { answer, api } from "./client";
import { keyed } from "./keys";
import type { Service } from "./types";

/**
 * Settles a write whose answer was lost. If it had landed, this gives the id of what it made.
 * If not, it now never will, though it may still be on its way.
 */
export async function withdraw(owner: Service, key: string): Promise<string | undefined> {
  const options = { params: { path: { owner } }, headers: keyed(key) };
  return (await answer(api.POST("/withdrawals/{owner}", options))).made_id ?? undefined;
}
