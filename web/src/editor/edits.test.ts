import { expect, test } from "vitest";
import { HERO, STREETS } from "../hands/terms";
import { choices, due, potOf } from "./betting";
import { blank, finished, moved, opened, tidy, withPlays, withStraddle } from "./edits";
import { follow } from "./follow";
import { type Play, playOf, roleOf, type Script } from "./script";
import { sizes } from "./sizes";

/** Streets are parted by a slash: "hero raise 15, BB call / BB check". */
function hand(told: string): Script {
  const start = moved(tidy(blank("1/3", 300), 9), HERO, "BTN");
  const plays = told.split("/").flatMap((street, at) =>
    street.split(",").flatMap((words) => {
      const [player, move, amount] = words.trim().split(" ");
      if (!player) return [];
      const play = playOf(STREETS[at] ?? "river", player, move as Play["move"]);
      return [{ ...play, amount: Number(amount) || null }];
    }),
  );
  return tidy(opened({ ...start, plays }), 9);
}

const told = (script: Script) =>
  follow(script, 9)
    .rows.map(({ play, state }) => {
      const words = [roleOf(script, play.player)?.position, play.move, play.amount].filter(Boolean);
      return state === "played" ? words.join(" ") : `${state}: ${words.join(" ")}`;
    })
    .join(", ");

function mended(script: Script, at: number, changes: Partial<Play>): Script {
  const play = { ...(script.plays[at] as Play), ...changes };
  return tidy(withPlays(script, at, 1, [play]), 9);
}

const CALLED = hand("hero raise 15, BB call / BB check, hero bet 20, BB call / BB bet 50");

test("a call that was a fold strikes out the rest, which comes back if it was a call", () => {
  const folded = mended(CALLED, 5, { move: "fold" });
  expect(told(folded)).toMatch(/BB fold, void: BB bet 50$/);
  expect(finished(folded, 9).plays).toHaveLength(6);
  expect(mended(folded, 5, { move: "call" })).toEqual(CALLED);
});

test("a call that was a raise asks for the answer, and keeps the later streets", () => {
  const raised = mended(CALLED, 5, { move: "raise", amount: 60 });
  const { question } = follow(raised, 9);
  expect(question && due(question.betting)[0]?.role.id).toBe(HERO);
  expect(told(raised)).toMatch(/BB raise 60, waiting: BB bet 50$/);
});

test("a check that was a bet makes the next bet a raise, which must be big enough", () => {
  expect(told(mended(CALLED, 3, { move: "bet", amount: 10 }))).toContain("BB bet 10, BTN raise 20");
  const { question } = follow(mended(CALLED, 3, { move: "bet", amount: 15 }), 9);
  expect(question?.fault).toEqual(["The least is", 30]);
});

test("an opponent who leaves the blinds keeps his plays, and a blind folds in his place", () => {
  const script = tidy(moved(moved(CALLED, HERO, "HJ"), "BB", "CO"), 9);
  expect(told(script)).toBe(
    "HJ raise 15, CO call, SB fold, BB fold, HJ bet 20, void: CO check, CO call, HJ check, CO bet 50",
  );
  expect(potOf(follow(script, 9).betting)).toBe(124);
});

test("a street that was not told is not asked for, and leaves the pot unknown", () => {
  const course = follow(hand("hero raise 15, BB call / / BB bet 50, hero fold"), 9);
  expect([course.question, potOf(course.betting)]).toEqual([undefined, null]);
});

test("three blinds are a straddle under the gun, who acts last", () => {
  const { betting } = follow(tidy(moved(tidy(blank("5/10/20", null), 9), HERO, "CO"), 9), 9);
  expect([potOf(betting), due(betting).at(-1)?.role.position]).toEqual([35, "UTG"]);
});

test("a straddle is put in, moved and taken out, and the plays keep their turns", () => {
  const straddled = tidy(withStraddle(CALLED, "UTG"), 9);
  expect(told(straddled)).toMatch(/^UTG straddle 6, BTN raise 15, SB fold, BB call, UTG fold, BB/);
  expect(follow(straddled, 9).pots.flop).toBe(37);
  expect(follow(tidy(withStraddle(straddled, "CO"), 9), 9).pots.flop).toBe(37);
  expect(follow(tidy(withStraddle(straddled), 9), 9).pots.flop).toBe(31);
});

test("the sizes on offer are round, legal and within his stack", () => {
  const offered = (script: Script) => {
    const { betting } = follow(script, 9);
    const hero = due(betting).find(({ role }) => role.id === HERO);
    return hero && sizes(betting, choices(betting, hero), 3);
  };
  expect(offered(hand(""))).toEqual([6, 7, 8, 9, 10, 12, 15, 20, 25, 30]);
  expect(offered(hand("hero raise 15, BB call / BB bet 90"))).toEqual([200, 250]);
});
