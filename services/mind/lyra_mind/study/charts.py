"""The preflop charts."""

from functools import cache

from lyra_mind.answers.words import as_a_question
from lyra_mind.intents import Intent
from lyra_mind.turn.context import Context, Heard
from lyra_mind.turn.facts import Facts
from lyra_mind.turn.records import Records
from lyra_mind.turn.table import Table
from lyra_mind.wording import is_question
from lyra_poker.coach.plans import opening_range
from lyra_poker.hand import Position
from lyra_poker.text import read
from lyra_poker.text.phrases import Phrasebook
from lyra_shared.contracts.mind import MessageType

table = Table()


class AskChart(Intent):
    tone, advises = MessageType.CHAT, True
    position: Position


@table.hears
def what_to_open(context: Context) -> Heard | None:
    doc = read(context.text)
    if not as_a_question(context) or any(run.sure and len(run.cards) > 1 for run in doc.cards):
        return None
    found = doc.find(_book())
    if not found or not (is_question(context.text) or found[0].start == 0):
        return None
    seats = [person.position for person in doc.people if person.position]
    return context.whole(AskChart(position=seats[0])) if seats else None


@table.answers
async def chart(asked: AskChart, _facts: Facts, _records: Records) -> str | None:
    return opening_range(asked.position)


@cache
def _book() -> Phrasebook:
    return Phrasebook.load("lyra_mind.study", "words.toml", table="charts")
