from collections import Counter

import pytest

from lyra_poker.review import Leak
from lyra_scouting.leaks import Vocabulary, vocabulary

TILT = '[tilt]\ntitle = "Tilt"\nexamples = ["steaming again"]\n'


@pytest.mark.parametrize("verdict", Leak)
def test_every_verdict_of_the_hand_review_has_a_kind_of_the_same_name(verdict):
    kinds = vocabulary().catalogue
    assert kinds.title(kinds.verdicts[verdict]).lower() == verdict.habit


def test_a_value_bet_that_folded_everyone_out_is_not_a_missed_bet():
    assert vocabulary().catalogue.verdicts.get(Leak.MISSED_VALUE) == "oversized_bets"
    assert vocabulary().catalogue.verdicts.get(Leak.MISSED_STREET) == "checking_winners"


def test_no_phrasing_is_taught_twice():
    words = vocabulary()
    taught = Counter(text for kind in words.kinds for text in kind.examples + kind.lookalikes)
    taught.update(words.ordinary)
    assert [text for text, times in taught.items() if times > 1] == []


def test_a_kind_that_was_removed_still_has_a_title():
    assert vocabulary().catalogue.title("tipping_too_much") == "Tipping too much"


@pytest.mark.parametrize(
    ("files", "complaint"),
    [
        ([TILT, TILT], "The leak tilt is listed 2 times"),
        ([TILT + 'signs = ["anger + beet"]'], "not in the glossary: beet"),
        ([TILT + 'verdicts = ["loose_call", "loose_call"]'], "The verdict loose_call is listed 2"),
        ([TILT + 'verdicts = ["loose_call"]'], "needs a title or verdicts, and not both"),
        ([TILT + 'verdicts = ["loose_calls"]'], "loose_calls"),
        ([TILT + 'kin = ["rage"]'], "no such leak as rage"),
        ([TILT + 'lookalike = ["calm"]'], "lookalike"),
    ],
)
def test_a_slip_in_editing_is_named(tmp_path, files, complaint):
    (tmp_path / "glossary.toml").write_text('anger = "mad"')
    (tmp_path / "ordinary.toml").write_text("")
    (tmp_path / "kinds").mkdir()
    for number, text in enumerate(files):
        (tmp_path / "kinds" / f"{number}.toml").write_text(text)
    with pytest.raises(ValueError, match=complaint):
        Vocabulary.read(tmp_path)
