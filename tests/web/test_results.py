"""Results, and sessions told afterwards. Each test keeps to a year of its own."""

import re

from playwright.sync_api import expect

from tests.web.night import hours_ago


def show_year(phone, year):
    phone.tap("Dates…")
    phone.fill({"First day": f"{year}-01-01", "Last day": f"{year}-12-31"}, then="Show results")


def test_results_are_shown_for_the_days_chosen_and_broken_down(lyra, phone, venue):
    for day, stakes, hours, net in (
        ("2018-12-31", "1/2", 9, 9000),
        ("2019-03-01", "1/2", 4, 400),
        ("2019-03-02", "2/5", 4, -500),
        ("2019-03-08", "1/2", 4, 700),
        ("2019-03-09", "1/2", None, -50),
    ):
        lyra.ok("POST", "/sessions", day=day, venue=venue, stakes=stakes, hours=hours, net=net)
    phone.open()
    phone.go("Results")
    show_year(phone, 2019)

    bankroll, luck = phone.region("Winnings"), phone.region("Does it mean anything?")
    for words in "4 sessions+$550", "Hourly+$50", "bb/hour37.5", "Hours12", "Won50%":
        expect(bankroll).to_contain_text(words)
    curve = bankroll.get_by_role("img", name="lowest −$100, highest +$600, now +$550")
    expect(curve.locator("canvas")).to_be_visible()
    # The deviation is √((200² + 700² + 500²) / 4 / 2), and the margin 4.303 times that over √12.
    for words in "Too few sessions", "$312 an hour", "−$338 to +$438":
        expect(luck).to_contain_text(words)
    expect(phone.region("Worst downswing")).to_contain_text("since won backMar 2, 2019−$500")
    phone.sees("1 session with no hours")

    groups = phone.region("Breakdown").get_by_role("listitem")
    expect(groups).to_contain_text([f"{venue}+$550"])
    phone.tap("Stakes")
    expect(groups).to_contain_text(["1/2+$1,050", "2/5−$500"])
    phone.tap("Weekday")
    expect(groups).to_contain_text(["Friday+$1,100", "Saturday−$550"])
    show_year(phone, 1999)
    phone.sees("No sessions on those days")


def test_leaks_are_listed_by_month(lyra, phone, venue):
    lyra.ok("POST", "/sessions", day=hours_ago(48)[:10], venue=venue, net=-100)
    lyra.ok("POST", "/notes", text="Played until 4am exhausted and gave it all back")
    lyra.ok("POST", "/dream")
    phone.open("/results")
    expect(phone.page.get_by_role("region", name="Leaks in").first).to_contain_text("Playing tired")


def test_a_past_session_is_added_edited_and_deleted(lyra, new_phone, venue):
    def stored():
        return [s for s in lyra.ok("GET", "/sessions")["sessions"] if s["venue"] == venue]

    phone = new_phone(timezone_id="America/Los_Angeles")  # He is away from home.
    phone.open("/sessions")
    phone.tap("Add a past session")
    phone.fill({"Venue": venue, "Day": "2020-02-01", "Stakes": "2/5", "Hours": "4h"}, then="Save")
    phone.sees("That is not a number")
    phone.fill({"Hours": "4,5", "Bought in": 500}, then="Save")
    phone.sees("Give the buy-in and the cash-out, or the result.")
    phone.front.get_by_text("Result alone").click()
    phone.fill({"Cashed out": "1,400", "Start": "20:00", "Breaks, minutes": 30}, then="Save")
    expect(phone.row(venue)).to_contain_text("Feb 1, 2020 · 2/5 · 4h 30m+$900")
    (added,) = stored()

    phone.row(venue).click()
    phone.shows_money("$1,400", "+$900")
    expect(phone.region("Figures")).to_contain_text("Hourly+$200")
    phone.tap("Session details")
    phone.fill({"Cashed out": 50}, then="Save")
    phone.shows_money("$50", "−$450")
    assert [edited["past"] for edited in stored()] == [added["past"] | {"net": -450}]

    phone.tap("Session details")
    phone.through_sheet("Delete session", {})
    expect(phone.page).to_have_url("/sessions")
    assert stored() == []


def test_a_session_with_only_a_result_shows_no_figure_that_it_lacks(lyra, phone, venue):
    id = lyra.ok("POST", "/sessions", day="2021-06-01", venue=venue, net=-120)["session"]["id"]
    phone.open(f"/session/{id}")
    expect(phone.region("Figures")).to_have_text("Cash-out–Net−$120In for–Played–Hourly–")
    phone.tap("Session details")
    phone.fill({"Result": "+80"}, then="Save")
    phone.shows_money("–", "+$80")


def test_past_sessions_are_read_a_page_at_a_time(lyra, phone, venue):
    while len(lyra.ok("GET", "/sessions")["sessions"]) < 85:
        lyra.ok("POST", "/sessions", day="2005-01-01", venue=venue, net=1)
    every = lyra.ok("GET", "/sessions")["sessions"]
    asked, rows = set(), phone.page.locator("a.row")
    phone.page.on("request", lambda request: asked.add(request.url.rpartition("/")[2]))
    phone.open("/results")
    phone.page.get_by_role("link", name="Sessions").click()
    expect(rows).to_have_count(40)
    assert {url for url in asked if re.match(r"sessions($|\?)", url)} == {
        "sessions?limit=8",
        "sessions?limit=40",
    }

    phone.lose_signal()
    phone.tap("Show more")
    phone.sees("This could not be loaded")
    expect(rows).to_have_count(40)
    phone.regain_signal()
    expect(rows).to_have_count(80)
    phone.tap("Show more")
    expect(rows).to_have_count(len(every))
    expect(phone.button("Show more")).to_have_count(0)

    for session in every:
        if session["venue"] == venue:
            lyra.ok("DELETE", f"/session/{session['id']}")
    expect(phone.row(venue)).to_have_count(0)
