"""Who is who: the review queue, and the one-tap answers on a turn's mentions."""

from lyra_gateway.fields import Body, Id
from lyra_gateway.routing import Lyra, topic
from lyra_shared.contracts.desk import GetMention, OneMention, Retract, SettleMention, Verdict
from lyra_shared.contracts.queue import AnswerItem, DismissItem, ListQueue, ReopenItem, ReviewQueue
from lyra_shared.log.messages import Done

router = topic("Queue")


class WhoItIs(Body):
    answer: Verdict
    player_id: Id | None = None


@router.get("/queue")
async def queue(lyra: Lyra) -> ReviewQueue:
    return await lyra.ask(ListQueue())


@router.post("/queue/{id}")
async def answer_item(lyra: Lyra, id: str, body: WhoItIs) -> Done:
    """`same` or `different` for a possible merge; `new`, or `pick` with `player_id`, otherwise."""
    return await lyra.write(AnswerItem(item_id=id, verdict=body.answer, player_id=body.player_id))


@router.delete("/queue/{id}")
async def dismiss_item(lyra: Lyra, id: str) -> Done:
    """Drop a question without answering it."""
    return await lyra.write(DismissItem(item_id=id))


@router.post("/queue/{id}/reopen")
async def reopen_item(lyra: Lyra, id: str) -> Done:
    """Take back an answer or a dismissal. The question is asked again."""
    return await lyra.write(ReopenItem(item_id=id))


@router.get("/mentions/{id}")
async def one_mention(lyra: Lyra, id: str) -> OneMention:
    return await lyra.ask(GetMention(mention_id=id))


@router.post("/mentions/{id}")
async def settle_mention(lyra: Lyra, id: str, body: WhoItIs) -> OneMention:
    """`same` is "him", `different` or `new` is "someone else", and `pick` takes a `player_id`."""
    request = SettleMention(mention_id=id, verdict=body.answer, player_id=body.player_id)
    return await lyra.write(request)


@router.delete("/chat/{id}/desk")
async def retract_turn(lyra: Lyra, id: str) -> Done:
    """Undo what a turn put on the files and the table: new files, reads, names, seats, a merge."""
    return await lyra.write(Retract(turn_id=id))
