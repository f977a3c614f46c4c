"""Common questions, answered from the logbook and the engine. A model gets the same answers."""

from typing import Final

from lyra_mind.answers import matchups, odds, records, results, rivals
from lyra_mind.turn.draft import Draft
from lyra_mind.turn.follow_ups import verdict_given_the_read
from lyra_mind.wording import plain
from lyra_shared.contracts.mind import MessageType

_LONGEST_QUESTION: Final = 240


async def calculate(draft: Draft) -> bool:
    """Answer a message that is a sum and no story, though it may have a hand's words in it."""
    text = draft.told.text
    if len(text) <= _LONGEST_QUESTION and not draft.told.money.claims:
        draft.answer = await matchups.answer(text) or odds.price(plain(text), draft)
        draft.advises = bool(draft.answer)
    return draft.advises


async def look_up(draft: Draft) -> None:
    text = plain(draft.told.text)
    if len(text) > _LONGEST_QUESTION or draft.turn.type in (MessageType.LOG, MessageType.MENTAL):
        return
    if against_him := await rivals.answer(text, draft):
        draft.answer, draft.advises = against_him, True
    if draft.answer or draft.consultation.only_desk:
        return
    draft.answer = (
        verdict_given_the_read(text, draft.earlier)
        or odds.chance(text)
        or await records.answer(text, draft)
    )
    draft.advises = bool(draft.answer)
    if not (draft.answer or draft.turn.desk.mentions):
        draft.answer = await results.answer(text, draft)
