"""A new amount for an entry that was just made: "sorry, 365 not 356", "actually 640"."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Final

from lyra_mind.abilities.brief_answer import BriefAnswer
from lyra_mind.abilities.cash_outs import result_of
from lyra_mind.abilities.entries import Entered, entered_lately
from lyra_mind.intents import Question, Say
from lyra_mind.money import amounts_in, without_its_excuse
from lyra_mind.money.claims import CashOut, Correction, Stack
from lyra_mind.turn.context import STILL_ASKING, Context, Heard
from lyra_mind.turn.foresight import after
from lyra_mind.turn.plans import Declined, Step, Write
from lyra_mind.turn.table import Table
from lyra_poker.text import Phrasebook, read
from lyra_shared.contracts.chat import Deed, LoggedMoney
from lyra_shared.contracts.sessions import CorrectEntry, EntryKind

_OPENINGS: Final = Phrasebook.load(__package__, "words.toml", table="openings")
_JUST_LEFT: Final = timedelta(hours=1)
"""How long after a cash-out a correction still means it."""

table = Table()


@table.hears
def second_thoughts(context: Context) -> Heard | None:
    """Straight after an entry, "actually 640" is that entry's amount and no new stack."""
    text = without_its_excuse(context.rest)
    doc, at = read(text), 0
    while opening := _OPENINGS.longest(doc.words, at):
        at = opening.end + (doc.word(opening.end) in (",", "."))
    said = BriefAnswer.of(text[doc.tokens[at].start :]) if 0 < at < len(doc.words) else None
    last = next(reversed(_correctable(context)), None)
    if not (said and said.amount is not None and last and last.turn):
        return None
    patience = _JUST_LEFT if last.entry.kind is EntryKind.CASH_OUT else STILL_ASKING
    if last.turn != context.earlier[-1] or last.turn.hand or context.at - last.when > patience:
        return None
    told = amounts_in(last.turn.text)
    if told and last.entry.amount not in told:  # "Up 150" and "in for 500 total" were sums.
        return context.whole(Say(text="Nothing changed. Say “undo”, then the whole of it again."))
    correction = Correction(amount=said.amount, old=last.entry.amount, of=last.entry.kind)
    more = any(map(str.isalnum, context.rest[len(text) :]))
    return Heard((correction,), ((0, len(text)),)) if more else context.whole(correction)


@table.plans
def correct(intent: Correction, context: Context) -> Iterator[Step]:
    wrong = [
        one
        for one in _correctable(context)
        if intent.of in (None, one.entry.kind) and intent.old in (None, one.entry.amount)
    ]
    wrong = wrong or _opening_named(intent, context)
    if wrong:
        yield _in_place_of(wrong[-1], intent, context)
    elif not context.session and not context.books.forgotten:
        raise Declined("No session is live. Change an earlier one under Past sessions.")
    elif intent.of is EntryKind.BUYIN:
        rebought = f"rebought {context.money(intent.amount)}"
        raise Declined(f"I have no such rebuy. To add one, say “{rebought}”.")
    elif intent.of is None and intent.old is not None and context.fresh_hand:
        old, new = context.money(intent.old), context.money(intent.amount)
        asked = f"I have no {old} to change. Is your stack {new}?"
        raise Declined(Question(text=asked, choices={"yes": (Stack(amount=intent.amount),)}))
    else:
        yield (CashOut if intent.of is EntryKind.CASH_OUT else Stack)(amount=intent.amount)


def _correctable(context: Context) -> list[Entered]:
    """With the opening buy-in, if he has only just told it."""
    session, found = context.session, entered_lately(context)
    for turn in context.earlier[-1:] if session else ():
        started = any(one.kind is Deed.SESSION_START for one in turn.wrote)
        if session and started and not session.entries[1:]:
            return [*found, Entered(turn.at, session, session.entries[0], turn)]
    return [one for one in found if one.session is session or context.at - one.when < _JUST_LEFT]


def _opening_named(intent: Correction, context: Context) -> list[Entered]:
    """ "The buy-in was 400 not 300" can mean the first one all night."""
    session = context.session
    if session and intent.of is EntryKind.BUYIN and intent.old == session.entries[0].amount:
        return [Entered(session.started_at, session, session.entries[0], None)]
    return []


def _in_place_of(wrong: Entered, intent: Correction, context: Context) -> Write:
    entry = wrong.entry
    request = CorrectEntry(entry_id=entry.id, amount=intent.amount)
    session = after(request, wrong.session, context.at)
    noun = {EntryKind.BUYIN: " buy-in", EntryKind.CASH_OUT: " cash-out"}.get(entry.kind, "")
    receipt = (
        f"{context.money(intent.amount)}{noun} logged in place of {context.money(entry.amount)}"
    )
    if entry.kind is EntryKind.CASH_OUT:
        receipt += result_of(session, context)
    elif entry.kind is EntryKind.BUYIN:
        stack = context.money(session.stack.current)
        receipt += f": in for {context.money(session.buy_in_total)}, stack {stack}"
    logged = LoggedMoney(kind=entry.kind, amount=intent.amount, entry_id=entry.id)
    return Write(request=request, receipt=f"{receipt}.", logged=logged)
