import pytest


def error(answer):
    body = answer.json()
    assert body["ok"] is False
    assert body["error"]["message"]
    return answer.status_code, body["error"]["code"]


def test_a_night_over_http(lyra):
    session = lyra.sit()
    stack = lyra.ok("POST", "/session/stack", amount="$685.50")["stack"]
    assert (stack["current"], stack["net"]) == (685.5, 385.5)
    assert lyra.ok("POST", "/session/buyin", amount="1.2k")["buy_in_total"] == 1500
    assert lyra.ok("POST", "/session/undo")["session"]["buy_in_total"] == 300
    ended = lyra.ok("PATCH", f"/session/{session['id']}", cash_out=520)
    assert (ended["session"]["net"], ended["entry_id"]) == (
        220,
        ended["session"]["entries"][-1]["id"],
    )
    assert error(lyra.post("/session/stack", json={"amount": 1})) == (409, "no_live_session")
    assert lyra.get("/sessions").headers["cache-control"] == "no-store"


@pytest.mark.parametrize(
    "amount",
    ["", "abc", -5, "NaN", "1e999", 1e12, None, True, [1], "6 85", "11:50", "1,2500", 1.234, "٦٨٥"],
)
def test_a_bad_amount_changes_nothing(lyra, amount):
    lyra.sit()
    assert error(lyra.post("/session/stack", json={"amount": amount})) == (422, "invalid")
    assert lyra.ok("GET", "/session")["session"]["stack"]["current"] == 300


@pytest.mark.parametrize(
    "body",
    [
        b"{",
        b"[]",
        b"\xff\xfe\xfd",
        b'{"text": "\\ud800"}',
        b'{"text": "a", "\\ud800": 1}',
        b'{"text": "  "}',
        b'{"txet": "a"}',
        b'{"text": "a", "at": "2026-05-01T20:00"}',
        b'{"text": "a", "at": "0001-01-01T00:00+14:00"}',
        b'{"text": "%s"}' % (b"x" * 8001),
        b"[" * 50_000,
    ],
    ids=range(11),
)
def test_a_bad_body_gets_the_one_error_shape(lyra, body):
    answer = lyra.post("/notes", content=body, headers={"Content-Type": "application/json"})
    assert error(answer) == (422, "invalid")


@pytest.mark.parametrize(
    "body", [b" " * 70_000, iter([b" " * 35_000] * 2)], ids=["whole", "chunked"]
)
def test_a_body_past_the_limit_is_refused(lyra, body):
    answer = lyra.post("/notes", content=body, headers={"Content-Type": "application/json"})
    assert error(answer) == (413, "too_large")
    assert "64 KiB" in answer.text


@pytest.mark.parametrize(
    "path", ["/nowhere", "/session/none", "/requests/capture-0", "/requests/*"]
)
def test_what_is_not_there_is_not_found(lyra, path):
    assert error(lyra.get(path)) == (404, "not_found")


def test_a_retry_gives_the_first_answer(lyra):
    lyra.sit()
    key = {"Idempotency-Key": "retry. of * a buy-in"}
    first = lyra.post("/session/buyin", json={"amount": 50}, headers=key).json()
    lyra.ok("POST", "/session/buyin", amount=100)
    assert lyra.post("/session/buyin", json={"amount": 50}, headers=key).json() == first
    assert lyra.ok("GET", "/session")["session"]["buy_in_total"] == 450
    assert error(lyra.post("/session/undo", headers=key)) == (409, "key_reused")


def test_house_rules_hold_for_every_spelling(lyra):
    lyra.sit(venue="The Lodge")
    lyra.ok("PUT", "/venues", name="lodge", rake={"percent": 10, "cap": "$5"}, log_only=True)
    rules = {"name": "The Lodge", "rake": {"percent": 10, "cap": 5, "drop": 0}, "log_only": True}
    assert rules in lyra.ok("GET", "/venues")["venues"]


def test_a_misspelt_rake_is_refused_and_not_taken_for_none(lyra):
    body = {"name": "Parx", "rake": {"percentage": 10}}
    assert error(lyra.request("PUT", "/venues", json=body)) == (422, "invalid")


def test_a_write_is_withdrawn_unless_it_has_landed(lyra):
    def under(key, address, **body):
        return lyra.post(address, json=body, headers={"Idempotency-Key": f"{session} {key}"})

    session = lyra.sit()["id"]
    entry = under("landed", "/session/buyin", amount=100).json()["entry_id"]
    for _ in range(2):
        settled = under("landed", "/withdrawals/capture").json()
        assert (settled["too_late"], settled["made_id"]) == (True, entry)
        assert under("slow", "/withdrawals/capture").json()["too_late"] is False
    assert error(under("slow", "/session/buyin", amount=50)) == (409, "withdrawn")
    assert lyra.ok("GET", "/session")["session"]["buy_in_total"] == 400
    assert error(lyra.post("/withdrawals/capture")) == (422, "no_key")
