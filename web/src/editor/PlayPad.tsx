/** Who acts, and the plays that the rules allow him. */

import { useState } from "preact/hooks";
import { money } from "../format/money";
import { dotted } from "../format/words";
import { HERO, isForced, nameOf } from "../hands/terms";
import { AmountPad, type Ending } from "./AmountPad";
import { ahead, isBlind, likeliest, passing, restFolding, seatsShown, whoMayAct } from "./actors";
import {
  type Betting,
  type Choices,
  canBeCalled,
  choices,
  due,
  type Player,
  potOf,
} from "./betting";
import { joined, withPlays, withRole } from "./edits";
import { type Fault, faultIn } from "./fitting";
import type { Editing } from "./focus";
import { Key, Pad } from "./Key";
import { blindsOf, isWager, type Play, playOf, type Script } from "./script";
import { sizes } from "./sizes";

const SEATS_IN_A_ROW = 5;

interface Props {
  editing: Editing;
  betting: Betting;
  /** The row that the play goes in front of, or in place of if there is an `old` one. */
  at: number;
  old?: Play;
  fault?: Fault;
}

/** One player's turn, as the keys need it. */
interface Turn extends Choices {
  script: Script;
  betting: Betting;
  actor: Player;
  play(move: Play["move"], more?: Partial<Play>): Play;
  make(plays: Play[], from?: Script): void;
}

const spell = (fault?: Fault) => fault && [fault[0], fault[1] && money(fault[1])].join(" ").trim();

export function PlayPad({ editing, betting, at, old, fault }: Props) {
  const { script, change } = editing;
  const [picked, pick] = useState<string>();
  const [typing, setTyping] = useState<"amount" | "all in">();
  const isLast = !old && at === script.plays.length;
  const actors = whoMayAct(betting, old, isLast);
  const wanted = picked ?? old?.player ?? (isLast ? likeliest(betting)?.role.id : undefined);
  const actor =
    actors.find(({ role }) => role.id === wanted) ?? actors.find((one) => !one.bystander);
  if (!actor) return null;

  const allowed = choices(betting, actor);
  const { toCall } = allowed;
  const wager = canBeCalled(betting, actor) || (old && isWager(old)) ? allowed.wager : undefined;
  const passes = isLast ? passing(betting, ahead(betting, actor)) : [];
  const play: Turn["play"] = (move, more) => ({
    ...playOf(betting.street, actor.role.id, move),
    ...more,
  });
  const make: Turn["make"] = (plays, from = script) => {
    const isOut = plays.some(({ player, move }) => player === HERO && move === "fold");
    const isResized = old && isWager(old) && plays.every(isWager);
    const replaced = Number(old !== undefined && !actor.bystander);
    const all = plays.every(isForced) ? plays : [...passes, ...plays];
    const next = withPlays(joined(from, actor.role), at, replaced, all);
    change(next, { asking: isResized ? editing.asking : !isOut });
  };
  const turn: Turn = { script, betting, actor, toCall, wager, play, make };
  if (typing) {
    return <Typing turn={turn} isAllIn={typing === "all in"} onBack={() => setTyping(undefined)} />;
  }

  const name = nameOf(script, actor.role);
  const [, bigBlind = 2] = blindsOf(script);
  const [pot, seats] = [potOf(betting), seatsShown(betting)];
  const verb = wager?.move === "bet" ? "Bet" : "Raise to";
  const owing = toCall === null ? "facing a bet" : toCall > 0 && `${money(toCall)} to call`;
  const canEnd = isLast && betting.players.some(({ answered }) => answered) && toCall !== 0;
  const afterCall = canEnd ? restFolding(betting, [...passes, play("call")]) : [];
  const allFolding = canEnd && due(betting).length > 1 ? restFolding(betting, []) : [];
  const mayRestraddle =
    isLast &&
    script.plays.at(-1)?.move === "straddle" &&
    actor.bet === 0 &&
    !isBlind(actor) &&
    betting.level !== null;
  return (
    <Pad
      prompt={dotted(`${name} to act`, owing, pot !== null && `pot ${money(pot)}`)}
      fault={fault && `${name}: ${spell(fault)?.toLowerCase()}`}
    >
      <div class={`keys seats ${seats.length > SEATS_IN_A_ROW ? "two-rows" : ""}`}>
        {seats.map((one) => (
          <Key
            key={one.role.id}
            look="actor"
            pressed={one === actor}
            disabled={!actors.includes(one)}
            onClick={() => pick(one.role.id)}
          >
            {nameOf(script, one.role)}
          </Key>
        ))}
      </div>
      {wager && seats.length <= SEATS_IN_A_ROW && <small class="caption">{verb}</small>}
      <div class="keys sizes">
        {sizes(betting, turn, bigBlind).map((amount) => (
          <Key
            key={amount}
            label={`${verb} ${money(amount)}`}
            pressed={old?.amount === amount}
            onClick={() => make([play("raise", { amount })])}
          >
            {money(amount)}
          </Key>
        ))}
        {wager && (
          <Key look="other" onClick={() => setTyping("amount")}>
            Other
          </Key>
        )}
        {(wager || (actor.reach === null && toCall !== 0)) && (
          <Key
            look="all-in"
            onClick={() =>
              actor.reach === null ? setTyping("all in") : make([play("raise", { all_in: true })])
            }
          >
            All in
          </Key>
        )}
      </div>
      <div class="keys moves">
        {toCall !== 0 && <Key onClick={() => make([play("fold")])}>Fold</Key>}
        {mayRestraddle && (
          <Key onClick={() => make([play("straddle", { amount: 2 * (betting.level ?? 0) })])}>
            Re-straddle
          </Key>
        )}
        {allFolding.length > 0 && (
          <Key onClick={() => change(withPlays(script, at, 0, allFolding))}>All fold</Key>
        )}
        {afterCall.length > 0 && (
          <Key onClick={() => make([play("call"), ...afterCall])}>Call, rest fold</Key>
        )}
        <Key look="main" onClick={() => make([play(toCall === 0 ? "check" : "call")])}>
          {toCall === 0 ? "Check" : `Call${toCall === null ? "" : ` ${money(toCall)}`}`}
        </Key>
      </div>
    </Pad>
  );
}

function Typing({ turn, isAllIn, onBack }: { turn: Turn; isAllIn: boolean; onBack(): void }) {
  const { script, betting, actor, wager, play, make } = turn;
  const { role, reach } = actor;
  const [bet, level] = [actor.bet ?? 0, betting.level];
  const allIn: Ending = {
    label: "All in",
    fault(amount) {
      if (amount <= bet) return `Count the ${money(bet)} that is already in`;
      const isOver = !wager && level !== null && amount > level;
      return isOver ? `Only a call of up to ${money(level)} is allowed` : undefined;
    },
    // The amount says what he had, whatever his stack was thought to be.
    take: (amount) =>
      make(
        [play("raise", { amount, all_in: true })],
        withRole(script, role.id, { stack: null, behind: null }),
      ),
  };
  const plain: Ending = {
    label: "OK",
    fault: (amount) => spell(faultIn(betting, actor, play("raise", { amount }))),
    take: (amount) => make([play("raise", amount === reach ? { all_in: true } : { amount })]),
  };
  const hero = betting.players.find((one) => one.role.id === HERO && one !== actor && !one.folded);
  const covers = isAllIn && wager && (hero?.reach ?? 0) > (level ?? Infinity);
  const what = isAllIn ? "all in for, on this street" : wager?.move === "bet" ? "bet" : "raise to";
  return (
    <AmountPad
      prompt={`${nameOf(script, role)}: ${what}`}
      endings={isAllIn ? [allIn] : [allIn, plain]}
      otherwise={{
        label: covers ? "Covers me" : "Unknown",
        take: () => make([play(wager?.move ?? "call", { all_in: isAllIn })]),
      }}
      onBack={onBack}
    />
  );
}
