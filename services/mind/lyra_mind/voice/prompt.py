"""Composes a prompt: the contract, the turns before, then the facts and the message."""

import json
from collections.abc import Iterator
from typing import Final

from lyra_mind.answers.results import tonight
from lyra_mind.turn.draft import Draft
from lyra_mind.voice.contracts import MODE
from lyra_mind.voice.dialogue import without_apology
from lyra_poker.review import facts
from lyra_shared.contracts.chat import PromptMessage
from lyra_shared.contracts.mind import MessageType
from lyra_shared.contracts.recall import MemoryKind
from lyra_shared.wording import clipped

CHARACTERS_A_TOKEN: Final = 3
"""Cards and amounts split finely, so poker talk has fewer than the usual four."""
_FOR_PROMPT: Final = 0.6
"""Of the context. The rest is for the tools' descriptions, their results and the reply."""
_LONGEST_MEMORY: Final = 400
_LONGEST_EARLIER: Final = 600


def compose(draft: Draft) -> tuple[PromptMessage, ...]:
    """What does not fit is left out: the oldest turns first, then what is stored, then facts."""
    system = MODE.instructions(draft.turn.type)
    room = int(draft.settings.llm_context * _FOR_PROMPT * CHARACTERS_A_TOKEN) - len(system)
    message = clipped(draft.turn.text, max(room // 2, _LONGEST_EARLIER))
    sections = []
    room -= len(message)
    for tag, lines in ("facts", _facts(draft)), ("stored", _stored(draft)):
        kept = []
        for line in lines:
            if len(line) < room:
                kept.append(line)
                room -= len(line) + 1
        if kept:
            sections.append("\n".join([f"<{tag}>", *kept, f"</{tag}>"]))
    return (
        PromptMessage(role="system", content=system),
        *_conversation(draft, room),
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


def _facts(draft: Draft) -> Iterator[str]:
    turn, study = draft.turn, draft.study
    if study and turn.hand:
        number = f" #{turn.hand.id}" if turn.hand.id else ""
        yield _inert(f"Review of hand{number}: {study.review.summary}")
        yield from map(_inert, facts(study.hand, study.review, draft.settings.symbol))
        if study.hand.unread:
            unread = clipped("; ".join(study.hand.unread), _LONGEST_MEMORY)
            yield f"Not understood, so not in these figures: {as_data(unread)}"
    if draft.answer:
        yield f"Answer: {as_data(draft.answer)}"
    if draft.receipts:
        yield _inert(f"The player has been told: {' '.join(draft.receipts)}")
    if draft.situation.stakes:
        yield f"Stakes: {draft.situation.stakes}."
    if turn.type in (MessageType.MENTAL, MessageType.CHAT) and (standing := tonight(draft)):
        yield f"Tonight: {standing}"


def _stored(draft: Draft) -> Iterator[str]:
    desk = draft.turn.desk
    if desk.note:
        yield as_data(desk.note)
    for memory in desk.recalled:
        name = f"hand #{memory.id}" if memory.kind is MemoryKind.HAND else memory.kind.value
        text = as_data(clipped(memory.text, _LONGEST_MEMORY))
        yield f"His {name} of {draft.day(memory.at)}: {text}"


def _conversation(draft: Draft, room: int) -> list[PromptMessage]:
    messages: list[PromptMessage] = []
    for turn in reversed(draft.earlier):
        if turn.type is MessageType.LOG or turn.held or not turn.reply:
            continue
        texts = turn.text, without_apology(turn.reply)
        said, reply = (clipped(_inert(text), _LONGEST_EARLIER) for text in texts)
        room -= len(said) + len(reply)
        if room < 0:
            break
        messages[:0] = (
            PromptMessage(role="user", content=said),
            PromptMessage(role="assistant", content=reply),
        )
    return messages
