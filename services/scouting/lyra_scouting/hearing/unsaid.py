"""Whom a remark with no subject is about: "never folds", "pure station", "way too loose pre"."""

from enum import Enum, auto
from itertools import islice
from typing import Final

from lyra_poker.text import Span
from lyra_scouting.hearing.message import Message
from lyra_scouting.hearing.remarks import clauses, is_a_read, kind_in
from lyra_scouting.hearing.subjects import brings_in_anyone

_OPENING_CLAUSES: Final = 3


class About(Enum):
    HIM = auto()
    """Its grammar is of a third person."""
    EITHER = auto()
    """The player could as well say it of himself, so only the moment can tell."""


def about_whom(message: Message, span: Span) -> About | None:
    """None where it is no read, or is plainly about the player, the game or somebody else."""
    told = list(islice(clauses(message, span), _OPENING_CLAUSES))
    if not told or message.is_asked(told[0].start):
        return None
    start, end = span.start, told[-1].end
    if message.holds(start, end, "hero") or message.holds(start, told[0].end, "staff", "kin"):
        return None
    reads = [clause for clause in told if is_a_read(message, clause, in_a_hand=False)]
    if not reads or brings_in_anyone(message, start, reads[0].start):
        return None
    if any(_has_his_verb(message, clause) for clause in reads):
        return About.HIM
    if any(_calls_somebody_something(message, clause) for clause in reads):
        return About.EITHER
    if told[0] not in reads or message.holds(start, span.end, "about_himself"):
        return None
    return About.EITHER if _could_follow_he(message, told[0]) else None


def _calls_somebody_something(message: Message, clause: Span) -> bool:
    is_a_noun = message.holds(clause.start, clause.end, "kind_of_person")
    return is_a_noun and bool(kind_in(message, clause))


def _has_his_verb(message: Message, clause: Span) -> bool:
    verb = message.verb_from(clause.start)
    agrees = message.wager(verb) and message[verb].endswith("s")
    agrees = agrees or message.holds(clause.start, verb + 1, "his_verb")
    return agrees and clause.end > clause.start + 1


def _could_follow_he(message: Message, clause: Span) -> bool:
    """A style or a tendency, but no bare verdict ("terrible") and no rule ("never fold aces")."""
    opening = message.skip(clause.start, "degree")
    if kind := kind_in(message, clause):
        return "style" in kind and clause.end > clause.start + 1
    return message.says(opening, "modal", "tendency")
