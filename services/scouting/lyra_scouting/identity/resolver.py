"""Decides who a mention is. Vectors only make the shortlist; traits and names decide."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Final

from lyra_poker.value import Value
from lyra_scouting.identity.given_names import sex_of
from lyra_scouting.identity.lookalikes import misheard_as, relatedness
from lyra_scouting.identity.mention import MentionText
from lyra_scouting.identity.names import Bearer, Fit, name_words
from lyra_scouting.identity.roster import Identity, Roster
from lyra_scouting.looks.likeness import Comparison, Sighting, compare, sightings
from lyra_scouting.looks.people import paraphrased
from lyra_shared.contracts.desk import Basis, MentionOutcome
from lyra_shared.embedder import Embedder

# Weights are the looks lexicon's. A goatee, or a hoodie with its colour, is this distinctive;
# a beard, a tattoo or a hoodie alone is not.
DISTINCTIVE: Final = 0.5
# The least that makes somebody worth asking about: "the guy in the cap".
SUGGESTIVE: Final = 0.15
# What the best must have over the runner-up: one telling detail, such as a colour.
MARGIN: Final = 0.2
# How much may be said that the file lacks, as a share of what it confirms.
UNCONFIRMED_SHARE: Final = 0.6
# How much of what was said a file must confirm for Lyra to ask rather than open another.
PLAUSIBLE_SHARE: Final = 0.4
# Descriptors fetched for each one said. In a room of 305 files, 16 or more gave the same citations
# as reading every file for all but one of 451 messages.
SHORTLIST: Final = 24
MOST_CANDIDATES: Final = 3


class Resolution(Value):
    """Only a match has a player and a basis. A new man's candidates are his look-alikes."""

    outcome: MentionOutcome
    player_id: str | None = None
    basis: Basis | None = None
    candidates: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class _Suspect:
    identity: Identity
    known: list[Sighting]
    comparison: Comparison

    @property
    def agreed(self) -> float:
        return self.comparison.agreed

    @property
    def convincing(self) -> bool:
        comparison = self.comparison
        explained = comparison.unconfirmed <= UNCONFIRMED_SHARE * self.agreed
        return self.agreed >= DISTINCTIVE and explained and not comparison.doubted


def resolve(
    mention: MentionText, venue: str, roster: Roster, embedder: Embedder | None, now: datetime
) -> Resolution:
    """Who is meant, at this venue. With no embedder, the lexicon alone judges."""
    if not mention.identifying:
        return Resolution(outcome=MentionOutcome.GENERIC)
    confirmed = roster.confirmed_as(mention.phrasing, venue)
    if len(confirmed) == 1 and not mention.stranger:
        return _match(confirmed[0], Basis.PHRASING)
    resolution = _by_name(mention, venue, roster, now) or _by_looks(
        mention, venue, roster, embedder, now
    )
    if mention.stranger and resolution.outcome == MentionOutcome.MATCH:
        return Resolution(outcome=MentionOutcome.AMBIGUOUS, candidates=resolution.candidates)
    return resolution


def _by_name(mention: MentionText, venue: str, roster: Roster, now: datetime) -> Resolution | None:
    """None where nobody on file could bear the name."""
    bearers = roster.names.bearers(mention.name) if mention.name else []
    bearers = [_with_his_epithet(bearer, mention, roster) for bearer in bearers]
    here = [b for b in bearers if b.venue == venue]
    away = [b for b in bearers if b.venue != venue]
    # The first tier with anyone in it decides. A full name travels; a first name does not.
    tiers = (
        ([b for b in here if b.fit >= Fit.PART], True),
        ([b for b in away if b.fit == Fit.WHOLE], True),
        ([b for b in here if b.fit == Fit.NEAR], False),
        ([b for b in away if b.fit == Fit.PART][:SHORTLIST], False),
    )
    for tier, name_is_enough in tiers:
        if suspects := _suspects(mention, (roster.identity(b.player_id) for b in tier), now):
            looks_needed = 0 if name_is_enough else DISTINCTIVE
            if suspects[0].agreed >= looks_needed and _stands_out(suspects, SUGGESTIVE):
                return _match(suspects[0].identity, Basis.NAME)
            return _undecided(MentionOutcome.AMBIGUOUS, suspects)
    return None


def _with_his_epithet(bearer: Bearer, mention: MentionText, roster: Roster) -> Bearer:
    """Typed without capitals, "Sleepy John" was filed as a John who looks sleepy."""
    if bearer.fit is not Fit.NEAR:
        return bearer
    identity = roster.identity(bearer.player_id)
    *epithet, name = name_words(mention.name or "")
    looks = {look.text for look in identity.descriptors}
    is_his = name_words(identity.name or "") == (name,) and " ".join(epithet) in looks
    return replace(bearer, fit=Fit.PART) if is_his else bearer


def _by_looks(
    mention: MentionText, venue: str, roster: Roster, embedder: Embedder | None, now: datetime
) -> Resolution:
    weight = round(sum(trait.weight for trait in mention.traits if not trait.generic), 2)
    nobody = MentionOutcome.NEW if mention.name or weight >= DISTINCTIVE else MentionOutcome.GENERIC
    misheard = _suspects(mention, misheard_as(mention.name or "", venue, roster), now)
    if weight < SUGGESTIVE:
        return _undecided(nobody, misheard)
    looks = _wordings(mention)

    def among(identities: Sequence[Identity]) -> list[_Suspect]:
        # A man who goes by another name is somebody else.
        return _suspects(mention, [p for p in identities if not (mention.name and p.name)], now)

    here = among(roster.nearest(looks, venue, SHORTLIST))
    if here and here[0].convincing and _stands_out(here, MARGIN):
        return _match(here[0].identity, Basis.LOOKS)
    least = max(SUGGESTIVE, min(round(PLAUSIBLE_SHARE * weight, 2), DISTINCTIVE))
    possible = [s for s in here if s.agreed >= least] or [
        s for s in here if embedder and paraphrased(s.comparison, s.known, embedder) >= least
    ]
    if possible:
        return _undecided(MentionOutcome.AMBIGUOUS, possible)
    if nobody == MentionOutcome.GENERIC:
        return Resolution(outcome=nobody)
    travellers = [
        s for s in among(roster.nearest_elsewhere(looks, venue, SHORTLIST)) if s.convincing
    ]
    alike = [s for s in here if s.agreed >= SUGGESTIVE]
    related = _related(mention, here, embedder) if embedder else []
    return _undecided(nobody, travellers + misheard + alike + related)


def _related(
    mention: MentionText, suspects: Sequence[_Suspect], embedder: Embedder
) -> list[_Suspect]:
    """Those with a look that is near in meaning to one that was said, nearest first."""
    nearness = {s.identity.id: relatedness(mention.traits, s.known, embedder) for s in suspects}
    related = (s for s in suspects if nearness[s.identity.id])
    return sorted(related, key=lambda s: -nearness[s.identity.id])


def _wordings(mention: MentionText) -> list[str]:
    """Each trait as it was said, and in the lexicon's words: "throat ink", "neck tattoo"."""
    texts = [
        text
        for trait in mention.traits
        if not trait.generic and not trait.negated
        for text in (trait.text, trait.meaning)
    ]
    return list(dict.fromkeys(texts))


def _suspects(
    mention: MentionText, identities: Iterable[Identity], now: datetime
) -> list[_Suspect]:
    """Those whom nothing rules out, best first."""
    traits, phrasing = mention.traits, mention.phrasing
    suspects = []
    for identity in identities:
        known = _known(identity, now)
        comparison = compare(traits, known)
        if not comparison.contradictions and phrasing not in identity.denied:
            suspects.append(_Suspect(identity, known, comparison))
    return sorted(
        suspects,
        key=lambda s: (
            -s.agreed,
            s.comparison.doubted,
            -s.comparison.generic_agreed,
            s.identity.id,
        ),
    )


def _known(identity: Identity, now: datetime) -> list[Sighting]:
    known = sightings([*identity.descriptors, *(f"no {text}" for text in identity.lacks)], now)
    stated = any(s.trait.feature and s.trait.feature.family.name == "sex" for s in known)
    first_name = next(iter(name_words(identity.name or "")), "")
    sex = None if stated else sex_of(first_name)
    return known + sightings([sex] if sex else [])


def _stands_out(suspects: Sequence[_Suspect], margin: float) -> bool:
    best, *rest = suspects
    clear = all(round(best.agreed - rival.agreed, 2) >= margin for rival in rest)
    return clear and not best.comparison.doubted


def _match(identity: Identity, basis: Basis) -> Resolution:
    return Resolution(
        outcome=MentionOutcome.MATCH, player_id=identity.id, basis=basis, candidates=(identity.id,)
    )


def _undecided(outcome: MentionOutcome, suspects: Sequence[_Suspect]) -> Resolution:
    ids = tuple(dict.fromkeys(suspect.identity.id for suspect in suspects))
    return Resolution(outcome=outcome, candidates=ids[:MOST_CANDIDATES])
