import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { useResource } from "../api/resource";
import type { Hand, Session } from "../api/types";
import { money } from "../format/money";
import { day } from "../format/time";
import { capital, dotted } from "../format/words";
import { Empty } from "../ui/Empty";
import { SearchBox } from "../ui/Field";
import { Net } from "../ui/Figures";
import { Icon } from "../ui/Icon";
import { Page, Section } from "../ui/Page";
import { Paged } from "../ui/Paged";
import { Cards } from "./Cards";
import { HandFilters, handFilters, isFiltered } from "./HandFilters";
import { ReviewAll } from "./ReviewAll";
import { handSearch, handsOf, isHeld } from "./store";
import { Unsent } from "./Unsent";

const TYPING_PAUSE_MS = 250;

/** Kept while he looks at a hand and comes back. */
const typed = signal("");

export function HandsPage() {
  const [words, setWords] = useState(typed.value.trim());
  useEffect(() => {
    const timer = setTimeout(() => setWords(typed.value.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed.value]);
  const hasHands = Boolean(handSearch("").data.value?.length);
  const narrowed = words !== "" || isFiltered.value;
  const calculator = (
    <a class="button quiet" href="/analyze">
      <Icon name="percent" />
      Equity
    </a>
  );
  const record = (
    <div class="split">
      <a class="button primary" href="/record">
        <Icon name="plus" />
        Record a hand
      </a>
    </div>
  );
  return (
    <Page title="Hands" actions={calculator} foot={record}>
      <Unsent />
      <div class="stack">
        <SearchBox
          label="Search your hands"
          value={typed.value}
          onInput={(text) => {
            typed.value = text;
          }}
        />
        {hasHands && <HandFilters />}
        <Paged from={(limit) => handSearch(words, limit, handFilters.value)}>
          {(hands) =>
            hands.length > 0 ? <HandList hands={hands} /> : <NoHands searched={narrowed} />
          }
        </Paged>
        {hasHands && !narrowed && <ReviewAll />}
      </div>
    </Page>
  );
}

function NoHands({ searched }: { searched: boolean }) {
  if (searched) return <Empty icon="search" title="No hand fits that" />;
  return (
    <Empty icon="cards" title="No hands yet">
      Tell Lyra a hand in chat, the way you would tell a friend. It is kept here, with its review.
    </Empty>
  );
}

export function SessionHands({ session }: { session: Session }) {
  const hands = useResource(handsOf(session.id));
  if (!hands?.length) return null;
  return (
    <Section title="Hands">
      <HandList hands={hands} />
    </Section>
  );
}

/** A headline ends with the result, which the row shows by itself. */
const gist = (hand: Hand) =>
  (!isHeld(hand) && hand.headline.replace(/, [+-]\D*[\d,.]+$/, "")) || hand.text || "Tapped in";

function costOf(hand: Hand): string | false {
  const cost = hand.choices.reduce((sum, choice) => sum + (choice.leak ? choice.cost : 0), 0);
  return cost > 0 && !isHeld(hand) && `cost ${money(Math.round(cost))}`;
}

function HandList({ hands }: { hands: Hand[] }) {
  return (
    <ul class="list">
      {hands.map((hand) => (
        <li key={hand.id}>
          <a class="row hand-row" href={`/hand/${hand.id}`}>
            <Cards cards={hand.hero_cards} least={2} />
            <span class="row-text">
              <span class="clamp">{capital(gist(hand))}</span>
              <small class="one-line">
                {dotted(`#${hand.id}`, costOf(hand), hand.at && day(hand.at), hand.venue)}
              </small>
            </span>
            {hand.hero_net !== null && <Net amount={hand.hero_net} />}
          </a>
        </li>
      ))}
    </ul>
  );
}
