/** The briefing on the Session page: a way to it between sessions, and its gist as one begins. */

import { now } from "../api/clock";
import { useResource } from "../api/resource";
import type { Session } from "../api/types";
import { Regulars, WorkOn } from "../briefing/Rows";
import { briefingAddress, briefingFor, usualRooms } from "../briefing/store";
import { Section } from "../ui/Page";
import { helpHeld } from "../venues/store";
import { hoursPlayed } from "./figures";

/** By then he has seen the table for himself, and the page is better off shorter. */
const BRIEFING_HOURS = 1;

export function Briefing({ session }: { session: Session }) {
  if (helpHeld.value || hoursPlayed(session, now.value) > BRIEFING_HOURS) return null;
  return <OnSittingDown venue={session.venue} />;
}

function OnSittingDown({ venue }: { venue: string }) {
  const { leak, regulars = [] } = useResource(briefingFor(venue)) ?? {};
  if (!leak && regulars.length === 0) return null;
  return (
    <Section title="Before you play">
      <ul class="list">
        {leak && <WorkOn leak={leak} />}
        <Regulars regulars={regulars} />
      </ul>
    </Section>
  );
}

export function BeforeYouGo() {
  if (usualRooms.value.length === 0) return null;
  return (
    <Section title="Brief me on">
      <div class="wrap">
        {usualRooms.value.map((venue) => (
          <a key={venue} class="chip" href={briefingAddress(venue)}>
            {venue}
          </a>
        ))}
      </div>
    </Section>
  );
}
