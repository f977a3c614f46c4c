"""A loan, which is only a note on the player and stays out of the bankroll."""

from collections.abc import Iterator
from typing import Final

from lyra_mind.bankroll.moods import mood_of
from lyra_mind.bankroll.parties import LOANS, party_in
from lyra_mind.bankroll.tagging import Tag, pieces_of
from lyra_mind.intents import Intent
from lyra_mind.turn.context import Context, Heard
from lyra_mind.turn.facts import Facts
from lyra_mind.turn.plans import Jotting, Step
from lyra_mind.turn.records import Records
from lyra_mind.turn.table import Table
from lyra_poker.money import Cents
from lyra_poker.text import Mood, Span, Unit, read

_OBJECTS: Final = {"he": "him", "she": "her"}
_DEBTS: Final = {
    "he owes": "borrowed {} from you",
    "owes me": "owes you {}",
    "paid back": "paid you back {}",
    "i owe": "lent you {}",
}

table = Table()


class NoteLoan(Intent):
    who: str
    amount: Cents
    debt: str


@table.hears
def loan(context: Context) -> Heard | None:
    doc = read(context.rest)
    for cue in doc.find(LOANS):
        clause = doc.clause_at(cue.start)
        amounts = [n for n in doc.within(doc.amounts, clause) if n.unit in (None, Unit.CASH)]
        if cue.meaning == "filler" or mood_of(clause, doc) is not Mood.FACT or len(amounts) != 1:
            continue
        before, after = (
            party_in(doc, Span(clause.start, cue.start)),
            party_in(doc, Span(cue.end, clause.end)),
        )
        debt = cue.meaning
        if debt == "owes me" and not before and "from" in doc.words[cue.end : clause.end]:
            debt = "i owe"
        who = after if debt == "he owes" else before or (after if debt == "i owe" else "")
        its_kind = {p.tag for p in doc.within(pieces_of(doc), clause)} & {Tag.ROLL, Tag.BONUS}
        paid_off = debt == "paid back" and "back" not in doc.words and "repaid" not in doc.words
        if who and not (its_kind or paid_off or (debt == "he owes" and before)):
            note = NoteLoan(who=who, amount=amounts[0].cents, debt=debt)
            return Heard((note,), (doc.offsets(clause),))
    return None


@table.plans
def note_loan(intent: NoteLoan, context: Context) -> Iterator[Step]:
    who = _OBJECTS.get(intent.who.lower(), intent.who)
    # The desk knows a name by its capitals.
    who = who if read(who).people else who.title()
    yield Jotting(text=f"read on {who}: {_DEBTS[intent.debt].format(context.money(intent.amount))}")


@table.answers
async def where_it_is_kept(intent: NoteLoan, facts: Facts, _records: Records) -> str | None:
    if facts.consultation.filed or facts.desk_away:
        return "A loan is only a note on the player, and stays out of your bankroll."
    if facts.consultation.says:
        return None
    return f"Not saved: I can’t tell who “{intent.who}” is. Add it to their page, under Players."
