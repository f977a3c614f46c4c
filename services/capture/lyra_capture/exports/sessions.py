"""Sessions as CSV, for a spreadsheet and for Lyra's own import."""

import csv
import io
import re
from datetime import datetime
from typing import Final
from zoneinfo import ZoneInfo

from lyra_capture.sessions.history import History
from lyra_poker.money import Cents, spell
from lyra_poker.stakes import Stakes
from lyra_shared.contracts.sessions import PastSession
from lyra_shared.settings import Settings

_HEADINGS: Final = (
    "Date,Start,End,Hours,Venue,Game,Stakes,Buy-in,Cash-out,Net,Expenses,Currency,"
    "Earlier stakes,Notes"
)
_NOT_PLAIN_TEXT: Final = re.compile(r"\s*[-=+@'＝＋－＠]|[\d\W]+$")
"""What a spreadsheet would run as a formula, or turn into a number or a date."""


def sessions_csv(history: History, settings: Settings) -> str:
    out = io.StringIO()
    rows = (_row(session, settings) for session in history.sessions())
    csv.writer(out).writerows([_HEADINGS.split(","), *rows])
    # Without the byte-order mark, Excel garbles accents.
    return "\ufeff" + out.getvalue()


def _row(session: PastSession, settings: Settings) -> list[object]:
    def blinds(stakes: Stakes | None) -> str:
        """A bare 1/3 would become the third of January."""
        return f"{settings.symbol}{stakes}" if stakes else ""

    earlier = (f"{blinds(s.stakes)} for {s.hours}h net {_amount(s.net)}" for s in session.earlier)
    return [
        session.started_at.astimezone(settings.time_zone).date(),
        *_clocks(
            settings.time_zone, session.started_at if session.clocked else None, session.ended_at
        ),
        session.hours,
        _text(session.venue),
        _text(session.game),
        blinds(session.stakes),
        *map(_amount, (session.buy_in, session.cash_out, session.net, session.expenses)),
        settings.currency,
        " | ".join(earlier),
        _text(session.notes),
    ]


def _clocks(zone: ZoneInfo, *moments: datetime | None) -> list[str]:
    """An offset makes a time mere text to a spreadsheet, so only a repeated hour is given one."""
    times = [moment and moment.astimezone(zone) for moment in moments]
    form = "%Y-%m-%d %H:%M:%S" + "%z" * any(time and time.fold for time in times)
    return [time.strftime(form) if time else "" for time in times]


def _amount(cents: Cents | None) -> str:
    return "" if cents is None else spell(cents, "").replace(",", "")


def _text(text: str) -> str:
    """
    >>> _text("=1+1"), _text("Meadows")
    ("'=1+1", 'Meadows')
    """
    return f"'{text}" if _NOT_PLAIN_TEXT.match(text) else text
