"""The rules that a sentence can break."""

import re
from collections.abc import Sequence
from typing import Final

from rapidfuzz import fuzz

from lyra_mind.guard.claims import MessageTopic, Scope, asks_about_records
from lyra_mind.guard.figures import QuotableFigures
from lyra_mind.guard.passage import Passage
from lyra_mind.guard.verdicts import contradicts, misstates_his_cards
from lyra_mind.wording import asks_for_a_file
from lyra_poker.text import Clause, Naming, When
from lyra_shared.contracts.chat import Breach, Turn
from lyra_shared.contracts.hands import HandView
from lyra_shared.contracts.mind import MessageType

_MARKUP: Final = re.compile(
    r"""
      [<‹]/?\w+[>›] | ``` | ^\W*$               # a tag, or marks alone
    | \{[ ]?" | [a-z]_[a-z]                     # a tool call written out as text
    | ^(?:\#+|[-•*])[ ] | ^\(?\w[.)](?:[ ]|$)   # a heading or a list
    """,
    re.VERBOSE,
)
"""A `Doc` blanks markup out, so no phrase can find it."""
_IN_ANY_FILE: Final = frozenset({"hand", "with", "this", "that", "from", "seen", "play"})
_COPIED: Final = 90
"""The likeness, out of 100, at which a sentence is a copy with a word or two changed."""
_SHORTEST_COPY: Final = 30
_SHORTEST_REFRAIN: Final = 4
"""Words. A small model loops on a clause, and varies what stands around it."""
_STEM: Final = 4
"""Letters: enough to see "limping" in "limps"."""


class Guard:
    def __init__(
        self,
        turn: Turn,
        grounds: Sequence[str],
        instructions: str,
        earlier_hand: HandView | None,
        *,
        computed: bool,
    ) -> None:
        """`grounds` are what the model was given: the facts, tool results and the conversation."""
        self.turn = turn
        self._hand = turn.hand or earlier_hand
        self._message = Passage(turn.text)
        self._note = Passage(turn.desk.note or "")
        self._instructions = set(re.split(r"(?<=[.:])\s+", instructions))
        self._grounds = [Passage(text) for text in grounds]
        self._figures = QuotableFigures(self._grounds, self._hand.hero_net if self._hand else None)
        of_records = computed or turn.desk.note or asks_about_records(self._message)
        topic = (
            MessageTopic.HAND
            if turn.hand
            else MessageTopic.RECORDS
            if of_records
            else MessageTopic.POKER
        )
        self._scope = Scope(topic, {*self._message.doc.words, *self._note.doc.words})

    def check(self, text: str, before: Sequence[str] = ()) -> Breach | None:
        """The first rule that a sentence breaks. `before` are the reply's sentences so far."""
        turn, hand = self.turn, self._hand
        said = Passage(text.replace("**", "").strip())
        claims = self._scope.claims(said)
        may_open_kindly = before or turn.type is MessageType.MENTAL
        claims_a_write = said.has("claimed_write") or said.opens_with("claimed_write_at_the_start")
        broken = {
            Breach.ECHO: _is_out_of_character(said) or self._repeats(said, before),
            Breach.FIGURE: not self._figures.cover(said, claims),
            Breach.CARDS: hand
            and (not self._figures.cover_cards(said, claims) or misstates_his_cards(said, hand)),
            Breach.MOOD: self._reads_a_mood(said),
            Breach.PRAISE: (turn.hand and said.has("praise"))
            or (not may_open_kindly and said.opens_with("opening_praise")),
            Breach.VERDICT: hand and contradicts(said, claims, hand),
            Breach.HISTORY: self._invents_history(said),
            Breach.DEED: claims_a_write and not (turn.logged or turn.wrote),
            Breach.COACHING: turn.type is MessageType.STATUS and said.has("coaching"),
            Breach.FILLER: said.has("filler"),
        }
        return next((breach for breach, found in broken.items() if found), None)

    def _reads_a_mood(self, said: Passage) -> bool:
        if said.has("own_mood"):
            return True
        if self.turn.type is MessageType.MENTAL:
            return False
        moody = [clause for clause in said.doc.clauses if said.has("mood", clause)]
        if self.turn.type is MessageType.STATUS:
            return bool(moody)
        return not said.has("condition") and any(self._pins(said, clause) for clause in moody)

    def _pins(self, said: Passage, clause: Clause) -> bool:
        """Tilt may be spoken of, and not be pinned on him."""
        if self._message.has("mood"):
            return said.has("mood_read", clause)
        if said.has("you", clause) or said.opens_with("mood_of_this", clause.start):
            return True
        return bool(self.turn.hand) and not (clause.whose or said.has("general"))

    def _invents_history(self, said: Passage) -> bool:
        desk, doc = self.turn.desk, said.doc
        if desk.note and asks_for_a_file(self.turn.text) and _describes_a_man(said):
            return not (_stems(said) & _stems(self._note) - _stems(self._message))
        if desk.note or desk.recalled:
            return False
        other_days = (time for time in doc.times if time.when is When.PAST)
        recalled = (said.words(span) for span in (*said.find("history"), *other_days))
        return any(all(words not in one.plain for one in self._grounds) for words in recalled)

    def _repeats(self, said: Passage, before: Sequence[str]) -> bool:
        """The prompt's examples, the player's message, or itself."""
        earlier = [Passage(text.strip()) for text in before]
        if said.text in self._instructions or any(said.plain == one.plain for one in earlier):
            return True
        if any(_clauses(said) & _clauses(one) for one in earlier):
            return True
        if len(said.text) < _SHORTEST_COPY:
            return said.plain.strip(".? ") == self._message.plain.strip(".? ")
        return any(
            len(source.plain) >= 0.8 * len(said.plain)
            and fuzz.partial_ratio(said.plain, source.plain) >= _COPIED
            for source in (self._message, *earlier)
        )


def _is_out_of_character(said: Passage) -> bool:
    """It speaks as the prompt does, or as the player."""
    doc = said.doc
    plays = (doc.clause_at(match.start) for match in said.find("as_the_player"))
    return (
        bool(_MARKUP.search(said.text))
        or said.has("frame")
        or said.opens_with("label")
        or len(said.find("the_player")) > len(said.find("another_player"))
        or any(not said.has("supposing", clause) for clause in plays)
    )


def _describes_a_man(said: Passage) -> bool:
    doc = said.doc
    subject = doc.longest(doc.people, int(doc.word(0) == "the"))
    return subject is not None and subject.naming in (Naming.PRONOUN, Naming.DESCRIPTION)


def _clauses(passage: Passage) -> set[tuple[str, ...]]:
    tokens = passage.doc.tokens
    clauses = (
        tuple(
            token.word
            for token in tokens[clause.start : clause.end]
            if not token.is_mark and token.word not in ("and", "but")
        )
        for clause in passage.doc.clauses
    )
    return {words for words in clauses if len(words) >= _SHORTEST_REFRAIN}


def _stems(passage: Passage) -> set[str]:
    telling = (word for word in passage.doc.words if len(word) >= _STEM or word.isdigit())
    return {word[:_STEM] for word in telling} - _IN_ANY_FILE
