"""A plan for an opponent, the table read, and the briefing."""

from playwright.sync_api import expect

from tests.mind.answers.test_coaching import PAID_OFF


def a_night(lyra, venue):
    session = lyra.sit(venue=venue, buy_in=400)["id"]
    walt, *_ = [
        lyra.ok("POST", "/players", venue=venue, name=name)["player"]["id"]
        for name in ("Walt", "Gloria", "Connie")
    ]
    lyra.chat("Walt is in seat 2, he never bluffs")
    lyra.chat("Gloria is in seat 6, she calls too much")
    return session, walt, lyra.chat(PAID_OFF.format(who="Walt"))["hand"]["id"]


def test_a_plan_shows_on_his_page_and_at_the_table_unless_the_room_is_log_only(lyra, phone, venue):
    _, walt, hand = a_night(lyra, venue)
    lyra.chat("Connie on my right")
    phone.open(f"/players/{walt}")
    expect(phone.region("Plan")).to_contain_text("Don’t pay off big bets")
    expect(phone.region("Plan")).to_contain_text(f"Never bluffs; had it in #{hand}")
    phone.region("Plan").get_by_role("link").first.click()
    expect(phone.page).to_have_url(f"/hand/{hand}")

    phone.open("/table")
    phone.sees("Connie is on your right.")
    phone.row("Seat 5").click()
    phone.tap("Me")
    expect(phone.row("Seat 4")).to_contain_text("Connie")
    expect(phone.region("Table read")).to_contain_text("Go after: Gloria, seat 6")
    expect(phone.region("Table read")).to_contain_text("Take seat 7")
    expect(phone.row("Seat 6")).to_contain_text("Bet thinner and bigger for value")
    phone.row("Seat 4").click()
    expect(phone.region("Plan")).to_contain_text("Nothing on file yet")

    lyra.ok("PUT", "/venues", name=venue, log_only=True)
    for address in "/table", f"/players/{walt}", "/briefing":
        phone.open(address)
        phone.sees("This room is log-only.")
        expect(phone.page.get_by_role("main")).not_to_contain_text("pay off big bets")
        expect(phone.region("Table read")).to_be_hidden()

    phone.open("/table")
    expect(phone.row("Seat 6")).to_contain_text("Gloria")
    lyra.ok("POST", "/session/break")
    expect(phone.region("Table read")).to_contain_text("Go after: Gloria, seat 6")


def test_briefings_that_he_never_opened_are_there_with_no_signal(lyra, new_phone, venue):
    session, walt, hand = a_night(lyra, venue)
    lyra.ok("PATCH", f"/session/{session}", cash_out=150)
    other = f"Other {venue}"
    lyra.ok("PATCH", f"/session/{lyra.sit(venue=other)['id']}", cash_out=340)
    phone = new_phone(installed=True)
    phone.open("/session")
    phone.lose_signal()

    phone.open("/session")
    phone.region("Brief me on").get_by_role("link", name=other).click()
    expect(phone.region("You here")).to_contain_text("+$40")
    expect(phone.region("Regulars")).to_contain_text("No reads on anyone here yet")
    phone.tap(venue)
    expect(phone.region("You here")).to_contain_text("$250")
    expect(phone.region("Work on")).to_contain_text("Your leak")
    expect(phone.row("Gloria")).to_contain_text("Bet thinner and bigger for value")
    phone.row("Walt").click()
    expect(phone.page).to_have_url(f"/players/{walt}")
    expect(phone.region("Plan")).to_contain_text(f"had it in #{hand}")
