/** What the nightly cycle has to say before a session and after it. Both are silent if it has not. */

import { answer, api, byId } from "../api/client";
import { now } from "../api/clock";
import { resource, useResource } from "../api/resource";
import type { Session } from "../api/types";
import { Regulars, WorkOn } from "../briefing/Rows";
import { briefingAddress, briefingFor, usualRooms } from "../briefing/store";
import { WithHandLinks } from "../hands/WithHandLinks";
import { Section } from "../ui/Page";
import { helpHeld } from "../venues/store";
import { hoursPlayed } from "./figures";

/** By then he has seen the table for himself, and the page is better off shorter. */
const BRIEFING_HOURS = 1;

const recapOf = (id: string) =>
  resource({
    key: `/session/${id}/recap`,
    changedBy: ["dream", "capture"],
    read: () => answer(api.GET("/session/{id}/recap", byId(id))),
  });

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

export function Recap({ session }: { session: Session }) {
  const recap = useResource(recapOf(session.id))?.recap;
  if (!recap) return null;
  return (
    <Section title="Recap">
      <p class="card prose">
        <WithHandLinks text={recap.text} />
      </p>
    </Section>
  );
}
