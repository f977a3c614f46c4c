import json
from pathlib import Path

import pytest

from lyra_mind.classify import classify
from lyra_mind.classify.training import examples
from lyra_shared.contracts.mind import MessageType

CASES = Path(__file__).parents[2] / "cases"


def rows(name):
    return [json.loads(line) for line in (CASES / name).read_text("utf-8").splitlines()]


@pytest.fixture(params=["with the embedder", "by words alone"])
def either(request, embedder):
    return embedder if request.param == "with the embedder" else None


def test_labelled_messages_get_their_type_and_hardly_ever_a_false_mood(either):
    taught = examples()
    unseen = [row for row in rows("messages.jsonl") if row["text"] not in taught]
    wrong = [got for row in unseen if (got := classify(row["text"], either)) != row["type"]]
    assert len(unseen) > 200
    assert len(wrong) <= 0.07 * len(unseen)
    assert wrong.count(MessageType.MENTAL) <= 0.01 * len(unseen)


def test_every_hand_is_a_hand(either):
    texts = [row["text"] for row in rows("hands.jsonl")]
    assert [text for text in texts if classify(text, either) is not MessageType.HAND] == []


@pytest.mark.parametrize(
    "text",
    [
        "I'm not upset… you seem to be reading me as tilted.",
        "I'm honestly not even a little annoyed",
        "the kid beside me is absolutely furious",
        "Nadia looks terrified",
        "Sleepy John limps every hand and calls any raise",
        "Sleepy John limps every hand again",
        "he tilts easily",
        "danny is on tilt",
        "kyle on tilt",
        "joe's fuming",
        "otto tilts easily",
        "Anxious Ann is here tonight",
        "Otto goes on tilt whenever he loses a flip",
        "Table broke, it's 11:50pm",
        "feels like a slow night",
        "I can't hear anything over the slots",
    ],
)
def test_no_mood_is_read_where_the_player_owns_none(text, either):
    assert classify(text, either) is not MessageType.MENTAL


def test_money_inside_a_feeling_leaves_it_a_feeling(either):
    assert classify("down to 85 and I'm so frustrated with myself", either) is MessageType.MENTAL


def test_plain_money_is_a_log_without_the_embedder_being_asked(embedder):
    asked = embedder.one.cache_info()
    assert classify("Stack=$685", embedder) is MessageType.LOG
    assert embedder.one.cache_info() == asked


def test_nothing_is_a_log_unless_there_is_something_to_log_or_ask(either):
    assert classify("stack 1/3", either) is not MessageType.LOG


@pytest.mark.parametrize("text", ["", "   ", "zxqv wplk", "你好", "???"])
def test_unsure_means_chat(text, either):
    assert classify(text, either) is MessageType.CHAT
