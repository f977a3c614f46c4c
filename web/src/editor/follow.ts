/**
 * Follows a script round the table. Each player's plays are taken in his turn, wherever they stand
 * in the list, so one play or seat can be mended and the rest fall into place. It stops at the
 * first play that is missing or cannot be, for the editor to ask.
 */

import { BLINDS, isForced, STREETS, type Street } from "../hands/terms";
import { after, type Betting, clockwise, due, gathered, live, type Player } from "./betting";
import { type Fault, faultIn, fitted, impliedPlay } from "./fitting";
import {
  blindsOf,
  blindsPostThemselves,
  type Chips,
  isBombPot,
  type Play,
  playOf,
  playsOn,
  positionsAt,
  type Role,
  type Script,
  stranger,
} from "./script";

export interface Row {
  play: Play;
  /** `void` can no longer have happened, and is not saved. `waiting` comes after the question. */
  state: "played" | "void" | "waiting";
  /** For one that was played. */
  before?: Betting;
}

export interface Question {
  betting: Betting;
  /** The row that the answer goes in front of, or in place of if there is a `fault`. */
  at: number;
  fault?: Fault;
}

export interface Course {
  rows: Row[];
  question?: Question;
  /** As far as the hand could be followed. */
  betting: Betting;
  /** At the start of each street that was reached. */
  pots: Partial<Record<Street, Chips>>;
}

export function follow(script: Script, tableSize: number): Course {
  const course: Course = { rows: [], betting: dealt(script, tableSize), pots: {} };
  const [, bigBlind = 0] = blindsOf(script);
  for (const street of STREETS) {
    const plays = playsOn(script, street);
    if (course.question) {
      course.rows.push(...plays.map((play) => ({ play, state: "waiting" as const })));
      continue;
    }
    if (street !== "preflop") {
      course.betting = gathered(course.betting, street, bigBlind);
      course.betting.carried ??= script.pots[street] ?? null;
      course.pots[street] = course.betting.carried;
    }
    const isBomb = street === "preflop" && isBombPot(script);
    if (script.untold.includes(street) || isBomb) takeAsTold(course, plays, script);
    else takeInTurn(course, plays, script);
  }
  if (!course.question) course.betting = gathered(course.betting, "river", bigBlind);
  return course;
}

function dealt(script: Script, tableSize: number): Betting {
  const [small = null, big = null] = blindsOf(script);
  const roles = script.players.filter((role) => role.dealt_in);
  const isOpen = blindsPostThemselves(script) && roles.every(({ position }) => position);
  const others = (isOpen ? positionsAt(tableSize, script) : [])
    .filter((seat) => !script.players.some(({ position }) => position === seat))
    .map((seat) => stranger(script, seat));
  const seated = (role: Role): Player => ({
    role,
    bystander: others.includes(role),
    reach: role.behind ?? role.stack,
    bet: 0,
    folded: false,
    allIn: false,
    answered: false,
    met: 0,
  });
  const players = inPreflopOrder(script, [...roles, ...others].map(seated).toSorted(clockwise));
  const blinds = roles
    .filter(({ position }) => blindsPostThemselves(script) && position && BLINDS.includes(position))
    .map(({ id, position }) => ({
      ...playOf("preflop", id, "blind"),
      amount: position === "SB" ? small : big,
    }));
  return blinds.reduce(after, {
    street: "preflop",
    players,
    carried: 0,
    level: 0,
    least: big ?? 0,
  });
}

/** After a button straddle some rooms start under the gun, and come to the button last. */
function inPreflopOrder(script: Script, players: Player[]): Player[] {
  const by = (play?: Play) => players.find(({ role }) => role.id === play?.player);
  const isBlind = ({ role }: Player) => role.position === "SB" || role.position === "BB";
  const button = by(script.plays.findLast(({ move }) => move === "straddle"));
  const first = by(script.plays.find((play) => !isForced(play)));
  if (button?.role.position !== "BTN" || !first || isBlind(first)) return players;
  const middle = players.filter((one) => !isBlind(one) && one !== button);
  return [...middle, ...players.filter(isBlind), button];
}

function take(course: Course, play: Play): void {
  course.rows.push({ play, state: "played", before: course.betting });
  course.betting = after(course.betting, play);
}

function passOver(course: Course, out: (player: Player) => boolean): void {
  const players = course.betting.players.map((one) => (out(one) ? { ...one, folded: true } : one));
  course.betting = { ...course.betting, players };
}

function takeAsTold(course: Course, plays: Play[], script: Script): void {
  passOver(course, ({ bystander }) => bystander);
  for (const play of plays) take(course, play);
  if (!script.untold.includes(course.betting.street)) return;
  const players = course.betting.players.map((one) =>
    one.role.behind === null ? { ...one, reach: null } : one,
  );
  course.betting = { ...course.betting, players, carried: null };
}

function takeInTurn(course: Course, plays: Play[], script: Script): void {
  const { street } = course.betting;
  const goesOn = script.plays.some(
    (play) => STREETS.indexOf(play.street) > STREETS.indexOf(street),
  );
  for (const play of plays.filter(isForced)) take(course, play);
  const rest = plays.filter((play) => !isForced(play));
  // The question is put as things stood before any bystander was passed over, so one can come in.
  let before = course.betting;
  const accept = (play: Play) => {
    take(course, play);
    (course.rows.at(-1) as Row).before = before;
    before = course.betting;
  };
  const drop = (play: Play) => rest.splice(rest.indexOf(play), 1);
  for (let [next] = due(before); next; [next] = due(course.betting)) {
    const { betting } = course;
    if (live(betting).some(({ role }) => !role.position)) {
      const [first] = rest;
      const his = betting.players.find(({ role }) => role.id === first?.player);
      if (first && (!his || his.folded || his.allIn)) {
        course.rows.push({ play: first, state: "void" });
        drop(first);
        continue;
      }
      if (his && due(betting).includes(his)) next = his;
    }
    const { id } = next.role;
    const hasMore = rest.length > 0 || goesOn;
    if (next.bystander && hasMore) {
      passOver(course, ({ role }) => role.id === id);
      continue;
    }
    const [told, another] = rest.filter(({ player }) => player === id);
    const implied = impliedPlay(betting, next, rest, script, hasMore);
    if (implied) {
      accept(implied);
      continue;
    }
    const play = told && fitted(betting, next, told);
    const fault = play && faultIn(betting, next, play, rest);
    if (told) drop(told);
    if (play && !fault) accept(play);
    else if (told?.move === "check" && another) course.rows.push({ play: told, state: "void" });
    else {
      course.question = { betting: told ? betting : before, at: course.rows.length, fault };
      if (told) rest.unshift(told);
      break;
    }
  }
  const state = course.question ? "waiting" : "void";
  course.rows.push(...rest.map((play): Row => ({ play, state })));
}
