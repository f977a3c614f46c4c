"""The other party to a sale or a loan."""

from typing import Final

from lyra_poker.text import Doc, Naming, Phrasebook, Span, places_in

BACKING: Final = Phrasebook.load(__package__, "words.toml", table="backing")
LOANS: Final = Phrasebook.load(__package__, "words.toml", table="loans")
_LONGEST_NAME: Final = 5
"""In words: "the guy with the ponytail"."""


def party_in(doc: Doc, span: Span) -> str:
    """The first run of words that could call a person."""
    cues = [*doc.within(doc.times, span), *doc.within(doc.amounts, span)]
    starts = range(span.start, span.end)
    found = (
        *cues,
        *(cue for at in starts for book in (LOANS, BACKING) for cue in doc.match(book, at)),
    )
    unfit = places_in(found)
    people = [p for p in doc.within(doc.people, span) if p.naming is not Naming.HERO]
    if people := [person for person in people if person.start not in unfit]:
        return doc.said(next((person for person in people if person.seat), people[0]))
    run: list[int] = []
    for at in range(span.start, span.end):
        if at not in unfit and not doc.tokens[at].is_mark:
            run.append(at)
        elif run:
            break
    return doc.said(Span(run[0], run[-1] + 1)) if 0 < len(run) <= _LONGEST_NAME else ""
