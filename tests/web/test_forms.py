"""Forms take amounts as a keypad gives them, and drop nothing that was typed in silence."""

import re

from playwright.sync_api import expect

from tests.web.night import HAND, live


def test_a_keypad_with_only_a_comma_can_type_any_figure(lyra, phone, venue):
    lyra.sit(venue=venue)
    phone.open()
    phone.shows_money("$300", "$0")
    for typed, stack, net in ("685,50", "$685.50", "+$385.50"), ("1,250", "$1,250", "+$950"):
        phone.log(typed)
        phone.shows_money(stack, net)
    phone.log("1.250")
    phone.sees("Is that point for thousands? If so, type 1250.")

    phone.route_to("/venues")
    phone.row(venue).click()
    phone.fill({"Cap": "7,5"}, then="Save")
    phone.sees("A cap needs the rake’s percent")
    phone.fill({"Rake, %": "4,5"}, then="Save")
    expect(phone.row(venue)).to_contain_text("4.5% rake, up to $7.50")


def test_a_past_session_keeps_all_that_was_typed_or_says_why_not(lyra, phone, venue):
    phone.open("/sessions")
    phone.tap("Add a past session")
    phone.front.get_by_text("Result alone").click()
    told = {"Venue": venue, "Day": "2020-02-01", "Cashed out": 450, "Result": "-50,50"}
    phone.fill(told | {"Breaks, minutes": 30}, then="Save")
    phone.sees("A break needs the start and the hours")
    expect(phone.field("Hours")).to_be_focused()
    phone.field("Start").press("7")
    phone.tap("Save")
    phone.sees("Finish “Start”, or clear it.")
    phone.fill({"Start": "19:00", "Hours": 0}, then="Save")
    phone.sees("“Hours” must be more than 0.")
    phone.fill({"Hours": "4,5"}, then="Save")
    phone.sees("Added to your results.")
    (night,) = [one for one in lyra.ok("GET", "/sessions")["sessions"] if one["venue"] == venue]
    assert (night["buy_in_total"], night["cash_out"], night["hours"]) == (500.5, 450, 4.5)


def test_a_second_share_does_not_replace_the_first(lyra, phone, venue):
    lyra.sit(venue=venue)
    phone.open("/session")
    for percent in 30, 20:
        phone.tap("Sell action")
        phone.fill({"Percent": percent}, then="Save")
    phone.sees("Name this buyer")
    phone.fill({"Buyer": "Sam"}, then="Save")
    phone.until(lambda: [sale["percent"] for sale in live(lyra)["sales"]] == [30, 20])


def test_a_tap_outside_a_sheet_closes_it_only_if_nothing_was_typed(phone):
    sheet = phone.page.get_by_role("dialog")
    phone.open("/notes")
    phone.tap("New note")
    sheet.click(position={"x": 200, "y": 200})
    expect(sheet).to_be_hidden()
    phone.tap("New note")
    phone.fill({"What went wrong": "Paid off the nit"})
    sheet.click(position={"x": 200, "y": 200})
    phone.sees("What you typed is not saved yet.")
    expect(phone.field("What went wrong")).to_have_value("Paid off the nit")


def test_a_woman_on_file_is_never_he(lyra, phone, venue):
    lyra.ok("POST", "/players", venue=venue, name="Linda", descriptors=["woman", "purple hair"])
    lyra.sit(venue=venue)
    hand = lyra.chat(HAND.replace("Danny", "Linda").replace(" he ", " she "))
    asked = "why?", "what if she is odd?", "purple hair just sat down", "what do I have on Linda?"
    said = [hand["reply"], *(lyra.chat(words)["reply"] for words in asked)]
    phone.open(f"/hand/{hand['hand']['id']}")
    phone.sees("Linda")
    said.append(phone.page.get_by_role("main").text_content())
    assert [words for words in said if re.search(r"(?i)\b(he|him|his|guy)\b", words)] == []


def test_what_arrives_late_fills_in_the_start_form_unless_he_has_begun(lyra, phone, venue):
    def play_elsewhere(room):
        lyra.ok("PATCH", f"/session/{lyra.sit(venue=room)['id']}", cash_out=0)
        phone.wake()
        expect(phone.row(room)).to_be_visible()

    phone.page.route("**/events*", lambda route: route.abort())
    phone.open("/session")
    expect(phone.button("Start session")).to_be_visible()
    play_elsewhere(f"{venue} East")
    expect(phone.field("Venue")).to_have_value(f"{venue} East")
    phone.fill({"Venue": venue})
    play_elsewhere(f"{venue} West")
    expect(phone.field("Venue")).to_have_value(venue)
