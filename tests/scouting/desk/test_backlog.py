"""What is said while scouting is away is filed when it is back."""

from lyra_scouting.service import build
from lyra_shared.contracts.desk import Consult, Hear, Observe, Retract
from lyra_shared.contracts.mind import MessageType
from lyra_shared.contracts.players import ListPlayers
from lyra_shared.contracts.seats import GetTable
from tests.support.services import connected, serving
from tests.support.story import later


def said(minute, text):
    where = {"venue": "Meadows", "session_id": "night", "at": later(minutes=minute)}
    return Consult(turn_id=f"turn-{minute}", text=text, type=MessageType.CHAT, **where)


async def test_late_messages_are_filed_once_in_order_unless_taken_back(settings):
    async with connected(settings) as mind:
        for minute, text in enumerate(
            ["Walt is in seat 2", "brb", "he never bluffs", "Gloria is in seat 5"]
        ):
            for _retry in range(2):
                await mind.submit(Hear(said=said(minute, text)), f"hear-{minute}")
        await mind.submit(Retract(turn_id="turn-3"))

    async with serving(build(settings)) as mind:
        answer = await mind.ask(said(9, "seat 2 limps everything"))
        await mind.submit(Observe(findings=answer.findings))
        (walt,) = (await mind.ask(ListPlayers())).players
        seats = (await mind.ask(GetTable(session_id="night"))).table.seats

    assert [read.text for read in walt.reads] == ["limps everything", "never bluffs"]
    assert [(seat.seat, seat.player.name) for seat in seats if seat.player] == [(2, "Walt")]
