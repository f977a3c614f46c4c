"""A message as plain words, with each amount, stakes and clock time made one token."""

import re
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from typing import Final, NamedTuple

from lyra_mind.money.spoken import Word, number_at
from lyra_mind.money.vocabulary import CURRENCIES, SPELLINGS, SPOKEN_STAKES
from lyra_poker.money import Cents
from lyra_poker.stakes import Stakes

AMOUNT: Final = "$"
STAKES: Final = "STAKES"
CLOCK: Final = "CLOCK"

_SCAN: Final = re.compile(
    r"""
      (?P<clock>   \d\d?:\d\d (?:\ ?[ap]m?\b)? | \d{1,4} (?:\.\d\d)? \ ? (?:[ap]m|o'?clock)\b )
    | (?P<stakes>  (?: [$€£]?\d{0,4}\.?\d{1,2} (?:/[$€£]?\d{0,4}\.?\d{1,2}){1,2}
                     | \$?[125]-\$?(?:[235]|10) ) (?=nl|plo|\b) (?!\d) )
    | (?P<sign>    (?<![\w$]) [-+−] (?=[$€£]?\d) | ^[-+−] (?=\ [$€£]?\d+$) )
    | (?P<figures> (?: \d{1,3}(?:,\d{3}){1,5} | \d{1,18} ) (?:\.\d\d?)?
                   (?= (?:k|ish|bucks|usd)? (?![\w%]|[-.,/']\d) ) )
    | (?P<word>    \b[bcw]/[io]\b | [^\W\d_]{2,} (?=\d{3,}\b)
                   | \d+(?:[-.,/']\d+)+ | [\w%]+ (?:'\w+)? | [$€£@&*#=] )
    | (?P<stop>    (?: [!?\n] | \.(?!\.) | \.{2,9}(?=\?) ) [.!?\n]* )
    | (?P<pause>   [,;()…—–|/] | \.\.+ | \ -\ | (?<=\w)-\ )
    | (?P<arrow>   -+> | → )
    | (?P<quote>   ["“”] )
    """,
    re.VERBOSE | re.IGNORECASE,
)
_DRAWN_OUT: Final = re.compile(r"(?<=[a-z])([a-z])\1{2,}$")
"""As in "lets gooo" and "ughhh"."""


class Token(NamedTuple):
    word: str
    start: int
    end: int
    cents: Cents = 0
    plainly_money: bool = False
    """Said with a currency sign or word, so it is no card, seat or time of day."""
    stakes: Stakes | None = None
    capital: bool = False


def tokenise(text: str) -> list[Token]:
    """
    >>> [token.word for token in tokenise("It's 11:50pm, I'm at six fifty bucks")]
    ['it', 'is', 'CLOCK', ',', 'i', 'am', 'at', '$']
    """
    scanned = list(_scan(text))
    words = [word for word, _, _ in scanned]
    tokens, at = [], 0
    while at < len(words):
        word, start, end = scanned[at]
        signed = word in ("$", "€", "£")
        if spoken := SPOKEN_STAKES.get(" ".join(map(str, words[at : at + 2]))):
            tokens.append(Token(STAKES, start, scanned[at + 1][2], stakes=Stakes.parse(spoken)))
            at += 2
        elif number := number_at(words, at + signed):
            following = words[number.end : number.end + 2]
            # In "table 4 $300" the sign belongs to the second number.
            shared = following[:1] == ["$"] and isinstance(following[-1], Decimal)
            named = bool(following) and following[0] in CURRENCIES and not shared
            at = number.end + named
            cents = int(number.value * 100)
            tokens.append(Token(AMOUNT, start, scanned[at - 1][2], cents, signed or named))
        else:
            if not signed:
                tokens.append(_plain(str(word), start, end, capital=text[start:end].istitle()))
            at += 1
    return tokens


def amounts_in(text: str) -> set[Cents]:
    """Every amount said, whoever's it is.

    >>> sorted(amounts_in("rebought two hundred at 11:50, have 1.2k"))
    [20000, 120000]
    """
    return {token.cents for token in tokenise(text) if token.word == AMOUNT}


def _plain(word: str, start: int, end: int, *, capital: bool) -> Token:
    if word.startswith(STAKES):
        with suppress(ValueError):
            return Token(STAKES, start, end, stakes=Stakes.parse(word.removeprefix(STAKES)))
    return Token(word, start, end, capital=capital and word.isalpha() and len(word) > 2)


def _scan(text: str) -> Iterator[tuple[Word, int, int]]:
    for found in _SCAN.finditer(text.replace("’", "'")):
        for word in _words(found.lastgroup, found[0].lower()):
            yield word, found.start(), found.end()


def _words(kind: str | None, typed: str) -> list[Word]:
    match kind:
        case "figures":
            return [Decimal(typed.replace(",", ""))]
        case "stakes":
            return [STAKES + typed]
        case "sign":
            return ["plus" if typed == "+" else "minus"]
        case "stop":
            return ["?" if "?" in typed else "."]
        case "word":
            bare = typed.replace("'", "")
            split = [typed[:-2], "'s"] if typed.endswith("'s") else [bare]
            calm = _DRAWN_OUT.sub(r"\1", bare)
            known = SPELLINGS.get(typed) or SPELLINGS.get(bare) or SPELLINGS.get(calm)
            return [*(known or (split if calm == bare else [calm]))]
    return [{"clock": CLOCK, "pause": ",", "arrow": "→", "quote": '"'}[str(kind)]]
