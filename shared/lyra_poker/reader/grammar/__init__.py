"""Finds every claim that a story's words may make, each with its rival meanings.

Nothing here knows the state of the hand, and nothing is thrown away: that is for `ranking`.
"""

from collections.abc import Callable, Iterator
from typing import Final

from lyra_poker.reader.facts import Claim
from lyra_poker.reader.grammar import actions, cards, money, results, streets, table
from lyra_poker.reader.grammar.mentions import find_mentions
from lyra_poker.reader.grammar.scan import Scan
from lyra_poker.reader.term import Kind
from lyra_poker.reader.term_finding import find_terms
from lyra_poker.text import Doc, Span

Rule = Callable[[Scan, int], Iterator[Claim]]

# A verb takes its size before a street can take it for a card, and both before it stands alone.
_PASSES: Final[tuple[dict[Kind, Rule], ...]] = (
    {
        Kind.MOVE: actions.move,
        Kind.LIKEWISE: actions.likewise,
        Kind.INCLUDING: actions.likewise,
        Kind.RESULT: results.result,
        Kind.POST: table.uncounted,
    },
    {Kind.STREET: streets.street, Kind.WORD: actions.unknown_verb},
    {
        Kind.CARDS: cards.cards,
        Kind.MADE: cards.made_hand,
        Kind.SHARE: results.share,
        Kind.POT: money.pot,
        Kind.THE_POT: money.pot_alone,
        Kind.SELF: table.oneself,
        Kind.ACTS: table.acts,
        Kind.UNCOUNTED: table.uncounted,
        **dict.fromkeys((Kind.TEXTURE, Kind.GATHERING), cards.suits),
        **dict.fromkeys((Kind.AMOUNT, Kind.FRACTION), money.amount),
        **dict.fromkeys((Kind.STACK, Kind.COVERS), money.stack),
        **dict.fromkeys((Kind.PRICE, Kind.SHORT, Kind.TO_GO, Kind.NET), money.sum_with_a_name),
        **dict.fromkeys((Kind.PERSON, Kind.COUNT, Kind.HERO, Kind.PLACE), table.player),
        **dict.fromkeys(
            (Kind.STAKES, Kind.WAYS, Kind.LIMPED, Kind.BOMB, Kind.TWICE, Kind.RUN), table.setting
        ),
    },
)
_MOST_WORDS_QUOTED: Final = 7
"""On either side of a claim."""


def scan_of(doc: Doc) -> Scan:
    terms = find_terms(doc)
    return Scan(doc, terms, find_mentions(doc, terms))


def find_claims(scan: Scan) -> list[Claim]:
    """In the order in which they are to be heard."""
    claims: list[Claim] = []
    for rules in _PASSES:
        for at, term in enumerate(scan.terms):
            if term.kind in rules and at not in scan.used:
                claims += rules[term.kind](scan, at)
    for claim in claims:
        claim.sentence, claim.text = _context(scan.doc, scan[claim.anchor])
    return sorted(claims, key=lambda claim: claim.anchor if claim.order is None else claim.order)


def _context(doc: Doc, anchor: Span) -> tuple[int, str]:
    clause = doc.clause_at(anchor.start)
    start = max(clause.start, anchor.start - _MOST_WORDS_QUOTED)
    end = min(max(clause.end, anchor.end), anchor.end + _MOST_WORDS_QUOTED)
    return clause.sentence, doc.said(Span(start, end)).strip(" .,;!?()")
