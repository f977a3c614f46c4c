"""What the player tells the desk to do: merge or part two files, swap seats, call the roll."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from lyra_poker.text import Span
from lyra_scouting.desk.note import called
from lyra_scouting.desk.sitting import Sitting
from lyra_scouting.files.file import File
from lyra_scouting.files.merging import last_merged
from lyra_scouting.hearing.frames import Frames
from lyra_scouting.hearing.message import Message
from lyra_scouting.hearing.replies import is_only
from lyra_scouting.hearing.subjects import Subject, subject_of
from lyra_scouting.identity.names import Names
from lyra_scouting.layout import spoken
from lyra_scouting.looks import tell_apart
from lyra_scouting.words import DESK
from lyra_shared.contracts.desk import MentionOutcome, Merger, Parting
from lyra_shared.contracts.seats import Chair, SeatChange
from lyra_shared.refusals import conflict

_ORDERS: Final = Frames(DESK["orders"])


async def obey(turn: Sitting) -> bool:
    """Whether the message was an order. One that cannot be carried out raises `Refused`."""
    message = turn.message
    if is_only(message, "roll_call"):
        turn.lines.append(_roll(turn))
        return True
    if (said := await turn.directory.with_names(partial(_order_in, message))) is None:
        return False
    order, subjects = said
    if order == "merge":
        _merge(turn, *await _files(turn, subjects, apart=True))
    elif order == "swap":
        _swap(turn, [await _chair_of(turn, subject) for subject in subjects])
    elif order == "unseat":
        return await _unseat(turn, *subjects)
    else:
        await _part(turn, subjects, distinct=order == "distinguish")
    return True


def _order_in(message: Message, names: Names) -> tuple[str, list[Subject]] | None:
    """ "Merge my range into a bluff" is not for the desk."""
    start, end = 0, len(message) - (message[len(message) - 1] == ".")
    while message.says(start, "before_an_order"):
        start = message.past_marks(message.past(start, "before_an_order"))
    fitting = _ORDERS.fitting(message, Span(start, end)) if "?" not in message.words else ()
    for order, ways in fitting:
        # The last "with" parts the two in "merge the guy with the cane with Danny".
        for gaps in reversed(ways):
            subjects = [subject for gap in gaps if (subject := subject_of(message, gap, names))]
            if len(subjects) == len(gaps):
                return order, subjects
    return None


async def _files(turn: Sitting, subjects: Sequence[Subject], *, apart: bool) -> list[File]:
    """`apart`: two files of one man look alike, so words that fit both mean whichever is left."""
    found = [await turn.who.identify(subject) for subject in subjects]
    ids = [one.player_id if one.outcome is MentionOutcome.MATCH else None for one in found]
    for n, subject in enumerate(subjects):
        other = ids[n - 1]
        if subject.mention and other and (ids[n] is None or (apart and ids[n] == other)):
            again = await turn.directory.resolve(
                subject.mention, turn.query.venue, turn.query.at, other
            )
            ids[n] = again.player_id or ids[n]
    if None in ids:
        unknown = found[ids.index(None)].text
        raise conflict("unknown_player", f"I can't tell who “{unknown}” is, so nothing changed.")
    return [File.of(turn.cabinet, player_id) for player_id in ids]


def _merge(turn: Sitting, file: File, into: File) -> None:
    if file.id == into.id:
        raise conflict("same_player", f"That's already one file: {called(into)}.")
    turn.merger = Merger(player_id=file.id, into=into.id)
    turn.lines.append(f"Merged {called(file)} into {called(into)}. Reads and hands follow.")


async def _part(turn: Sitting, subjects: Sequence[Subject], *, distinct: bool) -> None:
    if subjects:
        files = await _files(turn, subjects, apart=False)
        one, other = files[0], files[-1]
        if one.id == other.id:
            one = await _merged_into(turn, other, subjects)
        elif not distinct:
            raise conflict("not_merged", "Those are already two files.")
    elif merged := last_merged(turn.cabinet):
        one, other = File(turn.cabinet, [merged]), File.of(turn.cabinet, merged.id)
    else:
        raise conflict("not_merged", "There is no merge to undo.")
    kept = File(turn.cabinet, [member for member in other.members if member.id != one.id])
    tell = tell_apart(one.descriptors, kept.descriptors)
    turn.parting = Parting(player_id=one.id, other=other.id, distinct=distinct, tell=tell)
    now = "two people" if distinct else "two files again"
    turn.lines.append(f"Got it: {called(one)} and {called(kept)} are {now}.")


async def _merged_into(turn: Sitting, file: File, subjects: Sequence[Subject]) -> File:
    """Which of those merged into this file he means."""
    merged = [File(turn.cabinet, [member]) for member in file.members[1:]]
    if not merged:
        raise conflict("not_merged", f"Nobody was merged into {called(file)}.")
    if len(merged) == 1:
        return merged[0]
    for words in (subject.mention for subject in subjects if subject.mention):
        fitting = (await turn.directory.among(words, merged, turn.query.at)).candidates
        if len(fitting) == 1:
            return next(one for one in merged if one.id == fitting[0])
    choices = "; ".join(one.label for one in merged)
    raise conflict("pick_whom", f"Say which to unmerge from {called(file)}: {choices}.")


async def _chair_of(turn: Sitting, subject: Subject) -> Chair | None:
    table = turn.night.table
    chair = subject.chair or table.chair_of((await turn.who.identify(subject)).player_id)
    return chair and table.place(chair)


def _swap(turn: Sitting, chairs: list[Chair | None]) -> None:
    """Where only one is named, the other is the player."""
    table = turn.night.table
    if not turn.query.session_id:
        raise conflict("no_live_session", "Seats need a live session.")
    taken = chairs[0] if len(chairs) == 1 else None
    if len(chairs) == 1:
        chairs.append(Chair(number=table.own_seat) if table.own_seat else None)
    if not any(chairs):
        raise conflict("not_seated", "I don't know where either sits. Give me their seats.")
    sitters = [table.sitter(chair) if chair else None for chair in chairs]
    if taken and taken.number:
        turn.seat(SeatChange(own_seat=taken.number))
    for chair, sitter in zip(chairs, reversed(sitters), strict=True):
        if chair:
            turn.seat(SeatChange(chair=chair, mention_id=sitter.id if sitter else None))
    turn.lines.append(_roll(turn))


async def _unseat(turn: Sitting, seat: Subject, who: Subject) -> bool:
    """ "Seat 4 is not Danny", but not "seat 4 is not happy"."""
    seated = seat.chair and not seat.mention and turn.night.table.player_in(seat.chair)
    if not (seat.chair and seated and (await turn.who.identify(who)).player_id == seated):
        return False
    turn.seat(SeatChange(chair=seat.chair))
    turn.lines.append(f"Got it: {spoken(seat.chair)} starts afresh.")
    return True


def _roll(turn: Sitting) -> str:
    seated = sorted(turn.night.table.players().items(), key=lambda seat: seat[0].number or 0)
    lines = []
    for chair, player_id in seated:
        file = File.of(turn.cabinet, player_id)
        kind = f" ({file.category})" if file.category else ""
        lines.append(f"{spoken(chair).capitalize()}: {file.label}{kind}.")
    return " ".join(lines) or "I have nobody seated. Tell me, as in “seat 4 is Danny”."
