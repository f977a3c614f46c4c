import pytest


def test_an_entry_is_made_once_corrected_and_removed(lyra):
    before = lyra.ok("GET", "/bankroll")["balance"]
    body = {"kind": "expense", "amount": "$47.50", "category": "food", "at": "2999-01-01T00:00Z"}
    assert lyra.post("/bankroll", json=body).json()["error"]["code"] == "in_the_future"
    del body["at"]
    tries = [lyra.post("/bankroll", json=body, headers={"Idempotency-Key": "a meal"}) for _ in "ab"]
    [id] = {one.json()["entry_id"] for one in tries}
    assert lyra.ok("GET", "/bankroll")["balance"] == before - 47.5
    entry = lyra.ok("PATCH", f"/bankroll/{id}", amount=12, at="1999-06-01T12:00Z")["entry"]
    assert (entry["amount"], entry["category"]) == (12, "food")
    assert lyra.ok("GET", "/years/1999")["by_category"] == {"food": 12}
    assert "1999-06-01,Expense" in lyra.get("/export/years/1999.csv").text
    assert "Expense,12,Food" in lyra.get("/export/bankroll.csv").text
    lyra.ok("DELETE", f"/bankroll/{id}")
    assert lyra.ok("GET", "/bankroll?stakes=25/50")["stakes"][-1]["stakes"] == "25/50"
    assert lyra.ok("GET", "/bankroll")["balance"] == before


@pytest.mark.parametrize(("kind", "amount"), [("deposit", -5), ("deposit", 0), ("gift", 5)])
def test_a_bad_entry_is_refused(lyra, kind, amount):
    assert lyra.post("/bankroll", json={"kind": kind, "amount": amount}).status_code == 422


def test_null_lifts_a_limit_and_one_left_out_stays(lyra):
    lyra.ok("PATCH", "/limits", stop_loss="1.5k", leave_by="01:00")
    limits = lyra.ok("PATCH", "/limits", leave_by=None)["limits"]
    assert limits == {"stop_loss": 1500, "hours": None, "leave_by": None}
    lyra.ok("PATCH", "/limits", stop_loss=None)


def test_action_sold_outlasts_a_correction_of_its_session(lyra):
    id = lyra.sit()["id"]
    lyra.ok("POST", "/session/action", percent=50, markup=1.2, buyer="Mike")
    night = lyra.ok("PATCH", f"/session/{id}", cash_out=500, notes="Soft")["session"]
    assert (night["net"], night["own_net"]) == (200, 130)
