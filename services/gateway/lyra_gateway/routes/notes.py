"""Scar notes: the player's own mistakes."""

from lyra_gateway.fields import InSession
from lyra_gateway.routing import Lyra, topic
from lyra_shared.contracts.notes import AddNote, DeleteNote, EditNote, ListNotes, Notes, OneNote
from lyra_shared.limits import Text
from lyra_shared.log.messages import Done

router = topic("Notes")


class NoteText(InSession):
    text: Text


@router.post("/notes")
async def add_note(lyra: Lyra, body: NoteText) -> OneNote:
    return await lyra.write(AddNote(**dict(body)))


@router.get("/notes")
async def notes(lyra: Lyra) -> Notes:
    return await lyra.ask(ListNotes())


@router.patch("/notes/{id}")
async def edit_note(lyra: Lyra, id: str, body: NoteText) -> OneNote:
    return await lyra.write(EditNote(note_id=id, text=body.text))


@router.delete("/notes/{id}")
async def delete_note(lyra: Lyra, id: str) -> Done:
    return await lyra.write(DeleteNote(note_id=id))
