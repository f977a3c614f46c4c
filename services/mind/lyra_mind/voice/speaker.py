"""Gets a reply from the model, sentence by sentence through the guard."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field, replace
from typing import Final

import structlog

from lyra_mind.dialogue import LanguageModel, Line, Speechless, ToolCall, ToolSpec
from lyra_mind.guard import Screening, screening_for
from lyra_mind.prompts import MODE
from lyra_mind.turn.facts import Facts
from lyra_mind.turn.running import Runner
from lyra_mind.voice import tools
from lyra_mind.voice.prompt import compose
from lyra_shared.contracts.hands import HandView

TOOL_ROUNDS: Final = 2
CALLS_A_ROUND: Final = 3

logger = structlog.get_logger()


@dataclass
class Speaker:
    """For one turn."""

    model: LanguageModel
    runner: Runner
    facts: Facts
    """With whatever the tools have done so far."""
    deadline: float
    show: Callable[[str], Awaitable[None]]
    _dialogue: list[Line] = field(default_factory=list)

    async def speak(self) -> str:
        """Words that have passed the guard. Raises `Speechless`."""
        self._dialogue += [Line(**dict(message)) for message in compose(self.facts)]
        try:
            heard = await self._attempt(TOOL_ROUNDS)
            if heard.stopped and not heard.usable:
                await self.show("")
                heard = await self._attempt(0, _objection(heard))
                if not heard.usable:
                    raise Speechless("The model’s reply didn’t pass my checks")
        except TimeoutError:
            raise Speechless("The model took too long") from None
        finally:
            if stopped := self.facts.turn.stopped:
                logger.info("the guard stopped sentences", **Counter(map(str, stopped)))
        if not heard.usable:
            raise Speechless("The model said nothing")
        return heard.reply

    async def _attempt(self, rounds: int, postscript: Sequence[Line] = ()) -> Screening:
        """Tool calls and their results join the dialogue. What is said before a call is dropped."""
        dialogue = self._dialogue
        while True:
            said, hand = [line.content for line in dialogue], self.facts.context.hand
            discussed = HandView.of_recorded(hand) if hand else None
            computed = bool(self.facts.answers)
            screening = screening_for(self.facts.turn, said, hand=discussed, computed=computed)
            offered = tools.offered(self.facts) if rounds else []
            try:
                async with asyncio.timeout_at(self.deadline):
                    calls = await self._listen([*dialogue, *postscript], offered, screening)
            finally:
                stopped = *self.facts.turn.stopped, *screening.stopped
                self.facts = self.facts.showing(stopped=stopped)
            if not (calls and rounds):
                return screening
            rounds -= 1
            dialogue.append(Line(role="assistant", content="", calls=tuple(calls)))
            for call in calls:  # Outside the time limit: a write that is begun must be shown.
                runner = replace(self.runner, part=f"tool-{len(dialogue)}-")
                self.facts, result = await tools.run(call, self.facts, runner)
                dialogue.append(Line(role="tool", content=result, answers=call.id))

    async def _listen(
        self, dialogue: list[Line], offered: list[ToolSpec], screening: Screening
    ) -> list[ToolCall]:
        calls = []
        async with aclosing(self.model.stream(dialogue, offered)) as pieces:
            async for piece in pieces:
                if isinstance(piece, ToolCall):
                    calls.append(piece)
                elif screening.hear(piece):
                    await self.show(screening.reply)
                if screening.heard_enough:
                    return []
        screening.end()
        return calls[:CALLS_A_ROUND]


def _objection(heard: Screening) -> list[Line]:
    faults = ", and ".join(MODE.faults[one] for one in dict.fromkeys(heard.stopped))
    return [
        Line(role="assistant", content=heard.heard),
        Line(role="user", content=MODE.retry.format(faults=faults)),
    ]
