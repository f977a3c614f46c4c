"""Whom to go after at a table, whom to beware of, and where to sit."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from lyra_poker.category import Category
from lyra_poker.coach.plans import game_plan
from lyra_poker.coach.style import Style
from lyra_poker.hand import Street
from lyra_poker.profile import Profile, Trait
from lyra_poker.value import Value

_SOFT: Final = {Trait.PLAYS: 0.6, Trait.CALLS: 0.6}
_WILD: Final = {Trait.OPENS: 0.3, Trait.THREE_BETS: 0.4, Trait.BETS: 0.2, Trait.BLUFFS: 0.4}
_STANDS_OUT: Final = 0.25
"""One read of any of those traits is enough, and one hand that he showed is not."""
_WORTH_MOVING: Final = 0.15
"""Position on one clear fish in a sixth more of the hands: about two seats."""
_NIT_BEHIND: Final = 0.2
"""Having a nit behind is worth this much of having a fish in front."""
_NAMED: Final = 2


class Rival(Value):
    id: str
    label: str
    profile: Profile
    seat: int | None = None
    offset: int | None = None
    """How far he is to the player's left, where the player's own seat is not known."""


class Lineup(Value):
    """Those at a table, or those who may be at one."""

    rivals: tuple[Rival, ...] = ()
    size: int = 9
    own_seat: int | None = None
    vacated: tuple[int, ...] = ()
    """Seats that somebody was seen to leave. Any other without a name is likely a stranger's."""


class Pick(Value):
    player_id: str
    label: str
    seat: int | None
    evidence: str
    advice: str | None


class TableRead(Value):
    soft: tuple[Pick, ...]
    """The softest first."""
    tough: tuple[Pick, ...]
    better_seat: int | None
    seating: str | None
    """Whether to move, or where to sit. `None` while nobody is known to be loose or aggressive."""


class _Sized(NamedTuple):
    rival: Rival
    style: Style
    soft: float
    wild: float

    @property
    def is_tough(self) -> bool:
        """A regular, or one who is aggressive without being loose."""
        if self.soft >= _STANDS_OUT:
            return False
        tight = self.style.lean(Trait.PLAYS) <= -_STANDS_OUT
        return self.rival.profile.category is Category.REG or (tight and self.wild >= _STANDS_OUT)

    @property
    def pull(self) -> float:
        """What it is worth to act after him. Below zero for a nit, who does no harm behind."""
        pull = self.soft + self.wild
        return max(pull, pull * _NIT_BEHIND)

    @property
    def stands_out(self) -> bool:
        return max(self.soft, self.wild) >= _STANDS_OUT

    def __str__(self) -> str:
        kinds = {"loose": self.soft, "aggressive": self.wild}
        said = " and ".join(kind for kind, lean in kinds.items() if lean >= _STANDS_OUT)
        return f"{self.rival.label} ({said})"


def read_table(lineup: Lineup, considering: int | None = None) -> TableRead:
    """`considering` is a seat that the player has his eye on."""
    sized = [_size_up(rival) for rival in lineup.rivals]
    soft = sorted((one for one in sized if one.soft >= _STANDS_OUT), key=lambda one: -one.soft)
    tough = sorted((one for one in sized if one.is_tough), key=lambda one: -one.wild)
    seat, seating = _seating(lineup, sized, considering)
    return TableRead(
        soft=tuple(_as_soft(one) for one in soft[:_NAMED]),
        tough=tuple(_as_tough(one) for one in tough[:_NAMED]),
        better_seat=seat,
        seating=seating,
    )


def _size_up(rival: Rival) -> _Sized:
    style = Style(rival.profile)

    def lean(weights: dict[Trait, float]) -> float:
        return sum(weight * _strongest(style, trait) for trait, weight in weights.items())

    return _Sized(rival, style, lean(_SOFT), lean(_WILD))


def _strongest(style: Style, trait: Trait) -> float:
    return max((style.lean(trait, street) for street in (None, Street.RIVER)), key=abs)


def _as_soft(one: _Sized) -> Pick:
    his = [it for it in game_plan(one.rival.profile).adjustments if it.trait in _SOFT and it.more]
    behind = (str(it) for trait in _SOFT for it in one.style.behind(trait, None) if it.lean > 0)
    return _pick(one.rival, "; ".join(dict.fromkeys(behind)), his[0].advice if his else None)


def _as_tough(one: _Sized) -> Pick:
    filed = ["is a solid regular"] * (one.rival.profile.category is Category.REG)
    known = (it for it in one.style.evidence if not isinstance(it.source, int | str))
    telling = (it for it in known if not it.is_too_few_hands)
    shows = [str(it) for it in telling if (it.trait in _WILD) == (it.lean > 0)]
    evidence = "; ".join([*dict.fromkeys([*filed, *shows])][: _NAMED + 1])
    return _pick(one.rival, evidence, None)


def _pick(rival: Rival, evidence: str, advice: str | None) -> Pick:
    return Pick(
        player_id=rival.id, label=rival.label, seat=rival.seat, evidence=evidence, advice=advice
    )


def _seating(
    lineup: Lineup, sized: Sequence[_Sized], considering: int | None
) -> tuple[int | None, str | None]:
    wanted = sorted((one for one in sized if one.stands_out), key=lambda one: -one.pull)
    if not wanted:
        return None, None
    beside = [one for one in wanted if one.rival.offset]
    if not any(one.rival.seat for one in wanted) or (beside and not lineup.own_seat):
        return None, _by_side(beside) if beside else f"Sit on the left of {_listed(wanted)}."
    own, placed = lineup.own_seat, [one for one in sized if one.rival.seat]
    free = set(range(1, lineup.size + 1)) - {own, *(one.rival.seat for one in placed)}
    worth = {seat: _worth(seat, placed, lineup.size) for seat in range(1, lineup.size + 1)}
    better = sorted(
        (seat for seat in free if not own or worth[seat] - worth[own] >= _WORTH_MOVING),
        key=lambda seat: (seat != considering, not (own and seat in lineup.vacated), -worth[seat]),
    )
    refused = f"Not seat {considering}. " if considering not in (None, *better) else ""
    if not better:
        ahead = _acting_before(own, wanted, lineup.size) if own else []
        why = f"you act after {_listed(ahead)} in most hands" if ahead else "no free seat is better"
        return None, f"{refused}Stay where you are: {why}."
    seat = better[0]
    ahead = _acting_before(seat, wanted, lineup.size)
    gain = f": you would act after {_listed(ahead)} in most hands" if ahead else ""
    when = " if it is still free" if seat in lineup.vacated else " when it is free"
    unknown = "" if own else " I don’t know which seat is yours."
    return seat, f"{refused}Take seat {seat}{when * (seat != considering)}{gain}.{unknown}"


def _position(seat: int, on: Rival, size: int) -> float:
    """The share of hands in which a seat acts after him. Seats are numbered to the left."""
    return 1 - (seat - (on.seat or 0)) % size / size


def _worth(seat: int, placed: Sequence[_Sized], size: int) -> float:
    return sum(one.pull * _position(seat, one.rival, size) for one in placed)


def _acting_before(seat: int, wanted: Sequence[_Sized], size: int) -> list[_Sized]:
    return [one for one in wanted if one.rival.seat and _position(seat, one.rival, size) > 0.5]


def _by_side(beside: Sequence[_Sized]) -> str:
    """With neighbours and no seat numbers, all that can be said is which side each should be on."""
    if behind := [one for one in beside if (one.rival.offset or 0) > 0]:
        return f"Move if you can get on the left of {_listed(behind)}, now acting after you."
    return f"Stay where you are: you act after {_listed(beside)} in most hands."


def _listed(sized: Sequence[_Sized]) -> str:
    return " and ".join(map(str, sized[:_NAMED]))
