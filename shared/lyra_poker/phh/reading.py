"""Hand histories into hands. pokerkit replays each one, and its operations become actions."""

import datetime
import math
import re
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from decimal import Decimal
from typing import Any, Final

import pokerkit

from lyra_poker.cards import RANKS, Card
from lyra_poker.hand import Hand, Move
from lyra_poker.histories.amounts import to_cents
from lyra_poker.histories.builder import HandBuilder, player_ids, settled
from lyra_poker.histories.found import MOST_ACTIONS, MOST_PLAYERS, History, Import, read_each
from lyra_poker.money import Cents
from lyra_poker.stakes import Stakes

_REQUIRED: Final = pokerkit.HandHistory.required_field_names["NT"]
_FIELDS: Final = {*_REQUIRED, *pokerkit.HandHistory.optional_field_names}
_VARIANT: Final = re.compile(r"""^[ \t]*variant[ \t]*=[ \t]*['"]""", re.MULTILINE)


def is_phh(text: str) -> bool:
    """Whether a file is meant as PHH, well formed or not."""
    return _VARIANT.search(text) is not None


def count_phh(text: str) -> int:
    return text.count("starting_stacks")


def read_phh(text: str) -> Import:
    """Read a `.phh` or `.phhs` file. Raises `ValueError` if it holds no hand that can be read.

    The hero is the player whom `_hero` names, as in Lyra's exports, or who is called Hero.
    Nobody has a `reference`, so no opponent file is opened.
    """
    try:
        document = tomllib.loads(text, parse_float=Decimal)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"That is not a valid PHH file: {error}") from error
    tables = [document] if "variant" in document else list(document.values())
    return read_each(tables, _history)


def _history(row: int, table: Any) -> History:
    if not isinstance(table, dict) or "variant" not in table:
        raise ValueError("That is not a PHH hand: it names no variant.")
    if table["variant"] != "NT":
        raise ValueError("Only no-limit hold'em hands (variant NT) can be imported.")
    if missing := [name for name in _REQUIRED if name not in table]:
        raise ValueError(f"The hand has no {missing[0]}.")
    try:
        record = pokerkit.HandHistory(**{k: v for k, v in table.items() if k in _FIELDS})
        _check_size(record)
        hand = replay(record, table.get("_hero"))
    except (
        ValueError,
        TypeError,
        LookupError,
        ArithmeticError,
        AttributeError,
        AssertionError,
    ) as error:
        # pokerkit trusts the types in a file, so a wrong one fails in any of these ways.
        raise ValueError(f"The hand does not replay: {str(error)[:120]}") from error
    played_on = None
    with suppress(KeyError, TypeError, ValueError, OverflowError):
        played_on = datetime.date(table["year"], table["month"], table["day"])
    return History(row=row, hand=hand, text=record.dumps(), played_on=played_on)


def _check_size(record: pokerkit.HandHistory) -> None:
    if len(record.actions) > MOST_ACTIONS or len(record.starting_stacks) > MOST_PLAYERS:
        raise ValueError(f"it has over {MOST_PLAYERS} players or {MOST_ACTIONS} actions.")
    for amount in *record.starting_stacks, *(record.finishing_stacks or ()), record.min_bet or 0:
        _known(amount)


def replay(record: pokerkit.HandHistory, hero: object) -> Hand:
    *_, state = record
    stacks = [_known(stack) for stack in record.starting_stacks]
    table = HandBuilder(player_ids(record.players or (), len(stacks), hero), stacks)
    for operation in state.operations:
        _follow(table, operation)
    blinds = sorted(to_cents(blind) for blind in record.blinds_or_straddles or () if blind > 0)
    stakes = Stakes(small=blinds[0], big=blinds[:2][-1]) if blinds else None
    hand = table.hand(stakes, list(_nets(record, state)))
    paid = [
        {id for id, won in zip(table.ids, push.amounts, strict=True) if won}
        for push in state.operations
        if isinstance(push, pokerkit.ChipsPushing)
    ]
    return hand if state.status else settled(hand, paid)


def _follow(table: HandBuilder, operation: pokerkit.Operation) -> None:
    match operation:
        case (
            pokerkit.HoleDealing(player_index=seat, cards=cards)
            | pokerkit.HoleCardsShowingOrMucking(player_index=seat, hole_cards=cards)
        ):
            table.show(seat, _cards(cards))
        case pokerkit.BoardDealing(cards=cards):
            table.deal(_cards(cards))
        case pokerkit.AntePosting(player_index=seat, amount=amount):
            table.act(seat, Move.ANTE, to_cents(amount))
        case pokerkit.BlindOrStraddlePosting(player_index=seat, amount=amount):
            table.act(seat, Move.BLIND if seat < 2 else Move.STRADDLE, to_cents(amount))
        case pokerkit.Folding(player_index=seat):
            table.act(seat, Move.FOLD, 0)
        case pokerkit.CheckingOrCalling(player_index=seat, amount=amount):
            table.act(seat, Move.CALL if amount else Move.CHECK, to_cents(amount))
        case pokerkit.CompletionBettingOrRaisingTo(player_index=seat, amount=amount):
            table.bet_to(seat, to_cents(amount))


def _nets(record: pokerkit.HandHistory, state: pokerkit.State) -> Iterator[Cents | None]:
    """Recorded finishing stacks outrank the replay, which knows nothing of rake."""
    finishing = record.finishing_stacks
    if finishing is not None and len(finishing) != len(record.starting_stacks):
        raise ValueError("finishing_stacks needs one stack for each player.")
    for seat, stack in enumerate(map(_known, record.starting_stacks)):
        end = _known(finishing[seat]) if finishing else None
        net = None if state.status else to_cents(state.payoffs[seat])
        yield net if stack is None or end is None else end - stack


def _known(stack: int) -> Cents | None:
    """PHH writes an unknown stack as `inf`."""
    return None if stack == math.inf else to_cents(stack)


def _cards(cards: Sequence[pokerkit.Card]) -> tuple[Card, ...]:
    return tuple(Card(repr(card)) for card in cards if card.rank in RANKS)
