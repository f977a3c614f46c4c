"""How to play against one opponent. It is read off the `Style` that judges hands against him."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import groupby
from typing import Final, NamedTuple

from lyra_poker.coach.style import Evidence, Style
from lyra_poker.hand import STREETS, Street
from lyra_poker.naming import listed
from lyra_poker.profile import Profile, Tally, Tendency, Trait
from lyra_poker.profile.model import PREFLOP_TRAITS
from lyra_poker.value import Value
from lyra_poker.words import load_words

_WORDS: Final = load_words(__package__, "plans.toml")
_WORTH_ADJUSTING: Final = 0.3
"""The least lean that changes how to play him."""
_ENOUGH: Final = 0.4
"""The weight of one hand that gave him away, or of three in which he had it."""
_FIRM: Final = 1.5
"""The weight of a read, of three hands that gave him away, or of 38 that were tallied."""
_MOST: Final = 3
_MOST_HANDS: Final = 3
_MOST_WATCHED: Final = 2
_WORTH: Final = {Trait.BLUFFS: 1.6, Trait.CALLS: 1.5, Trait.PLAYS: 0.8, Trait.FOUR_BETS: 0.4}
"""Adjustments after the flop come up most, and in the biggest pots."""
_AFTER_THE_FLOP: Final = tuple(STREETS[1:])


class Source(StrEnum):
    READ = "read"
    TALLY = "tally"
    TYPE = "type"
    HANDS = "hands"


class Ground(Value):
    """One piece of the evidence for an adjustment."""

    source: Source
    words: str
    """To follow his name: "never bluffs", "had it in #4 and #19"."""
    hands: tuple[int, ...] = ()
    against: bool = False
    """It points the other way, and was outweighed."""


class Adjustment(Value):
    advice: str
    trait: Trait
    more: bool
    """He does it more than the usual live player, and not less."""
    streets: tuple[Street, ...]
    """Empty where it holds before the flop, or on every street after it."""
    grounds: tuple[Ground, ...]
    evidence: str
    """The grounds in one line."""


class GamePlan(Value):
    adjustments: tuple[Adjustment, ...]
    """At most three, by what they are worth. Those that share their grounds are side by side."""
    caveat: str | None
    """Where little or nothing is on file."""
    watch_for: tuple[str, ...]

    def __str__(self) -> str:
        sentences = []
        for evidence, (first, *alike) in groupby(self.adjustments, lambda one: one.evidence):
            sentences += [f"{first.advice} ({evidence}).", *(f"{one.advice}." for one in alike)]
        watch = f"Watch {' and '.join(self.watch_for)}." if self.watch_for else None
        return " ".join(filter(None, [*sentences, self.caveat, watch]))


class _Habit(NamedTuple):
    """One way in which he is known to differ from the pool."""

    trait: Trait
    lean: float
    streets: tuple[Street, ...]
    evidence: list[Evidence]
    """All that there is of this trait on those streets, for it and against."""

    @property
    def agreeing(self) -> list[Evidence]:
        return [one for one in self.evidence if one.lean * self.lean > 0]

    @property
    def is_firm(self) -> bool:
        return sum(one.weight for one in self.agreeing) >= _FIRM

    @property
    def worth(self) -> float:
        exact = any(one.names_hands for one in self.agreeing)
        return (abs(self.lean) + exact / 2) * _WORTH.get(self.trait, 1) + self.is_firm


def game_plan(profile: Profile) -> GamePlan:
    """
    >>> from lyra_poker.profile import Read, tendencies_in
    >>> read = Read(text="", tendencies=tendencies_in("never folds a pair on the river"))
    >>> game_plan(Profile(reads=(read,))).adjustments[0].advice
    'Bet thinner and bigger for value on the river'
    """
    habits = sorted(_habits(Style(profile)), key=lambda habit: -habit.worth)[:_MOST]
    adjustments: list[Adjustment] = []
    for rank, habit in enumerate(habits):
        room = _MOST - len(adjustments) - len(habits[rank + 1 :])
        adjustments += list(_adjustments(habit))[:room]
    known = {habit.trait for habit in habits if habit.is_firm}
    unknown = [words for trait, words in _WORDS["watch"].items() if trait not in known]
    return GamePlan(
        adjustments=tuple(adjustments),
        caveat=None if known else _WORDS["thin"]["little" if habits else "nothing"],
        watch_for=tuple(unknown[: max(_MOST_WATCHED - len(known), 0)]),
    )


def _habits(style: Style) -> Iterator[_Habit]:
    """What his other habits only suggest has no evidence to cite, and makes no adjustment."""
    for trait in dict.fromkeys(one.trait for one in style.evidence):
        known = [one for one in style.evidence if one.trait == trait]
        for sign in 1, -1:
            leans = {
                street: lean
                for street in ((None,) if trait in PREFLOP_TRAITS else _AFTER_THE_FLOP)
                if _weight(known, sign, street) >= _ENOUGH
                if (lean := style.lean(trait, street)) * sign >= _WORTH_ADJUSTING
            }
            if leans:
                streets = () if tuple(leans) == _AFTER_THE_FLOP else tuple(filter(None, leans))
                bearing = [one for one in known if one.street is None or one.street in leans]
                yield _Habit(trait, max(leans.values(), key=abs), streets, bearing)


def _weight(known: Sequence[Evidence], sign: int, street: Street | None) -> float:
    return sum(one.weight for one in known if one.lean * sign > 0 and one.street in (None, street))


def _adjustments(habit: _Habit) -> Iterator[Adjustment]:
    grounds = tuple(_grounds(habit))
    evidence = "; ".join("but " * one.against + one.words for one in grounds)
    when = f" on the {' or '.join(habit.streets)}" if habit.streets else ""
    for advice in _WORDS["more" if habit.lean > 0 else "less"][habit.trait]:
        yield Adjustment(
            advice=advice.format(when=when),
            trait=habit.trait,
            more=habit.lean > 0,
            streets=habit.streets,
            grounds=grounds,
            evidence=evidence,
        )


def _grounds(habit: _Habit) -> Iterator[Ground]:
    """His weightiest read, his tally, his hands. His type is cited for want of a read."""
    agreeing = sorted(habit.agreeing, key=lambda one: -one.weight * (1 + one.names_hands))
    agreeing.sort(key=lambda one: bool(one.street) != bool(habit.streets))
    read, tally, kind = (
        next((str(one) for one in agreeing if isinstance(one.source, source)), None)
        for source in (Tendency, Tally, str)
    )
    told = {Source.READ: read, Source.TALLY: tally, Source.TYPE: None if read else kind}
    yield from (Ground(source=source, words=words) for source, words in told.items() if words)
    yield from _shown(agreeing)
    # Anyone has a good hand sometimes, so only a hand that gave him away counts against.
    telling = [one for one in habit.evidence if one.lean > 0 > habit.lean]
    yield from (ground.but(against=True) for ground in _shown(telling))


def _shown(evidence: Sequence[Evidence]) -> Iterator[Ground]:
    if shown := {one.source: one for one in evidence if isinstance(one.source, int)}:
        hands = sorted(shown)[-_MOST_HANDS:]
        cited = listed([f"#{id}" for id in hands])
        words = f"{shown[hands[-1]].showed} in {cited}"
        yield Ground(source=Source.HANDS, words=words, hands=tuple(hands))
