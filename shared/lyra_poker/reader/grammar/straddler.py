"""Whose the straddle is, where that is told apart from the straddle itself."""

from typing import Final

from lyra_poker.reader.facts import Present, Verb
from lyra_poker.reader.grammar.reading import Reading
from lyra_poker.reader.tokens import CLAUSE_ENDS, PADDING, Kind
from lyra_poker.reader.who import Who

_BEFORE_ITS_OWNER: Final = PADDING | {
    Kind.AMOUNT,
    Kind.TO,
    Kind.FOR,
    Kind.OF,
    Kind.AT,
    Kind.BE,
    Kind.WHO,
    Kind.COMMA,
}


def is_said_of_somebody(reading: Reading) -> bool:
    """ "Hero is the straddler", "I call from the straddle", "AK in the straddle"."""
    before = reading.previous({Kind.ARTICLE, Kind.FILLER})
    return before.word in ("in", "from") or (before.kind is Kind.BE and bool(reading.subjects))


def seat_in_the_straddle(reading: Reading) -> None:
    if sitter := reading.topic:
        sitter.hero |= bool(sitter.holding) and not reading.hero_placed
        reading.facts.append(Present(sitter))


def is_of_the_straddle(reading: Reading) -> bool:
    """ "A $10 straddle (mine)", "the UTG straddle is mine"."""
    act = reading.last_act
    follows = reading.kinds_since(reading.act_at) <= _BEFORE_ITS_OWNER
    alone = reading.peek(1).kind in CLAUSE_ENDS | {Kind.BRACKET, Kind.AND}  # Not "mine is AK".
    return act is not None and act.verb is Verb.STRADDLE and follows and alone


def name_the_straddler(reading: Reading, who: Who) -> None:
    act = reading.predicate[-1]
    act.who = reading.topic = act.who or who
    act.who.hero = True
