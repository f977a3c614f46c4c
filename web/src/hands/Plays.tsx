/** The review's verdicts: each bet's intent, and each price against the equity. */

import type { ComponentChildren, VNode } from "preact";
import { settings } from "../api/settings";
import type { Hand, Schemas } from "../api/types";
import { money, signed } from "../format/money";
import { capital, dotted, percent } from "../format/words";
import { STREETS } from "./terms";

type Tone = "good" | "bad" | "warm" | "";
type Verdict = [words: string, tone: Tone] | null;

/** A bet that failed is no fault by itself, so only missed value and leaks are marked as bad. */
const BET_VERDICTS: Record<Schemas["BetVerdict"], Verdict> = {
  got_value: ["Got value", "good"],
  missed_value: ["Missed value", "bad"],
  value_owned: ["Called by better", "warm"],
  cooler: ["Cooler", ""],
  bluff_worked: ["Worked", "good"],
  bluff_failed: ["Failed", "warm"],
  took_the_pot: ["Took the pot", ""],
  called: ["Called", ""],
  raised: ["Raised", ""],
  unknown: null,
};

/** One fold does not prove a size wrong. */
const UNPAID: Verdict = ["Value not paid", "warm"];

const DECISION_VERDICTS: Record<Schemas["DecisionVerdict"], Verdict> = {
  good_call: ["Good call", "good"],
  loose_call: ["Loose call", "bad"],
  good_fold: ["Good fold", "good"],
  tight_fold: ["Tight fold", "bad"],
  close: ["Close", "warm"],
  continue: ["Continue", "good"],
  fold: ["Fold", "warm"],
  unknown: null,
};

const INTENTS: Record<Schemas["Intent"], string | null> = {
  value: "for value",
  bluff: "as a bluff",
  semi_bluff: "as a semi-bluff",
  protection: "for protection",
  unclear: null,
};

interface Props {
  hand: Hand;
  /** With the ranges and the other equities behind each verdict. */
  full?: boolean;
}

export function Plays({ hand, full = false }: Props) {
  const plays = STREETS.flatMap((street) => {
    const on = <P extends { street: string }>(all: P[]) =>
      all.filter((play) => play.street === street);
    return [
      ...on(hand.bets).map((bet) => betLine(bet, full)),
      ...on(hand.missed_streets).map(missedLine),
      ...on(hand.decisions).map((decision) => decisionLine(decision, full)),
    ];
  });
  if (hand.all_in) plays.push(allInLine(hand.all_in));
  return plays.length > 0 ? <ul class="plays">{plays}</ul> : null;
}

function Play(props: {
  street: string;
  did: string;
  verdict: Verdict;
  children: ComponentChildren;
}) {
  const [words, tone] = props.verdict ?? [];
  return (
    <li>
      <div class="play-head">
        <span>
          <span class="muted">{capital(props.street)}</span> {props.did}
        </span>
        {words && <span class={`tag ${tone}`}>{words}</span>}
      </div>
      {props.children}
    </li>
  );
}

const sized = (verb: string, amount: number | null, to = "") =>
  amount === null ? verb : `${verb} ${to}${money(amount)}`;

function betLine(bet: Schemas["Bet"], full: boolean): VNode {
  const did = bet.move === "raise" ? sized("Raised", bet.amount, "to ") : sized("Bet", bet.amount);
  const detail = dotted(
    bet.share !== null && bet.street !== "preflop" && `${percent(bet.share)} of the pot`,
    bet.all_in && "all in",
    full && bet.street !== "preflop" && bet.holding,
    bet.folds_needed !== null && `needs ${percent(bet.folds_needed)} folds`,
    full && bet.folds_expected !== null && `expects ${percent(bet.folds_expected)}`,
    full && bet.worse_calls !== null && `${percent(bet.worse_calls)} when called`,
  );
  return (
    <Play
      street={bet.street}
      did={`${did} ${INTENTS[bet.intent] ?? ""}`}
      verdict={bet.verdict === "missed_value" && !bet.leak ? UNPAID : BET_VERDICTS[bet.verdict]}
    >
      {detail && <small>{capital(detail)}</small>}
      {bet.best_size && (full || bet.leak) && <BestSize size={bet.best_size} full={full} />}
      {full && <Leak play={bet} />}
    </Play>
  );
}

function missedLine(missed: Schemas["MissedStreet"]): VNode {
  return (
    <Play
      street={missed.street}
      did={`Checked ${missed.holding ?? ""}`}
      verdict={BET_VERDICTS.missed_value}
    >
      <BestSize size={missed.best_size} full={false} />
    </Play>
  );
}

function decisionLine(decision: Schemas["Decision"], full: boolean): VNode {
  const { choice, needed, equity, against, tight, loose, playable, shown, worst_case } = decision;
  const verb = choice === "call" ? "Called" : choice === "fold" ? "Folded" : "To call";
  const did = sized(verb, decision.to_call, choice === "fold" ? "to " : "");
  const more = dotted(
    tight !== null &&
      loose !== null &&
      `${percent(tight)} against a tight range, ${percent(loose)} a loose one`,
    playable !== null && `plays like ${percent(playable)} with the betting to come`,
    ...[shown, worst_case].map((each) => each && `${percent(each.equity)} against ${each.against}`),
  );
  return (
    <Play street={decision.street} did={did} verdict={DECISION_VERDICTS[decision.verdict]}>
      {/* Deep before the flop, raw equity would argue with a verdict that does not rest on it. */}
      {decision.by_chart ? (
        <small>By the preflop chart</small>
      ) : (
        <Price needed={needed} equity={equity} />
      )}
      {!decision.by_chart && against && (
        <small class={full ? "" : "one-line"}>Against {against}</small>
      )}
      {full && more && <small>{capital(more)}</small>}
      {full && decision.ranges.map((story) => <small key={story}>{capital(story)}</small>)}
      {full && <Leak play={decision} />}
    </Play>
  );
}

function allInLine({ street, equity, against, expected_net }: Schemas["AllIn"]): VNode {
  const expected = expected_net !== null && `${signed(Math.round(expected_net))} on average`;
  return (
    <Play street={street} did={`All in with ${percent(equity)}`} verdict={null}>
      <small>{dotted(`Against ${against}`, expected)}</small>
    </Play>
  );
}

/** The bar is the equity, and the notch is what the price needs. */
export function Price({ needed, equity }: { needed: number | null; equity: number | null }) {
  if (equity === null) return needed === null ? null : <small>Needs {percent(needed)}</small>;
  return (
    <div class="price">
      <div class="meter">
        <span style={{ width: `${equity * 100}%` }} />
        {needed !== null && <i style={{ left: `${needed * 100}%` }} />}
      </div>
      <small>
        <strong>Has {percent(equity)}</strong>
        {needed !== null && `, needs ${percent(needed)}`}
      </small>
    </div>
  );
}

function BestSize({ size, full }: { size: Schemas["Sizing"]; full: boolean }) {
  const share = `${percent(size.share)} of the pot`;
  const payers = size.paid_by.length > 0 && `, paid by ${size.paid_by.join(", ")}`;
  return (
    <small>
      Best size: {size.amount === null ? share : `${money(size.amount)} (${share})`}
      {full && payers}
      {full && `, if ${size.caller} ${size.assumption}`}
    </small>
  );
}

function Leak({ play: { leak, cost } }: { play: Pick<Schemas["Bet"], "leak" | "cost"> }) {
  if (!leak) return null;
  const name = settings.data.value?.leak_names[leak];
  return (
    <small class="loss">
      {dotted(name ? `Leak: ${name}` : "A leak", !!cost && `about ${money(Math.round(cost) || 1)}`)}
    </small>
  );
}
