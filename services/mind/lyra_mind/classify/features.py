"""What can be seen in a message's words, named so that a linear model can weigh it."""

import math
import re
import tomllib
from collections.abc import Iterator, Sequence
from functools import lru_cache
from importlib.resources import files
from itertools import pairwise
from typing import Final

from lyra_mind.money import MoneyTalk
from lyra_mind.money.tokens import tokenise

Features = dict[str, float]

_CUES: Final[dict[str, str]] = tomllib.loads(
    files(__package__).joinpath("cues.toml").read_text("utf-8")
)
_GROUP_OF: Final = {word: group for group, words in _CUES.items() for word in words.split()}
_CARDS: Final = re.compile(
    r"(?:(?:10|[2-9TJQKA])[shdc♠♥♦♣]\ufe0f?){2,}|\b[2-9TJQKA]{2,3}[sor]?\b|\b[TJQK]\b|[♠♥♦♣]"
)
_EMOJI: Final = re.compile("[\u2600-\u27bf\U0001f300-\U0001faff]")
_CLAUSE_ENDS: Final = (",", ".", "?", "but", "just")
_NEGATION_REACH: Final = 4
"""Words back from a feeling, as in "not at all that upset"."""

_WORD_WEIGHT: Final = 1.0
_SPELLING_WEIGHT: Final = 1.0
_CUE_WEIGHT: Final = 0.25


def features_of(text: str, money: MoneyTalk) -> Features:
    words = [token.word for token in tokenise(text)] + _EMOJI.findall(text)
    groups = [_group(word) for word in words]
    general = [group.upper() if group else word for word, group in zip(words, groups, strict=True)]
    pairs = (" ".join(pair) for run in (words, general) for pair in pairwise(["^", *run]))
    cues = [*_feelings(words, groups), *_shape(text, words, groups), *_money(money)]
    return (
        _spread("word", [*words, *pairs], _WORD_WEIGHT)
        | _spread("spelling", [part for word in words for part in _parts(word)], _SPELLING_WEIGHT)
        | {f"cue:{cue}": _CUE_WEIGHT for cue in cues}
    )


def _spread(kind: str, names: Sequence[str], weight: float) -> Features:
    """One weight shared among many, so that a long message counts no more than a short one."""
    distinct = dict.fromkeys(names)
    return {f"{kind}:{name}": weight / math.sqrt(len(distinct)) for name in distinct}


def _parts(word: str) -> list[str]:
    """Runs of four letters, most of which survive a typo."""
    padded = f"<{word}>"
    return [padded[at : at + 4] for at in range(len(padded) - 3)]


@lru_cache(maxsize=8192)
def _group(word: str) -> str | None:
    stems = (f"{word[:end]}*" for end in range(min(len(word), 12), 2, -1))
    return next((_GROUP_OF[form] for form in (word, *stems) if form in _GROUP_OF), None)


def _feelings(words: Sequence[str], groups: Sequence[str | None]) -> Iterator[str]:
    """Whose each feeling is, and whether it is denied: an embedding sees only that it is there."""
    whose, negated_at = "self", -math.inf
    for at, (word, group) in enumerate(zip(words, groups, strict=True)):
        if word in _CLAUSE_ENDS:
            negated_at = -math.inf
        elif group == "negation" and words[at - 1 : at] != ["can"]:  # "Can't calm down" owns it.
            negated_at = at
        elif group in ("self", "other"):
            whose = group
        elif word in ("is", "looks", "seems") and at == 1 and words[0] not in ("it", "this"):
            whose = "other"
        elif group == "feeling":
            if words[at + 1 : at + 2] == ["me"]:
                whose = "self"
            yield "feeling denied" if at - negated_at <= _NEGATION_REACH else f"feeling of {whose}"


def _shape(text: str, words: Sequence[str], groups: Sequence[str | None]) -> Iterator[str]:
    cards = [found for found in _CARDS.findall(text) if not found.isdigit()]
    counts = {group: groups.count(group) for group in _CUES if group != "feeling"}
    counts |= {"cards": len(cards), "amounts": words.count("$"), "questions": words.count("?")}
    counts["poker"] = sum(counts[kind] for kind in ("play", "street", "holding", "cards"))
    counts["length"] = len(words) // 4
    for name, count in counts.items():
        yield from (f"{name} {least}+" for least in (1, 2, 3, 5) if count >= least)
    if groups[:1] == ["asking"]:
        yield "opens by asking"


def _money(money: MoneyTalk) -> Iterator[str]:
    for claim in money.claims:
        yield "news" if claim.kind in ("stakes", "break_start", "break_end") else "money"
    if money.doubt:
        yield "money"
