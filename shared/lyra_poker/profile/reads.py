"""Turns a read, in the player's own words, into tendencies."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Final

from lyra_poker.hand import Made, Street
from lyra_poker.profile.model import PREFLOP_TRAITS, Often, Tendency, Trait
from lyra_poker.profile.statements import Statement, statements_in
from lyra_poker.text import read
from lyra_poker.words import load_words

_MEANS: Final = load_words(__package__, "reads.toml")["means"]
_CITED: Final = load_words(__package__, "reads.toml")["cited"]
_OPPOSITE: Final = dict(zip(Often, reversed(Often), strict=True))
_BEFORE_THE_FLOP: Final = {
    "raises": Trait.OPENS,
    "reraises": Trait.THREE_BETS,
    "shoves": Trait.FOUR_BETS,
    "bets": Trait.OPENS,
    "bluffs": Trait.THREE_BETS,
    "calls": Trait.PLAYS,
    "folds": Trait.PLAYS,
}
_AFTER_THE_FLOP: Final = {"reraises": Trait.RAISES, "shoves": Trait.RAISES, "folds": Trait.CALLS}
_THE_NUTS: Final = "KK+"
_PREMIUMS: Final = "JJ+,AK"
_MOST_HANDS: Final = 12


def tendencies_in(text: str) -> tuple[Tendency, ...]:
    """What is said outright replaces what his type would suggest.

    >>> [str(one) for one in tendencies_in("only raises QQ+, never folds a pair")]
    ['raises preflop only with QQ+', 'calls with any pair or better']
    """
    implied: list[Tendency] = []
    said: list[Tendency] = []
    for statement in statements_in(read(text)):
        implied += (one for _, one in _of_his_type(statement))
        for one in _of_his_deed(statement):
            # "Overfolds rivers, gives up anything under two pair" is all about the river.
            before = (it.street for it in reversed(implied + said) if it.trait == one.trait)
            said.append(one.but(street=next(before, None)) if one.made and not one.street else one)
    found: dict[tuple[Trait, Street | None, bool | None], Tendency] = {}
    for one in (*implied, *said):
        key = one.trait, one.street, one.often.lean > 0 if one.made else None
        other = found.get(key, one)
        says_more = other.often.lean / one.often.lean > 1 and not (one.hands or one.made)
        found[key] = other if says_more and (one.often.lean > 0 or other.hands) else one
    return tuple(found.values())


@lru_cache(maxsize=8192)
def types_in(text: str) -> Mapping[Tendency, str]:
    """The tendencies that a read only suggests, each with the type that it named.

    >>> {str(one): kind for one, kind in types_in("tight, seldom 3-bets").items()}
    {'seldom plays a hand': 'is tight', 'seldom raises preflop': 'is tight'}
    """
    statements = statements_in(read(text))
    said = {one for statement in statements for one in _of_his_deed(statement)}
    implied = [pair for statement in statements for pair in _of_his_type(statement)]
    said |= {one for kind, one in implied if kind not in _CITED}
    return {one: _CITED[kind] for kind, one in implied if one not in said}


def _of_his_type(statement: Statement) -> Iterator[tuple[str, Tendency]]:
    for kind in statement["is"]:
        for trait, often in _MEANS[kind].items():
            early = trait in PREFLOP_TRAITS
            if not statement["street"] or early == statement.is_preflop:
                street = None if early else statement.street
                yield kind, Tendency(trait=trait, often=often, street=street)


def _of_his_deed(statement: Statement) -> Iterator[Tendency]:
    """The first verb is his. A later one is what he faces: "folds to a bet"."""
    by_type = {"overfolder": "folds", "sticky": "calls", "station": "calls"}
    verbs = [by_type[kind] for kind in statement["is"] if kind in by_type and statement["made"]]
    # A denial is of the verb that was said, and not of the one that his type stands for.
    outright = [deed for deed in statement["does"][:1] if deed in ("calls", "folds")]
    for deed in (outright * statement.denied + verbs + statement["does"])[:1]:
        adds = verbs or statement.often or statement["junk"] or statement.is_limit
        if statement["is"] and not adds:
            return
        if statement.is_preflop:
            yield from _before_the_flop(statement, deed)
        elif deed in ("calls", "folds"):
            yield from _facing_a_bet(statement, folds=deed == "folds")
        else:
            yield from _betting(statement, _AFTER_THE_FLOP.get(deed) or Trait(deed), deed)


def _before_the_flop(statement: Statement, deed: str) -> Iterator[Tendency]:
    trait = _BEFORE_THE_FLOP.get(deed) or Trait(deed)
    hands = ",".join(statement["cards"][:_MOST_HANDS])
    if not hands and (statement["premiums"] or "two_pair" in statement["made"]):
        hands = _PREMIUMS
    hands = hands or _THE_NUTS * ("nuts" in statement["made"])
    # "When he jams it is aces" names all that he does it with.
    all_of_them = trait != Trait.PLAYS and not (statement["junk"] or statement["often"])
    limited = statement.is_limit or all_of_them or (deed == "folds" and statement["limit"])
    if hands and limited:
        yield Tendency(trait=trait, often=Often.SELDOM, hands=hands)
    elif not hands and (often := _how_often(statement, deed)):
        yield Tendency(trait=trait, often=_OPPOSITE[often] if deed == "folds" else often)


def _facing_a_bet(statement: Statement, *, folds: bool) -> Iterator[Tendency]:
    calls = Tendency(trait=Trait.CALLS, often=Often.OFTEN, street=statement.street)
    if not statement["made"]:
        if often := _how_often(statement, "folds" if folds else "calls"):
            yield calls.but(often=_OPPOSITE[often] if folds else often)
    elif statement.is_limit or (folds and statement["limit"]):
        yield _with_the_least(calls.but(often=Often.SELDOM), statement)
    elif folds != statement.denied:
        yield calls.but(often=Often.SELDOM)
    else:
        least = _with_the_least(calls, statement)
        yield (
            least.but(often=Often.ALWAYS) if least.made in (Made.NOTHING, Made.WEAK_PAIR) else least
        )


def _betting(statement: Statement, trait: Trait, deed: str) -> Iterator[Tendency]:
    does = Tendency(trait=trait, often=Often.SELDOM, street=statement.street)
    strong = {"two_pair", "nuts"} & set(statement["made"]) and not statement.denied
    if statement["made"] and (statement.is_limit or strong) and not statement["junk"]:
        does = _with_the_least(does.but(trait=Trait.BETS) if deed == "bluffs" else does, statement)
        yield does
        if deed == "shoves":
            yield does.but(trait=Trait.BETS, made=None)
        if does.made == Made.NUTS and does.trait == Trait.RAISES and not statement["street"]:
            yield Tendency(trait=Trait.FOUR_BETS, often=Often.SELDOM, hands=_THE_NUTS)
    elif statement.denied and statement["made"] == ["weak_pair"] and deed != "bluffs":
        yield does.but(made=Made.TWO_PAIR)  # "Never raises with one pair."
    elif often := _how_often(statement, deed):
        if set(statement["junk"]) == {"missed"} and not statement["made"]:
            # "Raises his missed draws" says nothing of how thinly he raises for value.
            yield does.but(trait=Trait.BLUFFS, often=often)
            return
        yield does.but(often=often)
        if statement["junk"] and trait != Trait.BLUFFS:
            yield does.but(trait=Trait.BLUFFS, often=often)
        if deed in ("shoves", "raises", "reraises") and not statement["street"] + statement["made"]:
            yield Tendency(trait=_BEFORE_THE_FLOP[deed], often=often)


def _how_often(statement: Statement, deed: str) -> Often | None:
    """ "Bluffs rivers", "folds to c-bets" and "raises top pair" need no word for it."""
    if statement["junk"] and not statement.denied:
        return Often.ALWAYS
    telling = statement["made"] or deed in ("bluffs", "folds")
    return statement.often or (Often.OFTEN if telling else None)


def _with_the_least(tendency: Tendency, statement: Statement) -> Tendency:
    named = [Made.TOP_PAIR if one == "good_kicker" else Made(one) for one in statement["made"]]
    least = min(named, key=list(Made).index)
    if tendency.trait == Trait.CALLS and least == Made.NUTS:  # Nobody means that of a call.
        least = Made.TWO_PAIR
    good_kicker = least == Made.TOP_PAIR and "good_kicker" in statement["made"]
    return tendency.but(made=least, good_kicker=good_kicker)
