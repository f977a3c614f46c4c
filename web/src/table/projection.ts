/** The table as it will be once the outbox is sent. */

import type { PlayerCard, Schemas } from "../api/types";
import { type Item, standing, type TableCommand } from "../outbox/item";

const USUAL_SIZE = 9;
const KINDS = [
  "seat",
  "newcomer",
  "leave",
  "table",
  "tally",
  "untally",
] as const satisfies TableCommand["kind"][];

/** A newcomer has no file, and so no id, until he is sent. */
export type Occupant = Pick<PlayerCard, "label"> & Partial<PlayerCard>;

export interface Table {
  size: number;
  ownSeat: number | null;
  occupants: Map<number, Occupant>;
  handsTallied: number;
  /** The tallies that can be undone, the latest last. */
  tallyIds: string[];
}

export function project(stored: Schemas["TableView"] | undefined, items: readonly Item[]): Table {
  const seated = (stored?.seats ?? []).flatMap(({ seat, player }) =>
    player ? [[seat, player] as const] : [],
  );
  const table: Table = {
    size: stored?.size ?? USUAL_SIZE,
    ownSeat: stored?.own_seat ?? null,
    occupants: new Map(seated),
    handsTallied: stored?.hands_tallied ?? 0,
    tallyIds: stored?.last_tally_id ? [stored.last_tally_id] : [],
  };
  const changes = standing(items, ...KINDS);
  // Items are sent in order, so all up to the server's last tally are in what it showed.
  const shown = changes.findIndex(
    (item) => item.madeId !== undefined && item.madeId === stored?.last_tally_id,
  );
  for (const item of changes.slice(shown + 1)) apply(table, item);
  return table;
}

function apply(table: Table, { id, madeId, command }: Item<TableCommand>): void {
  const { occupants } = table;
  switch (command.kind) {
    case "seat": {
      const [from, card] = [...occupants].find(([, each]) => each.id === command.player.id) ?? [];
      if (from) occupants.delete(from);
      occupants.set(command.seat, card ?? command.player);
      break;
    }
    case "newcomer":
      occupants.set(command.seat, { label: command.name ?? command.descriptors.join(", ") });
      break;
    case "leave":
      occupants.delete(command.seat);
      break;
    case "table":
      if (command.newTable) occupants.clear();
      table.size = command.size ?? table.size;
      table.ownSeat = command.ownSeat ?? (command.newTable ? null : table.ownSeat);
      for (const seat of occupants.keys()) {
        if (seat === table.ownSeat || seat > table.size) occupants.delete(seat);
      }
      break;
    case "tally":
      table.tallyIds.push(madeId ?? id);
      table.handsTallied++;
      break;
    case "untally":
      if (table.tallyIds.includes(command.entryId)) table.handsTallied--;
      table.tallyIds = table.tallyIds.filter((each) => each !== command.entryId);
      break;
  }
}
