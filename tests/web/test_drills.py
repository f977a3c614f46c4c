"""The Study page: a marked hand, a drill with and without signal, and the charts."""

from playwright.sync_api import expect

from tests.support.mistakes import PAID_OFF


def test_a_hand_is_marked_and_drilled_with_no_signal(lyra, new_phone, venue):
    for hand in lyra.ok("GET", "/hands")["hands"]:
        lyra.ok("DELETE", f"/hand/{hand['id']}")
    lyra.sit(venue=venue, buy_in=400)
    number = lyra.chat(PAID_OFF)["hand"]["id"]
    phone = new_phone()
    phone.open("/study")
    expect(phone.region("Calling without the price")).to_contain_text("1 of 1 hand")
    phone.page.get_by_role("link", name="Start").click()
    spot = phone.region("The hand so far")
    expect(spot).to_contain_text("You check, Rick bets $180")
    expect(phone.page.get_by_role("img", name="of clubs")).to_have_count(1)  # Not his AcKc.
    expect(phone.region("Verdict")).to_be_hidden()

    phone.lose_signal()
    phone.tap("Call $180")
    verdict = phone.region("Verdict")
    expect(verdict).to_contain_text("Not quite")
    expect(verdict.get_by_role("listitem").filter(has_text="Best")).to_contain_text("Fold")
    phone.tap("Finish")
    phone.sees("No drill is due")
    phone.go("Chat")
    phone.region(f"Hand #{number}").get_by_role("button", name="Mark for study").click()
    phone.route_to("/study")
    expect(phone.region("Marked hands")).to_contain_text("Pending")

    phone.regain_signal()
    phone.synced()
    expect(phone.region("Marked hands")).to_contain_text("99 lost to")
    study = lyra.ok("GET", "/study")
    assert (study["drills"], bool(study["next_drill_at"])) == ([], True)
    phone.region("Marked hands").get_by_role("link").click()
    phone.tap("Marked for study. Unmark")
    phone.synced()
    assert lyra.ok("GET", "/marks")["hand_ids"] == []


def test_the_charts_are_grids(phone):
    phone.open("/study/charts")
    grid = phone.region("Chart").get_by_role("img")
    expect(grid.locator("span")).to_have_count(169)
    expect(grid.locator(".raises", has_text="22")).to_have_count(0)
    phone.page.get_by_label("Seat").select_option("Button")
    expect(grid.locator(".raises", has_text="22")).to_have_count(1)
