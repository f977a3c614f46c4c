"""Study: marked hands, mistakes, leaks by month, drills and the preflop charts."""

from typing import Annotated, Literal

from fastapi import Query
from pydantic import Field

from lyra_gateway.fields import Amount, Body, Id
from lyra_gateway.routing import Lyra, topic
from lyra_poker.hand import Move
from lyra_shared.contracts.study import (
    AnswerDrill,
    Charts,
    GetStudy,
    Graded,
    ListCharts,
    ListMarks,
    MarkHand,
    Marks,
    StudyView,
)
from lyra_shared.log.messages import Done

router = topic("Study")


class DrillAnswer(Body):
    action: Literal["fold", "check", "call", "bet", "raise"]
    amount: Amount | None = Field(None, description="What a bet or raise is to.")


@router.get("/study")
async def study(
    lyra: Lyra,
    marked: Annotated[int, Query(ge=0, le=1000, description="How many marked hands.")] = 20,
) -> StudyView:
    return await lyra.ask(GetStudy(marked=marked))


@router.get("/marks")
async def marks(lyra: Lyra) -> Marks:
    return await lyra.ask(ListMarks())


@router.put("/hand/{id}/mark")
async def mark_hand(lyra: Lyra, id: int) -> Done:
    return await lyra.write(MarkHand(hand_id=id))


@router.delete("/hand/{id}/mark")
async def unmark_hand(lyra: Lyra, id: int) -> Done:
    return await lyra.write(MarkHand(hand_id=id, marked=False))


@router.post("/drills/{id}/answers")
async def answer_drill(lyra: Lyra, id: Id, body: DrillAnswer) -> Graded:
    action = Move(body.action)
    return await lyra.write(AnswerDrill(drill_id=id, action=action, amount=body.amount, at=body.at))


@router.get("/charts")
async def charts(lyra: Lyra) -> Charts:
    return await lyra.ask(ListCharts())
