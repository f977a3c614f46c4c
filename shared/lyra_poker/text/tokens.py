"""Cuts a message into words, figures and marks."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Final

from lyra_poker.words import load_words

_SPELLING: Final = load_words(__package__, "words/spelling.toml")
_SHORT: Final[dict[str, str]] = _SPELLING["short"]
_HESITATIONS: Final = frozenset(_SPELLING["hesitations"].split())
KEYBOARD: Final = " qwertyuiop asdfghjkl zxcvbnm "
_LONG_WORD: Final = 5
"""A shorter word has too many neighbours on the keyboard that are words in their own right."""

SUIT_SIGNS: Final = dict(zip("♠♤♥♡❤♦♢♣♧", "sshhhddcc", strict=True))
_SIGNS: Final = "".join(SUIT_SIGNS)
_SUIT_WORDS: Final = {"s": "spades", "h": "hearts", "d": "diamonds", "c": "clubs"}
_RANK: Final = r"(?:10|[2-9tjqka])"
_BLINDS: Final = r"\d,10|10,2[05]|25,50"
"""A comma is more often a pause, so it marks cents only where little else could be meant."""
_TOKEN: Final = re.compile(
    rf"""
      (?P<cards>   (?<![^\W_]) (?:{_RANK}{{1,3}}[{_SIGNS}]{{1,3}}){{1,7}}
                 | (?<![^\W_]) (?<![$€£]) (?<!\d[.,]) (?=\d{{0,8}}[a-z]) (?=[a-z]{{0,12}}\d)
                   (?:{_RANK}[cdhsx]?){{1,7}} (?:o|os|off|r|rb|cc?|dd?|hh?|ss?|x)? (?![^\W_])
                 | \b[tjqka](?=(?:club|diamond|heart|spade)s?\b) )
    | (?P<decimal> (?<!\d[.,/]) (?<![^\W_]) (?:
                     \d{{1,3}}(?:\.\d{{3}})+,\d\d
                   | \d{{3,9}},(?:00|25|50|75)
                   | (?<=[$€£]) \d{{1,9}},\d\d
                   | (?!{_BLINDS}) \d{{1,9}},\d\d(?=\s*(?:[$€£]|eur|[.!]*$))
                   | \d{{3,9}},\d(?=\s*$) ) (?!\w|[.,/]\d)
                 | (?<![\w.,]) \d{{1,2}},\d(?=k\b) )
    | (?P<figures> \d\d?:\d\d(?!\d)
                 | (?: \d{{1,3}}(?:,\d{{3}}){{1,5}}(?!\d) | \d{{1,18}} ) (?:\.\d\d?(?!\d))?
                 | (?<![\w.])\.\d\d?(?=/|\b) )
    | (?P<word>    w/o\b | w/ | (?:mrs?|ms|dr|vs)\. | (?-i:(?:[A-Z]\.){{2,4}})
                 | ['’]s\b | [^\W\d_]+ (?:['’][^\W\d_]+)? )
    | (?P<arrow>   [-=]{{1,4}}> | → )
    | (?P<stop>    [.!?]* \? [.!?]* | \.(?!\.) [.!]* | (?<!\b[345])![.!]* | ; | \n\s* )
    | (?P<pause>   \.\.+ | -{{2,}} | [,…—–] )
    | (?P<mark>    \S )
    """,
    re.VERBOSE | re.IGNORECASE,
)
_MARKS: Final = {"[": "(", "]": ")", "“": '"', "”": '"', "−": "-", "@": "at", "&": "and", "×": "x"}
_DRAWN_OUT: Final = re.compile(r"(?<=[a-z]{2})([a-z])\1{2,}$")
"""As in "lets gooo"."""


@dataclass(frozen=True, slots=True)
class Token:
    word: str
    """In lower case, spelt out and without accents: "I'm" is two tokens, "i" and "am".

    A sentence ends in ".", "?" or a line break, a pause is ",", and any bracket is "(" or ")".
    """
    text: str
    """As typed."""
    start: int
    end: int
    """In characters."""
    gap: str = " "
    """What parts it from the token before: a space, a hyphen ("check-raise") or nothing ("b20")."""

    @property
    def is_mark(self) -> bool:
        return not self.word[-1].isalnum()


@dataclass(frozen=True, slots=True)
class Span:
    """Some tokens, by their places in `Doc.tokens`."""

    start: int
    end: int

    def covers(self, other: "Span") -> bool:
        return self.start <= other.start and other.end <= self.end

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end


def places_in(spans: Iterable[Span]) -> set[int]:
    return {at for span in spans for at in range(span.start, span.end)}


def tokenize(text: str) -> tuple[Token, ...]:
    """
    >>> [token.word for token in tokenize("K72r: I'm chekcing, he 3-bets b20 w/ Q♠")]
    ['k72r', ':', 'i', 'am', 'checking', ',', 'he', '3', 'bets', 'b', '20', 'with', 'qs']
    """
    tokens: list[Token] = []
    for found in _TOKEN.finditer(text):
        start, end = found.span()
        words = _words(found.lastgroup, found[0])
        if words == ["-"] or found[0] == "–":
            words = _dash(text[start - 1 : start], text[end : end + 2])
        between = text[tokens[-1].end : start] if tokens else " "
        gap = "-" if between in ("-", "–") else between and " "
        tokens += (Token(word, found[0], start, end, gap) for word in words)
    return tuple(tokens)


def _words(kind: str | None, typed: str) -> list[str]:
    match kind:
        case "cards":
            return [typed.lower().translate(str.maketrans(SUIT_SIGNS))]
        case "figures":
            return [typed.replace(",", "")]
        case "decimal":
            return [typed.replace(".", "").replace(",", ".")]
        case "word":
            return _spelt_out(typed)
        case "stop":
            return ["?" if "?" in typed else "\n" if typed[0] == "\n" else "."]
        case "arrow" | "pause":
            return ["→" if kind == "arrow" else ","]
    if typed in SUIT_SIGNS:
        return [_SUIT_WORDS[SUIT_SIGNS[typed]]]
    return [] if typed in "'‘’" else [_MARKS.get(typed, typed)]


def _dash(before: str, after: str) -> list[str]:
    """A hyphen inside a word is no token. Before an amount it is a sign, and alone a pause."""
    if before.strip() and before not in ":(=" and after[:1].strip():
        return []
    return ["-" if after.lstrip("$€£" if before else "$€£ ")[:1].isdigit() else ","]


def _spelt_out(typed: str) -> list[str]:
    word = typed.casefold().replace("’", "'").replace(".", "")
    if not word.isascii():
        letters = unicodedata.normalize("NFKD", word)
        word = "".join(letter for letter in letters if not unicodedata.combining(letter))
    bare = _DRAWN_OUT.sub(r"\1", word.replace("'", "")) if word != "'s" else word
    if short := _SHORT.get(word) or _SHORT.get(bare):
        return short.split()
    if word.endswith("'s"):
        return [*filter(None, [word[:-2]]), "'s"]
    if bare in _HESITATIONS:
        return []
    is_a_short_name = typed.istitle() and len(bare) < _LONG_WORD - 1
    return [bare if is_a_short_name else slips().get(bare, bare)]


@cache
def slips() -> dict[str, str]:
    """What a thumb makes of the words that matter, and the word that it meant."""
    meant = _SPELLING["often_mistyped"].split()
    words = {*meant, *_SPELLING["not_slips"].split()}
    ways = (_one_key_aside, _slips)  # The later way wins: "calld" is "called", and not "calls".
    return {
        slip: word
        for way in ways
        for word in meant[::-1]
        for slip in way(word)
        if slip not in words
    }


def _slips(word: str) -> Iterator[str]:
    """A letter dropped, doubled or swapped. The first stays: "old" is no fold."""
    for at in range(1, len(word)):
        yield word[:at] + word[at + 1 :]
        yield word[:at] + word[at] + word[at:]
        yield word[:at] + word[at + 1 : at + 2] + word[at] + word[at + 2 :]


def _one_key_aside(word: str) -> Iterator[str]:
    for at in range(1, len(word)) if len(word) >= _LONG_WORD else ():
        key = KEYBOARD.index(word[at])
        yield from (
            word[:at] + near + word[at + 1 :] for near in KEYBOARD[key - 1 : key + 2].strip()
        )
