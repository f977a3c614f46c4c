"""The idioms that turn on a number: "raise 2 15", "3 to 1", "120 in middle"."""

import re
from dataclasses import replace

from lyra_poker.reader.facts import WAGERS, Verb
from lyra_poker.reader.size import Size
from lyra_poker.reader.tokens import Kind, Token, at, latest


def two_for_to(done: list[Token], token: Token, after: Token) -> list[Token]:
    """ "Raise 2 15", "checks 2 me"."""
    if (
        token.word == "2"
        and after.value == "object"
        and latest(done, ()).is_verb(Verb.CHECK, Verb.FOLD)
    ):
        return [replace(token, kind=Kind.TO, size=None, cards=())]
    raised = latest(done, ()).is_verb(*WAGERS)
    typed = token.word == "2" and after.size is not None and len(after.cards) != 1
    # "Makes it two fifty" is 250, but a raise is told with "to".
    dictated = (
        token.word == "two"
        and after.kind is Kind.SPOKEN
        and int(after.value) not in (10, 100, 1000)
    )
    if raised and (typed or (dictated and done[-1].word.startswith(("rais", "open")))):
        return [replace(token, kind=Kind.TO, size=None, cards=())]
    return []


def hedge(done: list[Token], token: Token, after: Token) -> list[Token]:
    """In "raises to I think 40" the words only say that the size is rough."""
    sizing = at(done, len(done) - 2).kind in (Kind.MOVE, Kind.TO, Kind.FOR)
    sizing &= after.size is not None or after.kind in (Kind.SPOKEN, Kind.ABOUT)
    if token.word in ("think", "believe") and sizing and done[-1].word == "i":
        done.pop()
        return [replace(token, kind=Kind.ABOUT, value="")]
    return []


def time_for_a_size(done: list[Token], token: Token, _: Token) -> list[Token]:
    """Dictation writes "one twenty-five" as "1:25"."""
    verb, hour, colon = (at(done, len(done) - back) for back in (3, 2, 1))
    joined = colon.word == ":" and (hour.end, colon.end) == (colon.start, token.start)
    sizing = verb.kind in (Kind.TO, Kind.FOR) or verb.is_verb(*WAGERS)
    if joined and sizing and re.fullmatch("[0-9]{1,2}:[0-9]{2}", f"{hour.word}:{token.word}"):
        del done[-2:]
        return [replace(token, size=Size(int(hour.word + token.word)), cards=(), start=hour.start)]
    return []


def odds(done: list[Token], token: Token, after: Token) -> list[Token]:
    """ "Getting 3 to 1" and "2.5:1" are no sizes."""
    first, link = at(done, len(done) - 2), latest(done, ())
    is_a_number = first.size is not None or first.kind is Kind.SPOKEN
    ends = after.kind is not Kind.SPOKEN and not after.size
    if token.word in ("1", "one") and link.word in ("to", ":") and is_a_number and ends:
        del done[-2:]
        return [replace(token, kind=Kind.NOISE, size=None, start=first.start)]
    return []


def straddle_is_on(done: list[Token], token: Token, after: Token) -> list[Token]:
    """ "2/5 with the $10 on"."""
    if token.size and latest(done, ()).word == "the" and after.word == "on":
        wagered = (earlier.is_verb(*WAGERS) for earlier in done)
        if at(done, len(done) - 2).value == "with" and not any(wagered):
            done.pop()
            return [replace(token, kind=Kind.MOVE, value=Verb.STRADDLE, size=None, cards=()), token]
    return []


def in_middle(done: list[Token], token: Token, after: Token) -> list[Token]:
    """ "120 in middle". As a phrase it would swallow half of "in middle position"."""
    follows_a_sum = latest(done[-3:-1], {Kind.ABOUT, Kind.UNIT}).size is not None
    if after.size or after.kind is Kind.OF:
        return []  # "I bet 20 in pot of 31"
    if token.word in ("middle", "pot") and latest(done, ()).word == "in" and follows_a_sum:
        return [replace(token, kind=Kind.POT, value="after", start=done.pop().start)]
    return []


def down_to(done: list[Token], token: Token, _: Token) -> list[Token]:
    """ "He was down to 64 and shoved". Without the shove it may be his stack at any time."""
    verb, down, to, stack, link = (at(done, len(done) - back) for back in range(5, 0, -1))
    is_short = verb.kind is Kind.BE and (down.word, to.word, link.word) == ("down", "to", "and")
    if not (token.is_verb(Verb.SHOVE) and is_short and stack.size):
        return []
    del done[-5:]
    has = replace(verb, kind=Kind.HAS, value="have", word="has")
    return [has, replace(stack, kind=Kind.AMOUNT, cards=()), link, token]
