"""What a question comes to. None of these is among the examples that the model was fitted to."""

from datetime import UTC, datetime

import pytest

from lyra_mind.abilities import TABLE
from lyra_mind.answers.records import AskNotes
from lyra_mind.bankroll.standing import AskBankroll, AskShot, AskYear
from lyra_mind.intents import Question
from lyra_mind.questions.query import AskRecords, Unheeded, Unmeasured
from lyra_mind.questions.sifting import sifted
from lyra_mind.questions.terms import terms_in
from lyra_mind.questions.topics import fitted
from lyra_mind.turn.context import Context, Told
from lyra_poker.text import read
from lyra_shared.contracts.books import Books
from lyra_shared.contracts.mind import MessageType
from lyra_shared.contracts.sums import Bounds
from lyra_shared.contracts.venues import VenueView
from tests.mind.planning import SETTINGS
from training.topics import NOW, ROOMS, examples

BOOKS = Books(venues=tuple(VenueView(name=name) for name in ("Meadows", "Rivers", "Bay 101")))


def heard(text, question=None):
    told = Told(id="told", at=datetime(2025, 11, 21, 12, tzinfo=UTC), session_id=None, text=text)
    return TABLE.understand(Context(told, BOOKS, SETTINGS, question=question)).intents


def query(text, question=None):
    (asked,) = heard(text, question)
    periods = [period.name for period in asked.periods]
    fields = asked.model_dump(mode="json", exclude_defaults=True)
    return fields | ({"periods": periods} if periods else {})


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("how did i do in augst", {"periods": ["in August 2025"]}),
        (
            "hourly at bay 101 on saturdays",
            {"measure": "hourly", "venues": ["Bay 101"], "weekdays": ["saturdays"]},
        ),
        (
            "2/5 profit at medows in 2024",
            {"periods": ["in 2024"], "venues": ["Meadows"], "stakes": ["2/5"]},
        ),
        ("am i doing better at rivers or bay 101", {"venues": ["Rivers", "Bay 101"]}),
        ("how much have i lost to Marco", {"opponents": ["Marco"]}),
        ("how much has marco taken off me", {"opponents": ["marco"]}),
        (
            "how much have i won with queens in the hijack",
            {"holdings": ["queens"], "positions": ["HJ"]},
        ),
        ("how much have i lost bluffing rivers", {"street": "river", "action": "bluff"}),
        ("how much have i lost bluffing at rivers", {"venues": ["Rivers"], "action": "bluff"}),
        ("show me my straddled pots", {"measure": "list", "hands": True, "pots": ["straddled"]}),
        (
            "show hands where i check raised the turn",
            {"measure": "list", "hands": True, "street": "turn", "action": "check_raise"},
        ),
        (
            "hours last week vs the week before",
            {"measure": "hours", "periods": ["last week", "from Nov 3 to Nov 9"]},
        ),
        ("my 3 worst sessions", {"measure": "list", "order": "lost", "limit": 3}),
        ("which weekday is my best", {"order": "won", "by": "weekday", "limit": 1}),
        ("was i running under ev in june", {"measure": "luck", "periods": ["in June 2025"]}),
        ("how much have i spent on parking", {"measure": "expenses", "category": "travel"}),
        ("how much have i won when drunk", {"strangers": ["drunk"], "unheeded": ["when drunk"]}),
        ("what did i win with offsuit hands", {"hands": True, "holdings": ["offsuit hands"]}),
        ("what have i won with jacks or better", {"holdings": ["jacks or better"]}),
        ("hourly in sessions over 7 hrs", {"measure": "hourly", "lengths": ["over 7 hrs"]}),
        ("how much did i win in 23", {"periods": ["in 2023"]}),
        ("net for march '24", {"periods": ["in March 2024"]}),
        ("net for twenty twenty four", {"periods": ["in 2024"]}),
        ("how am i doing at five ten", {"stakes": ["5/10"]}),
        ("how did i do three months ago", {"periods": ["in August 2025"]}),
        ("net since the start of october", {"periods": ["since Oct 1"]}),
        ("busy with work calls all last month, did i make anything", {"periods": ["last month"]}),
        ("top three wins", {"measure": "list", "order": "won", "limit": 3}),
        ("what were my five best months", {"order": "won", "by": "month", "limit": 5}),
        ("bigest pot ive played", {"measure": "list", "hands": True, "order": "size", "limit": 1}),
        ("bottom 2 months", {"order": "lost", "by": "month", "limit": 2}),
        ("net on friday nights vs saturday", {"weekdays": ["friday nights", "saturday"]}),
        ("rivers 1/3 net", {"venues": ["Rivers"], "stakes": ["1/3"]}),
        ("last 3 wins", {"measure": "list", "outcomes": ["won"], "limit": 3}),
        ("when was my last losing session", {"measure": "list", "outcomes": ["lost"], "limit": 1}),
        ("where do i play most often", {"measure": "count", "order": "won", "by": "venue"}),
        ("Profit including bonuses", {"extras": ["bonus"]}),
        ("what am i up after tips and gas", {"extras": ["tips", "travel"]}),
        ("my profit not counting bonuses", {}),
        ("how am i doing at $2 $5", {"stakes": ["2/5"]}),
        ("how am i doing at $1 $3 or $5 $10", {"stakes": ["1/3", "5/10"]}),
        ("how did i do on 10/28", {"periods": ["on Oct 28"]}),
        ("how did i do on 2024-03-09", {"periods": ["on Mar 9, 2024"]}),
        ("weekend vs weeknight", {"weekdays": ["weekend", "weeknight"]}),
        ("net fri vs sat", {"weekdays": ["fri", "sat"]}),
        ("net from monday to thursday", {"weekdays": ["monday to thursday"]}),
        ("my average win and average loss", {"measure": "average", "outcomes": ["won", "lost"]}),
        ("i folded kings, how is my month", {"periods": ["this month"]}),
    ],
)
def test_a_question_becomes_one_query(text, meant):
    assert query(text) == meant


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("how much have i won in the morning", "in the morning"),
        ("how much did i win drunk", "drunk"),
        ("vegas results", "vegas"),
        ("how much have i won in big pots", "in big pots"),
        ("how do i do after a losing session", "after a losing session"),
        ("how much did i win in my first 10 sessions", "in my first 10 sessions"),
        ("whats my hourly at night", "at night"),
        ("how much did i spend on coaching", "on coaching"),
        ("how much have i lost to flushes", "flushes"),
        ("how did i do in the last week of october", "last week"),
        ("how much do i make a week", "a week"),
        ("how many losing months have i had", "losing months"),
        ("how do i do after dinner", "after dinner"),
        ("what have i won from the button after expenses", "after expenses"),
        ("how much has rick taken off me with top pair", "top pair"),
        ("show hands where he bluffed the river", "bluffed the river"),
        ("what was my bankroll in march", "march"),
        ("worst downswing at meadows", "meadows"),
    ],
)
def test_what_is_not_counted_is_named(text, phrase):
    asked = heard(text)[0]
    assert (asked.phrases if isinstance(asked, Unheeded) else asked.unheeded) == (phrase,)


@pytest.mark.parametrize(
    "words",
    [
        "outside of meadows",
        "not counting fridays",
        "except in june",
        "without Walt",
        "when Walt was not there",
    ],
)
def test_what_he_leaves_out_is_never_all_that_is_counted(words):
    assert query(f"how much have i won {words}") == {"unheeded": [words]}


@pytest.mark.parametrize(
    "text",
    ["whats my vpip", "what is my roi this year", "whats my average stack", "whats my flurble"],
)
def test_no_figure_stands_in_for_one_that_is_not_kept(text):
    assert [type(one) for one in heard(text)] == [Unmeasured]


@pytest.mark.parametrize(
    "text",
    [
        "hey lyra real quick, how mcuh am i up this month lol",
        "Could you kindly tell me how I have fared thus far this month?",
        "am i winning or not this month",
        "honestly how am i doin this month, no sugarcoating",
    ],
)
def test_small_talk_narrows_nothing(text):
    assert query(text) == {"periods": ["this month"]}


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("whats the roll at these days", AskBankroll),
        ("have i got the roll for 5/10 yet", AskShot),
        ("my accountant wants 2024 wins and losses", AskYear),
        ("can i see the notes i wrote myself", AskNotes),
    ],
)
def test_the_bankroll_and_his_notes_are_asked_the_same_way(text, kind):
    assert [type(one) for one in heard(text)] == [kind]


@pytest.mark.parametrize(
    "text",
    [
        "won 300 last month",
        "my worst session in a long while, ugh",
        "Marco lost a big pot",
        "lost two pots over 500 already",
        "up over 500 this session",
        "top 3 stacks are all regs",
        "pots over 500 are scaring me tonight",
        "whats a decent hourly for a pro",
        "how should i play kings from the blinds",
    ],
)
def test_talk_of_results_is_no_question(text):
    assert not any(isinstance(one, AskRecords) for one in heard(text))


def test_a_word_of_two_meanings_is_asked_about_and_his_answer_decides():
    (asked,) = heard("how much has rivers made me")
    assert isinstance(asked, Question)
    asked = Question.model_validate_json(asked.model_dump_json())
    assert query("the casino", asked) == {"venues": ["Rivers"]}
    assert query("the street", asked) == {"street": "river"}


@pytest.mark.parametrize(
    "text",
    [
        "every time the pot gets big my hands shake and I just want it to be over",
        "so happy tonight, forgot how much I enjoy winning",
    ],
)
def test_venting_about_results_gets_no_figures(text):
    told = Told(id="told", at=NOW, session_id=None, text=text)
    assert TABLE.understand(Context(told, BOOKS, SETTINGS, MessageType.MENTAL)).intents == ()


@pytest.mark.parametrize(
    "text",
    [
        "what did I tell you about Dave",
        "whether he ever bluffs the river",
        "I was wondering whether Dave ever bluffs the river",
        "how often has dave three bet me",
    ],
)
def test_what_somebody_else_does_is_on_that_mans_file(text):
    assert [type(one).__name__ for one in heard(text)] == ["AskReads"]


@pytest.mark.parametrize(
    ("text", "of", "least", "most"),
    [
        ("pots over 500", "pot", 500_01, None),
        ("show me my 1k+ pots", "pot", 1000_00, None),
        ("list pots at meadows between 100 and 400", "pot", 100_00, 400_00),
        ("show me every night that i won over a thousand bucks", "won", 1000_01, None),
        ("wins under 200", "won", 1, 199_99),
        ("how many times have i lost more than $500 in a night", "lost", None, -500_01),
        ("which hands did i lose at least two hundred in", "lost", None, -200_00),
    ],
)
def test_a_threshold_bounds_the_pot_or_the_result(text, of, least, most):
    (asked,) = heard(text)
    (threshold,) = asked.thresholds
    assert (threshold.of, threshold.bounds) == (of, Bounds(least=least, most=most))
    assert not asked.unheeded


BEST = {"measure": "list", "order": "won", "limit": 1}


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("the commute was awful today so what was my biggest winning session", BEST),
        ("out of all my nights which one did i win the mosr", BEST),
        (
            "my aunt is nosy so from march third till now what did i win",
            {"periods": ["since Mar 3"]},
        ),
        ("not this year the one before how did i do", {"periods": ["last year"]}),
        ("how much am i up this week cause i hit meadows soon", {"periods": ["this week"]}),
        ("they repainted meadows anyway how much have i won there", {"venues": ["Meadows"]}),
        (
            "i always trek out to meadows what has that place paid me all time",
            {"periods": ["overall"], "venues": ["Meadows"]},
        ),
    ],
)
def test_a_question_is_read_apart_from_the_talk_around_it(text, meant):
    assert query(text) == meant


def test_that_man_is_whoever_he_has_just_named():
    (asked,) = heard("i am paying marcos rent what am i down to that man")
    assert (asked.opponents, asked.strangers) == (("him",), ("marcos",))


def test_an_order_asks_though_it_sounds_like_venting():
    told = Told(id="told", at=NOW, session_id=None, text="dig up my worst pot, i deserve to suffer")
    (asked,) = TABLE.understand(Context(told, BOOKS, SETTINGS, MessageType.MENTAL)).intents
    assert (asked.hands, asked.order) == (True, "lost")


@pytest.mark.parametrize("text", ["i never show my cards", "i dont want to look up my losses"])
def test_what_he_says_of_himself_is_no_order(text):
    assert not sifted(text, ROOMS, NOW).asks


def test_a_break_beside_a_heading_is_not_swallowed():
    told = Told(id="told", at=NOW, session_id=None, text="net this month, on break")
    assert TABLE.understand(Context(told, BOOKS, SETTINGS)).rest.strip() == "on break"


def test_both_ends_of_a_ranking_are_given():
    asked = heard("my top 3 wins and top 3 losses")
    assert [(one.order, one.limit) for one in asked] == [("won", 3), ("lost", 3)]


@pytest.mark.parametrize("leak", ["I keep limping,", "i keep chasing gutshots"])
def test_a_leak_beside_a_question_is_kept_and_narrows_nothing(leak):
    asked = heard(f"{leak} what other reminders have I left")
    assert [type(one).__name__ for one in asked] == ["AskNotes", "KeepLeak"]


def test_two_questions_are_both_heard():
    kinds = [type(one) for one in heard("hows my week and whats my bankroll")]
    assert kinds == [AskRecords, AskBankroll]


def test_the_weights_fit_the_examples():
    """They are committed, so a change to the words or the features can leave them behind."""
    sample = list(examples().items())[::12]
    right = sum(
        fitted().guess(read(text), terms_in(read(text), ROOMS, NOW)).at_least(0.5) is topic
        for text, topic in sample
    )
    assert right >= 0.97 * len(sample)
