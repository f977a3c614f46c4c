"""The rules that a sentence can break."""

import re
from collections.abc import Sequence
from typing import Final

from rapidfuzz import fuzz

from lyra_mind.guard.figures import Figures
from lyra_mind.guard.verdicts import contradicts
from lyra_mind.guard.words import WORDS
from lyra_mind.wording import any_of, asks_for_a_file, plain
from lyra_shared.contracts.chat import Breach, Turn
from lyra_shared.contracts.mind import MessageType

_MOOD: Final = any_of(WORDS.moods)
_MOOD_READ: Final = re.compile(
    r"\byou(?:'re| are| sound| seem| look| feel| must| might| may)\b(?! not)(?: \w+){0,4}? "
    + _MOOD.pattern
)
_AS_THE_PLAYER: Final = re.compile(
    r"^i(?:'m| am| feel)(?! not| sorry)(?: \w+){0,2}? " + _MOOD.pattern
)
_PLAYS: Final = any_of(WORDS.as_the_player)
_DESCRIBES_HIM: Final = re.compile(r"^(?:s?he|his|her|the .{1,30} (?:guy|lady|kid))\b")
_COACHING: Final = any_of(WORDS.coaching)
_PRAISE: Final = any_of(WORDS.praise)
_OPENING_PRAISE: Final = any_of(WORDS.opening_praise)
_HISTORY: Final = any_of(WORDS.history)
_WRITE: Final = any_of(WORDS.claimed_writes)
_FILLER: Final = any_of(WORDS.filler)
_SCAFFOLDING: Final = re.compile("|".join(WORDS.scaffolding))
_IN_ANY_FILE: Final = frozenset({"hand", "with", "this", "that", "from", "seen", "play"})
_COPIED: Final = 90
"""The likeness, out of 100, at which a sentence is a copy with a word or two changed."""
_SHORTEST_COPY: Final = 30
_SHORTEST_REFRAIN: Final = 4
"""Words. A small model loops on a clause, and varies what stands around it."""


class Guard:
    def __init__(self, turn: Turn, grounds: Sequence[str], instructions: str = "") -> None:
        """`grounds` are what the model was given: the facts, tool results and the conversation."""
        self.turn = turn
        self._figures = Figures.of("\n".join(grounds))
        self._message = plain(turn.text)
        self._instructions = set(re.split(r"(?<=[.:]) ", plain(instructions)))
        self._grounds = plain(" ".join(grounds))

    def check(self, sentence: str, before: Sequence[str] = ()) -> Breach | None:
        """The first rule that a sentence breaks. `before` are the reply's sentences so far."""
        turn, said = self.turn, plain(sentence.replace("**", ""))
        status = turn.type is MessageType.STATUS
        net = turn.hand.hero_net if turn.hand else None
        broken = {
            Breach.ECHO: self._echoes(said, before) or _PLAYS.search(said),
            Breach.FIGURE: not (
                self._figures.cover(sentence) and self._figures.cover_result(sentence, net)
            ),
            Breach.CARDS: turn.hand and not self._figures.cover_cards(sentence),
            Breach.MOOD: self._reads_a_mood(said),
            Breach.PRAISE: (turn.hand and _PRAISE.search(said))
            or (not before and turn.type is not MessageType.MENTAL and _OPENING_PRAISE.match(said)),
            Breach.VERDICT: turn.hand and contradicts(said, turn.hand),
            Breach.HISTORY: self._invents_history(said),
            Breach.DEED: not (turn.logged or turn.wrote) and _WRITE.search(said),
            Breach.COACHING: status and _COACHING.search(said),
            Breach.FILLER: _FILLER.search(said),
        }
        return next((breach for breach, found in broken.items() if found), None)

    def _reads_a_mood(self, said: str) -> bool:
        if _AS_THE_PLAYER.search(said):
            return True
        if self.turn.type is MessageType.MENTAL or not _MOOD.search(said):
            return False
        if self.turn.type is MessageType.STATUS:
            return True
        if _MOOD.search(self._message):  # "What is tilt?" may be answered, but not pinned on him.
            return bool(_MOOD_READ.search(said)) and not re.search(r"\b(?:if|when|whether)\b", said)
        return bool(re.search(r"\byour?\b", said)) or not re.search(r"\b(?:he|she|they)\b", said)

    def _invents_history(self, said: str) -> bool:
        desk = self.turn.desk
        if desk.note and asks_for_a_file(self._message) and _DESCRIBES_HIM.search(said):
            return not (_stems(said) & _stems(plain(desk.note)) - _stems(self._message))
        if desk.note or desk.recalled:
            return False
        return any(found not in self._grounds for found in _HISTORY.findall(said))

    def _echoes(self, said: str, before: Sequence[str]) -> bool:
        """It repeats the prompt's frame or examples, the player's message, or itself."""
        if _SCAFFOLDING.search(said) or said in (*self._instructions, *map(plain, before)):
            return True
        if _clauses(said) & _clauses(plain(" ".join(before))):
            return True
        if len(said) < _SHORTEST_COPY:
            return said.strip(".!? ") == self._message.strip(".!? ")
        sources = [self._message, *map(plain, before)]
        return any(
            len(source) >= 0.8 * len(said) and fuzz.partial_ratio(said, source) >= _COPIED
            for source in sources
        )


def _clauses(text: str) -> set[str]:
    parts = (part.strip() for part in re.split(r"[,;.!?](?!\d)(?: but| and)?", text))
    return {part for part in parts if len(part.split()) >= _SHORTEST_REFRAIN}


def _stems(text: str) -> set[str]:
    """The starts of its longer words, and its figures: enough to see "limping" in "limps"."""
    return set(re.findall(r"\b[a-z]{4}|\d+", text)) - _IN_ANY_FILE
