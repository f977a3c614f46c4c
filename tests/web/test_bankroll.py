"""The bankroll by tap, with signal and without."""

from playwright.sync_api import expect


def enter(phone, button, **fields):
    phone.tap(button)
    phone.fill(fields, then="Save")
    expect(phone.page.get_by_role("dialog")).to_be_hidden()


def shows_balance(phone, amount):
    expect(phone.region("Balance").locator(".figure")).to_have_text(amount)


def test_entries_made_corrected_and_undone_offline_are_sent_once(lyra, new_phone):
    phone = new_phone(installed=True)
    phone.open("/bankroll")
    enter(phone, "Set the balance", Amount="12k")
    expect(phone.region("Buy-ins at each stake")).to_contain_text("12 buy-ins of $1,000")
    phone.synced()
    phone.lose_signal()

    enter(phone, "Withdraw", Amount=20_000, Note="rent")
    phone.row("rent").click()
    phone.fill({"Amount": 2000}, then="Save")
    enter(phone, "Bonus", Amount=999)
    phone.tap("Undo")
    phone.tap("Expense")
    phone.front.get_by_text("Travel").click()
    phone.fill({"Amount": "40.50"}, then="Save")
    phone.until(lambda: phone.unsent() == 5)
    phone.open("/bankroll")
    shows_balance(phone, "$9,959.50")
    expect(phone.row("rent")).to_contain_text("Pending")

    phone.regain_signal()
    phone.synced()
    shows_balance(phone, "$9,959.50")
    roll = lyra.ok("GET", "/bankroll")
    made = [(one["category"] or one["kind"], one["amount"]) for one in roll["entries"][:3]]
    assert made == [("travel", 40.5), ("withdrawal", 2000), ("balance", 12_000)]


def test_a_night_has_action_sold_a_tip_and_a_stop_loss_that_speaks_once(lyra, phone, venue):
    id = lyra.ok("POST", "/session", venue=venue, stakes="2/5", buy_in=1000)["session"]["id"]
    phone.open("/session")
    phone.shows_money("$1,000", "$0")
    phone.lose_signal()
    enter(phone, "Sell action", Percent=30, Markup=1.1, Buyer="Mike")
    enter(phone, "Expense", Amount=5, Note="the cage")
    phone.row("Limits").click()
    phone.fill({"Stop loss": 600}, then="Save")
    phone.log(400)
    toast = phone.page.locator(".toast", has_text="You have hit your $600 stop loss.")
    expect(toast).to_be_visible()
    expect(phone.region("Figures")).to_contain_text("Your share−$390")
    enter(phone, "Bonus", Amount=100)
    phone.log(300)
    phone.shows_money("$300", "−$700")
    assert toast.count() == 0

    phone.regain_signal()
    phone.synced()
    night = lyra.ok("GET", "/session")["session"]
    assert (night["own_net"], night["limits"]["stop_loss"]) == (-460, 600)
    assert len(lyra.ok("GET", f"/session/{id}/bankroll")["entries"]) == 2
    expect(phone.row("the cage")).to_contain_text("−$5")


def test_a_tax_year_prints_whole_and_is_saved(lyra, phone, venue):
    for day in range(1, 29):
        lyra.ok("POST", "/sessions", day=f"2012-02-{day:02}", venue=venue, net=(100, -40)[day % 2])
    phone.open("/years/2012")
    expect(phone.row("14 winning sessions")).to_contain_text("$1,400")
    expect(phone.row("14 losing sessions")).to_contain_text("$560")
    with phone.page.expect_download() as saved:
        phone.tap("Save as CSV")
    assert "Total,,,,,,,1400,560" in saved.value.path().read_text()
    phone.page.emulate_media(media="print")
    expect(phone.page.get_by_role("navigation", name="Main")).to_be_hidden()
    last_row = phone.page.get_by_role("row").last.bounding_box()
    assert phone.page.evaluate("document.documentElement.scrollHeight") > last_row["y"] > 844
