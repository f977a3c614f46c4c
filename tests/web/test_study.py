"""Away from the table: the calculator, scar notes and a hand's options."""

from playwright.sync_api import expect

from tests.mind.answers.test_coaching import PAID_OFF


def test_the_calculator_prices_a_call_and_explains_a_bad_hand(phone):
    phone.open("/analyze")
    phone.fill({"Your hand": "AhKh", "Against": "queens"}, then="Calculate")
    expect(phone.page.get_by_role("alert")).to_contain_text("is not a hand or a range")
    spot = {"Against": "QsQd", "Board": "2c 7d 9h Ts", "Pot, with their bet": 150, "To call": 50}
    phone.fill(spot, then="Calculate")
    for figure in "13.6%", "86.4%", "You need25.0%", "−$22.73":
        expect(phone.region("Result")).to_contain_text(figure)


def test_a_scar_note_is_written_edited_and_deleted(phone, venue):
    phone.open("/notes")
    phone.tap("New note")
    phone.fill({"What went wrong": f"Paid off a nit at {venue}"}, then="Save")
    phone.synced()
    phone.row(venue).click()
    phone.fill({"What went wrong": f"Paid off two nits at {venue}"}, then="Save")
    phone.row("two nits").click()
    phone.through_sheet("Delete note", {})
    expect(phone.row(venue)).to_be_hidden()


def test_a_hand_shows_its_options_and_his_range_and_is_reviewed_again(lyra, phone, venue):
    lyra.sit(venue=venue, buy_in=400)
    turn = lyra.chat(PAID_OFF.format(who="Wystan"))
    phone.open(f"/hand/{turn['hand']['id']}")
    options = phone.region("Options")
    best = options.get_by_role("listitem").filter(has_text="Best")
    expect(best).to_contain_text("Fold")
    expect(options.locator(".bars li", has_text="You")).to_contain_text("Call $180")
    expect(options.get_by_role("img", name="JJ").locator("span")).to_have_count(169)

    him = turn["desk"]["mentions"][0]["player_id"]
    lyra.ok("POST", f"/players/{him}/reads", text="bluffs way too much")
    phone.tap("Review again")
    phone.tap("River call")
    expect(best).to_contain_text("Call $180")
    expect(options).to_contain_text("Wystan constantly bluffs")
