"""What comes late, or only at a second try, takes nothing from what he has done meanwhile."""

import re

from playwright.sync_api import expect

LATER_SCRIPTS = re.compile(r"/(laterPages|plot)-.*\.js")


def hold(phone, address):
    """The writes to this address, which wait until the test lets them go."""
    held = []
    phone.page.route(
        address,
        lambda route: route.continue_() if route.request.method == "GET" else held.append(route),
    )
    return held


def test_pages_and_charts_that_signal_cut_off_come_when_it_is_back(lyra, phone, venue):
    lyra.sit(venue=venue)
    phone.page.route(LATER_SCRIPTS, lambda route: route.abort())
    phone.open("/session")
    phone.lose_signal()
    phone.log(685)
    phone.route_to("/record")
    phone.sees("This page is not on the phone yet")
    expect(phone.button("Reload")).to_have_count(0)

    phone.page.unroute(LATER_SCRIPTS)
    phone.regain_signal()
    phone.sees("Where did you sit?")
    phone.go("Session")
    expect(phone.region("Figures").locator("canvas")).to_be_visible()
    phone.shows_money("$685", "+$385")


def test_a_save_that_he_did_not_wait_for_leaves_his_next_sheet_alone(phone, venue):
    def save_and_start_on_another(name):
        phone.fill({"Venue": venue, "Name": name}, then="Save")
        phone.tap("Close")
        phone.tap("Add a player")
        phone.fill({"Name": "Gloria"})
        phone.until(lambda: held)
        return held.pop()

    phone.open("/players")
    held = hold(phone, "**/players")
    phone.tap("Add a player")
    save_and_start_on_another("Walt").abort()
    phone.sees("“New player” did not finish. Lyra can't be reached.")

    save_and_start_on_another("Danny").continue_()
    phone.settle()
    expect(phone.field("Name")).to_have_value("Gloria")


def test_nobody_else_can_be_picked_during_a_merge(lyra, phone, venue):
    danny, *_ = [
        lyra.ok("POST", "/players", venue=venue, name=f"{name} {venue}")["player"]["id"]
        for name in ("Danny", "Dan", "Walt")
    ]
    phone.open(f"/players/{danny}")
    hold(phone, "**/merge")
    phone.tap("Edit file")
    phone.tap("Merge into…")
    phone.fill({"Search names and looks": venue})
    phone.row("Dan ").click()
    expect(phone.row("Walt")).to_be_disabled()


def test_a_read_that_was_sent_is_in_the_file_with_no_signal(lyra, phone, venue):
    lyra.sit(venue=venue)
    lyra.ok("POST", "/table/seats/2", player={"name": "Walt"})
    phone.open("/table")
    phone.row("Seat 2").click()
    phone.tap("Add a read")
    phone.fill({"Read": "Hums when strong"}, then="Add read")
    phone.synced()
    phone.lose_signal()
    phone.row("Seat 2").click()
    phone.front.get_by_role("link", name="Open file").click()
    expect(phone.region("Reads")).to_contain_text("Hums when strong")
