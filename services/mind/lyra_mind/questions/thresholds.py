"""A bound on a pot or a result: "pots over 500", "nights that I lost a grand or more"."""

from collections.abc import Container, Iterator
from typing import Final, Literal, NamedTuple

from lyra_mind.questions.dates import YEAR
from lyra_mind.questions.words import book, frames_after
from lyra_poker.money import Cents
from lyra_poker.text import Doc, Match, Number, Span, Unit, places_in
from lyra_shared.contracts.sums import Bounds

Subject = Literal["pot", "won", "lost"]

_SUBJECTS: Final[dict[str, Subject]] = {
    "hand": "pot",
    "session": "won",
    "win": "won",
    "lose": "lost",
}
"""By the sense of the word that a bound belongs to."""
_LEAST_BARE_AMOUNT: Final = 20
"""A smaller figure with no sign of money is a count."""


class Threshold(NamedTuple):
    of: Subject
    way: str
    """A key of `[bounds]` in words.toml."""
    amounts: tuple[Cents, ...]
    """Two for "between", the lesser first."""

    @property
    def bounds(self) -> Bounds:
        """A loss of over 500 is a result under -500."""
        low, high = self.amounts[0], self.amounts[-1]
        least, most = {
            "over": (low + 1, None),
            "at least": (low, None),
            "under": (1, low - 1),
            "at most": (1, low),
            "between": (low, high),
        }[self.way]
        if self.of == "lost":
            return Bounds(least=None if most is None else -most, most=-least)
        return Bounds(least=least, most=most)


def thresholds_in(doc: Doc, taken: Container[int]) -> Iterator[tuple[Span, Threshold]]:
    """`taken` are the words of the other filters, which may stand between the two."""
    senses = [one for one in doc.find(book("senses")) if one.start not in taken]
    # "Am I up more than 500" asks for his net, and picks nothing out.
    if not any(one.meaning in ("hand", "session", "count") for one in senses) and not doc.find(
        book("each_result")
    ):
        return
    of: Subject | None = None
    for found in doc.find(book("bounds")):
        amounts = [one for one in found.slots if isinstance(one, Number)]
        if not all(_is_an_amount(doc, one, found) for one in amounts):
            continue
        # In "pots over 500 vs under 500" the second has the subject of the first.
        if of := _subject(doc, found, senses, taken) or of:
            of = "lost" if amounts[0].sign < 0 else of
            yield found, Threshold(of, found.meaning, tuple(sorted(one.cents for one in amounts)))


def _is_an_amount(doc: Doc, number: Number, found: Match) -> bool:
    """Not "over 2024", "over 100 hands" or "over 100bb"."""
    if number.unit:
        return number.unit is Unit.CASH
    counts = number.end == found.end and "counted" in frames_after(doc, number)
    is_a_year = number.value != 2000 and YEAR.fullmatch(doc.said(number))
    return number.value >= _LEAST_BARE_AMOUNT and not (counts or is_a_year)


def _subject(doc: Doc, found: Match, senses: list[Match], taken: Container[int]) -> Subject | None:
    """The nearest word for a pot or a result before it, or else the noun of "500+ pots"."""
    links = places_in(doc.find(book("links")))
    at = found.start
    ends = {one.end: _SUBJECTS[one.meaning] for one in senses if one.meaning in _SUBJECTS}
    while at > 0 and at not in ends and (at - 1 in links or at - 1 in taken):
        at -= 1
    after = (_SUBJECTS.get(one.meaning) for one in senses if one.start == found.end)
    noun = next(after, None)
    return noun if noun == "pot" else ends.get(at) or noun
