"""Whose turn it was, what each size came to, and who took which pot."""

import pytest

from tests.poker.reader.told import OPENED, action, cards, money, read


def test_turn_order_supplies_the_subjects_that_shorthand_leaves_out():
    hand = read(f"{OPENED} K72r x b20 r60 c")
    assert action(hand, "flop") == "BB check, hero bet 20, BB raise 60, hero call 60"


def test_blinds_who_are_never_mentioned_folded_and_that_is_said():
    hand = read("AK in the CO, I open 15, BTN calls. K72, I bet 20, he folds")
    assert money(hand) == (34, 19)
    assert "Assumed the SB and the BB folded." in hand.assumptions


def test_folds_told_in_a_lump_are_put_in_turn_order():
    hand = read(
        "UTG limps, MP limps, I raise KQ to 20 in the HJ. Blinds fold, UTG folds, MP calls. "
        "Flop K72, he checks, I bet 20, he folds"
    )
    assert action(hand, "preflop").endswith("SB fold, BB fold, UTG fold, MP call 20")


def test_a_limp_reraise_is_one_limp_and_one_raise():
    hand = read("UTG limped, I raised to 18 with KK in the CO, she limp-reraised to 60, I folded")
    own = [step for step in action(hand, "preflop").split(", ") if step.startswith("UTG")]
    assert own == ["UTG call 3", "UTG raise 60"]


def test_a_raise_over_limpers_comes_after_them():
    hand = read("I raise over two limpers to 22 with KQ on the button, everyone folds")
    assert action(hand, "preflop").startswith("V1 call 3, V2 call 3, hero raise 22")
    assert hand.hero.position == "BTN"


def test_those_who_check_to_the_hero_do_not_include_him():
    hand = read("AJ CO, open 15, both blinds call. J72, both check, I bet 30, they fold")
    assert action(hand, "flop") == "SB check, BB check, hero bet 30, SB fold, BB fold"


def test_callers_may_be_listed_after_their_verb():
    hand = read(
        "Raised 77 to 12 from the LJ. Called by the CO, button, and BB. A73, I bet 25, all fold"
    )
    assert money(hand) == (49, 37)


@pytest.mark.parametrize(
    "text",
    [
        "72o in the BB, folds to the SB who folds",
        "72o in the BB, SB folds, I get a walk",
        "Folds to me in the big blind with 72o, I get a walk",
    ],
)
def test_a_walk_wins_the_small_blind(text):
    assert money(read(text)) == (2, 1)


@pytest.mark.parametrize(
    ("straddle", "pot"),
    [
        ("UTG straddles 6.", 16),
        ("Button straddle to 10.", 24),
        ("Playing with the $10 on.", 24),
        ("1/3/6.", 16),
    ],
)
def test_an_uncontested_open_matches_the_straddle(straddle, pot):
    assert money(read(f"{straddle} I raise AK to 35 in the CO, everyone folds"))[0] == pot


def test_the_small_blind_acts_first_after_a_button_straddle():
    hand = read(
        "Button straddle 10. Blinds fold, I call with 99 in the CO, button checks. Flop 234"
    )
    assert action(hand, "preflop") == "BTN straddle 10, SB fold, BB fold, hero call 10, BTN check"


def test_callers_with_no_position_are_assumed_out_of_the_blinds():
    hand = read("AK in the HJ, I open 15, two callers. K72, I bet 20, both fold")
    assert money(hand) == (49, 34)
    assert any("not in the blinds" in assumption for assumption in hand.assumptions)


def test_a_pot_told_exactly_shows_that_an_unplaced_caller_was_a_blind():
    hand = read("AK in the HJ, I open 15, two callers. Flop (46) K72, I bet 20, both fold")
    assert money(hand) == (46, 31)


@pytest.mark.parametrize(
    ("size", "dollars"),
    [
        ("half pot", 16),
        ("2/3", 21),
        ("75%", 23),
        ("5bb", 15),
        ("pot", 31),
        ("a buck ten", 110),
        ("1:25", 125),
    ],
)
def test_a_size_may_be_told_in_any_unit(size, dollars):
    assert f"hero bet {dollars}," in action(read(f"{OPENED} K72, I bet {size}, he calls"), "flop")


@pytest.mark.parametrize(
    "size", ["to 60", "40 more", "by 40", "another 40", "3x", "2 60", "20->60"]
)
def test_a_raise_is_kept_as_its_total(size):
    assert action(read(f"{OPENED} K72, I bet 20, he raises {size}"), "flop").endswith("raise 60")


def test_only_the_unmatched_part_of_a_raise_comes_back():
    assert money(read(f"{OPENED} K72, he bets 20, I raise to 60, he folds")) == (71, 36)


def test_a_call_for_less_takes_only_what_the_caller_has():
    hand = read(f"BB has 65. {OPENED} K72, I bet 100, he calls. 4, 9. I win")
    assert money(hand) == (131, 66)


def test_a_short_all_in_can_win_only_the_main_pot():
    hand = read(
        "UTG jams 40 with AsAd, I call with KsKd in the CO, BB calls. Flop 2c 7h 9d, BB checks, "
        "I bet 50, BB calls. Turn 3s, check check. River Jc, check check. BB shows Td9s"
    )
    assert [(pot.amount, pot.winners) for pot in hand.pots] == [
        (12100, ("UTG",)),
        (10000, ("hero",)),
    ]
    assert money(hand) == (221, 10)


def test_equal_hands_chop():
    assert money(read(f"{OPENED} We check it down on K7249. He has AK too")) == (31, 0.5)


def test_a_bomb_pot_has_antes_and_no_blinds():
    hand = read("$10 bomb pot, 8 players. I have K9 on the button. K94, I bet 50, everyone folds")
    assert money(hand) == (80, 70)


def test_running_it_twice_settles_each_half():
    hand = read(
        "QsQd in the SB, BTN shoves 100 with AhKh, I call, BB folds. We run it twice. "
        "Run 1: 2c 7d 9s 3h 4c. Run 2: As 8d 5c Jd 2s"
    )
    assert (cards(hand.board), cards(hand.second_board)) == ("2c7d9s3h4c", "As8d5cJd2s")
    assert money(hand) == (203, 1.5)


def test_a_pot_told_a_little_short_is_rake():
    hand = read(f"{OPENED} Flop (28) K72, he checks, I bet 20, he folds")
    assert (money(hand), hand.problems) == ((31, 16), ())


def test_a_running_pot_in_brackets_is_not_the_call():
    hand = read(f"{OPENED} K72, I bet 20, he calls (71). Turn 2, I bet 50, he folds")
    assert money(hand) == (71, 36)


def test_a_loss_can_be_known_where_the_pot_is_not():
    hand = read("I open AK to 15 in the CO, a few callers. K72, I bet 20, he raises, I fold")
    assert money(hand) == (None, -35)


def test_a_hand_that_stops_at_a_decision_has_no_result():
    assert money(read(f"{OPENED} K72, he bets 20. Call or raise to 70?")) == (None, None)


def test_a_told_pot_makes_up_for_a_bet_of_untold_size():
    hand = read(
        "AK in the CO, I open 15, both blinds call. K72, SB bets, I raise to 60, SB folds, "
        "BB calls. Turn (185) 4, I bet 100, he folds"
    )
    assert money(hand) == (185, 110)
    assert "Assumed that the pot was told exactly." in hand.assumptions


@pytest.mark.parametrize(
    "seat",
    [
        "Hero is the straddler with AK",
        "I'm the straddle with AK",
        "I have AK in the straddle",
        "1/3/6, AK in the straddle",
        "Straddle is on for 6. Hero is the straddler with AK",
    ],
)
def test_the_straddle_is_a_seat(seat):
    hand = read(f"{seat}. CO opens 25, blinds fold, I fold")
    assert action(hand, "preflop").startswith("hero straddle 6, CO raise 25")
    assert (cards(hand.hero.cards), money(hand)) == ("AK", (16, -6))


@pytest.mark.parametrize(
    "shove",
    [
        "he jams, 265 more to me, I call",
        "he jams, 265 to call, I call",
        "he jams and covers me, I call off my last 265",
        "he jams 500, I call all in for 285",
        'he says "all in", I call 265 more',
    ],
)
def test_what_a_call_costs_is_on_top_of_the_callers_bet(shove):
    hand = read(f"{OPENED} K83, I bet 20, {shove}. 4, 2, he has KQ")
    assert (money(hand), hand.unread) == ((601, 301), ())


@pytest.mark.parametrize(
    ("answers", "pot"),
    [
        ("everyone folds except the button", 89),
        ("all but the button fold", 89),
        ("we lose the HJ, button calls", 89),
        ("neither folds", 109),
    ],
)
def test_who_stays_may_be_told_by_who_does_not(answers, pot):
    hand = read(f"AK UTG 15, HJ and BTN call. K72, I bet 20, {answers}. 4, I bet 60, all fold")
    assert (money(hand), hand.unread) == ((pot, pot - 35), ())


@pytest.mark.parametrize(
    "callers",
    [
        "three callers: the hijack, me on the button with TT, and the big blind",
        "three callers including the BB and me on the button with TT",
    ],
)
def test_callers_who_are_counted_and_then_named_call_once(callers):
    assert money(read(f"UTG made it 12, {callers}. T74, I bet 30, all fold")) == (49, 37)


def test_the_only_caller_called():
    hand = read(
        "CO opened to 15 and I was the only caller, in the big blind with AJ. "
        "I checked and called 20 on J83, then checked and folded to 50 on the 5."
    )
    assert (hand.hero.position, money(hand)) == ("BB", (71, -35))


def test_sizes_listed_after_the_whole_board_are_one_a_street():
    hand = read(f"{OPENED} Board K83 4 2. I go 20, 50, 100 and he calls all three with KJ")
    assert money(hand) == (371, 186)


def test_a_position_after_the_heros_cards_is_his_if_he_has_no_other_turn():
    own = read("had 88 hijack raised to 15 button called flop A84 i bet 30 he folds")
    anothers = read("had 88 hijack raised to 15 i called flop A84 i bet 30 he folds")
    assert (own.hero.position, anothers.hero.position) == ("HJ", None)
    assert money(own) == money(anothers) == (34, 19)


@pytest.mark.parametrize(("more", "answer"), [(12, "BB call 15"), (40, "BB raise 55")])
def test_putting_in_what_is_owed_is_a_call(more, answer):
    hand = read(f"I open AK to 15 in the CO and the BB puts in {more} more")
    assert action(hand, "preflop").endswith(answer)


@pytest.mark.parametrize("answers", ["BB calls, same for the button", "BB calls, BTN follows suit"])
def test_a_second_player_does_the_same(answers):
    hand = read(
        f"I open AK to 15 in the CO, BTN and BB call. K83 I bet 20, {answers}. 4 xxx. 2 xxx"
    )
    assert hand.pot == 10600


@pytest.mark.parametrize(
    ("before_the_flop", "pot"),
    [
        ("one limper, I make it 15, button 3bets to 50, I call", 107),
        ("one limper, I make it 15, Tony 3bets to 50, I call", 107),
        ("two limpers, I make it 15, Tony 3bets button to 50, I call", 110),
        ("one limper, I make it 15, Tony calls on the button", 37),
        ("one limper, I make it 15, he calls", 34),
        ("one limper, I make it 15, the limper 3bets to 50, I call", 104),
        ("Tony limps, I make it 15, Tony 3bets to 50, I call", 104),
    ],
)
def test_a_limper_is_not_taken_for_a_player_who_comes_in_behind(before_the_flop, pot):
    hand = read(f"AhKd in the CO, {before_the_flop}. flop Ks 8d 3c, I bet 30 he folds")
    assert hand.pot == pot * 100


@pytest.mark.parametrize(
    ("callers", "pot"),
    [
        ("pink airpods and marcus call", 49),
        ("sue and marcus call", 49),
        ("sue, rick and the button call", 64),
        ("the button tanks and will call", 34),
    ],
)
def test_a_name_with_no_capital_counts_in_a_list(callers, pot):
    assert read(f"KK utg I make it 15, {callers}. flop 9 5 2 I bet 30, all fold").pot == pot * 100


@pytest.mark.parametrize("link", ["behind", "after", "over"])
def test_limpers_may_be_told_after_his_own_limp(link):
    limped = f"I limp the button with 2s2d {link} two limpers, SB folds, BB checks"
    assert money(read(f"{limped}. Flop 2h 9c Kd, checks to me, I bet 10, all fold")) == (13, 10)
