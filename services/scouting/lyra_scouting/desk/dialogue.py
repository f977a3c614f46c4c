"""The player's side of the desk's questions, and his orders to merge."""

from functools import partial
from typing import Final

from lyra_scouting.desk.chairs import find_chairs
from lyra_scouting.desk.hearing import Heard, subject_of
from lyra_scouting.desk.note import called, introduce
from lyra_scouting.desk.remarks import play_in
from lyra_scouting.desk.replies import merge_in, ordinal_in, reply_in
from lyra_scouting.desk.sitting import Sitting
from lyra_scouting.desk.subjects import Subject
from lyra_scouting.desk.words import blanked, pattern
from lyra_scouting.files.file import File
from lyra_scouting.identity.mentions import Mention as Words
from lyra_scouting.identity.mentions import describe
from lyra_scouting.mentions import rulings
from lyra_scouting.records import Mention
from lyra_shared.contracts.desk import Asking, MentionOutcome, Merger, Verdict
from lyra_shared.looks.traits import read
from lyra_shared.refusals import Refused

_TELL: Final = pattern(
    r"(?:<he>|that|it|this)(?:\s+(?:is|has|wears|was|had)|['’]?s)\s+(?P<words>[^.;!]+)|(?P<bare>(?:no|with)\s[^.;!]+)"
)
_ONLY_A_NAME: Final = pattern(r"(?:that|it|this|s?he)(?:\s+is|['’]?s)(?:\s+[\w-]+){1,3}[.!]? ")
_A_FEW_WORDS: Final = 10
"""An answer to "which one?" is no longer. More is the player moving on."""


async def respond(turn: Sitting) -> str:
    """Act on an answer or an order. Gives the message with that part blanked out."""
    text = turn.query.text
    try:
        end = await _merge(turn) or await _answer(turn)
    except Refused as refused:
        turn.lines.append(refused.message)
        end = len(text)
    return blanked(text, (0, end))


async def _answer(turn: Sitting) -> int:
    text, asking = turn.query.text, turn.was_asking
    reply = reply_in(text)
    mention = turn.night.focus if asking else turn.night.last_cited if reply else None
    if asking is Asking.DETAIL and reply and reply.needs_a_question and reply.end == len(text):
        turn.lines.append("No problem.")
        return reply.end
    if mention is None or asking is Asking.DETAIL:
        return 0
    if reply and (asking or not reply.needs_a_question):
        if reply.verdict is Verdict.DIFFERENT:
            return await _someone_else(turn, mention, reply.end)
        choices = File.each(turn.cabinet, mention.candidates)
        if not mention.player_id and len(choices) > 1:
            turn.ask(Asking.WHICH, mention, turn.writer.which(choices))
        else:
            _rule(turn, mention, Verdict.SAME)
        return reply.end
    if asking is Asking.SAME and _ONLY_A_NAME.fullmatch(text):
        said, cited = await _told(turn, 0), File.find(turn.cabinet, mention.player_id)
        if said and said.name and cited and await _bearer(turn, said) == cited.id:
            _rule(turn, mention, Verdict.SAME)
            return len(text)
        if said and said.name and cited and cited.name:  # "Is that Danny?" "That's Bob."
            return await _someone_else(turn, mention, 0)
    if asking is Asking.WHICH and (picked := await _picked(turn, mention)):
        _rule(turn, mention, Verdict.PICK, picked)
        return len(text)
    return 0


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
    return at + len(said.text)


async def _told(turn: Sitting, at: int) -> Words | None:
    """The name or looks in "that's Danny" or "this one has a beard"."""
    if (tell := _TELL.match(turn.query.text, at)) is None:
        return None
    said = await _looks_or_name(turn, tell["words"] or tell["bare"])
    return said and said.but(text=tell[0])


async def _looks_or_name(turn: Sitting, words: str) -> Words | None:
    said = await turn.directory.with_names(partial(describe, words))
    if said is None:
        return None
    looks = tuple(text for text in said.descriptors if any(trait.feature for trait in read(text)))
    return said.but(descriptors=looks) if looks or said.name else None


async def _bearer(turn: Sitting, said: Words) -> str | None:
    if said.name is None:
        return None
    return (await turn.directory.resolve(said, turn.query.venue, turn.query.at)).player_id


async def _picked(turn: Sitting, mention: Mention) -> str | None:
    """ "The second one", "Delgado", "the one with the beard"."""
    choices = [file.id for file in File.each(turn.cabinet, mention.candidates)]
    if (place := ordinal_in(turn.query.text)) is not None:
        return choices[place] if place < len(choices) else None
    if (said := await _short_answer(turn)) is None:
        return None
    resolution = await turn.directory.among(said, choices, turn.query.at)
    return resolution.candidates[0] if len(resolution.candidates) == 1 else None


async def _short_answer(turn: Sitting) -> Words | None:
    text = turn.query.text
    if len(text.split()) > _A_FEW_WORDS or play_in(text) or text.endswith("?"):
        return None
    return await _looks_or_name(turn, text)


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
        known_as = name or ", ".join(tell)
        turn.lines.append(
            f"Got it, someone else. New file: {known_as}."
            if known_as
            else "Got it, someone else: new file opened."
        )
        if not known_as:
            turn.ask(Asking.DETAIL, mention, "Anything that tells them apart?")
    elif file.id == cabinet.survivor_id(mention.player_id):
        turn.lines.append("Got it, same player.")
    else:
        turn.lines.append(f"Got it: {introduce(file, 2)}.")
        turn.wants_the_note = True


async def follow_up(turn: Sitting, heard: Heard) -> None:
    """Carry on with what the question had held up: the note he wanted, or the read he gave."""
    before = turn.night.focus
    if turn.wants_the_note and not heard.subjects and before:
        heard.subjects = [Subject(before.text, [(0, 0)], pronoun=True, asked_about=True)]
    elif turn.was_asking is Asking.DETAIL and before and not _says_more(heard):
        subject = await _detail(turn, before)
        if subject:
            heard.subjects, heard.nothing_else = [subject], True


def _says_more(heard: Heard) -> bool:
    return any(subject.remarks or subject.name or subject.leaves for subject in heard.subjects)


async def _detail(turn: Sitting, before: Mention) -> Subject | None:
    """The same man again, with the one thing that Lyra asked for."""
    text, said = turn.query.text, await _short_answer(turn)
    if before.player_id:
        looks = said.descriptors if said and not said.name else ()
        return Subject(text, [(0, len(text))], pronoun=True, looks=looks) if looks else None
    chairs = find_chairs(text) if len(text.split()) <= _A_FEW_WORDS else []
    if not (said or chairs):
        return None
    said = said or Words(text=text, start=0, end=len(text))
    return Subject(
        text,
        [(0, len(text))],
        mention=said.but(descriptors=(*said.descriptors, *before.descriptors)),
        chair=chairs[0].chair if chairs else None,
        remarks=list(before.remarks),
        asked_about=not before.present,
    )


async def _merge(turn: Sitting) -> int:
    phrases = merge_in(turn.query.text) or ()
    subjects = [await turn.directory.with_names(partial(subject_of, phrase)) for phrase in phrases]
    if not subjects or None in subjects:
        return 0  # "Merge my range into a bluff" is not for the desk.
    found = [await turn.who.identify(subject) for subject in subjects if subject]
    ids = [one.player_id if one.outcome is MentionOutcome.MATCH else None for one in found]
    for n, subject in enumerate(filter(None, subjects)):
        other = ids[1 - n]
        # Two files of one man look alike, so words that fit both mean whichever is left.
        if subject.mention and other and ids[n] in (None, other):
            again = await turn.directory.resolve(
                subject.mention, turn.query.venue, turn.query.at, other
            )
            ids[n] = again.player_id or ids[n]
    if None in ids:
        unknown = found[ids.index(None)].text
        turn.lines.append(f"I can't tell who “{unknown}” is, so nothing was merged.")
        return len(turn.query.text)
    file, into = (File.of(turn.cabinet, player_id) for player_id in ids)
    if file.id == into.id:
        turn.lines.append(f"That's already one file: {introduce(into, 2)}.")
    else:
        turn.merger = Merger(player_id=file.id, into=into.id)
        turn.lines.append(f"Merged {called(file)} into {called(into)}. Reads and hands follow.")
    return len(turn.query.text)
