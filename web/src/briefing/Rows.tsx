/** What the briefing's page and the Session page both show. */

import type { PlayerCard, Schemas } from "../api/types";
import { WithHandLinks } from "../hands/WithHandLinks";
import { Advice } from "../players/Plan";
import { PlayerRow } from "../players/PlayerRow";
import { leakDetail } from "../results/Leaks";

export function Regulars({ regulars }: { regulars: readonly PlayerCard[] }) {
  return (
    <>
      {regulars.map((player) => (
        <PlayerRow key={player.id} player={player} detail={player.read}>
          <Advice plan={player.plan} />
        </PlayerRow>
      ))}
    </>
  );
}

export function WorkOn({ leak }: { leak: Schemas["LeakCount"] }) {
  return (
    <li class="row-text row-block">
      {leak.title}
      <p>
        <small>
          <WithHandLinks text={`Your leak: ${leakDetail(leak).toLowerCase()}`} />
        </small>
      </p>
    </li>
  );
}
