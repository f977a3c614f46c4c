"""A reply from a model, as it arrives."""

import threading

import pytest
from playwright.sync_api import expect

from tests.support.embedded import embedded
from tests.support.scripted import says


@pytest.fixture(scope="module")
def own_lyra(model, tmp_path_factory):
    folder = tmp_path_factory.mktemp("streaming")
    with embedded(folder, **model.settings, llm_timeout=90) as lyra:
        yield lyra


def test_a_reply_shows_a_sentence_at_a_time(model, lyra, phone):
    model.play(says("Habit."))
    lyra.chat("why do people limp so much?")  # The first reply is held, in case it is thinking.
    first, second = "Raising is the game they sat down to play.", "Folding to be kind pays them."
    (status, start), (_, end) = says(f"{first} {second[:10]}", ending=None), says(second[10:])
    go_on = threading.Event()
    model.play((status, [*start, go_on, *end]))
    with phone.page.expect_response("**/events?*"):
        phone.open()

    told = phone.say("I feel like I'm being mean when I raise")
    expect(told.locator("p[aria-busy=true]")).to_have_text(first)
    go_on.set()
    expect(told.locator("p[aria-busy=false]")).to_have_text(f"{first} {second}")
