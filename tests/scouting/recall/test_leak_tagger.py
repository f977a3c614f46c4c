import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lyra_scouting.leaks import LeakKind, Vocabulary
from lyra_scouting.recall.tagger import LeakTagger
from lyra_shared.contracts.tags import Tags

TIPPING = LeakKind(
    code="tipping",
    title="Tipping too much",
    signs=["tip"],
    examples=["I keep tipping too much", "toked the dealer 25 on a small pot again"],
)
OWN_WORDS = Vocabulary(
    kinds=[TIPPING],
    glossary={"tip": "tip[s|ped|ping]|toke[s|d]"},
    ordinary=["stack is 400", "new dealer"],
)


@pytest.mark.parametrize(
    ("text", "leak"),
    [
        ("I keep punting these river bluffs", "spewy_bluffs"),
        ("five beers in and I'm calling way too much", "drinking"),
        ("chased a gutshot again without the odds", "chasing_draws"),
        ("I’m steaming after that suckout and playing every hand", "tilt"),
    ],
)
def test_names_the_mistake_that_the_player_owns_up_to(tagger, text, leak):
    assert leak in tagger.tag(text).leaks


@pytest.mark.parametrize(
    "text",
    [
        "seat 2 is five beers in and calling way too much",
        "he chased another gutshot without the odds",
        "folded the gutshot, didn't have the odds",
        "I'm not on tilt",
        "how do I stop tilting after a suckout",
        "stack 415",
        "",
        "🎉",
    ],
)
def test_finds_no_leak_where_he_made_no_mistake(tagger, text):
    assert tagger.tag(text).leaks == ()


@settings(max_examples=40)
@given(st.text())
def test_any_text_gets_tags_that_survive_storage(tagger, text):
    tags = tagger.tag(text)
    assert 0 <= tags.ownership <= 1
    assert Tags.model_validate_json(tags.model_dump_json()) == tags


def test_a_kind_added_to_the_vocabulary_is_learned(embedder, tmp_path):
    tags = LeakTagger(embedder, OWN_WORDS, tmp_path).tag("I keep tipping way too much")
    assert tags.leaks == ("tipping",)


def test_a_second_start_embeds_nothing(embedder, tmp_path, monkeypatch):
    first = LeakTagger(embedder, OWN_WORDS, tmp_path).tag("tipped 20")
    monkeypatch.setattr(embedder, "many", lambda texts: pytest.fail("embedded again"))
    assert LeakTagger(embedder, OWN_WORDS, tmp_path).tag("tipped 20") == first


def test_an_edit_or_another_embedder_does_not_reuse_the_cache(embedder, tmp_path):
    renamed = copy.copy(embedder)
    renamed.name = "another"
    edited = OWN_WORDS.but(ordinary=("stack is 500", "new dealer"))
    versions = (embedder, OWN_WORDS), (renamed, OWN_WORDS), (embedder, edited)
    assert len({LeakTagger(*version, tmp_path).edition for version in versions}) == 3
