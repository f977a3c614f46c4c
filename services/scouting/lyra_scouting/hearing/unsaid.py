"""Whom a remark with no subject is about: "never folds", "pure station", "way too loose pre"."""

from enum import Enum, auto
from itertools import islice
from typing import Final

from lyra_poker.text import Span
from lyra_scouting.hearing.habits import habit_chance
from lyra_scouting.hearing.message import Message
from lyra_scouting.hearing.remarks import clauses
from lyra_scouting.hearing.subjects import brings_in_anyone

_OPENING_CLAUSES: Final = 3
_A_READ: Final = 0.7
"""The chance from which it is filed on somebody whom it does not name."""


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
    reads = [one for one in told if habit_chance(message, one, has_a_subject=False) >= _A_READ]
    if not reads or brings_in_anyone(message, span.start, reads[0].start):
        return None
    if message.holds(span.start, told[0].end, "staff", "kin", "reports"):
        return None
    if {"i", "we", "myself"} & {*message.words[span.start : reads[0].end]}:
        return None
    return About.HIM if any(_has_his_verb(message, one) for one in reads) else About.EITHER


def _has_his_verb(message: Message, clause: Span) -> bool:
    verb = message.verb_from(clause.start)
    agrees = message.wager(verb) and message[verb].endswith("s")
    agrees = agrees or message.holds(clause.start, verb + 1, "his_verb")
    return agrees and clause.end > clause.start + 1
