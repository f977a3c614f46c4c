"""Finds the session that a message means, and settles its claims against it."""

from datetime import timedelta
from typing import Final

from lyra_mind import money
from lyra_mind.turn.draft import Draft
from lyra_mind.turn.history import Plan, PlanTurn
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
_JUST_LEFT: Final = timedelta(hours=1)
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
    plain = tuple(claim for claim in claims if _stands_alone(claim))
    supposed = not draft.session and (draft.situation.venue or draft.situation.stakes)
    # Before a crash they may have landed in a session that has since ended.
    if plain == claims and (resumed or supposed):
        return Plan.model_validate({"writes": plain, "session_id": draft.told.session_id})
    plan = await _settle(draft)
    if plan.writes and plan.writes != plain:
        return await draft.write(PlanTurn(turn_id=draft.told.id, plan=plan), "plan") or plan
    return plan


def _stands_alone(claim: money.Claim) -> bool:
    return isinstance(claim, money.Stack) or (
        isinstance(claim, money.BuyIn) and not claim.maybe_first
    )


async def _settle(draft: Draft) -> Plan:
    claims, situation = draft.told.money.claims, draft.situation
    kinds = {claim.kind for claim in claims}
    forgotten = situation.forgotten
    if forgotten and forgotten.cash_out_due and kinds - _NEED_NO_SESSION:
        return await _for_forgotten_session(draft, forgotten, forgotten.cash_out_due)
    if kinds == {"correction"} and not situation.session:
        situation = draft.situation = await _session_just_left(draft) or situation
    session = situation.session
    if session and session.ended_at and "session_start" in kinds:
        situation, session = Situation(), None  # The page still named the last one.
    settled = money.settle(claims, _standing(situation, draft.settings.symbol))
    needless = "break_start" if session and session.on_break else "break_end"
    return Plan(
        writes=tuple(write for write in settled.writes if write.kind != needless),
        session_id=session.id if session and session.ended_at else draft.told.session_id,
        question=settled.question,
    )


async def _for_forgotten_session(draft: Draft, session: SessionView, due: Point) -> Plan:
    """It takes its cash-out, at the time that it went quiet, and nothing else."""
    if [claim.kind for claim in draft.told.money.claims] in (["cash_out"], ["cash_out_by_net"]):
        draft.situation = await draft.look_up(GetSituation(session_id=session.id))
        settled = money.settle(
            draft.told.money.claims, _standing(draft.situation, draft.settings.symbol)
        )
        return Plan(**dict(settled), session_id=session.id, ended_at=due.at)
    return Plan(
        question=f"Not logged: your {draft.day(session.started_at)} session at {session.venue} "
        f"was never cashed out. Its last stack was {draft.money(due.amount)}. Tell me what you "
        "left with, or start tonight’s session."
    )


async def _session_just_left(draft: Draft) -> Situation | None:
    """Where the last thing logged in chat was a cash-out, a correction means that."""
    logged = [(turn.at, entry) for turn in draft.earlier for entry in turn.logged]
    for at, entry in logged[-1:]:
        if entry.kind is EntryKind.CASH_OUT and draft.told.at - at < _JUST_LEFT:
            for session in (await draft.look_up(ListSessions(limit=1))).sessions:
                if session.entries and session.entries[-1].id == entry.entry_id:
                    return await draft.look_up(GetSituation(session_id=session.id))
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
