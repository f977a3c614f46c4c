import pytest

from lyra_shared.settings import Settings
from tests.support.servers import LocalNats


@pytest.fixture
def bus(tmp_path):
    with LocalNats(tmp_path / "nats") as bus:
        yield bus


@pytest.fixture
def local(bus, tmp_path):
    return Settings(data=tmp_path / "data", nats_url=bus.url)
