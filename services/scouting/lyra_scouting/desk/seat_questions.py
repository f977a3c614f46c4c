"""Keeps the seats true by asking: whether a man who is bust has left, and where a newcomer sat."""

from lyra_poker.text import Span
from lyra_scouting.desk.sitting import Sitting
from lyra_scouting.hearing.chairs import chair_alone
from lyra_scouting.hearing.goings import Going, going_in
from lyra_scouting.hearing.replies import reply_in
from lyra_scouting.hearing.subjects import Subject
from lyra_scouting.layout import spoken
from lyra_shared.contracts.desk import Asking, Encounter, Verdict
from lyra_shared.contracts.mind import MessageType


def ask_about_his_seat(turn: Sitting, subject: Subject, found: Encounter) -> None:
    if not (found.player_id and turn.query.session_id) or turn.query.type is MessageType.HAND:
        return
    table = turn.night.table
    chair, keeps_seats = table.chair_of(found.player_id), table.players() or table.vacated()
    if chair and subject.is_bust:
        turn.ask(Asking.GONE, found, f"Is {spoken(chair)} open now?")
    elif subject.sits_down and keeps_seats and not (chair or subject.chair):
        turn.ask(Asking.SEAT, found, "Which seat?")


def answer_about_his_seat(turn: Sitting) -> int:
    """How much of the message is the answer."""
    message, him = turn.message, Subject("he", [Span(0, 0)], pronoun=True)
    if turn.was_asking is Asking.SEAT:
        if not (chair := chair_alone(message)):
            return 0
        him.chair, him.arrives = chair, True
        turn.told.append(him)
        return len(message)
    reply = reply_in(message)
    end = reply.end if reply and reply.needs_a_question else 0
    going = going_in(message, Span(end, len(message)))
    if going is Going.LEFT:
        return end  # The rest says so, and is heard as usual.
    if going is Going.STAYS and not message.doc.amounts:
        end = len(message)
    if end and reply and reply.verdict is Verdict.SAME and going is None:
        him.leaves = True
        turn.told.append(him)
    elif end:
        turn.lines.append("Then the seat stays as it is.")
    return end
