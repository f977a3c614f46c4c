"""The player's side of the desk's questions."""

from functools import partial
from typing import Final

from lyra_poker.text import Span
from lyra_scouting.desk.inquiries import answer_inquiry
from lyra_scouting.desk.note import introduce
from lyra_scouting.desk.orders import obey
from lyra_scouting.desk.seat_questions import answer_about_his_seat
from lyra_scouting.desk.sitting import Sitting
from lyra_scouting.files import wording
from lyra_scouting.files.file import File
from lyra_scouting.hearing.chairs import find_chairs
from lyra_scouting.hearing.listening import Hearing
from lyra_scouting.hearing.mentions import describe
from lyra_scouting.hearing.remarks import play_in
from lyra_scouting.hearing.replies import Reply, is_only, ordinal_in, reply_in
from lyra_scouting.hearing.subjects import Subject
from lyra_scouting.identity.mention import MentionText
from lyra_scouting.looks.traits import names_a_feature
from lyra_scouting.mentions import rulings
from lyra_scouting.records import Mention
from lyra_shared.contracts.desk import Asking, MentionOutcome, Verdict
from lyra_shared.refusals import Refused

_A_FEW_WORDS: Final = 12
"""An answer to "which one?" is no longer. More is the player moving on."""
_LONGEST_NAME: Final = 3


async def respond(turn: Sitting) -> str:
    """Act on an answer or an order. Gives the message with spaces for that part."""
    message, text = turn.message, turn.query.text
    try:
        end = len(message) if await obey(turn) or answer_inquiry(turn) else await _answer(turn)
    except Refused as refused:
        turn.lines.append(refused.message)
        end = len(message)
    if not end:
        return text
    turn.answer = 0, message.doc.tokens[end].start if message[end] else len(text)
    return text[turn.answer[1] :].rjust(len(text))


async def _answer(turn: Sitting) -> int:
    """How much of the message is an answer."""
    message, asking, focus = turn.message, turn.was_asking, turn.night.focus
    reply = reply_in(message)
    declines = asking is Asking.DETAIL and reply and reply.needs_a_question
    if (asking and is_only(message, "unsure")) or (
        declines and reply and reply.end == len(message)
    ):
        turn.lines.append("No problem.")
        return len(message)
    if asking is Asking.DETAIL:
        return 0
    if asking in (Asking.GONE, Asking.SEAT):
        if end := answer_about_his_seat(turn):
            return end
        asking = None
    if focus and await _names_a_candidate(turn, focus, reply.end if reply else 0):
        return len(message)
    mention = focus if asking else turn.night.last_cited
    if mention and reply and (asking or not reply.needs_a_question):
        return await _yes_or_no(turn, mention, reply)
    if mention and asking is Asking.SAME and _is_only_a_name(turn, 0):
        return await _by_his_name(turn, mention)
    if mention and asking is Asking.WHICH and (picked := await _picked(turn, mention)):
        _rule(turn, mention, Verdict.PICK, picked)
        return len(message)
    return 0


async def _yes_or_no(turn: Sitting, mention: Mention, reply: Reply) -> int:
    choices = File.each(turn.cabinet, mention.candidates)
    just_opened = mention.outcome is MentionOutcome.NEW and not mention.settled
    if reply.verdict is Verdict.DIFFERENT:
        if not just_opened:
            return await _someone_else(turn, mention, reply.end)
        turn.lines.append("Got it, someone new.")
    elif just_opened and turn.was_asking:
        visitors = (file.id for file in choices if file.is_away_from(turn.query.venue))
        _rule(turn, mention, Verdict.PICK, next(visitors, None))
    elif just_opened:
        return 0
    elif not mention.player_id and len(choices) > 1:
        turn.ask(Asking.WHICH, mention, turn.writer.which(choices, turn.night.table))
    else:
        _rule(turn, mention, Verdict.SAME)
    return reply.end


async def _names_a_candidate(turn: Sitting, mention: Mention, at: int) -> bool:
    """ "That's Danny", of a man whom Lyra did not cite but could have."""
    cited = mention.settled or mention.outcome is MentionOutcome.MATCH
    said = not cited and _is_only_a_name(turn, at) and await _told(turn, at)
    if not (said and said.name):
        return False
    choices = File.each(turn.cabinet, mention.candidates)
    named = await turn.directory.among(said.but(descriptors=()), choices, turn.query.at)
    if named.player_id:
        _rule(turn, mention, Verdict.PICK, named.player_id)
    return named.player_id is not None


async def _by_his_name(turn: Sitting, mention: Mention) -> int:
    """To "Is that Danny?", "that's Danny" is a yes and "that's Bob" a no."""
    said, cited = await _told(turn, 0), File.find(turn.cabinet, mention.player_id)
    if not (said and said.name and cited):
        return 0
    if await _bearer(turn, said) == cited.id:
        _rule(turn, mention, Verdict.SAME)
        return len(turn.message)
    return await _someone_else(turn, mention, 0) if cited.name else 0


async def _someone_else(turn: Sitting, mention: Mention, at: int) -> int:
    """He may go on to say who, or what tells them apart: "nah, this one has a beard"."""
    said = await _told(turn, at)
    if said is None:
        _rule(turn, mention, Verdict.DIFFERENT)
        return at
    known = await _bearer(turn, said)
    if known and known != turn.cabinet.survivor_id(mention.player_id):
        _rule(turn, mention, Verdict.PICK, known)
    else:
        name = said.name and said.name.title()
        _rule(turn, mention, Verdict.DIFFERENT, tell=said.descriptors, name=name)
    return said.end


def _is_only_a_name(turn: Sitting, at: int) -> bool:
    """Whether all the rest is like "that's Danny", or "it's Mike from Rivers"."""
    words, start = turn.message.words, turn.message.past(at, "he_is")
    end = words.index("from") if "from" in words else len(words) - turn.message.mark(len(words) - 1)
    return start > at and start < end <= start + _LONGEST_NAME


async def _told(turn: Sitting, at: int) -> MentionText | None:
    """The name or looks in "that's Danny", "this one has a beard" or "no beard"."""
    message = turn.message
    start = message.past(at, "he_is")
    if start == at and message[at] not in ("no", "with"):
        return None
    end = message.sentence(start).end
    said = await _looks_or_name(turn, message.said(start, end))
    return said and said.but(end=end)


async def _looks_or_name(turn: Sitting, words: str) -> MentionText | None:
    said = await turn.directory.with_names(partial(describe, words))
    if said is None:
        return None
    looks = tuple(text for text in said.descriptors if names_a_feature(text))
    return said.but(descriptors=looks) if looks or said.name else None


async def _bearer(turn: Sitting, said: MentionText) -> str | None:
    if said.name is None:
        return None
    return (await turn.directory.resolve(said, turn.query.venue, turn.query.at)).player_id


async def _picked(turn: Sitting, mention: Mention) -> str | None:
    """ "The second one", "Delgado", "seat 5", "the one with the beard"."""
    choices = File.each(turn.cabinet, mention.candidates)
    if (place := ordinal_in(turn.message)) is not None:
        return choices[place].id if place < len(choices) else None
    if _is_short(turn):
        seated = [turn.night.table.player_in(said.chair) for said in find_chairs(turn.message)]
        if len(seated) == 1 and seated[0] in {file.id for file in choices}:
            return seated[0]
    if (said := await _short_answer(turn)) is None:
        return None
    resolution = await turn.directory.among(said, choices, turn.query.at)
    return resolution.candidates[0] if len(resolution.candidates) == 1 else None


def _is_short(turn: Sitting) -> bool:
    size = len(turn.message)
    return size <= _A_FEW_WORDS and not play_in(turn.message, Span(0, size))


async def _short_answer(turn: Sitting) -> MentionText | None:
    is_an_answer = _is_short(turn) and "?" not in turn.message.words
    return await _looks_or_name(turn, turn.query.text) if is_an_answer else None


def _rule(
    turn: Sitting,
    mention: Mention,
    verdict: Verdict,
    picked: str | None = None,
    tell: tuple[str, ...] = (),
    name: str | None = None,
) -> None:
    cabinet = turn.cabinet
    mentions = rulings.said_with(cabinet, mention)
    ruling = rulings.rule(
        cabinet, mentions, verdict, picked, turn.who.new_id(), turn.query.at, tell
    )
    turn.ruling = ruling.but(name=name)
    turn.who.focus = mention.but(player_id=ruling.player_id)
    file = File.find(cabinet, ruling.player_id)
    if file is None:
        label = name or wording.label((*tell, *mention.descriptors)) or mention.name
        turn.lines.append(f"Got it, someone else. New file: {label or 'no description yet'}.")
        if not (name or tell):
            turn.ask(Asking.DETAIL, mention, "Anything that tells them apart?")
    elif file.id == cabinet.survivor_id(mention.player_id):
        turn.lines.append("Got it, same player.")
    else:
        turn.lines.append(f"Got it: {introduce(file, 2)}.")
        turn.wants_the_note = True


async def follow_up(turn: Sitting, heard: Hearing) -> None:
    """Carry on with what the question had held up: the note he wanted, or the read he gave."""
    before = turn.night.focus
    if turn.wants_the_note and not heard.subjects and before:
        heard.subjects = [Subject(before.text, [Span(0, 0)], pronoun=True, asked_about=True)]
    elif turn.was_asking is Asking.DETAIL and before and not _says_more(heard):
        subject = await _detail(turn, before)
        if subject:
            heard.subjects, heard.nothing_else = [subject], True


def _says_more(heard: Hearing) -> bool:
    return any(subject.remarks or subject.name or subject.leaves for subject in heard.subjects)


async def _detail(turn: Sitting, before: Mention) -> Subject | None:
    """The same man again, with the one thing that Lyra asked for."""
    text, said = turn.query.text, await _short_answer(turn)
    if before.player_id:
        looks = said.descriptors if said and not said.name else ()
        return Subject(text, [Span(0, 0)], pronoun=True, looks=looks) if looks else None
    chairs = find_chairs(turn.message) if len(turn.message) <= _A_FEW_WORDS else []
    if not (said or chairs):
        return None
    said = said or MentionText(text=text)
    return Subject(
        text,
        [Span(0, 0)],
        mention=said.but(descriptors=(*said.descriptors, *before.descriptors)),
        chair=chairs[0].chair if chairs else None,
        remarks=list(before.remarks),
        asked_about=not before.present,
    )
