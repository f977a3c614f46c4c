"""Asks the model to restate a hand, and once more if it is told why that was rejected."""

import asyncio
import re
from collections.abc import Sequence
from contextlib import aclosing
from typing import Final

import structlog

from lyra_mind import studies
from lyra_mind.dialogue import LanguageModel, Line, Speechless
from lyra_mind.restating.checking import Comparison, Fault
from lyra_mind.studies import Reading
from lyra_poker.hand import Hand
from lyra_poker.text import read
from lyra_poker.words import load_words
from lyra_shared.contracts.hands import Restatement

_WORDS: Final = load_words(__package__, "words.toml")
PROMPT: Final[dict[str, str]] = _WORDS["prompt"]
_TRIES: Final = 2
_LONGEST: Final = 1500
"""Characters. Four streets of a six-way pot take about half of that."""
_ASIDE: Final = re.compile(r"\basides?\W*:", re.IGNORECASE)

logger = structlog.get_logger()


def is_doubtful(hand: Hand) -> bool:
    return hand.holdem and bool(hand.problems or hand.unread)


async def restated(
    model: LanguageModel, first: Reading, symbol: str, deadline: float
) -> Reading | None:
    """None where no restatement holds, so that the first reading stands with its doubts."""
    added = (PROMPT["correction"].format(correction=one) for one in first.corrections)
    dialogue = [
        Line(role="system", content=PROMPT["instructions"]),
        Line(role="user", content=PROMPT["example"]),
        Line(role="assistant", content=PROMPT["example_restated"]),
        Line(role="user", content="\n".join([first.text, *added])),
    ]
    for _ in range(_TRIES):
        try:
            async with asyncio.timeout_at(deadline):
                answer = await _answer(model, dialogue)
        except (Speechless, TimeoutError) as error:
            logger.warning("no restatement", why=str(error) or "It took too long")
            return None
        if read(answer).word(0) in ("", "none"):
            return None
        reading, faults = await asyncio.to_thread(judge, answer, first, symbol)
        if not faults:
            return reading
        logger.info("a restatement was rejected", faults=sorted({str(kind) for kind, _ in faults}))
        listed = " ".join(_WORDS["faults"][kind].format(what) for kind, what in faults)
        dialogue += (
            Line(role="assistant", content=answer),
            Line(role="user", content=PROMPT["retry"].format(faults=listed)),
        )
    return None


def judge(answer: str, first: Reading, symbol: str) -> tuple[Reading, list[tuple[Fault, str]]]:
    """The hand as the model has it, and what is wrong with that."""
    text, *asides = (part.strip("`* \n") for part in _ASIDE.split(answer))
    told, stakes = [read(one) for one in (first.text, *first.corrections)], first.hand.stakes
    if not read(text).stakes and any(one.stakes == stakes for one in told[0].stakes):
        text = f"{stakes}. {text}"  # Or the session's would win when it is read again.

    def reading(asides: tuple[str, ...] = ()) -> Reading:
        restatement = Restatement(
            text=text, corrections=first.corrections, asides=asides, own=first.hand.own
        )
        return studies.read(first.text, stakes, symbol, first.corrections, restatement, first.stack)

    comparison = Comparison(told, stakes, read(text), read(". ".join(asides)), reading().hand)
    return reading(comparison.left_out()), comparison.faults()


async def _answer(model: LanguageModel, dialogue: Sequence[Line]) -> str:
    answer = ""
    async with aclosing(model.stream(dialogue, ())) as pieces:
        async for piece in pieces:
            answer += piece if isinstance(piece, str) else ""
            if len(answer) > _LONGEST:
                raise Speechless("It ran on")
    return answer
