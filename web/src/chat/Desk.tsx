/** What the desk had to say in a turn: who was meant, and what it brought back. */

import { answer, api, byId } from "../api/client";
import { resource, useResource } from "../api/resource";
import { save } from "../api/save";
import type { Mention, Schemas, Turn } from "../api/types";
import { day } from "../format/time";
import { capital, dotted } from "../format/words";
import { WithHandLinks } from "../hands/WithHandLinks";
import { toldApart } from "../players/store";
import { Button, Chip } from "../ui/Button";
import { Icon } from "../ui/Icon";

const NOTE_PREFIX = /^STATS DESK\s*—\s*/;
const MEMORIES = { note: "Your note", hand: "Hand", recap: "Recap", exchange: "You said" };

const mentionNow = (id: string) =>
  resource({
    key: `/mentions/${id}`,
    changedBy: ["scouting"],
    fleeting: true,
    read: async () => (await answer(api.GET("/mentions/{id}", byId(id)))).mention,
  });

export function Desk({ turn: { desk }, recent }: { turn: Turn; recent: boolean }) {
  const mentions = desk.mentions.filter((mention) => mention.outcome !== "generic");
  const lines = mentions.map((mention) =>
    recent && mention.id ? (
      <OpenMention key={mention.id} id={mention.id} told={mention} />
    ) : (
      <FileLink key={mention.text} mention={mention} />
    ),
  );
  if (!desk.note) return <>{lines}</>;
  return (
    <section class="desk" aria-label="Stats desk">
      <h3 class="eyebrow">Stats desk</h3>
      <p class="prose">
        <WithHandLinks text={capital(desk.note.replace(NOTE_PREFIX, ""))} />
      </p>
      {lines}
    </section>
  );
}

function FileLink({ mention: { player_id, label, text, outcome } }: { mention: Mention }) {
  if (!player_id) return null;
  return (
    <a class="chip file-link" href={`/players/${player_id}`}>
      <Icon name="people" />
      <span class="one-line">
        {outcome === "new" ? `New file: ${label ?? text}` : capital(label ?? text)}
      </span>
    </a>
  );
}

/** A mention as it stands now, with the taps that settle it. */
function OpenMention({ id, told }: { id: string; told: Mention }) {
  const mention = useResource(mentionNow(id)) ?? told;
  const settle = (body: Schemas["WhoItIs"]) =>
    save(answer(api.POST("/mentions/{id}", { ...byId(id), body })));
  if (mention.outcome === "ambiguous") {
    return (
      <fieldset class="wrap" aria-label={`Who is “${mention.text}”?`}>
        {mention.choices.map((choice) => (
          <Chip key={choice.id} onClick={() => settle({ answer: "pick", player_id: choice.id })}>
            {capital(toldApart(choice))}?
          </Chip>
        ))}
        <Chip onClick={() => settle({ answer: "new" })}>
          <span class="muted">Someone new</span>
        </Chip>
      </fieldset>
    );
  }
  return (
    <>
      <FileLink mention={mention} />
      {mention.unconfirmed && (
        <div class="split">
          <Button onClick={() => settle({ answer: "same" })}>Same player</Button>
          <Button onClick={() => settle({ answer: "different" })}>Someone else</Button>
        </div>
      )}
    </>
  );
}

export function Recollections({ recalled }: { recalled: Schemas["Recalled"][] }) {
  return (
    <>
      {recalled.map(({ kind, id, at, text }) => {
        const address = {
          note: "/notes",
          hand: `/hand/${id}`,
          recap: `/session/${id}`,
          exchange: undefined,
        }[kind];
        return (
          <a key={kind + id} class="quote row-text" href={address}>
            <small>{dotted(kind === "hand" ? `Hand #${id}` : MEMORIES[kind], day(at))}</small>
            <small class="clamp">{text}</small>
          </a>
        );
      })}
    </>
  );
}
