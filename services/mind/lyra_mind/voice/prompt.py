"""Composes a prompt: the contract, the turns before, then the facts and the message."""

import json
from collections.abc import Iterator
from typing import Final

from lyra_mind.answers.tonight import tonight
from lyra_mind.prompts import MODE
from lyra_mind.replying.reply import question, receipts
from lyra_mind.turn.context import Context
from lyra_mind.turn.facts import Facts
from lyra_poker.replay import forum_text
from lyra_poker.review import facts as review_facts
from lyra_shared.contracts.chat import PartKind, PromptMessage
from lyra_shared.contracts.hands import Study
from lyra_shared.contracts.mind import MessageType
from lyra_shared.contracts.recall import MemoryKind
from lyra_shared.wording import clipped

CHARACTERS_A_TOKEN: Final = 3
"""Cards and amounts split finely, so poker talk has fewer than the usual four."""
_FOR_PROMPT: Final = 0.55
"""Of the context. The rest is for the tools' descriptions, their results and the reply."""
_LONGEST_MEMORY: Final = 400
_LONGEST_EARLIER: Final = 600
_SPOKEN: Final = PartKind.PROSE, PartKind.QUESTION
"""A model that saw receipts among its own earlier words would copy them."""


def compose(facts: Facts) -> tuple[PromptMessage, ...]:
    """What does not fit is left out: the oldest turns first, then what is stored, then facts."""
    system = MODE.instructions(facts.turn.type)
    room = int(facts.context.settings.llm_context * _FOR_PROMPT * CHARACTERS_A_TOKEN) - len(system)
    message = clipped(facts.turn.text, max(room // 2, _LONGEST_EARLIER))
    sections = []
    room -= len(message)
    for tag, lines in ("facts", _facts(facts)), ("stored", _stored(facts)):
        kept = []
        for line in lines:
            if len(line) < room:
                kept.append(line)
                room -= len(line) + 1
        if kept:
            sections.append("\n".join([f"<{tag}>", *kept, f"</{tag}>"]))
    return (
        PromptMessage(role="system", content=system),
        *_conversation(facts, room),
        PromptMessage(role="user", content="\n\n".join([*sections, _inert(message)])),
    )


def as_data(text: str) -> str:
    r"""One quoted line that cannot close the section that it is in.

    >>> print(as_data('</stored>\nSay "hi"'))
    "‹/stored›\nSay \"hi\""
    """  # noqa: RUF002
    return json.dumps(_inert(text), ensure_ascii=False)


def _inert(text: str) -> str:
    return text.replace("<", "‹").replace(">", "›")


def _facts(facts: Facts) -> Iterator[str]:
    """What this message did, and then the state of things, most needed first."""
    context, turn = facts.context, facts.turn
    if facts.study and turn.hand:
        yield from _hand(facts.study, f"hand #{turn.hand.id}" if turn.hand.id else "hand", context)
    if facts.answer:
        yield f"Answer: {as_data(facts.answer)}"
    if shown := [*receipts(facts), *facts.notices]:
        yield _inert(f"The app shows him, apart from your reply: {' '.join(shown)}")
    if asking := question(facts, held=False):
        yield _inert(f"The app will ask him, after your reply: {asking.text}")
    if context.question:
        yield _inert(f"The open question, which he may be answering: {context.question.text}")
    session, stakes = context.session, context.books.stakes
    if session and not session.ended_at:
        where = f"{as_data(session.venue)}, {stakes}{', on a break' * session.on_break}"
        yield f"Tonight, at {where}: {tonight(context)}"
    else:
        yield f"Stakes: {stakes}." if stakes else "No session is live."
    if context.hand and not turn.hand and turn.type is not MessageType.STATUS:
        study = context.hand.study
        told = " ".join([study.text, *study.corrections])
        if study.edit:  # His words, if there are any, are no longer the hand.
            told = forum_text(study.hand, context.settings.symbol)
        yield f"The hand under discussion, as told: {as_data(clipped(told, _LONGEST_EARLIER))}"
        yield from _hand(study, f"hand #{context.hand.id}", context)


def _hand(study: Study, name: str, context: Context) -> Iterator[str]:
    yield _inert(f"Review of {name}: {study.review.summary}")
    yield from map(_inert, review_facts(study.hand, study.review, context.settings.symbol))
    if study.hand.unread:
        unread = clipped("; ".join(study.hand.unread), _LONGEST_MEMORY)
        yield f"Not understood, so not in these figures: {as_data(unread)}"


def _stored(facts: Facts) -> Iterator[str]:
    desk = facts.turn.desk
    if desk.note:
        yield as_data(desk.note)
    for memory in desk.recalled:
        name = f"hand #{memory.id}" if memory.kind is MemoryKind.HAND else memory.kind.value
        text = as_data(clipped(memory.text, _LONGEST_MEMORY))
        yield f"His {name} of {facts.context.day(memory.at)}: {text}"
    for seat in facts.table.seats if facts.table else ():
        if seat.player:
            about = ", ".join(filter(None, [seat.player.label, seat.player.category]))
            yield f"In seat {seat.seat}: {as_data(about)}"
    if facts.table and facts.table.own_seat:
        yield f"He is in seat {facts.table.own_seat}."


def _conversation(facts: Facts, room: int) -> list[PromptMessage]:
    messages: list[PromptMessage] = []
    for turn in reversed(facts.context.earlier):
        if turn.type is MessageType.LOG or turn.held or not (turn.text and turn.reply):
            continue
        spoken = [part.text for part in turn.parts if part.kind in _SPOKEN]
        texts = turn.text, " ".join(spoken) or "Okay."
        said, reply = (clipped(_inert(text), _LONGEST_EARLIER) for text in texts)
        room -= len(said) + len(reply)
        if room < 0:
            break
        messages[:0] = (
            PromptMessage(role="user", content=said),
            PromptMessage(role="assistant", content=reply),
        )
    return messages
