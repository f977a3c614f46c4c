"""Words that are read by their shape: "b20", "1.2k", "QJcc", "K72r"."""

import re
from typing import Final

from lyra_poker.cards import UNKNOWN_SUIT, Card
from lyra_poker.reader.facts import Verb
from lyra_poker.reader.lexer.vocabulary import vocabulary
from lyra_poker.reader.size import Size, Unit
from lyra_poker.reader.tokens import Kind, Token

_AMOUNT: Final = re.compile(
    r"(?P<verb>b|r|c|o|x|cb|xr|xc|rr|ai|[345]b|bet|raise|call|jam|open)?(?P<sign>[$€£])?"
    r"(?P<count>[0-9]{1,9}(?:,[0-9]{3}){0,2}(?:\.[0-9]+)?|\.[0-9]+)(?P<thousand>k)?"
    r"(?P<unit>bbs?|x|%|[$€£])?(?P<tail>ish|eff|ai)?"
)
_TIMES: Final = re.compile(r"[x×]([2-9])")
_ACT: Final = r"[xcf]|[br][0-9]{1,9}"
_ACTS: Final = re.compile(rf"(?P<seat>utg|mp|lj|hj|co|btn|sb|bb)?(?P<acts>(?:{_ACT}){{1,8}})")
_WORD_AND_NUMBER: Final = re.compile(r"([a-z]{2,})([0-9]{1,9})")
_NUMBERED: Final = frozenset({Kind.MOVE, Kind.TO, Kind.FOR, Kind.STREET, Kind.POT})
_CARD: Final = re.compile(r"(10|[2-9tjqka])([cdhsx]?)")
_CARDS: Final = re.compile(
    r"(?P<cards>(?:(?:10|[2-9tjqka])[cdhsx]?){1,7}?)(?P<tail>o|off|r|rb|cc+|dd+|hh+|ss+|)"
)
_UNITS: Final = {"bb": Unit.BLINDS, "bbs": Unit.BLINDS, "x": Unit.TIMES, "%": Unit.POT}


def read_shorthand(word: str) -> list[Token]:
    """The tokens of a word in lower case, or none if it has no known shape."""
    if times := _TIMES.fullmatch(word):
        return [Token(Kind.TIMES, times[1])]
    if amount := _AMOUNT.fullmatch(word):
        return _amount(amount)
    if cards := _CARDS.fullmatch(word):
        return [_cards(cards)]
    return _run_together(word)


def _run_together(word: str) -> list[Token]:
    """ "xb20c", "BBc", "turn4"."""
    glued = _WORD_AND_NUMBER.fullmatch(word)
    if glued and (meaning := vocabulary().meanings.get((glued[1],))) and meaning[0][0] in _NUMBERED:
        return _meaning_of(glued[1]) + read_shorthand(glued[2])
    found = _ACTS.fullmatch(word)
    if not found or not (found["seat"] or any(map(str.isdigit, word))):
        return []
    words = [found["seat"], *re.findall(_ACT, found["acts"])]
    return [
        token
        for one in words
        if one
        for token in (_meaning_of(one) if one.isalpha() else read_shorthand(one))
    ]


def _amount(found: re.Match[str]) -> list[Token]:
    count = float(found["count"].replace(",", "")) * (1000 if found["thousand"] else 1)
    unit = _UNITS.get(found["unit"], Unit.CASH)
    size = Size(count / 100 if unit is Unit.POT else count, unit, rough=found["tail"] == "ish")
    if found[0].isdigit():
        ranks = _CARDS.fullmatch(found[0])
        return [Token(Kind.NUMBER, size=size, cards=_cards(ranks).cards if ranks else ())]
    tokens = _meaning_of(found["verb"]) if found["verb"] else []
    if found["verb"] == "x":
        tokens.append(Token(Kind.MOVE, Verb.BET))
    tokens.append(Token(Kind.AMOUNT, size=size))
    if found["tail"] in ("eff", "ai"):
        tokens += _meaning_of(found["tail"])
    return tokens


def _meaning_of(word: str) -> list[Token]:
    return [Token(kind, value) for kind, value in vocabulary().meanings[word,]]


def _cards(found: re.Match[str]) -> Token:
    """
    >>> [_cards(_CARDS.fullmatch(word)).cards for word in ("97s", "9s", "qjcc", "k72r")]
    [('9?', '7?'), ('9s',), ('Qc', 'Jc'), ('K?', '7?', '2?')]
    """
    told = _CARD.findall(found["cards"])
    ranks = ["T" if rank == "10" else rank.upper() for rank, _ in told]
    suits = [suit.replace("x", "") for _, suit in told]
    token, tail = Token(Kind.CARDS), found["tail"]
    if len(ranks) > 1 and not any(suits[:-1]) and (suits[-1] or tail):
        tail, suits[-1] = suits[-1] + tail, ""
    if tail in ("r", "rb"):
        token.flop_suits = 3
    elif tail in ("s", "o", "off"):
        token.suited = tail == "s"
    elif (len(ranks) == 2 and tail) or len(tail) >= len(ranks):
        suits = list(tail.ljust(len(ranks), tail[0]))
    elif tail:
        token.flop_suits, token.flop_suit = 2, tail[0]
    token.cards = tuple(
        Card(rank + (suit or UNKNOWN_SUIT)) for rank, suit in zip(ranks, suits, strict=False)
    )
    return token
