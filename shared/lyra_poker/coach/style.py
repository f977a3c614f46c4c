"""How one opponent plays: the live pool, bent by each piece of evidence as far as it weighs."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Final, NamedTuple

from lyra_poker.hand import HERO, Hand, Move, Street
from lyra_poker.profile import REAL_SAMPLE, Profile, Read, Tally, Tendency, Trait, tendencies_in
from lyra_poker.profile.reads import types_in
from lyra_poker.words import load_words

POOL: Final = load_words("lyra_poker.ranges", "pool.toml")

_POOL_WEIGHT: Final = 0.6
_READ: Final = 4.0
"""One read takes him 87% of the way from the pool to what it says."""
_OLDER_READ: Final = 0.4
"""What a read keeps of its weight for each newer one about the same thing."""
_TYPE: Final = 1.0
_SHOWDOWN: Final = 0.5
_SHOWED_THE_GOODS: Final = 0.15
"""Anyone has a good hand sometimes, so that says less than a bluff does."""
_TALLIED_HAND: Final = 0.04
_OTHER_STREET: Final = 0.15
_OTHER_TRAIT: Final = 0.2
_USUAL_VPIP: Final = 0.33
_USUAL_PFR: Final = 0.1
_TYPES: Final = {"feeder": "is a feeder", "risky": "can have anything", "reg": "is a solid regular"}
_SHOWED: Final = {
    Trait.BLUFFS: "showed a bluff",
    Trait.CALLS: "paid off light",
    Trait.THREE_BETS: "3-bet light",
    Trait.FOUR_BETS: "4-bet light",
}


class Evidence(NamedTuple):
    source: Tendency | Tally | int | str
    """A tendency from a read, his tally, the number of a hand, or his type."""
    trait: Trait
    lean: float
    weight: float
    street: Street | None = None
    read: str = ""
    """The words that a tendency was taken from."""

    def __str__(self) -> str:
        """To follow "a player who"."""
        match self.source:
            case Tally() as tally if self.trait == Trait.OPENS:
                return f"raised {tally.raised} of {tally.dealt} hands"
            case Tally() as tally:
                return f"played {tally.played} of {tally.dealt} hands"
            case int(hand_id):
                return f"{self.showed} in #{hand_id}"
            case str(kind):
                return _TYPES[kind]
            case tendency:
                return types_in(self.read).get(tendency) or str(tendency)

    @property
    def showed(self) -> str:
        """What a hand of his showed."""
        return _SHOWED[self.trait] if self.lean > 0 else "had it"

    @property
    def is_too_few_hands(self) -> bool:
        return isinstance(self.source, Tally) and self.source.dealt < REAL_SAMPLE

    @property
    def names_hands(self) -> bool:
        return isinstance(self.source, Tendency) and bool(self.source.hands or self.source.made)

    def bearing_on(self, trait: Trait, street: Street | None) -> tuple[float, float]:
        """Its lean and weight for a trait on a street."""
        if trait != self.trait:
            suggests = POOL["suggests"][self.trait].get(trait, 0)
            return self.lean * suggests, self.weight * _OTHER_TRAIT * bool(suggests)
        return self.lean, self.weight * (1 if self.street in (None, street) else _OTHER_STREET)


class Style:
    def __init__(self, profile: Profile | None = None) -> None:
        self.profile = profile or Profile()
        self.evidence = list(_evidence(self.profile))
        self._leans: dict[tuple[Trait, Street | None], float] = {}

    @property
    def is_read(self) -> bool:
        return bool(self.profile.category) or any(read.tendencies for read in self.profile.reads)

    def lean(self, trait: Trait, street: Street | None = None) -> float:
        """From -1, he never does it, through 0 for the pool, to 1."""
        if (trait, street) not in self._leans:
            direct = [one for one in self.evidence if one.trait == trait]
            # What he is known to do is not watered down by what his other habits suggest.
            strong = sum(one.bearing_on(trait, street)[1] for one in direct) >= _READ
            pulls = [one.bearing_on(trait, street) for one in (direct if strong else self.evidence)]
            total = _POOL_WEIGHT + sum(weight for _, weight in pulls)
            self._leans[trait, street] = sum(lean * weight for lean, weight in pulls) / total
        return self._leans[trait, street]

    def figure(self, figures: Sequence[float], trait: Trait, street: Street | None = None) -> float:
        """Between the three figures of `pool.toml`."""
        lean = self.lean(trait, street)
        return float(figures[1] * (figures[2 if lean > 0 else 0] / figures[1]) ** abs(lean))

    def limits(self, trait: Trait, street: Street | None = None) -> list[Tendency]:
        """The reads that name hands, but for those that a newer read of this trait goes against."""
        said = [one.source for one in self.evidence if isinstance(one.source, Tendency)]
        lean = self.lean(trait, street)
        return [
            one
            for one in said
            if one.trait == trait and one.street in (None, street) and (one.hands or one.made)
            if one.often.lean * lean >= 0 or one in self.profile.reads[0].tendencies
        ]

    def behind(self, trait: Trait, street: Street | None) -> list[Evidence]:
        """The weightiest thing known of a trait, and the last hand that bears it out."""
        lean = self.lean(trait, street)
        agreeing = [one for one in self.evidence if one.trait == trait and one.lean * lean > 0]
        agreeing.sort(key=lambda one: -one.bearing_on(trait, street)[1] * (1 + one.names_hands))
        shown = [one for one in agreeing if isinstance(one.source, int)]
        return [one for one in agreeing if one not in shown][:1] + shown[:1]

    def known(self, street: Street) -> float:
        """From 0 to 1: how far he is known to differ from the pool after the flop."""
        traits = Trait.BETS, Trait.RAISES, Trait.BLUFFS, Trait.CALLS
        if any(self.limits(trait, street) for trait in traits):
            return 1.0
        return max(abs(self.lean(trait, street)) for trait in traits)


def styles_in(hand: Hand, profiles: Mapping[str, Profile]) -> dict[str, Style]:
    """By player. A profile under "" is of whoever the hand was against, if only one played."""
    paying = Move.CALL, Move.BET, Move.RAISE
    played = {action.player for action in hand.actions if action.move in paying} - {HERO}
    played = played or {player.id for player in hand.players} - {HERO}
    known = dict(profiles)
    if "" in known and len(played) == 1:
        known.setdefault(played.pop(), known[""])
    for player in hand.players:
        profile = known.get(player.id, Profile())
        # Calling him "the old nit" is a read too.
        if player.reference and (said := tendencies_in(player.reference)):
            filed = {one.trait for read in profile.reads for one in read.tendencies}
            new = tuple(one for one in said if one.trait not in filed)
            called = Read(text=player.reference, tendencies=new)
            known[player.id] = profile.but(reads=(*profile.reads, called))
    return {id: Style(profile) for id, profile in known.items()}


def _evidence(profile: Profile) -> Iterator[Evidence]:
    newer: list[Trait] = []
    for read in profile.reads:
        for one in read.tendencies:
            weight = _READ * _OLDER_READ ** newer.count(one.trait)
            yield Evidence(one, one.trait, one.often.lean, weight, one.street, read.text)
        newer += {one.trait for one in read.tendencies}
    if profile.category:
        for trait, lean in POOL["types"][profile.category].items():
            yield Evidence(profile.category.value, Trait(trait), lean, _TYPE)
    if dealt := (tally := profile.tally).dealt:
        counts = (Trait.PLAYS, tally.played, _USUAL_VPIP), (Trait.OPENS, tally.raised, _USUAL_PFR)
        for trait, count, usual in counts:
            lean = math.tanh(math.log((count + 0.5) / (dealt * usual + 0.5)))
            yield Evidence(tally, trait, lean, dealt * _TALLIED_HAND)
    for showdown in profile.showdowns:
        for one in showdown.tendencies:
            weight = _SHOWDOWN if one.often.lean > 0 else _SHOWED_THE_GOODS
            yield Evidence(showdown.hand_id, one.trait, one.often.lean, weight, one.street)
