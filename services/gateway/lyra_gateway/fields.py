"""What request bodies are made of: values as a player types them."""

import re
from datetime import date
from decimal import Decimal
from typing import Annotated, Final, NamedTuple

from fastapi import Depends, Path, Query
from pydantic import BaseModel, ConfigDict, Field, PlainValidator, StringConstraints

from lyra_poker.money import Cents
from lyra_poker.stakes import Stakes
from lyra_shared.limits import LARGEST_AMOUNT, LARGEST_BODY
from lyra_shared.log.messages import Moment

_TYPED: Final = re.compile(r"[$€£]?\s?(?P<number>[\d.,]+)\s?(?P<thousands>[kK])?", re.ASCII)
_WITH_A_POINT: Final = re.compile(r"(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d*)?|\.\d+")
_WITH_A_COMMA: Final = re.compile(r"(?:[1-9]\d{0,2}(?:\.\d{3})+|\d+),\d{0,2}|,\d\d?")
"""In much of the world a phone's keypad has no point. Three digits after a comma are thousands."""
_EITHER_WAY: Final = re.compile(r"[1-9]\d{0,2}\.\d{3}")


def parse_amount(given: object) -> Cents:
    """A JSON number in currency units, or an amount as typed.

    >>> [parse_amount(given) for given in (685, 0.1 + 0.2, "$685.50", "685,50", "1,250", "1.2k")]
    [68500, 30, 68550, 68550, 125000, 120000]
    """
    if isinstance(given, float):
        given = f"{given:.6f}"
    typed = _TYPED.fullmatch(str(given).strip()) if type(given) in (int, str) else None
    number = typed["number"] if typed else ""
    if _WITH_A_COMMA.fullmatch(number):
        number = number.replace(".", "").replace(",", ".")
    if not (typed and _WITH_A_POINT.fullmatch(number)):
        raise ValueError("That is not an amount. Type it like 685, 685.50 or 1.2k.")
    if _EITHER_WAY.fullmatch(number) and not typed["thousands"]:
        raise ValueError(f"Is that point for thousands? If so, type {number.replace('.', '')}.")
    amount = Decimal(number.replace(",", "")) * (1000 if typed["thousands"] else 1)
    if amount > LARGEST_AMOUNT:
        raise ValueError(f"That amount is too large: the limit is {LARGEST_AMOUNT:,}.")
    if amount * 100 % 1:
        raise ValueError("An amount has two decimals at most.")
    return int(amount * 100)


def _parse_net(given: object) -> Cents:
    """
    >>> [_parse_net(given) for given in (-120, "-$1,250", "+85")]
    [-12000, -125000, 8500]
    """
    typed = f"{given:.6f}" if isinstance(given, float) else str(given).strip()
    if typed.startswith(("-", "−")):
        return -parse_amount(typed[1:])
    return parse_amount(typed.removeprefix("+"))


def _parse_stakes(given: object) -> Stakes:
    return Stakes.parse(given if isinstance(given, str) else "")


Amount = Annotated[int, PlainValidator(parse_amount, json_schema_input_type=float | str)]
Net = Annotated[int, PlainValidator(_parse_net, json_schema_input_type=float | str)]
TypedStakes = Annotated[Stakes, PlainValidator(_parse_stakes, json_schema_input_type=str)]
Day = Annotated[date, Field(ge=date(1971, 1, 2), le=date(2999, 1, 1))]
CalendarYear = Annotated[int, Path(ge=1971, le=2999)]
Id = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{1,64}$")]


class Form(BaseModel):
    """A misspelt field is refused, since passing over it would lose what was typed."""

    # With a length to check, pydantic also refuses half a character, which cannot be stored.
    model_config = ConfigDict(extra="forbid", str_max_length=LARGEST_BODY)


class Body(Form):
    at: Moment | None = Field(None, description="When it happened, if not now.")


class InSession(Body):
    session_id: Id | None = Field(None, description="By default, the live session.")


class Page(NamedTuple):
    limit: int | None
    offset: int


async def _page(
    limit: Annotated[int | None, Query(ge=1, le=10_000, description="By default, all.")] = None,
    offset: Annotated[int, Query(ge=0, le=10_000_000)] = 0,
) -> Page:
    return Page(limit, offset)


Paging = Annotated[Page, Depends(_page)]
