/** Links an opponent to a file or a seat, so that the hand reaches his file and he is judged by it. */

import { nameOf } from "../hands/terms";
import { PlayerPicker } from "../players/PlayerPicker";
import { tableOf } from "../table/store";
import { Button, Chip } from "../ui/Button";
import { closeSheet, Sheet } from "../ui/Sheet";
import { without, withRole } from "./edits";
import type { Editing } from "./focus";
import type { Role, Script } from "./script";

type Link = Pick<Role, "reference" | "player_id" | "seat">;
const NOBODY: Link = { reference: null, player_id: null, seat: null };

export function WhoSheet({ editing, role }: { editing: Editing; role: Role }) {
  const { script, sessionId, change } = editing;
  const others = script.players.filter(({ id }) => id !== role.id);
  function done(next: Script) {
    change(next);
    closeSheet();
  }
  const link = (to: Partial<Link>) => done(withRole(script, role.id, { ...NOBODY, ...to }));
  const seats = (sessionId ? seatsAt(sessionId) : []).filter(({ to }) =>
    others.every((other) =>
      to.player_id ? other.player_id !== to.player_id : other.seat !== to.seat,
    ),
  );
  return (
    <Sheet title={`Who is ${nameOf(script, role)}?`}>
      {seats.length > 0 && (
        <div class="wrap">
          {seats.map(({ label, to }) => (
            <Chip key={label} onClick={() => link(to)}>
              {label}
            </Chip>
          ))}
        </div>
      )}
      <div class="split">
        {role.reference && <Button onClick={() => link({})}>Nobody I know</Button>}
        <Button tone="danger" onClick={() => done(without(script, role.id))}>
          Not in this hand
        </Button>
      </div>
      <PlayerPicker
        without={others.map(({ player_id }) => player_id ?? undefined)}
        onPick={({ id, label }) => link({ player_id: id, reference: label })}
      />
    </Sheet>
  );
}

/** A seat whose occupant has no file yet is linked by its number. */
function seatsAt(sessionId: string): { label: string; to: Partial<Link> }[] {
  const { size, ownSeat, occupants } = tableOf(sessionId);
  return Array.from({ length: size }, (_, index) => index + 1)
    .filter((seat) => seat !== ownSeat)
    .map((seat) => {
      const { id, label } = occupants.get(seat) ?? {};
      return {
        label: label ? `${seat} · ${label}` : `Seat ${seat}`,
        to: id ? { player_id: id, reference: label } : { seat, reference: `seat ${seat}` },
      };
    });
}
