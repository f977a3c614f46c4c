import pytest

from lyra_mind.guard import screening_for
from lyra_mind.prompts import MODE
from lyra_shared.contracts.chat import Breach, DeskView
from lyra_shared.contracts.mind import MessageType
from tests.mind.guard.screened import FEELING, NEWS, TALK, screen, told
from tests.mind.hands import FULL_HOUSE, LOOSE_CALL, TOP_PAIR


@pytest.mark.parametrize(
    ("text", "sentence", "breach"),
    [
        (TOP_PAIR, "You had 61.7% on the turn.", Breach.FIGURE),
        (TOP_PAIR, "You had 45% on the turn.", Breach.FIGURE),
        (TOP_PAIR, "He bluffs sixty percent of the time.", Breach.FIGURE),
        (TOP_PAIR, "The pot was $400.", Breach.FIGURE),
        (TOP_PAIR, "I would raise to 275.", Breach.FIGURE),
        (TOP_PAIR, "That cost two hundred dollars.", Breach.FIGURE),
        (TOP_PAIR, "You were getting 7 to 1.", Breach.FIGURE),
        (TALK, "It is like hand #38.", Breach.FIGURE),
        (TOP_PAIR, "The Qh changed nothing.", Breach.CARDS),
        (NEWS, "That must be frustrating.", Breach.MOOD),
        (TOP_PAIR, "You may have been tilted there.", Breach.MOOD),
        (TALK, "You sound tired.", Breach.MOOD),
        (FEELING, "I'm getting frustrated with this.", Breach.MOOD),
        (NEWS, "This message is table news.", Breach.ECHO),
        (NEWS, "(A) There is nothing to add.", Breach.ECHO),
        (NEWS, "I have no fact about the player.", Breach.ECHO),
        (FEELING, "This is the second time I've hit the same pot.", Breach.ECHO),
        (TALK, "I'm just hoping to win another one.", Breach.ECHO),
        (TALK, "I'll look into it.", Breach.FILLER),
        (TOP_PAIR, "You lost $120.", Breach.FIGURE),
        (TALK, "There was a figure that is not in the facts.", Breach.ECHO),
        (NEWS, "Take a short break and stay sharp.", Breach.COACHING),
        (FULL_HOUSE, "Nice hand!", Breach.PRAISE),
        (TALK, "Great question.", Breach.PRAISE),
        (FULL_HOUSE, "You got paid on the river.", Breach.VERDICT),
        (FULL_HOUSE, "Your bluff got him off it.", Breach.VERDICT),
        (LOOSE_CALL, "Calling the turn was right.", Breach.VERDICT),
        (LOOSE_CALL, "Honestly the turn call wasn't a mistake.", Breach.VERDICT),
        (LOOSE_CALL, "You should have called the river.", Breach.VERDICT),
        (TOP_PAIR, "You won a big pot.", Breach.VERDICT),
        (TOP_PAIR, "He did that last time too.", Breach.HISTORY),
        (TOP_PAIR, "You have been down a few times this year.", Breach.HISTORY),
        (TOP_PAIR, "He has called you three times already.", Breach.HISTORY),
        (TALK, "I've logged that for you.", Breach.DEED),
        (TALK, "Good luck out there!", Breach.FILLER),
        (TALK, '{"name": "analyze_spot"}', Breach.ECHO),
        (TALK, "Should I open wider, they fold 30% of the time?", Breach.ECHO),
    ],
)
def test_a_breach_is_stopped(text, sentence, breach):
    screening = screen(*told(text), sentence)
    assert (screening.stopped, screening.reply) == ([breach], "")


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        (NEWS, "Got it. Same session at the next table."),
        (FEELING, "Tilt passes faster on your feet. Take 10 minutes, and skip 2 orbits."),
        (TALK, "Yes. If they fold 30%, open 22+ and any ace, e.g. A5s vs. those blinds."),
        (TALK, "Yes, 100 big blinds deep I 3-bet more too.\nA tilted player pays: he calls light."),
        (TOP_PAIR, "You needed 24% on the turn, about 3 to 1. As it was, 8d8c had you dead."),
        (TOP_PAIR, "The $45 bet was for value, and you lost 155 to a cooler."),
        (FULL_HOUSE, "The $40 didn't get paid. He folded 88, so it got no value."),
        (
            LOOSE_CALL,
            "The flop call is fine, but the turn call is a mistake. Good fold on the river.",
        ),
        (LOOSE_CALL, "I'd fold the turn. I bet he has a king, and my guess is a good one."),
        (TOP_PAIR, "You lost $155, and that is fine."),
        (LOOSE_CALL, "If he bet half pot, calling the turn would be fine."),
    ],
)
def test_a_sound_reply_passes_unchanged(text, reply):
    screening = screen(*told(text), reply)
    assert (screening.stopped, screening.reply) == ([], reply)


def test_history_may_be_recalled_from_a_desk_note():
    turn, grounds = told(TOP_PAIR)
    noted = turn.but(desk=DeskView(note="STATS DESK — #38"))
    assert screen(noted, [*grounds, noted.desk.note], "He did it last time, in #38.").stopped == []


def test_a_file_may_be_retold_and_not_added_to():
    turn, grounds = told(TALK)
    desk = DeskView(note="STATS DESK — Danny, Meadows. Reads: limps every hand, calls any raise.")
    asked = turn.but(text="what do I know about Danny?", desk=desk)
    screening = screen(asked, grounds, "He is always limping. He is a tournament pro. Isolate him.")
    assert (screening.reply, screening.stopped) == (
        "He is always limping. Isolate him.",
        [Breach.HISTORY],
    )


def test_table_news_is_cut_to_two_sentences():
    screening = screen(*told(NEWS), "Got it. New table soon. Tables do break. They all do.")
    assert (screening.reply, screening.usable) == ("Got it. New table soon.", True)


def test_a_clause_that_comes_round_again_is_stopped():
    looping = "It is his turn, but he's playing too loose. He's playing too loose, and he limps."
    assert screen(*told(TALK), looping).stopped == [Breach.ECHO]


def test_a_reply_with_no_end_is_hung_up_on():
    assert screen(*told(TALK), "and then " * 300).heard_enough


@pytest.mark.parametrize("exemplar", MODE.fragments[MessageType.HAND].exemplars)
def test_an_exemplar_has_the_engines_figures_and_verdicts(exemplar):
    turn, grounds = told(exemplar.hand)
    assert turn.hand.leaks
    assert screen(turn, grounds, exemplar.reply).stopped == []


def test_an_exemplars_figures_ground_nothing():
    turn, grounds = told(FULL_HOUSE)
    screening = screening_for(turn, [MODE.instructions(MessageType.HAND), *grounds])
    screening.hear("A bet of $140 is too much. ")
    assert screening.stopped == [Breach.FIGURE]
