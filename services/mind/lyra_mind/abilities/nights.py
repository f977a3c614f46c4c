"""A night that was never cashed out: which one a message means, and when he left it."""

import calendar
from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta
from typing import Final

from lyra_mind.intents import Question, Say
from lyra_mind.money.claims import Claim
from lyra_mind.turn.context import DAWN, Context, Stretch
from lyra_poker.money import Cents
from lyra_poker.text import Doc, Phrasebook, Time, When, read
from lyra_shared.contracts.sessions import SessionView

_DAYS: Final = Phrasebook.load(__package__, "words.toml", table="days")
_WEEKDAYS: Final = [name.lower() for name in calendar.day_name]
_LOGGED_AFTER_LEAVING: Final = timedelta(hours=2)
"""He may have told a hand from the car, so he can have left this long before the last entry."""
_HALF_A_DAY: Final = 12 * 60


class LateCashOut(Claim):
    amount: Cents = 0
    is_net: bool = False
    night: str | None = None
    """The session, unless the message names its day."""


class EitherNight(Claim):
    """A bare amount, which may be tonight's stack or what he left with that night."""

    amount: Cents = 0
    night: str
    only: Cents | None = None
    """Where it can be tonight's only if it repeats this stack."""


def question_about(
    session: SessionView, context: Context, opening: str, *, seated: bool = False
) -> Question:
    """`seated`: he has just started another session."""
    due = session.cash_out_due or session.stack.series[-1]
    left = due.at.astimezone(context.settings.time_zone)
    clock = f"{left.hour % 12 or 12}:{left:%M}{'am' if left.hour < 12 else 'pm'}"
    late = LateCashOut(night=session.id)
    forgotten = (
        Say(text="Then it stays out of your results. You can add it under Past sessions."),
    )
    again = Question(
        text="What did you leave with that night, and when?",
        choices={"forgotten": forgotten},
        amount=(late,),
        night=session.id,
    )
    refused = next((one.cents for one in read(context.text).amounts), -1)
    return Question(
        text=f"{opening} {context.day(session.started_at)} session at {session.venue} was never "
        f"cashed out. Its last stack was {context.money(due.amount)}, at {clock}. "
        "Is that how it ended? Say yes, or what you left with. Add when, to count its hours.",
        choices={"yes": (late.but(amount=due.amount),), "no": (again,), "forgotten": forgotten},
        amount=(EitherNight(night=session.id, only=None if seated else refused),),
        night=session.id,
    )


def days_in(text: str) -> list[Stretch]:
    doc = read(text)
    return [doc.offsets(day) for day in doc.find(_DAYS)]


def clocks_in(text: str) -> list[Stretch]:
    """Each with the "at" before it."""
    doc = read(text)
    stretches = []
    for clock in _clocks(doc):
        start = clock.start
        while doc.word(start - 1) in ("at", "around", "about", "by"):
            start -= 1
        stretches.append((doc.tokens[start].start, doc.offsets(clock)[1]))
    return stretches


def night_named(sessions: Sequence[SessionView], context: Context) -> SessionView | None:
    """The latest of these that began on the day that the message names, if it names one."""
    doc = read(context.text)
    named = next(iter(doc.find(_DAYS)), None)

    def night_of(moment: datetime) -> date:
        return (moment.astimezone(context.settings.time_zone) - DAWN).date()

    def fits(started: datetime) -> bool:
        ago = (night_of(context.at) - night_of(started)).days
        said = doc.said(named).lower() if named else ""
        match named.meaning if named else None:
            case "weekday":
                return ago <= 7 and _WEEKDAYS[night_of(started).weekday()] in said
            case "date":
                return said.endswith(context.day(started).lower())
            case "yesterday":
                return ago <= 1
        return True

    return next((session for session in sessions if fits(session.started_at)), None)


def time_left(session: SessionView, context: Context) -> datetime | None:
    """The time of day in the message, as the first such moment at which he can have left."""
    zone = context.settings.time_zone
    last = session.cash_out_due.at if session.cash_out_due else session.entries[-1].at
    earliest = max(session.started_at, last - _LOGGED_AFTER_LEAVING).astimezone(zone)
    moments = (
        datetime.combine(earliest.date() + timedelta(days=days), time(*divmod(minutes, 60)), zone)
        for days in (0, 1)
        for clock in _clocks(read(context.text))
        for minutes in _either_half(clock)
    )
    return min((moment for moment in moments if earliest <= moment <= context.at), default=None)


def _clocks(doc: Doc) -> Iterator[Time]:
    yield from (one for one in doc.times if one.when is When.CLOCK)
    for hour in doc.amounts:  # "Left at 11"
        if doc.word(hour.start - 1) == "at" and hour.value in range(1, 13) and not hour.unit:
            yield Time(hour.start, hour.end, When.CLOCK, int(hour.value) * 60, either_half=True)


def _either_half(clock: Time) -> list[int]:
    minutes = clock.minutes or 0
    morning = minutes % _HALF_A_DAY
    return [morning, morning + _HALF_A_DAY] if clock.either_half else [minutes]
