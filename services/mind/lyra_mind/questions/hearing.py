"""Decides whether to answer the questions in a message, and what to leave for others to hear."""

from collections.abc import Sequence
from itertools import chain, groupby
from typing import Final

from lyra_mind.answers.words import as_a_question
from lyra_mind.intents import Intent
from lyra_mind.money import read_money
from lyra_mind.preparing import asking
from lyra_mind.questions.dates import YEAR
from lyra_mind.questions.following import followed_up
from lyra_mind.questions.meaning import ASKED, OF_OPPONENTS, Asked
from lyra_mind.questions.query import AskRecords
from lyra_mind.questions.scoring import LIKELY, SURE, Scored, scored
from lyra_mind.turn.context import Context, Heard
from lyra_mind.turn.table import Table
from lyra_poker.text import read
from lyra_shared.contracts.mind import MessageType

_A_HEADING: Final = 5
"""Words. "Net against Walt this year" is one. More, with no question word, may hold a read."""

first, last = Table(), Table()


@first.hears
def following_up(context: Context) -> Heard | None:
    if context.intents or not as_a_question(context):
        return None
    talk = [one for one in context.earlier if not one.logged]
    asked = followed_up(context.text, context.now, talk, _venues(context))
    return context.whole(*_intents([asked], context)) if asked else None


@first.hears
def surely_a_question(context: Context) -> Heard | None:
    """News is for the other abilities to hear first, and so are questions about opponents."""
    message = _scored(context)
    if message is None or message.sifted.news:
        return None
    questions = message.questions(context.type, SURE)
    if not questions or any(one.topic in OF_OPPONENTS for one in questions):
        return None
    if (asked := asking.asked_in(context)) and asking.Topic.PLAN in asked.topics:
        return None
    heard = _heard(questions, message, context)
    return heard if heard.took else None


@last.hears
def likely_a_question(context: Context) -> Heard | None:
    # What the first hearer left is a remark, though it may be as full of results as a question.
    message = None if any(isinstance(one, ASKED) for one in context.intents) else _scored(context)
    if message is None or not (questions := message.questions(context.type, LIKELY)):
        return None
    # The desk files nothing of a question, so one that may tell something is left to it.
    may_tell = context.intents or not message.sifted.asks
    if may_tell and any(one.topic in OF_OPPONENTS for one in questions):
        return None
    return _heard(questions, message, context)


def _scored(context: Context) -> Scored | None:
    if not as_a_question(context) or _is_only_money(context.text):
        return None
    message = scored(context.rest, _venues(context), context.now)
    venting = context.type is MessageType.MENTAL and read(context.rest).words[_A_HEADING:]
    return None if venting and message and not message.sifted.asks else message


def _is_only_money(text: str) -> bool:
    """Most messages are, and need no scoring. "In 2025" alone reads as money too."""
    return read_money(text).only_money and not any(map(YEAR.fullmatch, read(text).words))


def _heard(questions: Sequence[Asked], message: Scored, context: Context) -> Heard:
    """What he tells in the same breath is left for the desk."""
    parts, found = message.sifted, _intents(questions, context)
    if parts.news or parts.remarks or context.intents:
        return Heard(found, parts.question)
    named = any(isinstance(one, AskRecords) and (one.opponents or one.strangers) for one in found)
    may_hold_a_read = named and not parts.asks and read(context.rest).words[_A_HEADING:]
    return Heard(found) if may_hold_a_read else context.whole(*found)


def _intents(questions: Sequence[Asked], context: Context) -> tuple[Intent, ...]:
    meant = (one.meaning(_venues(context), context.now) for one in questions)
    return tuple(one for one, _ in groupby(chain.from_iterable(meant)))


def _venues(context: Context) -> tuple[str, ...]:
    return tuple(venue.name for venue in context.books.venues)
