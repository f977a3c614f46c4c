import { answer, api, byId } from "../api/client";
import { resource, useResource } from "../api/resource";
import type { Session } from "../api/types";
import { WithHandLinks } from "../hands/WithHandLinks";
import { Section } from "../ui/Page";

const recapOf = (id: string) =>
  resource({
    key: `/session/${id}/recap`,
    changedBy: ["dream", "capture"],
    read: () => answer(api.GET("/session/{id}/recap", byId(id))),
  });

/** Silent until the nightly cycle has written one. */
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
