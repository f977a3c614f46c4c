"""Decides which mentions are the same player."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from lyra_poker.cards import ranks_of
from lyra_poker.hand import Move, Position, Street
from lyra_poker.reader.story import BLINDS, Seat, Story, telling_words
from lyra_poker.reader.who import VILLAIN, Role, Who

_DETAILS: Final = "position", "label", "reference", "cards", "stack", "behind", "covers", "made"
_ROLE_MOVES: Final = {
    Role.STRADDLER: Move.STRADDLE,
    Role.OPENER: Move.RAISE,
    Role.RERAISER: Move.RAISE,
    Role.LIMPER: Move.CALL,
    Role.CALLER: Move.CALL,
}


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
    if who.zone and not (who.is_named or seat.hero):
        return any(mention.zone == who.zone for mention in seat.mentions)
    if who.reference and seat.reference:
        return _describe_one_person(who.reference, seat.reference)
    return bool(who.holding) and ranks_of(who.holding) == ranks_of(seat.cards)


def _describe_one_person(first: str, second: str) -> bool:
    fewer, more = sorted(map(telling_words, (first, second)), key=len)
    return (
        fewer <= more
        if fewer
        else first.lower() in second.lower() or second.lower() in first.lower()
    )


class Cast:
    def __init__(self, story: Story) -> None:
        self.story = story
        self._seat_of: dict[Who, Seat] = {}

    def add(self, *, hero: bool = False, position: Position | None = None) -> Seat:
        seat = Seat(hero=hero, position=position)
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
        if who.stranger:
            return None
        named = [
            seat for seat in (*self.opponents(), self.story.hero) if seat and is_called(seat, who)
        ]
        return min(named, key=lambda seat: seat.folded is not None, default=None)

    def find(self, who: Who, likely: Sequence[Seat]) -> Seat:
        """The seat that a mention means: one it names, a likely one that it fits, or a new one."""
        fitting = [seat for seat in self._in_role(who, likely) if self._fits(seat, who)]
        unclaimed = [seat for seat in fitting if not (seat.reference and who.reference)]
        seat = self.known(who) or next(iter(unclaimed or fitting), None) or self.add()
        self.describe(seat, who)
        return seat

    def _in_role(self, who: Who, likely: Sequence[Seat]) -> Sequence[Seat]:
        if who.role is Role.OTHER:
            return likely[::-1]
        if who.role is None:
            return likely
        before_flop = self.story.on(Street.PREFLOP)
        seats = [s.seat for s in before_flop if s.move is _ROLE_MOVES[who.role] and not s.seat.hero]
        if who.role is Role.RERAISER and len(seats) > 1:
            del seats[0]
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
            or (who.label and seat.label and VILLAIN not in (who.label, seat.label))
            or (who.holding and seat.cards)
        )

    def describe(self, seat: Seat, who: Who) -> None:
        self._seat_of.pop(who, None)
        self._seat_of[who] = seat
        seat.mentions.append(who)
        seat.outside_blinds |= who.outside_blinds
        if not seat.hero:
            seat.label = seat.label or who.label
            references = [words for words in (seat.reference, who.reference) if words]
            if len(references) == 2 and not _describe_one_person(*references):
                references.pop()
            seat.reference = max(references, key=len, default=None)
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
        if introduced is seat:
            return
        self.story.seats.remove(introduced)
        for detail in _DETAILS:
            setattr(seat, detail, getattr(seat, detail) or getattr(introduced, detail))
        seat.mentions += introduced.mentions
        for step in self.story.steps:
            step.seat = seat if step.seat is introduced else step.seat
        self.story.endings = [
            replace(ending, seat=seat) if ending.seat is introduced else ending
            for ending in self.story.endings
        ]
        self._seat_of.update(dict.fromkeys(introduced.mentions, seat))
