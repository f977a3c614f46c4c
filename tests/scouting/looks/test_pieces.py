import pytest

from lyra_scouting.looks.pieces import pieces_of

AGES = {"young", "thirties", "middle aged", "old"}


@pytest.mark.parametrize(
    ("text", "ages"),
    [
        ("about 50", {"middle aged"}),
        ("maybe 35 with a beard", {"thirties"}),
        ("around 25 years old", {"young"}),
        ("that was twenty minutes of my life", set()),
        ("has played for forty years", set()),
        ("is 60 deep", set()),
        ("is $40 short", set()),
    ],
)
def test_a_number_is_an_age_only_where_it_counts_nothing_else(text, ages):
    assert {piece.word for piece in pieces_of(text)} & AGES == ages
