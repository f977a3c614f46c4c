"""What is on record: a hand by its number, his notes, a file."""

import re
from typing import Final

from lyra_mind.answers.words import as_a_question
from lyra_mind.desk import DESK_AWAY
from lyra_mind.intents import Intent
from lyra_mind.turn.consulting import consultation_about
from lyra_mind.turn.context import Context, Heard
from lyra_mind.turn.facts import Facts
from lyra_mind.turn.records import Records
from lyra_mind.turn.table import Table
from lyra_shared.contracts.hands import GetHand
from lyra_shared.contracts.mind import MessageType
from lyra_shared.contracts.notes import ListNotes
from lyra_shared.limits import Name
from lyra_shared.refusals import Reason, Refused
from lyra_shared.wording import clipped

_HAND_NUMBER: Final = re.compile(r"(?:hand #?|(?:^|about |me |was )#)(\d{1,7})\W*$|hand #(\d{1,7})")
_SHOWN: Final = 3

table = Table()


class AskHand(Intent):
    """The review of one of the player's hands, by its number."""

    tool, arguments, tone, advises = "get_hand", ("number",), MessageType.CHAT, True
    number: int


class AskNotes(Intent):
    """The player's latest notes on his own mistakes."""

    tool, tone, advises = "get_notes", MessageType.CHAT, True


class AskFile(Intent):
    """What is on file about an opponent, by name or looks."""

    tool, arguments, advises = "get_villain_file", ("who",), True
    who: Name


@table.hears
def by_its_number(context: Context) -> Heard | None:
    text = as_a_question(context)
    if found := _HAND_NUMBER.search(text):
        return Heard((AskHand(number=int(found[1] or found[2])),), closes=True)
    return None


@table.answers
async def hand(asked: AskHand, facts: Facts, records: Records) -> str:
    number, day = asked.number, facts.context.day
    try:
        recorded = (await records.ask(GetHand(hand_id=number))).recorded
    except Refused as refused:
        if refused.reason is not Reason.NOT_FOUND:
            raise
        return f"There is no hand #{number}."
    review = recorded.study.review
    return f"Hand #{number}, {day(recorded.at)}: {review.headline}. {review.summary}"


@table.answers
async def notes(_asked: AskNotes, facts: Facts, records: Records) -> str:
    written = (await records.ask(ListNotes())).notes
    if not written:
        return "No notes yet. Start a message with “note:” to keep one."
    latest = (
        f"{facts.context.day(one.at)}: “{clipped(one.text, 160)}”" for one in written[:_SHOWN]
    )
    more = f" The other {len(written) - _SHOWN} are under Notes." if len(written) > _SHOWN else ""
    return " ".join(latest) + more


@table.answers
async def his_file(asked: AskFile, facts: Facts, records: Records) -> str:
    found = await records.ask_desk(consultation_about(f"what do I know about {asked.who}?", facts))
    return (found.brief or "No file matches.") if found else DESK_AWAY
