"""The frame round every page: signing in, an iPhone's edges and keyboard, access, and weight."""

import gzip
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
    phone = new_phone(**screen)
    phone.open("/more")
    links = phone.page.locator(".navigation a").evaluate_all("all => all.map(a => a.pathname)")
    deeper = "/table", f"/hand/{hand}", f"/players/{danny['player']['id']}", f"/session/{session}"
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
    assert {address: each for address, each in found.items() if each} == {}


def test_the_api_reference_is_served_from_here(new_phone):
    desktop = new_phone(**DESKTOP)
    desktop.page.goto("/docs")
    desktop.sees("/session/stack")


def test_the_first_screen_needs_at_most_100_kb_of_script():
    scripts = re.findall(r'"/(assets/[^"]+\.js)"', (STATIC / "index.html").read_text())
    assert 0 < sum(len(gzip.compress((STATIC / name).read_bytes())) for name in scripts) <= 100_000


def test_the_offline_copy_leaves_out_the_api_reference():
    kept = re.findall(r'url:"([^"]+)"', (STATIC / "sw.js").read_text())
    assert "index.html" in kept
    assert [name for name in kept if re.search("docs|swagger", name)] == []
