"""Whom to go after, and where to sit."""

import pytest

from lyra_poker.coach.seating import Lineup, Rival, read_table
from lyra_poker.profile import Tally
from tests.poker.coach.told import described

KINDS = {
    "Connie": described("calling station, limps everything"),
    "Gloria": described("calls too much"),
    "Danny": described("super aggro, 3bets light"),
    "Walt": described("a nit"),
    "Priya": described("squeezes a ton", category="reg"),
    "Sam": described("nice guy"),
}


def table(own_seat=None, vacated=(), by="seat", **places):
    rivals = (Rival(id=n, label=n, profile=KINDS[n], **{by: at}) for n, at in places.items())
    return Lineup(rivals=tuple(rivals), own_seat=own_seat, vacated=vacated)


def test_the_softest_comes_first_and_a_nit_is_neither_soft_nor_tough():
    found = read_table(table(**dict.fromkeys(KINDS)))
    assert [one.label for one in found.soft] == ["Connie", "Gloria"]
    assert [(one.label, one.evidence) for one in found.tough] == [
        ("Priya", "is a solid regular; often 3-bets")
    ]


@pytest.mark.parametrize(
    ("lineup", "seat", "words"),
    [
        (table(5, Connie=6), 7, "Take seat 7 when it is free: you would act after Connie (loose)"),
        (table(5, Connie=4, Walt=6), None, "Stay where you are: you act after Connie (loose)"),
        (table(8, Connie=9, Walt=1), 2, "Take seat 2"),
        (table(5, Danny=6, Connie=7), 8, "Connie (loose) and Danny (aggressive)"),
        (table(5, (8,), Connie=6), 8, "Take seat 8 if it is still free"),
        (table(5, (4,), Connie=6), 7, "Take seat 7"),
        (table(Connie=6), 7, "I don’t know which seat is yours"),
        (table(by="offset", Connie=1, Walt=-1), None, "Move if you can get on the left of Connie"),
        (table(by="offset", Connie=-1, Walt=1), None, "Stay where you are"),
        (table(Connie=None), None, "Sit on the left of Connie (loose)"),
    ],
)
def test_he_is_sent_to_the_left_of_the_loose_and_the_aggressive(lineup, seat, words):
    found = read_table(lineup)
    assert found.better_seat == seat
    assert words in found.seating


def test_a_seat_that_he_has_his_eye_on_is_judged():
    lineup = table(5, Connie=6)
    assert read_table(lineup, 8).seating.startswith("Take seat 8:")
    assert read_table(lineup, 4).seating.startswith("Not seat 4. Take seat 7")


def test_with_nobody_loose_or_aggressive_there_is_no_advice():
    found = read_table(table(5, Walt=6, Sam=4))
    assert (found.soft, found.tough, found.seating) == ((), (), None)


@pytest.mark.parametrize(("dealt", "cited"), [(1, False), (40, True)])
def test_a_few_tallied_hands_are_no_sign_of_a_tough_player(dealt, cited):
    profile = described("", category="reg").but(tally=Tally(dealt=dealt, played=dealt // 5))
    [tough] = read_table(Lineup(rivals=(Rival(id="a", label="Marcus", profile=profile),))).tough
    assert (f"of {dealt} hands" in tough.evidence) == cited
