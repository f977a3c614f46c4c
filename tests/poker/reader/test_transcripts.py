"""Histories pasted from sites whose lines do not mean what they seem to. The hands are invented."""

import pytest

from tests.poker.reader.told import action, cards, money, read

PARTY = """***** Hand History for Game 5550001 *****
$200 USD NL Texas Hold'em - Friday, May 01, 20:15:00 EDT 2026
Seat 6 is the button
Seat 1: mr. calls ( $90 USD )
Seat 2: otter_9 ( $240.50 USD )
Seat 4: idle ( $200 USD )
Seat 6: Fold2 ( $310 USD )
mr. calls posts small blind [$1 USD].
otter_9 posts big blind [$2 USD].
** Dealing down cards **
Dealt to otter_9 [  Qs Qd ]
Fold2 raises [$6 USD]
mr. calls calls [$5 USD]
otter_9 raises [$22 USD]
Fold2: I always fold here
Fold2 folds
mr. calls calls [$18 USD]
** Dealing Flop ** [ 9c, 5h, 2d ]
mr. calls checks
otter_9 bets [$25 USD]
mr. calls is all-In  [$66 USD]
otter_9 calls [$41 USD]
** Dealing Turn ** [ Js ]
** Dealing River ** [ 3c ]
mr. calls shows [ 9d, 8d ]a pair of Nines.
otter_9 shows [ Qs, Qd ]a pair of Queens.
otter_9 wins $183 USD from the main pot with a pair of Queens."""

BOVADA = """Ignition Hand #7770001 TBL#12 HOLDEM No Limit - 2026-05-01 20:15:00
Seat 1: Big Blind ($50 in chips)
Seat 2: UTG ($48 in chips)
Seat 3: UTG+1 ($61 in chips)
Seat 4: UTG+2  [ME] ($55 in chips)
Seat 5: Dealer ($30 in chips)
Seat 6: Small Blind ($50 in chips)
Dealer : Set dealer [5]
Small Blind : Small Blind $0.25
Big Blind : Big blind $0.50
*** HOLE CARDS ***
Big Blind : Card dealt to a spot [7c 2h]
UTG : Card dealt to a spot [9s 4d]
UTG+2  [ME] : Card dealt to a spot [Ad Qs]
Dealer : Card dealt to a spot [6s 6d]
UTG : Folds
UTG+1 : Folds (timeout)
UTG+2  [ME] : Raises $1.50 to $1.50
Dealer : Calls $1.50
Small Blind : Folds
Big Blind : Folds
*** FLOP *** [Ah 9c 6c]
UTG+2  [ME] : Bets $2.50
Dealer : Raises $8 to $8
UTG+2  [ME] : Calls $5.50
*** TURN *** [Ah 9c 6c] [4h]
UTG+2  [ME] : Checks
Dealer : All-in $20.50
UTG+2  [ME] : Calls $20.50
*** RIVER *** [Ah 9c 6c 4h] [Jd]
Dealer : Showdown [6s 6d 6c Ah Jd] (Three of a kind)
Dealer : Hand result $57.75
Small Blind : Table leave user
*** SUMMARY ***
Total Pot($60.75)"""


@pytest.mark.parametrize(
    ("history", "hero", "board", "result"),
    [
        (PARTY, ("BB", "QsQd"), "9c5h2dJs3c", (186, 96)),
        (BOVADA, ("CO", "AdQs"), "Ah9c6c4hJd", (60.75, -30)),
        (BOVADA.replace("\n", "\r\n"), ("CO", "AdQs"), "Ah9c6c4hJd", (60.75, -30)),
    ],
    ids=["party", "bovada", "windows"],
)
def test_a_pasted_history_is_read_whole(history, hero, board, result):
    hand = read(history)
    assert (hand.problems, hand.unread) == ((), ())
    assert (hand.hero.position, cards(hand.hero.cards)) == hero
    assert (cards(hand.board), money(hand)) == (board, result)


def test_partypokers_raise_is_what_he_added():
    assert "hero raise 24" in action(read(PARTY), "preflop")


def test_a_history_that_stops_at_his_decision_shows_no_cards_and_no_result():
    hand = read(BOVADA.partition("UTG+2  [ME] : Calls $20.50")[0] + "Do I call?")
    assert action(hand, "turn") == "hero check, BTN bet 20.5"
    assert [player.id for player in hand.players if player.cards] == ["hero"]
    assert hand.hero.net is None


def test_bovadas_names_are_positions_where_the_seats_are_left_off():
    hand = read(BOVADA[BOVADA.index("Small Blind : Small") :])
    assert action(hand, "flop") == "hero bet 2.5, BTN raise 8, hero call 8"
