from tests.support.mistakes import WELL_PLAYED


def test_a_write_that_is_worked_out_from_the_records_gives_a_retry_its_first_answer(lyra):
    def answers():
        return [
            lyra.request(*to, json=body, headers={"Idempotency-Key": f"{session} {to}"}).json()
            for to, body in writes.items()
        ]

    session = lyra.sit()["id"]
    hand = f"/hand/{lyra.chat(WELL_PLAYED)['hand']['id']}"
    lyra.ok("PATCH", hand, correction="I had KK")
    script = lyra.ok("GET", f"{hand}/script")["script"]
    writes = {
        ("PATCH", hand): {"retract": "I had KK"},
        ("POST", f"{hand}/review"): None,
        ("PUT", hand): script,
        ("POST", "/table"): {"session_id": session, "size": 6},
        ("POST", "/hands"): script | {"session_id": session},
    }
    answers()  # On a busy machine, one of these may be a 202.
    first = answers()
    assert [one["ok"] for one in first] == [True] * len(writes)
    for address in hand, f"/hand/{first[-1]['hand']['id']}", f"/session/{session}":
        lyra.ok("DELETE", address)
    assert answers() == first
