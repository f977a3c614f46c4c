"""Finds the session that a message means, and settles its claims against it."""

from contextlib import suppress
from typing import Final

from lyra_mind import money
from lyra_mind.turn.breaks import with_the_clock
from lyra_mind.turn.draft import Draft
from lyra_mind.turn.follow_ups import JUST_LEFT
from lyra_mind.turn.history import Plan, PlanTurn
from lyra_mind.turn.late_cash_outs import (
    CASH_OUTS,
    night_meant,
    question_about,
    tells_when,
    time_left,
)
from lyra_mind.turn.taking_back import plan_to_take_back
from lyra_mind.turn.words import WORDS
from lyra_mind.wording import any_of, plain
from lyra_poker.stakes import Stakes
from lyra_shared.contracts.sessions import (
    EntryKind,
    GetSituation,
    ListSessions,
    Point,
    SessionView,
    Situation,
)
from lyra_shared.contracts.venues import GetVenue
from lyra_shared.refusals import Refused

_CORRECTABLE: Final = 8
"""How many entries back "sorry, 365 not 356" reaches."""
_RECENT: Final = 12
"""How many sessions back a late cash-out reaches."""
_LEAVING: Final = any_of(WORDS.leaving)
_NEED_NO_SESSION: Final = {"session_start", "undo", "break_start", "break_end"}


async def find_situation(draft: Draft) -> bool:
    """Whether the session that the message names, if it names one, is still there."""
    told = draft.told
    try:
        draft.situation = await draft.look_up(GetSituation(session_id=told.session_id, at=told.at))
    except Refused:
        if draft.rehearsal:
            raise
        draft.receipts.append("That session has been deleted, so nothing was logged in it.")
        return False
    return True


async def suppose(draft: Draft, venue: str | None, stakes: Stakes | None) -> None:
    """For a preview: these stand in for the live session's."""
    if venue:
        rules = (await draft.look_up(GetVenue(name=venue))).venue
        draft.situation = draft.situation.but(venue=rules, forgotten=None)
    if stakes:
        draft.situation = draft.situation.but(stakes=stakes, forgotten=None)


async def make_plan(draft: Draft, *, resumed: bool = False) -> Plan:
    """A plan that depends on the ledger is stored first: its own writes change that ledger."""
    claims = draft.told.money.claims
    as_told = tuple(claim for claim in claims if _stands_alone(claim))
    supposed = not draft.session and (draft.situation.venue or draft.situation.stakes)
    # Before a crash they may have landed in a session that has since ended.
    if claims and as_told == claims and (resumed or supposed):
        return Plan.model_validate({"writes": as_told, "session_id": draft.told.session_id})
    plan = plan_to_take_back(draft) or await _settle(draft)
    if plan.take_back or (plan.writes and plan.writes != as_told):
        return await draft.write(PlanTurn(turn_id=draft.told.id, plan=plan), "plan") or plan
    return plan


def _stands_alone(claim: money.Claim) -> bool:
    return isinstance(claim, money.Stack) or (
        isinstance(claim, money.BuyIn) and not claim.maybe_first
    )


async def _settle(draft: Draft) -> Plan:
    told, situation = draft.told, draft.situation
    claims = told.money.claims
    kinds = {claim.kind for claim in claims}
    if told.late and claims:
        return await _for_the_night_meant(draft)
    if kinds == {"correction"} and (just_left := await _session_just_left(draft)):
        situation = draft.situation = just_left
    forgotten = situation.forgotten
    if forgotten and forgotten.cash_out_due and kinds - _NEED_NO_SESSION:
        return await _for_forgotten_session(draft, forgotten, forgotten.cash_out_due)
    session = situation.session
    if session and session.ended_at and "session_start" in kinds:
        situation, session = Situation(), None  # The page still named the last one.
    if session and not (claims or session.ended_at):
        return _on_leaving(draft, session)
    # He was asked for this cash-out because he had tried to start another session.
    start = [one for one in claims[1:] if isinstance(one, money.SessionStart)]
    standing = _standing(situation, draft.settings.symbol)
    settled = money.settle((one for one in claims if one not in start), standing)
    plan = Plan(
        writes=(*settled.writes, *start),
        session_id=session.id if session and session.ended_at else told.session_id,
        question=settled.question,
    )
    if session and [claim.kind for claim in claims] in CASH_OUTS:
        plan = plan.but(ended_at=time_left(told.text, session, told.at, draft.settings.time_zone))
        if not plan.ended_at and tells_when(told.text) and (other := await _night_before(draft)):
            night = draft.day(other.started_at)
            return Plan(
                question=f"Not logged: that time isn’t in this session. For {night}, add “on "
                f"{night}”. For this one, leave the time out."
            )
    return with_the_clock(plan, draft.told, session)


def _on_leaving(draft: Draft, session: SessionView) -> Plan:
    """With no chips there is nothing to ask. Any other stack may have changed since."""
    if draft.told.money.doubt or not _LEAVING.fullmatch(plain(draft.told.text).rstrip(".! ")):
        return Plan()
    if stack := session.stack.current:
        return Plan(
            question=f"Did you cash out for {draft.money(stack)}, your last stack? "
            "Say yes, or the amount."
        )
    return Plan(writes=(money.CashOut(amount=0),), session_id=draft.told.session_id)


async def _night_before(draft: Draft) -> SessionView | None:
    """The session before this one, if it was on another day and still lacks its cash-out."""
    sessions = (await draft.look_up(ListSessions(limit=2))).sessions
    days = {draft.day(one.started_at) for one in sessions}
    return sessions[1] if len(days) == 2 and sessions[1].cash_out_due else None


async def _for_the_night_meant(draft: Draft) -> Plan:
    told = draft.told
    recent = (await draft.look_up(ListSessions(limit=_RECENT))).sessions
    unsettled = [one for one in recent if one.cash_out_due and one.id != draft.session_id]
    if draft.situation.forgotten:  # Still open, so it is the one that he was asked about.
        unsettled.insert(0, draft.situation.forgotten)
    session = night_meant(told.text, unsettled, told.at, draft.settings.time_zone)
    if session and session.cash_out_due:
        return await _for_forgotten_session(draft, session, session.cash_out_due)
    return Plan(
        question="Nothing logged: no session from then is missing its cash-out. "
        "Add or change one under Past sessions."
    )


async def _for_forgotten_session(draft: Draft, session: SessionView, due: Point) -> Plan:
    """It takes its cash-out and nothing else, at the time told or else when it went quiet."""
    told, settings = draft.told, draft.settings
    left = time_left(told.text, session, told.at, settings.time_zone)
    cashed = [claim.kind for claim in told.money.claims] in CASH_OUTS
    if not cashed or (tells_when(told.text) and not left):
        return Plan(question=f"Not logged: your {question_about(session, due, told.at, settings)}")
    draft.situation = await draft.look_up(GetSituation(session_id=session.id))
    settled = money.settle(told.money.claims, _standing(draft.situation, settings.symbol))
    return Plan(**dict(settled), session_id=session.id, ended_at=left or due.at)


async def _session_just_left(draft: Draft) -> Situation | None:
    """Where the last thing logged was a cash-out told in chat, a correction means that."""
    tonights = draft.session.entries if draft.session else ()
    for turn in [one for one in draft.earlier if one.logged][-1:]:
        overtaken = any(one.at > turn.at for one in tonights)
        cashed = turn.logged[-1].kind is EntryKind.CASH_OUT
        if cashed and draft.told.at - turn.at < JUST_LEFT and not overtaken:
            with suppress(Refused):  # It has been deleted.
                left = await draft.look_up(GetSituation(session_id=turn.session_id))
                return left if left.session and left.session.cash_out is not None else None
    return None


def _standing(situation: Situation, symbol: str) -> money.Standing | None:
    session = situation.session
    if session is None or situation.stakes is None:
        return None
    return money.Standing(
        buy_in_total=session.buy_in_total,
        stack=session.stack.current,
        stakes=situation.stakes,
        symbol=symbol,
        entries=tuple(
            money.Entry(id=entry.id, kind=entry.kind.value, amount=entry.amount)
            for entry in session.entries[1:][-_CORRECTABLE:]
        ),
    )
