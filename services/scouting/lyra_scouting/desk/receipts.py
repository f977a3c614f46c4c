"""Says what the desk wrote down, so that the player can see it and undo it."""

from collections.abc import Iterator

from lyra_scouting.desk.note import called
from lyra_scouting.desk.sitting import Sitting
from lyra_scouting.files import wording
from lyra_scouting.files.file import File
from lyra_scouting.hearing.subjects import Subject
from lyra_scouting.layout import spoken
from lyra_shared.contracts.desk import Encounter, MentionOutcome
from lyra_shared.contracts.mind import MessageType
from lyra_shared.contracts.seats import SeatChange


def table_receipt(change: SeatChange, *, only_news: bool) -> Iterator[str]:
    """A change that came up in passing is not read back."""
    if not only_news:
        return
    if change.new_table:
        yield "Seats cleared for the next table."
    if change.own_seat:
        yield f"You're in seat {change.own_seat}{f' of {change.size}' if change.size else ''}."
    elif change.size:
        yield f"A table of {change.size}."


def seats_receipt(turn: Sitting) -> Iterator[str]:
    """What could not be done with a seat that was told. He is asked for his own once a table."""
    table = turn.night.table
    beside = any(one.chair and one.chair.offset and one.mention_id for one in turn.seating)
    first = not any(chair.offset for chair in table.players())
    if beside and first and not table.own_seat and turn.query.type is not MessageType.HAND:
        yield "Tell me your own seat, as in “I'm in seat 5”, and I'll number theirs."
    placed = any(subject.chair and found.player_id for subject, found in turn.met)
    if placed and not turn.query.session_id and turn.query.type is not MessageType.HAND:
        yield "Seats need a live session."


def receipt(
    turn: Sitting, subject: Subject, found: Encounter, seated: SeatChange | None
) -> Iterator[str]:
    file = File.find(turn.cabinet, found.player_id)
    label = _label(found, file)
    told = "; ".join((*subject.looks, *(remark.text for remark in found.remarks)))
    if found.outcome is MentionOutcome.GENERIC:
        yield from _of_nobody(turn, subject, found, seated)
    elif found.outcome is MentionOutcome.AMBIGUOUS:
        if told or seated:
            yield "Not sure who that is, so it's waiting in the review queue."
    elif found.outcome is MentionOutcome.NEW:
        where = (
            f", {spoken(seated.chair)}" if seated and seated.chair and _has_a_face(found) else ""
        )
        reads = "; ".join(remark.text for remark in found.remarks)
        yield f"New file: {label}{where}." + (f" Noted: {reads}." if reads else "")
    else:
        if found.renames:
            yield from _named(turn, found, file)
        if seated and seated.chair and not subject.reference:
            place = spoken(seated.chair)
            yield (
                f"{place.capitalize()}: {label}."
                if seated.mention_id
                else f"{place.capitalize()} is open."
            )
        elif subject.leaves and not (seated or told):
            empty = turn.night.table.left_empty_by(found.player_id)
            yield (
                f"{spoken(empty).capitalize()} is open." if empty else f"I had no seat for {label}."
            )
        if told:
            yield f"Noted on {label}: {told}."


def _of_nobody(
    turn: Sitting, subject: Subject, found: Encounter, seated: SeatChange | None
) -> Iterator[str]:
    if found.chair and not turn.query.session_id:
        if subject.asked_about or subject.leaves or subject.arrives or found.remarks:
            yield "Seats need a live session."
    elif seated and seated.chair:
        place = spoken(seated.chair)
        yield (
            f"{place.capitalize()} is open."
            if subject.leaves
            else f"Someone new: {place} starts afresh."
        )
    elif (
        found.chair
        and subject.mention
        and not (subject.asked_about or subject.play or subject.reference)
    ):
        yield f"{spoken(found.chair).capitalize()}: {_label(found, None)}. No file yet."
    elif subject.asked_about and found.chair:
        yield f"I don't know who that is yet. Tell me, as in “{spoken(found.chair)} is Danny”."
    elif (subject.asked_about or subject.outright) and found.name:
        yield f"Nothing on file for {found.name}."
    elif found.remarks and not turn.query.venue:
        yield "Not saved: a new file needs a room. Start a session, or add it under Players."


def _named(turn: Sitting, found: Encounter, file: File | None) -> Iterator[str]:
    name = found.name or found.nickname
    before = (
        called(file)
        if file and (file.name or wording.label(one.text for one in file.looks))
        else None
    )
    if found.nickname or before in (None, name):
        yield f"Noted: {name}."
    else:
        yield f"Noted: {before} is now {name}."
    clause = "WHERE venue = (SELECT venue FROM opponents WHERE key = ?) AND instr(words, ?)"
    others = turn.cabinet.opponents.column(
        "survivor", clause, found.player_id, (name or "").casefold()
    )
    if any(f.name == name and f.id != found.player_id for f in File.each(turn.cabinet, others)):
        yield f"There's another {name} here; if it's the same person, say “merge that into {name}”."


def _has_a_face(found: Encounter) -> bool:
    return bool(found.name or found.nickname or wording.label(found.descriptors))


def _label(found: Encounter, file: File | None) -> str:
    given = found.name or found.nickname
    if found.asked and found.descriptors:
        # Lyra is about to ask who he is, so it keeps to the player's own words.
        return f"“{wording.label(found.descriptors)}”"
    if file and not (given and found.renames):
        return called(file)
    unknown = spoken(found.chair) if found.chair else "that player"
    return given or wording.label(found.descriptors) or unknown
