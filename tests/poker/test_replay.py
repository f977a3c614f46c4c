from lyra_poker.replay import forum_text, replay
from tests.poker.review.told import TOP_PAIR_INTO_A_SET, read


def test_a_replay_follows_the_pot_the_board_and_the_equity():
    steps = replay(read(TOP_PAIR_INTO_A_SET))
    deals = [(len(step.board), step.pot, step.against) for step in steps if step.action is None]
    assert deals == [(3, 3400, "8d8c"), (4, 7400, "8d8c"), (5, 31400, "8d8c")]
    assert (steps[-1].pot, steps[-1].equity) == (31400, 0)


def test_forum_text_names_nobody_and_reads_back_as_the_same_hand():
    text = forum_text(read(TOP_PAIR_INTO_A_SET))
    assert "tattoo" not in text
    assert (read(text).pot, read(text).hero.net) == (31400, -15500)
