import pytest

from lyra_poker.category import Category
from lyra_poker.coach.preflop import CHARTS, standing
from lyra_poker.hand import Move, Street
from lyra_poker.profile import Often, Profile, Showdown, Tally, Tendency, Trait
from lyra_poker.rake import Rake
from lyra_poker.ranges.combos import named
from lyra_poker.review import Leak
from lyra_poker.review.answers import Answers
from lyra_poker.review.prose.figures import Figures
from tests.poker.coach.told import RIVER_BET, against, described

HAD_IT = Tendency(trait=Trait.BLUFFS, often=Often.SELDOM, street=Street.RIVER)
BLUFFED = HAD_IT.but(often=Often.ALWAYS)


def value_of_calling(profile, text=RIVER_BET, **options):
    return against(profile, text, **options).choices[-1].best_of(Move.CALL).ev


def shown(tendency, times):
    return tuple(Showdown(hand_id=4 + n, tendencies=(tendency,)) for n in range(times))


def test_thin_evidence_bends_him_a_little_and_much_evidence_a_lot():
    profiles = (
        described("never bluffs"),
        Profile(showdowns=shown(HAD_IT, 1)),
        None,
        Profile(showdowns=shown(BLUFFED, 1)),
        Profile(showdowns=shown(BLUFFED, 4)),
        described("bluffs way too much"),
    )
    values = list(map(value_of_calling, profiles))
    assert values == sorted(set(values))
    assert values[0] < 0 < values[-1]


def test_the_reply_names_the_read_and_the_hand_that_moved_it():
    found = against(described("never bluffs", showdowns=shown(HAD_IT, 1)), RIVER_BET)
    assert found.summary.startswith(
        "Fold top pair. You have John down as a player who never bluffs and had it in #4."
    )
    assert found.question is None


def test_a_read_that_has_no_bearing_is_not_cited():
    assert against(described("folds too much on the flop"), RIVER_BET).choices[-1].because == ()


def test_the_newer_of_two_reads_wins():
    reads = "bluffs way too much", "never bluffs"
    assert value_of_calling(described(*reads)) > value_of_calling(described(*reads[::-1])) + 5000


def test_a_tally_counts_for_more_as_it_grows():
    text = "300 effective. John opens to 15 UTG, I'm on the button with AJs"
    tallies = Tally(), Tally(dealt=10), Tally(dealt=200, played=20, raised=4)
    equities = [against(Profile(tally=one), text).choices[-1].equity for one in tallies]
    assert equities[0] > equities[1] > equities[2]


def test_balanced_play_takes_no_notice_of_reads():
    reads = "never bluffs", "bluffs way too much"
    nit, maniac = (against(described(read), RIVER_BET).choices for read in reads)
    assert [one.balanced for one in nit] == [one.balanced for one in maniac]
    assert (nit[-1].best.action, maniac[-1].best.action) == (Move.FOLD, Move.CALL)


def test_what_the_story_calls_him_is_a_read():
    assert (
        value_of_calling(None, RIVER_BET.replace("John", "The maniac")) > 0 > value_of_calling(None)
    )


def test_a_call_on_the_river_is_worth_its_equity_less_its_price_and_the_rake():
    bluffer = described("bluffs way too much, bets every river with any two cards")
    river = against(bluffer, "200 effective. " + RIVER_BET[15:].replace("180", "110")).choices[-1]
    call = river.best_of(Move.CALL)
    assert call.all_in
    assert call.ev == pytest.approx(river.equity * 40100 - 11000, rel=0.1)
    raked = value_of_calling(bluffer, rake=Rake(drop=1000))
    assert value_of_calling(bluffer) - raked == pytest.approx(700, abs=200)


def test_on_the_river_the_equity_shown_is_the_one_behind_the_value_of_a_call():
    river = against(None, RIVER_BET).choices[-1]
    by_equity = river.equity * (river.pot + river.to_call) - river.to_call
    assert river.best_of(Move.CALL).ev == pytest.approx(by_equity, abs=0.02 * river.pot)


def test_multiway_no_equilibrium_is_claimed():
    text = (
        "300 effective. UTG limps, I raise to 18 on the button with QcQd, the BB calls, UTG calls. "
        "Flop Qh 9h 8s, the BB checks, UTG checks. What do I do?"
    )
    preflop, flop = against(None, text).choices
    assert (preflop.balanced.action, flop.balanced, flop.best.action) == (
        Move.RAISE,
        None,
        Move.BET,
    )


@pytest.mark.parametrize(
    ("story", "advice"),
    [
        ("300 effective. I'm UTG with KTo", Move.FOLD),
        ("300 effective. Folds to me on the button with KTo", Move.RAISE),
        ("300 effective. Two limpers, I'm on the button with KTo", Move.CALL),
        ("300 effective. CO opens to 8, I'm on the button with 44", Move.CALL),
        ("50 effective. CO opens to 8, I'm on the button with 44", Move.FOLD),
        ("300 effective. BTN opens to 7, SB folds, I'm in the BB with Q5s", Move.CALL),
        ("300 effective. BTN opens to 24, SB folds, I'm in the BB with Q5s", Move.FOLD),
        (
            "600 effective. UTG straddles 6, BTN opens to 15, SB folds, I'm in the BB with Q5s",
            Move.FOLD,
        ),
    ],
)
def test_the_chart_goes_by_seat_limpers_depth_price_and_straddle(story, advice):
    assert against(None, f"{story}. What do I do?").choices[-1].balanced.action == advice


def test_every_chart_reads_and_every_hand_has_one_place_in_the_order():
    def ranges(chart):
        for name, part in chart.items():
            if isinstance(part, dict):
                yield from ranges(part)
            elif isinstance(part, str) and name != "title":
                yield part

    assert all(named(text).any() for text in ranges(CHARTS))
    assert len(set(standing())) == 169
    assert standing().min() > 0


def test_a_punt_is_no_cooler():
    text = "John opens 15 utg, I 3bet QQ to 45, he 4bets to 150, I jam 500, he calls with KK"
    found = against(described("only raises QQ+"), text)
    assert found.leaks == (Leak.THIN_VALUE,)
    assert found.summary.startswith("Shoving $500 preflop with QQ overplayed it: I'd fold")
    assert "cooler" not in found.summary


def test_a_good_fold_is_no_leak():
    text = "Marge opens 25, I 3bet KK to 80, she 4bets to 250, I fold"
    found = against(described("rock, only raises with the nuts"), text, "2/5")
    assert (found.leaks, found.decisions[-1].verdict) == ((), "good_fold")


def test_a_review_leads_with_what_cost_most_and_not_with_what_came_last():
    text = (
        "500 effective. UTG opens 15, I call in MP with 6c6s, the BTN calls, the BB calls. "
        "Flop 6d Td Js, BB checks, UTG bets 50, I call, the others fold. "
        "Turn Qd, he bets 100, I call"
    )
    assert against(None, text).summary.startswith("Calling $50 on the flop with a set missed value")


def test_a_hand_that_played_itself_gets_one_line():
    found = against(
        None, "I open 12 on the BTN with 7d6d, the BB calls. Flop As Qs Tc, he bets 60, I fold"
    )
    assert found.summary == "Nothing to fix: you played it by the book."


def test_the_grid_shows_what_a_read_leaves_him():
    found = against(described("only raises QQ+"), "John opens 15, I have AsJs on the button. Call?")
    grid = found.choices[-1].range.grid
    assert [at for at, much in enumerate(grid) if much > "1"] == [0, 14, 28]


@pytest.fixture(scope="module")
def paid_off():
    return against(described("never bluffs", category=Category.FEEDER), f"{RIVER_BET}, I call")


def asked(review, street=None):
    return Answers(review, Figures("$"), street)


def test_a_what_if_quotes_the_values_of_the_street_named(paid_off):
    turn = [one for one in paid_off.choices if one.street == Street.TURN]
    shoves = {Figures("$").roughly(abs(one.options[-1].ev)) for one in turn}
    answer = asked(paid_off, Street.TURN).what_if(Move.RAISE, all_in=True)
    assert answer.startswith("Shoving $365 on the turn")
    assert any(f" {value} on average" in answer for value in shoves)


def test_should_i_have_is_answered_yes_or_no(paid_off):
    assert asked(paid_off).should_have(Move.FOLD).startswith("Yes. Folding on the river is best")
    assert asked(paid_off, Street.FLOP).should_have(Move.FOLD).startswith("No.")


def test_a_move_that_he_never_had_is_not_valued(paid_off):
    assert asked(paid_off, Street.PREFLOP).what_if(Move.CHECK).startswith("You had no chance to")


def test_a_short_raise_that_leaves_less_than_a_blind_is_judged():
    text = "200 effective. I open 15 CO with AcQc, BB calls. Ad 7h 2c, he checks, I bet 120, "
    assert against(None, f"{text}he raises to 183").choices[-1].best.action != Move.FOLD


@pytest.mark.parametrize("read", ["bluffs way too much", "aggro, overbluffs every river"])
def test_a_bluff_catcher_calls_a_bluffer_and_does_not_raise_him(read):
    text = (
        "500 effective. John opens to 15 on the button, I call in the BB with Ks9d. Flop 9h 6h 3c, "
        "I check, he bets 20, I call. Turn 2d, I check, he bets 55, I call. "
        "River 3s, I check, he bets 170"
    )
    assert against(described(read), text).summary.startswith("Call")


def test_one_who_calls_with_no_pair_is_not_bluffed():
    text = (
        "300 effective. I open to 10 on the button with 5c4c, John calls in the BB. Flop Qc 9c 2d, "
        "he checks, I bet 12, he calls. Turn 7s, he checks, I check. River As, he checks"
    )
    assert against(described("a station, calls with king high"), text).summary.startswith("Check")
