"""What the player deletes is gone from all that scouting shows or recalls."""

import pytest

from lyra_shared.contracts.chat import Turn, TurnDeleted, TurnFinished, Voice
from lyra_shared.contracts.dream import Draft, Recap, RecapsWritten
from lyra_shared.contracts.hands import HandDeleted
from lyra_shared.contracts.notes import Note, NoteDeleted, NoteWritten
from lyra_shared.contracts.players import DeleteRead


def everything_kept(room):
    """Every row of the read model, from which alone scouting answers."""
    room.state.commit()
    return "\n".join(room.state.db.iterdump())


def model_quotes(room, words, id="later"):
    turn = Turn(id=id, at=room.now, text="what should I work on", reply=words, voice=Voice.MODEL)
    room.fold(TurnFinished(turn=turn))


async def say(room, text):
    await room.say(text)
    turn = Turn(id=room.turn_id, at=room.now, session_id=room.session_id, text=text)
    room.fold(TurnFinished(turn=turn))


async def a_message(room):
    await say(room, "Tony just raised me while humming about a zebra")
    return lambda turn=room.turn_id: room.fold(TurnDeleted(turn_id=turn))


async def a_message_with_a_read(room):
    room.enrol(name="Rick")
    await say(room, "Rick always bluffs like a zebra")
    return lambda turn=room.turn_id: room.fold(TurnDeleted(turn_id=turn))


async def a_note(room):
    note = Note(id="n", text="stop chasing zebra draws", at=room.now, session_id=room.session_id)
    room.fold(NoteWritten(note=note))
    where = {"session_id": room.session_id, "at": room.now, "hands": (), "leaks": ()}
    recap = Recap(text=note.text, known_by=[note.text], **where)
    room.fold(RecapsWritten(drafts=[Draft(session_id=room.session_id, revision=1, recap=recap)]))
    return lambda: room.fold(NoteDeleted(note_id="n"))


async def a_read(room):
    rick = room.enrol(name="Rick")
    for _twice in range(2):
        await say(room, "Rick always bluffs like a zebra so I called")
    request = DeleteRead(player_id=rick, read_id=room.player(rick).reads[0].id)
    return lambda: room.write(request)


async def a_hand(room):
    await room.tell(
        "Tony opens 15, I call with AhKh. Flop Ks 7d 2c he bets 20 I fold. What a zebra"
    )
    return lambda: room.fold(HandDeleted(hand_id=1))


@pytest.mark.parametrize("told", [a_message, a_message_with_a_read, a_note, a_read, a_hand])
async def test_nothing_of_it_is_left_once_it_is_deleted(blind, told):
    blind.enrol(name="Tony Russo"), blind.enrol(name="Tony Chen")
    model_quotes(blind, "Sleep more.", "earlier")
    blind.wait(minutes=1)
    delete = await told(blind)
    model_quotes(blind, "You said something of a zebra.")
    assert everything_kept(blind).count("zebra") > 1
    delete()
    assert "zebra" not in everything_kept(blind)
    assert "Sleep more." in everything_kept(blind)


async def test_a_deleted_message_takes_its_own_reads_and_leaves_the_file_and_the_seat(blind):
    turns = []
    for text in "Rick in seat 4 is a nit", "Rick is a total rock", "Rick overfolds the turn":
        await say(blind, text)
        turns.append(blind.turn_id)
    [rick] = blind.players()
    for turn, style in (turns[0], "tight-passive"), (turns[1], None):
        blind.fold(TurnDeleted(turn_id=turn))
        assert blind.player(rick).style == style
    assert (blind.reads(rick), blind.seats()) == (["overfolds the turn"], {4: rick})
