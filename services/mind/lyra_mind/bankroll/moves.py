"""Which of a message's amounts moved away from the table, and which way.

Each amount is read by the words on either side of it that no earlier amount has used. So "gas 40
tolls 12" and "40 gas 12 tolls" are both two expenses, and "cashed out 900 tipped 5" is one.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Final

from lyra_mind.bankroll.around import Around, Move
from lyra_mind.bankroll.extras import extra
from lyra_mind.bankroll.moods import mood_of
from lyra_mind.bankroll.tagging import Piece, Tag, pieces_of
from lyra_mind.bankroll.transfers import transfer
from lyra_mind.money import is_the_sessions
from lyra_poker.text import Clause, Doc, Mood, Naming, Number, Unit, When, read
from lyra_shared.contracts.bankroll import RollKind

_A_FEW: Final = 4_00
"""Up to this, "2 beers" counts them."""
_A_STORY: Final = 70
"""Words."""
_MOST_AMOUNTS: Final = 40
_VERBS: Final = frozenset({Tag.PAYS, Tag.RECEIVES, Tag.MOVES})
_CUES: Final = _VERBS | {Tag.SPENDING, Tag.BONUS, Tag.ROLL}


def read_moves(doc: Doc) -> list[Move]:
    pieces = pieces_of(doc) if 0 < len(doc.amounts) <= _MOST_AMOUNTS else ()
    if not any(piece.tag in _CUES or piece.tag is Tag.POCKET for piece in pieces):
        return []
    story = sum(piece.detail == "betting" for piece in pieces) > 1 or len(pieces) > _A_STORY
    in_chips = any(piece.tag is Tag.CHIPS for piece in pieces)
    moves = []
    for around, move in _bound(doc, pieces):
        # In a hand, a tip comes out of the pot, and a bonus is one only if he says that he got it.
        got = move.kind is RollKind.BONUS and around.left(Tag.RECEIVES)
        if story and not (move.sure and (around.pocket or got or around.left(Tag.MOVES))):
            continue
        if told := _as_told(doc, around, move):
            moves.append(replace(told, in_chips=in_chips and not around.pocket))
    return moves


def _bound(doc: Doc, pieces: Sequence[Piece]) -> Iterator[tuple[Around, Move]]:
    used = 0
    pocket = any(piece.tag is Tag.POCKET for piece in pieces)
    for place, piece in enumerate(pieces):
        if piece.number is None or _is_no_money(doc, piece.number, pieces[place + 1 : place + 2]):
            continue
        clause = doc.clause_at(piece.start)
        free = [one for one in pieces[:place] if one.start >= used]
        rest = takewhile(lambda one: one.tag is not Tag.AMOUNT, pieces[place + 1 :])
        around = Around(
            piece.number,
            before=[one for one in free if one.start >= clause.start],
            after=[one for one in rest if one.start < clause.end],
            earlier=[one for one in free if _leads_to(clause, doc.clause_at(one.start))],
            sentence=[p for p in pieces if doc.clause_at(p.start).sentence == clause.sentence],
            pocket=pocket,
        )
        nearest = around.left(Tag.TABLE, *_CUES)
        move = None if nearest and nearest.tag is Tag.TABLE else transfer(around) or extra(around)
        if move and _is_named_by_chatter(doc, piece.number, move):
            move = None
        used = max(move.span.end, piece.end) if move else piece.end
        if move:
            yield around, move


def _is_named_by_chatter(doc: Doc, number: Number, move: Move) -> bool:
    """As in "390 in front of me coffee is terrible"."""
    trailing = move.kind is RollKind.EXPENSE and move.span.end > number.end
    return trailing and is_the_sessions(doc.text, doc.offsets(number)[0])


def _is_no_money(doc: Doc, number: Number, following: Sequence[Piece]) -> bool:
    if number.unit is not None:
        return number.unit is not Unit.CASH
    return doc.word(number.start - 1) != "paid" and any(
        one.tag is Tag.COUNT
        or (number.cents <= _A_FEW and one.tag is Tag.SPENDING and one.detail != "tips")
        for one in following
        if one.start == number.end
    )


def _leads_to(clause: Clause, other: Clause) -> bool:
    near = other.start < clause.start and clause.sentence - other.sentence <= 1
    return near and other.mood is Mood.FACT


def _as_told(doc: Doc, around: Around, move: Move) -> Move | None:
    """Only what he says has happened, to himself."""
    clause = doc.clause_at(move.span.end - 1)
    own = doc.within(pieces_of(doc), clause) if clause.start > around.number.start else None
    own = own or [*around.before, *around.after]
    if not _is_asserted(doc, clause, around.number) or any(one.tag is Tag.UNREAL for one in own):
        return None
    if around.after and around.after[0].tag is Tag.RATE:
        return None
    if not any(one.detail == "own" for one in own):
        lead = [one for one in own if one.start < move.span.start]
        if _is_anothers(doc, clause, lead):
            return None
        if _may_be_named(own, move):
            move = replace(move, sure=False)
    return _in_its_time(move, clause)


def _in_its_time(move: Move, clause: Clause) -> Move | None:
    if (time := clause.when) is None:
        return move
    if time.when in (When.FUTURE, When.HABITUAL):
        return None
    if time.when not in (When.PAST, When.WEEKDAY):
        return move
    sure = move.sure and bool(time.minutes) and move.kind is not RollKind.BALANCE
    return replace(move, minutes_ago=time.minutes or 0, sure=sure)


def _is_asserted(doc: Doc, clause: Clause, number: Number) -> bool:
    """A "not" after the amount denies something else: "20 for parking not bad"."""
    if Mood.ASKED in (mood_of(clause, doc), mood_of(doc.clause_at(number.start), doc)):
        return False
    if clause.mood is Mood.DENIED and clause.start <= number.start:
        return read(doc.text[: doc.offsets(number)[1]]).clauses[-1].mood is Mood.FACT
    return clause.mood is Mood.FACT


def _is_anothers(doc: Doc, clause: Clause, lead: Sequence[Piece]) -> bool:
    if any(piece.tag is Tag.SOMEONE for piece in lead):
        return True
    whose = clause.whose
    inherited = whose and whose.start < clause.start and doc.word(clause.start) in ("and", "then")
    return bool(whose and inherited and whose.naming not in (Naming.HERO, Naming.NAME))


def _may_be_named(own: Sequence[Piece], move: Move) -> bool:
    """An unknown word just before the verb may be a name, typed small: "mike tipped 25"."""
    told = [one for one in own if one.start <= move.span.start and one.detail != "just"]
    return [one.tag for one in told[-2:-1]] == [Tag.WORD] and told[-1].tag in _VERBS
