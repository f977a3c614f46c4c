"""Questions that need no model."""

from datetime import UTC, datetime, timedelta

import pytest


def answer(lyra, text):
    return lyra.ok("POST", "/chat/preview", text=text)["reply"]


@pytest.mark.parametrize(
    ("question", "said"),
    [
        ("AhKh vs QsQd on 2c 7d 9h Ts", "AhKh has 13.6% against QsQd (86.4%) on 2c 7d 9h Ts."),
        ("AhJh vs 66 on Q72 rainbow", "on Qc 7d 2s. Took the board as Qc 7d 2s."),
        ("QsQd vs AA,AKs:50% on K82ss 5h", "against AA,AKs:50% ("),
        ("how do aces do against kings?", "AA has 8"),
        ("what's the equity of AKs vs 22+, AQs+", "AKs has"),
        ("ace king suited versus queens", "AKs has 46"),
        ("AhKh vs a set on Qh 7h 2c", "against a set (7"),
        ("what are my outs with a flush draw and a gutshot", "12 outs hit"),
        ("pot odds 50 into 100", "Calling $50 to win $150 is 3 to 1, so you need 25%."),
        ("pot is 150, 50 to call, what odds am I getting", "so you need 25%"),
        ("how often does a 100 into 100 bluff need to work", "has to work 50%"),
        ("what equity do I need against a half pot bet", "3 to 1, so you need 25%"),
        ("odds of hitting a gutshot?", "4 outs hit 8.5% of the time on the turn"),
        ("what are the odds of flopping a set", "11.8%"),
        ("show me hand #9999999", "There is no hand #9999999."),
    ],
)
def test_sums_are_worked_out(lyra, question, said):
    assert said in answer(lyra, question)


@pytest.mark.parametrize(
    "story", ["AK vs QQ all in pre and I lost 300", "he bets 50 into 100 and I call with AQ"]
)
def test_a_story_is_not_a_sum(lyra, story):
    assert lyra.ok("POST", "/chat/preview", text=story)["hand"]


def test_results_are_narrowed_by_period_venue_and_stakes(lyra):
    for day, stakes, cash_out in (3, "1/3", 500), (10, "2/5", 250), (40, "1/3", 900):
        start = datetime(2019, 3, 1, 20, tzinfo=UTC) + timedelta(days=day)
        session = lyra.sit(venue="Results Club", stakes=stakes, at=start.isoformat())
        end = (start + timedelta(hours=5)).isoformat()
        lyra.ok("PATCH", f"/session/{session['id']}", cash_out=cash_out, at=end)
    assert answer(lyra, "how did I do in March 2019 at results club") == (
        "In March 2019 at Results Club: up $150 over 2 sessions (1 winning) and 10 hours, "
        "+$15 an hour. That’s too few sessions for a rate to mean much."
    )
    assert "up $800 over 2" in answer(lyra, "what's my hourly at 1/3 at the Results Club?")
    assert "down $50" in answer(lyra, "what was my worst night at Results Club")


def test_tonight_is_the_live_session(lyra):
    lyra.sit()
    lyra.ok("POST", "/session/stack", amount=455)
    assert answer(lyra, "how am I doing").startswith("You’re up $155")


def test_a_session_that_changed_stakes_counts_at_each_for_its_part(lyra):
    def at(hour):
        return datetime(2018, 5, 4, hour, tzinfo=UTC).isoformat()

    id = lyra.sit(venue="Ladder Room", at=at(12))["id"]
    lyra.chat("stack 400", at=at(13), session_id=id)
    lyra.chat("moved to 2/5", at=at(14), session_id=id)
    lyra.ok("PATCH", f"/session/{id}", cash_out=340, at=at(16))
    assert "up $100" in answer(lyra, "how did I do at 1/3 at the Ladder Room")
    assert "down $60" in answer(lyra, "how did I do at 2/5 at the Ladder Room")


def test_a_night_known_only_by_its_result_can_be_the_best(lyra):
    lyra.ok("POST", "/sessions", day="2018-06-02", venue="Old Sheet Room", net=740)
    assert "up $740, Jun 2, 2018" in answer(lyra, "what was my best night at Old Sheet Room")


def test_rooms_and_stakes_are_set_side_by_side(lyra):
    for venue, stakes, net in ("North Hall", "1/3", 200), ("South Hall", "2/5", -90):
        lyra.ok("POST", "/sessions", day="2017-10-02", venue=venue, stakes=stakes, net=net)
    rooms = (
        "North Hall, up $200 over 1 session; South Hall, down $90 over 1 session.{} "
        "That’s too few sessions to tell them apart."
    )
    assert answer(lyra, "am i better at north hall or south hall") == "Overall: " + rooms.format("")
    assert answer(lyra, "oct 2017 results by room") == "In October 2017: " + rooms.format(
        " In all, up $110."
    )
    assert "1/3, up $200 over 1 session; 2/5" in answer(lyra, "1/3 vs 2-5 profit in 2017")


def test_the_tax_year_and_expenses_are_answered(lyra):
    for day, net in ("2003-02-02", 500), ("2003-03-02", -120):
        lyra.ok("POST", "/sessions", day=day, net=net, expenses=5)
    lyra.ok(
        "POST", "/bankroll", kind="expense", category="travel", amount=40, at="2003-03-09T18:00Z"
    )
    assert "won $500 in 1 session and lost $120 in 1" in answer(lyra, "tax report for 2003")
    assert answer(lyra, "total expenses in march 2003") == (
        "Expenses in March 2003: $45 (travel $40, other $5)."
    )


def test_a_rooms_regulars_are_listed(lyra):
    lyra.ok("POST", "/sessions", day="2016-02-02", venue="Lantern Club", net=5)
    lyra.ok("POST", "/players", venue="Lantern Club", name="Ines", category="reg")
    assert "Ines (reg)" in answer(lyra, "whos usually at the lantern club")
