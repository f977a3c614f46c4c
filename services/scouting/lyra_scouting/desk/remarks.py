"""Tells a read ("overfolds the turn") from what he merely did ("folded the turn")."""

import re
from typing import Final

from lyra_scouting.desk.words import VOCABULARY, any_of, past, pattern
from lyra_scouting.files.observations import Play
from lyra_scouting.identity.message import Message
from lyra_shared.contracts.players import Remark

LONGEST_READ: Final = 200

_KINDS: Final = [
    (re.compile(any_of(phrases), re.IGNORECASE), filed)
    for phrases, filed in VOCABULARY["kinds"].items()
]
_PLAYS: Final = [
    (re.compile(any_of(phrases), re.IGNORECASE), Play(play))
    for play, phrases in VOCABULARY["plays"].items()
]
_JUDGED: Final = pattern(r" (?:<judged> )?(?:<degrees> ){0,4}")
_COPULA: Final = pattern(r"^(?:is|['’]s|as|=)\s")
_ENDS_A_KIND: Final = pattern(r" (?:$|[,(-]|<after_a_kind>)")
_HABIT: Final = pattern("<habits>")
_TENDENCY: Final = pattern("<tendencies>")
_IN_GENERAL: Final = pattern("<in_general>")
_THIS_ONCE: Final = pattern("<this_once>")
_ONE_HAND: Final = pattern(r"\b(?:me|my)\b|\$\d|\d\d")
_PRESENT: Final = pattern(
    r"(?:only\s+|\w+[\s-](?=(?:bet|raise|call|fold)s))?(?!(?:is|has|was|does|says|wants)\b)\w+s\b"
)
_SHOWED: Final = pattern("<showed>")
_MOOD: Final = pattern(r"(?:<judged> )?(?:(?:<degrees>|now|still|clearly) ){0,3}<moods>(?!\s+me\b)")
_EPITHET: Final = pattern(r"(?P<any><any_one>\s+)?(?P<epithet><omc>)")
_TELL: Final = pattern(r"\bwhen(?:ever)?\s+(?:s?he|weak|strong|bluffing)")


def remark(text: str) -> Remark:
    """These words as a read, with the kind of player that they say he is, if they do."""
    filed: dict[str, str] = {}
    at = past(_JUDGED, text, 0, len(text))
    while found := _kind_at(text, at):
        at, more = found
        filed = more | filed
    if not _ENDS_A_KIND.match(text, at):
        filed = {}  # "A bad beat", "a big fish tattoo".
    return Remark.model_validate({"text": text, **filed})


def _kind_at(text: str, at: int) -> tuple[int, dict[str, str]] | None:
    at += len(text[at:]) - len(text[at:].lstrip())
    matches = [(match.end(), filed) for kind, filed in _KINDS if (match := kind.match(text, at))]
    return max(matches, key=lambda found: found[0], default=None)


def read_in(predicate: str, *, in_a_hand: bool) -> Remark | None:
    """The read in what a message goes on to say of somebody, if it is one.

    >>> read_in("is a total station", in_a_hand=False).category.value
    'feeder'
    """
    found = remark(predicate)
    shown = not in_a_hand and _is_a_showdown(predicate)
    kind = found.category or found.style
    if kind or shown or is_a_mood(predicate) or _is_a_habit(predicate, in_a_hand):
        return found.but(
            text=_COPULA.sub("", predicate).replace("'s been", "has been")[:LONGEST_READ]
        )
    return None


def is_a_mood(words: str) -> bool:
    """ "On tilt" is worth knowing tonight, and only history on another."""
    return _MOOD.match(words) is not None


def epithet(words: str, *, definite: bool = False) -> Remark | None:
    """The read in calling a man "old man coffee". `definite`: not where it is "some OMC"."""
    said = _EPITHET.search(words)
    return remark(said["epithet"]) if said and not (definite and said["any"]) else None


def _is_a_showdown(predicate: str) -> bool:
    """ "Showed 72o after a 3-bet", but not "showed up" or "showed me his dog"."""
    if (showed := _SHOWED.match(predicate)) is None:
        return False
    what = Message(predicate[showed.end() :])
    return what.poker(int(what.article(1))) and what[0] != "up"


def _is_a_habit(predicate: str, in_a_hand: bool) -> bool:
    if _THIS_ONCE.search(predicate.partition(",")[0]):
        return False
    message = Message(predicate)
    of_the_game = any(message.poker(at) and not message.card(at) for at in range(len(message)))
    if _HABIT.search(predicate.partition(",")[0]) and (of_the_game or _TENDENCY.search(predicate)):
        return True
    # A hand is told in the present tense, so there the tense says nothing.
    if in_a_hand or _ONE_HAND.search(predicate):
        return False
    present = _PRESENT.match(predicate)
    general = present and of_the_game and _IN_GENERAL.search(predicate, present.end())
    return bool(_TENDENCY.match(predicate) or general or (present and _TELL.search(predicate)))


def play_in(words: str) -> Play | None:
    return next((play for said, play in _PLAYS if said.search(words)), None)
