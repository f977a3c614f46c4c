/** What a saved hand holds that has no keys. It is kept on saving, unless he takes it off. */

import { money, signed } from "../format/money";
import { SUITS } from "../hands/Cards";
import { nameOf } from "../hands/terms";
import { Button } from "../ui/Button";
import { Section } from "../ui/Page";
import { withRole } from "./edits";
import type { Editing } from "./focus";
import { roleOf, type Script } from "./script";

type Extra = [words: string, without: Script];

export function Extras({ editing: { script, change } }: { editing: Editing }) {
  const all = [...ofPlayers(script), ...ofTheHand(script)];
  if (all.length === 0) return null;
  return (
    <Section title="Also kept">
      <ul class="list">
        {all.map(([words, without]) => (
          <li key={words} class="row">
            <span class="row-text">{words}</span>
            <Button icon="trash" label={`Remove: ${words}`} onClick={() => change(without)} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

const omit = <Value,>(from: Record<string, Value>, key: string) =>
  Object.fromEntries(Object.entries(from).filter(([each]) => each !== key));

function* ofPlayers(script: Script): Generator<Extra> {
  for (const role of script.players) {
    const { id, made, flush_draw, behind } = role;
    const name = nameOf(script, role);
    for (const [street, hand] of Object.entries(made)) {
      const words = `${name} on the ${street}: ${hand.replaceAll("_", " ")}`;
      yield [words, withRole(script, id, { made: omit(made, street) })];
    }
    for (const [street, had] of Object.entries(flush_draw)) {
      const words = `${name} on the ${street}: ${had ? "a" : "no"} flush draw`;
      yield [words, withRole(script, id, { flush_draw: omit(flush_draw, street) })];
    }
    if (behind) yield [`${name}: ${money(behind)} behind`, withRole(script, id, { behind: null })];
  }
  for (const [at, play] of script.plays.entries()) {
    const role = roleOf(script, play.player);
    if (play.left === null || !role) continue;
    const words = `${nameOf(script, role)}: ${money(play.left)} left after the ${play.street} ${play.move}`;
    yield [words, { ...script, plays: script.plays.with(at, { ...play, left: null }) }];
  }
}

function* ofTheHand(script: Script): Generator<Extra> {
  const { gatherings, pot, net, rake, twice, own, second_board } = script;
  for (const told of gatherings) {
    const suit = SUITS[told.suit ?? ""]?.name ?? "of a suit";
    const others = gatherings.filter((each) => each !== told);
    yield [`${told.count} ${suit} by the ${told.street}`, { ...script, gatherings: others }];
  }
  if (pot !== null) yield [`A final pot of ${money(pot)}`, { ...script, pot: null }];
  if (net !== null) yield [`Your result of ${signed(net)}`, { ...script, net: null }];
  if (rake) yield [`A rake of ${money(rake)}`, { ...script, rake: 0 }];
  if (twice || second_board.length > 0) {
    yield ["Run twice", { ...script, twice: false, second_board: [] }];
  }
  if (!own) yield ["Somebody else’s hand", { ...script, own: true }];
}
