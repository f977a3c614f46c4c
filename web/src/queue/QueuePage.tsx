import { answer, api, byId } from "../api/client";
import { save } from "../api/save";
import type { PlayerCard, Schemas } from "../api/types";
import { dayAndClock, onDay } from "../format/time";
import { capital, counted, dotted } from "../format/words";
import { CategoryTag } from "../players/PlayerRow";
import { Button } from "../ui/Button";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { toast } from "../ui/Toast";
import { helpHeld } from "../venues/store";
import { queue } from "./store";
import "./queue.css";

type Item = Schemas["QueueItem"];

export function QueuePage() {
  return (
    <Page title="Review queue">
      <Loaded from={queue}>
        {(items) =>
          items.length === 0 ? (
            <Empty icon="check" title="Nothing to review">
              Each night Lyra looks for two files that may be one person, and asks you here.
              <Button onClick={dreamNow}>Look now</Button>
            </Empty>
          ) : (
            items.map((item) =>
              item.kind === "merge_candidate" ? (
                <PossibleMerge key={item.id} item={item} />
              ) : (
                <Clarification key={item.id} item={item} />
              ),
            )
          )
        }
      </Loaded>
    </Page>
  );
}

async function dreamNow(): Promise<void> {
  const dream = await save(answer(api.POST("/dream")));
  if (dream?.harvest?.merge_candidates === 0) toast("No files look like the same person.");
}

const reply = (item: Item, body: Schemas["WhoItIs"], outcome: string) =>
  save(answer(api.POST("/queue/{id}", { ...byId(item.id), body })), () => offerUndo(item, outcome));

const dismiss = (item: Item) =>
  save(answer(api.DELETE("/queue/{id}", byId(item.id))), () =>
    offerUndo(item, "Question dropped."),
  );

function offerUndo(item: Item, outcome: string): void {
  const reopen = () => save(answer(api.POST("/queue/{id}/reopen", byId(item.id))));
  toast(outcome, { label: "Undo", run: reopen });
}

function Heading({ item, question }: { item: Item; question: string }) {
  return (
    <header class="inline">
      <div class="row-text">
        <h2>{question}</h2>
        <small>{item.players[0]?.venue}</small>
      </div>
      <Button tone="quiet" onClick={() => dismiss(item)}>
        Can't say
      </Button>
    </header>
  );
}

function PossibleMerge({ item }: { item: Item }) {
  return (
    <article class="card stack question">
      <Heading item={item} question="Same person?" />
      <div class="split">
        {item.players.map((player) => (
          <Suspect key={player.id} player={player} />
        ))}
      </div>
      {item.shared.length > 0 && <small>In common: {item.shared.join(", ")}</small>}
      <div class="split">
        <Button onClick={() => reply(item, { answer: "different" }, "Kept apart.")}>
          Different
        </Button>
        <Button tone="primary" onClick={() => reply(item, { answer: "same" }, "Merged.")}>
          Same person
        </Button>
      </div>
    </article>
  );
}

function Suspect({ player }: { player: PlayerCard }) {
  const known = helpHeld.value ? undefined : player;
  return (
    <a class="suspect" href={`/players/${player.id}`}>
      <strong>{player.name ?? "No name"}</strong>
      <ul>
        {player.descriptors.map((descriptor) => (
          <li key={descriptor}>{descriptor}</li>
        ))}
      </ul>
      <CategoryTag category={known?.category} />
      {known?.read && <small class="clamp">{known.read}</small>}
      <small>Seen {onDay(player.last_seen)}</small>
    </a>
  );
}

function Clarification({ item }: { item: Item }) {
  return (
    <article class="card stack question">
      <Heading item={item} question={`Who is “${item.text}”?`} />
      {item.waiting.map((waiting) => (
        <blockquote key={waiting.mention_id} class="quote row-text">
          <p class="prose">{waiting.message}</p>
          <small>
            {dotted(
              dayAndClock(waiting.at),
              waiting.hand_id !== null && `hand #${waiting.hand_id}`,
            )}
          </small>
        </blockquote>
      ))}
      {item.players.map((player) => (
        <Button
          key={player.id}
          onClick={() =>
            reply(item, { answer: "pick", player_id: player.id }, `Filed under ${player.label}.`)
          }
        >
          <span class="row-text candidate">
            {capital(player.label)}
            <small>
              {dotted(
                player.descriptors.filter((look) => !player.label.includes(look)).join(", "),
                counted(player.sessions_seen, "session"),
              )}
            </small>
          </span>
        </Button>
      ))}
      <Button onClick={() => reply(item, { answer: "new" }, "New file opened.")}>
        Someone new
      </Button>
    </article>
  );
}
