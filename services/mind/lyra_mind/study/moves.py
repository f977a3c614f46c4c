"""A message that is no more than a poker move, perhaps with a size and a reason."""

from typing import Final, NamedTuple

from lyra_mind.study.phrases import phrases
from lyra_poker.money import Cents
from lyra_poker.text import Doc, Number, Unit, read

_LONGEST: Final = 30
"""Words."""


class ToldMove(NamedTuple):
    moves: frozenset[str]
    """Of fold, check, call, raise and shove. Empty for a size alone."""
    amount: Cents | None = None
    share: float | None = None
    """Of the pot."""
    vague: bool = False
    """The size is in blinds, or times something."""


def move_in(text: str) -> ToldMove | None:
    doc, at, told = read(text), 0, ToldMove(frozenset())
    if len(doc.words) > _LONGEST:
        return None
    while at < len(doc.words):
        match = next(iter(doc.match(phrases("answers"), at)), None)
        number = doc.longest(doc.numbers, at)
        if number and not (match and match.end >= number.end):
            if told.amount or number.sign:
                return None
            told, at = _sized(number, told), number.end
        elif match and match.meaning == "because" and told.moves:
            return told if _is_a_reason(doc, at) else None
        elif match:
            told, at = _with(match.meaning, told), match.end
        else:
            return (
                told if told.moves and doc.word(at - 1) == "." and _is_a_reason(doc, at) else None
            )
    return told if any(told) else None


def _sized(number: Number, told: ToldMove) -> ToldMove:
    if number.unit is Unit.PERCENT:
        return told._replace(share=float(number.value) / 100)
    cash = number.unit in (None, Unit.CASH)
    return told._replace(amount=number.cents) if cash else told._replace(vague=True)


def _with(meaning: str, told: ToldMove) -> ToldMove:
    kind, _, share = meaning.partition(" ")
    if share:
        return told._replace(share=float(share))
    return told if kind in ("filler", "because") else told._replace(moves=told.moves | {kind})


def _is_a_reason(doc: Doc, at: int) -> bool:
    """With cards or amounts it is a hand's story, or money."""
    return not any(one.start >= at for one in (*doc.amounts, *(r for r in doc.cards if r.sure)))
