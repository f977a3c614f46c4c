"""A leak that he owns up to is kept as a note."""

import pytest

from lyra_mind.abilities.own_leaks import leak_in


@pytest.mark.parametrize(
    "text",
    [
        "I keep punting with top pair when tired",
        "i always call too much on the river",
        "my biggest leak is never folding an overpair",
        "I need to stop limping behind",
        "i play too many hands when im bored",
        "I tend to chase losses",
    ],
)
def test_it_is_kept_in_his_own_words(text):
    assert leak_in(text) == text
    assert leak_in(f"Rick left. {text}, how am I doing?") == text


@pytest.mark.parametrize(
    "text",
    [
        "I keep getting coolered",
        "I keep driving out to the casino",
        "I need to stop snoozing my alarm",
        "I keep missing my draws",
        "I always raise aces",
        "I used to call too much",
        "do I call too much?",
        "Rick calls too much",
        "Rick says I keep bluffing",
    ],
)
def test_bad_luck_good_habits_and_other_people_are_no_leak(text):
    assert leak_in(text) is None


def test_undo_takes_the_note_back(shared_lyra):
    text = "I keep straddling whenever the quokka documentary is on"

    def kept():
        return [note for note in shared_lyra.ok("GET", "/notes")["notes"] if note["text"] == text]

    turn = shared_lyra.chat(text, at="2008-02-03T20:00Z")
    assert turn["reply"].startswith("Kept as a note.")
    assert len(kept()) == 1
    shared_lyra.chat("undo", at="2008-02-03T20:01Z")
    assert not kept()


@pytest.mark.parametrize(
    ("text", "is_unanswered"),
    [
        ("I keep limping small pairs early. Do wombats swim?", True),
        ("note: why do I keep limping small pairs early?", False),
    ],
)
def test_a_question_beside_a_note_is_not_passed_over(shared_lyra, text, is_unanswered):
    reply = shared_lyra.ok("POST", "/chat/preview", text=text)["reply"]
    assert ("I can’t answer that one" in reply) == is_unanswered
