"""Whose each feeling is, and whether it is denied. An embedding sees only that it is there."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import pairwise
from typing import Final

from lyra_mind.classify.cues import GROUPS, group_of

_REACH: Final = 10
"""How many words before a feeling can bear on it."""
_NEGATION_REACH: Final = 5
"""As in "never said I was that upset"."""

_CLAUSE_ENDS: Final = frozenset({",", ".", "?", "but", "just", "and", "because"})
_STILL_FELT: Final = frozenset({"been", "stop", "help", "lie", "felt", "why", "if", "shake"})
"""Between a negation and a feeling: "never been so mad", "not gonna lie I'm tilted"."""
_BESIDE: Final = frozenset({"to", "from", "behind", "beside", "on", "of", "near"})
_AGAINST: Final = frozenset({"to", "by", "against", "vs", "into", "of", "at", "from"})
_LINKING: Final = frozenset({"is", "are", "looks", "seems", "sounds", "gets", "goes", "plays"})
_THEIR_MOODS: Final = frozenset({"tilts", "steams", "panics", "sulks", "spirals"})
_THEIR_PLAY: Final = frozenset(word for word in GROUPS["play"] if word.endswith("s"))
_STARTS_A_CLAUSE: Final = _CLAUSE_ENDS | {"he", "she", "they", "his", "everyone", "people", "that"}
_ORDERS: Final = frozenset({"stop", "quit", "do", "please"})
"""As in "quit assuming I'm tired"."""


class Feeling(StrEnum):
    OWN = "own feeling"
    DENIED = "denied feeling"
    IMPUTED = "imputed feeling"
    """Lyra is told that it saw one: "you think I'm tilted"."""
    ANOTHERS = "another's feeling"
    OPINION = "opinion"
    """No feeling, though it is worded as one: "I feel like he bluffs too much"."""


class Admission(StrEnum):
    """How far a message speaks of its teller's own state."""

    OWNED = "names a feeling as the player's"
    IMPLIED = "names no feeling"
    DENIED = "names feelings, and admits to none"
    ABSENT = "is about someone else"


def admission_in(words: Sequence[str], feelings: set[Feeling]) -> Admission:
    if Feeling.OWN in feelings:
        return Admission.OWNED
    groups = [group_of(word) for word in words]
    their_feeling = "other" in groups and Feeling.ANOTHERS in feelings
    if "self" not in groups and (
        their_feeling or any(map(_anothers_doing, pairwise(["", *words])))
    ):
        return Admission.ABSENT
    return Admission.DENIED if feelings - {Feeling.OPINION} else Admission.IMPLIED


def feelings_in(words: Sequence[str]) -> set[Feeling]:
    found = set()
    for at, word in enumerate(words):
        before, after = words[max(at - _REACH, 0) : at], words[at + 1 : at + 4]
        if group_of(word) in ("feeling", "composure"):
            found.add(_attributed(word, before, after))
        elif word in ("feel", "feels") and list(after[:1]) == ["like"]:
            as_a = word == "feel" and not {"a", "an"}.isdisjoint(after)  # "Feel like an idiot".
            about_self = as_a or "self" in map(group_of, after)
            found.add(Feeling.OWN if about_self else Feeling.OPINION)
        elif word in ("feel", "feeling") and list(before[-1:]) in ([], ["i"], ["am"], [","]):
            found.add(Feeling.OWN)
    return found


def _anothers_doing(words: tuple[str, str]) -> bool:
    """As in "he is", "guy's" and "John limps"."""
    subject, verb = words
    if group_of(subject) == "other":
        return verb in _LINKING or verb.endswith(("s", "ed"))
    return bool(subject) and verb in _THEIR_PLAY


def _describes_someone(clause: Sequence[str], after: Sequence[str]) -> bool:
    """As in "angry guy just left" and "sleepy john limps"."""
    if not after or "self" in map(group_of, clause) or after[0] in _STARTS_A_CLAUSE:
        return False
    if group_of(after[0]) == "other":
        return True
    return after[0].isalpha() and not _THEIR_PLAY.isdisjoint(after[1:2])


def _their_habit(word: str, clause: Sequence[str], after: Sequence[str]) -> bool:
    """As in "Otto tilts easily", but not "limping tilts me" or "my mind spirals"."""
    groups = {group_of(one) for one in (*clause, *after[:1])}
    return word in _THEIR_MOODS and bool(clause) and groups.isdisjoint({"self", "inner"})


def _attributed(word: str, before: Sequence[str], after: Sequence[str]) -> Feeling:
    if not word[0].isalnum():  # An emoji comes last, wherever it was typed, and denies nothing.
        return Feeling.ANOTHERS if _of_another(before) and "i" not in before else Feeling.OWN
    start = max((at + 1 for at, one in enumerate(before) if one in _CLAUSE_ENDS), default=0)
    clause = before[start:]
    if group_of(word) == "feeling" and _negated(clause[-_NEGATION_REACH:]):
        return Feeling.DENIED
    groups = [group_of(one) for one in clause]
    if "you" in groups and "self" in groups[groups.index("you") :]:
        return Feeling.IMPUTED
    if clause and clause[0] in _ORDERS and "reading" in groups:
        return Feeling.IMPUTED
    if _describes_someone(clause, after) or _their_habit(word, clause, after):
        return Feeling.ANOTHERS
    return Feeling.OWN if "me" in after[:1] or not _of_another(before) else Feeling.ANOTHERS


def _negated(words: Sequence[str]) -> bool:
    for at, word in enumerate(words):
        if group_of(word) == "negation":
            # "Can't stop", "trying not to", "so I don't"
            effort = "can" in words[:at] or list(words[at + 1 : at + 2]) == ["to"]
            effort |= list(words[max(at - 3, 0) : at]) == ["so", "i", "do"]
            return not effort and _STILL_FELT.isdisjoint(words[at:])
    return False


def _foe(at: int, before: Sequence[str]) -> bool:
    """Named only as the cause, in an earlier clause: "lost to that guy again, so tilted"."""
    as_object = not _AGAINST.isdisjoint(before[max(at - 2, 0) : at])
    return as_object and not _CLAUSE_ENDS.isdisjoint(before[at:])


def _of_another(before: Sequence[str]) -> bool:
    """Goes by the nearest person named. The "me" of "guy next to me" only says where he sits."""
    for at in reversed(range(len(before))):
        group, previous = group_of(before[at]), before[at - 1] if at else ""
        if group == "self" and (before[at] == "i" or previous not in _BESIDE):
            return False
        if group == "other" and "i" not in before[max(at - 3, 0) : at] and not _foe(at, before):
            return True
    # With nobody named, an unknown subject is taken for a name: "Carl looks miserable".
    verb = next((at for at, word in enumerate(before[:3]) if at and word in _LINKING), 0)
    return bool(verb) and all(group_of(word) != "inner" for word in before[:verb])
