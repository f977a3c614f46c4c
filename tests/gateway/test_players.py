"""Files, the table and the queue, through the whole product."""

import json
import re
from uuid import uuid4

import pytest

from lyra_gateway.app import api
from lyra_shared.contracts.venues import Advising
from lyra_shared.log.messages import Answer


@pytest.fixture
def venue():
    return f"Room {uuid4().hex[:6]}"


def test_a_file_is_kept_over_http(lyra, venue):
    def enrol(**fields):
        return lyra.ok("POST", "/players", venue=venue, **fields)["player"]["id"]

    inked, danny = enrol(descriptors=["neck tattoo"]), enrol(name="Danny", descriptors=[])
    lyra.ok("POST", f"/players/{inked}/reads", text="<b>never</b> bluffs")
    lyra.ok("POST", f"/players/{inked}/merge", into=danny)
    player = lyra.ok("PATCH", f"/players/{inked}", category="risky", tags=["friday"])["player"]
    assert (player["id"], player["name"], player["category"]) == (danny, "Danny", "risky")
    assert [read["text"] for read in player["reads"]] == ["<b>never</b> bluffs"]
    found = lyra.get("/players", params={"venue": venue, "q": "tattoo", "tag": "friday"})
    assert found.json()["players"] == [player]
    assert lyra.ok("POST", f"/players/{inked}/unmerge")["player"]["id"] == inked
    assert lyra.ok("DELETE", f"/players/{danny}")["player"]["name"] == "Danny"
    assert lyra.get(f"/players/{danny}").status_code == 404


@pytest.mark.parametrize(
    "body",
    [{"venue": " "}, {"name": "x" * 201}, {"descriptors": "beard"}, {"category": "shark"}],
)
def test_a_bad_file_is_refused(lyra, venue, body):
    assert lyra.post("/players", json={"venue": venue} | body).status_code in (413, 422)
    assert lyra.get("/players", params={"venue": venue}).json()["players"] == []


def test_seats_and_tallies_made_offline_reach_their_ended_session_once(lyra, venue):
    session = lyra.sit(venue=venue)["id"]
    lyra.ok("POST", "/table", size=8, own_seat=1)
    table = lyra.ok("POST", "/table/seats/4", player={"name": "Danny"})["table"]
    danny = table["seats"][3]["player"]["id"]
    assert (len(table["seats"]), table["own_seat"]) == (8, 1)
    assert lyra.chat("seat 4 never bluffs")["desk"]["mentions"][0]["player_id"] == danny
    lyra.ok("PATCH", f"/session/{session}", cash_out=300)
    assert lyra.get("/table").json()["error"]["code"] == "no_live_session"
    tally, key = {"session_id": session, "raised": [4]}, {"Idempotency-Key": venue}
    for _ in range(2):
        assert lyra.post("/table/tallies", json=tally, headers=key).status_code == 200
    sample = lyra.ok("GET", f"/players/{danny}")["player"]["sample"]
    assert (sample["dealt"], sample["played"], sample["raised"]) == (1, 1, 1)


def test_a_waiting_read_is_picked_with_a_tap_and_undone_with_another(lyra, venue):
    lyra.sit(venue=venue)
    chen, _ = (
        lyra.ok("POST", "/players", venue=venue, name=name)["player"]["id"]
        for name in ("Mike Chen", "Mike Delgado")
    )
    turn = lyra.chat("Mike never bluffs")
    (mention,) = turn["desk"]["mentions"]
    assert mention["id"] in [item["id"] for item in lyra.ok("GET", "/queue")["items"]]
    picked = lyra.ok("POST", f"/mentions/{mention['id']}", answer="pick", player_id=chen)
    assert picked["player"]["read"] == "never bluffs"
    lyra.ok("DELETE", f"/chat/{turn['id']}/desk")
    assert lyra.ok("GET", f"/players/{chen}")["player"]["reads"] == []


def test_no_answer_has_a_plan_while_a_log_only_room_holds_help(lyra, venue):
    def advised():
        addresses = f"/players/{walt}", "/players", "/table", "/briefing", "/export/players.json"
        answers = [*map(lyra.get, addresses), lyra.patch(f"/players/{walt}", json={"tags": []})]
        assert [one.status_code for one in answers] == [200] * len(answers)
        return {"pay off big bets" in one.text for one in answers}

    lyra.sit(venue=venue)
    walt = lyra.ok("POST", "/table/seats/2", player={"name": "Walt"})["table"]["seats"][1]
    walt = walt["player"]["id"]
    lyra.ok("POST", f"/players/{walt}/reads", text="never bluffs")
    lyra.ok("PUT", "/venues", name=venue, log_only=True)
    assert advised() == {False}
    assert lyra.ok("GET", "/table")["table"]["read"] is None
    assert lyra.ok("GET", f"/players/{walt}")["player"]["read"] == "never bluffs"
    lyra.ok("POST", "/session/break")
    assert "pay off big bets" in lyra.get(f"/players/{walt}").text
    assert "pay off big bets" in lyra.get("/table").text
    lyra.ok("POST", "/session/resume")
    assert advised() == {False}
    lyra.ok("PUT", "/venues", name=venue)


def test_every_answer_that_can_hold_a_plan_can_go_without():
    shapes = api().openapi()["components"]["schemas"]

    def has_plan(name):
        inside = re.findall(r'schemas/([^"]+)', json.dumps(shapes[name]))
        return name in ("PlayerCard", "PlayerView") or any(map(has_plan, set(inside) - {name}))

    with_plans = [kind for name, kind in Answer.named.items() if name in shapes and has_plan(name)]
    assert len(with_plans) > 1
    assert [kind for kind in with_plans if not issubclass(kind, Advising)] == []
