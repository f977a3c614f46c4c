import tomllib

import pytest

from lyra_shared.limits import LARGEST_UPLOAD
from tests.support.importing import HAND, OPPONENT_NOTES
from tests.support.servers import eventually


@pytest.fixture
def bring(lyra):
    """What it brings in is taken out again, since other tests share this Lyra."""
    ids = []

    def bring(file, **choices):
        answer = lyra.post("/import", content=file, params=choices).json()
        ids.append(answer.get("import_id"))
        return answer

    yield bring
    for id in filter(None, ids):
        lyra.delete(f"/imports/{id}")


def test_a_file_is_previewed_settled_imported_and_undone(lyra, bring):
    def in_2019():
        stats = lyra.get("/stats", params={"since": "2019-06-01", "until": "2019-06-30"}).json()
        return stats["sessions"], stats["net"]

    file = "Date,Casino,Net\n05/06/2019,Old Barn,200.50\n"
    assert bring(file, dry_run=True)["doubts"][0]["choice"] == "dates"
    assert "day_first or month_first" in bring(file)["error"]["message"]
    assert bring(file, dry_run=True, dates="day_first")["net"] == 200.5
    assert in_2019() == (0, 0)

    report = bring(file, dates="day_first", venues="Old Barn=The Barn")
    assert in_2019() == (1, 200.5)
    assert "2019-06-05,,,,The Barn" in lyra.get("/export/sessions.csv").text
    lyra.ok("DELETE", f"/imports/{report['import_id']}")
    assert in_2019() == (0, 0)


def test_imported_opponents_go_out_as_json(lyra, bring):
    bring(OPPONENT_NOTES, opponents_venue="Old Barn")
    players = lyra.get("/export/players.json").json()["players"]
    mike = next(one for one in players if (one["venue"], one["name"]) == ("Old Barn", "Big Mike"))
    assert [read["text"] for read in mike["reads"]] == ["overbets the nuts"]


def test_an_imported_hand_is_reviewed_and_opens_no_files(lyra, bring):
    before = lyra.ok("GET", "/players")["players"]
    assert bring(HAND)["hands"] == 1
    hands = tomllib.loads(lyra.get("/export/hands.phhs").text)
    [id] = [id for id, hand in hands.items() if hand.get("finishing_stacks") == [299, 288, 311]]
    eventually(lambda: lyra.ok("GET", f"/hand/{id}")["hand"]["bets"], 60)
    assert lyra.ok("GET", "/players")["players"] == before


@pytest.mark.parametrize(
    ("size", "choices", "status"),
    [
        (LARGEST_UPLOAD + 1, {}, 413),
        (0, {}, 422),
        (100, {}, 422),
        (100, {"rates": "EUR=lots"}, 422),
    ],
)
def test_a_bad_file_gets_a_sentence(lyra, size, choices, status):
    answer = lyra.post("/import", content=bytes(size), params=choices)
    assert answer.status_code == status
    assert answer.json()["error"]["message"].endswith(".")
