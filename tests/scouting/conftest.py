import pytest

from lyra_shared.settings import Settings
from tests.scouting.cardroom import Cardroom


@pytest.fixture
def blind(tmp_path):
    """A card room whose embedder never loaded."""
    return Cardroom(Settings(data=tmp_path, time_zone="America/New_York"))


@pytest.fixture
async def cardroom(blind, embedder):
    await blind.index.open(embedder, "stream")
    yield blind
    blind.index.close()
