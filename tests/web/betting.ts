/** Puts the editor's betting state at the disposal of test_betting.py: JSON in, JSON out. */

import { readFileSync } from "node:fs";
import { canBeCalled, choices, due, potOf } from "../../web/src/editor/betting";
import { opened } from "../../web/src/editor/edits";
import { follow } from "../../web/src/editor/follow";
import type { Script } from "../../web/src/editor/script";

function stateOf(script: Script) {
  const { question, betting, rows } = follow(opened(script), script.players.length);
  const next = question && due(question.betting)[0];
  const { toCall, wager } = next ? choices(betting, next) : { toCall: null, wager: undefined };
  return {
    legal: rows.every(({ state }) => state === "played"),
    pot: potOf(betting),
    next: next?.role.id ?? null,
    to_call: toCall,
    wager: next && wager && canBeCalled(betting, next) ? [wager.least, wager.most] : null,
  };
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(stateOf)));
