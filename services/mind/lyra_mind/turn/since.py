"""What has become of all that a turn wrote. Capture is asked, so every route to a change counts."""

from collections.abc import Sequence
from typing import Final

from lyra_mind.turn.history import Exchange
from lyra_shared.contracts.bankroll import StandingLimits
from lyra_shared.contracts.books import Found, LookUp
from lyra_shared.contracts.chat import Deed, Fate, PastTurn, Since, Turn, Written
from lyra_shared.contracts.sessions import Limits, SessionView
from lyra_shared.log.client import Client
from lyra_shared.refusals import Refused

_WAIT_SECONDS: Final = 2
"""Past this the conversation is shown as it was told, and says nothing of the present."""
_NAME_THEIR_SESSION: Final = Deed.SESSION_START, Deed.STAKES, Deed.BREAK_START, Deed.BREAK_END
_LIMIT_KINDS: Final = {"stop_loss", "leave_at", "hours", "leave_by"}


async def with_the_present(
    client: Client, exchanges: Sequence[Exchange], turns: Sequence[Turn]
) -> tuple[PastTurn, ...]:
    """`turns` are these exchanges as house rules let them be shown."""
    try:
        found = await client.ask(written_by(turns), _WAIT_SECONDS)
    except Refused:
        return tuple(PastTurn(**dict(turn)) for turn in turns)
    return tuple(
        PastTurn(**dict(turn), since=since(turn, found).but(filed=exchange.filed))
        for exchange, turn in zip(exchanges, turns, strict=True)
    )


def written_by(turns: Sequence[Turn]) -> LookUp:
    def ids(*kinds: Deed) -> set[str]:
        return {str(one.id) for turn in turns for one in turn.wrote if one.kind in kinds and one.id}

    shown = {turn.hand.id for turn in turns if turn.hand and turn.hand.id}
    return LookUp(
        sessions=frozenset(_session_of(one, turn) for turn in turns for one in turn.wrote),
        entries=frozenset(one.entry_id for turn in turns for one in turn.logged if one.entry_id),
        hands=frozenset(shown | set(map(int, ids(Deed.HAND, Deed.HAND_CORRECTION)))),
        marks=frozenset(map(int, ids(Deed.MARK, Deed.UNMARK))),
        notes=frozenset(ids(Deed.NOTE)),
        roll=frozenset(ids(Deed.BANKROLL)),
    )


def since(turn: Turn, found: Found) -> Since:
    amounts = {one.id: one.amount for night in found.sessions.values() for one in night.entries}
    hand = found.hands.get(turn.hand.id or 0) if turn.hand else None
    return Since(
        hand=hand if hand != turn.hand else None,
        logged=tuple(amounts.get(one.entry_id or "") for one in turn.logged),
        wrote=tuple(_fate(deed, turn, found) for deed in turn.wrote),
    )


def _fate(deed: Written, turn: Turn, found: Found) -> Fate:
    match deed.kind:
        case Deed.UNDO:
            return Fate.STANDS
        case Deed.NOTE:
            return _judge(deed.id in found.notes)
        case Deed.HAND:
            return _judge(deed.id in found.hands)
        case Deed.HAND_CORRECTION:
            hand = found.hands.get(int(deed.id or 0))
            return _judge(hand is not None and (deed.was or turn.text) in hand.corrections)
        case Deed.MARK | Deed.UNMARK:
            return _judge((deed.id in found.marked) == (deed.kind is Deed.MARK))
        case Deed.BANKROLL:
            entry = found.roll.get(str(deed.id))
            return _judge(entry is not None, changed=bool(entry and str(entry.amount) != deed.was))
        case Deed.STANDING_LIMITS:
            return _of_limits(deed, found.limits)
    session = found.sessions.get(_session_of(deed, turn))
    return _in_session(deed, turn, session) if session else Fate.UNDONE


def _session_of(deed: Written, turn: Turn) -> str:
    return str(deed.id if deed.kind in _NAME_THEIR_SESSION else turn.session_id)


def _in_session(deed: Written, turn: Turn, session: SessionView) -> Fate:
    match deed.kind:
        case Deed.STAKES:
            moved = any(change.at == turn.at for change in session.stakes_changes)
            return _judge(moved or session.stakes != deed.was)
        case Deed.BREAK_START:
            ours = [one for one in session.breaks if (one.ended_at or turn.at) >= turn.at]
            begun = [one.started_at for one in ours if one.started_at <= turn.at]
            return _judge(bool(begun), changed=turn.at not in begun)
        case Deed.BREAK_END:
            ends = [one.ended_at for one in session.breaks if one.started_at <= turn.at]
            return _judge(bool(ends and ends[-1]), changed=turn.at not in ends)
        case Deed.ACTION_SOLD:
            buyer = (deed.was or "").casefold()
            sales = [one for one in session.sales if one.buyer.casefold() == buyer]
            as_told = deed.became in (None, *(one.model_dump_json() for one in sales))
            return _judge(bool(sales), changed=not as_told)
        case Deed.LIMITS:
            return _of_limits(deed, session.limits)
    return Fate.STANDS


def _of_limits(deed: Written, now: Limits | StandingLimits) -> Fate:
    def are(stored: str | None) -> bool:
        then = now.model_validate_json(stored or "{}")
        return then.model_dump(include=_LIMIT_KINDS) == now.model_dump(include=_LIMIT_KINDS)

    if deed.became and are(deed.became):
        return Fate.STANDS
    return _judge(not are(deed.was), changed=deed.became is not None)


def _judge(there: bool, *, changed: bool = False) -> Fate:
    if not there:
        return Fate.UNDONE
    return Fate.CHANGED if changed else Fate.STANDS
