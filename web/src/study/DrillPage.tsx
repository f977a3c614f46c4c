/** A drill is graded from what is on the phone, and its answer goes through the outbox. */

import { useState } from "preact/hooks";
import { useResource } from "../api/resource";
import type { Schemas } from "../api/types";
import { money } from "../format/money";
import { day } from "../format/time";
import { capital, dotted } from "../format/words";
import { Cards } from "../hands/Cards";
import { Bars, named } from "../hands/Choices";
import { RangeGrid } from "../hands/RangeGrid";
import { outbox } from "../outbox";
import { Button } from "../ui/Button";
import { Empty } from "../ui/Empty";
import { NotLoaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { Held } from "../venues/Held";
import { helpHeld } from "../venues/store";
import { type Drill, drillsDue, study } from "./store";
import "./study.css";

type Option = Drill["choice"]["options"][number];

const GRADES = {
  right: { word: "Right", tone: "win" },
  close: { word: "Close", tone: "" },
  wrong: { word: "Not quite", tone: "loss" },
};

export function DrillPage() {
  const found = useResource(study);
  // An answered drill is no longer due, and must stay on screen all the same.
  const [answered, setAnswered] = useState<{ drill: Drill; option: Option }>();
  const due = found ? drillsDue(found) : [];
  const drill = answered?.drill ?? due[0];
  if (helpHeld.value || !drill) {
    return (
      <Page title="Drill" back="/study">
        {helpHeld.value ? (
          <Held what="Drills wait" />
        ) : found ? (
          <Empty icon="check" title="No drill is due">
            {found.next_drill_at && `The next: ${day(found.next_drill_at)}.`}
          </Empty>
        ) : (
          <NotLoaded from={study} />
        )}
      </Page>
    );
  }
  function choose(drill: Drill, option: Option) {
    const action = option.action as Schemas["DrillAnswer"]["action"];
    outbox.add({ kind: "drill", drillId: drill.id, action, amount: option.amount ?? undefined });
    setAnswered({ drill, option });
  }
  const foot = answered ? (
    <div class="split">
      <a class="button plain" href={`/hand/${drill.hand_id}`}>
        See hand #{drill.hand_id}
      </a>
      <Button tone="primary" onClick={() => setAnswered(undefined)}>
        {due.length ? "Next drill" : "Finish"}
      </Button>
    </div>
  ) : (
    <div class="drill-options">
      {drill.choice.options.map((option) => (
        <Button key={`${drill.id} ${named(option)}`} onClick={() => choose(drill, option)}>
          {named(option)}
        </Button>
      ))}
    </div>
  );
  const left = `${due.length}${found?.more_drills ? "+" : ""} due`;
  return (
    <Page
      title="Drill"
      subtitle={left}
      back="/study"
      foot={foot}
      showing={`${drill.id} ${answered ? "verdict" : "spot"}`}
    >
      {answered && <Verdict {...answered} />}
      <Spot {...drill.spot} />
    </Page>
  );
}

function Spot({ cards, hand, position, stakes, streets, pot, to_call, known }: Drill["spot"]) {
  return (
    <section class="card stack" aria-label="The hand so far">
      <div class="inline">
        <Cards large cards={cards} />
        <small>{dotted(hand !== cards.join("") && hand, position, stakes)}</small>
      </div>
      <ol class="drill-streets">
        {streets.map(({ street, cards, betting }) => (
          <li key={street}>
            <span class="eyebrow">{street}</span>
            <Cards cards={cards} />
            <p>{capital(betting)}</p>
          </li>
        ))}
      </ol>
      {known && <small>{capital(known)}.</small>}
      <strong>
        {dotted(`Pot ${money(pot)}`, to_call > 0 && `${money(to_call)} to call`, "your move")}
      </strong>
    </section>
  );
}

function Verdict({ drill: { choice, grades, why }, option }: { drill: Drill; option: Option }) {
  const grade = grades[choice.options.indexOf(option)] ?? "wrong";
  const { word, tone } = GRADES[grade];
  return (
    <section class="card choices" aria-label="Verdict" aria-live="polite">
      <strong class={tone}>{word}</strong>
      <Bars choice={{ ...choice, played: option, leak: grade === "wrong" ? choice.leak : null }} />
      <small>
        What each wins on average. {choice.played && `At the table: ${named(choice.played)}.`}
      </small>
      <p>{why}</p>
      <RangeGrid range={choice.range} open={false} />
    </section>
  );
}
