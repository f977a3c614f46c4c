"""When dream runs, and what it does while another service is away. The bus is real."""

from datetime import UTC, datetime, timedelta

import pytest

from lyra_capture import service as capture
from lyra_dream import cycle
from lyra_dream import service as dream
from lyra_dream.schedule import last_due
from lyra_poker.stakes import Stakes
from lyra_scouting import service as scouting
from lyra_shared.contracts.dream import AwaitDream, GetBriefing, GetRecap, StartDream
from lyra_shared.contracts.sessions import AmendSession, StartSession
from lyra_shared.refusals import Refused
from lyra_shared.settings import Settings
from tests.support.servers import soon
from tests.support.services import serving


@pytest.mark.parametrize(
    ("hour", "now", "due"),
    [
        (7, "2026-05-02T06:59-04:00", "2026-05-01T07:00-04:00"),
        (7, "2026-05-02T07:01-04:00", "2026-05-02T07:00-04:00"),
        (7, "2026-03-08T12:00-04:00", "2026-03-08T07:00-04:00"),
        (2, "2026-03-08T12:00-04:00", "2026-03-08T03:00-04:00"),  # That night has no two o'clock.
        (1, "2026-11-01T12:00-05:00", "2026-11-01T01:00-04:00"),  # This one has two one o'clocks.
    ],
)
def test_the_set_hour_is_on_the_players_clock(hour, now, due):
    settings = Settings(time_zone="America/New_York", dream_hour=hour)
    assert last_due(settings, datetime.fromisoformat(now)) == datetime.fromisoformat(due)


async def test_a_new_lyra_waits_for_its_hour_and_one_dream_makes_up_for_a_week_down(settings):
    service, now = dream.build(settings), datetime.now(UTC)
    async with serving(service):
        assert await cycle.start_if_due(service, service.log.created_at) is None
        caught_up = await cycle.start_if_due(service, now + timedelta(days=7))
        assert await cycle.start_if_due(service, now + timedelta(days=7)) == caught_up
        assert service.state.dreams.column("key", "") == [caught_up.id]


async def test_a_dream_cut_short_keeps_its_recaps_and_ends_after_a_restart(settings, monkeypatch):
    monkeypatch.setattr(cycle, "_LONG_POLL_SECONDS", 0.05)
    async with serving(capture.build(settings), dream.build(settings)) as client:
        start = StartSession(id="s", venue="Meadows", stakes=Stakes.parse("1/3"), buy_in=300_00)
        await client.insist(start, "sit")
        await client.insist(AmendSession(cash_out=450_00), "leave")
        begun = await client.insist(StartDream(), "dream")
        with pytest.raises(Refused, match="will finish later"):
            await soon(lambda: harvest(client, begun))
        recap = (await client.ask(GetRecap(session_id="s"))).recap
        assert "won $150" in recap.text

    async with serving(scouting.build(settings)), serving(dream.build(settings)) as client:
        await soon(lambda: harvest(client, begun))
        assert (await client.ask(GetRecap(session_id="s"))).recap == recap


async def test_the_briefing_does_without_scouting(settings):
    async with serving(dream.build(settings)) as client:
        briefing = await client.ask(GetBriefing(venue="Meadows", at=datetime.now(UTC)))
    assert (briefing.regulars, briefing.text) == ((), None)


async def harvest(client, dream):
    return (await client.ask(AwaitDream(dream_id=dream.id))).harvest
