import { useResource } from "../api/resource";
import type { Hand, Session } from "../api/types";
import { money } from "../format/money";
import { day } from "../format/time";
import { capital, dotted } from "../format/words";
import { Net } from "../ui/Figures";
import { Section } from "../ui/Page";
import { Cards } from "./Cards";
import { handsOf, isHeld } from "./store";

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

export function HandList({ hands }: { hands: Hand[] }) {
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
