"""What every tool is. Each checks its arguments for itself: the model is never trusted."""

from abc import abstractmethod
from typing import Annotated, ClassVar

from pydantic import BaseModel, Field

from lyra_mind.turn.draft import Draft
from lyra_poker.money import Cents
from lyra_shared.limits import LARGEST_AMOUNT

Amount = Annotated[float, Field(ge=0, le=LARGEST_AMOUNT)]


class Declined(Exception):
    """Carries what to tell the model."""


class Tool(BaseModel):
    """Its fields are its arguments, and its docstring is what the model reads."""

    name: ClassVar[str]

    @classmethod
    def applies(cls, _draft: Draft) -> bool:
        return True

    @abstractmethod
    async def run(self, draft: Draft) -> str: ...


def in_cents(amount: float) -> Cents:
    return round(amount * 100)


def amounts_in_play(draft: Draft) -> set[Cents]:
    actions = draft.study.hand.actions if draft.study else ()
    return {cents for one in actions for cents in (one.amount, one.pot, one.to_call) if cents}
