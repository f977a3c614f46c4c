"""A write lands and its answer is lost. What he does next leaves the books as he meant them."""

import re

from playwright.sync_api import expect

from tests.web.night import HAND, hours_ago, live
from tests.web.test_outbox import STORE

_STATES = """() => new Promise((listed) => {
    indexedDB.open("lyra-outbox").onsuccess = ({ target: { result: database } }) => {
        const all = database.transaction("items").objectStore("items").getAll();
        all.onsuccess = () => (database.close(), listed(all.result.map(({ state }) => state)));
    };
})"""


class Line:
    """While it is bad, a write to one address lands and is not answered. A withdrawal is lost."""

    def __init__(self, phone, address):
        self.bad, self.landed, self._address = True, False, address
        phone.page.route(re.compile(f"({address}|/withdrawals/.*)$"), self._carry)

    def _carry(self, route):
        if route.request.method == "GET" or not self.bad:
            return route.continue_()
        if route.request.url.endswith(self._address):
            route.fetch()
            self.landed = True
        return route.abort()


def save_unanswered(phone, address, typed, button="Save"):
    line = Line(phone, address)
    phone.fill(typed, then=button)
    phone.sees("Lyra can't be reached")
    line.bad = False


def test_a_form_that_is_edited_and_saved_again_makes_one_thing(lyra, phone, venue):
    def listed(things):
        return [one for one in lyra.ok("GET", f"/{things}")[things] if one["venue"] == venue]

    phone.open("/sessions")
    phone.tap("Add a past session")
    typed = {"Venue": venue, "Day": "2020-02-01", "Bought in": 300, "Cashed out": 540}
    save_unanswered(phone, "/sessions", typed)
    phone.fill({"Cashed out": 450}, then="Save")
    phone.sees("Added to your results.")
    assert [one["net"] for one in listed("sessions")] == [150]

    phone.route_to("/players")
    phone.tap("Add a player")
    save_unanswered(phone, "/players", {"Venue": venue, "Name": "Dany"})
    phone.fill({"Name": "Danny"}, then="Save")
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Danny")
    assert [one["name"] for one in listed("players")] == ["Danny"]


def test_a_form_says_what_was_saved_where_that_cannot_be_changed(lyra, phone, venue):
    hand = lyra.chat(HAND)["hand"]["id"]
    phone.open("/venues")
    phone.tap("Add a venue")
    save_unanswered(phone, "/venues", {"Name": venue})
    phone.fill({"Name": f"{venue} East"}, then="Save")
    phone.sees(f"“{venue}” had been added already.")

    phone.route_to(f"/hand/{hand}")
    phone.tap("Correct")
    save_unanswered(phone, f"/hand/{hand}", {"What was different": "turn was the 8h"}, "Correct")
    phone.fill({"What was different": "river was the 8h"}, then="Correct")
    phone.sees("“turn was the 8h” had been saved already")
    assert lyra.ok("GET", f"/hand/{hand}")["hand"]["corrections"] == ["turn was the 8h"]


def discard(phone, words):
    phone.tap("1 pending")
    phone.row(words).get_by_role("button", name="Discard").click()
    phone.sees("Lyra has yet to hear of 1 discard.")


def test_discarded_money_that_had_landed_is_taken_back_though_the_app_closes(lyra, phone, venue):
    lyra.sit(venue=venue)
    phone.open("/session")
    line = Line(phone, "/session/buyin")
    phone.through_sheet("Top up", {"Amount added": 100})
    phone.until(lambda: line.landed)
    discard(phone, "Top-up of $100")
    phone.until(lambda: phone.page.evaluate(_STATES) == ["discarded"])
    phone.open("/session")
    phone.shows_money("$300", "$0")
    assert live(lyra)["buy_in_total"] == 400
    line.bad = False
    phone.wake()
    phone.synced()
    phone.shows_money("$300", "$0")
    assert live(lyra)["buy_in_total"] == 300


def test_a_discarded_message_that_had_been_read_is_said_to_count(lyra, phone, venue):
    lyra.sit(venue=venue)
    phone.open()
    phone.shows_money("$300", "$0")
    line = Line(phone, "/chat")
    phone.say("rebought 200")
    phone.until(lambda: line.landed)
    phone.lose_signal()
    discard(phone, "rebought 200")
    line.bad = False
    phone.regain_signal()
    expect(phone.region("Not discarded")).to_contain_text("so it still counts")
    phone.tap("OK")
    phone.synced()
    assert live(lyra)["buy_in_total"] == 500


def test_each_kind_of_discard_that_had_landed_is_undone(lyra, phone, venue):
    def landed(kind, method, address, body, **command):
        key, at = f"{night}{len(items)}", hours_ago(1 - len(items) / 20)
        body |= {"at": at} | ({"id": key} if kind == "roll" else {})
        lyra.request(
            method, address, json=body, headers={"Idempotency-Key": key}
        ).raise_for_status()
        item = {"id": key, "key": key, "at": at, "order": len(items), "state": "discarded"}
        items.append(item | {"command": {"kind": kind, "sessionId": night} | command})

    def books():
        session, table = live(lyra), lyra.ok("GET", "/table")["table"]
        return (
            [session[part] for part in ("entries", "breaks", "stakes")],
            (table["hands_tallied"], table["seats"][1]["player"]["read"]),
            [lyra.ok("GET", address) for address in ("/notes", "/marks")],
            [one["id"] for one in lyra.ok("GET", "/hands")["hands"]],
            lyra.ok("GET", "/bankroll")["entries"],
        )

    night, items = lyra.sit(venue=venue, at=hours_ago(2))["id"], []
    seated = lyra.ok("POST", "/table/seats/2", player={"name": "Walt"}, at=hours_ago(1.5))
    walt = seated["table"]["seats"][1]["player"]["id"]
    hand = lyra.chat(HAND)["hand"]["id"]
    script = lyra.ok("GET", f"/hand/{hand}/script")["script"]
    for role in script["players"]:
        role["player_id"] = None
    before = books()
    landed("stack", "POST", "/session/stack", {"amount": 9999})
    landed("stakes", "POST", "/session/stakes", {"stakes": "5/10"})
    landed("break", "POST", "/session/break", {})
    landed("roll", "POST", "/bankroll", {"kind": "expense", "amount": 20})
    landed("tally", "POST", "/table/tallies", {"dealt": [2]})
    landed("read", "POST", f"/players/{walt}/reads", {"text": "never bluffs"}, playerId=walt)
    landed("note", "POST", "/notes", {"text": "Paid off the nit"})
    landed("mark", "PUT", f"/hand/{hand}/mark", {}, handId=hand, marked=True)
    landed("hand", "POST", "/hands", dict(script), script=script)
    landed("cash_out", "PATCH", f"/session/{night}", {"cash_out": 1})
    phone.open()
    phone.page.evaluate(STORE, items)
    phone.open()
    phone.synced()
    assert books() == before
