"""Scar notes: the player's own mistakes, in his own words."""

import re
from collections.abc import Iterator
from typing import Final

from lyra_mind.intents import Intent
from lyra_mind.turn.context import Context, Heard
from lyra_mind.turn.plans import Declined, Step, Write
from lyra_mind.turn.table import Table, TakeBack
from lyra_shared.contracts.chat import Deed, Written
from lyra_shared.contracts.mind import MessageType
from lyra_shared.contracts.notes import AddNote, DeleteNote

_NOTE: Final = re.compile(
    r"(?:(?:scar )?note(?: to (?:my)?self)?\s*[:—–]|(?:scar )?note -|note to (?:my)?self\b[,.]?)"
    r"\s*(\S.*)",
    re.IGNORECASE | re.DOTALL,
)

table = Table()


class KeepNote(Intent):
    """Keep this message as a note, if the player tells of a mistake or asks you to remember it."""

    tool, tone, verbatim = "add_note", MessageType.CHAT, True
    text: str | None = None


@table.hears
def note(context: Context) -> Heard | None:
    found = _NOTE.match(context.text)
    return Heard((KeepNote(text=found[1]),), closes=True) if found else None


@table.plans
def keep(intent: KeepNote, context: Context) -> Iterator[Step]:
    yield adding(intent.text or context.text, context)


def adding(text: str, context: Context) -> Write:
    return Write(
        request=AddNote(text=text, session_id=context.session_id),
        receipt="Saved.",
        wrote=Written(kind=Deed.NOTE, label="Note saved"),
    )


@table.takes_back(Deed.NOTE)
def delete(intent: TakeBack, _context: Context) -> Iterator[Step]:
    if not isinstance(id := intent.deed.id, str):
        raise Declined("That note was never saved.")
    yield intent.by(DeleteNote(note_id=id), "Deleted the note")
