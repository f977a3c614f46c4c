"""What he has just asked for is in view, and Back finds a list as he left it."""

from playwright.sync_api import expect

from tests.support.mistakes import PAID_OFF

SHORT = {"width": 375, "height": 400}


def test_a_drills_verdict_is_in_view_and_back_keeps_his_place(lyra, new_phone, venue):
    lyra.sit(venue=venue, buy_in=400)
    lyra.chat(PAID_OFF)
    phone = new_phone(viewport=SHORT)
    phone.open("/study/drill")
    phone.page.get_by_text("your move").scroll_into_view_if_needed()
    phone.page.locator(".drill-options button").first.click()
    expect(phone.region("Verdict").locator("strong")).to_be_in_viewport()

    phone.go("More")
    phone.row("Settings").scroll_into_view_if_needed()
    phone.settle()
    phone.row("Settings").click()
    phone.sees("This device")
    phone.page.go_back()
    expect(phone.row("Settings")).to_be_in_viewport()
