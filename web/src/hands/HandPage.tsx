import { useResource } from "../api/resource";
import type { Hand } from "../api/types";
import { dayAndClock } from "../format/time";
import { dotted } from "../format/words";
import { useReplacePage } from "../shell/back";
import { MarkButton } from "../study/MarkButton";
import { ShareButton } from "../study/ShareButton";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { NotLoaded } from "../ui/Loaded";
import { Page, Section } from "../ui/Page";
import { confirm, openSheet } from "../ui/Sheet";
import { Held } from "../venues/Held";
import { Choices } from "./Choices";
import { Deal } from "./HandCard";
import { Plays } from "./Plays";
import { CorrectSheet, Reading } from "./Reading";
import { Replayer } from "./Replayer";
import {
  correctHand,
  deleteHand,
  isHeld,
  oneHand,
  replayOf,
  reviewAgain,
  scriptOf,
  useHand,
} from "./store";
import { Unsent } from "./Unsent";

export function HandPage({ id }: { id: string }) {
  const number = Number(id) || 0;
  const hand = useHand(number);
  if (hand) return <WholeHand hand={hand} id={number} />;
  return (
    <Page title="Hand" back="/hands">
      <NotLoaded from={oneHand(number)} />
    </Page>
  );
}

function WholeHand({ hand, id }: { hand: Hand; id: number }) {
  const replacePage = useReplacePage();
  const replay = useResource(replayOf(id));
  useResource(scriptOf(id)); // So that the editor opens with no signal.
  const held = isHeld(hand);
  const remove = () =>
    confirm(
      "Delete hand",
      "It also leaves your opponents' files. This can't be undone.",
      async () => {
        await deleteHand(id);
        replacePage("/hands");
      },
    );
  return (
    <Page
      wide
      back="/hands"
      title={`Hand #${id}`}
      subtitle={dotted(hand.at && dayAndClock(hand.at), hand.venue)}
      actions={
        <>
          <MarkButton id={id} />
          {hand.holdem && (
            <a class="button quiet" href={`/hand/${id}/edit`}>
              <Icon name="edit" />
              Edit
            </a>
          )}
        </>
      }
    >
      <Unsent of={id} />
      <div class="columns">
        {replay?.steps.length ? (
          <Replayer
            key={JSON.stringify(replay.steps)}
            hand={hand}
            steps={replay.steps}
            withEquity={!held}
          />
        ) : (
          <div class="card">
            <Deal hand={hand} />
          </div>
        )}
        <div class="sections">
          <Section title="Review">
            {held ? <Held what="The review waits" /> : <Review hand={hand} id={id} />}
          </Section>
          <Section
            title="As you told it"
            action={
              <Button tone="quiet" onClick={() => openSheet(<CorrectSheet hand={hand} id={id} />)}>
                Correct
              </Button>
            }
          >
            <Story hand={hand} id={id} />
          </Section>
          <div class="split">
            <ShareButton text={replay?.forum_text} />
            <Button tone="danger" onClick={remove}>
              Delete hand
            </Button>
          </div>
        </div>
      </div>
    </Page>
  );
}

function Review({ hand, id }: { hand: Hand; id: number }) {
  return (
    <div class="card hand-card">
      <p class="prose">{hand.summary || "There is nothing to review in this hand."}</p>
      <Choices hand={hand} full />
      <Plays hand={hand} full />
      <Reading hand={hand} />
      <footer>
        <Button tone="quiet" onClick={() => reviewAgain(id)}>
          Review again
        </Button>
      </footer>
    </div>
  );
}

function Story({ hand, id }: { hand: Hand; id: number }) {
  return (
    <ul class="list">
      <li class="row-block prose">{hand.text || "Tapped in."}</li>
      {hand.earlier_corrections.map((correction) => (
        <li key={correction} class="row-block row-text">
          <small>Correction</small>
          {correction}
        </li>
      ))}
      {hand.edited && hand.text && (
        <li class="row-block muted">You edited it afterwards, and the edit stands.</li>
      )}
      {hand.corrections.map((correction) => (
        <li key={correction} class="row">
          <span class="row-text">
            <small>Correction</small>
            {correction}
          </span>
          <Button
            icon="undo"
            label="Undo correction"
            onClick={() => correctHand(id, { retract: correction })}
          />
        </li>
      ))}
    </ul>
  );
}
