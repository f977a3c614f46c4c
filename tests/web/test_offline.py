"""Bad signal: nothing is lost, nothing is logged twice, and no figure is shown wrong."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from lyra_shared.log.messages import request_id
from tests.web.night import hours_ago, live

STACK = "**/session/stack"


def test_a_night_played_offline_is_synced_exactly_once(lyra, new_phone, venue):
    danny = lyra.ok("POST", "/players", venue=venue, name="Danny")["player"]["id"]
    lyra.ok("POST", f"/players/{danny}/reads", text="Never folds a pair")
    phone = new_phone(installed=True)
    phone.open("/players")
    phone.sees(venue)
    phone.lose_signal()
    phone.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")

    phone.open(f"/players/{danny}")
    phone.sees("Never folds a pair")
    phone.go("Session")
    phone.fill({"Venue": venue, "Stakes": "1/3", "Buy-in": 300}, then="Start session")
    phone.log(9999)
    phone.tap("Undo last")
    phone.through_sheet("Rebuy", {"Amount": 200})
    phone.log(685)
    phone.tap("Break")
    phone.tap("Resume")
    phone.page.get_by_role("link", name="Table").click()
    phone.row("Seat 4").click()
    phone.row(venue).click()
    phone.tap("Seat 4 this hand: Folded")
    phone.tap("Tally this hand")
    phone.go("Chat")
    expect(phone.say(f"long night at {venue}")).to_contain_text("Pending")
    phone.open("/notes")
    phone.tap("New note")
    phone.fill({"What went wrong": f"Stayed too long at {venue}"}, then="Save")
    phone.until(lambda: phone.unsent() == 11)

    phone.open("/session")
    phone.shows_money("$685", "+$185")
    expect(phone.region("Figures").locator("canvas")).to_be_visible()
    phone.through_sheet("Cash out", {"Cash-out": 700})
    expect(phone.row(venue)).to_contain_text("+$200")
    expect(phone.button("12 pending")).to_be_visible()
    phone.regain_signal()
    phone.synced()

    (night,) = [s for s in lyra.ok("GET", "/sessions")["sessions"] if s["venue"] == venue]
    assert [entry["amount"] for entry in night["entries"]] == [300, 200, 685, 700]
    assert (night["net"], len(night["breaks"])) == (200, 1)
    for path, things in ("/chat", "turns"), ("/notes", "notes"):
        told = [each for each in lyra.ok("GET", path)[things] if venue in each["text"]]
        assert [each["session_id"] for each in told] == [night["id"]]
    sample = lyra.ok("GET", f"/players/{danny}")["player"]["sample"]
    assert (sample["dealt"], sample["played"], sample["raised"]) == (1, 1, 0)
    expect(phone.row(venue)).to_contain_text("+$200")


def test_the_figures_say_that_they_leave_out_a_rebuy_told_in_chat(lyra, phone, venue):
    lyra.sit(venue=venue)
    phone.open("/")
    phone.shows_money("$300", "$0")
    warning = phone.page.get_by_text("leave out any money").locator("visible=true")
    phone.lose_signal()
    expect(phone.say("quiet table")).to_contain_text("Pending")
    expect(warning).to_have_count(0)
    phone.say("busted, rebought 300")
    phone.log(340)
    expect(warning).to_have_count(1)
    phone.go("Session")
    expect(phone.region("Figures")).to_contain_text("leave out any money")
    phone.regain_signal()
    phone.synced()
    expect(phone.region("Figures")).to_contain_text("260")
    expect(warning).to_have_count(0)


def test_a_listed_result_says_that_it_leaves_out_a_top_up_told_in_chat(lyra, phone, venue):
    lyra.sit(venue=venue)
    phone.open("/")
    phone.shows_money("$300", "$0")
    phone.lose_signal()
    phone.say("added on 100")
    phone.go("Session")
    phone.through_sheet("Cash out", {"Cash-out": 650})
    expect(phone.row(venue)).to_contain_text("Leaves out any money in pending messages")
    phone.regain_signal()
    expect(phone.row(venue)).to_contain_text("+$250")


def test_a_top_up_whose_answer_is_lost_counts_once_on_screen_and_in_the_log(lyra, phone, venue):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    lyra.sit(venue=venue)
    phone.open("/session")
    phone.page.route("**/session/buyin", lose_the_answer)
    phone.through_sheet("Top up", {"Amount added": 100})
    phone.until(lambda: live(lyra)["buy_in_total"] == 400)
    lyra.ok("POST", "/session/stack", amount=450)
    phone.shows_money("$450", "+$50")
    assert phone.unsent() == 1

    phone.page.unroute_all(behavior="wait")
    phone.synced()
    phone.shows_money("$450", "+$50")
    assert live(lyra)["buy_in_total"] == 400


def test_a_quick_capture_shows_while_the_network_hangs(lyra, phone, venue):
    hanging = []
    lyra.sit(venue=venue)
    phone.open()
    phone.shows_money("$300", "$0")
    phone.page.route(STACK, lambda route: hanging.append(route))
    phone.log(685)
    phone.shows_money("$685", "+$385")
    expect(phone.region("Live Log").get_by_text("pending")).to_be_visible()
    phone.until(lambda: hanging)
    assert (len(hanging), live(lyra)["stack"]["current"]) == (1, 300)


def test_a_new_version_of_the_app_keeps_the_outbox(lyra, new_phone, venue):
    lyra.sit(venue=venue)
    phone = new_phone(installed=True)
    phone.open()
    phone.page.wait_for_function("() => navigator.serviceWorker.controller")
    phone.context.route(STACK, lambda route: route.abort())
    phone.open()
    phone.shows_money("$300", "$0")
    phone.log(685)
    phone.until(lambda: phone.unsent() == 1)

    # A worker at another address is a new version to the browser, whatever its bytes.
    phone.page.evaluate("void navigator.serviceWorker.register('/sw.js?next')")
    with phone.page.expect_event("load"):
        phone.tap("Update")
    phone.shows_money("$685", "+$385")
    assert (phone.unsent(), live(lyra)["stack"]["current"]) == (1, 300)

    phone.context.unroute_all(behavior="wait")
    phone.wake()
    phone.synced()
    assert [entry["amount"] for entry in live(lyra)["entries"]] == [300, 685]


def test_a_queued_write_is_asked_after_and_not_sent_again(lyra, phone, venue):
    """The 202 is put in the real answer's place, and names the real request."""
    sent = []

    def queue_it(route):
        sent.append(route.fetch())
        id = request_id("capture", f"http:{route.request.headers['idempotency-key']}")
        route.fulfill(status=202, json={"ok": True, "queued": True, "request_id": id})

    lyra.sit(venue=venue)
    phone.open()
    phone.shows_money("$300", "$0")
    phone.page.route(STACK, queue_it)
    phone.log(685)
    phone.tap("Undo $685")
    phone.synced()
    assert (len(sent), len(live(lyra)["entries"])) == (1, 1)


def test_a_refused_start_stays_until_it_is_fixed(lyra, phone, venue):
    phone.open("/session")
    expect(phone.button("Start session")).to_be_visible()
    phone.lose_signal()
    phone.fill({"Venue": venue, "Stakes": "2/5", "Buy-in": 500}, then="Start session")
    phone.log(640)
    lyra.sit(venue="Elsewhere", at=hours_ago(1))
    phone.regain_signal()

    expect(phone.button("1 refused")).to_be_visible()
    phone.page.reload()
    phone.tap("1 refused")
    phone.sees("Your session at Elsewhere is still live.")
    phone.tap("Close it and start this one")
    phone.synced()
    assert (live(lyra)["venue"], live(lyra)["stack"]["current"]) == (venue, 640)


def test_last_nights_session_takes_no_money_though_the_server_cannot_say_so(lyra, phone, venue):
    lyra.sit(venue=venue)
    phone.open("/session")
    phone.tap("Rebuy")
    phone.lose_signal()
    phone.page.clock.set_fixed_time(datetime.now(UTC) + timedelta(hours=20))
    phone.wake()
    expect(phone.page.get_by_role("dialog")).to_be_hidden()
    phone.sees("Forgotten cash-out")
    phone.go("Chat")
    phone.log(685)
    phone.sees(f"How did {venue} end?")
    assert phone.unsent() == 0


def test_a_phone_with_a_wrong_clock_logs_by_the_servers(lyra, phone, venue):
    lyra.sit(venue=venue)
    phone.page.clock.set_system_time(datetime.now(UTC) + timedelta(hours=1))
    phone.open()
    phone.shows_money("$300", "$0")
    phone.log(685)
    phone.synced()
    assert live(lyra)["stack"]["current"] == 685


def test_the_event_stream_is_reopened_on_resume_from_where_it_was(lyra, phone, venue):
    with phone.page.expect_response("**/events?*"):
        phone.open()
    lyra.sit(venue=venue)
    phone.shows_money("$300", "$0")
    with phone.page.expect_response(re.compile(r"/events\?after=.+")):
        phone.wake()
    lyra.ok("POST", "/session/stack", amount=685)
    phone.shows_money("$685", "+$385")


def test_logging_money_reads_no_list_that_grows(lyra, phone, venue):
    lyra.sit(venue=venue)
    phone.open()
    phone.shows_money("$300", "$0")
    asked = set()
    phone.page.on("request", lambda request: asked.add(request.url.rpartition("/")[2]))
    phone.log(685)
    phone.shows_money("$685", "+$385")
    phone.synced()
    assert "sessions?limit=8" in asked
    assert not asked & {"sessions", "hands", "notes", "players"}


def test_a_note_sent_from_another_page_can_then_be_read_with_no_signal(phone, venue):
    phone.open("/notes")
    held = []
    phone.page.route(
        "**/notes",
        lambda route: held.append(route) if route.request.method == "POST" else route.continue_(),
    )
    phone.tap("New note")
    phone.fill({"What went wrong": f"Paid off the nit in {venue}"}, then="Save")
    phone.go("Session")
    phone.until(lambda: held)
    held[0].continue_()
    phone.synced()
    phone.page.unroute("**/notes")
    phone.lose_signal()
    phone.route_to("/notes")
    phone.sees(f"Paid off the nit in {venue}")


def test_chat_and_taps_mixed_offline_give_the_books_in_the_order_played(lyra, phone, venue):
    id = lyra.sit(venue=venue)["id"]
    phone.open()
    phone.shows_money("$300", "$0")
    phone.lose_signal()
    for words in "rebought 300", "undo":
        expect(phone.say(words)).to_contain_text("Pending")
    phone.log(450)
    phone.go("Session")
    phone.through_sheet("Cash out", {"Cash-out": 700})
    phone.regain_signal()
    phone.synced()

    night = lyra.ok("GET", f"/session/{id}")["session"]
    assert ([entry["amount"] for entry in night["entries"]], night["net"]) == ([300, 450, 700], 400)
