"""Gathers a message's context: the books at its time, the conversation, the open question."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Final, NamedTuple

from pydantic import ValidationError

from lyra_mind.intents import Question
from lyra_mind.money import read_money
from lyra_mind.money.claims import Net, Stack
from lyra_mind.turn.context import STILL_ASKING, Context, Told, hand_in
from lyra_mind.turn.records import Records
from lyra_shared.contracts.books import Books, GetBooks
from lyra_shared.contracts.chat import Turn
from lyra_shared.contracts.hands import RecordedHand
from lyra_shared.contracts.mind import MessageType
from lyra_shared.refusals import Reason, Refused
from lyra_shared.settings import Settings

_LOOK_BACK: Final = 6
"""How many sessions back a late cash-out reaches."""


class Earlier(NamedTuple):
    turn: Turn
    asked: dict[str, Any] | None


def only_a_stack(told: Told, earlier: Sequence[Earlier]) -> bool:
    """The commonest message. It needs tonight's books alone, and waits for no review."""
    talk = read_money(told.text)
    if talk.doubt or not talk.only_money or _open_question(told, earlier):
        return False
    if not all(isinstance(claim, Stack | Net) for claim in talk.claims):
        return False
    if any(told.text[start:end][0].isalpha() for start, end in talk.spans):
        return True
    # A bare figure may be a hand's, and "actually 640" an earlier entry's.
    return not any(map(str.isalpha, told.text)) and not any(one.turn.hand for one in earlier[-1:])


async def gather(
    told: Told, earlier: Sequence[Earlier], records: Records, settings: Settings
) -> Context:
    turns, lone_stack = tuple(one.turn for one in earlier), only_a_stack(told, earlier)
    query = GetBooks(
        at=told.at, session_id=told.session_id, look_back=0 if lone_stack else _LOOK_BACK
    )
    books, hand = await asyncio.gather(
        _books(query, records), _last_hand(() if lone_stack else turns, records)
    )
    tapped = max((one.at for one in books.session.entries), default=None) if books.session else None
    question = _open_question(told, [one for one in earlier if not tapped or one.turn.at >= tapped])
    return Context(told, books, settings, earlier=turns, question=question, hand=hand)


async def _books(query: GetBooks, records: Records) -> Books:
    try:
        return await records.ask(query)
    except Refused as refused:
        if refused.reason is not Reason.NOT_FOUND:
            raise
        gone = "That session has been deleted, so nothing was logged in it."
        raise Refused(refused.reason, refused.code, gone) from None


async def _last_hand(turns: Sequence[Turn], records: Records) -> RecordedHand | None:
    for id in dict.fromkeys(filter(None, map(hand_in, reversed(turns)))):
        if hand := await records.hand(id):
            return hand
    return None


def _open_question(told: Told, earlier: Sequence[Earlier]) -> Question | None:
    """A passing remark ("hang on") does not close it. Money does, by a tap too."""
    for turn, asked in reversed(earlier):
        if asked:
            with suppress(ValidationError):  # Another release asked it.
                question = Question.model_validate(asked)
                return question if told.at - turn.at <= (question.lasts or STILL_ASKING) else None
        if asked or turn.logged or turn.wrote or turn.type is MessageType.LOG:
            break
    return None
