"""Cuts a stream of text into sentences, and keeps those that the guard passes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final

from lyra_mind.guard.rules import Guard
from lyra_mind.prompts import MODE
from lyra_shared.contracts.chat import Breach, Turn
from lyra_shared.contracts.hands import HandView

_SENTENCE: Final = re.compile(
    r"\s*\S.*?(?:(?<!\bvs)(?<!\be\.g)(?<!\bi\.e)(?<!^\d)[.!?…]+[\"”’)*]*(?=\s)|(?=\n))",
    re.MULTILINE,
)
_LONGEST_REPLY: Final = 2000
"""Characters. A small model can run on for ever without a full stop."""
_UNSOUND: Final = {Breach.FIGURE, Breach.CARDS, Breach.VERDICT}
"""The sentences around one of these were reasoned from it."""


@dataclass
class Screening:
    guard: Guard
    most_sentences: int
    heard: str = ""
    stopped: list[Breach] = field(default_factory=list)
    _kept: list[str] = field(default_factory=list)
    _judged: int = 0

    @property
    def reply(self) -> str:
        """With nothing stopped, what was heard, less any bold marks: the page shows plain text."""
        return "".join(self._kept).replace("**", "").strip()

    @property
    def heard_enough(self) -> bool:
        return Breach.LENGTH in self.stopped or len(self.stopped) > self.most_sentences

    @property
    def usable(self) -> bool:
        """What is left can stand, with the stopped sentences dropped."""
        faults = [one for one in self.stopped if one not in (Breach.LENGTH, Breach.FILLER)]
        if self.guard.turn.hand and _UNSOUND.intersection(faults):
            return False
        return bool(self._kept) and len(faults) <= len(self._kept)

    def hear(self, text: str) -> bool:
        """Whether the reply has grown."""
        self.heard += text
        before = len(self._kept)
        while not self.heard_enough and (found := _SENTENCE.match(self.heard, self._judged)):
            self._judged = found.end()
            self._judge(found[0])
        if len(self.heard) > _LONGEST_REPLY and not self.heard_enough:
            self.stopped.append(Breach.LENGTH)
        return len(self._kept) > before

    def end(self) -> None:
        self.hear("\n")

    def _judge(self, sentence: str) -> None:
        if len(self._kept) == self.most_sentences or len(sentence) > _LONGEST_REPLY // 3:
            self.stopped.append(Breach.LENGTH)
        elif breach := self.guard.check(sentence, self._kept):
            self.stopped.append(breach)
        else:
            self._kept.append(sentence)


def screening_for(
    turn: Turn, prompt: Sequence[str], *, hand: HandView | None = None, computed: bool = False
) -> Screening:
    """The examples in the prompt's first message ground no figure; all that follows it does.

    `hand` is an earlier one under discussion. `computed` says that Lyra has worked out an answer.
    """
    instructions, *grounds = prompt
    guard = Guard(turn, grounds, instructions, hand, computed=computed)
    return Screening(guard, MODE.fragments[turn.type].sentences)
