"""What the resolver is asked about."""

from lyra_poker.value import Value
from lyra_scouting.identity.names import name_words
from lyra_scouting.looks.traits import Trait, read


class MentionText(Value):
    """One reference to an opponent. `start` and `end` count tokens."""

    text: str
    start: int = 0
    end: int = 0
    name: str | None = None
    # As a file would store them, the most distinctive first.
    descriptors: tuple[str, ...] = ()
    # The player said that this is somebody else: "another guy with a neck tattoo".
    stranger: bool = False
    chance: float = 1

    @property
    def traits(self) -> tuple[Trait, ...]:
        return tuple(dict.fromkeys(trait for text in self.descriptors for trait in read(text)))

    @property
    def identifying(self) -> bool:
        """Whether it says anything that could single a person out."""
        return bool(self.name) or any(not trait.generic for trait in self.traits)

    @property
    def phrasing(self) -> str:
        """A key for this way of calling him, whatever the word order, articles and synonyms."""
        name = [" ".join(name_words(self.name))] if self.name else []
        return ", ".join(name + sorted({trait.meaning for trait in self.traits}))
