"""A calendar year's records, with winning and losing sessions totalled apart."""

from collections import Counter
from zoneinfo import ZoneInfo

from lyra_capture.bankroll.books import Books
from lyra_capture.logbook.past import Past
from lyra_shared.contracts.bankroll import RollKind, Spending, Year, YearEntry, YearSession
from lyra_shared.venues import UNKNOWN_VENUE


def year_of(books: Books, year: int, zone: ZoneInfo) -> Year:
    records = sorted(books.history.records(), key=lambda record: record.session.started_at)
    every_session = [_listed(record, zone) for record in records if not record.deleted]
    every_entry = [
        YearEntry(**dict(entry), day=entry.at.astimezone(zone).date())
        for entry in books.entries()
        if entry.kind in (RollKind.EXPENSE, RollKind.BONUS)
    ]
    sessions = [session for session in every_session if session.day.year == year]
    entries = [entry for entry in every_entry if entry.day.year == year]
    nets = [session.own_net for session in sessions if session.own_net is not None]
    spent = Counter({Spending.OTHER: sum(session.expenses for session in sessions)})
    for entry in entries:
        if entry.category:
            spent[entry.category] += entry.amount
    years = {one.day.year for one in every_session} | {one.day.year for one in every_entry}
    return Year(
        year=year,
        won=sum(net for net in nets if net > 0),
        lost=-sum(net for net in nets if net < 0),
        net=sum(nets),
        winning_sessions=sum(net > 0 for net in nets),
        losing_sessions=sum(net < 0 for net in nets),
        unfinished=len(sessions) - len(nets),
        expenses=spent.total(),
        by_category={kind: spent[kind] for kind in Spending if spent[kind]},
        bonuses=sum(entry.amount for entry in entries if entry.kind is RollKind.BONUS),
        sessions=tuple(sessions),
        entries=tuple(entries),
        years=tuple(sorted(years, reverse=True)),
    )


def _listed(record: Past, zone: ZoneInfo) -> YearSession:
    session = record.session
    return YearSession(
        id=record.id,
        day=session.started_at.astimezone(zone).date(),
        venue=session.venue or UNKNOWN_VENUE,
        stakes=str(session.stakes) if session.stakes else None,
        hours=session.hours,
        buy_in=session.buy_in,
        cash_out=session.cash_out,
        net=session.net,
        own_net=session.own_net,
        expenses=session.expenses,
    )
