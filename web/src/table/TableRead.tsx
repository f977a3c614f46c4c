import type { Schemas } from "../api/types";
import { capital } from "../format/words";
import { CitingRow } from "../hands/CitingRow";
import { Section } from "../ui/Page";

/** Whom to go after, whom to beware of, and where to sit, as the server last saw the table. */
export function TableRead({ read }: { read?: Schemas["TableRead"] | null }) {
  if (!read || !(read.soft[0] || read.tough[0] || read.seating)) return null;
  return (
    <Section title="Table read">
      <ul class="list">
        <Picked title="Go after" pick={read.soft[0]} />
        <Picked title="Toughest" pick={read.tough[0]} />
        {read.seating && <li class="row-block">{read.seating}</li>}
      </ul>
    </Section>
  );
}

function Picked({ title, pick }: { title: string; pick?: Schemas["Pick"] }) {
  if (!pick) return null;
  return (
    <CitingRow evidence={capital(pick.evidence)}>
      {title}: {pick.label}
      {pick.seat && `, seat ${pick.seat}`}
    </CitingRow>
  );
}

/** Those placed by their side of him, who have no seat to be shown in until he gives his own. */
export function Neighbours({ of }: { of: readonly Schemas["Neighbour"][] }) {
  if (of.length === 0) return null;
  const placed = of.map(({ offset, player }) => {
    const far = Math.abs(offset) === 1 ? "on" : `${Math.abs(offset)} to`;
    return `${capital(player.label)} is ${far} your ${offset > 0 ? "left" : "right"}.`;
  });
  return <p class="card">{placed.join(" ")} Tap your own seat and choose “Me” to place them.</p>;
}
