"""Recorded hands."""

from typing import Annotated

from fastapi import Depends

from lyra_gateway.fields import Paging
from lyra_gateway.hand_search import HandSearch
from lyra_gateway.routing import Lyra, topic
from lyra_shared.contracts.hands import DeleteHand, GetHand, Hands, HandView, OneHand
from lyra_shared.log.messages import Done

router = topic("Hands")


@router.get("/hands")
async def hands(lyra: Lyra, page: Paging, search: Annotated[HandSearch, Depends()]) -> Hands:
    """Every filter that is given must hold."""
    return await lyra.ask(await search.query(lyra, page))


@router.get("/hand/{id}")
async def one_hand(lyra: Lyra, id: int) -> OneHand:
    whole = await lyra.ask(GetHand(hand_id=id))
    return OneHand(hand=HandView.of_recorded(whole.recorded))


@router.delete("/hand/{id}")
async def delete_hand(lyra: Lyra, id: int) -> Done:
    return await lyra.write(DeleteHand(hand_id=id))
