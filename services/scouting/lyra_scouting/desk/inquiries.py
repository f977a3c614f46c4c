"""His answer to the review's question about an opponent, such as "Does he bluff much?"."""

from typing import Final

from lyra_poker.text import Span
from lyra_scouting.desk.sitting import Sitting
from lyra_scouting.files.file import File
from lyra_scouting.files.profiles import profile_of
from lyra_scouting.hearing.message import Message
from lyra_scouting.hearing.remarks import clauses, is_a_read, remark, remark_in
from lyra_scouting.hearing.subjects import Subject, brings_in_anyone
from lyra_scouting.words import ANSWERS
from lyra_shared.contracts.desk import Inquiry, Topic
from lyra_shared.contracts.players import Remark

_LONGEST_ANSWER: Final = 30


def answer_inquiry(turn: Sitting) -> bool:
    """Whether the message is one. The read then goes to the review, and on any file that he has."""
    inquiry, cabinet = turn.query.answering, turn.cabinet
    if inquiry is None or turn.was_asking or not (told := _read_in(turn.message, inquiry)):
        return False
    links = cabinet.mentions.where(hand_id=inquiry.hand_id) if inquiry.hand_id else []
    his = (one for one in links if one.reference and one.reference.player in (inquiry.player, ""))
    link = next(his, None)
    file = File.find(cabinet, link.player_id) if link else None
    turn.profiles[inquiry.player] = profile_of(file, [told], turn.query.session_id)
    if link:
        turn.who.focus = link
        turn.told.append(Subject(link.text, [Span(0, 0)], pronoun=True, remarks=[told]))
    return True


def _read_in(message: Message, inquiry: Inquiry) -> Remark | None:
    """In his own words where they stand by themselves, and else in those of the question."""
    size = len(message)
    if size > _LONGEST_ANSWER or "?" in message.words or brings_in_anyone(message, 0, size):
        return None
    start = message.past_marks(message.skip(0, "before_an_answer"))
    bare = message.past(start, "yes", "no") if message[start] not in ("he", "she") else start
    rest = list(clauses(message, Span(bare, size)))
    if rest and is_a_read(message, rest[0], in_a_hand=False):
        told = remark_in(message, rest[0].start, rest[-1].end)
        if told.tendencies or told.category:
            return told
    if inquiry.topic is not Topic.BLUFFING:
        return None
    said = message.doc.find(ANSWERS)
    covered = {at for match in said for at in range(match.start, match.end)}
    is_whole = all(
        at in covered or message.mark(at) or message.listed(at, "filler") for at in range(size)
    )
    return remark(said[-1].meaning) if said and is_whole else None
