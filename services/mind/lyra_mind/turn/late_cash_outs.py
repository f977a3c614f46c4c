"""A cash-out told after the fact: which night it ends, and at what time."""

import calendar
import re
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from typing import Final
from zoneinfo import ZoneInfo

from lyra_mind.money import CashOut, MoneyTalk, Stack, amounts_in, read_money
from lyra_mind.turn.brief_answer import BriefAnswer
from lyra_mind.turn.words import WORDS
from lyra_mind.wording import plain
from lyra_poker.money import Cents, spell
from lyra_shared.contracts.chat import Deed, Turn
from lyra_shared.contracts.sessions import Point, SessionView
from lyra_shared.settings import Settings
from lyra_shared.wording import day

CASH_OUTS: Final = (["cash_out"], ["cash_out_by_net"])

_ASK_AGAIN: Final = "What did you leave with that night, and when?"
WHICH_NIGHT: Final = r"Is (?P<either>[\d,.]+) tonight’s stack, or what you left with that night\?"
_ASKED: Final = re.compile(
    rf"Its last stack was \D*(?P<last>[\d,.]+), at|{re.escape(_ASK_AGAIN)}|{WHICH_NIGHT}"
)
_CLOCK: Final = re.compile(
    r"(?:\b(?:at|around|about|by) ){0,2}(?<![\w$.,:])"
    r"(?:(?P<named>midnight|noon)"
    r"|(?P<hour>2[0-3]|[01]?\d)(?:[:.]?(?P<minute>[0-5]\d))? ?(?P<half>[ap])\.?m\.?"
    r"|(?P<bare>2[0-3]|[01]?\d):(?P<past>[0-5]\d)"
    r"|(?<=at )(?P<whole>1[0-2]|[1-9])(?![-/.,]\d))(?!\w)"
)
_WEEKDAYS: Final = [name.lower() for name in calendar.day_name]
_MONTHS: Final = "|".join(name.lower() for name in calendar.month_abbr[1:])
_DAY: Final = re.compile(
    rf"(?:\b(?:on|for|last) )?\b(?:(?P<weekday>{'|'.join(_WEEKDAYS)})(?: night)?"
    rf"|(?P<date>(?:{_MONTHS}) \d\d?(?:, 20\d\d)?)"
    r"|(?P<yesterday>last night|yesterday)|last (?:time|session))\b"
)
_DAWN: Final = timedelta(hours=6)
"""Until then it is still the night before."""
_LOGGED_AFTER_LEAVING: Final = timedelta(hours=2)
"""He may have told a hand from the car, so he can have left this long before the last entry."""


def question_about(session: SessionView, due: Point, now: datetime, settings: Settings) -> str:
    left = due.at.astimezone(settings.time_zone)
    clock = f"{left.hour % 12 or 12}:{left:%M}{'am' if left.hour < 12 else 'pm'}"
    return (
        f"{day(session.started_at, now, settings.time_zone)} session at {session.venue} was "
        f"never cashed out. Its last stack was {spell(due.amount, settings.symbol)}, at {clock}. "
        "Is that how it ended? Say yes, or what you left with and when."
    )


def late_cash_out_in(text: str, asking: Turn | None) -> MoneyTalk | None:
    """What a message says of an earlier night's cash-out, by naming the night or by answering."""
    said = plain(text)
    asked = _ASKED.search(asking.reply) if asking else None
    if not (asked or _DAY.search(said)):
        return None
    rest, _ = _without_when(said)
    if asked and asked["either"] and _picks_that_night(said, rest):
        return _cash_out(max(amounts_in(asked["either"])))
    money = read_money(rest)
    if money.only_money and [claim.kind for claim in money.claims] in CASH_OUTS:
        return money.but(only_money=bool(asked))
    return _in_answer(said, asked, asking) if asking and asked else None


def _in_answer(said: str, asked: re.Match[str], asking: Turn) -> MoneyTalk | None:
    """A yes, a no, an amount or a time, with no word of cashing out."""
    rest, times = _without_when(said)
    answer = BriefAnswer.of(re.sub(r"\b(?:i )?left\b", "", rest) if times else rest)
    bare = answer.figure if rest == said and not answer.words else None
    if bare is not None and (asked["either"] or _may_be_tonights(bare, asking)):
        return MoneyTalk.asking(
            f"Is {spell(bare, '')} tonight’s stack, or what you left with that night?"
        )
    if asked["either"] and answer.figure is None:
        return MoneyTalk.asking(asked[0]) if answer.only(WORDS.yes) else None
    agrees = answer.only(WORDS.yes) or (times and answer == ("", None))
    amount = max(amounts_in(asked["last"])) if agrees and asked["last"] else answer.amount_instead
    if amount is not None:
        return _cash_out(amount)
    if answer.only(WORDS.forgotten):
        return MoneyTalk.asking(
            "Then it stays out of your results. You can add it under Past sessions."
        )
    return MoneyTalk.asking(_ASK_AGAIN) if agrees or answer.only(WORDS.no) else None


def _without_when(said: str) -> tuple[str, int]:
    """What is left without its days and its times, and how many times there were."""
    return _CLOCK.subn("", _DAY.sub("", said))


def _picks_that_night(said: str, rest: str) -> bool:
    """In so many words, or by its day or time alone."""
    only_when = rest != said and BriefAnswer.of(rest) == ("", None)
    return only_when or BriefAnswer.of(said).only(WORDS.that_night)


def _may_be_tonights(amount: Cents, asking: Turn) -> bool:
    """He has just sat down, or says again the stack that the question held up."""
    sat_down = any(one.kind is Deed.SESSION_START for one in asking.wrote)
    return sat_down or Stack(amount=amount) in read_money(asking.text).claims


def _cash_out(amount: Cents) -> MoneyTalk:
    return MoneyTalk.logging(CashOut(amount=amount))


def night_meant(
    text: str, unsettled: Sequence[SessionView], now: datetime, zone: ZoneInfo
) -> SessionView | None:
    """The latest of these that began on the day named, if one is."""

    def night_of(moment: datetime) -> date:
        return (moment.astimezone(zone) - _DAWN).date()

    def fits(started: datetime) -> bool:
        named, ago = _DAY.search(plain(text)), (night_of(now) - night_of(started)).days
        if named and named["weekday"]:
            return ago <= 7 and _WEEKDAYS[night_of(started).weekday()] == named["weekday"]
        if named and named["date"]:
            return day(started, now, zone).lower() == named["date"]
        return ago <= 1 if named and named["yesterday"] else True

    return next((session for session in unsettled if fits(session.started_at)), None)


def time_left(text: str, session: SessionView, now: datetime, zone: ZoneInfo) -> datetime | None:
    """The time of day in a message, as the first such moment at which he can have left."""
    found = _CLOCK.search(plain(text))
    if not (found and tells_when(text)):
        return None
    last = session.cash_out_due.at if session.cash_out_due else session.entries[-1].at
    earliest = max(session.started_at, last - _LOGGED_AFTER_LEAVING).astimezone(zone)
    moments = (
        datetime.combine(earliest.date() + timedelta(days=days), clock, zone)
        for days in (0, 1)
        for clock in _times_of_day(found)
    )
    return min((moment for moment in moments if earliest <= moment <= now), default=None)


def tells_when(text: str) -> bool:
    """Whether a time is the cash-out's, as that in "sat at 7pm, cashed out 450" is not."""
    rest, times = _without_when(plain(text))
    money = read_money(rest)
    return times == 1 and (money.only_money or not money.claims)


def _times_of_day(found: re.Match[str]) -> list[time]:
    """Two, where neither "am" nor "pm" was said."""
    if found["named"]:
        return [time(12 if found["named"] == "noon" else 0)]
    hour = int(found["hour"] or found["bare"] or found["whole"])
    minute = int(found["minute"] or found["past"] or 0)
    if not 0 < hour <= 12:
        return [time(hour, minute)]
    return [time(hour % 12 + 12 * (half == "p"), minute) for half in found["half"] or "ap"]
