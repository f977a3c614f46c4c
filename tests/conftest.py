import os
from unittest.mock import patch

import hypothesis
import pytest
from hypothesis.internal.conjecture import providers

from lyra_shared.embedder import Embedder
from lyra_shared.settings import Settings
from tests.support.lyra import running
from tests.support.scripted import scripted
from tests.support.servers import servers

hypothesis.settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    suppress_health_check=[hypothesis.HealthCheck.too_slow],
)
hypothesis.settings.load_profile("seeded")
# It also draws from the literals of the modules imported so far, and has no setting against that.
# The examples would then change with any edit, and with the tests that a worker ran before.
patch.object(providers, "_get_local_constants", providers.Constants).start()

# A developer's own settings must not reach a test: they name his real data and his model.
for name in [name for name in os.environ if name.startswith("LYRA_")]:
    del os.environ[name]
Settings.model_config["env_file"] = None


@pytest.fixture(scope="session")
def embedder():
    return Embedder()


@pytest.fixture(scope="module")
def model():
    """A language model that says what a test tells it to."""
    with scripted() as server:
        yield server


@pytest.fixture
def settings(tmp_path):
    """Settings for a scratch data folder, with a real bus and vector store of its own."""
    with servers(tmp_path) as addresses:
        yield Settings(data=tmp_path / "data", time_zone="America/New_York", **addresses)


@pytest.fixture(scope="session")
def shared_lyra(tmp_path_factory):
    with running(tmp_path_factory.mktemp("lyra")) as lyra:
        yield lyra


@pytest.fixture(scope="module")
def lyra(shared_lyra):
    """One `lyra up` that tests share. Use a venue of your own, or `embedded` for a clean one."""
    # Whatever the last file left live is closed, with its room's house rules.
    shared_lyra.ok("DELETE", f"/session/{shared_lyra.sit()['id']}")
    return shared_lyra
