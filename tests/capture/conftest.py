import pytest

from lyra_capture.logbook import Logbook
from lyra_capture.service import rules
from tests.capture.night import Night


@pytest.fixture
def night():
    return Night(rules, Logbook())
