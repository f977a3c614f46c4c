"""Finds files that may be one person, and asks the player. Lyra never merges by itself."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Final

from nicknames import NickNamer

from lyra_shared.aside import aside
from lyra_shared.contracts.queue import (
    FindSimilarPairs,
    ListPlayerVenues,
    ProposeMerge,
    SimilarPair,
    Subject,
)
from lyra_shared.embedder import Embedder
from lyra_shared.log.client import Client
from lyra_shared.looks import Descriptor, same_person
from lyra_shared.refusals import Refused, unavailable
from lyra_shared.settings import Settings

MOST_A_VENUE: Final = 10
SAME_FULL_NAME: Final = 0.95
SAME_FIRST_NAME: Final = 0.3
"""A room has several Mikes, so this ranks below any likeness that is worth proposing by itself."""
_SHORTLIST_WAIT: Final = 60.0


async def file_candidates(client: Client, settings: Settings, dream_id: str) -> int:
    """Propose each venue's likeliest duplicates, and say how many scouting took."""
    filed = 0
    for venue in (await client.ask(ListPlayerVenues())).venues:
        pairs = (await client.ask(FindSimilarPairs(venue=venue), _SHORTLIST_WAIT)).pairs
        if not pairs:
            continue
        best = await aside(_likeliest_by, pairs, settings.embedder, settings.embedder_folder)
        if best is None:
            raise unavailable("Players can't be compared until the embedder has loaded.")
        for rank, proposal in enumerate(best):
            try:
                # Keyed by rank, so a dream that resumes after a crash still files ten at most.
                await client.insist(proposal, f"merge:{dream_id}:{venue}:{rank}")
            except Refused:  # The player has merged, deleted or told them apart meanwhile.
                continue
            filed += 1
    return filed


def likeliest(pairs: Iterable[SimilarPair], embedder: Embedder) -> list[ProposeMerge]:
    proposals = filter(None, (_judge(pair.a, pair.b, embedder) for pair in pairs))
    return sorted(proposals, key=lambda proposal: -proposal.score)[:MOST_A_VENUE]


def _judge(a: Subject, b: Subject, embedder: Embedder) -> ProposeMerge | None:
    likeness = same_person(_looks(a), _looks(b), embedder)
    score, shared = likeness.score if likeness.propose else 0, likeness.shared
    if likeness.tell:
        return None
    if a.name and b.name:
        if not (by_name := _namesakes(a.name, b.name)):
            return None
        score, shared = 1 - (1 - score) * (1 - by_name), (min(a.name, b.name, key=len), *shared)
    return ProposeMerge(player_ids=(a.id, b.id), score=score, shared=shared) if score else None


def _namesakes(one: str, another: str) -> float:
    """How far two names suggest one person. Zero says that they cannot be.

    >>> _namesakes("Mike Ross", "michael ross"), _namesakes("Dan", "Danny B")
    (0.95, 0.3)
    >>> _namesakes("Mike Ross", "Mike Lee"), _namesakes("Mike", "Steve")
    (0, 0)
    """
    (first, *rest), (other, *others) = one.casefold().split(), another.casefold().split()
    if rest and others and rest != others:
        return 0
    formal = _short_forms().canonicals_of
    one_name = {first, *formal(first)} & {other, *formal(other)}
    if not (one_name or first in others or other in rest):
        return 0
    return SAME_FULL_NAME if rest and others else SAME_FIRST_NAME


_short_forms = cache(NickNamer)
_embedder = cache(Embedder)


def _likeliest_by(
    pairs: Iterable[SimilarPair], model: str, folder: Path | None
) -> list[ProposeMerge] | None:
    try:
        embedder = _embedder(model, folder)
    except Exception:  # The hub, the disk and the runtime each fail in their own way.
        return None
    return likeliest(pairs, embedder)


def _looks(subject: Subject) -> list[Descriptor]:
    return [Descriptor(text=look.text, seen_at=look.seen_at) for look in subject.looks]
