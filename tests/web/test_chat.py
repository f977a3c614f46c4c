"""The conversation, and the hand that comes of it."""

from playwright.sync_api import expect

from tests.web.night import HAND, live


def test_a_told_hand_is_drawn_corrected_replayed_and_copied(lyra, phone, venue):
    lyra.sit(venue=venue)
    phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    phone.open()
    phone.shows_money("$300", "$0")
    told = phone.say(HAND)
    expect(told.get_by_role("img", name="ace of hearts, king of diamonds")).to_be_visible()
    for words in "pot $171", "+$86", "Bet $20 for value", "Called $50", "needs 29%", "Assumed":
        expect(told).to_contain_text(words)

    told.get_by_role("button", name="Correct").click()
    phone.fill({"What was different": "turn was the 9c"}, then="Correct")
    expect(told.get_by_role("img", name="9 of clubs")).to_be_visible()

    phone.go("Hands")
    phone.fill({"Search your hands": venue})
    expect(phone.row("#")).to_have_count(1)
    phone.row(venue).click()
    replay = phone.region("Replay")
    expect(replay).to_contain_text("Pot $4")
    phone.tap("Turn")
    phone.tap("Next")
    expect(replay).to_contain_text("BB: bet $50")
    expect(replay).to_contain_text("Pot $121")
    expect(replay).to_contain_text("Has 89%")
    expect(phone.region("As you told it")).to_contain_text(HAND)
    phone.tap("Share")
    phone.tap("Copy")
    phone.sees("Copied.")
    assert "Final pot: $171" in phone.page.evaluate("navigator.clipboard.readText()")


def test_money_logged_from_chat_can_be_undone(lyra, phone, venue):
    lyra.sit(venue=venue)
    phone.open()
    phone.shows_money("$300", "$0")
    told = phone.say("stack is 317")
    expect(told).to_contain_text("$317 logged.")
    phone.shows_money("$317", "+$17")
    phone.tap("Undo: Stack $317")
    expect(told).to_contain_text("undone")
    phone.synced()
    assert live(lyra)["stack"]["current"] == 300


def test_the_desk_is_confirmed_in_one_tap_and_leads_to_the_file(lyra, phone, venue):
    known = lyra.ok("POST", "/players", venue=venue, descriptors=["neck tattoo", "eye patch"])
    id = known["player"]["id"]
    lyra.ok("POST", f"/players/{id}/reads", text="Calls down light")
    lyra.sit(venue=venue)
    phone.open()
    phone.shows_money("$300", "$0")
    desk = phone.say("guy with the neck tattoo just sat down").get_by_role("region")
    expect(desk).to_contain_text("Calls down light")
    desk.get_by_role("button", name="Same player").click()
    expect(desk.get_by_role("button")).to_have_count(0)
    desk.get_by_role("link").click()
    expect(phone.page).to_have_url(f"/players/{id}")


def test_two_of_one_name_are_told_apart_by_a_chip_or_by_completion(lyra, phone, venue):
    lyra.ok("POST", "/players", venue=venue, name="Mike", descriptors=["thick beard"])
    hat = lyra.ok("POST", "/players", venue=venue, name="Mike", descriptors=["cowboy hat"])
    his_file = f"/players/{hat['player']['id']}"
    lyra.sit(venue=venue)
    phone.open()
    phone.shows_money("$300", "$0")
    unsure = phone.say("Mike just limped again")
    phone.tap("Mike (cowboy hat)?")
    expect(unsure.get_by_role("link")).to_have_attribute("href", his_file)

    phone.fill({"Message": "@cowb"})
    phone.row(venue).click()
    expect(phone.field("Message")).to_have_value("Mike (cowboy hat) ")
    completed = phone.say("Mike (cowboy hat) is drinking")
    expect(completed.get_by_role("link")).to_have_attribute("href", his_file)


def test_a_log_only_room_holds_the_review_until_a_break(lyra, phone, venue):
    lyra.sit(venue=venue)
    phone.open("/venues")
    phone.row(venue).click()
    phone.page.get_by_role("checkbox", name="Log only").check()
    phone.tap("Save")
    expect(phone.row(venue)).to_contain_text("Log only")

    phone.go("Chat")
    told = phone.say(f"{HAND}.")
    expect(told).to_contain_text("saved")
    expect(told).not_to_contain_text("for value")
    phone.go("Hands")
    phone.row(venue).click()
    expect(phone.region("Review")).to_contain_text("This room is log-only.")
    phone.go("Chat")
    lyra.ok("POST", "/session/break")
    expect(told).to_contain_text("Bet $20 for value")


def test_history_pages_back_and_text_stays_text(lyra, phone, venue):
    markup = f"<img src=x onerror=alert(1)> <b>{venue}</b>"
    lyra.sit(venue=venue)
    for text in markup, "301", "302":
        lyra.chat(text)

    def two_to_a_page(route):
        route.continue_(url=route.request.url.partition("?")[0] + "?limit=2")

    phone.page.route("**/chat", two_to_a_page)
    phone.open()
    expect(phone.page.get_by_role("article")).to_have_count(2)
    phone.tap("Earlier messages")
    expect(phone.page.get_by_text(markup, exact=True)).to_be_attached()
    expect(phone.page.get_by_role("article").last).to_contain_text("$302 logged.")


def test_a_message_is_deleted_and_what_it_logged_stays(lyra, phone, venue):
    lyra.sit(venue=venue)
    phone.open()
    told = phone.say("stack is 412")
    expect(told.locator(".receipt-part")).to_have_text("$412 logged.")
    told.get_by_role("button", name="Delete message").click()
    phone.tap("Delete this message")
    expect(told).to_have_count(0)
    phone.shows_money("$412", "+$112")
