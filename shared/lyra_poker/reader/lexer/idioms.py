"""Words whose meaning turns on their neighbours: "BB in", "x, pot, call"."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Final

from lyra_poker.hand import Made
from lyra_poker.reader.facts import ALL_INS, Verb
from lyra_poker.reader.lexer import money_idioms
from lyra_poker.reader.lexer.faces import numbered
from lyra_poker.reader.size import Size, Unit
from lyra_poker.reader.tokens import (
    CLAUSE_ENDS,
    LONG_REACH,
    SENTENCE_ENDS,
    Kind,
    Token,
    at,
    latest,
    skip,
)
from lyra_poker.reader.who import Group, Who

_SUBJECTS: Final = frozenset({Kind.HERO, Kind.PRONOUN, Kind.VILLAIN, Kind.POSITION, Kind.PLAYER})
_SHORT_VERBS: Final = {"in": Verb.CALL, "out": Verb.FOLD}
_EVERY_BET: Final = "both", "twice", "all three"
_COMPARISONS: Final = {">": "beat", "<": "lose_to"}
_ADJECTIVES: Final = frozenset({Kind.UNKNOWN, Kind.PLAIN, Kind.FILLER, Kind.STACK})
"""The "total" of "a total bluff" is a word for a stack."""
_RUNS: Final = {"top": "1", "bottom": "2"}
_COUNTABLE: Final = Verb.CALL, Verb.FOLD, Verb.LIMP, Verb.CHECK


def read_idioms(tokens: list[Token]) -> list[Token]:
    """The first idiom that fits a token gives what stands for it, and may take back earlier ones.

    >>> from lyra_poker.reader.lexer.scanner import scan
    >>> [str(t.value) for t in read_idioms(scan("r 2 15, SB out, BB is in")) if t.kind == "move"]
    ['raise', 'fold', 'call']
    """
    done: list[Token] = []
    for index, token in enumerate(tokens):
        readings = (idiom(done, token, at(tokens, index + 1)) for idiom in _IDIOMS)
        done += next(filter(None, readings), [token])
    return done


def _in_or_out(done: list[Token], token: Token, after: Token) -> list[Token]:
    """ "SB out, BB is in"."""
    subject = latest(done, {Kind.BE})
    named = subject.kind in _SUBJECTS | {Kind.GROUP} and subject.value != "object"
    if token.word in _SHORT_VERBS and named and after.kind in CLAUSE_ENDS:
        return [replace(token, kind=Kind.MOVE, value=_SHORT_VERBS[token.word])]
    return []


def _pots_it(done: list[Token], token: Token, after: Token) -> list[Token]:
    """ "Pot" on its own, where an action is due, is a bet of that size."""
    before = latest(done, ())
    is_due = before.kind in _SUBJECTS or latest(done, {Kind.COMMA, Kind.SLASH}).value == Verb.CHECK
    alone = after.kind in CLAUSE_ENDS | {Kind.MOVE, Kind.SLASH}
    if token.word == "pot" and is_due and alone and before.value != "possessive":
        bet = replace(token, kind=Kind.MOVE, value=Verb.PUT)
        return [bet, replace(token, kind=Kind.AMOUNT, size=Size(1, Unit.POT))]
    return []


def _card_of_any_suit(done: list[Token], token: Token, _: Token) -> list[Token]:
    """ "4x" is a size after a verb or a player, and a card where a street begins."""
    starts_a_street = latest(done, {Kind.BE, Kind.COLON, Kind.ARTICLE})
    if not (token.size and token.size.unit is Unit.TIMES and len(token.word) == 2):
        return []
    if starts_a_street.kind in SENTENCE_ENDS or starts_a_street.value in ("turn", "river"):
        return [replace(token, kind=Kind.CARDS, size=None, cards=numbered(int(token.size.count)))]
    return []


def _called_them_all(done: list[Token], token: Token, after: Token) -> list[Token]:
    """ "He called both" sums up calls that turn order has supplied already."""
    called = latest(done, ()).is_verb(Verb.CALL)
    if called and token.word in _EVERY_BET and after.kind in CLAUSE_ENDS | {Kind.AND}:
        done.pop()
        return [replace(token, kind=Kind.FILLER, value="")]
    return []


def _snap(_: list[Token], token: Token, after: Token) -> list[Token]:
    """ "Snap" is a call on its own, and before another verb only says how fast."""
    hurried = token.word == "snap" and after.kind is Kind.MOVE and after.value != Verb.BET
    return [replace(token, kind=Kind.FILLER, value="")] if hurried else []


def _stuck(done: list[Token], token: Token, _: Token) -> list[Token]:
    """ "I stuck 100 in" is a bet, and "I'm stuck 400" a bad night."""
    subject = latest(done, ())
    is_a_loss = token.word == "stuck" and (subject.kind not in _SUBJECTS or subject.word == "im")
    return [replace(token, kind=Kind.PLAIN, value="")] if is_a_loss else []


def _holds(done: list[Token], token: Token, after: Token) -> list[Token]:
    """ "Hero holds AK" deals the cards, and "AK holds" wins with them."""
    dealt = (Kind.RANK, Kind.PAIR, Kind.POCKET, Kind.COLOUR, Kind.COLON, Kind.BRACKET, Kind.MADE)
    if token.word == "holds" and (after.kind in dealt or after.cards or after.value == "a"):
        return [replace(token, kind=Kind.HAS, value="have")]
    before = latest(done, ())
    if token.word in ("hold", "held") and (before.cards or before.kind is Kind.PAIR):
        stands = after.kind in (Kind.AND, Kind.COMMA, Kind.THEN)
        return [replace(token, kind=Kind.RESULT, value="good")] if stands else []
    return []


def _an_for_and(_: list[Token], token: Token, after: Token) -> list[Token]:
    """ "I raised an she called"."""
    joins = after.kind in (Kind.HERO, Kind.PRONOUN) or after.word == "the"
    joins |= after.kind is Kind.MOVE and after.is_inflected
    return [replace(token, kind=Kind.AND, value="")] if token.word == "an" and joins else []


def _two_of_a_rank(_: list[Token], token: Token, after: Token) -> list[Token]:
    """ "Two queens" is no deuce and no amount."""
    counts = token.word == "two" and after.kind in (Kind.PAIR, Kind.COLOUR)
    return [replace(token, kind=Kind.FILLER, value="")] if counts else []


def _arrow(done: list[Token], token: Token, after: Token) -> list[Token]:
    """ "AJ > KJ" is a result. Any other arrow is a comma."""
    before = latest(done, ())
    holdings = len(before.cards) == len(after.cards) == 2
    verb = at(done, len(done) - 2)
    sizes = before.size and after.size and verb.kind is Kind.MOVE
    if token.word in _COMPARISONS and holdings and not sizes:
        return [replace(token, kind=Kind.RESULT, value=_COMPARISONS[token.word])]
    return []


def _so_many_players(done: list[Token], token: Token, after: Token) -> list[Token]:
    """ "Call x2" and "2x call" are two callers, and "AIPF x3" is three ways."""
    if not (times := re.fullmatch("x([2-9])|([2-9])x", token.word)):
        return []
    count, before = times[1] or times[2], latest(done, ())
    who = Who(group=Group.COUNTED, count=int(count))
    players = replace(token, kind=Kind.PLAYER, value="", size=None, who=who)
    if before.is_verb(Verb.GET_IT_IN):
        return [replace(token, kind=Kind.WAYS, value=count, size=None)]
    if before.is_verb(*_COUNTABLE) and at(done, len(done) - 2).kind not in _SUBJECTS:
        return [players, done.pop()] if times[1] or before.value != Verb.CHECK else []
    return [players] if after.is_verb(*_COUNTABLE) and before.kind in CLAUSE_ENDS else []


def _is_the_caller(done: list[Token], token: Token, _: Token) -> list[Token]:
    """ "I was the only caller" tells the call."""
    if token.kind is not Kind.CROWD or latest(done, {Kind.FILLER}).word != "the":
        return []
    verb = skip(done, len(done) - 1, {Kind.FILLER, Kind.ARTICLE}, -1)
    if at(done, verb).kind is not Kind.BE or at(done, verb - 1).kind not in _SUBJECTS:
        return []
    del done[verb:]
    return [replace(token, kind=Kind.MOVE)]


def _kind_of_bet(done: list[Token], token: Token, after: Token) -> list[Token]:
    """ "As a pure bluff" and "it was a total bluff" say what a bet was for, and are no new bet."""
    if not token.is_verb(Verb.BET) or token.is_inflected or after.size:
        return []
    article = skip(done, len(done) - 1, _ADJECTIVES, -1)
    link = at(done, article - 1)
    if at(done, article).value != "a" or after.kind in (Kind.OF, Kind.FOR, Kind.TO, Kind.SPOKEN):
        return []
    if link.word == "as" or (link.kind is Kind.BE and token.word.endswith("bluff")):
        del done[article - 1 :]
        return [replace(token, kind=Kind.NOISE, value="", start=link.start)]
    shown = link.kind is Kind.HAS and token.word == "bluff"
    return [replace(token, kind=Kind.MADE, value=Made.NOTHING)] if shown else []


def _top_or_bottom(done: list[Token], token: Token, after: Token) -> list[Token]:
    """ "Top:" is the first run after an all-in, but in a bomb pot it is one of two boards."""
    if token.word not in _RUNS or after.kind is not Kind.COLON:
        return []
    all_in = any(earlier.is_verb(*ALL_INS) for earlier in done[-LONG_REACH:])
    bomb = any(earlier.kind is Kind.BOMB for earlier in done[:LONG_REACH])
    return [replace(token, kind=Kind.RUN, value=_RUNS[token.word])] if all_in and not bomb else []


_IDIOMS: Final[tuple[Callable[[list[Token], Token, Token], list[Token]], ...]] = (
    _in_or_out,
    _pots_it,
    money_idioms.two_for_to,
    _card_of_any_suit,
    money_idioms.hedge,
    _called_them_all,
    _snap,
    _stuck,
    _holds,
    _an_for_and,
    _two_of_a_rank,
    money_idioms.time_for_a_size,
    _arrow,
    _so_many_players,
    _is_the_caller,
    money_idioms.odds,
    money_idioms.straddle_is_on,
    _kind_of_bet,
    money_idioms.in_middle,
    money_idioms.down_to,
    _top_or_bottom,
)
