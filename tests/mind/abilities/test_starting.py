import pytest

from lyra_capture.logbook import Logbook
from lyra_capture.service import rules
from tests.mind.planning import planned, seated
from tests.support.story import Story

NEW = Story(rules, Logbook())


@pytest.mark.parametrize(
    ("text", "venue", "stakes", "buy_in"),
    [
        ("At the Meadows, 1/3, in for 300", "Meadows", "1/3", 300),
        ("meadows 1/3 in for 300", "Meadows", "1/3", 300),
        ("rivers 1/3 300", "Rivers", "1/3", 300),
        ("at wheeling 1/3 300", "Wheeling", "1/3", 300),
        ("hard rock 1/3 300", "Hard Rock", "1/3", 300),
        ("home game 1/2 in for 200", "Home Game", "1/2", 200),
        ("turning stone 2/5 500", "Turning Stone", "2/5", 500),
        ("Hollywood Park 1/3 $300", "Hollywood Park", "1/3", 300),
        ("new session, Wynn, $2/$5 NL, $800", "Wynn", "2/5", 800),
        ("playing 1/2 at Mike's home game, in for 200", "Mike's home game", "1/2", 200),
        ("at the Aria playing one three in for three hundred", "Aria", "1/3", 300),
        ("just sat down at Hollywood Park 5/10/20 with 2k", "Hollywood Park", "5/10/20", 2000),
        ("rivers tonite, sitting 2/5 w 1k", "Rivers", "2/5", 1000),
        ("at hollywood got a 1/3 seat 300 to start", "Hollywood", "1/3", 300),
        ("im at jack early. 2/5 bought in for 600", "Jack", "2/5", 600),
        ("horseshoe 1/3 in for 300 got 4 hours to kill", "Horseshoe", "1/3", 300),
        ("sands 1/2 in for 200, wife is at work", "Sands", "1/2", 200),
        ("1/3 meadows 500", "Meadows", "1/3", 500),
        ("in for 300 at corvane, 1/2", "Corvane", "1/2", 300),
        ("just sat 1-3 nl at dunmarrow, bought 500", "Dunmarrow", "1/3", 500),
        ("2/5 @ elderglen bought in 800 table looks soft", "Elderglen", "2/5", 800),
        ("finally got a seat at parx after 45 min on the list. 1/3 in for 350", "Parx", "1/3", 350),
        ("5/10 at galdrith in for 1.5k lets go", "Galdrith", "5/10", 1500),
        ("playign 1/2 at harrowgate rn w 200", "Harrowgate", "1/2", 200),
        ("$600 buyin, 2/5 nlh, ivorden", "Ivorden", "2/5", 600),
        ("start sesh borgata 1/3 buyin 450", "Borgata", "1/3", 450),
        ("made it to encore. 2/5 list is 20 deep so im sitting 1/3 w 300", "Encore", "1/3", 300),
        ("sat down w 250 in the 1/2 game at larkmont, table 14", "Larkmont", "1/2", 250),
        ("500 on the table, 2/5 at the bike", "Bike", "2/5", 500),
        (
            "commerce 5/5, bought in for a grand, old guy on my left is drunk",
            "Commerce",
            "5/5",
            1000,
        ),
    ],
)
def test_a_room_stakes_and_a_buy_in_start_a_session(text, venue, stakes, buy_in):
    [write] = planned(text, NEW).writes
    start = write.request
    assert (start.venue, str(start.stakes), start.buy_in / 100) == (venue, stakes, buy_in)


@pytest.mark.parametrize(
    "text",
    [
        "Bet 1/3 100",
        "river 1/3 100",
        "slow 1/3, 300",
        "Dave sat down at 2/5 with 1000",
        "my buddy is at the Wynn playing 2/5 with 1000",
        "yesterday at the Meadows, 1/3, in for 300",
        "at the Meadows, 1/3, in for 300?",
        "thinking 2/5 at duskwater tmrw w 1k, not sure yet",
        "would 10k be enough of a roll for 2/5",
        "Meadows 1/3, in for 300, out for 820",
        "the 2/5 at rivers has a 1000 cap",
        "max buy in at the wynn 1/3 is 500",
        "won 800 at the aria 2/5",
        "on the list for 2/5 at parx, brought 1000",
    ],
)
def test_talk_of_a_game_starts_none(text):
    assert planned(text, NEW).writes == ()


@pytest.mark.parametrize(
    ("text", "asks"),
    [
        ("boring 1/3 300", "Is “Boring” the room?"),
        ("soft game 1/3, in for 300", "the room?"),
        ("another nitty 1/3 300", "the room?"),
        ("crushing 2/5, 800", "the room?"),
        ("at a juicy 1/3 in for 300", "the room?"),
        ("2/5, in for 500", "Which room?"),
        ("at the meadows, in for 300", "Which stakes?"),
        ("just sat down at the meadows 1/3", "What did you buy in for?"),
    ],
)
def test_a_start_that_lacks_something_is_asked_about(text, asks):
    plan = planned(text, NEW)
    assert (plan.writes, asks in plan.asked["text"]) == ((), True)


def test_at_a_table_stakes_and_an_amount_start_nothing():
    [write] = planned("this 1/3 is great, stack 800", seated()).writes
    assert write.logged.amount == 800_00
