"""How a file is to be read, where it leaves that open."""

from decimal import Decimal
from enum import StrEnum
from typing import Annotated, Final

from pydantic import Field

from lyra_poker.value import Value
from lyra_shared.limits import LARGEST_AMOUNT, Name


class Role(StrEnum):
    """What a column means."""

    DATE = "date"
    START = "start"
    END = "end"
    HOURS = "hours"
    MINUTES = "minutes"
    BREAK = "break"
    WEEKDAY = "weekday"
    KIND = "kind"
    IS_TOURNAMENT = "is_tournament"
    VENUE = "venue"
    GAME = "game"
    LIMIT = "limit"
    STAKES = "stakes"
    SMALL_BLIND = "small_blind"
    BIG_BLIND = "big_blind"
    STRADDLE = "straddle"
    EARLIER_STAKES = "earlier_stakes"
    BUY_IN = "buy_in"
    REBUY = "rebuy"
    TOTAL_BUY_IN = "total_buy_in"
    CASH_OUT = "cash_out"
    PROFIT = "profit"
    LOSS = "loss"
    WON_OR_LOST = "won_or_lost"
    EXPENSES = "expenses"
    CURRENCY = "currency"
    NOTES = "notes"
    OPPONENT = "opponent"
    PLAYER = "player"
    """Whose row it is, in a ledger of several people."""
    BUY_IN_COUNT = "buy_in_count"
    BONUS = "bonus"
    SPENT_ON = "spent_on"
    SESSION = "session"
    """When the session began to which a bankroll entry belongs."""
    ACTION_SOLD = "action_sold"
    TIME_ZONE = "time_zone"
    IGNORED = "ignored"


class DateOrder(StrEnum):
    DAY_FIRST = "day_first"
    MONTH_FIRST = "month_first"
    YEAR_FIRST = "year_first"


class ThreeDigits(StrEnum):
    """What follows the mark in 1.250 or 1,250."""

    THOUSANDS = "thousands"
    DECIMALS = "decimals"


class Rebuys(StrEnum):
    AMOUNT = "amount"
    COUNT = "count"
    """Each cost as much as the buy-in."""
    INCLUDED = "included"
    """They are in the buy-in already."""


class Unit(StrEnum):
    CENTS = "cents"
    WHOLE = "whole"


EVERYONE: Final = "*"
"""For `Choices.player`, where every row is his whatever names it has."""


class Choices(Value):
    """The player's word on what a file leaves open."""

    dates: DateOrder | None = None
    year: Annotated[int, Field(ge=1971, le=2999)] | None = None
    numbers: ThreeDigits | None = None
    rebuys: Rebuys | None = None
    rates: dict[Name, Annotated[Decimal, Field(ge=0, le=100_000)]] = {}
    """What one of each currency is worth in the player's own. At 0 its rows are left out."""
    columns: dict[Name, Role] = {}
    """By heading."""
    venues: dict[Name, Name] = {}
    """From a spelling in the file to the venue that it means."""
    opponents_venue: Name | None = None
    player: Name | None = None
    buy_in: Annotated[Decimal, Field(gt=0, le=LARGEST_AMOUNT)] | None = None
    """What one costs, where a column counts them."""
    blinds: Unit | None = None
    amounts: Unit | None = None
    keep: tuple[int, ...] = ()
    """The rows to add although they are likely duplicates."""
