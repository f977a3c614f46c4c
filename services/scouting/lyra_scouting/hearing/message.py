"""A `Doc`, with the questions that scouting asks of a place in it."""

from collections import defaultdict
from functools import lru_cache
from itertools import count
from typing import Final

from lyra_poker.text import Match, Mood, Naming, Person, Span, places_in, read
from lyra_scouting.looks.english import look_up
from lyra_scouting.looks.lexicon import Entry, lexicon
from lyra_scouting.words import MEANINGS, PHRASES, lists_of, verb_lists_of

_SAME_IN_THE_PAST: Final = ("bet", "put", "hit", "quit", "beat", "bought")
IN_A_HAND: Final = (Naming.POSITION, Naming.SEAT, Naming.LABEL, Naming.ROLE)


class Message:
    """Places count tokens. Every question may be asked past either end, where the word is empty."""

    def __init__(self, text: str) -> None:
        self.doc = doc = read(text)
        self.words = doc.words
        self._from = {at: doc.match(PHRASES, at) for at in range(len(doc.words))}
        self._to: defaultdict[int, list[Match]] = defaultdict(list)
        for found in self._from.values():
            for match in found:
                self._to[match.end].append(match)
        self._entries: dict[int, Entry | None] = {}
        self._cards = places_in(run for run in doc.cards if run.sure)
        self._labels = places_in(person for person in doc.people if person.naming in IN_A_HAND)
        self._figures = places_in((*doc.amounts, *doc.stakes))
        self._sentences: dict[int, Span] = {}
        for clause in doc.clauses:
            first = self._sentences.get(clause.sentence, clause)
            self._sentences[clause.sentence] = Span(first.start, clause.end)

    def __len__(self) -> int:
        return len(self.words)

    def __getitem__(self, at: int) -> str:
        return self.doc.word(at)

    def offsets(self, start: int, end: int) -> tuple[int, int]:
        """Where these words are in the text, short of the rest of "Mike's" or "he's"."""
        left, right = self.doc.offsets(Span(start, end))
        if self[end] and self.doc.tokens[end].start < right:
            right = self.doc.tokens[end - 1].start + len(self[end - 1])
        return left, right

    def said(self, start: int, end: int) -> str:
        typed = self.doc.text[slice(*self.offsets(start, end))] if start < end else ""
        return " ".join(typed.split())

    # The phrases of the word files

    def starting(self, at: int, *meanings: str) -> list[Match]:
        """The longest first. With no meanings, any."""
        return _meaning(self._from.get(at, []), meanings)

    def ending(self, at: int, *meanings: str) -> list[Match]:
        return _meaning(self._to.get(at, []), meanings)

    def says(self, at: int, *meanings: str) -> bool:
        return bool(self.starting(at, *meanings))

    def listed(self, at: int, *meanings: str) -> bool:
        """Whether this word is one of them by itself."""
        return any(match.end == at + 1 for match in self.starting(at, *meanings))

    def past(self, at: int, *meanings: str) -> int:
        """The end of the longest one that starts here, or `at`."""
        return next((match.end for match in self.starting(at, *meanings)), at)

    def skip(self, at: int, *meanings: str) -> int:
        """The end of a run of them."""
        while (end := self.past(at, *meanings)) > at:
            at = end
        return at

    def holds(self, start: int, end: int, *meanings: str) -> bool:
        return any(self.says(at, *meanings) for at in range(start, end))

    def made_of(self, start: int, end: int, *meanings: str) -> set[str] | None:
        """Those that these words are, if they are nothing else but marks."""
        found = set()
        while start < end:
            fitting = [match for match in self.starting(start, *meanings) if match.end <= end]
            if not (fitting or self.mark(start)):
                return None
            found |= {match.meaning for match in fitting if match.end == fitting[0].end}
            start = fitting[0].end if fitting else start + 1
        return found

    # How it was typed

    def mark(self, at: int) -> bool:
        return not self[at][-1:].isalnum()

    def past_marks(self, at: int) -> int:
        return next(n for n in count(at) if n >= len(self) or not self.mark(n))

    def titled(self, at: int) -> bool:
        """Capitalised like a name, and not like "UTG"."""
        typed = self.doc.tokens[at].text if self[at].isalpha() else ""
        return typed[:1].isupper() and not typed.isupper()

    def titled_by_choice(self, at: int) -> bool:
        """Titled where a phone would not have done it for him."""
        return self.titled(at) and (self[at - 1] == "," or not self.mark(at - 1))

    def hyphenated(self, at: int) -> bool:
        """Whether a hyphen alone joins this word to the next."""
        return bool(self[at] and self[at + 1]) and self.doc.tokens[at + 1].gap == "-"

    # What kind of word it is

    def article(self, at: int) -> bool:
        """Whether "the", "a" or the like stands before this word."""
        return self.listed(at - 1, "determiner")

    def entry(self, at: int) -> Entry | None:
        """The phrase of the looks lexicon that begins here."""
        if at not in self._entries:
            self._entries[at] = lexicon().find(self.words, at) if self[at] else None
        return self._entries[at]

    def label(self, at: int) -> Person | None:
        """A position, a seat or "villain" that begins here."""
        person = self.doc.longest(self.doc.people, at)
        return person if person and person.naming in IN_A_HAND else None

    def card(self, at: int) -> bool:
        return at in self._cards

    def figure(self, at: int) -> bool:
        return at in self._figures or self[at].isdecimal()

    def wager(self, at: int) -> bool:
        return "wager" in verb_lists_of(self[at])

    def poker(self, at: int) -> bool:
        """Whether the word belongs to the game, and so to no description."""
        return self.says(at, "poker") or self.wager(at) or self.card(at) or at in self._labels

    def only_poker(self, at: int) -> bool:
        """Whether the word belongs to the game and to little else: "flop", but not "lead"."""
        elsewhere_too = "incidental" in lists_of(self[at]) or "everyday" in verb_lists_of(self[at])
        return self.poker(at) and not elsewhere_too

    def finite(self, at: int) -> bool:
        """Whether this could be the verb of a sentence about one person: "calls", "sat"."""
        word = self[at]
        if word.endswith(_SAME_IN_THE_PAST):
            return True
        if verb := look_up(word).verb:
            return verb != word and not word.endswith("ing")
        return word.endswith("ed") or (word.endswith("s") and self.wager(at))

    def verb_from(self, at: int) -> int:
        """Where the verb is, past any "just" or "has been"."""
        return next(n for n in count(at) if not self.listed(n, "aside") or self._acts(n))

    def _acts(self, at: int) -> bool:
        """The "check" of "check raises" is an aside, and that of "will check" is not."""
        return self.wager(at) and not self.wager(at + 1)

    # Clauses

    def opens_clause(self, at: int) -> bool:
        return self.mark(at - 1) or self.listed(at - 1, "opener") or self[at - 1].isdecimal()

    def heads_an_entry(self, at: int) -> bool:
        """Whether a new man may begin here, in notes such as "seat 1 tom nit seat 3 jo fish"."""
        is_a_seat = self.says(at, "seat", "short_seat") and self[at] in ("seat", "s")
        follows = self.ending(at, "small_talk", "way_of_playing")
        return self.mark(at - 1) or bool(is_a_seat and follows)

    def sentence(self, at: int) -> Span:
        """With its closing mark."""
        return self._sentences[self.doc.clause_at(min(at, len(self) - 1)).sentence]

    def is_asked(self, at: int) -> bool:
        """Whether this is in a question. At the table he seldom types the mark."""
        clause = self.doc.clause_at(at)
        opening = self.skip(clause.start, "small_talk")
        inverted = self.past(opening, "before_a_subject") == at - self.article(at) > opening
        return clause.mood is Mood.ASKED or inverted or self.says(opening, "question")


@lru_cache(maxsize=64)
def message_of(text: str) -> Message:
    return Message(text)


def _meaning(matches: list[Match], meanings: tuple[str, ...]) -> list[Match]:
    if not MEANINGS.issuperset(meanings):
        raise KeyError(f"No word file lists all of {meanings}")
    return [match for match in matches if match.meaning in meanings] if meanings else matches
