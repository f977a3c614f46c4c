import pytest
from hypothesis import HealthCheck, settings

from lyra_shared.embedder import Embedder

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def embedder():
    return Embedder()
