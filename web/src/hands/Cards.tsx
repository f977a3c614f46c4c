import "./cards.css";

const RANKS: Record<string, string> = { A: "ace", K: "king", Q: "queen", J: "jack", T: "10" };

/** Each suit's pip, on a 12-unit square. */
export const SUITS: Record<string, { name: string; pip: string }> = {
  s: {
    name: "spades",
    pip: "M6 0C4.5 2.5.6 4.5.6 7.3a2.5 2.5 0 0 0 4.7 1.2L4.2 12h3.6L6.7 8.5a2.5 2.5 0 0 0 4.7-1.2C11.4 4.5 7.5 2.5 6 0z",
  },
  h: {
    name: "hearts",
    pip: "M6 11.6C4.5 9 .3 6.6.3 3.6A2.9 2.9 0 0 1 6 2.9a2.9 2.9 0 0 1 5.7.7C11.7 6.6 7.5 9 6 11.6z",
  },
  d: { name: "diamonds", pip: "M6 0q2 3.4 4.8 6Q8 8.6 6 12 4 8.6 1.2 6 4 3.4 6 0z" },
  c: {
    name: "clubs",
    pip: "M4.3 4.9a2.7 2.7 0 1 1 3.4 0 2.7 2.7 0 1 1-1.1 3.4L7.8 12H4.2l1.2-3.7a2.7 2.7 0 1 1-1.1-3.4z",
  },
};

interface Props {
  /** "Ah", or "K?" where the suit was not told: that is drawn with no pip. */
  cards: readonly string[];
  /** Cards that are not known are drawn face down, up to this many. */
  least?: number;
  large?: boolean;
}

/** A four-colour deck, since a small pip is misread at arm's length. */
export function Cards({ cards, least = 0, large }: Props) {
  const slots = Array.from({ length: Math.max(cards.length, least) }, (_, slot) => ({
    slot,
    card: cards[slot],
  }));
  if (slots.length === 0) return null;
  return (
    <span
      class={large ? "cards large" : "cards"}
      role="img"
      aria-label={cards.map(named).join(", ") || "unknown cards"}
    >
      {slots.map(({ slot, card }) =>
        card ? <Face key={slot} card={card} /> : <span key={slot} class="playing-card back" />,
      )}
    </span>
  );
}

function named([rank = "", suit = ""]: string): string {
  return [RANKS[rank] ?? rank, SUITS[suit]?.name].filter(Boolean).join(" of ");
}

function Face({ card: [rank, letter = ""] }: { card: string }) {
  const suit = SUITS[letter];
  return (
    <span class={`playing-card ${suit?.name ?? ""}`}>
      {rank === "T" ? "10" : rank}
      {suit && <Pip suit={letter} />}
    </span>
  );
}

export const Pip = ({ suit }: { suit: string }) => (
  <svg viewBox="0 0 12 12" aria-hidden="true">
    <path d={SUITS[suit]?.pip} />
  </svg>
);
