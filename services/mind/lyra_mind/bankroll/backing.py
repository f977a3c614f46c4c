"""Action sold: a share of tonight that somebody else has bought."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from lyra_mind.bankroll.moods import mood_of
from lyra_mind.bankroll.parties import BACKING, party_in
from lyra_mind.bankroll.taking import taking
from lyra_mind.intents import Intent
from lyra_mind.turn.context import Context, Heard
from lyra_mind.turn.plans import Declined, Step, Write
from lyra_mind.turn.table import Table, TakeBack
from lyra_poker.text import (
    Clause,
    Doc,
    Match,
    Mood,
    Number,
    Span,
    Unit,
    When,
    read,
)
from lyra_shared.contracts.bankroll import SellAction
from lyra_shared.contracts.chat import Deed, Written
from lyra_shared.contracts.sessions import Sale

_MOST_CUES: Final = 40
_NOT_NOW: Final = When.PAST, When.FUTURE, When.HABITUAL

table = Table()


class Sell(Intent):
    late, waits = True, True
    sale: Sale


@table.hears
def action_sold(context: Context) -> Heard | None:
    doc = read(context.rest)
    cues = doc.find(BACKING)
    if len(cues) > _MOST_CUES or not any(cue.meaning in ("sold", "action") for cue in cues):
        return None
    markups = {cue: markup for cue in cues if (markup := _markup(cue))}
    sales: list[Sell] = []
    took = [doc.offsets(doc.clause_at(cue.start)) for cue in markups]
    for clause in (one for one in doc.clauses if _is_news(one, doc)):
        own = doc.within(cues, clause)
        meanings = {cue.meaning for cue in own}
        share = _share(doc, clause, [cue for cue in own if cue not in markups], list(markups))
        verb = next((cue for cue in own if cue.meaning in ("sold", "bought")), None)
        figures = (
            one.end for one in doc.within(doc.amounts, clause) if verb and one.end <= verb.start
        )
        clause = replace(clause, start=max(figures, default=clause.start))  # After "in for 500".
        sells = (
            verb and verb.meaning == "sold" and not party_in(doc, Span(clause.start, verb.start))
        )
        if not share or not (sells or (verb and "action" in meanings) or (sales and not verb)):
            continue
        if sells and "action" not in meanings and _is_of_another_thing(doc, share[1]):
            continue
        near = [m for cue, m in markups.items() if cue.start >= clause.start] or [1.0]
        buyer = _buyer(doc, clause, verb, share[1])
        if buyer or sells or (verb and doc.words[verb.start] in ("staked", "backed")):
            sales.append(Sell(sale=Sale(percent=share[0], markup=near[0], buyer=buyer.title())))
            took.append(doc.offsets(clause))
    return taking(context, sales, took) if sales else None


def _is_news(clause: Clause, doc: Doc) -> bool:
    another_time = clause.when and clause.when.when in _NOT_NOW
    return mood_of(clause, doc) is Mood.FACT and not another_time


def _markup(cue: Match) -> float | None:
    """1.1, 10% and 110% are the same markup."""
    if cue.meaning != "markup" or not isinstance(number := cue.slots[0], Number):
        return None
    if number.unit is Unit.PERCENT:
        return float(number.value / 100 + (number.value < 100))
    return float(number.value) if 0.5 <= number.value <= 3 else None


def _share(
    doc: Doc, clause: Clause, cues: list[Match], markups: list[Match]
) -> tuple[float, Span] | None:
    for number in doc.within(doc.amounts, clause):
        in_markup = any(cue.start <= number.start < cue.end for cue in markups)
        if number.unit is Unit.PERCENT and not in_markup:
            return float(number.value), number
    named = (cue for cue in cues if cue.meaning.startswith("share"))
    return next(((float(cue.meaning.split()[1]), cue) for cue in named), None)


def _is_of_another_thing(doc: Doc, share: Span) -> bool:
    """As in "sold half my stocks"."""
    return doc.word(share.end) in ("of", "my", "the", "his") and "tonight" not in doc.words


def _buyer(doc: Doc, clause: Clause, verb: Match | None, share: Span) -> str:
    for at in range(clause.start, clause.end):
        if doc.words[at] in ("to", "by"):
            return party_in(doc, Span(at + 1, clause.end))
    if verb and verb.meaning == "bought":
        return party_in(doc, Span(clause.start, verb.start))
    return party_in(doc, Span(verb.end, share.start)) if verb else ""


@table.plans
def sell(intent: Sell, context: Context) -> Iterator[Step]:
    sale, session = intent.sale, context.session
    if session is None:
        raise Declined("No action sold: no session is live. Tell me again once you’ve sat down.")
    to = f" to {sale.buyer}" if sale.buyer else ""
    at = f" at {sale.markup:g}" if sale.markup != 1 else ""
    label = f"{sale.percent:g}% sold{to}{at}"
    price = round(session.buy_in_total * sale.percent / 100 * sale.markup)
    receipt = (
        f"{label}: {context.money(price)} for that share of your "
        f"{context.money(session.buy_in_total)}. Your bankroll takes only your own share."
    )
    wrote = Written(kind=Deed.ACTION_SOLD, label=label, id=context.session_id, was=sale.buyer)
    wrote = wrote.but(became=sale.model_dump_json())
    request = SellAction(sale=sale, session_id=context.session_id)
    yield Write(request=request, receipt=receipt, wrote=wrote)


@table.takes_back(Deed.ACTION_SOLD)
def unsell(intent: TakeBack, context: Context) -> Iterator[Step]:
    session_id = intent.turn.session_id if intent.turn else None
    sale = Sale(percent=0, buyer=intent.deed.was or "")
    request = SellAction(sale=sale, session_id=context.session_id or session_id)
    yield intent.by(request, "Took back that sale")
