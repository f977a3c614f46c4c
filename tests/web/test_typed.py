"""The page reads amounts and stakes with no signal. Its own tests read the same file."""

import json
from pathlib import Path

import pytest

from lyra_gateway.fields import parse_amount
from lyra_poker.stakes import Stakes

TYPED = json.loads(Path(__file__).with_name("typed.json").read_text(encoding="utf-8"))


def reading(read, text):
    try:
        return read(text)
    except ValueError:
        return None


@pytest.mark.parametrize(("text", "amount"), TYPED["amounts"].items())
def test_the_server_reads_an_amount_as_the_page_does(text, amount):
    assert reading(lambda text: parse_amount(text) / 100, text) == amount


@pytest.mark.parametrize(("text", "stakes"), TYPED["stakes"].items())
def test_the_server_reads_stakes_as_the_page_does(text, stakes):
    assert reading(lambda text: str(Stakes.parse(text)), text) == stakes
