"""Files in and out."""

import json

from playwright.sync_api import expect

from tests.web.night import HAND


def results(lyra, year):
    days = {"since": f"{year}-01-01", "until": f"{year}-12-31"}
    return lyra.get("/stats", params=days).json()


def test_a_sheet_is_questioned_previewed_imported_once_and_undone(lyra, phone, venue):
    name = f"{venue}.csv"
    sheet = f"""Date,Venue,Stakes,Type,Buy-in,Cash-out,Profit,Hours
        3/4/2016,{venue},.5/1,Cash,300,700,400,4
        5/4/2016,{venue},1/2,Cash,300,200,-120,5
        6/4/2016,{venue},,Tournament,100,0,-100,3
        7/4/2016,{venue} Casino,1/2,Cash,300,350,50,2"""
    phone.open("/import")
    phone.choose_file(name, sheet)
    phone.sees("Which comes first in this file's dates?")
    expect(phone.button("Answer first")).to_be_disabled()
    phone.front.get_by_role("button", name="Month").click()
    expect(phone.region("The first few")).to_contain_text("Mar 4, 2016")
    phone.front.get_by_role("button", name="Day").click()
    expect(phone.region("The first few")).to_contain_text("Apr 3, 2016 · 0.50/1 · 4h 00m+$400")

    expect(phone.region("What is new")).to_contain_text("Sessions3Hours11Net+$350")
    expect(phone.region("What is new")).to_contain_text("$330")
    expect(phone.region("Skipped")).to_contain_text("Row 4")
    expect(phone.region("Skipped")).to_contain_text("tournament")
    phone.tap(f"Merge {venue} Casino")
    phone.sees(f"filed as {venue}")
    assert results(lyra, 2016)["sessions"] == 0

    phone.tap("Import 3 sessions")
    phone.sees("Imported 3 sessions.")
    assert [(g["label"], g["net"]) for g in results(lyra, 2016)["by_venue"]] == [(venue, 350)]

    phone.choose_file(name, sheet)
    phone.front.get_by_role("button", name="Day").click()
    phone.sees("There is nothing new in this file.")
    phone.tap("Cancel")
    phone.tap(f"Undo {name}")
    phone.tap("Undo import")
    expect(phone.row(name)).to_contain_text("Undone")
    assert results(lyra, 2016)["sessions"] == 0


def test_a_column_a_year_and_a_rate_are_asked_for(lyra, phone, venue):
    phone.open("/import")
    phone.choose_file("empty.csv", "")
    expect(phone.page.get_by_role("alert")).to_have_text("That file is empty.")
    rows = f"Date,Venue,Currency,Zork\nMay 3,{venue},USD,100\nMay 4,{venue},EUR,200"
    phone.choose_file("abroad.csv", rows)
    phone.sees("Which column holds the profit")
    phone.page.get_by_label("Meaning of Zork").select_option(label="Profit")
    phone.fill({"Year": 2013}, then="Use this year")
    phone.fill({"1 EUR is worth": "1.5"}, then="Use these rates")
    phone.tap("Import 2 sessions")
    phone.sees("Imported 2 sessions.")
    assert results(lyra, 2013)["net"] == 400


def test_imported_opponents_are_given_a_venue(lyra, phone, venue):
    notes = "---PBT Notes Export---\nid,name,note,hands,vpip,pfr,pf3bet,image\n1,Ottilie,Nit,,,,,"
    phone.open("/import")
    phone.choose_file("notes.csv", notes)
    phone.tap("Name a venue…")
    phone.fill({"Venue": venue}, then="Save")
    expect(phone.region("The first few")).to_contain_text(f"Ottilie{venue} · Nit")
    phone.tap("Import 1 opponent")
    phone.page.get_by_role("link", name="See the players").click()
    expect(phone.row("Ottilie")).to_contain_text(venue)


def test_a_long_import_shows_its_progress(lyra, phone, venue):
    def hold_the_answer(route):
        held.append((route, route.fetch(timeout=0)))

    held = []
    rows = [f"2011-01-13,{venue},{net}" for net in range(400)]
    with phone.page.expect_response("**/events?*"):
        phone.open("/import")
    phone.choose_file("long.csv", "\n".join(["Date,Venue,Profit", *rows]))
    expect(phone.region("What is new")).to_be_visible()
    phone.page.route("**/import?*", hold_the_answer)
    phone.tap("Import 400 sessions")
    bar = phone.page.get_by_role("progressbar", name="Importing")
    phone.until(lambda: held and float(bar.get_attribute("value") or 0) > 0)

    ((route, response),) = held
    route.fulfill(response=response)
    phone.sees("Imported 400 sessions.")
    lyra.ok("DELETE", f"/imports/{response.json()['import_id']}")


def test_everything_is_exported_and_a_partial_hand_is_named(lyra, phone, venue):
    def export(what):
        with phone.page.expect_download() as download:
            phone.tap(f"Export {what}")
        return download.value.suggested_filename, download.value.path().read_text("utf-8")

    lyra.ok("POST", "/players", venue=venue, name="Danny")
    lyra.sit(venue=venue)
    whole = lyra.chat(HAND)["hand"]["id"]
    partial = lyra.chat("I had QQ, flop Q72, I bet and he called")["hand"]["id"]
    lyra.ok("POST", "/sessions", day="2012-01-01", venue=venue, net=5)
    phone.open("/export")

    name, sessions = export("Sessions")
    assert (name, venue in sessions) == ("lyra-sessions.csv", True)
    assert venue in {player["venue"] for player in json.loads(export("Opponents")[1])["players"]}
    assert f"[{whole}]" in export("Hands")[1]
    left_out = phone.page.get_by_role("region", name="too partial to export")
    expect(left_out.get_by_role("link", name=f"#{partial}", exact=True)).to_be_visible()

    phone.lose_signal()
    phone.tap("Export Sessions")
    phone.sees("Lyra can't be reached.")


def test_a_pasted_ledger_asks_who_he_is_and_a_likely_duplicate_waits_for_his_word(
    lyra, phone, venue
):
    lyra.ok("POST", "/sessions", day="2014-03-14", venue=venue, net=75)
    rows = ["Player Date Venue Net", "Ada 3/14/2014 @ 80", "Bo 3/14/2014 @ -80"]
    phone.open("/import")
    phone.tap("Paste text")
    pasted = "\n".join(rows).replace(" ", "\t").replace("@", venue)
    phone.fill({"Hand histories, or rows from a sheet": pasted}, then="Preview")
    phone.sees("Which player are you?")
    phone.tap("Ada")
    phone.sees("likely a duplicate")
    phone.tap("Add row 2 anyway")
    phone.tap("Import 1 session")
    phone.sees("Imported 1 session.")
    assert results(lyra, 2014)["net"] == 155
