"""The reviews of the model-labelled hands. Each is worked out once, for both tests."""

import json
from pathlib import Path

import pytest

from tests.mind.guard.screened import screen, told

LINES = (Path(__file__).parent / "cases" / "hands.jsonl").read_text().splitlines()
CASES = [json.loads(line) for line in LINES]


def reviewed(case):
    return told(case["text"], "/".join(map(str, case["stakes"])))


@pytest.mark.parametrize(
    "case", [case for case in CASES if case["expect"]["bets"]], ids=lambda case: case["id"]
)
def test_each_bet_has_its_labelled_intent_and_result(case):
    turn, _ = reviewed(case)
    found = {(b.street, b.amount, b.intent, b.result) for b in turn.hand.bets}
    labels = case["expect"]["bets"]
    assert {(b["street"], 100 * b["amount"], b["intent"], b["result"]) for b in labels} <= found


def test_the_guard_passes_what_the_engine_itself_says():
    judged = [(turn, grounds) for turn, grounds in map(reviewed, CASES) if turn.hand.plays]
    stopped = {t.hand.summary: screen(t, grounds, t.hand.summary).stopped for t, grounds in judged}
    assert len(judged) > len(CASES) / 2
    assert {summary: breaches for summary, breaches in stopped.items() if breaches} == {}
