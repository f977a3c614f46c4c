"""Open Hand History: a JSON object for each hand, one after another."""

import datetime
import json
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Annotated, Any, Final

from pydantic import AfterValidator, ValidationError

from lyra_poker.hand import Move
from lyra_poker.histories.amounts import to_cents
from lyra_poker.histories.found import History, Import, read_each
from lyra_poker.histories.record import Record, RecordedMove, RecordedSeat, cards_in
from lyra_poker.stakes import Stakes
from lyra_poker.value import Value

_Sum = Annotated[Decimal, AfterValidator(lambda units: Decimal(to_cents(units)))]
_OPENING: Final = re.compile(r'[\s\[]{0,99}\{\s{0,99}"ohh"')
_BETWEEN: Final = re.compile(r"[\s,\[\]]*")
_MOVES: Final = {
    "Post SB": Move.BLIND,
    "Post BB": Move.BLIND,
    "Post Extra Blind": Move.BLIND,
    "Straddle": Move.STRADDLE,
    "Fold": Move.FOLD,
    "Check": Move.CHECK,
    "Call": Move.CALL,
    "Bet": Move.BET,
    "Raise": Move.RAISE,
}


class _Player(Value):
    id: int
    seat: int
    name: str
    starting_stack: _Sum


class _Action(Value):
    player_id: int
    action: str
    amount: _Sum = Decimal()
    cards: list[str] | None = None


class _Round(Value):
    street: str
    cards: list[str] | None = None
    actions: list[_Action] = []


class _Win(Value):
    player_id: int
    win_amount: _Sum


class _Pot(Value):
    number: int = 0
    amount: _Sum
    player_wins: list[_Win]


class _Hand(Value):
    game_type: str
    bet_limit: dict[str, Any]
    start_date_utc: datetime.datetime | None = None
    dealer_seat: int
    small_blind_amount: _Sum
    big_blind_amount: _Sum
    hero_player_id: int | None = None
    players: list[_Player]
    rounds: list[_Round]
    pots: list[_Pot]


def is_ohh(text: str) -> bool:
    return _OPENING.match(text) is not None


def count_ohh(text: str) -> int:
    return text.count('"ohh"')


def read_ohh(text: str) -> Import:
    return read_each(_objects(text), _history)


def _objects(text: str) -> Iterator[tuple[Any, str]]:
    decoder, end = json.JSONDecoder(parse_float=Decimal), 0
    while (between := _BETWEEN.match(text, end)) and (start := between.end()) < len(text):
        try:
            found, end = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            raise ValueError(f"That is not a valid Open Hand History file: {error}") from error
        yield found, text[start:end]


def _history(row: int, part: tuple[Any, str]) -> History:
    found, text = part
    try:
        told = _Hand.model_validate(found.get("ohh") if isinstance(found, dict) else None)
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"])) or "ohh"
        raise ValueError(f"That Open Hand History has no usable “{place}”.") from error
    if (told.game_type, told.bet_limit.get("bet_type")) != ("Holdem", "NL"):
        raise ValueError("Only no-limit hold'em hands can be imported.")
    # Writers differ on whether a raise's amount is what was added or what it came to.
    try:
        hand = _record(told, raises_add=True).hand()
    except ValueError:
        hand = _record(told, raises_add=False).hand()
    played_on = told.start_date_utc.date() if told.start_date_utc else None
    return History(row=row, hand=hand, text=text, played_on=played_on)


def _record(told: _Hand, *, raises_add: bool) -> Record:
    names = {player.id: player.name for player in told.players}
    small, big = int(told.small_blind_amount), int(told.big_blind_amount)
    record = Record(
        stakes=Stakes(small=small, big=big) if 0 < small <= big else None,
        button=told.dealer_seat,
        seats={one.name: RecordedSeat(one.seat, int(one.starting_stack)) for one in told.players},
        hero=None if told.hero_player_id is None else names.get(told.hero_player_id),
        pot=int(sum(pot.amount for pot in told.pots)),
    )
    for one in told.rounds:
        if one.cards and one.street in ("Flop", "Turn", "River"):
            record.steps.append(cards_in(one.cards))
        bets: dict[str, int] = {}
        for action in one.actions:
            name, amount = names.get(action.player_id, ""), int(action.amount)
            if action.action == "Raise" and raises_add:
                amount += bets.get(name, 0)
            if action.action in _MOVES:
                bets[name] = amount + (0 if action.action == "Raise" else bets.get(name, 0))
            _follow(record, name, action, amount)
    for pot in told.pots:
        for win in pot.player_wins:
            record.winners[pot.number].add(name := names.get(win.player_id, ""))
            record.takings[name] += int(win.win_amount)
    return record


def _follow(record: Record, name: str, action: _Action, amount: int) -> None:
    if cards := cards_in(action.cards or []):
        record.holes[name] = max(record.holes.get(name, ()), cards, key=len)
    if action.action in ("Post Ante", "Post Dead"):
        record.antes[name] += amount
    elif move := _MOVES.get(action.action):
        record.steps.append(RecordedMove(name, move, amount))
    if action.action == "Post SB":
        record.small_blind = record.small_blind or name
    elif action.action == "Post BB":
        record.big_blind = record.big_blind or name
