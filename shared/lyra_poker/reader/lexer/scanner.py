"""Cuts text into tokens: known phrases first, then the shapes of shorthand."""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from lyra_poker.reader.lexer.faces import is_a_card_due
from lyra_poker.reader.lexer.shorthand import read_shorthand
from lyra_poker.reader.lexer.vocabulary import Meaning, vocabulary
from lyra_poker.reader.tokens import Kind, Token

_SUIT_SIGNS: Final = dict(zip("♠♤♥♡❤♦♢♣♧", "sshhhddcc", strict=True))
_PLAINLY: Final = str.maketrans({**_SUIT_SIGNS, "\ufe0f": "", "\ufe0e": "", "’": "'"})
_WORD: Final = re.compile(
    rf"""
      ['’]s\b
    | (?:[$€£]|(?<![\w.])\.(?=\d\d?/))?
      (?: [^\W_] | [{"".join(_SUIT_SIGNS)}\ufe0f\ufe0e] | (?<=n)['’](?=t\b) | (?<=\d)[$€£%]
        | (?<=[a-z])\$(?=\d) | (?<=\d),(?=\d{{3}}(?!\d)) | (?<=\d)\.(?=\d\d?(?:k|bb|x|\b)) )+
    | [-=]+> | \n | \S
    """,
    re.VERBOSE | re.IGNORECASE,
)
_QUOTES: Final = frozenset({"'", '"', "“", "”", "‘"})
_LIST_NUMBER: Final = re.compile(r"^[1-9][.)](?= [A-Z])", re.MULTILINE)
_SURELY_CARDS: Final = re.compile(rf"\w[{''.join(_SUIT_SIGNS)}]|A[cdhs][TJQKA][cdhs]")
"""However much "A♠" and "AsKs" look like the words "as" and "asks"."""


class _Word(NamedTuple):
    plain: str
    start: int
    end: int


def scan(text: str) -> list[Token]:
    """The tokens of a text, in order.

    >>> [token.kind.value for token in scan("K72r: he chekcs, b20")]
    ['cards', 'colon', 'pronoun', 'move', 'comma', 'move', 'amount']
    """
    words = list(_words(text))
    tokens: list[Token] = []
    index = 0
    while index < len(words):
        length, meaning = _longest_phrase(words, index)
        if length > 1 and _swallows_a_card(meaning, words[index], tokens, text):
            length, meaning = _longest_phrase(words[index : index + 1], 0)
        start, end = words[index].start, words[index + length - 1].end
        if length == 1 and _SURELY_CARDS.search(text, start, end):
            meaning = ()
        found = [Token(kind, value) for kind, value in meaning] or _by_shape(words[index], text)
        for token in found:
            token.word = " ".join(word.plain for word in words[index : index + length])
            token.text, token.start, token.end = text[start:end], start, end
        tokens += found
        index += length
    return tokens


def _words(text: str) -> Iterator[_Word]:
    respelt = vocabulary().respelt
    for found in _WORD.finditer(_LIST_NUMBER.sub(lambda number: " " * len(number[0]), text)):
        start, end = found.span()
        plain = found[0].lower().translate(_PLAINLY)
        if plain in ("-", "–") and text[start - 1 : start].strip() and text[end : end + 1].strip():
            continue  # "check-raise" and "A-K" read as they do with a space.
        if found[0][0] in _SUIT_SIGNS and len(plain) == 1:
            plain = {"s": "spades", "h": "hearts", "d": "diamonds", "c": "clubs"}[plain]
        elif plain.endswith("n't"):
            plain = plain.replace("'", "")
        elif plain.endswith(("->", "=>")):
            plain = "→"
        if plain and plain not in _QUOTES and plain not in vocabulary().hesitations:
            is_name = found[0].istitle() and len(plain) <= 3
            yield _Word(plain if is_name else respelt.get(plain, plain), start, end)


def _longest_phrase(words: list[_Word], index: int) -> tuple[int, Meaning]:
    known = vocabulary()
    best: tuple[int, Meaning] = 1, ()
    phrase: tuple[str, ...] = ()
    for position in range(index, len(words)):
        phrase += (words[position].plain,)
        if phrase not in known.openings:
            break
        if phrase in known.meanings:
            best = len(phrase), known.meanings[phrase]
    return best


def _swallows_a_card(meaning: Meaning, first: _Word, before: list[Token], text: str) -> bool:
    """ "Turn 3 bet 40" holds no three-bet, and "River 2:" is a second run only after a first."""
    kind, value = meaning[0]
    if kind is Kind.RUN and value == "2" and first.plain in ("river", "runout", "board"):
        return not any(token.kind in (Kind.RUN, Kind.TWICE) for token in before)
    numeral = first.plain.isdigit() or _is_spoken(first)
    hyphened = text[first.end : first.end + 1] == "-"
    return kind in (Kind.MOVE, Kind.SEAT) and numeral and not hyphened and is_a_card_due(before)


def _is_spoken(word: _Word) -> bool:
    return any(kind is Kind.SPOKEN for kind, _ in vocabulary().meanings.get((word.plain,), ()))


def _by_shape(word: _Word, text: str) -> list[Token]:
    if not word.plain[-1].isalnum() and len(word.plain) == 1:
        return [_mark(word, text)]
    is_an_adverb = word.plain.endswith("ly") and text[word.start].islower()
    return read_shorthand(word.plain) or [Token(Kind.FILLER if is_an_adverb else Kind.UNKNOWN)]


def _mark(word: _Word, text: str) -> Token:
    before, after = text[word.start - 1 : word.start], text[word.end : word.end + 1]
    match word.plain:
        case "\n":
            return Token(Kind.STOP, "line")
        case "/":
            return Token(Kind.SLASH if before.strip() and after.strip() else Kind.STOP)
        case "-" | "+" | "−" if after.isdigit() or after in ("$", "€", "£"):
            return Token(Kind.SIGN, "+" if word.plain == "+" else "-")
        case "+":
            return Token(Kind.AND)
    return Token(Kind.COMMA if word.plain == "-" else Kind.FILLER)
