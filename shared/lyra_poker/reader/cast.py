"""Decides which mentions are the same player."""

import re
from collections.abc import Sequence
from typing import Final

from lyra_poker.cards import Card
from lyra_poker.hand import Move, Street
from lyra_poker.reader.facts import Role, Who
from lyra_poker.reader.story import BLINDS, Seat, Story

_SMALL_WORDS: Final = frozenset({"the", "a", "an", "with", "in", "on", "guy", "and", "player"})
_ROLE_MOVES: Final = {
    Role.STRADDLER: Move.STRADDLE,
    Role.OPENER: Move.RAISE,
    Role.RERAISER: Move.RAISE,
    Role.LIMPER: Move.CALL,
    Role.CALLER: Move.CALL,
}


def _words(reference: str) -> frozenset[str]:
    words = frozenset(re.findall(r"\w+", reference.lower()))
    return words - _SMALL_WORDS or words


def _ranks(cards: Sequence[Card]) -> list[str]:
    return sorted(card[0] for card in cards)


def is_called(seat: Seat, who: Who) -> bool:
    """Whether a mention names this seat outright, as "the kid" does "headphones kid".

    >>> is_called(Seat(reference="guy with the neck tattoo"), Who(reference="tattoo guy"))
    True
    """
    if who.hero:
        return seat.hero
    if who.position and seat.position:
        return who.position is seat.position
    if who.label and who.label == seat.label:
        return True
    if who.reference and seat.reference:
        told, known = _words(who.reference), _words(seat.reference)
        return told <= known or known <= told
    return bool(who.holding) and _ranks(who.holding) == _ranks(seat.cards)


class Cast:
    def __init__(self, story: Story) -> None:
        self.story = story
        self._seat_of: dict[Who, Seat] = {}

    def add(self, *, hero: bool = False) -> Seat:
        seat = Seat(hero=hero)
        self.story.seats.append(seat)
        return seat

    def hero(self) -> Seat:
        return self.story.hero or self.add(hero=True)

    def opponents(self) -> list[Seat]:
        """The one most lately spoken of first."""
        recent = {seat: index for index, seat in enumerate(self._seat_of.values())}
        others = [seat for seat in self.story.seats if not seat.hero]
        return sorted(others, key=lambda seat: -recent.get(seat, -1))

    def known(self, who: Who) -> Seat | None:
        """The seat that a mention names outright."""
        if who.hero:
            return self.hero()
        if who in self._seat_of:
            return self._seat_of[who]
        if who.position and (seat := self.story.at(who.position)):
            return seat
        named = [
            seat for seat in (*self.opponents(), self.story.hero) if seat and is_called(seat, who)
        ]
        return min(named, key=lambda seat: seat.folded is not None, default=None)

    def find(self, who: Who, likely: Sequence[Seat]) -> Seat:
        """The seat that a mention means: one it names, a likely one that it fits, or a new one."""
        seat = self.known(who)
        fitting = [other for other in self._in_role(who, likely) if self._fits(other, who)]
        if seat is None:
            told_apart = who.is_named or who.is_placed
            seat = (
                min(
                    fitting,
                    key=lambda other: told_apart and bool(other.reference and who.reference),
                    default=None,
                )
                or self.add()
            )
        self.describe(seat, who)
        return seat

    def _in_role(self, who: Who, likely: Sequence[Seat]) -> Sequence[Seat]:
        if who.role is Role.OTHER:
            return likely[::-1]
        if who.role is None:
            return likely
        before_flop = self.story.on(Street.PREFLOP)
        seats = [s.seat for s in before_flop if s.move is _ROLE_MOVES[who.role] and not s.seat.hero]
        seats = seats[who.role is Role.RERAISER :] or seats
        return (
            [seat for seat in seats if seat in likely]
            or [s for s in seats if not s.folded]
            or likely
        )

    @staticmethod
    def _fits(seat: Seat, who: Who) -> bool:
        return not (
            seat.hero
            or (who.position and seat.position)
            or (who.position in BLINDS and seat.outside_blinds)
            or (who.outside_blinds and seat.position in BLINDS)
            or (who.label and seat.label and who.label != "v" != seat.label)
            or (who.holding and seat.cards)
        )

    def describe(self, seat: Seat, who: Who) -> None:
        self._seat_of.pop(who, None)
        self._seat_of[who] = seat
        seat.mentions.append(who)
        seat.outside_blinds |= who.outside_blinds
        if not seat.hero:
            seat.label = seat.label or who.label
            if len(who.reference or "") > len(seat.reference or "") and not (
                seat.reference and not is_called(seat, Who(reference=who.reference))
            ):
                seat.reference = who.reference
        if who.position and not seat.position:
            rival = self.story.at(who.position)
            if rival is None:
                seat.position = who.position
            elif not rival.entered and not rival.hero:
                self.merge(rival, seat)
            elif not who.loosely_placed:
                self.story.notes.impossible(f"two players are in the {who.position}")

    def merge(self, introduced: Seat, seat: Seat) -> None:
        """Someone described before the hand turns out to be a player in it."""
        self.story.seats.remove(introduced)
        for detail in (
            "position",
            "label",
            "reference",
            "cards",
            "stack",
            "behind",
            "covers",
            "made",
        ):
            setattr(seat, detail, getattr(seat, detail) or getattr(introduced, detail))
        seat.mentions += introduced.mentions
        self._seat_of.update(dict.fromkeys(introduced.mentions, seat))
