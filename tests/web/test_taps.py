"""One tap does one thing, and what it did can be taken back."""

from playwright.sync_api import expect

from tests.web.night import live
from tests.web.phone import DESKTOP


def amounts(lyra):
    return [entry["amount"] for entry in live(lyra)["entries"]]


def test_a_double_tap_or_click_on_undo_takes_back_one_entry(lyra, new_phone, venue):
    lyra.sit(venue=venue)
    for amount in 310, 320, 330, 340:
        lyra.ok("POST", "/session/stack", amount=amount)
    phone = new_phone()
    phone.open()
    phone.thumb(phone.button("Undo $340"), times=2)
    phone.synced()
    assert amounts(lyra) == [300, 310, 320, 330]

    desk = new_phone(**DESKTOP)
    desk.open("/session")
    desk.button("Undo last").dblclick()
    desk.synced()
    assert amounts(lyra) == [300, 310, 320]


def test_quick_taps_on_a_mark_all_count_and_on_tally_count_once(lyra, phone, venue):
    lyra.sit(venue=venue)
    lyra.ok("POST", "/table/seats/3", player={"name": "Walt"})
    phone.open("/table")
    phone.thumb(phone.button("Seat 3 this hand: Folded"), times=2)
    expect(phone.button("Seat 3 this hand: Raised")).to_be_visible()
    phone.thumb(phone.button("Tally this hand"), times=2)
    phone.synced()
    phone.sees("1 hand tallied")
    phone.thumb(phone.button("Tally this hand"))
    phone.sees("2 hands tallied")


def test_a_control_that_moves_under_his_thumb_as_it_lands_ignores_it(lyra, phone, venue):
    lyra.sit(venue=venue)
    lyra.ok("POST", "/session/stack", amount=310)
    phone.open()
    phone.shows_money("$310", "+$10")
    # Between the thumb's landing and its lifting, another entry takes the Live Log's one line.
    phone.page.evaluate("""addEventListener("pointerdown", () => {
        const form = document.querySelector(".quick-capture form");
        form.elements.stack.value = "320";
        form.requestSubmit();
    }, { once: true })""")
    phone.thumb(phone.button("Undo $310"))
    phone.synced()
    assert amounts(lyra) == [300, 310, 320]
    phone.thumb(phone.button("Undo $320"))
    phone.synced()
    assert amounts(lyra) == [300, 310]


def test_undo_last_goes_back_through_all_that_he_did_with_no_signal(lyra, phone, venue):
    lyra.sit(venue=venue)
    lyra.ok("POST", "/session/stack", amount=410)
    lyra.ok("POST", "/session/stakes", stakes="2/5")
    lyra.ok("POST", "/bankroll", kind="expense", amount=7)
    phone.open("/session")
    phone.sees("−$7")
    phone.lose_signal()
    phone.tap("Break")
    phone.tap("Resume")
    for words in "Resume undone.", "Break undone.", "of $7 removed.", "Move to 2/5 undone.":
        phone.tap("Undo last")
        phone.sees(words)
    phone.sees("1/3 ·")
    phone.shows_money("$410", "+$110")
    phone.regain_signal()
    phone.synced()
    session = live(lyra)
    assert (session["breaks"], session["stakes_changes"], amounts(lyra)) == ([], [], [300, 410])
    phone.tap("Break")
    phone.tap("Undo last")
    phone.tap("Put back")
    phone.synced()
    assert [pause["ended_at"] for pause in live(lyra)["breaks"]] == [None]


def test_a_double_tap_answers_one_question_and_the_answer_can_be_taken_back(lyra, phone, venue):
    for look in 2 * ("scar on his chin", "dragon tattoo on forearm"):
        lyra.ok("POST", "/players", venue=venue, descriptors=[look])
    lyra.ok("POST", "/dream")
    questions = phone.page.get_by_role("article")
    waiting = len(lyra.ok("GET", "/queue")["items"])
    assert waiting >= 2
    phone.open("/queue")
    phone.thumb(phone.button("Different").first, times=2)
    phone.sees("Kept apart.")
    expect(questions).to_have_count(waiting - 1)
    phone.tap("Undo")
    expect(questions).to_have_count(waiting)


def test_a_double_tap_opens_a_sheet_and_ticks_a_box_once(lyra, phone, venue):
    lyra.ok("PUT", "/venues", name=venue)
    phone.open("/venues")
    phone.thumb(phone.row(venue), times=2)
    phone.thumb(phone.front.get_by_text("Log only").first, times=2)
    expect(phone.page.get_by_role("checkbox", name="Log only")).to_be_checked()
