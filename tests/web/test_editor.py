"""Recording and mending hands, by touches as quick as a thumb can make them."""

import pytest
from playwright.sync_api import expect

from tests.mind.hands import TOP_PAIR

USUAL = (
    *("CO", "A", "K", "Raise to $15", "BB", "Call $12"),
    *("K", "7", "2", "Check", "Bet $20", "Call $20"),
    *("9", "Check", "Bet $50", "Call $50"),
    *("3", "Check", "Bet $100", "Call $100"),
    *("K", "Q"),
)


class Thumb:
    """Touches with no pause between them, and counts them."""

    def __init__(self, phone):
        self.page, self.taps = phone.page, 0

    def touch(self, control):
        control.tap()
        self.taps += 1

    def aim(self, control):
        """As he does after the page has changed under him."""
        expect(control).to_be_visible()
        self.page.wait_for_timeout(450)
        self.touch(control)

    def key(self, name):
        return self.page.get_by_role("region", name="Keys").get_by_role(
            "button", name=name, exact=True
        )

    def keys(self, first, *rest):
        self.aim(self.key(first))
        for name in rest:
            self.touch(self.key(name))


@pytest.fixture
def thumb(phone):
    return Thumb(phone)


def latest(lyra):
    return lyra.ok("GET", "/hands")["hands"][0]


def test_a_usual_hand_takes_under_25_taps(lyra, phone, thumb, venue):
    session = lyra.sit(venue=venue, buy_in=400)
    phone.open("/hands")
    thumb.aim(phone.page.get_by_role("link", name="Record a hand"))
    thumb.keys(*USUAL)
    expect(phone.region("Keys")).to_contain_text("Final pot $371")
    thumb.keys("Save hand")
    expect(phone.region("Review")).to_be_visible()
    assert thumb.taps == 24
    hand = latest(lyra)
    assert (hand["pot"], hand["hero_net"], hand["session_id"]) == (371, 186, session["id"])
    assert (hand["stakes"], hand["players"][0]["stack"]) == ("1/3", 400)


def test_a_hand_is_begun_and_saved_with_no_signal_across_a_reload(lyra, new_phone, venue):
    session = lyra.sit(venue=venue)
    him = lyra.ok("POST", "/players", venue=venue, name="Eadric")["player"]["id"]
    lyra.ok("POST", "/table/seats/4", player_id=him)
    phone = new_phone(installed=True)
    thumb = Thumb(phone)
    phone.open("/table")
    phone.sees("Eadric")
    phone.lose_signal()

    phone.open("/record")
    thumb.keys("BTN", "J", "J", "CO", "Raise to $10", "Other", "3", "3", "OK", "Undo")
    phone.page.reload()
    thumb.keys("Undo", "CO", "Raise to $12", "Raise to $40", "All fold")
    phone.tap("Link CO: Who?")
    phone.tap("4 · Eadric")
    phone.tap("Save hand")
    expect(phone.page.get_by_role("list", name="Not sent yet")).to_contain_text("Waiting")

    lyra.ok("PATCH", f"/session/{session['id']}", cash_out=316)
    phone.regain_signal()
    phone.synced()
    hand = latest(lyra)
    assert (hand["hero_net"], hand["session_id"]) == (16, session["id"])
    assert hand["at"] < lyra.ok("GET", f"/session/{session['id']}")["session"]["ended_at"]
    assert [one["id"] for one in lyra.ok("GET", f"/players/{him}")["player"]["hands"]] == [
        hand["id"]
    ]


def test_a_misreading_is_mended_in_two_taps(lyra, phone, thumb, venue):
    lyra.sit(venue=venue)
    id = lyra.chat(TOP_PAIR)["hand"]["id"]

    def mend(piece, *keys):
        phone.open(f"/hand/{id}")
        phone.page.get_by_role("link", name="Edit").click()
        thumb.aim(phone.page.get_by_role("button", name=piece))
        thumb.keys(*keys)
        phone.tap("Save")
        expect(phone.region("Review")).to_be_visible()
        return lyra.ok("GET", f"/hand/{id}")["hand"]

    assert mend("Turn:", "J")["board"][3][0] == "J"
    assert mend("Your position", "HJ")["hero_position"] == "HJ"
    hand = mend("BTN raise $120", "Raise to $100")
    assert (hand["pot"], hand["board"][3][0], hand["text"]) == (274, "J", TOP_PAIR)


def test_a_refused_hand_comes_back_to_be_mended(lyra, phone, thumb, venue):
    lyra.sit(venue=venue)
    phone.open("/record")
    thumb.keys(*USUAL)
    phone.region("Winner").get_by_role("button", name="BB").click()
    phone.tap("Save hand")
    expect(phone.page.get_by_role("alert")).to_contain_text("cannot beat")
    phone.tap("BB won")
    phone.tap("Save hand")
    expect(phone.region("Review")).to_be_visible()
    assert latest(lyra)["hero_net"] == 186


def test_a_straddled_pot_with_a_short_all_in_and_a_side_pot(lyra, phone, thumb, venue):
    lyra.sit(venue=venue, buy_in=300)
    phone.open("/record")
    thumb.keys("HJ", "Q", "spades", "Q", "hearts")
    phone.tap("Straddle")
    thumb.keys("UTG", "Other", "8", "OK")
    expect(phone.region("Keys")).to_contain_text("The least is $9")
    thumb.keys("Back", "Raise to $25", "BTN", "All in", "3", "0", "All in", "UTG", "Call $24")
    expect(thumb.key("Other")).to_be_hidden()  # Five more does not reopen the betting.
    thumb.keys("Call $5", "J", "7", "2", "All in", "Covers me", "Call $270", "3", "4")
    thumb.keys("Mucked", "A", "A")
    thumb.keys("Save hand")
    expect(phone.region("Review")).to_be_visible()
    assert (latest(lyra)["pot"], latest(lyra)["hero_net"]) == (634, 240)


def test_one_play_is_mended_into_another(lyra, phone, thumb, venue):
    lyra.sit(venue=venue)
    id = lyra.chat(TOP_PAIR)["hand"]["id"]
    phone.open(f"/hand/{id}/edit")
    phone.region("River").get_by_role("button", name="BTN check").click()
    thumb.keys("Bet $100", "Fold")
    thumb.keys("Save hand")
    expect(phone.region("Review")).to_be_visible()
    last = latest(lyra)["actions"][-2:]
    assert [(one["move"], one["amount"]) for one in last] == [("bet", 100), ("fold", None)]


def test_an_amount_on_the_pad_is_not_left_behind(lyra, phone, venue):
    lyra.sit(venue=venue, buy_in=400)
    phone.open("/record")
    for name in (*USUAL, "Your stack: $400", "5", "3", "2"):
        phone.tap(name)
    for elsewhere in ("Save", "Your position: CO"):
        phone.tap(elsewhere)
        phone.sees("Tap OK to keep $532, or Back to drop it.")
        expect(phone.page.get_by_label("Amount")).to_have_text("$532")
    phone.tap("OK")
    phone.tap("Save hand")
    expect(phone.region("Review")).to_be_visible()
    assert latest(lyra)["players"][0]["stack"] == 532


def test_the_lists_have_his_last_hand_when_the_signal_goes(lyra, phone, venue):
    lyra.sit(venue=venue)
    phone.open("/")
    phone.say(TOP_PAIR)
    phone.synced()
    number = latest(lyra)["id"]
    phone.lose_signal()
    for tab in ("Session", "Hands"):
        phone.go(tab)
        expect(phone.row(f"#{number} ·")).to_be_visible()


def test_tonights_hand_opens_as_last_corrected_with_no_signal_and_no_visit(lyra, new_phone, venue):
    lyra.sit(venue=venue)
    id = lyra.chat(TOP_PAIR)["hand"]["id"]
    phone = new_phone(installed=True)
    phone.open("/")
    with phone.page.expect_response(
        lambda got: got.url.endswith(f"/{id}/script") and "Jd" in got.text()
    ):
        lyra.ok("PATCH", f"/hand/{id}", correction="turn was the Jd")
    phone.lose_signal()

    phone.route_to(f"/hand/{id}/edit")
    expect(phone.page.get_by_role("button", name="Turn:")).to_contain_text("J")
    expect(phone.region("As you told it")).to_contain_text(TOP_PAIR)
