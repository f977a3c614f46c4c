"""A calendar year's records, with winning and losing sessions totalled apart."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Final, Self
from zoneinfo import ZoneInfo

from lyra_capture.bankroll.books import Books
from lyra_capture.logbook import SHOWN, Logbook
from lyra_capture.logbook.past import Past
from lyra_capture.sessions.history import History
from lyra_shared.contracts.bankroll import RollKind, Spending, Year, YearEntry, YearSession
from lyra_shared.venues import UNKNOWN_VENUE

_OVER_A_YEAR: Final = timedelta(days=367).total_seconds()
_LISTED: Final = f"kind IN ('{RollKind.EXPENSE}', '{RollKind.BONUS}')"


@dataclass(frozen=True)
class YearBooks:
    """The records of one year and a little more, in a form that can leave the event loop."""

    books: Books
    moments: list[float]
    """Of every session, expense and bonus of any year."""

    @classmethod
    def of(cls, book: Logbook, year: int, zone: ZoneInfo) -> Self:
        since = datetime(year, 1, 1, tzinfo=zone).timestamp()
        until = since + _OVER_A_YEAR
        within = f"SELECT key FROM transfers WHERE {_LISTED} AND at >= ? AND at < ?"
        entries = book.roll.unparsed(
            f"WHERE key IN ({within}) AND {SHOWN} ORDER BY key", since, until
        )
        moments = book.rows(
            "SELECT started_at FROM briefs"
            f" UNION ALL SELECT started_at FROM past WHERE started_at NOTNULL AND {SHOWN}"
            f" UNION ALL SELECT at FROM transfers WHERE {_LISTED} AND {SHOWN}"
        )
        return cls(Books(History.of(book, since, until), entries), [at for (at,) in moments])


def year_of(found: YearBooks, year: int, zone: ZoneInfo) -> Year:
    books = found.books
    records = sorted(books.history.records(), key=lambda record: record.session.started_at)
    near_sessions = [_listed(record, zone) for record in records if not record.deleted]
    near_entries = [
        YearEntry(**dict(entry), day=entry.at.astimezone(zone).date()) for entry in books.entries()
    ]
    sessions = [session for session in near_sessions if session.day.year == year]
    entries = [entry for entry in near_entries if entry.day.year == year]
    nets = [session.own_net for session in sessions if session.own_net is not None]
    spent = Counter({Spending.OTHER: sum(session.expenses for session in sessions)})
    for entry in entries:
        if entry.category:
            spent[entry.category] += entry.amount
    years = {datetime.fromtimestamp(at, zone).year for at in found.moments}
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
