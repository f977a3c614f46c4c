"""The editor's betting state, in TypeScript, held to pokerkit's and to the server's judge."""

import json
import random
import subprocess
from pathlib import Path

import pokerkit
import pytest

from lyra_poker.hand import FORCED, Move
from lyra_poker.money import IN_UNITS
from lyra_poker.phh import read_phh
from lyra_poker.reader import read_hand
from lyra_poker.script.playing import hand_of
from lyra_poker.script.recovering import script_of
from lyra_poker.stakes import Stakes
from tests.poker.dealt import dealt_history
from tests.poker.script.test_recovering import TOLD

HERE = Path(__file__).parent
HISTORIES = [dealt_history(random.Random(seed)) for seed in range(40)]


@pytest.fixture(scope="module")
def editor(tmp_path_factory):
    program = tmp_path_factory.mktemp("betting") / "betting.cjs"
    esbuild = HERE.parents[1] / "web/node_modules/.bin/esbuild"
    options = "--bundle", "--platform=node", f"--outfile={program}"
    subprocess.run([esbuild, HERE / "betting.ts", *options], check=True, capture_output=True)

    def states(scripts):
        asked = json.dumps([one.model_dump(mode="json", context=IN_UNITS) for one in scripts])
        return json.loads(subprocess.check_output(["node", program], input=asked, text=True))

    return states


def turns(history):
    """Before each play: the script so far, the play, and what pokerkit has on offer."""
    script = script_of(read_phh(history).histories[0].hand)
    script = script.but(players=tuple(role.but(finish=None) for role in script.players))
    offers, offer = [], None
    for state, action in pokerkit.HandHistory.loads(history).state_actions:
        if action and action.split()[1] in ("f", "cc", "cbr"):
            offers.append(offer)
        sizes = [
            state.min_completion_betting_or_raising_to_amount,
            state.max_completion_betting_or_raising_to_amount,
        ]
        offer = state.total_pot_amount, state.checking_or_calling_amount, sizes
    chosen = [at for at, play in enumerate(script.plays) if play.move not in FORCED]
    for at, offer in zip(chosen, offers, strict=True):
        yield script.but(plays=script.plays[:at]), script.plays[at], offer


def test_it_offers_what_pokerkit_does_at_every_turn(editor):
    cases = [turn for history in HISTORIES for turn in turns(history)]
    for (_, play, (pot, call, sizes)), state in zip(
        cases, editor(c[0] for c in cases), strict=True
    ):
        assert (state["next"], state["pot"], state["to_call"]) == (play.player, pot, call)
        assert state["wager"] == (sizes if sizes[0] else None)


def test_it_and_the_server_refuse_the_same_plays(editor):
    chance, tried = random.Random(0), []
    for script, play, (_, _, (least, most)) in (t for one in HISTORIES for t in turns(one)):
        amounts = [least - 1, least, most + 1] if least else [chance.randint(3, 60)]
        wagers = [play.but(move=Move.RAISE, amount=100 * n, all_in=False) for n in amounts]
        check = play.but(move=Move.CHECK, amount=None, all_in=False)
        tried.append(script.but(plays=(*script.plays, chance.choice([check, *wagers]))))
    verdicts = [not hand_of(script).problems for script in tried]
    assert [state["legal"] for state in editor(tried)] == verdicts
    assert 0.2 < sum(verdicts) / len(verdicts) < 0.8


def test_it_comes_to_the_servers_pot_with_or_without_the_stacks(editor):
    hands = [read_phh(history).histories[0].hand for history in HISTORIES]
    unstacked = [h.but(actions=[a.but(behind=None) for a in h.actions]) for h in hands]
    told = [read_hand(text, Stakes.parse("1/3")) for text in TOLD]
    scripts = [script_of(hand) for hand in (*hands, *unstacked, *told) if hand.pot]
    for script, state in zip(scripts, editor(scripts), strict=True):
        assert (state["legal"], state["next"]) == (True, None)
        assert state["pot"] == hand_of(script).pot / 100
