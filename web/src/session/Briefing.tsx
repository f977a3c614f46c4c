/** What the nightly cycle has to say before a session and after it. Both are silent if it has not. */

import { answer, api, byId } from "../api/client";
import { now } from "../api/clock";
import { resource, useResource } from "../api/resource";
import type { Session } from "../api/types";
import { WithHandLinks } from "../chat/Desk";
import { PlayerRow } from "../players/PlayerRow";
import { howOften } from "../results/Leaks";
import { Icon } from "../ui/Icon";
import { Section } from "../ui/Page";
import { helpHeld } from "../venues/store";
import { hoursPlayed } from "./figures";

/** By then he has seen the table for himself, and the page is better off shorter. */
const BRIEFING_HOURS = 1;

const briefingFor = (venue: string) =>
  resource({
    key: `/briefing?venue=${venue}`,
    changedBy: ["dream"],
    read: () => answer(api.GET("/briefing", { params: { query: { venue } } })),
  });

const recapOf = (id: string) =>
  resource({
    key: `/session/${id}/recap`,
    changedBy: ["dream", "capture"],
    read: () => answer(api.GET("/session/{id}/recap", byId(id))),
  });

export function Briefing({ session }: { session: Session }) {
  const briefing = useResource(briefingFor(session.venue));
  if (!briefing?.text || helpHeld.value || hoursPlayed(session, now.value) > BRIEFING_HOURS)
    return null;
  const { leak, regulars } = briefing;
  return (
    <Section title="Before you play">
      <ul class="list">
        {leak && (
          <li>
            <a class="row" href="/notes">
              <Icon name="note" />
              <span class="row-text">
                {leak.title}
                <small>Your leak: {howOften(leak).toLowerCase()}</small>
              </span>
            </a>
          </li>
        )}
        {regulars.map((player) => (
          <PlayerRow key={player.id} player={player} detail={player.read} />
        ))}
      </ul>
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
