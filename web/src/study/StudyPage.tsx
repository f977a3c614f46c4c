import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useResource } from "../api/resource";
import type { Schemas } from "../api/types";
import { money } from "../format/money";
import { day } from "../format/time";
import { capital, counted, dotted } from "../format/words";
import { Cards } from "../hands/Cards";
import { Button } from "../ui/Button";
import { Empty } from "../ui/Empty";
import { Icon } from "../ui/Icon";
import { NotLoaded } from "../ui/Loaded";
import { Page, Section } from "../ui/Page";
import { Held } from "../venues/Held";
import { helpHeld } from "../venues/store";
import { LeakHistories } from "./LeakHistories";
import { drillsDue, MARKED_AT_FIRST, type Study, study, studyWith, unsentMarks } from "./store";
import "./study.css";

export function StudyPage() {
  const found = useResource(study);
  const charts = (
    <a class="button quiet" href="/study/charts">
      <Icon name="grid" />
      Charts
    </a>
  );
  return (
    <Page title="Study" actions={charts}>
      {helpHeld.value ? (
        <Held what="Study waits" />
      ) : found ? (
        <Everything study={found} />
      ) : (
        <NotLoaded from={study} />
      )}
    </Page>
  );
}

function Everything({ study }: { study: Study }) {
  const { mistakes, leaks, hands } = study;
  return (
    <>
      <Drills study={study} />
      <Marked first={study} />
      {mistakes.length > 0 && (
        <Section title="Costliest mistakes">
          <ul class="list">
            {mistakes.map((mistake) => (
              <HandRow
                key={`${mistake.hand_id} ${mistake.leak}`}
                hand={mistake}
                says={mistake.what}
              >
                <span class="figure loss">{money(-Math.round(mistake.cost))}</span>
              </HandRow>
            ))}
          </ul>
        </Section>
      )}
      {leaks.length > 0 ? (
        <LeakHistories leaks={leaks} />
      ) : (
        <Empty icon="cards" title={hands ? `No leak in ${counted(hands, "hand")}` : "No hands yet"}>
          Tell Lyra your hands in chat. Each mistake becomes a drill, and each leak is followed
          month by month.
        </Empty>
      )}
    </>
  );
}

function Drills({ study }: { study: Study }) {
  const due = drillsDue(study).length;
  const next = study.next_drill_at;
  if (!due) return next ? <small>No drill is due. The next: {day(next)}.</small> : null;
  return (
    <section class="card drills-due" aria-label="Drills">
      <span class="row-text">
        <strong>{study.more_drills ? `${due}+ drills` : counted(due, "drill")} due</strong>
        <small>Your own mistakes, to play again</small>
      </span>
      <a class="button primary" href="/study/drill">
        Start
      </a>
    </section>
  );
}

function Marked({ first }: { first: Study }) {
  const [most, setMost] = useState(MARKED_AT_FIRST);
  const { marked, more_marked } = useResource(studyWith(most)) ?? first;
  const unsent = unsentMarks();
  const hands = marked.filter(({ hand_id }) => unsent.get(hand_id) ?? true);
  const pending = [...unsent.keys()].filter(
    (id) => unsent.get(id) && !marked.some(({ hand_id }) => hand_id === id),
  );
  return (
    <Section title="Marked hands">
      {hands.length + pending.length === 0 ? (
        <small class="aside">Tap Mark on a hand, or say “mark that”, to keep it here.</small>
      ) : (
        <ul class="list">
          {pending.map((id) => (
            <li key={id}>
              <a class="row" href={`/hand/${id}`}>
                <span class="row-text">Hand #{id}</span>
                <span class="tag warm">Pending</span>
              </a>
            </li>
          ))}
          {hands.map((hand) => (
            <HandRow key={hand.hand_id} hand={hand} says={hand.headline} />
          ))}
        </ul>
      )}
      {more_marked && (
        <Button tone="quiet" onClick={() => setMost(most * 2)}>
          More marked hands
        </Button>
      )}
    </Section>
  );
}

function HandRow(props: {
  hand: Schemas["StudiedHand"];
  says: string;
  children?: ComponentChildren;
}) {
  const { hand_id, cards, at } = props.hand;
  return (
    <li>
      <a class="row hand-row" href={`/hand/${hand_id}`}>
        <Cards cards={cards} least={2} />
        <span class="row-text">
          <span class="clamp">{capital(props.says)}</span>
          <small>{dotted(`#${hand_id}`, day(at))}</small>
        </span>
        {props.children}
      </a>
    </li>
  );
}
