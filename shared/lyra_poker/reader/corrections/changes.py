""" "I raised the turn, not called" and "he checked the river": one play in place of another."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final, NamedTuple

from lyra_poker.hand import AGGRESSIVE, STREETS, Move, Street
from lyra_poker.reader.facts import (
    ALL_INS,
    CALLS,
    FOLDS,
    PREFLOP,
    RAISES,
    WAGERS,
    Act,
    Claim,
    Holds,
    Net,
    Outcome,
    PotSize,
    Verb,
)
from lyra_poker.reader.grammar.scan import Scan
from lyra_poker.reader.ranking import rank
from lyra_poker.reader.ranking.cast import seats
from lyra_poker.reader.ranking.reading import Reading
from lyra_poker.reader.ranking.table import Play, Table
from lyra_poker.reader.telling import Telling
from lyra_poker.reader.term import Kind
from lyra_poker.reader.who import THE_HERO
from lyra_poker.text import Mood

_DENIALS: Final = frozenset({"not", "instead of", "rather than"})
_BETWEEN: Final = frozenset({Kind.FILLER, Kind.ARTICLE})
_OTHERWISE: Final = {
    Move.BET: Verb.CHECK,
    Move.RAISE: Verb.CALL,
    Move.CALL: Verb.FOLD,
    Move.FOLD: Verb.CALL,
    Move.CHECK: Verb.BET,
}
"""What he did, where the follow-up says only what he did not do."""


class Change(NamedTuple):
    act: Act
    denied: Move | None
    street: int | None
    sequel: tuple[Claim, ...] = ()
    """What else the follow-up tells: "I raised the turn, and he folded"."""


def find_change(news: Telling) -> Change | None:
    """Whether there is such a play to change is for `changed` to say."""
    scan = news.scan
    if any(clause.mood in (Mood.ASKED, Mood.SUPPOSED) for clause in scan.doc.clauses):
        return None
    named = {Street(t.value) for t in scan.terms if t.kind is Kind.STREET and t.value != "next"}
    moves = [at for at, term in enumerate(scan.terms) if term.kind is Kind.MOVE]
    denials = [at for at in moves if scan.before(at, set(_BETWEEN)).words in _DENIALS]
    if len(named) > 1 or len(denials) > 1 or not (named or denials):
        return None
    street = next(map(STREETS.index, named), None)
    denied = next((_move_of(Verb(scan[at].value)) for at in denials), None)
    told = [claim for claim in news.claims if claim.anchor in {*moves} - {*denials}]
    if not told:
        return _by_denial_alone(scan, denials[0], denied, street) if denied else None
    # The play that stands nearest to the denial is the one in its place.
    claim = min(told, key=lambda one: abs(one.anchor - denials[0])) if denials else told[0]
    if not isinstance(act := claim.fact, Act):
        return None
    end = next((at for at in moves if at > claim.anchor), len(scan.terms))
    size = act.size or next(filter(None, (t.size for t in scan.terms[claim.anchor : end])), None)
    after = (one for one in news.claims if one.anchor > claim.anchor and one.anchor not in denials)
    sequel = tuple(one for one in after if isinstance(one.fact, Act | Holds | Outcome))
    if sum(t.kind is Kind.CARDS for t in scan.terms) > sum(
        isinstance(c.fact, Holds) for c in sequel
    ):
        return None  # With cards before it, or a board, it is a story.
    return Change(replace(act, size=size), denied, street, sequel)


def _by_denial_alone(scan: Scan, at: int, denied: Move, street: int | None) -> Change | None:
    """Not "I didn't bet, he did", which tells of two plays."""
    subject = next(scan.mentions.subjects(at), None)
    if subject is None or sum(term.kind in (Kind.PERSON, Kind.CARDS) for term in scan.terms) > 1:
        return None
    return Change(Act(_OTHERWISE[denied], subject[1].who), denied, street)


def changed(reading: Reading, change: Change) -> Iterator[Reading]:
    """Each play that it may be about, put right. Later plays stand as far as they still can."""
    for at, new in plays_changed(reading, change):
        plays, later = (*reading.plays[:at], new), reading.plays[at + 1 :]
        then = reading._replace(plays=plays, table=Table.after(plays), named=new.street)
        if any(isinstance(claim.fact, Act) for claim in change.sequel):
            later = tuple(play for play in later if play.street > new.street)
        then = rank(then, change.sequel)[0]
        for play in later:
            then = _followed_by(then, play, new.street)
        yield _brought_up_to_date(then, reading, at)


def plays_changed(reading: Reading, change: Change) -> list[tuple[int, Play]]:
    """Of the player whom the words fit best, among those who made such a play."""
    named = sorted(seats(reading, change.act.who or THE_HERO), key=lambda taken: taken[0].cost)
    anyone = range(len(reading.actors)) if change.act.who is None else ()
    whose = [*(seat for _, seat in named), *anyone]
    return next(
        filter(None, (list(_plays_changed_by(reading, change, seat)) for seat in whose)), []
    )


def _plays_changed_by(reading: Reading, change: Change, seat: int) -> Iterator[tuple[int, Play]]:
    act, table = change.act, reading.table
    own = [
        (at, play)
        for at, play in enumerate(reading.plays)
        if play.seat == seat and change.street in (None, play.street)
    ]
    if change.denied is None:
        is_his_turn = change.street == table.street and seat in table.waiting
        if is_his_turn or any(_is_like(play.move, _move_of(act.verb)) for _, play in own):
            return  # It goes on with the hand, or only sizes a play.
    for at, old in own:
        move = _legal(act.verb, Table.after(reading.plays[:at]).on(old.street))
        if move and not _is_like(move, old.move) and _is_like(old.move, change.denied or old.move):
            size = act.size if move in AGGRESSIVE else None
            all_in = act.all_in or act.verb is Verb.SHOVE
            yield at, Play(seat, old.street, move, size, all_in, act.verb)


def _move_of(verb: Verb) -> Move:
    if verb in WAGERS:
        return Move.RAISE if verb in RAISES | ALL_INS | {Verb.OPEN} else Move.BET
    return Move.CALL if verb in CALLS else Move.FOLD if verb in FOLDS else Move.CHECK


def _is_like(move: Move, other: Move) -> bool:
    return move is other or (move in AGGRESSIVE and other in AGGRESSIVE)


def _legal(verb: Verb, table: Table) -> Move | None:
    """The move that a verb comes to at this table, if it can be made."""
    move, is_facing = _move_of(verb), bool(table.wager) or table.street == PREFLOP
    if verb in ALL_INS:
        return Move.RAISE if is_facing else Move.BET
    return move if is_facing == (move in (Move.RAISE, Move.CALL, Move.FOLD)) else None


def _followed_by(reading: Reading, play: Play, changed_street: int) -> Reading:
    table = reading.table.on(play.street)
    if play.seat in table.folded | table.all_in or reading.table.is_over:
        return reading
    kept = _in_answer(play, table) if play.street == changed_street else play
    return reading._replace(table=table).play(kept) if kept else reading


def _brought_up_to_date(after: Reading, before: Reading, at: int) -> Reading:
    """Sums that were told of the old line go, and so does its winner if others are now left in."""
    same_players = after.table.folded == before.table.folded
    stale = (Net, PotSize) if same_players else (Net, PotSize, Outcome)
    old = (one for one in before.details if one.plays <= at or not isinstance(one.fact, stale))
    details = (*old, *after.details[len(before.details) :])
    is_won = len(after.table.live) < 2 and after.plays[-1].move is Move.FOLD
    return after._replace(
        table=after.table._replace(rest_fold=True)
        if is_won
        else after.table.on(before.table.street),
        details=tuple(one._replace(plays=min(one.plays, len(after.plays))) for one in details),
    )


def _in_answer(play: Play, table: Table) -> Play | None:
    """What a later play of the street comes to now. The gaps supply any call left out."""
    if play.seat in table.acted:
        return None
    if table.wager is None and table.street > PREFLOP:
        if play.move in AGGRESSIVE:
            return play._replace(move=Move.BET, verb=Verb.BET)
        return Play(play.seat, play.street, Move.CHECK)
    if play.move in AGGRESSIVE:
        return play._replace(move=Move.RAISE, verb=Verb.RAISE)
    return None if play.move is Move.CHECK else play._replace(size=None)
