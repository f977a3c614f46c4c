/** The hand so far. Everything in it is a button that brings up the keys to change it. */

import { useEffect, useRef } from "preact/hooks";
import { money } from "../format/money";
import { capital, dotted } from "../format/words";
import { Cards } from "../hands/Cards";
import { HERO, nameOf, STREETS, type Street } from "../hands/terms";
import { openSheet } from "../ui/Sheet";
import { live, totalOf } from "./betting";
import { slotName } from "./CardPad";
import { cardsAt, hasPart, type Slot } from "./edits";
import type { Editing, Focus } from "./focus";
import type { Row } from "./follow";
import { BOARD_SIZE, isBombPot, type Role, roleOf } from "./script";
import { WhoSheet } from "./WhoSheet";
import { Winners } from "./Winners";
import "./outline.css";

const FLOP_SUITS = ["", "monotone", "two-tone", "rainbow"];

type Of<More = unknown> = { editing: Editing } & More;

export function Outline({ editing }: Of) {
  const { script, course, focus } = editing;
  const outline = useRef<HTMLDivElement>(null);
  const looking = JSON.stringify(focus);
  useEffect(() => {
    outline.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [looking, script]);
  const isContested = live(course.betting).length > 1;
  const isShown = (street: Street) =>
    street === "preflop" ||
    (street in course.pots && isContested) ||
    script.board.length >= BOARD_SIZE[street] ||
    script.plays.some((play) => play.street === street);
  const contenders = live(course.betting).map(({ role }) => role);
  const hasAnEnd = (!course.question && isContested) || script.players.some((r) => r.finish);
  return (
    <div class="outline" ref={outline} data-quick-taps>
      <ul class="list" aria-label="Players">
        {script.players
          .filter((role) => hasPart(script, role))
          .map((role) => (
            <PlayerLine key={role.id} editing={editing} role={role} />
          ))}
      </ul>
      <div class="list">
        {STREETS.filter(isShown).map((street) => (
          <StreetLine key={street} editing={editing} street={street} />
        ))}
        {script.second_board.length > 0 && (
          <section class="round" aria-label="Second run">
            <header>
              <h2 class="eyebrow">Second run</h2>
              {[0, 1, 2, 3, 4].map((index) => (
                <CardSlot key={index} editing={editing} slot={{ board: "second_board", index }} />
              ))}
            </header>
          </section>
        )}
        {hasAnEnd && <Winners editing={editing} among={contenders} finish="won" title="Winner" />}
        {hasAnEnd && contenders.length > 2 && live(course.betting).some(({ allIn }) => allIn) && (
          <Winners editing={editing} among={contenders} finish="won_side" title="Side pot" />
        )}
      </div>
    </div>
  );
}

/** The attributes of a button that brings one thing into focus. */
const focusing = ({ focus, look }: Editing, on: Focus) => ({
  "aria-current": JSON.stringify(focus) === JSON.stringify(on),
  onClick: () => look(on),
});

function PlayerLine({ editing, role }: Of<{ role: Role }>) {
  const { id, position, stack, reference, suited } = role;
  const name = nameOf(editing.script, role);
  const whose = id === HERO ? "Your" : `${name}’s`;
  return (
    <li class="player-line">
      <button type="button" class="piece" {...focusing(editing, { on: "position", player: id })}>
        <span class="unseen">{whose} position: </span>
        {position ?? "?"}
      </button>
      {id === HERO ? (
        <strong class="who">You</strong>
      ) : (
        <button
          type="button"
          class={`who one-line ${reference ? "" : "unlinked"}`}
          onClick={() => openSheet(<WhoSheet editing={editing} role={role} />)}
        >
          <span class="unseen">Link {name}: </span>
          {reference ?? (position ? "Who?" : name)}
        </button>
      )}
      {suited !== null && <small>{suited ? "suited" : "offsuit"}</small>}
      {[0, 1].map((index) => (
        <CardSlot key={index} editing={editing} slot={{ player: id, index }} />
      ))}
      <button
        type="button"
        class={`piece stack-piece ${stack === null ? "muted" : ""}`}
        {...focusing(editing, { on: "stack", player: id })}
      >
        <span class="unseen">{whose} stack: </span>
        {stack === null ? "Stack" : money(stack)}
      </button>
    </li>
  );
}

function CardSlot({ editing, slot }: Of<{ slot: Slot }>) {
  const cards = cardsAt(editing.script, slot);
  const next = { ...slot, index: Math.min(slot.index, cards.length) };
  return (
    <button
      type="button"
      class="slot"
      {...focusing(editing, { on: "card", slot })}
      onClick={() => editing.look({ on: "card", slot: next })}
    >
      <span class="unseen">{slotName(editing.script, slot)}: </span>
      <Cards cards={cards.slice(slot.index, slot.index + 1)} least={1} />
    </button>
  );
}

function StreetLine({ editing, street }: Of<{ street: Street }>) {
  const { script, course, focus, change } = editing;
  const size = BOARD_SIZE[street];
  const dealt = { preflop: [], flop: [0, 1, 2], turn: [3], river: [4] }[street];
  const pot = course.pots[street];
  const { question } = course;
  const isAsked = question?.betting.street === street && !question.fault;
  const pieces = course.rows.flatMap((row, at) =>
    row.play.street === street
      ? [{ at, piece: <PlayPiece key={at} {...{ editing, row, at }} /> }]
      : [],
  );
  const asked = isAsked && focus.on === "play" && focus.row === undefined && (
    <span key="asked" class="piece asked" aria-current="true">
      ?
    </span>
  );
  const untold = script.untold.filter((each) => each !== street);
  return (
    <section class="round" aria-label={capital(street)}>
      <header>
        <h2 class="eyebrow">{street}</h2>
        {dealt.map((index) => (
          <CardSlot key={index} editing={editing} slot={{ board: "board", index }} />
        ))}
        {size === 3 && <small>{FLOP_SUITS[script.flop_suits ?? 0]}</small>}
        {size === 0 ? (
          <span class="inline end">
            {!script.untold.includes(street) && !isBombPot(script) && (
              <button type="button" class="piece muted" {...focusing(editing, { on: "straddle" })}>
                Straddle
              </button>
            )}
            <button type="button" class="piece" {...focusing(editing, { on: "stakes" })}>
              {script.stakes ?? "Stakes"}
            </button>
          </span>
        ) : pot === null || street in script.pots ? (
          <button type="button" class="piece end" {...focusing(editing, { on: "pot", street })}>
            Pot {street in script.pots ? money(script.pots[street] ?? 0) : "?"}
          </button>
        ) : (
          pot !== undefined && <small class="end">Pot {money(pot)}</small>
        )}
      </header>
      <div class="pieces">
        {pieces.filter(({ at }) => at < (question?.at ?? 0)).map(({ piece }) => piece)}
        {asked}
        {pieces.filter(({ at }) => at >= (question?.at ?? 0)).map(({ piece }) => piece)}
        {untold.length < script.untold.length && (
          <button type="button" class="piece muted" onClick={() => change({ ...script, untold })}>
            Not all told: fill in
          </button>
        )}
      </div>
    </section>
  );
}

function PlayPiece({ editing, row, at }: Of<{ row: Row; at: number }>) {
  const { script, course, focus } = editing;
  const { play, before, state } = row;
  const role = roleOf(script, play.player);
  const player = before?.players.find((one) => one.role.id === play.player);
  const total = before && player ? totalOf(before, player, play) : play.amount;
  const isPassive = play.move === "fold" || play.move === "check";
  const isAllIn = play.all_in || (!isPassive && total !== null && total === player?.reach);
  const hasAmount = !isPassive && (play.move !== "call" || isAllIn);
  const words = [
    isAllIn && play.move !== "call" ? "all in" : play.move,
    isAllIn && play.move === "call" && "all in",
    hasAmount && (total === null ? "?" : money(total)),
  ];
  const isWrong = course.question?.fault !== undefined && course.question.at === at;
  const own = focusing(editing, isWrong ? { on: "play" } : { on: "play", row: at });
  return (
    <button
      type="button"
      class={`piece ${state} ${isWrong ? "wrong" : ""} ${play.move === "fold" ? "muted" : ""}`}
      disabled={state !== "played" && !isWrong}
      title={dotted(state === "void" && "Will not be saved", play.assumed && "Assumed")}
      {...own}
      aria-current={own["aria-current"] && focus.on === "play"}
    >
      <strong>{role && nameOf(script, role)}</strong> {words.filter(Boolean).join(" ")}
    </button>
  );
}
