"""Seats as they are spoken of, and what the player says of his own seat and table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Final

from lyra_poker.text import Match, Number, Span
from lyra_scouting.hearing.message import Message
from lyra_scouting.identity.given_names import is_plain_name
from lyra_shared.contracts.seats import MOST_SEATS, Chair, SeatChange

_SIDES: Final = {"left": 1, "right": -1}
_FEWEST_SEATS: Final = 6
_LONGEST_OWNER: Final = 4
"""Words: "the neck tattoo guy"."""
_BARE_MOVES: Final = ("moved", "switched", "changed", "seats")
SITS: Final = "into", "just", "arrives", "is_in", "old_seat"
LONGEST_LINK: Final = 8
"""Words between a man and his seat: "who just sat down in"."""
GIVEN_UP: Final = Chair()
"""Whichever somebody has just left. Only the desk knows its number."""


@dataclass(frozen=True, slots=True)
class SaidChair(Span):
    chair: Chair
    needs_a_person: bool
    """ "On my left" is a place, and only "the guy on my left" is a player. So is "in 4"."""


def find_chairs(message: Message) -> list[SaidChair]:
    """In order.

    >>> [one.chair.offset for one in find_chairs(Message("two to my left, the guy on my right"))]
    [2, -1]
    """
    matches = (m for at in range(len(message)) for m in message.starting(at, "seat", *_SIDES))
    found: list[SaidChair] = []
    said = list(filter(None, (_chair(message, match) for match in matches)))
    said += [*_shortened(message), *_listed(message)]
    said = [chair for chair in said if not _is_given_up(message, chair)]
    said += _moved_to(message)
    # In "rebought 3 seat 7" and "in the 4 seat", the surer reading has the words.
    for chair in sorted(said, key=lambda one: (one.needs_a_person, message[one.start] != "seat")):
        if len(found) < 2 * MOST_SEATS and not any(map(chair.overlaps, found)):
            found.append(chair)
    return sorted(found, key=lambda one: one.start)


def chair_alone(message: Message) -> Chair | None:
    """A message that is no more than a seat.

    >>> [chair_alone(Message(text)).number for text in ("4", "in seat four", "s4")]
    [4, 4, 4]
    """
    start = message.skip(0, "into")
    bare = (
        one
        for said in message.starting(start, "bare_seat")
        for one in _numbered(said, _count(said))
    )
    for said in (*find_chairs(message), *bare):
        if said.start <= start and message.past_marks(said.end) == len(message):
            return said.chair
    return None


def chairs_handed_over(message: Message) -> Iterator[SaidChair]:
    """The "his seat", "Rick's seat" or "where Rick was" that somebody has taken."""
    for at in range(len(message)):
        end = message.past(at, "handed_over")
        if end == at and message.says(at + 1, "owners_seat"):
            end = message.past(at + 1, "owners_seat")
        if message[at] == "where":
            ahead = range(at + 2, at + 2 + _LONGEST_OWNER)
            end = next((m.end for n in ahead for m in message.starting(n, "had_the_seat")), at)
        verb_end = at - (message[at - 1] in ("in", "into"))
        taken = end > at and message.ending(verb_end, "arrives", "is_in")
        if taken and _has_happened(message, at):
            yield SaidChair(at, end, GIVEN_UP, needs_a_person=True)


def _shortened(message: Message) -> Iterator[SaidChair]:
    """ "s4", where it is not the four of spades."""
    for at in range(len(message)):
        for match in message.starting(at, "short_seat")[-1:]:
            is_placed = (
                message.mark(at - 1)
                or message.ending(at, "opener", "before_a_short_seat", "own_seat", "way_of_playing")
                or is_plain_name(message[at - 1])
            )
            is_one_word = message.said(at, match.end).isalnum() and not _runs_on(message, match.end)
            if is_placed and is_one_word and not _is_a_card(message, match):
                yield from _numbered(match, _count(match))


def _runs_on(message: Message, at: int) -> bool:
    return message[at].isalnum() and not message.doc.tokens[at].gap


def _is_a_card(message: Message, said: Span) -> bool:
    """Dealt, or in a row of cards. "s4 AK" is a man and his hand."""
    before = said.start - (message[said.start - 1] in (",", "and"))
    after = said.end + (message[said.end] in (",", "and"))
    beside = (*message.ending(before, "suit_first"), *message.starting(after, "suit_first"))
    # "s4 and s7 swapped" and "hank s1, s4 priya" are seats.
    in_a_row = any(
        message[one.start] != "s" or said.start == one.end or said.end == one.start
        for one in beside
    )
    is_dealt = message.ending(said.start, "deals_a_card") and not message.wager(said.end)
    return bool(in_a_row or is_dealt or message.card(said.start))


def _numbered(span: Span, number: int | None) -> list[SaidChair]:
    return [SaidChair(span.start, span.end, Chair(number=number), False)] if number else []


def _is_given_up(message: Message, said: Span) -> bool:
    return any(
        old.covers(said) for at in range(said.start - 3, said.start) for old in _left(message, at)
    )


def _left(message: Message, at: int) -> list[Match]:
    """The "from seat 4 to" of a move, and not of "passed it from seat 4 to seat 8"."""
    return message.starting(at, "old_seat") if message.ending(at, "moves") else []


def _moved_to(message: Message) -> Iterator[SaidChair]:
    """The 8 of "moved from seat 4 to 8"."""
    for old in (old for at in range(len(message)) for old in _left(message, at)):
        for new in message.starting(old.end, "bare_seat")[-1:]:
            if message[old.start + 1] in ("seat", "s") and message[new.end] != "seat":
                yield from _numbered(new, _count(new))


def _listed(message: Message) -> list[SaidChair]:
    """The seats of "Hank 1, Priya 4" or "1 is Rob, 4 is Tina". One number could be anything."""
    if any(
        message.card(at) or (message.wager(at) and message.finite(at)) for at in range(len(message))
    ):
        return []
    said = [
        SaidChair(at, at + 1, Chair(number=count), needs_a_person=True)
        for at in range(len(message))
        if message.mark(at - 1) != message.mark(at + 1)
        for match in message.starting(at, "bare_seat")[-1:]
        if (count := _count(match))
    ]
    return said if len(said) > 1 else []


def _chair(message: Message, match: Match) -> SaidChair | None:
    count = _count(match) if match.slots else 1
    if count is None:
        return None
    if side := _SIDES.get(match.meaning):
        said = SaidChair(match.start, match.end, Chair(offset=side * count), not match.slots)
        return None if message.says(match.end, "not_a_side") else said
    if message[match.start] == "seat":
        is_a_fraction = message[match.end] in ("/", "%")
        return (
            None if is_a_fraction else SaidChair(match.start, match.end, Chair(number=count), False)
        )
    bare = message[match.end - 1] != "seat"
    if message.says(match.end, "not_a_seat") and (
        bare or message[match.end] in ("table", "game", "open")
    ):
        return None
    return SaidChair(match.start + bare, match.end, Chair(number=count), bare)


def _count(match: Match) -> int | None:
    (number,) = match.slots
    is_plain = isinstance(number, Number) and not (number.unit or number.rough or number.sign)
    value = number.value if isinstance(number, Number) and is_plain else 0
    return int(value) if value in range(1, MOST_SEATS + 1) else None


def own_seats(message: Message) -> Iterator[tuple[int, Span]]:
    """Each seat that the player says he is in, and where."""
    for said in find_chairs(message):
        at = said.start - (message[said.start - 1] == "the")
        # "In seat 4 is a maniac" is not about the player.
        if not said.chair.number or message[said.end] in ("is", "there"):
            continue
        # "I moved from seat 4 to seat 8".
        at = next((old.start for old in message.ending(at, "old_seat")), at)
        for lead in message.ending(at, "own_seat", "own_seat_bare"):
            opens = message.mark(lead.start - 1) or message[lead.start - 1] == "and"
            is_his = lead.meaning == "own_seat" or (opens and not said.needs_a_person)
            # "I moved seat 4 off his hand" is no move.
            is_his = is_his and message.says(at, "old_seat") == (
                message[lead.end - 1] in _BARE_MOVES
            )
            if is_his and _has_happened(message, lead.start):
                yield said.chair.number, Span(lead.start, said.end)
    for match in _happened(message, "my_seat_is"):
        if seat := _count(match):
            yield seat, match


def own_table(message: Message, taken: Sequence[Span]) -> tuple[SeatChange, list[Span]]:
    """ "New table, nine handed", and where. What is `taken` was said of somebody else."""
    moves = [one for one in _happened(message, "new_table") if not any(map(one.overlaps, taken))]
    # "Six handed" is how many are playing, unless he is describing a table that he has just joined.
    sizes = ("table_size", "handed") if moves or any(own_seats(message)) else ("table_size",)
    for said in _happened(message, *sizes):
        is_a_place = message[said.end] in ("to", "on", "open")
        if (size := _count(said) or 0) >= _FEWEST_SEATS and not is_a_place:
            return SeatChange(new_table=bool(moves), size=size), [*moves, said]
    return SeatChange(new_table=bool(moves)), [*moves]


def _happened(message: Message, *meanings: str) -> Iterator[Match]:
    for at in range(len(message)):
        if (found := message.starting(at, *meanings)) and _has_happened(message, at):
            yield found[0]


def _has_happened(message: Message, at: int) -> bool:
    return not (message.is_asked(at) or message.holds(message.sentence(at).start, at, "not_yet"))
