import type { ComponentChildren } from "preact";
import type { PlayerCard } from "../api/types";
import { capital, points } from "../format/words";
import "./players.css";

type Category = NonNullable<PlayerCard["category"]>;

export const CATEGORIES: Record<Category, string> = {
  feeder: "Feeder",
  risky: "Risky",
  reg: "Reg",
};
const TONES: Record<Category, string> = { feeder: "good", risky: "bad", reg: "cool" };

export function CategoryTag({ category }: { category?: Category | null }) {
  return category ? <span class={`tag ${TONES[category]}`}>{CATEGORIES[category]}</span> : null;
}

/** "VPIP 42 / PFR 8", once the server finds the sample large enough to give them. */
export function rates({ vpip, pfr }: PlayerCard["sample"]): string | null {
  if (vpip === null || pfr === null) return null;
  return `VPIP ${points(vpip)} / PFR ${points(pfr)}`;
}

interface Props {
  player: PlayerCard;
  detail?: string | null;
  /** Makes the row a choice, and not a link to his file. */
  onPick?(): void;
  children?: ComponentChildren;
}

export function PlayerRow({ player, detail, onPick, children }: Props) {
  const content = (
    <span class="row-text">
      <span class="inline player-name">
        <span class="one-line">{capital(player.label)}</span>
        <CategoryTag category={player.category} />
      </span>
      {detail && <small class="clamp">{detail}</small>}
      {children}
    </span>
  );
  return (
    <li>
      {onPick ? (
        <button type="button" class="row" onClick={onPick}>
          {content}
        </button>
      ) : (
        <a class="row" href={`/players/${player.id}`}>
          {content}
        </a>
      )}
    </li>
  );
}
