"""Seating and tallying from the table view."""

from datetime import datetime

from lyra_poker.coach.seating import read_table
from lyra_scouting.cabinet import Cabinet, clamped_time, drop
from lyra_scouting.files.file import File
from lyra_scouting.files.keeping import opened
from lyra_scouting.layout import Layout
from lyra_scouting.mentions.filing import claim_seats, file_under
from lyra_scouting.records import Mention, Seating, TallyMark
from lyra_scouting.table.lineup import lineup_of
from lyra_shared.contracts.desk import Basis, MentionOutcome
from lyra_shared.contracts.seats import (
    Chair,
    ChangeTable,
    DeleteTally,
    GetTable,
    HandTallied,
    Mark,
    Neighbour,
    OneTable,
    SeatView,
    TableChanged,
    TableView,
    TallyDeleted,
    TallyHand,
)
from lyra_shared.log.messages import Stamp
from lyra_shared.log.rules import Rules
from lyra_shared.refusals import conflict, invalid, no_live_session, not_found

rules = Rules[Cabinet]()


@rules.decides
def change_table(cabinet: Cabinet, request: ChangeTable, stamp: Stamp) -> TableChanged:
    session_id, at = _live(request.session_id), clamped_time(request.at, stamp)
    change, venue = request.change, cabinet.spelling(request.venue or "")
    own_seat = change.own_seat or Layout.of(cabinet, session_id, at).own_seat
    player_id = File.of(cabinet, request.player_id).id if request.player_id else None
    if (player_id or request.newcomer) and own_seat and change.chair == Chair(number=own_seat):
        raise conflict("own_seat", f"Seat {own_seat} is yours. Move yourself first.")
    if (
        change.size
        and own_seat
        and own_seat > change.size
        and (change.own_seat or not change.new_table)
    ):
        raise invalid("no_such_seat", f"A table of {change.size} has no seat {own_seat} for you.")
    return TableChanged(
        id=stamp.id,
        session_id=session_id,
        at=at,
        venue=venue,
        change=change,
        player_id=stamp.id if request.newcomer else player_id,
        newcomer=request.newcomer,
    )


@rules.decides
def tally(cabinet: Cabinet, request: TallyHand, stamp: Stamp) -> HandTallied:
    session_id, at = _live(request.session_id), clamped_time(request.at, stamp)
    layout = Layout.of(cabinet, session_id, at)
    occupied = (chair.number for chair in layout.players() if chair.number)
    played = {*request.played, *request.raised}
    dealt = {*(occupied if request.dealt is None else request.dealt), *played} - {layout.own_seat}
    if not dealt:
        raise invalid("nobody_dealt", "Nobody was dealt in. Put someone in a seat first.")
    marks = tuple(
        Mark(
            seat=seat,
            player_id=layout.player_in(Chair(number=seat)),
            played=seat in played,
            raised=seat in request.raised,
        )
        for seat in sorted(dealt)
    )
    return HandTallied(id=stamp.id, session_id=session_id, at=at, marks=marks)


@rules.decides
def delete_tally(cabinet: Cabinet, request: DeleteTally, stamp: Stamp) -> TallyDeleted:
    if (mark := cabinet.marks.first("WHERE tally_id = ?", request.tally_id)) is None:
        raise not_found("tally")
    return TallyDeleted(id=mark.tally_id, session_id=mark.session_id, at=stamp.at)


@rules.folds
def table_changed(cabinet: Cabinet, event: TableChanged) -> None:
    change = event.change
    if event.player_id:
        if event.newcomer:
            newcomer = opened(event.player_id, event.newcomer.but(venue=event.venue), event.at)
            cabinet.save(newcomer.but(opened_in=event.session_id))
        change = change.but(mention_id=event.id)
        mention = Mention(
            id=event.id,
            turn_id=event.id,
            text="",
            outcome=MentionOutcome.MATCH,
            basis=Basis.TOLD,
            chair=change.chair,
            at=event.at,
            session_id=event.session_id,
            venue=event.venue,
            settled=True,
        )
        file_under(cabinet, mention, event.player_id)
    cabinet.seatings.put(
        Seating(
            **dict(change), id=event.id, turn_id=event.id, session_id=event.session_id, at=event.at
        )
    )
    claim_seats(cabinet, event.session_id)


@rules.folds
def hand_tallied(cabinet: Cabinet, event: HandTallied) -> None:
    for mark in event.marks:
        cabinet.marks.put(
            TallyMark(**dict(mark), tally_id=event.id, session_id=event.session_id, at=event.at)
        )


@rules.folds
def tally_deleted(cabinet: Cabinet, event: TallyDeleted) -> None:
    drop(cabinet.marks, "tally_id", event.id)


@rules.presents
def one_table(cabinet: Cabinet, event: TableChanged | HandTallied | TallyDeleted) -> OneTable:
    return _view(cabinet, event.session_id)


@rules.answers
def get_table(cabinet: Cabinet, query: GetTable) -> OneTable:
    return _view(cabinet, _live(query.session_id), query.at)


def _view(cabinet: Cabinet, session_id: str, at: datetime | None = None) -> OneTable:
    layout = Layout.of(cabinet, session_id, at)
    seats = []
    for seat in range(1, layout.size + 1):
        file = File.find(cabinet, layout.player_in(Chair(number=seat)))
        seats.append(SeatView(seat=seat, player=file.card(session_id) if file else None))
    neighbours = tuple(
        Neighbour(offset=chair.offset, player=File.of(cabinet, id).card(session_id))
        for chair, id in layout.players().items()
        if chair.offset
    )
    tallies = cabinet.marks.column(
        "tally_id", "WHERE session_id = ? GROUP BY +tally_id ORDER BY at, max(rowid)", session_id
    )
    table = TableView(
        session_id=session_id,
        size=layout.size,
        own_seat=layout.own_seat,
        seats=tuple(seats),
        neighbours=neighbours,
        read=read_table(lineup_of(cabinet, session_id, at)),
        hands_tallied=len(tallies),
        last_tally_id=tallies[-1] if tallies else None,
    )
    return OneTable(table=table)


def _live(session_id: str | None) -> str:
    if session_id is None:
        raise no_live_session()
    return session_id
