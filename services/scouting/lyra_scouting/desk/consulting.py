"""One turn at the desk. It writes nothing: what is to be stored goes back as `Findings`."""

from datetime import timedelta
from functools import partial
from typing import Final

from lyra_scouting.cabinet import Cabinet
from lyra_scouting.desk import asking_about, dialogue
from lyra_scouting.desk.handing_over import find_the_seat
from lyra_scouting.desk.identifying import Check, Identifier
from lyra_scouting.desk.note import ONE_DETAIL, Writer, called, shown_after
from lyra_scouting.desk.receipts import receipt, seats_receipt, table_receipt
from lyra_scouting.desk.seat_questions import ask_about_his_seat
from lyra_scouting.desk.sitting import Sitting
from lyra_scouting.directory import Directory
from lyra_scouting.files.file import File
from lyra_scouting.files.profiles import profile_of
from lyra_scouting.hearing.listening import Hearing, hear
from lyra_scouting.hearing.mentions import SURE
from lyra_scouting.hearing.message import message_of
from lyra_scouting.hearing.subjects import Subject
from lyra_scouting.mentions.night import Night
from lyra_scouting.mentions.observing import shown
from lyra_shared.contracts.desk import (
    Asking,
    Basis,
    Consult,
    Consultation,
    Encounter,
    Findings,
    MentionOutcome,
    Ruling,
)
from lyra_shared.contracts.mind import MessageType
from lyra_shared.contracts.seats import SeatChange
from lyra_shared.settings import Settings

_SAME_BREATH: Final = timedelta(minutes=2)
"""About one hand. After that, "way too loose pre" is more likely the player's own confession."""


class Desk:
    def __init__(self, cabinet: Cabinet, directory: Directory, settings: Settings) -> None:
        self._cabinet, self._directory, self._settings = cabinet, directory, settings
        self._check: Check | None = None
        if settings.llm_model and settings.llm_checks_identity:
            from lyra_scouting.desk.second_opinion import SecondOpinion

            self._check = SecondOpinion(settings, settings.llm_model).check

    async def consult(self, query: Consult, *, always_files: bool = False) -> Consultation:
        """It has findings only where there is something to store, unless it `always_files`."""
        cabinet, directory = self._cabinet, self._directory
        night = Night(cabinet, query.session_id, query.at)
        who = Identifier(cabinet, directory, night, query, self._check)
        message = await directory.with_names(lambda _: message_of(query.text))
        writer = Writer(self._settings, query)
        turn = Sitting(query, message, cabinet, directory, night, who, writer)
        in_a_hand = query.type is MessageType.HAND
        text = query.text if in_a_hand else await dialogue.respond(turn)
        described = [one for one in query.references if not one.player_id]
        heard = await directory.with_names(partial(hear, text, described, in_a_hand))
        if any(one.or_himself for one in heard.subjects) and not _is_still_about_him(turn):
            heard = Hearing(table=heard.table)
        await dialogue.follow_up(turn, heard)
        _change_table(turn, heard)
        await asking_about.meet_those_asked_about(turn, heard)
        for subject in (*turn.told, *heard.subjects):
            await _meet(turn, subject)
        turn.lines += seats_receipt(turn)
        note = _brief(turn)
        _ask(turn)
        anyone = any(found.outcome is not MentionOutcome.GENERIC for _, found in turn.met)
        hunch = None if anyone or turn.asking else await who.hunch(text)
        findings = _findings(turn, (hunch,) if hunch else ())
        answer = _conclude(turn, heard, note, hunch).but(filed=_files_anything(findings))
        return answer.but(findings=findings) if always_files or _is_news(turn, findings) else answer


def _is_still_about_him(turn: Sitting) -> bool:
    focus = turn.night.focus
    just_now = focus is not None and turn.query.at - focus.at <= _SAME_BREATH
    return just_now and turn.query.type is not MessageType.MENTAL


def _change_table(turn: Sitting, heard: Hearing) -> None:
    if heard.table and turn.query.session_id:
        turn.seat(heard.table)
        turn.lines += table_receipt(heard.table, only_news=heard.nothing_else)
        if heard.table.new_table:
            turn.who.focus = None


async def _meet(turn: Sitting, subject: Subject) -> None:
    table = turn.night.table
    find_the_seat(turn, subject)
    if subject.chair and table.own_seat and table.place(subject.chair).number == table.own_seat:
        if not subject.mention:
            return
        subject.chair = None
    found = await turn.who.identify(subject)
    if found.outcome is MentionOutcome.NEW and _is_no_news(turn, subject, found):
        found = found.but(outcome=MentionOutcome.GENERIC, player_id=None, present=False)
    if asking_about.opens_a_file_by_asking(turn, subject, found):
        asking_about.say_unknown(turn, subject, found)
        return
    if subject.pronoun and found.outcome is MentionOutcome.GENERIC and not found.chair:
        if subject.name or subject.asked_about:
            turn.lines.append("Who do you mean? Give me a name, a seat, or a look.")
        turn.lost_a_read |= bool(subject.remarks)
        return
    turn.met.append((subject, found))
    seated = _move(turn, subject, found) if turn.query.session_id else None
    turn.lines += receipt(turn, subject, found, seated)
    file = File.find(turn.cabinet, found.player_id)
    just_came = file and found.present and not (subject.leaves or turn.night.mentions_of(file))
    if file and just_came and not (found.asked or subject.reference):
        turn.lines += filter(None, [turn.writer.last_time(file)])


def _is_no_news(turn: Sitting, subject: Subject, found: Encounter) -> bool:
    """To ask after a name, or to hear that its bearer left, is no reason for a file.

    Nor is a name in a hand's story, such as an author's or a casino's, unless its bearer played.
    """
    in_passing = turn.query.type is MessageType.HAND and not subject.is_borne_out
    if in_passing or not subject.is_as_likely_as(SURE):
        return True
    bare = not (found.descriptors or found.remarks or subject.name or subject.nickname)
    return bare and (
        subject.leaves or subject.is_bust or (subject.asked_about and not subject.chair)
    )


def _move(turn: Sitting, subject: Subject, found: Encounter) -> SeatChange | None:
    """Seat him or clear his seat, as the message has it. Gives the last change."""
    table, chair = turn.night.table, subject.chair and found.chair
    if subject.leaves:
        chair = chair or table.chair_of(found.player_id)
        changes = [SeatChange(chair=chair)] if chair else []
    elif chair or (found.chair and found.outcome is MentionOutcome.NEW):
        chair = chair or found.chair
        occupant = table.player_in(chair) if chair else None
        unlike = occupant and found.outcome is MentionOutcome.GENERIC
        changes = [SeatChange(chair=chair)] if subject.arrives or unlike else []
        known = found.outcome is not MentionOutcome.GENERIC
        follows = found.basis is Basis.SEAT and found.outcome is not MentionOutcome.NEW
        if (
            known
            and not follows
            and (subject.arrives or occupant is None or occupant != found.player_id)
        ):
            changes.append(SeatChange(chair=chair, mention_id=found.id))
            if not subject.arrives:
                _unmask(turn, occupant, found)
    else:
        return None
    for change in changes:
        turn.seat(change)
    return changes[-1] if changes else None


def _unmask(turn: Sitting, occupant: str | None, found: Encounter) -> None:
    """ "Seat 4 is Danny": what was said of the unknown man in that seat was said of Danny."""
    if found.player_id and turn.ruling is None and turn.who.is_blank(occupant):
        said = turn.night.mentions_of(File.of(turn.cabinet, occupant))
        if found.outcome is MentionOutcome.MATCH and not found.asked:
            ids = tuple(mention.id for mention in said)
            venue = turn.query.venue or ""
            turn.ruling = Ruling(
                at=turn.query.at, mention_ids=ids, player_id=found.player_id, venue=venue
            )


def _brief(turn: Sitting) -> Consultation:
    """One note a turn: on the man asked about, or else the first with something new to be said."""
    for subject, found in sorted(turn.met, key=lambda met: not met[0].asked_about):
        file = File.find(turn.cabinet, found.player_id)
        if file is None or found.outcome is not MentionOutcome.MATCH or subject.leaves:
            continue
        play = None if subject.reference else subject.play
        tonight = turn.night.mentions_of(file)
        # He need not be told what he is in the middle of telling about a man whom he just met.
        fresh = turn.query.session_id and file.members[0].opened_in == turn.query.session_id
        telling = found.basis in (Basis.PRONOUN, Basis.SEAT) or found.renames or subject.chair
        due = not (fresh and telling) and not any(mention.noted for mention in tonight)
        if subject.asked_about or due or shown_after(file, play):
            turn.amend(found, noted=True)
            note, hands = turn.writer.note(file, play)
            return Consultation(
                note=f"STATS DESK — {note}", brief=note, about=file.tag, hands=hands
            )
    return Consultation()


def _ask(turn: Sitting) -> None:
    """One question a turn. An unsure mention interrupts only when he wants a read now."""
    for subject, found in sorted(turn.met, key=lambda met: not met[0].asked_about):
        wanted = subject.asked_about or subject.name or subject.nickname
        if turn.asking:
            turn.amend(found, asked=False)
        elif found.asked and not subject.leaves:
            file = File.of(turn.cabinet, found.player_id)
            turn.ask(Asking.SAME, found, turn.writer.same_person(file, found.descriptors))
        elif found.outcome is MentionOutcome.NEW and (visitor := _visitor(turn, found)):
            turn.ask(Asking.VISITOR, found, f"Or is it {called(visitor)}, from {visitor.venue}?")
        elif found.outcome is MentionOutcome.AMBIGUOUS and (wanted or _may_have_moved(turn, found)):
            choices = File.each(turn.cabinet, found.candidates)
            turn.ask(Asking.WHICH, found, turn.writer.which(choices, turn.night.table))
        elif (wanted or found.remarks) and _is_faceless(turn, found):
            turn.ask(Asking.DETAIL, found, ONE_DETAIL)
    for subject, found in turn.met:
        if not turn.asking:
            ask_about_his_seat(turn, subject, found)


def _may_have_moved(turn: Sitting, found: Encounter) -> bool:
    """Left open, a name in two seats would be unsure for the rest of the night."""
    seats = [turn.night.table.chair_of(candidate) for candidate in found.candidates]
    return bool(found.name and found.chair and len(seats) == 1 and seats[0])


def _visitor(turn: Sitting, found: Encounter) -> File | None:
    """The one regular of another room whom a newcomer looks just like."""
    alike = File.each(turn.cabinet, found.candidates)
    away = [file for file in alike if file.is_away_from(turn.query.venue)]
    return away[0] if len(away) == 1 else None


def _is_faceless(turn: Sitting, found: Encounter) -> bool:
    anonymous = found.outcome is MentionOutcome.GENERIC and not (found.name or found.chair)
    told = turn.query.type is not MessageType.HAND and (turn.query.venue or not found.present)
    return anonymous and bool(told)


def _conclude(
    turn: Sitting, heard: Hearing, note: Consultation, hunch: Encounter | None
) -> Consultation:
    encounters = [found for _, found in turn.met]
    profiles = turn.profiles | {
        found.reference.player: profile_of(
            File.find(turn.cabinet, found.player_id), found.remarks, turn.query.session_id
        )
        for found in encounters
        if found.reference
    }
    profiles |= {
        one.player: profile_of(File.find(turn.cabinet, one.player_id), (), turn.query.session_id)
        for one in turn.query.references
        if one.player_id
    }
    # A question that has its answer in the note is the voice's to put into words.
    answered = note.note and any(subject.asked_about for subject, _ in turn.met)
    hunches = (hunch,) if hunch else ()
    if turn.lost_a_read:  # So that the reply says that not all was saved.
        heard = Hearing()
    return note.but(
        mentions=tuple(shown(turn.cabinet, found) for found in (*encounters, *hunches)),
        profiles=profiles,
        answered=bool(turn.profiles),
        receipt=" ".join(turn.lines) or None,
        only_desk=bool(turn.lines or turn.question) and heard.nothing_else and not answered,
        understood=(*filter(None, [turn.answer]), *heard.understood),
        asks=turn.question,
        asked_about=asking_about.plans_asked_for(turn),
        unknown=turn.asks_of_a_stranger,
    )


def _findings(turn: Sitting, hunches: tuple[Encounter, ...]) -> Findings:
    query, encounters = turn.query, [found for _, found in turn.met]
    kept = tuple(
        found
        for found in encounters
        if found.outcome is not MentionOutcome.GENERIC
        or found.basis is Basis.SEAT
        or (turn.asking and turn.asking[1] == found.id)
    )
    focus: str | None
    if turn.asking:
        focus = turn.asking[1]
    elif encounters:
        focus = kept[0].id if len(kept) == len(encounters) == 1 else None
    elif hunches:
        focus = hunches[0].id
    else:
        focus = turn.who.focus.id if turn.who.focus and not turn.changes_the_subject else None
    kept += hunches
    return Findings(
        turn_id=query.turn_id,
        at=query.at,
        session_id=query.session_id,
        venue=query.venue and turn.cabinet.spelling(query.venue),
        text=query.text if any(e.outcome is MentionOutcome.AMBIGUOUS for e in kept) else "",
        encounters=kept,
        seating=tuple(turn.seating),
        ruling=turn.ruling,
        merger=turn.merger,
        parting=turn.parting,
        focus=focus,
        asking=turn.asking[0] if turn.asking else None,
    )


def _files_anything(findings: Findings) -> bool:
    told = any((one.present and one.player_id) or one.remarks for one in findings.encounters)
    return bool(told or findings.seating or findings.ruling or findings.merger or findings.parting)


def _is_news(turn: Sitting, findings: Findings) -> bool:
    """It is news too that "he" now means somebody else, or that a question has lapsed."""
    focus, last = turn.night.focus, turn.night.last_turn
    lapses = findings.focus != (focus.id if focus else None) or (last and last.asking)
    return bool(findings.encounters or lapses or _files_anything(findings))
