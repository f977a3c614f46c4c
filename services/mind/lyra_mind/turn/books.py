"""Sends a turn's plan to capture, and words a receipt for each write."""

from dataclasses import dataclass
from typing import Final, TypeVar, assert_never

from lyra_mind import money
from lyra_mind.turn.draft import Draft
from lyra_mind.turn.history import Plan
from lyra_mind.turn.late_cash_outs import question_about
from lyra_mind.turn.taking_back import take_back
from lyra_mind.wording import duration
from lyra_poker.money import Cents
from lyra_shared.contracts import sessions
from lyra_shared.contracts.chat import Deed, LoggedMoney
from lyra_shared.contracts.sessions import EntryKind, Logged, OneSession
from lyra_shared.log.messages import A, Request
from lyra_shared.refusals import Refused

Entered = TypeVar("Entered", Logged, OneSession)

_ENTRY_NAMES: Final = {
    EntryKind.STACK: "stack",
    EntryKind.BUYIN: "buy-in",
    EntryKind.CASH_OUT: "cash-out",
}


async def keep_books(draft: Draft, plan: Plan, step: str = "money") -> None:
    """A refused write stops those after it, which may depend on it."""
    clerk = _Clerk(draft, plan)
    try:
        if plan.take_back:
            await take_back(draft, plan.take_back)
        for number, write in enumerate(plan.writes):
            await clerk.enter(write, f"{step}-{number}")
    except Refused as refused:
        draft.receipts.append(refused.message)
    else:
        draft.receipts.extend(filter(None, [plan.question]))


@dataclass
class _Clerk:
    draft: Draft
    plan: Plan
    replaced: sessions.Entry | None = None
    """The entry just undone, where the next write is its correction."""

    async def enter(self, write: money.Write, step: str) -> None:
        receipt: str | None
        match write:
            case money.Stack():
                receipt = await self._stack(write, step)
            case money.BuyIn():
                receipt = await self._buy_in(write, step)
            case money.CashOut():
                receipt = await self._cash_out(write, step)
            case money.Undo():
                receipt = await self._undo(write, step)
            case money.SessionStart():
                receipt = await self._start(write, step)
            case money.StakesChange():
                receipt = await self._stakes(write, step)
            case money.BreakStart() | money.BreakEnd():
                receipt = await self._break(write, step)
            case _:
                assert_never(write)
        self.draft.receipts.extend(filter(None, [receipt]))

    async def _stack(self, write: money.Stack, step: str) -> str:
        request = sessions.LogStack(amount=write.amount)
        await self._log(EntryKind.STACK, write.amount, request, step)
        alone = self.draft.told.money.only_money and not self.draft.receipts
        return f"{'' if alone else 'Stack of '}{self._logged(write.amount)}."

    async def _buy_in(self, write: money.BuyIn, step: str) -> str:
        request = sessions.BuyIn(amount=write.amount, stack_before=write.stack_before)
        session = await self._log(EntryKind.BUYIN, write.amount, request, step)
        receipt = self._logged(write.amount, " buy-in")
        # Sent late, it has later entries after it, and the figures would be theirs.
        if session is None or session.stack.series[-1].at > self.draft.told.at:
            return f"{receipt}."
        total = f"{receipt}: in for {self.draft.money(session.buy_in_total)}"
        if self.plan.writes[-1].kind == "stack":
            return f"{total}."
        return f"{total}, stack {self.draft.money(session.stack.current)}."

    async def _cash_out(self, write: money.CashOut, step: str) -> str:
        ended_at = self.plan.ended_at or (self.replaced.at if self.replaced else None)
        request = sessions.AmendSession(cash_out=write.amount, ended_at=ended_at)
        session = await self._log(EntryKind.CASH_OUT, write.amount, request, step)
        receipt = self._logged(write.amount, " cash-out")
        if session is None:
            return f"{receipt}."
        if self.plan.ended_at:
            receipt += f" for {self.draft.day(session.started_at)} at {session.venue}"
        net = self.draft.money(session.stack.net, signed=True) if session.stack.net else "even"
        return f"{receipt}: {net} in {duration(session.hours or 0)}."

    async def _undo(self, write: money.Undo, step: str) -> str | None:
        draft, before = self.draft, self.draft.session
        request = sessions.UndoEntry(entry_id=write.entry_id, session_id=self.plan.session_id)
        done = await self._send(request, step)
        id = done.entry_id if done else write.entry_id
        gone = next((one for one in (before.entries if before else ()) if one.id == id), None)
        reopened = done and not done.session.ended_at and (before is None or before.ended_at)
        what = "cash-out" if reopened else "last entry"
        if gone:
            what = f"{draft.money(gone.amount)} {_ENTRY_NAMES[gone.kind]}"
        draft.did(Deed.UNDO, f"Took back the {what}", id)
        if write.entry_id and write is not self.plan.writes[-1]:
            self.replaced = gone
            return None
        if done is None:
            return f"Took back the {what}."
        if not gone and done.session.ended_at and done.session.cash_out_due:
            night = f"{draft.day(done.session.started_at)} at {done.session.venue}"
            return f"Took back the cash-out for {night}."
        stack = draft.money(done.session.stack.current)
        if reopened:
            return f"Took back the {what}. You’re live again at {done.session.venue} with {stack}."
        return f"Took back the {what}. Your stack is {stack}."

    async def _start(self, write: money.SessionStart, step: str) -> str:
        draft, forgotten = self.draft, self.draft.situation.forgotten
        request = sessions.StartSession(
            at=draft.told.at, venue=write.venue, stakes=write.stakes, buy_in=write.buy_in
        )
        done = await self._send(request, step)
        draft.did(Deed.SESSION_START, "Session started", done.session.id if done else None)
        venue = done.session.venue if done else write.venue
        receipt = f"Session started: {venue}, {write.stakes}, in for {draft.money(write.buy_in)}."
        if forgotten and (due := forgotten.cash_out_due):
            receipt += f" Your {question_about(forgotten, due, draft.told.at, draft.settings)}"
        return receipt

    async def _stakes(self, write: money.StakesChange, step: str) -> str:
        was = str(self.draft.situation.stakes)
        done = await self._send(sessions.ChangeStakes(stakes=write.stakes), step)
        self.draft.situation = self.draft.situation.but(stakes=write.stakes)
        label = f"Stakes are now {write.stakes}"
        self.draft.did(Deed.STAKES, label, done.session.id if done else None, was)
        return f"{label}."

    async def _break(self, write: money.BreakStart | money.BreakEnd, step: str) -> str:
        leaving = isinstance(write, money.BreakStart)
        done = await self._send(sessions.StartBreak() if leaving else sessions.EndBreak(), step)
        label = "Clock paused" if leaving else "Clock running again"
        self.draft.did(Deed(write.kind), label, done.session.id if done else None)
        return f"{label}. Tell me when you’re back." if leaving else f"{label}."

    def _logged(self, amount: Cents, noun: str = "") -> str:
        old, self.replaced = self.replaced, None
        instead = f" in place of {self.draft.money(old.amount)}" if old else ""
        return f"{self.draft.money(amount)}{noun} logged{instead}"

    async def _log(
        self, kind: EntryKind, amount: Cents, request: Request[Entered], step: str
    ) -> sessions.SessionView | None:
        """The session afterwards, unless this is a rehearsal."""
        done = await self._send(request, step)
        entry = LoggedMoney(kind=kind, amount=amount, entry_id=done.entry_id if done else None)
        self.draft.set(logged=(*self.draft.turn.logged, entry))
        return self.draft.session if done else None

    async def _send(self, request: Request[A], step: str) -> A | None:
        draft = self.draft
        if isinstance(request, sessions.SessionRequest):
            request = request.but(session_id=self.plan.session_id, at=draft.told.at)
        done = await draft.write(request, step)
        if isinstance(done, OneSession):
            draft.situation = draft.situation.but(session=done.session, forgotten=None)
        elif isinstance(done, Logged) and draft.session:
            session = draft.session.but(stack=done.stack, buy_in_total=done.buy_in_total)
            draft.situation = draft.situation.but(session=session.but(net=done.stack.net))
        return done
