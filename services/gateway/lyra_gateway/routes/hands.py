"""Recorded hands."""

from typing import Annotated

from fastapi import Query

from lyra_gateway.fields import Paging
from lyra_gateway.routing import Lyra, topic
from lyra_shared.contracts.hands import DeleteHand, GetHand, Hands, HandView, ListHands, OneHand
from lyra_shared.limits import LONGEST_NAME
from lyra_shared.log.messages import Done

router = topic("Hands")


@router.get("/hands")
async def hands(
    lyra: Lyra,
    page: Paging,
    session_id: str | None = None,
    q: Annotated[str, Query(max_length=LONGEST_NAME, description="Words to look for.")] = "",
) -> Hands:
    query = ListHands(session_id=session_id, search=q, limit=page.limit, offset=page.offset)
    return await lyra.ask(query)


@router.get("/hand/{id}")
async def one_hand(lyra: Lyra, id: int) -> OneHand:
    whole = await lyra.ask(GetHand(hand_id=id))
    return OneHand(hand=HandView.of_recorded(whole.recorded))


@router.delete("/hand/{id}")
async def delete_hand(lyra: Lyra, id: int) -> Done:
    return await lyra.write(DeleteHand(hand_id=id))
