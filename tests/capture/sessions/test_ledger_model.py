"""Any run of writes, in any order of arrival, adds up as a list of slips would on paper."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from lyra_capture.logbook import Logbook
from lyra_capture.service import rules
from lyra_shared.contracts.sessions import BuyIn, CorrectEntry, LogStack, UndoEntry
from tests.capture.night import Night
from tests.support.story import later

amounts = st.integers(1, 2000_00)
minutes = st.integers(1, 20)


class Ledger(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.night = Night(rules, Logbook())
        self.id = self.night.sit().id
        self.night.wait(hours=1)
        self.slips = {}  # By entry id, in the order written.

    def write(self, kind, minute, amount, **more):
        request = kind(session_id=self.id, at=later(minutes=minute), amount=amount, **more)
        id = self.night.write(request).entry_id
        self.slips[id] = {"kind": kind, "minute": minute, "amount": amount, **more}

    @rule(minute=minutes, amount=amounts)
    def stack(self, minute, amount):
        self.write(LogStack, minute, amount)

    @rule(minute=minutes, amount=amounts, stack_before=st.none() | st.just(0) | amounts)
    def buy_in(self, minute, amount, stack_before):
        self.write(BuyIn, minute, amount, stack_before=stack_before)

    @precondition(lambda self: self.slips)
    @rule()
    def undo_the_last(self):
        assert self.night.write(UndoEntry()).entry_id == self.slips.popitem()[0]

    @precondition(lambda self: self.slips)
    @rule(data=st.data())
    def undo_any(self, data):
        id = data.draw(st.sampled_from(list(self.slips)))
        self.night.write(UndoEntry(entry_id=id))
        del self.slips[id]

    @precondition(lambda self: self.slips)
    @rule(data=st.data(), minute=minutes, amount=amounts)
    def correct(self, data, minute, amount):
        id = data.draw(st.sampled_from(list(self.slips)))
        self.night.write(CorrectEntry(entry_id=id, amount=amount, at=later(minutes=minute)))
        self.slips[id] |= {"minute": minute, "amount": amount}

    def stack_on_paper(self):
        """Counted backwards, to the last time that the stack was told."""
        added = 0
        for slip in sorted(self.slips.values(), key=lambda slip: slip["minute"])[::-1]:
            added += slip["amount"]
            if slip["kind"] is LogStack or slip["stack_before"] is not None:
                return added + slip.get("stack_before", 0)
        return added + 300_00

    @invariant()
    def the_figures_agree(self):
        bought = 300_00 + sum(s["amount"] for s in self.slips.values() if s["kind"] is BuyIn)
        session = self.night.session()
        assert (session.buy_in_total, session.net) == (bought, self.stack_on_paper() - bought)

    def teardown(self):
        replayed = Night(rules, Logbook())
        for event in self.night.events:
            replayed.fold(event)
        assert replayed.session() == self.night.session()


TestLedger = Ledger.TestCase
TestLedger.settings = settings(max_examples=30, stateful_step_count=25)
