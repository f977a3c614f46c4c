"""Sets a stop loss and a time to leave, for tonight or for every night."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta
from typing import Final

from lyra_mind.bankroll.moods import mood_of
from lyra_mind.bankroll.reminders import on_the_clock
from lyra_mind.bankroll.taking import taking
from lyra_mind.intents import Intent
from lyra_mind.turn.context import Context, Heard
from lyra_mind.turn.plans import Declined, Step, Write
from lyra_mind.turn.table import Table, TakeBack
from lyra_mind.wording import duration
from lyra_poker.money import Cents
from lyra_poker.text import Doc, Match, Mood, Number, Phrasebook, Span, Time, Unit, When, read
from lyra_shared.contracts.bankroll import (
    L,
    SetSessionLimits,
    SetStandingLimits,
    StandingLimits,
    changed,
)
from lyra_shared.contracts.chat import Deed, Written
from lyra_shared.contracts.sessions import Limits
from lyra_shared.limits import LARGEST_AMOUNT, LONGEST_SESSION_HOURS

_BOOK: Final = Phrasebook.load(__package__, "words.toml", table="limits")
_HALF_DAY: Final = 12 * 60
_WITH: Final = "for", "with", "up", "down"
_MOST_BUY_INS: Final = 10_00

table = Table()


class SetLimits(Intent):
    late, waits = True, True
    stop_loss: Cents | None = None
    stop_in_buy_ins: float | None = None
    clock: int | None = None
    """Minutes after midnight."""
    either_half: bool = False
    minutes_from_now: int | None = None
    hours: float | None = None
    lifted: tuple[str, ...] = ()
    standing: bool | None = None
    """Unless he says, it is for the session that is live, if there is one."""


@table.hears
def limits(context: Context) -> Heard | None:
    doc = read(context.rest)
    cues = doc.find(_BOOK)
    asked, took = SetLimits(), []
    for cue in cues:
        clause = doc.clause_at(cue.start)
        beside = {one.meaning for one in doc.within(cues, Span(clause.start, cue.start))}
        past = clause.when and clause.when.when is When.PAST
        wondered = mood_of(clause, doc) is Mood.ASKED and "remind" not in doc.words
        if wondered or past or "reached" in beside:
            continue
        if (more := _with(asked, cue, doc)) != asked:
            whole = Span(clause.start, doc.clause_at(cue.end - 1).end)
            alone = len(doc.within(doc.amounts, whole)) <= len(doc.within(doc.amounts, cue))
            # "Out at 1am for 720" is a cash-out.
            if alone or not cue.meaning.startswith("leave") or doc.word(cue.end) not in _WITH:
                asked = more
                took.append(doc.offsets(whole if alone else cue))
    if not took:
        return None
    scopes = [cue for cue in cues if cue.meaning in ("standing", "tonight")]
    standing = scopes[0].meaning == "standing" if scopes else "never" in doc.words or None
    return taking(context, [asked.but(standing=standing)], [*took, *map(doc.offsets, scopes)])


def _with(asked: SetLimits, cue: Match, doc: Doc) -> SetLimits:
    match cue.meaning.split(), cue.slots:
        case ["lift", "stop_loss"], _:
            return asked.but(lifted=(*asked.lifted, "stop_loss"))
        case ["lift", _], _:
            return asked.but(lifted=(*asked.lifted, "leave_at", "leave_by", "hours"))
        case ["stop_loss"], [Number(unit=None | Unit.CASH) as number]:
            counted = any(one.meaning == "buy_ins" for one in doc.match(_BOOK, number.end))
            if counted:
                return asked.but(stop_in_buy_ins=float(number.value))
            return asked.but(stop_loss=number.cents) if number.cents > _MOST_BUY_INS else asked
        case ["leave_at"], [Time(minutes=minutes, either_half=either)]:
            return asked.but(clock=minutes, either_half=either)
        case ["leave_at"], [Number(unit=None, value=hour)] if hour in range(1, 13):
            return asked.but(clock=int(hour) * 60, either_half=True)
        case ["leave_in"], [Time(when=When.FUTURE, minutes=int(minutes))]:
            return asked.but(minutes_from_now=minutes)
        case ["hours"], [Time(when=When.DURATION, minutes=int(minutes))] if minutes >= 60:
            return asked.but(hours=minutes / 60)
    return asked


@table.plans
def set_limits(intent: SetLimits, context: Context) -> Iterator[Step]:
    session, stop = context.session, intent.stop_loss
    live = session if session and not session.ended_at else None
    if intent.stop_in_buy_ins:
        if live is None:
            raise Declined("No stop loss set: give it as an amount, like “stop loss 900”.")
        stop = round(intent.stop_in_buy_ins * live.entries[0].amount)
    minutes = max((intent.hours or 0) * 60, intent.minutes_from_now or 0)
    if (stop or 0) > LARGEST_AMOUNT * 100 or minutes > LONGEST_SESSION_HOURS * 60:
        raise Declined("No limit set: that is too large.")
    if intent.standing or (intent.standing is None and not live and not intent.minutes_from_now):
        yield _for_every_night(intent, stop, context)
    elif live:
        leave_at = _moment(intent, live.started_at, context)
        limits = Limits(stop_loss=stop, leave_at=leave_at)
        request = SetSessionLimits(
            limits=limits, lifted=intent.lifted, session_id=context.session_id
        )
        by = leave_at.astimezone(context.settings.time_zone).time() if leave_at else None
        label = _label("Tonight", context, stop, by, None)
        wrote = _written(Deed.LIMITS, label, live.limits, limits, intent)
        kept = "stop_loss" in intent.lifted and context.books.limits.stop_loss
        rule = f" Your standing stop loss of {context.money(kept)} still holds." if kept else ""
        yield Write(request=request, receipt=f"{label}.{rule}", wrote=wrote)
    else:
        raise Declined("No limit set: no session is live. Tell me again once you’ve sat down.")


def _for_every_night(intent: SetLimits, stop: Cents | None, context: Context) -> Write:
    by = None
    if (minutes := intent.clock) is not None:
        if intent.either_half:  # Nobody's rule is to leave by two in the afternoon.
            minutes = minutes % _HALF_DAY + _HALF_DAY * (minutes % _HALF_DAY >= 7 * 60)
        by = time(*divmod(minutes, 60))
    limits = StandingLimits(stop_loss=stop, hours=intent.hours, leave_by=by)
    label = _label("Every night", context, stop, by, intent.hours)
    return Write(
        request=SetStandingLimits(limits=limits, lifted=intent.lifted),
        receipt=f"{label}.",
        wrote=_written(Deed.STANDING_LIMITS, label, context.books.limits, limits, intent),
    )


def _written(kind: Deed, label: str, before: L, given: L, intent: SetLimits) -> Written:
    was, became = before.model_dump_json(), changed(before, given, intent.lifted).model_dump_json()
    return Written(kind=kind, label=label, was=was, became=became)


def _moment(intent: SetLimits, started_at: datetime, context: Context) -> datetime | None:
    if intent.minutes_from_now:
        return context.at + timedelta(minutes=intent.minutes_from_now)
    if intent.clock is None:
        return started_at + timedelta(hours=intent.hours) if intent.hours else None
    now = context.now.replace(second=0, microsecond=0)
    turn = _HALF_DAY if intent.either_half else 2 * _HALF_DAY
    return now + timedelta(minutes=(intent.clock - now.hour * 60 - now.minute) % turn or turn)


def _label(
    scope: str, context: Context, stop: Cents | None, by: time | None, hours: float | None
) -> str:
    parts = (
        stop and f"a stop loss of {context.money(stop)}",
        by is not None and f"leave by {on_the_clock(by)}",
        hours and f"{duration(hours)} at most",
    )
    set_now = " and ".join(part for part in parts if isinstance(part, str))
    return f"{scope}: {set_now or 'limit lifted'}"


@table.takes_back(Deed.LIMITS, Deed.STANDING_LIMITS)
def restore(intent: TakeBack, context: Context) -> Iterator[Step]:
    was, label = intent.deed.was or "{}", "Put your limits back as they were"
    if intent.deed.kind is Deed.LIMITS:
        own, lifted = Limits.model_validate_json(was), tuple(Limits.model_fields)
        yield intent.by(
            SetSessionLimits(limits=own, lifted=lifted, session_id=context.session_id), label
        )
    else:
        rule = StandingLimits.model_validate_json(was)
        yield intent.by(
            SetStandingLimits(limits=rule, lifted=tuple(StandingLimits.model_fields)), label
        )
