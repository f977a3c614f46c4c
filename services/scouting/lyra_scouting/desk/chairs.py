"""Seats as they are spoken of, and what the player says of his own seat and table."""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from lyra_scouting.desk.words import Span, is_question, leading_up, pattern, sentence
from lyra_shared.contracts.seats import Chair, SeatChange

_NUMBERS: Final = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_N: Final = rf"(?P<n>10|[1-9]|{'|'.join(_NUMBERS)})(?![\w/%$]|[.,:]\d)"
_NOT_A_SEAT: Final = r"(?![\s-]*(?:bet|hand|pot|min|hour|orbit|way|of\b|for\b))"
_SIDE: Final = r"my\s+(?:direct\s+|immediate\s+)?(?P<side>left|right)\b(?!\s+(?:arm|hand|ear))"

_CHAIRS: Final = (
    pattern(rf"\bseat (?:number|no\.|#)? {_N}"),
    pattern(rf"\b(?:the\s+)?{_N}[\s-]seat\b(?![\s-]*(?:table|game|open))"),
    pattern(rf"\b{_N}\s+(?:seats?\s+)?(?:over\s+)?(?:to|on)\s+{_SIDE}(?!\s+(?:who\s+)?are\b)"),
    pattern(rf"\b(?:(?:directly|immediately|right)\s+)?(?:to|on)\s+{_SIDE}"),
    pattern(rf"(?:<person>|<arrives>|\bis)\s+(?:in|into)\s+(?P<only>(?:the\s+)?{_N}){_NOT_A_SEAT}"),
)
_MINE: Final = pattern(r"(?:<own_seat>|(?:^|[,.;!]|\band\b) (?:<own_seat_bare>)) (?:the\s+)?$")
_MY_SEAT_IS: Final = pattern(rf"\bmy\s+seat\s+is\s+(?:number\s+)?{_N}")
_SIZE: Final = pattern(
    r"\b(?P<n>10|[6-9]|six|seven|eight|nine|ten)[\s-]?"
    r"(?:max\b|(?:seat|seater|handed)\s+table|seats\b(?!\s+(?:to|on|open))|(?P<handed>handed))"
)
_NEW_TABLE: Final = pattern("<new_table>")
_NOT_YET: Final = pattern("<not_yet>")


class SaidChair(NamedTuple):
    chair: Chair
    start: int
    end: int
    needs_a_person: bool
    """ "On my left" is a place, and only "the guy on my left" is a player."""


def find_chairs(text: str) -> list[SaidChair]:
    """In order.

    >>> [found.chair.offset for found in find_chairs("two to my left, and the guy on my right")]
    [2, -1]
    """
    found: list[SaidChair] = []
    for said in _candidates(text):
        if not any(said.start < other.end and other.start < said.end for other in found):
            found.append(said)
    return sorted(found, key=lambda said: said.start)


def _candidates(text: str) -> Iterator[SaidChair]:
    for way in _CHAIRS:
        for match in way.finditer(text):
            parts = match.groupdict()
            count = _number(parts.get("n") or "1")
            side = {"left": 1, "right": -1}.get((parts.get("side") or "").casefold())
            chair = Chair(offset=side * count) if side else Chair(number=count)
            span = match.span("only" if "only" in parts else 0)
            yield SaidChair(chair, *span, needs_a_person="n" not in parts or "only" in parts)


def _number(word: str) -> int:
    return int(word) if word.isdecimal() else _NUMBERS.index(word.casefold()) + 1


def own_table(text: str, *, in_a_hand: bool) -> tuple[SeatChange | None, list[Span]]:
    """What the player says of himself: "new table, I'm in seat 5, nine handed". Also, where."""
    spans: list[Span] = []
    own_seat = size = None
    for seat, start, end in _own_seats(text):
        if _has_happened(text, start):
            own_seat = seat
            spans.append((start, end))
    if in_a_hand:
        return SeatChange(own_seat=own_seat) if own_seat else None, spans
    moves = [move.span() for move in _NEW_TABLE.finditer(text) if _has_happened(text, move.start())]
    # "Six handed" is how many are playing, unless he is describing a table that he has just joined.
    if (said := _SIZE.search(text)) and (not said["handed"] or own_seat or moves):
        size = max(_number(said["n"]), own_seat or 0)
        spans.append(said.span())
    if not (own_seat or size or moves):
        return None, []
    return SeatChange(new_table=bool(moves), size=size, own_seat=own_seat), spans + moves


def _own_seats(text: str) -> Iterator[tuple[int, int, int]]:
    for said in find_chairs(text):
        lead = leading_up(_MINE, text, said.start)
        # "In seat 4 is a maniac" is not about the player.
        if said.chair.number and lead and not re.match(r"\s*(is|there)\b", text[said.end :]):
            yield said.chair.number, lead.start(), said.end
    for match in _MY_SEAT_IS.finditer(text):
        yield _number(match["n"]), *match.span()


def _has_happened(text: str, at: int) -> bool:
    at += 1  # Past the mark that may have ended the sentence before.
    return not (is_question(text, at) or _NOT_YET.search(text, sentence(text, at)[0], at))
