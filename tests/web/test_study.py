"""Away from the table: the calculator and scar notes."""

from playwright.sync_api import expect


def test_the_calculator_prices_a_call_and_explains_a_bad_hand(phone):
    phone.open("/analyze")
    phone.fill({"Your hand": "AhKh", "Against": "queens"}, then="Calculate")
    expect(phone.page.get_by_role("alert")).to_contain_text("is not a hand or a range")
    spot = {"Against": "QsQd", "Board": "2c 7d 9h Ts", "Pot, with his bet": 150, "To call": 50}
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
