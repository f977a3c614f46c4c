"""The lines of `replies.toml`, which Lyra says where she has no facts to give."""

from typing import Final

from lyra_mind.wording import Patterns, any_of, load, plain
from lyra_poker.value import Value


class Cue(Value):
    when: Patterns
    say: tuple[str, ...]
    seated: bool | None = None
    """Set where it applies only during a session, or only outside one."""

    def fits(self, text: str, *, seated: bool) -> bool:
        heard = not self.when or any_of(self.when).search(plain(text))
        return bool(heard) and self.seated in (None, seated)


_CUES: Final = load(dict[str, tuple[Cue, ...]], "replies.toml")


def cued(topic: str, text: str, turn: int, *, seated: bool) -> str | None:
    """A line of the first cue that fits. Its lines take turns."""
    cue = next((cue for cue in _CUES[topic] if cue.fits(text, seated=seated)), None)
    return cue.say[turn % len(cue.say)] if cue else None
