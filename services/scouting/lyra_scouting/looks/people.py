"""Judgements on whole files: how distinctive one is, and whether two are the same person."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from math import prod
from typing import Final

from lyra_scouting.looks.likeness import Comparison, Descriptor, Sighting, compare, sightings
from lyra_scouting.looks.traits import Trait, is_unknown, read
from lyra_shared.contracts.queue import Likeness
from lyra_shared.embedder import Embedder

Looks = Sequence[Descriptor | str]

# One distinctive thing in common is worth a question: a goatee, a job, a cap of one team.
# Baldness alone is not.
WORTH_PROPOSING: Final = 0.55
# What is left of the agreement when a detail is in doubt, such as a wrist against a forearm.
DOUBT: Final = 0.7
# The least that can tell two people apart: a cap, a build.
NOTICEABLE: Final = 0.2
# MiniLM puts paraphrases of a short habit above this, and unrelated ones below 0.4.
PARAPHRASE: Final = 0.55
_ON_EVERYBODY: Final = ("hair", "shirt", "shoes", "pants")


def distinctiveness(descriptors: Looks, now: datetime | None = None) -> float:
    """From 0, a face in the crowd, to 1. Clothes fade if `now` is given.

    >>> distinctiveness(["neck tattoo"]) > 0.7 > 0.1 > distinctiveness(["old white man", "glasses"])
    True
    """
    weights: dict[Trait, float] = {}
    for seen in sightings(descriptors, now):
        weights[seen.trait] = max(weights.get(seen.trait, 0), seen.trait.weight * seen.freshness)
    return 1 - prod(1 - weight for weight in weights.values())


def same_person(a: Looks, b: Looks, embedder: Embedder) -> Likeness:
    """Whether two files are alike enough to ask the player about."""
    if tell := _contradiction(a, b):
        return Likeness(score=0, propose=False, tell=tell)
    forth, back = _both_ways(a, b)
    agreed = min(forth.agreed, back.agreed) + paraphrased(forth, sightings(b), embedder)
    apart = min(forth.unconfirmed, back.unconfirmed)
    doubt = DOUBT if forth.doubted or back.doubted else 1
    return Likeness(
        score=doubt * agreed / (agreed + apart / 2 + WORTH_PROPOSING),
        propose=doubt * agreed >= max(WORTH_PROPOSING, apart * 0.6),
        shared=tuple(f.said.text for f in forth.findings if f.agreed and not f.said.generic),
    )


def tell_apart(a: Looks, b: Looks) -> str | None:
    """What separates two people: a contradiction, else the best thing that only one has.

    >>> tell_apart(["bald", "neck tattoo"], ["bald", "tattoo on forearm"])
    'neck tattoo, not tattoo on forearm'
    """
    if tell := _contradiction(a, b):
        return tell
    only = [
        finding
        for comparison in _both_ways(a, b)
        for finding in comparison.findings
        if finding.unconfirmed >= NOTICEABLE
    ]
    best = max(only, key=lambda finding: finding.unconfirmed, default=None)
    return f"only one: {best.said.text}" if best else None


def paraphrased(comparison: Comparison, known: Iterable[Sighting], embedder: Embedder) -> float:
    """The weight of unmatched traits that the file seems to hold in words the lexicon lacks.

    An embedder also puts a lion beside a tiger, so this can raise a question but never cite.
    """
    matched = {finding.known for finding in comparison.findings}
    spare = [s.trait for s in known if s.trait.telling and s.trait not in matched]
    return sum(
        min(finding.said.weight, WORTH_PROPOSING)
        for finding in comparison.findings
        if finding.known is None and not finding.said.generic
        if any(
            embedder.one(finding.said.text) @ embedder.one(trait.text) >= PARAPHRASE
            for trait in spare
            if _beyond_lexicon(trait) or _beyond_lexicon(finding.said)
        )
    )


def _beyond_lexicon(trait: Trait) -> bool:
    return trait.feature is None or any(map(is_unknown, trait.details))


def _both_ways(a: Looks, b: Looks) -> tuple[Comparison, Comparison]:
    """Each file held against the other, with clothes aged as of the latest sighting."""
    dates = [d.seen_at for d in (*a, *b) if isinstance(d, Descriptor) and d.seen_at]
    ours, theirs = (sightings(looks, max(dates, default=None)) for looks in (a, b))
    return compare([s.trait for s in ours], theirs), compare([s.trait for s in theirs], ours)


def _contradiction(a: Looks, b: Looks) -> str | None:
    forth, back = _both_ways(a, b)
    # It must hold both ways, or yesterday's shirt would contradict today's.
    mutual = {finding.said for finding in back.contradictions}
    found = [(f.said, f.known) for f in forth.contradictions if f.known and f.known in mutual]
    if not found:
        return None
    ours, theirs = max(found, key=lambda pair: (not pair[0].worn, pair[0].weight))
    return f"{ours.text}, {'' if ours.negated or theirs.negated else 'not '}{theirs.text}"


def worth_keeping(descriptors: Iterable[str]) -> tuple[str, ...]:
    """Each once, without what everybody has.

    >>> worth_keeping(["haircut", "purple hair", "glasses", "glasses"])
    ('purple hair', 'glasses')
    """
    return tuple(text for text in dict.fromkeys(descriptors) if not _is_universal(text))


def _is_universal(descriptor: str) -> bool:
    traits = read(descriptor)
    return bool(traits) and all(
        trait.feature
        and trait.feature.name in _ON_EVERYBODY
        and not trait.negated
        and all(detail.family.name == "quality" for detail in trait.details)
        for trait in traits
    )
