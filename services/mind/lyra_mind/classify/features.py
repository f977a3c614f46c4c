"""What can be seen in a message's words, named so that a linear model can weigh it."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Final, NamedTuple

from lyra_mind.classify.cues import GROUPS, group_of, words_of
from lyra_mind.classify.feelings import Admission, admission_in, feelings_in
from lyra_mind.money.claims import BreakEnd, BreakStart, Leaving, MoneyTalk, StakesChange
from lyra_mind.money.phrases import phrases_in
from lyra_mind.money.terms import AMOUNT
from lyra_poker.reader import HandEvidence
from lyra_poker.text import read

Features = dict[str, float]

# Beside the embedding and the two `_spread` kinds, which each have length 1. Leave-one-out
# accuracy on the examples moves by a point or less when one is halved or doubled.
_CUE_WEIGHT: Final = 0.25
_ROLE_WEIGHT: Final = 0.15
_HAND_WEIGHT: Final = 0.25


class Evidence(NamedTuple):
    features: Features
    admission: Admission


def evidence_in(text: str, money: MoneyTalk, hand: HandEvidence) -> Evidence:
    words = words_of(read(text))
    feelings = feelings_in(words)
    admission = admission_in(words, feelings)
    groups = [group_of(word) for word in words]
    general = [group.upper() if group else word for word, group in zip(words, groups, strict=True)]
    pairs = (" ".join(pair) for run in (words, general) for pair in pairwise(["^", *run]))
    cues = [*feelings, admission, *_shape(words, groups), *_money(money)]
    features = (
        _spread("word", [*words, *pairs])
        | _spread("spelling", [part for word in words for part in _parts(word)])
        | {f"cue:{cue}": _CUE_WEIGHT for cue in cues}
        | {f"hand:{count}": _HAND_WEIGHT for count in _hand(hand)}
        | {f"role:{phrase.role}": _ROLE_WEIGHT for phrase in phrases_in(text)}
    )
    return Evidence(features, admission)


def _spread(kind: str, names: Sequence[str]) -> Features:
    """One weight shared among many, so that a long message counts no more than a short one."""
    distinct = dict.fromkeys(names)
    return {f"{kind}:{name}": 1 / math.sqrt(len(distinct)) for name in distinct}


def _parts(word: str) -> list[str]:
    """Runs of four letters, most of which survive a typo."""
    padded = f"<{word}>"
    return [padded[at : at + 4] for at in range(len(padded) - 3)]


def _shape(words: Sequence[str], groups: Sequence[str | None]) -> Iterator[str]:
    counts = {group: groups.count(group) for group in GROUPS if group != "feeling"}
    counts |= {"amounts": words.count(AMOUNT), "questions": words.count("?")}
    counts["poker"] = sum(counts[kind] for kind in ("play", "street", "holding"))
    counts["length"] = len(words) // 4
    yield from _steps(counts)
    if groups[:1] == ["asking"]:
        yield "opens by asking"


def _hand(found: HandEvidence) -> Iterator[str]:
    shown = [found.cards, found.boards, found.streets, found.actions, found.amounts]
    kinds = sum(map(bool, [*shown, found.positions, found.made_hands, found.results]))
    yield from _steps(dict(found) | {"kinds": kinds})


def _steps(counts: dict[str, int]) -> Iterator[str]:
    """Counts as steps, so that a linear model can weigh the third action unlike the first."""
    for name, count in counts.items():
        yield from (f"{name} {least}+" for least in (1, 2, 3, 5) if count >= least)


def _money(money: MoneyTalk) -> Iterator[str]:
    for claim in money.claims:
        yield (
            "news" if isinstance(claim, StakesChange | BreakStart | BreakEnd | Leaving) else "money"
        )
    if money.doubt:
        yield "money"
