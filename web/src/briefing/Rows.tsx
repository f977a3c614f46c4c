/** What the briefing's page and the Session page both show. */

import type { PlayerCard, Schemas } from "../api/types";
import { capital } from "../format/words";
import { CitingRow } from "../hands/CitingRow";
import { Advice } from "../players/Plan";
import { PlayerRow } from "../players/PlayerRow";
import { leakDetail } from "../results/Leaks";

export function Regulars({ regulars }: { regulars: readonly PlayerCard[] }) {
  return (
    <>
      {regulars.map((player) => (
        <PlayerRow key={player.id} player={player} detail={player.read && capital(player.read)}>
          <Advice plan={player.plan} />
        </PlayerRow>
      ))}
    </>
  );
}

export function WorkOn({ leak }: { leak: Schemas["LeakCount"] }) {
  return (
    <CitingRow evidence={`Your leak: ${leakDetail(leak).toLowerCase()}`}>{leak.title}</CitingRow>
  );
}
