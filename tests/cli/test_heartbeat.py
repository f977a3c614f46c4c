import asyncio

import pytest

from lyra_cli.heartbeat import falls_silent


@pytest.mark.parametrize("turns", range(4))
async def test_a_stop_that_comes_with_a_beat_is_not_lost(turns):
    beats = asyncio.StreamReader()
    listening = asyncio.create_task(falls_silent(beats, 1))
    for _ in range(3):
        await asyncio.sleep(0)
    beats.feed_data(b".")
    for _ in range(turns):
        await asyncio.sleep(0)
    listening.cancel()
    with pytest.raises(asyncio.CancelledError):
        await listening
