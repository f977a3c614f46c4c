"""One opponent: how to play against him, and what is on his file."""

from collections.abc import Iterator
from typing import Final

from lyra_mind.desk import DESK_AWAY
from lyra_mind.intents import Intent
from lyra_mind.preparing.asking import Topic, asked_in
from lyra_mind.turn.context import Context, Heard
from lyra_mind.turn.facts import Facts
from lyra_mind.turn.plans import OnlyAsked, Step
from lyra_mind.turn.records import Records
from lyra_mind.turn.table import Table
from lyra_poker.coach.plans import game_plan
from lyra_poker.profile import Profile, Read, tendencies_in
from lyra_shared.contracts.desk import AskedAbout, AskingAbout
from lyra_shared.contracts.mind import MessageType

_MOST_PLANS: Final = 2
_NOBODY: Final = "Nobody on file fits that. Give me a name, a seat, or a look."

table, last_resort = Table(), Table()


class AboutAnOpponent(Intent):
    tone, advises = MessageType.CHAT, True
    about: AskingAbout
    guessed: bool
    """It may be about nobody at all."""

    def if_nobody(self, facts: Facts) -> str | None:
        return None if self.guessed or facts.consultation.says else _NOBODY


class AskPlan(AboutAnOpponent):
    pass


class AskReads(AboutAnOpponent):
    pass


@table.hears
def about_an_opponent(context: Context) -> Heard | None:
    return _heard(context, guessed=False)


@last_resort.hears
def perhaps_about_an_opponent(context: Context) -> Heard | None:
    claimed = any(one.tone for one in context.intents)
    return None if claimed else _heard(context, guessed=True)


def _heard(context: Context, *, guessed: bool) -> Heard | None:
    asked = asked_in(context, unclaimed=guessed)
    if asked and Topic.PLAN in asked.topics:
        return asked.heard_as(AskPlan(about=asked.about, guessed=guessed))
    if asked and Topic.READS in asked.topics:
        return asked.heard_as(AskReads(about=asked.about, guessed=guessed))
    return None


@table.plans
def find_him(asked: AskPlan | AskReads, _context: Context) -> Iterator[Step]:
    yield OnlyAsked(about=asked.about)


@table.answers
async def plan(asked: AskPlan, facts: Facts, records: Records) -> str | None:
    """Against someone on file, or else against the kind of player that the question describes."""
    desk = facts.consultation
    if facts.desk_away:
        return DESK_AWAY
    if meant := _meant(facts, records):
        return "\n".join(f"{_whom(one)}: {one.plan}" for one in meant)
    if desk.asks:
        return None
    described = Read(text=asked.about.text, tendencies=tendencies_in(asked.about.text))
    found = game_plan(Profile(reads=(described,)))
    if found.adjustments:
        return f"Against that kind of player: {found.but(watch_for=())}"
    return str(found) if desk.unknown else asked.if_nobody(facts)


@table.answers
async def reads(asked: AskReads, facts: Facts, records: Records) -> str | None:
    """His file, and the main thing to do about it."""
    if facts.desk_away:
        return DESK_AWAY
    if not (brief := facts.consultation.brief):
        return None  # It may be no person at all, but something that he once said.
    about = facts.consultation.about
    plans = (one.plan for one in _meant(facts, records) if about and one.id == about.id)
    advice = [f"Plan: {one.advice}." for plan in plans for one in plan.adjustments[:1]]
    return " ".join([brief[0].upper() + brief[1:], *advice])


def _meant(facts: Facts, records: Records) -> tuple[AskedAbout, ...]:
    meant = facts.consultation.asked_about[:_MOST_PLANS]
    records.seen.update(f"player:{one.id}" for one in meant)
    return meant


def _whom(one: AskedAbout) -> str:
    return f"{'Against' if one.sure else 'If you mean'} {one.label}"
