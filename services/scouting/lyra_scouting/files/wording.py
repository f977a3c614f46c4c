"""Descriptors as the player should see them: nothing twice, and the telling ones first."""

from collections.abc import Iterable, Sequence
from typing import Final

from lyra_scouting.identity.resolver import DISTINCTIVE
from lyra_scouting.looks import distinctiveness
from lyra_scouting.looks.traits import Trait, read
from lyra_scouting.records import Fact
from lyra_shared.contracts.players import Look

_IN_A_LABEL: Final = 2
_AGES: Final = ("young", "younger", "middle-aged", "middle aged", "old", "older", "elderly")


def without_repeats(facts: Sequence[Fact]) -> tuple[Look, ...]:
    """Leaves out what chat only said again: "throat ink", or "tattoo", after "neck tattoo"."""
    kept: list[Look] = []
    for fact in facts:
        twin = next((n for n, look in enumerate(kept) if _repeats(fact, look)), None)
        if twin is None:
            kept = [look for look in kept if not _adds_to(fact, look, facts)]
            kept.append(Look(text=fact.text, seen_at=fact.at))
        else:
            kept[twin] = kept[twin].but(seen_at=max(fact.at, kept[twin].seen_at))
    return tuple(kept)


def _repeats(fact: Fact, look: Look) -> bool:
    if fact.text.casefold() == look.text.casefold():
        return True
    said = read(fact.text) if fact.source else ()
    return bool(said) and all(any(_within(a, b) for b in read(look.text)) for a in said)


def _adds_to(fact: Fact, look: Look, facts: Sequence[Fact]) -> bool:
    """Whether this says all that an earlier word from chat did: "neck tattoo" after "tattoo"."""
    fuller = Look(text=fact.text, seen_at=fact.at)
    return all(_repeats(earlier, fuller) for earlier in facts if earlier.text == look.text)


def _within(said: Trait, known: Trait) -> bool:
    same = (said.feature, said.negated) == (known.feature, known.negated)
    return same and set(said.details) <= set(known.details)


def telling(descriptors: Iterable[str]) -> list[str]:
    """The distinctive ones first, as they were learned, so that what he is called stays put.

    A bare "man" is worth storing, and not worth saying.

    >>> telling(["old", "woman", "purple hair"]), telling(["man", "cane"])
    (['purple hair', 'old woman'], ['cane'])
    """
    texts = list(dict.fromkeys(descriptors))
    sex = next((text for text in texts if text in ("man", "woman")), None)
    age = next((text for text in texts if text in _AGES), None)
    if sex and age:
        texts = [f"{age} {sex}" if text == age else text for text in texts if text != sex]
    worth_saying = (text for text in texts if text != "man")
    return sorted(worth_saying, key=lambda text: -min(distinctiveness([text]), DISTINCTIVE))


def label(descriptors: Iterable[str]) -> str:
    return ", ".join(telling(descriptors)[:_IN_A_LABEL])


def noun_for(descriptors: Iterable[str]) -> str:
    """
    >>> [noun_for([look]) for look in ("old lady", "man", "neck tattoo")]
    ['woman', 'guy', 'player']
    """
    features = (t.feature for text in descriptors for t in read(text) if not t.negated)
    names = {feature.name for feature in features if feature}
    return "woman" if "woman" in names else "guy" if "man" in names else "player"
