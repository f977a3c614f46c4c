"""Deposits, withdrawals, a stated balance, expenses and bonuses, alone or beside other money."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Final

from lyra_mind.bankroll.around import Move
from lyra_mind.bankroll.moods import mood_of
from lyra_mind.bankroll.moves import read_moves
from lyra_mind.bankroll.tagging import Tag, pieces_of
from lyra_mind.bankroll.taking import taking
from lyra_mind.intents import Intent, Question, Say
from lyra_mind.money import read_money
from lyra_mind.money.claims import BuyIn
from lyra_mind.turn.context import STILL_ASKING, Context, Heard, Stretch
from lyra_mind.turn.plans import Declined, Step, Write
from lyra_mind.turn.table import Table, TakeBack
from lyra_poker.money import Cents
from lyra_poker.text import Doc, Mood, Number, Phrasebook, Span, read
from lyra_shared.contracts.bankroll import (
    AddRollEntry,
    CorrectRollEntry,
    RemoveRollEntry,
    RollKind,
    Spending,
)
from lyra_shared.contracts.chat import Deed, Written
from lyra_shared.limits import LARGEST_AMOUNT, LONGEST_NAME
from lyra_shared.wording import clipped

_CORRECTIONS: Final = Phrasebook.load(__package__, "words.toml", table="corrections")
_NOT_HIS_ALONE: Final = frozenset({Tag.AMOUNT, Tag.TABLE, Tag.SOMEONE})
_SPENT_ON: Final = {
    Spending.TIPS: "tip",
    Spending.FOOD: "food expense",
    Spending.TRAVEL: "travel expense",
    Spending.TIME_RAKE: "time rake",
}

table = Table()


class MoveMoney(Intent):
    """Log money that moved away from the table, or the bankroll's balance as he states it."""

    tool, arguments = "bankroll_entry", ("kind", "amount")
    late = True
    kind: RollKind
    amount: Cents
    category: Spending | None = None
    note: str = ""
    sure: bool = True
    in_chips: bool = False
    minutes_ago: int = 0


class CorrectMove(Intent):
    deed: Written
    amount: Cents


@table.hears
def second_thoughts(context: Context) -> Heard | None:
    """As in "sorry, 45 not 54", straight after an entry."""
    last = context.earlier[-1] if context.earlier else None
    deeds = [one for one in last.wrote if one.kind is Deed.BANKROLL] if last else []
    if not (last and deeds) or context.at - last.at > STILL_ASKING:
        return None
    doc = read(context.rest)
    found = (said for at in range(len(doc.words)) for said in doc.match(_CORRECTIONS, at))
    told = (said for said in found if mood_of(doc.clause_at(said.start), doc) is not Mood.ASKED)
    for said in sorted(told, key=lambda said: -len(said.slots))[:1]:
        amounts = [slot.cents for slot in said.slots if isinstance(slot, Number)]
        new, old = amounts[-1], amounts[:-1]
        if said.meaning == "new first":
            new, old = amounts[0], amounts[1:]
        fitting = [one for one in deeds if old in ([], [int(one.was or -1)])]
        others = (p for p in pieces_of(doc) if not said.start <= p.start < said.end)
        elsewhere = not old and (last.logged or any(p.tag in _NOT_HIS_ALONE for p in others))
        if len(fitting) == 1 and not elsewhere and (old or not read_moves(doc)):
            return context.whole(CorrectMove(deed=fitting[0], amount=new))
    return None


@table.hears
def moved(context: Context) -> Heard | None:
    doc = read(context.rest)
    if not (moves := [move for move in read_moves(doc) if not _buys_chips(move, doc)]):
        return None
    spans = [_words_of(move, doc) for move in moves]
    intents = [
        MoveMoney(
            kind=move.kind,
            amount=move.amount,
            category=move.category,
            note=clipped(doc.said(span).strip(" ,.!"), LONGEST_NAME),
            sure=move.sure,
            in_chips=move.in_chips,
            minutes_ago=move.minutes_ago,
        )
        for move, span in zip(moves, spans, strict=True)
    ]
    return taking(context, intents, [*map(doc.offsets, spans), *_asides(doc)])


def _buys_chips(move: Move, doc: Doc) -> bool:
    """Money that is handed over for chips is a buy-in, whoever takes it."""
    talk, (start, end) = read_money(doc.text), doc.offsets(move.span)
    bought = any(isinstance(one, BuyIn) and one.amount == move.amount for one in talk.claims)
    same_words = any(low <= start and end <= high for low, high in talk.spans)
    return move.kind is RollKind.EXPENSE and bought and same_words


def _words_of(move: Move, doc: Doc) -> Span:
    """Its whole clause, unless that tells of something else too."""
    first, last = doc.clause_at(move.span.start), doc.clause_at(move.span.end - 1)
    outside = (
        piece
        for piece in pieces_of(doc)
        if first.start <= piece.start < last.end
        and not move.span.start <= piece.start < move.span.end
    )
    # Whoever "gave me" the money is a part of its telling.
    given = any(one.detail == "own" for one in doc.within(pieces_of(doc), move.span))
    others = _NOT_HIS_ALONE - {Tag.SOMEONE} if given else _NOT_HIS_ALONE
    shared = any(piece.tag in others for piece in outside)
    return move.span if shared else Span(first.start, last.end)


def _asides(doc: Doc) -> Iterator[Stretch]:
    """Clauses that only say more of the same money: "and tolls", "straight in my pocket"."""
    pieces = pieces_of(doc)
    for clause in doc.clauses:
        tags = {piece.tag for piece in doc.within(pieces, clause)}
        known = tags.isdisjoint({*_NOT_HIS_ALONE, Tag.WORD}) and tags - {Tag.IDLE, Tag.LINK}
        if known and clause.mood is Mood.FACT:
            yield doc.offsets(clause)


@table.plans
def move(intent: MoveMoney, context: Context) -> Iterator[Step]:
    _check(intent.amount, context)
    what = _called(intent, context)
    if intent.in_chips and intent.kind is RollKind.EXPENSE:
        raise Declined(f"No {what} logged: what you pay in chips is in your result already.")
    if not intent.sure:
        answer = intent.but(sure=True)
        raise Declined(Question(text=f"Should I log a {what}?", choices={"yes": (answer,)}))
    then = context.at - timedelta(minutes=intent.minutes_ago)
    session = context.session
    request = AddRollEntry(
        kind=intent.kind,
        amount=intent.amount,
        category=intent.category,
        note=intent.note,
        at=then,
        session_id=context.session_id if session and session.started_at <= then else None,
    )
    label = f"{what} logged"
    if intent.kind is RollKind.BALANCE:
        label = f"Bankroll set to {context.money(intent.amount)}"
    label += f" for {context.day(then)}" * bool(intent.minutes_ago)
    apart = ", apart from your hourly" if intent.kind is RollKind.BONUS else ""
    wrote = Written(kind=Deed.BANKROLL, label=label, was=str(intent.amount))
    yield Write(request=request, receipt=f"{label}{apart}.", wrote=wrote)
    if intent.in_chips and intent.kind is RollKind.BONUS and session:
        top_up = f"topped up {context.money(intent.amount)}"
        yield Say(text=f"If those chips stay in play, say “{top_up}”, or they will count as won.")


@table.plans
def correct(intent: CorrectMove, context: Context) -> Iterator[Step]:
    _check(intent.amount, context)
    deed, new = intent.deed, context.money(intent.amount)
    old = context.money(int(deed.was or 0))
    label = deed.label.replace(old, new)
    yield Write(
        request=CorrectRollEntry(entry_id=str(deed.id), amount=intent.amount),
        receipt=f"{label}, in place of {old}.",
        wrote=deed.but(label=label, was=str(intent.amount)),
    )


@table.takes_back(Deed.BANKROLL)
def remove(intent: TakeBack, context: Context) -> Iterator[Step]:
    amount = context.money(int(intent.deed.was or 0))
    request = RemoveRollEntry(entry_id=str(intent.deed.id))
    yield intent.by(request, f"Took back the {amount} bankroll entry")


def _check(amount: Cents, context: Context) -> None:
    if amount > LARGEST_AMOUNT * 100:
        raise Declined(f"Nothing logged: the limit is {context.money(LARGEST_AMOUNT * 100)}.")


def _called(intent: MoveMoney, context: Context) -> str:
    noun = "bankroll" if intent.kind is RollKind.BALANCE else intent.kind
    return (
        f"{context.money(intent.amount)} {_SPENT_ON.get(intent.category or Spending.OTHER, noun)}"
    )
