from lyra_shared.contracts.notes import AddNote, DeleteNote, EditNote, ListNotes
from tests.support.refusals import refused


def test_a_note_belongs_to_the_live_session_if_there_is_one(night):
    assert night.write(AddNote(text="Played too tired")).note.session_id is None
    session = night.sit()
    assert night.write(AddNote(text="Bluffed a station")).note.session_id == session.id


def test_an_edit_keeps_the_notes_date(night):
    note = night.write(AddNote(text="Bluffed a statoin")).note
    night.write(EditNote(note_id=note.id, text="Bluffed a station"))
    assert night.ask(ListNotes()).notes == (note.but(text="Bluffed a station"),)


def test_a_deleted_note_is_gone(night):
    note = night.write(AddNote(text="Bluffed a station")).note
    night.write(DeleteNote(note_id=note.id))
    with refused("not_found"):
        night.write(EditNote(note_id=note.id, text="Again"))
