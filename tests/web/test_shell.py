"""The frame round every page: signing in, an iPhone's edges and keyboard, access, and weight."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from lyra_gateway.shell import STATIC
from tests.support.lyra import TOKEN
from tests.web.night import HAND
from tests.web.phone import DESKTOP

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
SERIOUS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`)"""
ZOOMING = """() => [...document.querySelectorAll("input:not([type=radio]), textarea, select")]
    .filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16)
    .map((field) => `zooms on focus: ${field.outerHTML}`)"""
TOO_WIDE = """() => [...document.querySelectorAll("body, .page-body, .chat-scroll, .sheet-body")]
    .filter((box) => box.scrollWidth > box.clientWidth)
    .map((box) => `scrolls sideways: ${box.className}`)"""
INLINE_SCRIPT = """() => document.body.append(
    Object.assign(document.createElement("script"), { textContent: "window.ran = true" }))"""
SCRIPT_BYTES = """() => performance.getEntriesByType("resource")
    .filter(({ name }) => name.includes(".js"))
    .reduce((bytes, script) => bytes + script.encodedBodySize, 0)"""
LATER_PAGES = re.compile(r"/laterPages-.*\.js$")
KEYBOARD = """(height) => {
    Object.defineProperty(visualViewport, "height", { value: height, configurable: true });
    visualViewport.dispatchEvent(new Event("resize"));
}"""


def bottom(locator):
    box = locator.bounding_box()
    return box["y"] + box["height"]


def test_a_link_signs_one_device_in_and_its_code_another(new_phone):
    first, second = new_phone(signed_in=False), new_phone(signed_in=False)
    first.open(f"/login?token={TOKEN}")
    first.open("/settings")
    first.tap("Sign in another device")
    expect(first.page.get_by_role("img", name="QR code")).to_be_visible()
    code = first.page.get_by_label("Code", exact=True).inner_text()

    second.open("/players")
    second.fill({"Code or access token": "WRONG"}, then="Sign in")
    second.sees("That code is wrong")
    second.fill({"Code or access token": code.lower()}, then="Sign in")
    expect(second.page.get_by_role("heading", name="Players")).to_be_visible()

    first.tap("Close")
    first.through_sheet("Sign out", {})
    expect(first.button("Sign in")).to_be_visible()


def test_the_link_in_a_qr_code_works_once(lyra, new_phone):
    link = f"/login?token={lyra.ok('POST', '/login/code')['code']}"
    first, second = new_phone(signed_in=False), new_phone(signed_in=False)
    first.open(link)
    assert first.context.request.get("/stats").ok
    second.open(link)
    expect(second.button("Sign in")).to_be_visible()


def test_a_script_that_is_not_lyras_does_not_run(phone):
    phone.open()
    phone.page.evaluate(INLINE_SCRIPT)
    phone.until(lambda: phone.faults)
    assert "Content Security Policy" in phone.faults.pop()
    assert phone.page.evaluate("window.ran") is None


def test_a_missed_backup_is_warned_of_away_from_the_table(phone):
    """Two days can't pass in a test, so the status is put in the server's place."""
    phone.open("/settings")
    expect(phone.row("Last backup")).to_be_visible()
    expect(phone.page.get_by_role("alert")).to_have_count(0)
    overdue = {"ok": True, "last_at": "2020-05-03T12:00:00Z", "overdue": True}
    phone.page.route("**/backup", lambda route: route.fulfill(json=overdue))
    phone.wake()
    for tab in "Session", "More":
        phone.go(tab)
        expect(phone.page.get_by_role("alert")).to_contain_text("No backup since May 3, 2020")
    expect(phone.row("Settings")).to_contain_text("1 waiting")


def test_a_message_is_tried_and_nothing_is_saved(lyra, phone, venue):
    lyra.sit(venue=venue)
    before = lyra.ok("GET", "/chat"), lyra.ok("GET", "/hands")
    phone.open("/settings")
    phone.tap("Try a message")
    phone.fill({"Message": HAND}, then="Try it")
    for words in "Read as HAND", "pot $171", "What a model would be sent":
        expect(phone.region("What Lyra would do")).to_contain_text(words)
    assert (lyra.ok("GET", "/chat"), lyra.ok("GET", "/hands")) == before


def test_the_app_fills_an_iphone_and_keeps_both_rows_above_the_keyboard(lyra, phone, venue):
    lyra.sit(venue=venue)
    tools = phone.context.new_cdp_session(phone.page)
    tools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 47, "bottom": 34}})
    phone.open()
    phone.shows_money("$300", "$0")
    bar = phone.page.get_by_role("navigation", name="Main")
    assert phone.region("Stack and net").bounding_box()["y"] >= 47
    assert (bottom(bar), bottom(bar.get_by_role("link", name="Chat"))) == (844, 844 - 34)
    rows = phone.field("Message"), phone.field("Stack now")
    assert bottom(rows[0]) < bottom(rows[1]) < bar.bounding_box()["y"]
    expect(rows[1]).to_have_attribute("inputmode", "decimal")

    rows[0].focus()
    phone.page.evaluate(KEYBOARD, 500)
    expect(bar).to_be_hidden()
    assert 400 < bottom(rows[0]) < bottom(rows[1]) <= 500
    rows[0].blur()
    expect(bar).to_be_visible()
    assert bottom(bar) == 844


@pytest.mark.parametrize("screen", [{}, DESKTOP], ids=["phone", "desktop"])
def test_every_page_is_accessible_and_fits(lyra, new_phone, venue, screen):
    session = lyra.sit(venue=venue)["id"]
    danny = lyra.ok("POST", "/players", venue=venue, name="Danny", descriptors=["W" * 200])
    lyra.ok("POST", "/table/seats/2", player_id=danny["player"]["id"])
    hand = lyra.chat(HAND)["hand"]["id"]
    for day, net in ("2015-03-01", 400), ("2015-03-02", -150):
        lyra.ok("POST", "/sessions", day=day, venue="W" * 200, hours=4, net=net)
    phone = new_phone(**screen)
    phone.open("/more")
    links = phone.page.locator(".navigation a").evaluate_all("all => all.map(a => a.pathname)")
    deeper = (
        "/table",
        "/briefing",
        "/years/2026",
        "/study/drill",
        "/study/charts",
        f"/hand/{hand}",
        f"/hand/{hand}/edit",
        "/record",
        f"/players/{danny['player']['id']}",
        f"/session/{session}",
    )
    phone.page.evaluate(AXE.read_text(encoding="utf-8"))

    def faults():
        return [
            each for check in (SERIOUS, ZOOMING, TOO_WIDE) for each in phone.page.evaluate(check)
        ]

    found = {}
    for address in *links, *deeper:
        phone.route_to(address)
        found[address] = faults()
    phone.tap("Session details")
    found["a sheet"] = faults()
    phone.route_to("/sessions")
    phone.tap("Add a past session")
    found["a past session"] = faults()
    phone.route_to("/import")
    phone.choose_file("W" * 200, f"Date,Venue,Profit,{'W' * 200}\n3/4/2014,{venue},120,x")
    phone.sees("Which comes first")
    found["a question about a file"] = faults()
    phone.front.get_by_role("button", name="Day").click()
    expect(phone.region("What is new")).to_be_visible()
    found["a preview"] = faults()
    assert {address: each for address, each in found.items() if each} == {}


def test_the_api_reference_is_served_from_here(new_phone):
    desktop = new_phone(**DESKTOP)
    desktop.page.goto("/docs")
    desktop.sees("/session/stack")


def test_the_first_screen_needs_at_most_100_kb_of_script(lyra, phone, venue):
    """As sent, and with the chart that a session in progress draws."""
    lyra.sit(venue=venue)
    lyra.ok("POST", "/session/stack", amount=450)
    phone.page.route(LATER_PAGES, lambda route: route.abort())  # They come when it is idle.
    phone.open()
    expect(phone.page.locator("canvas")).to_be_attached()
    assert 0 < phone.page.evaluate(SCRIPT_BYTES) <= 100_000


def test_a_later_page_is_fetched_unasked_or_says_that_it_is_missing(phone):
    phone.page.route(LATER_PAGES, lambda route: route.abort())
    phone.open("/venues")
    phone.sees("This page is not on the phone yet")

    phone.page.goto("about:blank")  # Or this page might be the one to ask again.
    phone.page.unroute(LATER_PAGES)
    phone.page.clock.install()
    with phone.page.expect_request_finished(lambda call: LATER_PAGES.search(call.url)):
        phone.open()
        phone.page.clock.fast_forward(10_000)
    phone.lose_signal()
    phone.go("Results")
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Results")


def test_back_leads_to_where_he_came_from_or_else_to_the_page_above(lyra, phone, venue):
    lyra.sit(venue=venue)
    hand = lyra.chat(HAND)["hand"]["id"]
    back = phone.page.get_by_role("link", name="Back", exact=True)
    phone.open("/session")
    phone.row(f"#{hand}").click()
    back.click()
    expect(phone.page).to_have_url("/session")
    phone.open(f"/hand/{hand}")
    back.click()
    expect(phone.page).to_have_url("/hands")


def test_the_offline_copy_leaves_out_the_api_reference():
    kept = re.findall(r'url:"([^"]+)"', (STATIC / "sw.js").read_text())
    assert "index.html" in kept
    assert [name for name in kept if re.search("docs|swagger", name)] == []
