"""The phrases of `words.toml`, and the hand that one of them means."""

from functools import cache
from typing import Final

from lyra_mind.intents import Intent
from lyra_mind.turn.context import Context, hand_in
from lyra_poker.hand import Street
from lyra_poker.text import Doc, Number, Phrasebook, read
from lyra_poker.text.phrases import Match
from lyra_shared.contracts.chat import Deed, Turn

_LONGEST_REQUEST: Final = 160
_HAND_NUMBER: Final = Phrasebook({"number": "# <number>|hand <number>"})


class DrilledOn(Intent):
    """The subject of "Another?": the decision that he has just been shown the values of."""

    hand_id: int
    street: Street


@cache
def phrases(table: str) -> Phrasebook:
    return Phrasebook.load(__package__, "words.toml", table=table)


def whole_message(text: str, table: str) -> Match | None:
    """The phrase that a message consists of, but for its closing marks."""
    if len(text) > _LONGEST_REQUEST:
        return None
    doc = read(text.strip().rstrip("?!. "))
    return next((one for one in doc.match(phrases(table), 0) if one.end == len(doc.words)), None)


def number_in(match: Match) -> int | None:
    """0, which no hand has, for one that is not whole."""
    values = (slot.value for slot in match.slots if isinstance(slot, Number))
    return next((int(value) if value == int(value) else 0 for value in values), None)


def hand_meant(context: Context, number: int | None = None) -> int | None:
    """With no number, "that": the last that he told, asked about or was drilled on."""
    if number is not None:
        return number
    match context.question and context.question.subject:
        case (DrilledOn() as last,):
            return last.hand_id
    return next(filter(None, map(_spoken_of, reversed(context.earlier))), None)


def _spoken_of(turn: Turn) -> int | None:
    marked = (one.id for one in turn.wrote if one.kind in (Deed.MARK, Deed.UNMARK))
    numbers = (hand_in(turn), *marked, _numbered(read(turn.text)))
    return next((number for number in numbers if isinstance(number, int)), None)


def _numbered(doc: Doc) -> int | None:
    found = doc.find(_HAND_NUMBER) if len(doc.text) <= _LONGEST_REQUEST else []
    seat = found and doc.word(found[0].start - 1) == "seat"
    return number_in(found[0]) if len(found) == 1 and not seat else None
