"""Looks words up in `words.toml` and `layouts.toml`."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import IntEnum, StrEnum
from functools import cache, lru_cache
from typing import Final, NamedTuple

from rapidfuzz import fuzz, process

from lyra_poker.value import Value
from lyra_poker.words import load_words
from lyra_shared.contracts.bankroll import Spending
from lyra_shared.contracts.import_choices import DateOrder, Rebuys, Role
from lyra_shared.limits import LONGEST_NAME

_TYPO: Final = 85
"""One wrong letter in seven passes; "profit" and "profile" score 77."""
_SPELLED_OUT: Final = (
    (re.compile(r"\+\s*/?\s*[-−]|±"), " plus minus "),
    (re.compile(r"/\s*(?:h|hrs?|hour|std)\b"), " hourly "),
    (re.compile("%"), " percent "),
    (re.compile(r"#\s*$"), " number"),
)


class Kind(StrEnum):
    CASH = "cash"
    TOURNAMENT = "tournament"
    DEPOSIT = "deposit"
    WITHDRAWAL = "withdrawal"
    TRANSFER = "transfer"
    """One of those two."""
    EXPENSE = "expense"
    BONUS = "bonus"
    BALANCE = "balance"
    OTHER = "other"


TRANSFERS: Final = frozenset({Kind.DEPOSIT, Kind.WITHDRAWAL, Kind.TRANSFER})
ENTRIES: Final = TRANSFERS | {Kind.EXPENSE, Kind.BONUS, Kind.BALANCE}


class Layout(Value):
    name: str
    signature: tuple[str, ...]
    columns: dict[str, Role] = {}
    dates: DateOrder | None = None
    rebuys: Rebuys | None = None
    rows: Kind | None = None
    verbatim: bool = False
    site: str | None = None
    """An online table's ledger: a row for each time that he sat down, perhaps in cents."""


class Sureness(IntEnum):
    EXACT = 0
    TRIMMED = 1
    """Exact but for a unit, a number or a filler word."""
    LOOSE = 2


class Meaning(NamedTuple):
    sureness: Sureness
    rank: int
    """Its place among the headings of its role."""
    role: Role


@lru_cache(maxsize=65536)
def tokens(text: str) -> tuple[str, ...]:
    """
    >>> tokens("Durée (h)"), tokens("+/-"), tokens("$/hr")
    (('duree', 'h'), ('plus', 'minus'), ('hourly',))
    """
    text = unicodedata.normalize("NFKD", text[:LONGEST_NAME]).casefold()
    for pattern, words in _SPELLED_OUT:
        text = pattern.sub(words, text)
    bare = "".join(letter for letter in text if not unicodedata.combining(letter))
    return tuple(re.findall(r"[^\W\d_]+|\d+", bare))


@lru_cache(maxsize=65536)
def key(text: str) -> str:
    return "".join(tokens(text))


def _keys(listed: str) -> list[str]:
    return [key(word) for word in listed.split(",")]


_FILE: Final = load_words(__package__, "words.toml")
WORDS: Final = {name: frozenset(_keys(listed)) for name, listed in _FILE["words"].items()}
CURRENCIES: Final[dict[str, str]] = {
    word.strip(): code for code, listed in _FILE["currencies"].items() for word in listed.split(",")
}
_KINDS: Final = {word: Kind(kind) for kind, one in _FILE["kinds"].items() for word in _keys(one)}
SPENDING: Final = {w: Spending(kind) for kind, one in _FILE["spending"].items() for w in _keys(one)}
_LAYOUTS: Final = [
    Layout(**layout) for layout in load_words(__package__, "layouts.toml")["layouts"]
]


def _by_prefix(names: list[str], shortest: int) -> dict[str, int]:
    """Every abbreviation that can mean only one of them, numbered from 1."""
    numbers = defaultdict(set)
    for number, listed in enumerate(names, start=1):
        for word in _keys(listed):
            for length in range(shortest, len(word) + 1):
                numbers[word[:length]].add(number)
    return {prefix: min(found) for prefix, found in numbers.items() if len(found) == 1}


MONTHS: Final = _by_prefix(_FILE["calendar"]["months"], 3)
WEEKDAYS: Final = _by_prefix(_FILE["calendar"]["weekdays"], 2)


@cache
def _headings() -> dict[str, list[tuple[int, Role]]]:
    found = defaultdict(list)
    for role, listed in _FILE["headings"].items():
        for rank, word in enumerate(_keys(listed)):
            found[word].append((rank, Role(role)))
    return dict(found)


def layout_of(headings: Iterable[str]) -> Layout | None:
    present = set(map(key, headings))
    return next((one for one in _LAYOUTS if present.issuperset(map(key, one.signature))), None)


@lru_cache(maxsize=4096)
def meanings(heading: str) -> list[Meaning]:
    """What a heading may mean, the likeliest first.

    >>> [meanings(heading)[0].role.value for heading in ("Buy-in #2 ($)", "Profit/hr", "Proffit")]
    ['buy_in', 'ignored', 'profit']
    """
    known = _headings()
    if key(heading) not in known and WORDS["derived"].intersection(tokens(heading)):
        return [Meaning(Sureness.TRIMMED, 0, Role.IGNORED)]
    for sureness, word in _readings(heading):
        if word in known:
            return [Meaning(sureness, rank, role) for rank, role in known[word]]
    return []


def _readings(heading: str) -> Iterator[tuple[Sureness, str]]:
    yield Sureness.EXACT, key(heading)
    words = tokens(re.sub(r"[(\[（].*", "", heading[:LONGEST_NAME], flags=re.DOTALL))
    yield Sureness.TRIMMED, "".join(words)
    idle = WORDS["filler"] | WORDS["ordinals"] | CURRENCIES.keys()
    words = tuple(word for word in words if not (word.isdigit() or word in idle))
    yield Sureness.TRIMMED, "".join(words)
    if typo := process.extractOne(
        "".join(words), list(_headings()), scorer=fuzz.ratio, score_cutoff=_TYPO
    ):
        yield Sureness.LOOSE, typo[0]
    for phrase in _phrases(words):
        if len(phrase) > 2 and phrase != "total":
            yield Sureness.LOOSE, phrase


def _phrases(words: tuple[str, ...]) -> Iterator[str]:
    """Runs of up to three words, the longest first."""
    for length in 3, 2, 1:
        yield from ("".join(words[n : n + length]) for n in range(len(words) - length + 1))


def is_heading(cell: str) -> bool:
    return any(meaning.sureness is not Sureness.LOOSE for meaning in meanings(cell))


@lru_cache(maxsize=4096)
def kind_of(cell: str, *, whole: bool = False) -> Kind | None:
    """What a cell says that its row is. With `whole`, it must say nothing else.

    >>> kind_of("$120 NLH Tourney").value, kind_of("Cash and tournaments")
    ('tournament', None)
    """
    if whole:
        return _KINDS.get(key(cell))
    named = {_KINDS[phrase] for phrase in _phrases(tokens(cell)) if phrase in _KINDS}
    if Kind.CASH in named and Kind.TOURNAMENT in named:
        return None
    if len(named & TRANSFERS) > 1:
        return Kind.TRANSFER
    first = Kind.TOURNAMENT, *sorted(TRANSFERS)
    return next((kind for kind in (*first, *Kind) if kind in named), None)


def spending_in(cell: str) -> Spending | None:
    if key(cell) == Spending.OTHER:
        return Spending.OTHER
    return next((SPENDING[phrase] for phrase in _phrases(tokens(cell)) if phrase in SPENDING), None)


@lru_cache(maxsize=4096)
def currency_in(text: str) -> str | None:
    """
    >>> currency_in("Buy-in (€)"), currency_in("usd."), currency_in("Net $"), currency_in("Net")
    ('EUR', 'USD', '$', None)
    """
    text = unicodedata.normalize("NFKC", text[:LONGEST_NAME]).casefold()
    named = (CURRENCIES.get(word) for word in re.findall(r"[^\W\d_]+\$?|\S", text))
    return next(filter(None, named), "$" if "$" in text else None)


@lru_cache(maxsize=65536)
def is_blank(cell: str) -> bool:
    return not cell or (len(cell) < 8 and (cell in "???" or key(cell) in WORDS["blank"]))
