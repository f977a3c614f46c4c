"""The intent and result of each bet in the model-labelled hands."""

import json
from pathlib import Path

import pytest

from lyra_poker.reader import read_hand
from lyra_poker.review import review_hand
from lyra_poker.stakes import Stakes

LINES = (Path(__file__).parents[2] / "cases" / "hands.jsonl").read_text().splitlines()
CASES = [case for case in map(json.loads, LINES) if case["expect"]["bets"]]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_each_bet_has_its_labelled_intent_and_result(case):
    hand = read_hand(case["text"], Stakes.parse("/".join(map(str, case["stakes"]))))
    found = {(b.street, b.amount, b.intent, b.result) for b in review_hand(hand).bets}
    labels = case["expect"]["bets"]
    assert {(b["street"], 100 * b["amount"], b["intent"], b["result"]) for b in labels} <= found
