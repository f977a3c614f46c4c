"""Scar notes, the player's own mistakes in his own words, which capture owns."""

from lyra_poker.value import Value
from lyra_shared.contracts.sessions import SessionRequest
from lyra_shared.log.messages import Answer, Done, Event, Moment, Query, Request


class Note(Value):
    id: str
    text: str
    at: Moment
    session_id: str | None


class OneNote(Answer):
    note: Note


class Notes(Answer):
    notes: tuple[Note, ...]


class AddNote(SessionRequest[OneNote]):
    """Needs no session."""

    text: str


class EditNote(Request[OneNote], owner="capture"):
    note_id: str
    text: str


class DeleteNote(Request[Done], owner="capture"):
    note_id: str


class NoteWritten(Event, owner="capture"):
    """A new note, or new words for an old one."""

    note: Note


class NoteDeleted(Event, owner="capture"):
    note_id: str
    reaches_old_turns: bool = False
    """Into chat turns that release 0.1 stored. Its own deletions left them as they were."""


class ListNotes(Query[Notes], owner="capture"):
    """Notes, newest first."""
