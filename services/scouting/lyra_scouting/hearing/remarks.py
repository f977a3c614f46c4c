"""Tells a read ("overfolds the turn") from what he merely did ("folded the turn")."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import pairwise
from typing import Final

from lyra_poker.profile import tendencies_in
from lyra_poker.text import Span
from lyra_poker.text.phrases import wordings
from lyra_scouting.hearing.habits import habit_chance
from lyra_scouting.hearing.message import Message, message_of
from lyra_scouting.looks.english import look_up
from lyra_scouting.words import DESK, KINDS, PLAYS
from lyra_shared.contracts.players import Remark
from lyra_shared.wording import clipped

_LONGEST_READ: Final = 300
_A_HABIT: Final = 0.6
"""The chance from which a remark is filed. A junk note is worse than none."""
_MOOD_WORDS: Final = {words[-1] for words in wordings(DESK["phrases"]["mood"])}


class Play(StrEnum):
    """The moves that say something of a holding, from the most telling down."""

    FOUR_BET = "4-bet"
    CHECK_RAISE = "check-raise"
    OVERBET = "overbet"
    SHOVE = "shove"
    RAISE = "postflop raise"
    THREE_BET = "3-bet"
    DONK = "donk bet"
    RIVER_BET = "river bet"
    LIMP = "limp"
    OPEN = "preflop raise"


def remark(text: str) -> Remark:
    """These words as a read, with what they say of him: his kind, and his tendencies."""
    message = message_of(text)
    filed: dict[str, str] = {}
    for clause in reversed(list(clauses(message, Span(0, len(message))))):
        filed |= kind_in(message, clause)
    return Remark.model_validate({"text": text, "tendencies": tendencies_in(text), **filed})


def remark_in(message: Message, start: int, end: int) -> Remark:
    """Without the "he is" that it opens with."""
    start = message.past(message.skip(start, "joins"), "he")
    start += message[start] in ("is", "'s", "are") and start + 1 < end
    start += message[start] == "both"
    return remark(clipped(message.said(start, end), _LONGEST_READ))


def clauses(message: Message, span: Span) -> Iterator[Span]:
    """Each without the words and marks that join it to the next."""
    starts = (one.start for one in message.doc.clauses if span.start < one.start < span.end)
    for start, end in pairwise([span.start, *starts, span.end]):
        start = message.skip(message.past_marks(start), "joins")
        while end > start and (message.ending(end, "joins") or message[end - 1] in ".?)(\n"):
            end -= 1
        if start < end:
            yield Span(start, end)


def is_a_read(message: Message, clause: Span, *, in_a_hand: bool) -> bool:
    start = message.past(clause.start, "he")
    clause = Span(start + (message[start] == "been"), clause.end)
    judged = message.past(clause.start, "judged")
    denied = message[judged] == "not" and kind_in(message, Span(judged + 1, clause.end))
    if denied or kind_in(message, clause) or _is_a_mood(message, clause.start):
        return True
    if not in_a_hand and (shown := message.past(clause.start, "showed")) > clause.start:
        # "Showed 72o after a 3-bet", but not "showed up" or "showed me his dog".
        return message.poker(shown + message.listed(shown, "determiner"))
    if in_a_hand:
        return _is_an_aside(message, clause)
    return habit_chance(message, Span(start, clause.end), has_a_subject=True) >= _A_HABIT


def kind_in(message: Message, clause: Span) -> dict[str, str]:
    """What a clause calls him: "is a 2/5 reg", but not "has a fish tattoo" or "is a bad beat"."""
    start = message.past(message.past(clause.start, "he"), "judged")
    filed: dict[str, str] = {}
    at = start
    while at < clause.end:
        if found := message.doc.match(KINDS, at):
            told = zip(("category", "style"), found[0].meaning.split(), strict=True)
            filed, at = {key: text for key, text in told if text != "-"} | filed, found[0].end
            if at >= clause.end or message.says(at, "after_a_kind") or _does(message, at):
                return filed
        elif message.says(at, "degree"):
            at = message.past(at, "degree")
        elif _qualifies(message, at) and (
            filed or start > clause.start or _is_an_adjective(message, at)
        ):
            at += 1
        else:
            break
    return {}


def _does(message: Message, at: int) -> bool:
    """Whether a move in the present tense comes next: "3-bets", "limp reraises"."""
    verb = message.verb_from(at)
    return message.wager(verb) and message[verb].endswith("s")


def _qualifies(message: Message, at: int) -> bool:
    """The "old lady" of "an old lady rock"."""
    is_grammar = message.listed(at, "grammar", "possessive") or message.wager(at)
    return message.figure(at) or not (is_grammar or message.mark(at))


def _is_an_adjective(message: Message, at: int) -> bool:
    """The "pure" of "pure station", with no "is" before it to show that a kind is coming."""
    word = look_up(message[at])
    is_a_modifier = word.adjective or (word.noun and not word.verb)
    return bool(is_a_modifier) and message.holds(at + 1, at + 3, "kind_of_person")


def _is_a_mood(message: Message, at: int) -> bool:
    at = message.skip(message.past(at, "judged"), "degree", "instead")
    at += message[at] in ("still", "been")
    return message.says(at, "mood") and message[message.past(at, "mood")] != "me"


def is_a_mood(words: str) -> bool:
    """ "On tilt" is worth knowing tonight, and only history on another."""
    # Listing the files asks this of every read, and reading one takes half a millisecond.
    might_be = any(word in words.casefold() for word in _MOOD_WORDS)
    return might_be and _is_a_mood(message_of(words), 0)


def epithet(words: str, *, definite: bool = False) -> Remark | None:
    """The read in calling a man "old man coffee". `definite`: not where it is "some OMC"."""
    message = message_of(words)
    for at in range(len(message)):
        if message.says(at, "omc") and not (definite and message.ending(at, "any_one")):
            return remark(message.said(at, message.past(at, "omc")))
    return None


def _is_an_aside(message: Message, clause: Span) -> bool:
    """A hand is told in the present tense, so there only a word such as "always" shows a habit."""
    start, end = clause.start, clause.end
    if message.holds(start, end, "this_once") and not message.says(start + 1, "habit"):
        return False
    of_the_game = any(message.poker(at) and not message.card(at) for at in range(start, end))
    tends = message.holds(start, end, "tendency")
    return message.holds(start, end, "habit") and (of_the_game or tends)


def play_in(message: Message, span: Span) -> Play | None:
    said = {
        one.meaning for at in range(span.start, span.end) for one in message.doc.match(PLAYS, at)
    }
    return next((Play(play) for play in DESK["plays"] if play in said), None)
