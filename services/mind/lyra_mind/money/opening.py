"""What starts a session: a room, stakes and a buy-in, in any order and amid any chatter."""

from collections.abc import Sequence
from itertools import groupby
from typing import Final, NamedTuple

from lyra_mind.money.claims import LARGEST
from lyra_mind.money.phrases import phrases_in
from lyra_mind.money.roles import ENDS, FIGURES, NETS, PADDING, SELF, Role
from lyra_mind.money.rooms import Room, rooms_in
from lyra_mind.money.terms import Phrase, Term
from lyra_poker.money import Cents
from lyra_poker.stakes import Stakes

_BOUGHT: Final = frozenset({Role.FIRST_BUY_IN, Role.TOTAL})
_AMOUNTS: Final = FIGURES | _BOUGHT | {Role.STACK, Role.HOLDING}
_GLUE: Final = ENDS | PADDING | SELF | {Role.SITTING_DOWN, Role.PREPOSITION}
_NOT_HIS_OR_NOT_YET: Final = frozenset(
    {Role.SUPPOSING, Role.PLANNING, Role.PAST, Role.QUESTION, Role.JOKING, Role.PERSON, Role.THING}
)
_OVER: Final = NETS | {Role.CASH_OUT, Role.CASHING, Role.SWING, Role.LEFT_WITH, Role.MOVED}
_LONGEST_START: Final = 300
"""Characters. Anything longer is a story."""
_SMALLEST_BLIND: Final[Cents] = 1_00
_FEWEST_BIG_BLINDS: Final = 20
"""No room lets a player sit with less, so a smaller amount is something else."""


class Opening(NamedTuple):
    room: Room | None
    stakes: Stakes | None
    amount: Cents | None
    bought: bool
    """He said that he bought in, or sat down."""
    alone: bool
    """The message says nothing else."""
    spans: tuple[tuple[int, int], ...]


def opening_in(text: str, venues: Sequence[str] = ()) -> Opening | None:
    """As much of a start as a message has. `venues` are the rooms that he has played at.

    >>> found = opening_in("rivers tonite, sitting 2/5 w 1k")
    >>> found.room.name, str(found.stakes), found.amount
    ('Rivers', '2/5', 100000)
    """
    phrases = phrases_in(text) if len(text) <= _LONGEST_START else ()
    if any(one.role in _OVER or one.speaks_of("other_games") for one in phrases):
        return None
    if sum(one.role is Role.ACTION for one in phrases) > 1:
        return None
    clauses = [
        list(run) for ends, run in groupby(phrases, lambda one: one.role in ENDS) if not ends
    ]
    games = [one for clause in clauses for one in clause if one.stakes and _is_his(clause, one)]
    blinds = [stakes.big for one in games if (stakes := one.stakes)]
    least = _FEWEST_BIG_BLINDS * min(blinds, default=_SMALLEST_BLIND)
    amounts = [
        one
        for at, one in enumerate(phrases)
        if one.role in _AMOUNTS and least <= one.cents <= LARGEST
        if all(after.role is not Role.UNIT for after in phrases[at + 1 : at + 2])
    ]
    amounts = [one for one in amounts if one.role in _BOUGHT] or amounts
    if amounts[1:] or not (games or amounts):
        return None
    game = min(games, key=lambda one: _apart(one, amounts, phrases), default=None)
    parts = [*filter(None, [game]), *amounts]
    room = max(rooms_in(text, phrases, parts, venues), key=lambda room: room[:4], default=None)
    named = set(room.terms if room else ())
    if _unsaid(phrases, parts, named):
        return None
    used = [one for one in phrases if one in parts or not named.isdisjoint(one.terms)]
    return Opening(
        room=room,
        stakes=game.stakes if game else None,
        amount=amounts[0].cents if amounts else None,
        bought=any(one.role in _BOUGHT or one.speaks_of("sitting") for one in phrases),
        alone=all(one in used or one.role in _GLUE or one.says("the", "a") for one in phrases),
        spans=tuple(one.offsets for one in used),
    )


def _is_his(clause: Sequence[Phrase], game: Phrase) -> bool:
    """Not the one that he is waiting for."""
    near = clause[max(clause.index(game) - 2, 0) : clause.index(game) + 2]
    return not any(one.speaks_of("waiting") for one in near)


def _apart(game: Phrase, amounts: Sequence[Phrase], phrases: Sequence[Phrase]) -> int:
    return min((abs(phrases.index(game) - phrases.index(one)) for one in amounts), default=0)


def _unsaid(phrases: Sequence[Phrase], parts: Sequence[Phrase], named: set[Term]) -> bool:
    """Whether a plan, a question, another day or another man stands in a clause with a part."""
    last = max(map(phrases.index, parts))
    ends = [at for at, one in enumerate(phrases) if one.role in ENDS]
    end = next((at for at in ends if at > last), len(phrases))
    first = min(map(phrases.index, parts))
    start = max((at for at in ends if at < first and phrases[at].role is Role.STOP), default=0)
    opens = max((at for at in ends if at < first), default=0)
    # Once he names himself, the people and things of earlier clauses are only small talk.
    own = opens if any(one.role in SELF for one in phrases[opens:first]) else start
    return any(
        one.role in _NOT_HIS_OR_NOT_YET or one.speaks_of("names")
        for at, one in enumerate(phrases[start : end + 1], start)
        if named.isdisjoint(one.terms) and not one.speaks_of("waiting")
        if own <= at < last or one.role not in (Role.PERSON, Role.THING)
    )
