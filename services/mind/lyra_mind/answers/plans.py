"""The coach's advice away from any hand: how to play against someone."""

from functools import cache

from lyra_mind.answers.words import as_a_question
from lyra_mind.intents import Intent
from lyra_mind.turn.context import Context, Heard
from lyra_mind.turn.facts import Facts
from lyra_mind.turn.records import Records
from lyra_mind.turn.table import Table
from lyra_mind.wording import is_question
from lyra_poker.coach.plans import game_plan
from lyra_poker.profile import Profile, Read, tendencies_in
from lyra_poker.text import read
from lyra_poker.text.phrases import Phrasebook
from lyra_shared.contracts.desk import MentionOutcome
from lyra_shared.contracts.mind import MessageType
from lyra_shared.contracts.players import GetProfile

table = Table()


class AskPlan(Intent):
    tone, advises = MessageType.CHAT, True


@table.hears
def how_to_play(context: Context) -> Heard | None:
    doc = read(context.text)
    if not as_a_question(context) or any(run.sure and len(run.cards) > 1 for run in doc.cards):
        return None
    found = doc.find(_book())
    if not found or not (is_question(context.text) or found[0].start == 0):
        return None
    return Heard((AskPlan(),), closes=True)


@table.answers
async def plan(_asked: AskPlan, facts: Facts, records: Records) -> str | None:
    """Against someone on file, or else against a type that the question names."""
    desk, text = facts.consultation, facts.context.text
    known = [(m.player_id, m.label) for m in desk.mentions if m.outcome is MentionOutcome.MATCH]
    for id, label in [*known, *([(desk.about.id, desk.about.label)] if desk.about else [])][:1]:
        if id and (
            found := await records.ask_desk(
                GetProfile(player_id=id, session_id=facts.context.session_id)
            )
        ):
            return game_plan(found.profile, found.profile.name or f"the {label}")
    if tendencies := tendencies_in(text):
        return game_plan(Profile(reads=(Read(text=text, tendencies=tendencies),)), "that player")
    return None


@cache
def _book() -> Phrasebook:
    return Phrasebook.load("lyra_mind.answers", "coaching.toml", table="plans")
