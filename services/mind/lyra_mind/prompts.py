"""The reply contracts in `prompts.toml`: a persona, and a fragment for each type of message."""

from typing import Final

from lyra_mind.wording import load
from lyra_poker.value import Value
from lyra_shared.contracts.chat import Breach
from lyra_shared.contracts.mind import MessageType


class Exemplar(Value):
    hand: str
    reply: str


class Fragment(Value):
    rules: str
    sentences: int
    """The most that reach the player."""
    tools: tuple[str, ...]
    exemplars: tuple[Exemplar, ...] = ()


class Mode(Value):
    persona: str
    retry: str
    faults: dict[Breach, str]
    fragments: dict[MessageType, Fragment]

    def instructions(self, type: MessageType) -> str:
        fragment = self.fragments[type]
        examples = (
            f"Example, of another hand: {one.hand}\nYour reply: {one.reply}"
            for one in fragment.exemplars
        )
        return "\n\n".join([self.persona, fragment.rules, *examples])


MODE: Final = load(dict[str, Mode], "prompts.toml")["cash"]
