import type { Hand } from "../api/types";
import { money } from "../format/money";
import { dotted } from "../format/words";
import { MarkButton } from "../study/MarkButton";
import { Button } from "../ui/Button";
import { Net } from "../ui/Figures";
import { openSheet } from "../ui/Sheet";
import { Cards } from "./Cards";
import { Choices } from "./Choices";
import { Plays } from "./Plays";
import { CorrectSheet, Reading } from "./Reading";
import "./hands.css";

/** A hand in the chat. */
export function HandCard({ hand }: { hand: Hand }) {
  const { id } = hand;
  return (
    <section class="card hand-card" aria-label={`Hand #${id}`}>
      <Deal hand={hand} />
      <Choices hand={hand} />
      <Plays hand={hand} />
      <Reading hand={hand} />
      {id !== null && (
        <footer>
          <Button tone="quiet" onClick={() => openSheet(<CorrectSheet hand={hand} id={id} />)}>
            Correct
          </Button>
          <MarkButton id={id} />
          <a class="button quiet" href={`/hand/${id}`}>
            Replay #{id}
          </a>
        </footer>
      )}
    </section>
  );
}

/** His cards, the board, the pot and the result. */
export function Deal({ hand }: { hand: Hand }) {
  return (
    <div class="deal">
      <div class="deal-cards">
        <Cards large cards={hand.hero_cards} least={2} />
        <Cards cards={hand.board} />
      </div>
      {hand.second_board.length > 0 && (
        <div class="deal-cards">
          <small>Second run</small>
          <Cards cards={hand.second_board} />
        </div>
      )}
      <div class="deal-cards">
        <small>
          {dotted(
            hand.hero_position,
            hand.stakes,
            hand.pot === null ? "pot unknown" : `pot ${money(hand.pot)}`,
          )}
        </small>
        {hand.hero_net !== null && <Net amount={hand.hero_net} />}
      </div>
    </div>
  );
}
