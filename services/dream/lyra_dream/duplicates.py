"""Finds files that may be one person, and asks the player. Lyra never merges by itself."""

import asyncio
from collections.abc import Iterable
from functools import cache, partial
from typing import Final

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
from lyra_shared.refusals import Refused
from lyra_shared.settings import Settings

MOST_A_VENUE: Final = 10
SAME_FULL_NAME: Final = 0.95
SAME_FIRST_NAME: Final = 0.4
"""A room has several Mikes, so this ranks below any likeness that is worth proposing by itself."""
_SHORTLIST_WAIT: Final = 60.0


async def file_candidates(client: Client, settings: Settings, dream_id: str) -> int:
    """Propose each venue's likeliest duplicates, and say how many scouting took."""
    # Loaded only if there is a pair to judge, and let go afterwards: dream sleeps all day.
    embedder = cache(partial(Embedder, settings.embedder, settings.embedder_folder))
    filed = 0
    for venue in (await client.ask(ListPlayerVenues())).venues:
        pairs = (await client.ask(FindSimilarPairs(venue=venue), _SHORTLIST_WAIT)).pairs
        if not pairs:
            continue
        best = await asyncio.to_thread(likeliest, pairs, await asyncio.to_thread(embedder))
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
    if a.name and b.name:
        short, long = sorted((set(name.casefold().split()) for name in (a.name, b.name)), key=len)
        if short <= long:
            by_name = SAME_FULL_NAME if len(short) > 1 else SAME_FIRST_NAME
            score = 1 - (1 - score) * (1 - by_name)
            shared = (min(a.name, b.name, key=len), *shared)
        else:
            score = 0
    if not score or likeness.tell:
        return None
    return ProposeMerge(player_ids=(a.id, b.id), score=score, shared=shared)


def _looks(subject: Subject) -> list[Descriptor]:
    return [Descriptor(text=look.text, seen_at=look.seen_at) for look in subject.looks]
