import { answer, api } from "../api/client";
import { resource } from "../api/resource";
import { outbox } from "../outbox";
import { project, type Table } from "./projection";

export const storedTable = (sessionId: string) =>
  resource({
    key: `/table?session_id=${sessionId}`,
    changedBy: ["scouting"],
    read: async () =>
      (await answer(api.GET("/table", { params: { query: { session_id: sessionId } } }))).table,
  });

/** With what is pending. */
export function tableOf(sessionId: string): Table {
  const items = outbox.items.value.filter(({ command }) => command.sessionId === sessionId);
  return project(storedTable(sessionId).data.value, items);
}
