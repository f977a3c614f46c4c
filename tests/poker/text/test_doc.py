"""What a message holds, before any reader has chosen among its meanings."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lyra_poker.text import Mood, Naming, Phrasebook, Unit, When, read
from lyra_poker.text.phrases import wordings


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("half a grand", [500]),
        ("a grand and a half", [1500]),
        ("two and a half grand", [2500]),
        ("one twenty five", [125]),
        ("two oh five", [205]),
        ("eleven hundred", [1100]),
        ("a thousand and fifty", [1050]),
        ("a buck ten", [110]),
        ("$1,250.50", [1250.5]),
        ("1.2k, then 2k", [1200, 2000]),
        ("b20 r60", [20, 60]),
        ("ten ten", [10, 10]),
        ("table 4 $300", [4, 300]),
        ("seat 4 has 300 at 11:50pm, playing 1/3 with AhKh", [300]),
        ("UTG+1 and V2, for 3 hours", []),
        ("one time", []),
    ],
)
def test_amounts(text, values):
    assert [amount.value for amount in read(text).amounts] == values


@pytest.mark.parametrize(
    ("text", "unit", "sign", "rough"),
    [
        ("-$300", Unit.CASH, -1, False),
        ("net: +85", None, 1, False),
        ("about 40 bucks", Unit.CASH, 0, True),
        ("500ish", None, 0, True),
        ("100bb", Unit.BLINDS, 0, False),
        ("15 BB calls", None, 0, False),
        ("75%", Unit.PERCENT, 0, False),
        ("3x", Unit.TIMES, 0, False),
    ],
)
def test_an_amount_has_its_unit_and_sign(text, unit, sign, rough):
    [amount] = read(text).amounts
    assert (amount.unit, amount.sign, amount.rough) == (unit, sign, rough)


@pytest.mark.parametrize(
    ("text", "stakes"),
    [
        ("$1/$3 NL", ["1/3"]),
        ("5/10/20", ["5/10/20"]),
        ("1-2nl", ["1/2"]),
        (".50/1", ["0.50/1"]),
        ("two five", ["2/5"]),
        ("$2 $5 at Meadows", ["2/5"]),
        ("9-7-2", []),
    ],
)
def test_stakes(text, stakes):
    assert [str(span.stakes) for span in read(text).stakes] == stakes


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("AhKh", "AhKh"),
        ("A♠️ K❤️", "AsKh"),
        ("[9](/spades)[9](/clubs)", "9s9c"),
        ("`Ah` `Kd`", "AhKd"),
        ("[Kh][8h][5c]", "Kh8h5c"),
        ("K&spades; Q&hearts;", "KsQh"),
        ("Kclubs 7clubs 2hearts", "Kc7c2h"),
        ("QJcc", "QcJc"),
        ("10-10", "T?T?"),
        ("j10", "J?T?"),
        ("9-7-2 rainbow", "9?7?2?"),
        ("pocket 9s", "9?9?"),
        ("two red aces", "AhAd"),
        ("ace five of clubs", "Ac5c"),
        ("ace and nine of hearts", "Ah9h"),
        ("queen of hearts, eight of spades and a three of clubs", "Qh8s3c"),
    ],
)
def test_cards(text, cards):
    doc = read(text)
    assert "".join(doc.cards[0].cards) == cards


@pytest.mark.parametrize(
    ("text", "known", "forgotten"), [("QJx", 2, 1), ("Axx", 1, 2), ("Ah xc x", 1, 2)]
)
def test_cards_that_he_forgot_are_counted(text, known, forgotten):
    run = read(text).cards[0]
    assert (len(run.cards), run.forgotten) == (known, forgotten)


def test_english_words_are_never_surely_cards():
    doc = read("Thats a task at the attack, as Jack asks: tax to a tat. Ah, 44")
    assert [doc.said(run) for run in doc.cards if run.sure] == []


@pytest.mark.parametrize(
    ("text", "when", "minutes"),
    [
        ("11:50pm", When.CLOCK, 23 * 60 + 50),
        ("by 1 am", When.CLOCK, 60),
        ("for 2.5 hours", When.DURATION, 150),
        ("an hour ago", When.EARLIER, 60),
        ("a few hands ago", When.EARLIER, None),
        ("last night", When.PAST, 1440),
        ("tomorrow", When.FUTURE, 1440),
    ],
)
def test_times(text, when, minutes):
    assert [(time.when, time.minutes) for time in read(text).times] == [(when, minutes)]


def test_people():
    doc = read("Big Steve in seat 4 and the old guy with a neck tattoo call my raise from UTG+1")
    assert [(person.naming, doc.said(person)) for person in doc.people] == [
        (Naming.NAME, "Big Steve"),
        (Naming.SEAT, "seat 4"),
        (Naming.DESCRIPTION, "old guy with a neck tattoo"),
        (Naming.HERO, "my"),
        (Naming.POSITION, "UTG+1"),
    ]


def test_a_clause_says_whose_it_is_and_how_it_is_told():
    doc = read("he bet I did not call. If I shove, he folds but Rick would call. should i quit")
    assert [(doc.said(clause.whose), clause.mood) for clause in doc.clauses] == [
        ("he", Mood.FACT),
        ("I", Mood.DENIED),
        ("I", Mood.SUPPOSED),
        ("he", Mood.SUPPOSED),
        ("Rick", Mood.SUPPOSED),
        ("i", Mood.ASKED),
    ]


def test_list_numbers_and_hard_wraps_are_no_tokens():
    wrapped = "1. I had been sitting there for ever when it came to me, and I just\nraised\n2. Flop"
    assert read(wrapped).words[-5:] == ("i", "just", "raised", "\n", "flop")


def test_a_phrase_takes_spans_in_its_slots():
    book = Phrasebook({"out": ["{cashed} [for] <amount>"]}, {"cashed": "cash[ed] out|I'm out"})
    doc = read("ok im out for six fifty")
    [match] = doc.find(book)
    assert (match.meaning, match.slots[0].cents) == ("out", 65000)


PIECES = "$ 1/3 - 10 K ♠ x as ace of , . ( ) seat 4 half a grand I'm guy with hat pm 2k red"


@settings(max_examples=300)
@given(st.text() | st.lists(st.sampled_from([*PIECES.split(), "\n", " ", " "])).map("".join))
def test_any_text_keeps_its_offsets_and_is_covered_by_its_clauses(text):
    doc = read(text)
    assert len(doc.text) == len(text)
    assert [at for clause in doc.clauses for at in range(clause.start, clause.end)] == list(
        range(len(doc.tokens))
    )
    spans = (*doc.numbers, *doc.cards, *doc.stakes, *doc.times, *doc.people)
    assert all(0 <= span.start < span.end <= len(doc.tokens) for span in spans)


def test_a_phrase_matches_just_the_wordings_that_it_stands_for():
    phrase = "[did a|my] {re}[s|ed] [for|with [another]] chips|top (up|off)"
    sets = {"re": "reload|add on"}
    book, said = Phrasebook({"buy": phrase}, sets), wordings(phrase, sets)
    assert len(said) == 74
    assert all(book.longest(words, 0).end == len(words) for words in said)
    assert not any(book.longest(words[:-1], 0) for words in said)


@pytest.mark.parametrize("look", ["Oxygen tank", "Tank top", "Neck brace"])
def test_a_look_of_two_words_is_one_description_and_no_name(look):
    doc = read(f"{look} limps")
    assert [(doc.said(one), one.naming) for one in doc.people] == [(look, "description")]
