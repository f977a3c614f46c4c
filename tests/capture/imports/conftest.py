import pytest

from tests.support.importing import Mover


@pytest.fixture
def mover():
    return Mover()
