"""Finds look-alikes across all venues by the lexicon's terms.

A vector search over every venue slows as the files grow. It would add nothing either: a man from
another room is only offered where the lexicon itself finds him convincing.
"""

import heapq
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator

from lyra_scouting.looks.traits import Trait, read

Key = tuple[str, str]
"""A kind of feature and a term: ("tattoo", "neck"). With no kind, the term on any feature."""


class Travellers:
    """Who has what. Not thread-safe."""

    def __init__(self) -> None:
        self._holders: defaultdict[Key, set[str]] = defaultdict(set)
        self._keys: dict[str, set[Key]] = {}

    def put(self, player_id: str, looks: Iterable[str]) -> None:
        self.drop(player_id)
        self._keys[player_id] = {
            (kind, name)
            for trait in _telling(looks)
            for kind in (_kind(trait), "")
            for term in filter(None, (trait.feature, *trait.details))
            for name in term.path
        }
        for key in self._keys[player_id]:
            self._holders[key].add(player_id)

    def drop(self, player_id: str) -> None:
        for key in self._keys.pop(player_id, ()):
            self._holders[key].discard(player_id)

    def like(self, looks: Iterable[str], but_not: Collection[str], limit: int) -> list[str]:
        """Those who come closest on the most traits."""
        votes: Counter[str] = Counter()
        for trait in _telling(looks):
            votes.update(self._closest(trait, set(but_not)))
        return heapq.nsmallest(limit, votes, key=lambda player_id: (-votes[player_id], player_id))

    def _closest(self, trait: Trait, but_not: set[str]) -> set[str]:
        """Narrows by each term in turn, skipping one that nobody left has."""
        found: set[str] | None = None
        details = sorted(trait.details, key=lambda term: -term.weight)
        for term in filter(None, (trait.feature, *details)):
            holders = self._holders.get((_kind(trait), term.name), set())
            found = (found & holders if found else holders - but_not) or found
        return found or set()


def _telling(looks: Iterable[str]) -> Iterator[Trait]:
    traits = dict.fromkeys(trait for look in looks for trait in read(look))
    return (trait for trait in traits if trait.telling)


def _kind(trait: Trait) -> str:
    return trait.feature.path[0] if trait.feature else ""
