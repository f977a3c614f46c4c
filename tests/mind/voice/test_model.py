"""The ways in which real servers differ, each played by the scripted one."""

import asyncio
import select
import threading

import pytest
from structlog.testing import capture_logs

from lyra_mind.dialogue import Line, Speechless, ToolCall, ToolSpec
from lyra_mind.voice.model import Model
from lyra_shared.llm import server
from lyra_shared.settings import Settings
from tests.support.scripted import calls, fails, says, streams

ASKED = [Line(role="user", content="how am I doing")]
TOOLS = [ToolSpec(name="get_notes", description="His notes.", parameters={})]
SIGNED = {"google": {"thought_signature": "c2lnbmVk"}}


@pytest.fixture
def client(model):
    return Model(Settings(**model.settings), "scripted")


async def ask(client, dialogue=ASKED):
    """The reply's text, and its calls."""
    pieces = [piece async for piece in client.stream(dialogue, TOOLS)]
    made = [piece for piece in pieces if isinstance(piece, ToolCall)]
    return "".join(piece for piece in pieces if isinstance(piece, str)), made


async def ask_with_a_tool(client):
    _, made = await ask(client)
    results = (Line(role="tool", content="None.", answers=call.id) for call in made)
    return await ask(client, [*ASKED, Line(role="assistant", content="", calls=made), *results])


def piece(name=None, arguments="{}", **rest):
    return {"tool_calls": [{"function": {"name": name, "arguments": arguments}, **rest}]}


async def test_openai_gets_tools_with_reasoning_off(client, model):
    def openai(request, _):
        if "tools" in request and request.get("reasoning_effort") != "none":
            return fails(400, "Function tools with reasoning_effort are not supported")
        return calls("get_notes", {}) if "tools" in request else says("No tools.")

    model.play(openai)
    _, [call] = await ask(client)
    assert (call.name, len(model.asked)) == ("get_notes", 1)


@pytest.mark.parametrize(
    ("option", "refusal"),
    [
        ("reasoning_effort", fails(400, "Unrecognized request argument: reasoning_effort")),
        ("tools", fails(400, "smollm2 does not support tools")),
        ("tools", fails(500, "tools param requires --jinja flag")),
    ],
)
async def test_only_what_is_refused_is_left_out_and_that_is_logged(client, model, option, refusal):
    model.play(lambda request, _: refusal if option in request else says("Fine."))
    with capture_logs() as logged:
        assert await ask(client) == ("Fine.", [])
    assert [line["option"] for line in logged] == [option]
    model.asked.clear()
    await ask(client)
    [request] = model.asked
    assert {"reasoning_effort", "tools"} - request.keys() == {option}


async def test_tools_are_offered_again_after_a_while(client, model, monkeypatch):
    monkeypatch.setattr(server, "_OFFER_AGAIN_AFTER", 0)
    model.play(fails(400, "smollm2 does not support tools"), says("Fine."))
    await ask(client)
    await ask(client)
    assert ["tools" in request for request in model.asked] == [True, False, True]


async def test_a_refusal_that_names_no_option_turns_none_off(client, model):
    model.play(fails(400), fails(400), says("Fine."))
    assert await ask(client) == ("Fine.", [])
    await ask(client)
    assert {"reasoning_effort", "tools"} <= model.asked[-1].keys()


async def test_a_refused_tool_result_does_not_turn_tools_off(client, model):
    model.play(calls("get_notes", {}), fails(400, "bad tool message"), says("Fine."))
    await ask_with_a_tool(client)
    await ask(client)
    assert "tools" in model.asked[-1]


@pytest.mark.parametrize(
    "deltas",
    [
        [piece("get_notes", id="a", extra_content=SIGNED)],
        [piece("get_notes", id="a"), {"tool_calls": [{"extra_content": SIGNED}]}],
    ],
)
async def test_gemini_gets_its_thought_signature_back(client, model, deltas):
    model.play(streams(*deltas), says("Fine."))
    await ask_with_a_tool(client)
    [call] = model.asked[1]["messages"][1]["tool_calls"]
    assert (call["id"], call["extra_content"]) == ("a", SIGNED)


async def test_deepseek_gets_its_reasoning_back_and_the_player_does_not(client, model):
    thoughts = {"reasoning_content": "He wants "}, {"reasoning_content": "notes."}
    model.play(
        streams(*thoughts, piece("get_notes", index=0)), streams(*thoughts, {"content": "No"})
    )
    assert await ask_with_a_tool(client) == ("No", [])
    assert model.asked[1]["messages"][1]["reasoning_content"] == "He wants notes."


async def test_a_server_that_sent_neither_gets_neither(client, model):
    model.play(calls("get_notes", ""), says("Fine."))
    await ask_with_a_tool(client)
    function = {"name": "get_notes", "arguments": "{}"}
    assert model.asked[1]["messages"][1] == {
        "role": "assistant",
        "content": "",
        "tool_calls": [{"id": "call-7", "type": "function", "function": function}],
    }


@pytest.mark.parametrize(
    "deltas",
    [
        [piece("get_notes", id="a"), piece("get_results", '{"n": 1}', id="b")],
        [piece("get_notes", id="a", index=0), piece("get_results", '{"n": 1}', id="b", index=0)],
        [piece("get_notes", id=""), piece("get_results", '{"n"', id=""), piece(None, ": 1}")],
        [
            piece("get_notes", "{", id="a", index=0),
            piece("get_", '{"n"', id="b", index=1),
            piece("get_notes", "}", id="a", index=0),
            piece("results", ": 1}", index=1),
        ],
    ],
    ids=["no index", "one index", "no index or id", "interleaved"],
)
async def test_parallel_calls_stay_apart(client, model, deltas):
    model.play(streams(*deltas))
    _, made = await ask(client)
    assert [(one.name, one.arguments) for one in made] == [
        ("get_notes", "{}"),
        ("get_results", '{"n": 1}'),
    ]
    assert made[0].id != made[1].id


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("\n<think>He asks. So answer.</think>\n\nFold it.", "Fold it."),
        ("He asks. So answer.</think>Fold it.", "Fold it."),
        ("<think>He asks. So", ""),
        ("<5% of players fold it.", "<5% of players fold it."),
    ],
)
async def test_inline_thinking_is_not_the_reply(client, model, text, reply):
    model.play(says(text))
    assert [(await ask(client))[0].strip() for _ in range(2)] == [reply, reply]


async def test_replies_stream_once_one_has_shown_no_thinking(client, model):
    _, [first, *rest] = says("Fold it.")
    go_on = threading.Event()
    model.play(says("Fine."), (200, [first, go_on, *rest]))
    await ask(client)
    pieces = client.stream(ASKED, [])
    assert await anext(pieces) == "Fold "
    go_on.set()
    assert "".join([piece async for piece in pieces]) == "it."


async def test_a_slow_load_outlives_the_turns_that_gave_up_on_it(client, model):
    loaded, waiting = threading.Event(), []

    def ollama(_, connection):
        waiting.append(connection)
        loaded.wait(30)
        return says("Fine.")

    def hung_up(connection):
        return bool(select.select([connection], [], [], 0)[0])

    model.play(ollama)
    async with asyncio.timeout(20):
        for turns in 1, 2:
            turn = asyncio.create_task(ask(client))
            while len(waiting) < turns:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
            turn.cancel()
        while not hung_up(waiting[1]):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    assert not hung_up(waiting[0])
    loaded.set()
    assert await ask(client) == ("Fine.", [])


@pytest.mark.parametrize(
    ("step", "why"),
    [
        (fails(429, "You exceeded your quota", code="insufficient_quota"), "out of credit"),
        (fails(402, "Insufficient Balance"), "out of credit"),
        (fails(429, "Slow down", code="rate_limit_exceeded"), "rate limit"),
        (fails(401), "LYRA_LLM_API_KEY"),
        (fails(400, "API key not valid"), "LYRA_LLM_API_KEY"),
        (fails(404), "LYRA_LLM_MODEL"),
        (fails(400, "the request exceeds the available context size"), "LYRA_LLM_CONTEXT"),
        (fails(400), "refused the request with a 400"),
        (fails(500), "server failed"),
    ],
)
async def test_a_refusal_is_worded_as_what_it_is(client, model, step, why):
    model.play(step)
    with pytest.raises(Speechless, match=why):
        await ask(client)
