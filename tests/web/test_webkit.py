"""Signing in, money and the outbox in the engine that the iPhone has."""

import sys

import pytest

from tests.support.lyra import TOKEN
from tests.web.night import live
from tests.web.webkit import webkit

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="WebKitGTK is for Linux."),
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),  # Selenium's own doing.
]


def test_a_night_through_lost_signal_and_a_restart_of_the_app(lyra, venue, tmp_path):
    with webkit(lyra, tmp_path) as phone:
        phone.open("/session")
        phone.fill({"Code or access token": TOKEN}, then="Sign in")
        phone.fill({"Venue": venue, "Stakes": "1/3", "Buy-in": 300}, then="Start session")
        phone.fill({"Stack now": "685,50"}, then="Log")
        phone.sees("+$385.50")
        phone.holds_unsent(0)
        night = live(lyra)
        assert (night["venue"], night["stack"]["current"]) == (venue, 685.5)
        phone.until(
            lambda: phone.driver.execute_script("return !!navigator.serviceWorker.controller")
        )

        phone.signal.lost = True
        phone.tap("Rebuy")
        phone.sees("After busting")
        phone.fill({"Amount": 200}, then="Rebuy")
        phone.holds_unsent(1)
        phone.open("/session")
        phone.sees("−$300")
        phone.tap("Cash out")
        phone.fill({"Cash-out": "1,250"}, then="Cash out")
        phone.sees("2 pending")
        assert live(lyra)["entries"] == night["entries"]

        phone.signal.lost = False
        phone.driver.execute_script("dispatchEvent(new Event('online'))")
        phone.holds_unsent(0)
    night = lyra.ok("GET", f"/session/{night['id']}")["session"]
    assert [entry["amount"] for entry in night["entries"]] == [300, 685.5, 200, 1250]
