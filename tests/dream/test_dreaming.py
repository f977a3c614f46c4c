"""The dream as the player meets it, through the whole product."""

import shutil
from datetime import UTC, datetime, timedelta

import pytest

from tests.support.embedded import embedded
from tests.support.leaky_hands import CHECKED_THE_RIVER, CHECKED_THE_TURN

SPIDER, WEB = "spider web tattoo on his neck", "neck tattoo of a spiderweb"


@pytest.fixture(scope="module")
def lyra(tmp_path_factory):
    """Its own, since a dream looks at every venue."""
    with embedded(tmp_path_factory.mktemp("dreaming")) as lyra:
        yield lyra


def enrol(lyra, venue, *descriptors, **more):
    return lyra.ok("POST", "/players", venue=venue, descriptors=descriptors, **more)["player"]["id"]


def asked_after_a_dream(lyra, *players):
    """The open questions about any of these players, by the pair asked about."""
    lyra.ok("POST", "/dream")
    items = lyra.ok("GET", "/queue")["items"]
    return {frozenset(one["player_ids"]): one for one in items if {*one["player_ids"]} & {*players}}


def recap(lyra, session):
    found = lyra.ok("GET", f"/session/{session['id']}/recap")["recap"]
    return found and found["text"]


def test_look_alikes_are_asked_about_within_a_venue_and_never_merged(lyra):
    a, b, elsewhere = (
        enrol(lyra, "Rivers", SPIDER),
        enrol(lyra, "Rivers", WEB),
        enrol(lyra, "Parx", WEB),
    )
    asked = asked_after_a_dream(lyra, a, b, elsewhere)
    assert list(asked) == [{a, b}]
    assert asked_after_a_dream(lyra, a, b, elsewhere) == asked
    assert lyra.ok("GET", f"/players/{b}")["player"]["id"] == b


def test_two_players_seated_at_once_are_two_people(lyra):
    lyra.sit(venue="Borgata")
    a, b, absent = (enrol(lyra, "Borgata", looks) for looks in (SPIDER, WEB, SPIDER))
    lyra.ok("POST", "/table/seats/2", player_id=a)
    lyra.ok("POST", "/table/seats/5", player_id=b)
    assert set(asked_after_a_dream(lyra, a, b)) == {frozenset([one, absent]) for one in (a, b)}


def test_a_rejected_pair_never_returns_even_after_a_merge_with_a_third(lyra):
    a, b = enrol(lyra, "Aria", SPIDER), enrol(lyra, "Aria", WEB)
    (item,) = asked_after_a_dream(lyra, a, b).values()
    lyra.ok("POST", f"/queue/{item['id']}", answer="different")
    assert asked_after_a_dream(lyra, a, b) == {}
    third = enrol(lyra, "Aria", SPIDER)
    lyra.ok("POST", f"/players/{a}/merge", into=third)
    assert asked_after_a_dream(lyra, a, b, third) == {}


def test_each_venue_gets_ten_questions_a_night_and_the_rest_wait(lyra):
    rooms = [[enrol(lyra, venue, SPIDER) for _ in range(6)] for venue in ("Wynn", "Bike")]
    everyone = [player for room in rooms for player in room]
    asked = asked_after_a_dream(lyra, *everyone)
    assert [sum(pair <= {*room} for pair in asked) for room in rooms] == [10, 10]
    assert len(asked_after_a_dream(lyra, *everyone)) == 30


def test_a_recap_waits_for_the_cash_out_and_a_dream_but_a_correction_does_not(lyra):
    session = lyra.sit()
    note = lyra.ok("POST", "/notes", text="Park on level 3.")["note"]
    lyra.ok("POST", "/dream")
    lyra.ok("PATCH", f"/session/{session['id']}", cash_out=450)
    assert recap(lyra, session) is None

    lyra.ok("POST", "/dream")
    assert recap(lyra, session).endswith("won $150. You noted: “Park on level 3.”")
    assert lyra.ok("POST", "/dream")["harvest"]["recaps"] == 0

    lyra.ok("PATCH", f"/session/{session['id']}", cash_out=250)
    lyra.ok("DELETE", f"/notes/{note['id']}")
    assert recap(lyra, session).endswith("lost $50.")


def test_undoing_the_cash_out_takes_the_recap_back(lyra):
    session = lyra.sit()
    lyra.ok("PATCH", f"/session/{session['id']}", cash_out=450)
    lyra.ok("POST", "/dream")
    assert recap(lyra, session)
    lyra.ok("POST", "/session/undo")
    assert recap(lyra, session) is None


def test_the_briefing_and_all_else_that_was_dreamt_is_the_same_after_a_rebuild(tmp_path):
    last_month = datetime.now(UTC).replace(day=1, hour=18) - timedelta(days=10)
    with embedded(tmp_path) as lyra:
        for day, hand in enumerate([CHECKED_THE_RIVER, CHECKED_THE_TURN]):
            at = [(last_month + timedelta(days=day, hours=hour)).isoformat() for hour in range(3)]
            session = lyra.sit(at=at[0])
            lyra.chat(hand, at=at[1], session_id=session["id"])
            lyra.ok("PATCH", f"/session/{session['id']}", cash_out=400, at=at[2])
        enrol(lyra, "Meadows", SPIDER, name="Danny", category="feeder")
        enrol(lyra, "Meadows", WEB)
        enrol(lyra, "Rivers", name="Marcy", category="reg")
        assert lyra.ok("POST", "/dream")["harvest"] == {"recaps": 2, "merge_candidates": 1}
        paths = "/briefing?venue=Meadows", "/leaks", "/queue", f"/session/{session['id']}/recap"
        before = [lyra.ok("GET", path) for path in paths]

    heading, regular, results, leak = before[0]["text"].splitlines()
    assert heading == "Regulars at Meadows:"
    assert regular == "• Danny is a feeder. Bet thinner and bigger for value."
    assert results.startswith("You at Meadows: ")
    assert leak.startswith(f"Work on {last_month:%B}'s leak: Checking")
    assert "twice over 2 nights, about $" in leak

    shutil.rmtree(tmp_path / "data/derived")
    with embedded(tmp_path) as lyra:
        assert [lyra.ok("GET", path) for path in paths] == before
        assert lyra.ok("POST", "/dream")["harvest"] == {"recaps": 0, "merge_candidates": 0}
