"""The outbox: what it says is true, and nothing leaves it but by being sent or by his word."""

import pytest
from playwright.sync_api import expect

from tests.web.night import hours_ago, live

# As iOS does to a page in the background: every connection dies, and no event says so.
_BREAKABLE_STORAGE = """{
    const connections = new Set(), { transaction } = IDBDatabase.prototype;
    window.dropConnections = () => connections.forEach((each) => each.close());
    window.diskFull = location.search === "?full";
    IDBDatabase.prototype.transaction = function (...given) {
        connections.add(this);
        if (diskFull) throw new DOMException("", "UnknownError");
        return transaction.apply(this, given);
    };
}"""
# As a browser does to a page that is closing: a write that has not been committed is dropped.
_CLOSING = """() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...given) {
        Promise.resolve().then(() => this.transaction.abort()).catch(() => {});
        return put.apply(this, given);
    };
}"""
STORE = """(items) => new Promise((stored) => {
    indexedDB.open("lyra-outbox").onsuccess = ({ target: { result: database } }) => {
        const writing = database.transaction("items", "readwrite");
        for (const item of items) writing.objectStore("items").put(item, item.id);
        writing.oncomplete = stored;
    };
})"""


def amounts(session):
    return [entry["amount"] for entry in session["entries"]]


def open_and_lose_signal(phone):
    phone.open()
    phone.shows_money("$300", "$0")
    phone.lose_signal()


def test_a_discard_can_be_taken_back_and_chat_is_not_said_to_count(lyra, phone, venue):
    lyra.sit(venue=venue)
    open_and_lose_signal(phone)
    phone.log(685)
    phone.say("rebought 100")
    phone.tap("2 pending")
    phone.sees("A message counts for nothing until Lyra has read it.")
    phone.row("Stack of $685").get_by_role("button", name="Discard").click()
    expect(phone.row("Stack of $685")).to_be_hidden()
    phone.tap("Put back")
    expect(phone.front.locator(".row").first).to_contain_text("Stack of $685")
    phone.regain_signal()
    phone.synced()
    assert amounts(live(lyra)) == [300, 685, 100]


def test_discarding_a_start_says_what_goes_with_it_and_asks(lyra, phone, venue):
    phone.open("/session")
    expect(phone.button("Start session")).to_be_visible()
    phone.lose_signal()
    phone.fill({"Venue": venue, "Stakes": "1/3", "Buy-in": 300}, then="Start session")
    phone.log(685)
    phone.tap("2 pending")
    for answer, left in ("Keep", 2), ("Discard 2 items", 0):
        phone.row("Start at").get_by_role("button", name="Discard").click()
        phone.sees("Discard the whole session?")
        expect(phone.row("Stack of $685")).to_be_visible()
        phone.tap(answer)
        expect(phone.button("Discard")).to_have_count(left)
    phone.tap("Put back")
    phone.until(lambda: phone.unsent() == 2)
    phone.regain_signal()
    phone.synced()
    assert amounts(live(lyra)) == [300, 685]


def test_a_failed_write_is_made_again_and_he_is_told_while_it_fails(lyra, phone, venue):
    lyra.sit(venue=venue)
    phone.page.add_init_script(_BREAKABLE_STORAGE)
    open_and_lose_signal(phone)
    phone.page.evaluate("dropConnections()")
    phone.log(685)
    phone.until(lambda: phone.unsent() == 1)
    expect(phone.page.get_by_text("not saving")).to_have_count(0)

    phone.page.evaluate("diskFull = true")
    phone.log(700)
    phone.sees("Keep Lyra open until all is sent.")
    expect(phone.button("Not saved")).to_be_visible()
    phone.page.evaluate("diskFull = false")
    expect(phone.button("2 pending")).to_be_visible()
    assert phone.unsent() == 2


def test_a_tap_is_stored_though_the_page_closes_at_once(lyra, phone, venue):
    lyra.sit(venue=venue)
    open_and_lose_signal(phone)
    phone.page.evaluate(_CLOSING)
    phone.log(685)
    expect(phone.button("1 pending")).to_be_visible()
    assert phone.unsent() == 1


def test_what_version_0_1_stored_is_sent_though_it_cannot_be_read_at_first(lyra, phone, venue):
    night = venue.replace(" ", "")
    commands = [
        {"kind": "start", "venue": venue, "stakes": "1/3", "amount": 300, "closePrevious": False},
        {"kind": "stack", "amount": 9999},
        {"kind": "undo", "entryId": f"{night}2"},
        {"kind": "chat", "text": "rebought 200"},
        {"kind": "cash_out", "amount": 700, "when": hours_ago(1)},
    ]
    items = [
        {"id": f"{night}{n}", "key": f"{night}{n}", "order": n, "at": hours_ago(6 - n)}
        | {"command": command | {"sessionId": night}, "state": "waiting"}
        for n, command in enumerate(commands, 1)
    ]
    phone.page.add_init_script(_BREAKABLE_STORAGE)
    phone.open()
    phone.page.evaluate(STORE, items)
    phone.open("/?full")
    phone.page.evaluate("diskFull = false")
    phone.synced()
    assert amounts(lyra.ok("GET", f"/session/{night}")["session"]) == [300, 200, 700]


def test_the_balance_has_a_cash_out_that_is_still_waiting(lyra, phone, venue):
    lyra.ok("POST", "/bankroll", kind="balance", amount=5000)
    lyra.sit(venue=venue)
    phone.open("/bankroll")
    expect(phone.region("Balance")).to_contain_text("$5,000")
    phone.go("Session")
    phone.shows_money("$300", "$0")
    phone.lose_signal()
    phone.through_sheet("Cash out", {"Cash-out": 700})
    phone.route_to("/bankroll")
    expect(phone.region("Balance")).to_contain_text("$5,400")
    phone.regain_signal()
    phone.synced()
    expect(phone.region("Balance")).to_contain_text("$5,400")


def undo_the_top_up(phone):
    phone.row("Top-up").click()
    phone.tap("Undo this entry")


def correct_the_top_up(phone):
    phone.row("Top-up").click()
    phone.fill({"Amount": 250}, then="Save")


def cash_out(phone):
    phone.through_sheet("Cash out", {"Cash-out": 700})


@pytest.mark.parametrize(
    ("said", "tapped", "books"),
    [
        ("up 100", undo_the_top_up, [300, 600]),
        ("up 100", correct_the_top_up, [300, 250, 600]),
        ("cashed out 650", cash_out, [300, 200, 700]),
    ],
)
def test_a_tap_that_rewrites_does_not_overtake_chat(lyra, phone, venue, said, tapped, books):
    id = lyra.sit(venue=venue)["id"]
    open_and_lose_signal(phone)
    phone.go("Session")
    phone.through_sheet("Top up", {"Amount added": 200})
    phone.go("Chat")
    expect(phone.say(said)).to_contain_text("Pending")
    phone.go("Session")
    tapped(phone)
    phone.until(lambda: phone.unsent() == 3)
    phone.regain_signal()
    phone.synced()
    assert amounts(lyra.ok("GET", f"/session/{id}")["session"]) == books
