"""Stores what a turn found, settles its mentions with one tap, and takes it all back."""

from lyra_scouting.cabinet import Cabinet, drop
from lyra_scouting.files.file import File
from lyra_scouting.files.merging import merge, part, unmerge
from lyra_scouting.mentions import rulings
from lyra_scouting.mentions.filing import claim_seats, file_under, forget, open_for
from lyra_scouting.records import Mention, Read, Seating, Turn
from lyra_shared.contracts.desk import (
    Basis,
    Encounter,
    Findings,
    GetMention,
    MentionOutcome,
    MentionSettled,
    MentionView,
    Observe,
    Observed,
    OneMention,
    Retract,
    Retracted,
    SettleMention,
)
from lyra_shared.contracts.sessions import SessionDeleted
from lyra_shared.log.messages import Stamp
from lyra_shared.log.rules import Rules
from lyra_shared.refusals import not_found

rules = Rules[Cabinet]()


@rules.decides
def observe(cabinet: Cabinet, request: Observe, _stamp: Stamp) -> Observed:
    """A hand that is read again keeps the links that it has, which the player may have ruled on."""
    findings = request.findings
    if request.late and findings.turn_id not in cabinet.backlog:
        raise not_found("message")
    links = cabinet.mentions.where(hand_id=request.hand_id) if request.hand_id else []
    linked = {link.reference.text: link.id for link in links if link.reference}
    known = {
        found.id: linked.get(found.reference.text) if found.reference else None
        for found in findings.encounters
        if links
        and (found.reference.text in linked if found.reference else not _is_an_answer(found))
    }
    findings = findings.but(
        encounters=tuple(found for found in findings.encounters if found.id not in known),
        seating=() if links else findings.seating,
        focus=known.get(findings.focus or "", findings.focus),
    )
    return Observed(findings=findings, hand_id=request.hand_id)


def _is_an_answer(found: Encounter) -> bool:
    """ "Yes, he bluffs a ton" has the hand judged again, and is news for the file as well."""
    return found.basis is Basis.PRONOUN and bool(found.remarks)


@rules.folds
def observed(cabinet: Cabinet, event: Observed) -> None:
    findings = event.findings
    cabinet.backlog.delete(findings.turn_id)
    turn = Turn(
        id=findings.turn_id,
        at=findings.at,
        session_id=findings.session_id,
        focus=findings.focus,
        asking=findings.asking,
        ruling=findings.ruling,
    )
    if findings.ruling:
        turn = turn.but(overruled=rulings.uphold(cabinet, findings.ruling, turn.id))
    for encounter in findings.encounters:
        _store(cabinet, encounter, findings, event.hand_id)
    if merger := findings.merger:
        turn = turn.but(merged=merge(cabinet, merger.player_id, merger.into, turn.at))
    if findings.parting:
        turn = turn.but(unmerged=part(cabinet, findings.parting, turn.id, turn.at))
    if findings.seating and turn.session_id:
        for n, change in enumerate(findings.seating):
            cabinet.seatings.put(
                Seating(
                    **dict(change),
                    id=f"{turn.id}-{n}",
                    turn_id=turn.id,
                    session_id=turn.session_id,
                    at=turn.at,
                )
            )
        claim_seats(cabinet, turn.session_id)
    cabinet.turns.put(turn)


def _store(cabinet: Cabinet, encounter: Encounter, findings: Findings, hand_id: int | None) -> None:
    queued = encounter.outcome is MentionOutcome.AMBIGUOUS
    deleted = findings.turn_id in cabinet.deleted_turns  # While scouting was away.
    mention = Mention(
        **dict(encounter.but(remarks=()) if deleted else encounter),
        turn_id=findings.turn_id,
        at=findings.at,
        session_id=findings.session_id,
        venue=findings.venue,
        message=findings.text if queued and not deleted else "",
        hand_id=hand_id if encounter.reference else None,
    )
    if mention.outcome is MentionOutcome.NEW and mention.player_id and mention.venue:
        open_for(cabinet, mention.player_id, mention.venue, mention)
    for n, remark in enumerate(mention.remarks):
        read = Read(
            **dict(remark),
            id=f"{mention.id}-{n}",
            player_id=None,
            mention_id=mention.id,
            at=mention.at,
            session_id=mention.session_id,
        )
        cabinet.reads.put(read)
    file_under(cabinet, mention, mention.player_id)


@rules.decides
def settle(cabinet: Cabinet, request: SettleMention, stamp: Stamp) -> MentionSettled:
    mentions = rulings.said_with(cabinet, _mention(cabinet, request.mention_id))
    ruling = rulings.rule(cabinet, mentions, request.verdict, request.player_id, stamp.id, stamp.at)
    return MentionSettled(mention_id=request.mention_id, ruling=ruling)


@rules.folds
def mention_settled(cabinet: Cabinet, event: MentionSettled) -> None:
    rulings.uphold(cabinet, event.ruling, f"{event.mention_id}-ruled")


@rules.presents
def settled_mention(cabinet: Cabinet, event: MentionSettled) -> OneMention:
    """The mention may since have been taken back; the outcome must still be told."""
    gone = Encounter(id=event.mention_id, text="", outcome=MentionOutcome.GENERIC)
    return _as_it_stands(cabinet, cabinet.mentions.get(event.mention_id) or gone)


@rules.answers
def get_mention(cabinet: Cabinet, query: GetMention) -> OneMention:
    return _as_it_stands(cabinet, _mention(cabinet, query.mention_id))


def _as_it_stands(cabinet: Cabinet, mention: Encounter) -> OneMention:
    file = File.find(cabinet, mention.player_id)
    if file and isinstance(mention, Mention) and mention.settled:
        mention = mention.but(outcome=MentionOutcome.MATCH, basis=Basis.TOLD, candidates=(file.id,))
    return OneMention(mention=shown(cabinet, mention), player=file.card() if file else None)


def shown(cabinet: Cabinet, encounter: Encounter) -> MentionView:
    file = File.find(cabinet, encounter.player_id)
    choices = tuple(candidate.tag for candidate in File.each(cabinet, encounter.candidates))
    return MentionView(
        id=None if encounter.outcome is MentionOutcome.GENERIC else encounter.id,
        text=encounter.text,
        outcome=encounter.outcome,
        player_id=file.id if file else encounter.player_id,
        label=file.label if file else None,
        candidates=tuple(choice.id for choice in choices),
        choices=choices,
        unconfirmed=encounter.asked and encounter.basis is not Basis.TOLD,
        has_reads=bool(encounter.remarks),
    )


@rules.decides
def retract(cabinet: Cabinet, request: Retract, _stamp: Stamp) -> Retracted:
    if not (request.turn_id in cabinet.turns or request.turn_id in cabinet.backlog):
        raise not_found("change to undo")
    return Retracted(turn_id=request.turn_id)


@rules.folds
def retracted(cabinet: Cabinet, event: Retracted) -> None:
    cabinet.backlog.delete(event.turn_id)
    if (turn := cabinet.turns.get(event.turn_id)) is None:
        return
    cabinet.turns.delete(turn.id)
    drop(cabinet.seatings, "turn_id", turn.id)
    if turn.merged:
        unmerge(cabinet, turn.merged)
    cabinet.pairs.delete(turn.id)
    if turn.unmerged:
        merge(cabinet, turn.unmerged.player_id, turn.unmerged.into, turn.at)
    for mention in cabinet.mentions.where(turn_id=turn.id):
        reads = [read.id for read in cabinet.reads.where(mention_id=mention.id)]
        drop(cabinet.reads, "mention_id", mention.id)
        cabinet.mentions.delete(mention.id)
        if mention.player_id:
            forget(cabinet, mention.player_id, mention.id, f"{mention.id}-ruled", *reads)
    if turn.ruling:
        rulings.overturn(cabinet, turn.ruling, turn.id, turn.overruled)


@rules.folds
def follow_session(cabinet: Cabinet, event: SessionDeleted) -> None:
    """Its seats and tallies go with it. Files, reads and hands outlive it."""
    drop(cabinet.seatings, "session_id", event.session_id)
    drop(cabinet.marks, "session_id", event.session_id)
    for mention in cabinet.mentions.where(session_id=event.session_id):
        cabinet.mentions.put(mention.but(session_id=None))
        for read in cabinet.reads.where(mention_id=mention.id):
            cabinet.reads.put(read.but(session_id=None))
    for hand in cabinet.hands.where(session_id=event.session_id):
        cabinet.hands.put(hand.but(session_id=None))


def _mention(cabinet: Cabinet, id: str) -> Mention:
    if mention := cabinet.mentions.get(id):
        return mention
    raise not_found("mention")
