"""Scar notes."""

from lyra_capture.logbook import Logbook
from lyra_shared.contracts.notes import (
    AddNote,
    DeleteNote,
    EditNote,
    ListNotes,
    Note,
    NoteDeleted,
    Notes,
    NoteWritten,
    OneNote,
)
from lyra_shared.log.messages import Stamp, happened_at
from lyra_shared.log.rules import Rules
from lyra_shared.refusals import not_found

rules = Rules[Logbook]()


@rules.decides
def add(book: Logbook, request: AddNote, stamp: Stamp) -> NoteWritten:
    at = happened_at(request.at, stamp)
    session = book.session_at(request.session_id, at)
    session_id = session.id if session else None
    return NoteWritten(note=Note(id=stamp.id, text=request.text, at=at, session_id=session_id))


@rules.decides
def edit(book: Logbook, request: EditNote, _stamp: Stamp) -> NoteWritten:
    return NoteWritten(note=_note(book, request.note_id).but(text=request.text))


@rules.decides
def delete(book: Logbook, request: DeleteNote, _stamp: Stamp) -> NoteDeleted:
    return NoteDeleted(note_id=_note(book, request.note_id).id, reaches_old_turns=True)


@rules.folds
def written(book: Logbook, event: NoteWritten) -> None:
    book.notes.put(event.note)


@rules.folds
def deleted(book: Logbook, event: NoteDeleted) -> None:
    book.notes.delete(event.note_id)


@rules.presents
def one_note(_book: Logbook, event: NoteWritten) -> OneNote:
    return OneNote(note=event.note)


@rules.answers
def list_notes(book: Logbook, _query: ListNotes) -> Notes:
    return Notes(notes=tuple(book.notes.select("ORDER BY at DESC, key")))


def _note(book: Logbook, id: str) -> Note:
    if note := book.notes.get(id):
        return note
    raise not_found("note")
