"""Slips that are put right as they are told: "I bet sixty no wait twenty"."""

from typing import Final

from lyra_poker.reader.term import NOUN_LINKS, Kind, Term, term_at

_LONGEST_SLIP: Final = 8
"""How many terms later "no wait" may still put one right."""


def without_slips(terms: list[Term]) -> list[Term]:
    """What follows "no wait" takes the place of the last thing of its kind."""
    kept: list[Term] = []
    skip_to = 0
    for at, term in enumerate(terms):
        if at < skip_to:
            continue
        if term.kind is Kind.REPAIR and (mend := _mend(kept, terms, at)):
            slip, new = mend
            if terms[new].number or terms[new].cards:
                kept[slip], skip_to = terms[new], new + 1
            else:
                del kept[slip:]
        else:
            kept.append(term)
    return kept


def _mend(kept: list[Term], terms: list[Term], repair: int) -> tuple[int, int] | None:
    """The slip's place among those kept, and that of the term which puts it right."""
    links = NOUN_LINKS | {Kind.COMMA, Kind.TO, Kind.REPAIR}
    new = next(at for at in range(repair, len(terms) + 1) if term_at(terms, at).kind not in links)
    if new == len(terms):
        return None
    right = terms[new]
    if terms[repair].value == "mild" and not (right.number or right.cards):
        return None
    for slip in range(len(kept) - 1, max(len(kept) - _LONGEST_SLIP, 0) - 1, -1):
        old = kept[slip]
        is_alike = old.kind is right.kind and old.kind is not Kind.WORD
        if old.person and right.person:
            is_alike = old.person.naming is right.person.naming
        if is_alike or (old.cards and right.cards and old.cards.count == right.cards.count):
            return slip, new
    return None
