"""A message as the claims that it makes of one hand."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Final

from lyra_poker.reader.commentary import weigh
from lyra_poker.reader.costs import BROKEN, BROKEN_AMID_COMMENTARY, RARE
from lyra_poker.reader.facts import Act, Claim, Deal, Holds, Reach
from lyra_poker.reader.grammar import find_claims, scan_of
from lyra_poker.reader.grammar.scan import Scan
from lyra_poker.reader.ranking.reading import Manner
from lyra_poker.reader.term import Kind
from lyra_poker.reader.transcripts import restated
from lyra_poker.text import Mood, Span, read

_MOST_CLAIMS: Final = 400
"""No hand needs more, and it bounds the work on any message."""
_FEWEST_ACTS: Final = 2
"""Before "next hand" can be the end of one."""
_PLAIN_PROSE: Final = 0.1
"""The share of words that the reader does not know, in a telling with no commentary."""
_LONGEST_QUOTE: Final = 12


@dataclass(frozen=True, slots=True)
class Telling:
    scan: Scan
    claims: list[Claim]
    left_over: tuple[str, ...]
    """The start of what follows the hand."""
    is_supposed: bool
    """Whether it is a spot put as a question, in which nobody wins or loses."""

    def has(self, kind: Kind, value: str | None = None) -> bool:
        return any(t.kind is kind and value in (None, t.value) for t in self.scan.terms)

    @property
    def believed(self) -> list[Claim]:
        return [claim for claim in self.claims if claim.belief > 0 and not claim.is_a_guess]

    @property
    def manner(self) -> Manner:
        commentary = 1 - len(self.believed) / max(len(self.claims), 1)
        prose = sum(term.kind is Kind.WORD for term in self.scan.terms) / max(
            len(self.scan.terms), 1
        )
        tells_it_himself = any(
            act.who and act.who.hero and not act.who.group
            for claim in self.believed
            if isinstance(claim.fact, Act)
            for act in (claim.fact, claim.fact.faced or claim.fact)
        )
        hearsay = self.has(Kind.HEARSAY) and not tells_it_himself
        return Manner(
            BROKEN + BROKEN_AMID_COMMENTARY * max(commentary, prose - _PLAIN_PROSE, 0),
            hearsay,
            tells_it_himself,
        )

    @property
    def is_another_game(self) -> bool:
        held = [len(f.cards.cards) for c in self.believed if isinstance(f := c.fact, Holds)]
        runs = [
            term.cards.count for term in self.scan.terms if term.kind is Kind.CARDS and term.cards
        ]
        # Four cards told before the flop can only be somebody's hand.
        if held[:1] == [4] or runs[:2] == [4, 3]:
            return True
        if self.has(Kind.BOMB) and self.has(Kind.RUN):  # A top and a bottom board.
            return True
        # "While waiting for the PLO game I had AK" is still hold'em.
        return self.has(Kind.GAME, "other") or (self.has(Kind.GAME, "omaha") and runs[:1] != [2])


@lru_cache(maxsize=8)
def telling_of(text: str) -> Telling:
    scan = scan_of(read(restated(text)))
    claims = find_claims(scan)
    claims, rest = claims[:_MOST_CLAIMS], claims[_MOST_CLAIMS:]
    weigh(scan, claims)
    is_supposed = _suppose(scan, claims)
    claims, next_hand = _one_hand(scan, claims)
    return Telling(scan, claims, (*next_hand, *(claim.text for claim in rest[:1])), is_supposed)


def _one_hand(scan: Scan, claims: list[Claim]) -> tuple[list[Claim], tuple[str, ...]]:
    """ "Next hand" ends a hand that has been told, and otherwise leads up to this one."""
    for at in (at for at, term in enumerate(scan.terms) if term.kind is Kind.NEW_HAND):
        before = [claim.fact for claim in claims if claim.anchor < at and claim.belief > 0]
        acts = sum(isinstance(fact, Act) for fact in before)
        if acts >= _FEWEST_ACTS and any(isinstance(fact, Holds | Reach) for fact in before):
            start = scan[at].start
            words = scan.doc.said(Span(start, min(start + _LONGEST_QUOTE, len(scan.doc.words))))
            goes_on = any(claim.anchor > at and isinstance(claim.fact, Act) for claim in claims)
            return [claim for claim in claims if claim.anchor < at], (words,) * goes_on
    return claims, ()


def _suppose(scan: Scan, claims: list[Claim]) -> bool:
    """Where nothing but a question gives the hero's cards, the question's facts are the hand's."""

    def is_asked(claim: Claim) -> bool:
        return scan.doc.clause_at(scan[claim.anchor].start).mood in (Mood.ASKED, Mood.SUPPOSED)

    def is_the_heros(claim: Claim) -> bool:
        who = claim.fact.who if isinstance(claim.fact, Act | Holds) else None
        return isinstance(claim.fact, Act | Holds) and (who is None or who.hero)

    held = [claim for claim in claims if claim.may_tell(Holds)]
    played = [claim for claim in claims if claim.belief > 0 and not is_asked(claim)]
    is_told = any(isinstance(c.fact, Reach | Deal) or (c in held) for c in played)
    if is_told or not held or not is_asked(held[0]):
        return False
    for claim in filter(is_asked, claims):
        clause = scan.doc.clause_at(scan[claim.anchor].start)
        is_a_condition = scan.doc.words[clause.start] in ("if", "suppose", "and", "when", "after")
        is_the_question = isinstance(claim.fact, Act) and is_the_heros(claim) and not is_a_condition
        claim.belief = -RARE if is_the_question else RARE
    return not any(isinstance(claim.fact, Act) and is_the_heros(claim) for claim in played)
