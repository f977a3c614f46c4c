"""What is on screen is true: after a change made elsewhere, a reload, or with no signal."""

import re

from playwright.sync_api import expect

from tests.web.night import HAND, hours_ago, live


def test_a_card_follows_its_hand_on_every_device(lyra, new_phone, venue):
    lyra.sit(venue=venue)
    id = lyra.chat(HAND)["hand"]["id"]
    watching, later = new_phone(), new_phone()
    watching.open()
    expect(watching.region(f"Hand #{id}")).to_be_visible()

    lyra.ok("PATCH", f"/hand/{id}", correction="turn was the 9c")
    later.open()
    for phone in watching, later:
        expect(phone.region(f"Hand #{id}").get_by_role("img", name="9 of clubs")).to_be_visible()
        phone.sees("Corrected since the reply below.")

    lyra.ok("DELETE", f"/hand/{id}")
    later.open()
    for phone in watching, later:
        phone.sees(f"Hand #{id} saved: undone")
        expect(phone.region(f"Hand #{id}")).to_have_count(0)
        expect(phone.button(f"Undo: Hand #{id} saved")).to_have_count(0)


def test_a_receipt_stays_undone_after_a_reload_and_its_words_can_be_put_back(lyra, phone, venue):
    lyra.sit(venue=venue)
    for text in "Leopold limps every hand", "spent 40 on gas", "dinner break", f"note: {venue}":
        lyra.chat(text)
    phone.open()
    receipts = phone.page.locator(".receipts li")
    expect(receipts.last).to_contain_text("Note saved")
    for place in range(-4, 0):
        receipts.nth(place).get_by_role("button").click()
        expect(receipts.nth(place)).to_contain_text(": undone")
    phone.tap("Put back")
    phone.synced()
    assert venue in lyra.get("/notes").text
    assert live(lyra)["breaks"] == []

    phone.open()
    undone = phone.page.locator(".receipts li", has_text=": undone")
    for label in "Put on file", "$40", "Clock paused", "Note saved":
        expect(undone.filter(has_text=label).last).to_be_attached()
    expect(undone.get_by_role("button")).to_have_count(0)


def test_no_page_shows_leaks_in_a_log_only_room_until_a_break(lyra, phone, venue):
    lyra.ok("POST", "/sessions", day=hours_ago(48)[:10], venue=venue, net=-100)
    lyra.ok("POST", "/notes", text="Played until 4am exhausted and gave it all back")
    lyra.ok("POST", "/dream")
    lyra.ok("PUT", "/venues", name=venue, log_only=True)
    lyra.sit(venue=venue)
    leak = phone.page.get_by_text("Playing tired")
    phone.open("/results")
    phone.sees("Your leaks wait for a break")
    for address in "/notes", "/session", "/results":
        phone.route_to(address)
        expect(leak).to_have_count(0)
    lyra.ok("POST", "/session/break")
    expect(leak.first).to_be_visible()


def test_every_page_opens_with_no_signal_though_it_was_never_visited(lyra, new_phone, venue):
    for days in range(10, 20):  # More than the first screen keeps.
        night = lyra.ok("POST", "/sessions", day=hours_ago(24 * days)[:10], venue=venue, net=days)
    phone = new_phone(installed=True)
    phone.open("/more")
    addresses = phone.page.locator("nav a").evaluate_all("all => all.map((a) => a.pathname)")
    phone.lose_signal()

    phone.open("/more")
    for address in addresses:
        phone.route_to(address)
        unknowable = int(address == "/settings")  # How the services are just now.
        assert phone.page.get_by_text("could not be loaded").count() == unknowable, address
    phone.route_to("/sessions")
    phone.page.locator(f"a[href$='{night['session']['id']}']").click()
    expect(phone.region("Figures")).to_contain_text("+$19")


def test_money_tapped_in_ends_a_forgotten_break_with_no_signal_too(lyra, phone, venue):
    id = lyra.sit(venue=venue, at=hours_ago(3))["id"]
    lyra.ok("POST", "/session/break", at=hours_ago(2))
    phone.open("/session")
    phone.sees("On a break since")
    expect(phone.region("Figures")).to_contain_text("Played1h")
    phone.lose_signal()
    phone.log(500)
    expect(phone.region("Figures")).to_contain_text("Played1h")
    expect(phone.button("Break")).to_be_visible()
    phone.regain_signal()
    phone.synced()
    (pause,) = lyra.ok("GET", f"/session/{id}")["session"]["breaks"]
    assert pause["ended_at"] == live(lyra)["entries"][-1]["at"]


def test_a_session_of_seconds_has_no_hourly(lyra, phone, venue):
    id = lyra.sit(venue=venue, at=hours_ago(0.01))["id"]
    lyra.ok("PATCH", f"/session/{id}", cash_out=900)
    phone.open("/results")
    row = phone.region("Breakdown").get_by_role("listitem").filter(has_text=venue)
    expect(row).to_contain_text("+$600")
    expect(row).not_to_contain_text(re.compile("/h"))


def test_a_stop_loss_is_announced_once_between_the_page_and_chat(lyra, new_phone, venue):
    lyra.sit(venue=venue)
    lyra.ok("POST", "/session/limits", stop_loss=200)
    phone, other = new_phone(), new_phone()
    phone.open()
    phone.shows_money("$300", "$0")
    phone.log(90)
    phone.sees("You have hit your $200 stop loss.")
    phone.synced()
    assert "stop loss" not in lyra.chat("stack 80")["reply"]
    other.open()
    other.shows_money("$80", "−$220")
    assert other.page.locator(".toast").count() == 0
