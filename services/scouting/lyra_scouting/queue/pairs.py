"""Which two files are worth the dream's attention, and which may never be proposed."""

import asyncio
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Final, NamedTuple

import numpy as np

from lyra_scouting.cabinet import Cabinet, looks_at
from lyra_scouting.files.file import File
from lyra_scouting.identity.names import name_words
from lyra_scouting.layout import company
from lyra_scouting.looks import Descriptor, distinctiveness, same_person
from lyra_scouting.vectors.index import VectorIndex
from lyra_shared.contracts.queue import (
    FindSimilarPairs,
    ListPlayerVenues,
    PlayerVenues,
    SimilarPair,
    SimilarPairs,
)
from lyra_shared.embedder import Vectors
from lyra_shared.log.rules import Rules
from lyra_shared.refusals import Refused, conflict, unavailable
from lyra_shared.venues import venue_key

rules = Rules[Cabinet]()

NEIGHBOURS: Final = 8
"""How many look-alikes of each player are offered. The dream's own judgement does the rest."""
_SHARPEN: Final = 3
"""A cosine to this power: unrelated descriptors, near 0.3, then add up to nothing."""
_SAME_NAME: Final = 1.0
"""As much as a tattoo in common."""


class Compared(NamedTuple):
    id: str
    name: str | None
    looks: tuple[Descriptor, ...]


def objection(cabinet: Cabinet, a: File, b: File) -> Refused | None:
    """Why these two may not be proposed. It holds for whoever either has been merged with."""
    if a.id == b.id:
        return conflict("repeated_pair", "Those are already the same player.")
    if b.id in a.distinct_from:
        return conflict("rejected_pair", "Those two are known to be different people.")
    if any(other == b.id for other, _ in a.pairs):
        return conflict("repeated_pair", "That question has been asked already.")
    if seen_together(cabinet, a, b):
        return conflict("seen_together", "Those two were at the table at the same time.")
    return None


def seen_together(cabinet: Cabinet, a: File, b: File) -> bool:
    """Whether they were in one hand, or in two seats at once."""
    sessions = {visit.session_id for visit in a.visits} & {visit.session_id for visit in b.visits}
    return bool({hand.id for hand in a.hands} & {hand.id for hand in b.hands}) or any(
        {a.id, b.id} <= seated for session in sessions for seated in company(cabinet, session)
    )


@rules.answers
def list_venues(cabinet: Cabinet, _query: ListPlayerVenues) -> PlayerVenues:
    keys = cabinet.opponents.column(
        "venue", "WHERE venue IS NOT NULL GROUP BY venue HAVING count(DISTINCT survivor) > 1"
    )
    return PlayerVenues(venues=tuple(map(cabinet.spelling, keys)))


async def similar_pairs(
    cabinet: Cabinet, index: VectorIndex, query: FindSimilarPairs
) -> SimilarPairs:
    if (embedder := index.embedder) is None:
        raise unavailable("Players can't be compared until the embedder has loaded.")
    collection = looks_at(query.venue)
    await index.settle(collection)
    subjects = []
    here = "WHERE venue = ? ORDER BY survivor"
    for player_id in cabinet.opponents.column("DISTINCT survivor", here, venue_key(query.venue)):
        if file := File.find(cabinet, player_id):
            subjects.append(Compared(id=file.id, name=file.name, looks=file.descriptors))
        await asyncio.sleep(0)  # A turn at the table must not wait for a dream.
    ranked = await asyncio.to_thread(lambda: _ranked(subjects, index.vectors(collection)))
    pairs: list[SimilarPair] = []
    for a, b in ranked:
        files = File.each(cabinet, (a.id, b.id))
        if len(files) == 2 and not objection(cabinet, *files):
            looks = await asyncio.to_thread(same_person, a.looks, b.looks, embedder)
            pairs.append(SimilarPair(player_ids=(a.id, b.id), names=(a.name, b.name), looks=looks))
        if len(pairs) >= query.limit:
            break
        await asyncio.sleep(0)
    return SimilarPairs(pairs=tuple(pairs))


def _ranked(
    subjects: Sequence[Compared], vectors: Mapping[str, Vectors]
) -> list[tuple[Compared, Compared]]:
    scores = defaultdict(float, _by_looks(subjects, vectors))
    namesakes = defaultdict(list)
    for n, subject in enumerate(subjects):
        for first_name in name_words(subject.name or "")[:1]:
            namesakes[first_name].append(n)
    for group in namesakes.values():
        for pair in combinations(group, 2):
            scores[pair] += _SAME_NAME
    best_first = sorted(scores, key=lambda pair: (-scores[pair], pair))
    return [(subjects[a], subjects[b]) for a, b in best_first]


def _by_looks(
    subjects: Sequence[Compared], vectors: Mapping[str, Vectors]
) -> dict[tuple[int, int], float]:
    """For each of a man's descriptors, the other's nearest, by how distinctive it is."""
    points = [
        (n, text)
        for n, subject in enumerate(subjects)
        for look in subject.looks
        if (text := look.text.casefold()) in vectors
    ]
    if not points:
        return {}
    matrix = np.stack([vectors[text] for _, text in points])
    weights = np.array([distinctiveness([text]) for _, text in points])
    owners, starts = np.unique([n for n, _ in points], return_index=True)
    scores: dict[tuple[int, int], float] = {}
    for owner, rows in zip(owners, np.split(np.arange(len(points)), starts[1:]), strict=True):
        nearest = np.maximum.reduceat(matrix[rows] @ matrix.T, starts, axis=1)
        likeness = weights[rows] @ nearest**_SHARPEN
        for column in np.argsort(-likeness, kind="stable")[: NEIGHBOURS + 1]:
            a, b = sorted((int(owner), int(owners[column])))
            if a != b:
                scores[a, b] = max(scores.get((a, b), 0), float(likeness[column]))
    return scores
