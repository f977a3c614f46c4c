import pytest

from tests.scouting.identity.room import Room


@pytest.fixture
def room(embedder):
    return Room(embedder)
