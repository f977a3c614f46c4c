"""Starting hands as a player asks for them: "AKs", "kings", "JJ+", "suited connectors"."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from lyra_poker import naming
from lyra_poker.cards import RANKS
from lyra_poker.hand import HERO, Player
from lyra_poker.text import Doc, Phrasebook, Span, read
from lyra_poker.words import load_words

_FAMILIES: Final[dict[str, dict[str, str]]] = load_words(__package__, "starting_hands.toml")
_BOOK: Final = Phrasebook({name: family["said"] for name, family in _FAMILIES.items()})
_OR_BETTER: Final = Phrasebook({"better": "+|(or|and) (better|higher|up|above)"})


class Named(NamedTuple):
    span: Span
    label: str
    hands: tuple[str, ...]
    """Such as "AKs" or "TT". "AK" is either way."""
    sure: bool = True
    """False where the words may as well be a number or English."""


def starting_hands_in(doc: Doc) -> Iterator[Named]:
    """They may overlap."""
    for found in doc.find(_BOOK):
        yield Named(found, found.meaning, tuple(_FAMILIES[found.meaning]["hands"].split()))
    for run in doc.cards:
        if len(run.cards) == run.count == 2:
            name = naming.shorthand(Player(id=HERO, cards=run.cards, suited=run.suited))
            if better := _OR_BETTER.longest(doc.words, run.end):
                yield Named(Span(run.start, better.end), f"{name}+", _and_better(name))
            else:
                yield Named(run, name, (name,), run.sure)


def starting_hands_named(text: str) -> tuple[str, ...]:
    """Nothing, unless that is all that the text says.

    >>> [starting_hands_named(text) for text in ("ace king", "KhAh", "QQ+", "AJs+", "aces lost")]
    [('AK',), ('AKs',), ('QQ', 'KK', 'AA'), ('AJs', 'AQs', 'AKs'), ()]
    """
    doc = read(text)
    whole = (n for n in starting_hands_in(doc) if (n.span.start, n.span.end) == (0, len(doc.words)))
    return next((named.hands for named in whole), ())


def _and_better(name: str) -> tuple[str, ...]:
    high, low, suits = name[0], name[1], name[2:]
    if high == low:
        return tuple(rank * 2 for rank in RANKS[RANKS.index(low) :])
    return tuple(high + rank + suits for rank in RANKS[RANKS.index(low) : RANKS.index(high)])
