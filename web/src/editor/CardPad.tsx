/** A card is one tap on its rank. Its suit is optional, and stays on offer until the next tap. */

import { Cards, Pip, SUITS } from "../hands/Cards";
import { HERO, nameOf } from "../hands/terms";
import { live } from "./betting";
import { cardsAt, cardsBeside, type Slot, withCard, withRole } from "./edits";
import type { Editing, Focus } from "./focus";
import { Key, Pad } from "./Key";
import { type Role, roleOf, type Script } from "./script";

const RANKS = [..."AKQJT98765432"];
const ON_THE_BOARD = ["Flop", "Flop", "Flop", "Turn", "River"];

export function slotName(script: Script, slot: Slot): string {
  if ("board" in slot) {
    const street = slot.index < 3 ? `Flop card ${slot.index + 1}` : ON_THE_BOARD[slot.index];
    return `${street}${slot.board === "board" ? "" : ", second run"}`;
  }
  const role = roleOf(script, slot.player);
  const whose = !role || role.id === HERO ? "Your" : `${nameOf(script, role)}’s`;
  return `${whose} ${slot.index === 0 ? "first" : "second"} card`;
}

export function CardPad({ editing, slot }: { editing: Editing; slot: Slot }) {
  const { script, skipped, course, change } = editing;
  const cards = cardsAt(script, slot);
  const old = cards[slot.index];
  const others = cardsBeside(script, slot);
  const owner = "player" in slot ? slot.player : "board";
  const isShowdown =
    !course.question &&
    live(course.betting).filter(({ role }) => role.id !== owner).length > 0 &&
    live(course.betting).some(({ role }) => role.id === owner && owner !== HERO);

  function pick(rank: string) {
    const suit = old && !others.includes(rank + old[1]) ? old[1] : "?";
    const wantsAnother = "player" in slot && !old && cards.length === 0;
    const then: Focus | undefined = wantsAnother
      ? { on: "card", slot: { ...slot, index: 1 } }
      : undefined;
    change(withCard(script, slot, rank + suit), { lastCard: slot }, then);
  }
  const ends = (finish: Role["finish"]) => change(withRole(script, owner, { finish }));
  const forget = () => change(withCard(script, slot), { skipped: [...skipped, owner] });
  return (
    <Pad prompt={slotName(script, slot)}>
      <div class="keys ranks">
        {RANKS.map((rank) => (
          <Key
            key={rank}
            look="big"
            pressed={old?.[0] === rank}
            disabled={others.filter((card) => card[0] === rank).length === 4}
            onClick={() => pick(rank)}
          >
            {rank === "T" ? "10" : rank}
          </Key>
        ))}
      </div>
      <div class="keys moves">
        <Key look="soft" onClick={forget}>
          {isShowdown ? "Not seen" : "Don’t recall"}
        </Key>
        {isShowdown && <Key onClick={() => ends("won")}>Won unseen</Key>}
        {isShowdown && <Key onClick={() => ends("lost")}>Mucked</Key>}
      </div>
    </Pad>
  );
}

/** For the card in focus, or else the one just tapped. */
export function Suits({ editing, slot }: { editing: Editing; slot: Slot }) {
  const { script, change } = editing;
  const cards = cardsAt(script, slot);
  const card = cards[slot.index];
  if (!card) return null;
  const others = cardsBeside(script, slot);
  // The pad stays on a card that is still to come.
  const { focus } = editing;
  const stay = focus.on === "card" && !cardsAt(script, focus.slot)[focus.slot.index];
  const set = (next: Script) => change(next, { lastCard: slot }, stay ? focus : undefined);
  return (
    <>
      <Cards cards={[card]} />
      {Object.entries(SUITS).map(([suit, { name }]) => (
        <Key
          key={suit}
          label={name}
          look={`suit ${name}`}
          pressed={card[1] === suit}
          disabled={others.includes(card[0] + suit)}
          onClick={() => set(withCard(script, slot, card[0] + (card[1] === suit ? "?" : suit)))}
        >
          <Pip suit={suit} />
        </Key>
      ))}
      {wordsForSuits(script, slot).map(({ label, pressed, toggled }) => (
        <Key key={label} look="word" pressed={pressed} onClick={() => set(toggled)}>
          {label}
        </Key>
      ))}
    </>
  );
}

function wordsForSuits(script: Script, slot: Slot) {
  const cards = cardsAt(script, slot).slice(0, 3);
  if (cards.every((card) => card[1] !== "?")) return [];
  if ("player" in slot) {
    const now = roleOf(script, slot.player)?.suited;
    const isUnpaired = cards.length === 2 && cards[0]?.[0] !== cards[1]?.[0];
    return Object.entries(isUnpaired ? { Suited: true, Offsuit: false } : {}).map(
      ([label, suited]) => ({
        label,
        pressed: now === suited,
        toggled: withRole(script, slot.player, { suited: now === suited ? null : suited }),
      }),
    );
  }
  const isFlop = slot.board === "board" && slot.index < 3 && cards.length === 3;
  return Object.entries(isFlop ? { Rainbow: 3, "2-tone": 2 } : {}).map(([label, suits]) => ({
    label,
    pressed: script.flop_suits === suits,
    toggled: { ...script, flop_suits: script.flop_suits === suits ? null : suits },
  }));
}
