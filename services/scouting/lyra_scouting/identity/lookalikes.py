"""Who else a newcomer might be, where neither the lexicon nor the spelling rules see a likeness.

These are offered beside his new file, and decide nothing, so the bars are low.
"""

from collections.abc import Iterable
from typing import Final

from rapidfuzz import fuzz

from lyra_scouting.identity.names import name_words
from lyra_scouting.identity.roster import Identity, Roster
from lyra_scouting.looks.likeness import Sighting
from lyra_scouting.looks.traits import Trait
from lyra_shared.embedder import Embedder

# MiniLM puts most unrelated looks below this.
_RELATED: Final = 0.3
# Out of 100: two or three letters of a full name, but not another surname.
_MISHEARD: Final = 80


def misheard_as(name: str, venue: str, roster: Roster) -> list[Identity]:
    """Those here who share one word of the name, and nearly the rest: Halverson, Halvorsen."""
    words = name_words(name)
    ids = {b.player_id for word in words for b in roster.names.bearers(word) if b.venue == venue}
    return [
        identity
        for identity in map(roster.identity, sorted(ids))
        if fuzz.ratio(" ".join(words), " ".join(name_words(identity.name or ""))) >= _MISHEARD
    ]


def relatedness(said: Iterable[Trait], known: Iterable[Sighting], embedder: Embedder) -> float:
    """How near in meaning the nearest two looks are, or 0 if none are related."""
    ours, theirs = _telling(said), _telling(sighting.trait for sighting in known)
    best = max((float(embedder.one(a) @ embedder.one(b)) for a in ours for b in theirs), default=0)
    return best if best >= _RELATED else 0


def _telling(traits: Iterable[Trait]) -> list[str]:
    return [trait.text for trait in traits if trait.telling]
