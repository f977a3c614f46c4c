"""How likely a clause is to tell how somebody plays, and not what he did, said or does for fun."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Final

from lyra_poker.profile import tendencies_in
from lyra_poker.profile.statements import statements_in
from lyra_poker.text import Span, read
from lyra_scouting.hearing.fitted import Fitted
from lyra_scouting.hearing.message import Message
from lyra_scouting.looks.english import look_up, root
from lyra_scouting.looks.lexicon import word_set

HABIT: Final = Fitted("habits.json")
_LISTS: Final = word_set("habit|tendency|them|staff|kin|errand|degree|reports|spoils|hero") | {
    "in_general",
    "this_once",
    "about_himself",
    "home_life",
    "way_of_playing",
    "kind_of_person",
}
_CONDITIONS: Final = "when", "whenever", "if", "unless", "until", "after", "before"
_LONGEST: Final = 16
"""Words. What kind of remark it is shows sooner."""


def habit_chance(message: Message, clause: Span, *, has_a_subject: bool) -> float:
    return HABIT.chance(features(message, clause, has_a_subject=has_a_subject))


def features(message: Message, clause: Span, *, has_a_subject: bool) -> set[str]:
    """Each clue counts twice: for any remark, and for one with a subject or one without."""
    span = _with_its_condition(message, clause)
    places = range(span.start, span.end)
    lists = {one.meaning for at in places for one in message.starting(at)} & _LISTS
    game = f"game {min(sum(map(message.only_poker, places)), 3)}"
    things = f"things {min(sum(_is_a_thing(message, at) for at in places), 2)}"
    verb, sense = _verb(message, span.start), set(_sense(message.said(span.start, span.end)))
    shape = {game, things, *lists, *sense, f"length {min(len(places).bit_length(), 4)}"}
    shape |= {"condition"} if span.end > clause.end else set()
    clues = {
        "any",
        *shape,
        *(f"{verb}, {clue}" for clue in ("", *shape)),
        *(f"{game}, {clue}" for clue in (things, *lists)),
        f"first={message[span.start]}",
        f"verb={message[message.verb_from(span.start)]}",
    }
    roots = [root(message[at]) for at in places]
    words = {f"word={one}" for one in (*roots, *map(" ".join, pairwise(roots)))}
    return {*clues, *words, *(f"{'he' if has_a_subject else 'bare'}: {clue}" for clue in clues)}


def _with_its_condition(message: Message, clause: Span) -> Span:
    """ "Talks" is no read, and "talks when he bluffs" is one."""
    end = clause.end
    if message[end] in _CONDITIONS:
        end = message.doc.clause_at(end).end
    return Span(clause.start, min(end, clause.start + _LONGEST))


def _verb(message: Message, start: int) -> str:
    """Its form, and whether it is a move at the table."""
    at = message.verb_from(message.skip(start, "degree"))
    word = message[at]
    is_a_verb = message.wager(at) or look_up(word).verb
    if is_a_verb and word.endswith("ing"):
        form = "ing"
    elif is_a_verb and message.finite(at):
        form = "present" if word.endswith("s") else "past"
    else:
        form = "plain" if is_a_verb else "none"
    helped = message.holds(start, at, "modal", "his_verb")
    return f"{form}{' move' * message.wager(at)}{' helped' * helped}"


def _sense(words: str) -> Iterator[str]:
    """What the coach would make of it."""
    if tendencies_in(words):
        yield "has tendencies"
    for statement in statements_in(read(words)):
        yield from (f"tells {kind}" for kind in statement.words)


def _is_a_thing(message: Message, at: int) -> bool:
    """A noun from outside the game."""
    word = look_up(message[at])
    is_a_noun = not word.ordinary or (word.noun and not (word.verb or word.adjective))
    is_known = message.poker(at) or message.starting(at) or message.figure(at)
    return bool(is_a_noun and message[at].isalpha() and not is_known)
