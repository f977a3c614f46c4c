/** What the pad under his thumb is for: whatever he has tapped, or else what the hand needs next. */

import { HERO, type Street } from "../hands/terms";
import { live } from "./betting";
import type { Draft } from "./draft";
import type { Slot } from "./edits";
import type { Course } from "./follow";
import { BOARD_SIZE, roleOf, type Script } from "./script";

export type Focus =
  | { on: "stakes" }
  | { on: "straddle" }
  | { on: "position"; player: string }
  | { on: "stack"; player: string }
  | { on: "pot"; street: Street }
  | { on: "card"; slot: Slot }
  /** A row to mend, or with none the course's question. */
  | { on: "play"; row?: number }
  | { on: "done" };

/** What the parts of the editor share. */
export interface Editing extends Draft {
  course: Course;
  tableSize: number;
  isNew: boolean;
  focus: Focus;
  look(at?: Focus): void;
  /** One tap, which one Undo takes back. The pad moves on, unless it is told where to stay. */
  change(script: Script, more?: Partial<Draft>, then?: Focus): void;
}

/** A play is missing or wrong, with more of the hand after it. */
export const hasGap = ({ rows }: Course): boolean => rows.some(({ state }) => state === "waiting");

export function needed({ script, asking, skipped }: Draft, course: Course, isNew: boolean): Focus {
  const hero = roleOf(script, HERO);
  const cardOf = (player: string, index: number): Focus => ({
    on: "card",
    slot: { player, index },
  });
  if (isNew && hero) {
    if (!script.stakes) return { on: "stakes" };
    if (!hero.position) return { on: "position", player: HERO };
    if (hero.cards.length < 2 && !skipped.includes(HERO)) return cardOf(HERO, hero.cards.length);
  }
  if (hasGap(course)) return { on: "play" };
  const index = script.board.length;
  const nextCard: Focus = { on: "card", slot: { board: "board", index } };
  if (index === 1 || index === 2) return nextCard;
  if (!asking) return { on: "done" };
  const left = live(course.betting).map(({ role }) => role);
  const isDue = index < BOARD_SIZE[course.betting.street] && left.length > 1;
  if (isDue && !skipped.includes("board")) return nextCard;
  if (course.question) return { on: "play" };
  const standing = left.filter(({ finish }) => finish !== "lost");
  const isDecided = standing.length < 2 || left.some(({ finish }) => finish === "won");
  const unseen = standing.find(({ id, cards }) => cards.length < 2 && !skipped.includes(id));
  return unseen && !isDecided ? cardOf(unseen.id, unseen.cards.length) : { on: "done" };
}
