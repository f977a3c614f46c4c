"""A night of its own on the shared Lyra, told a message at a time."""

from datetime import UTC, datetime, timedelta
from itertools import count
from zoneinfo import ZoneInfo

import pytest

WEEKS = count()


class Night:
    """A Friday of its own, from 8pm, with a message every four minutes."""

    def __init__(self, lyra):
        self.lyra = lyra
        first = datetime(2021, 1, 1, 20, tzinfo=ZoneInfo("America/New_York"))
        self.now = first + timedelta(weeks=next(WEEKS))
        self.id = lyra.sit(at=self.later())["id"]

    def later(self, **span):
        self.now += timedelta(**span)
        return self.now.astimezone(UTC).isoformat()

    def say(self, *texts):
        for text in texts:
            self.turn = self.lyra.chat(text, at=self.later(minutes=4))
        return self.turn["reply"]

    @property
    def session(self):
        return self.lyra.ok("GET", f"/session/{self.id}")["session"]

    @property
    def money(self):
        session = self.session
        return session["buy_in_total"], session["stack"]["current"], session["cash_out"]

    def has(self, hand):
        return self.lyra.get(f"/hand/{hand['id']}").status_code == 200


@pytest.fixture
def night(lyra):
    return Night(lyra)
