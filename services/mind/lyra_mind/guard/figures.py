"""The figures and cards that a model was given, and whether a claim has any others."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Final

from lyra_mind.guard.passage import Passage
from lyra_poker.cards import UNKNOWN_SUIT
from lyra_poker.money import Cents
from lyra_poker.text import Cards, Clause, Number, Span, Unit

SMALLEST_AMOUNT: Final = 10
"""Under this a bare number is a count: "two pair", "3-bet", "9 clean outs"."""
_ODDS_SLACK: Final = Decimal("1.5")
"""Points: 3 to 1 restates a price of 24%."""


@dataclass(frozen=True)
class QuotableFigures:
    """All that a claim may quote."""

    grounds: Sequence[Passage]
    hand_net: Cents | None

    def cover(self, sentence: Passage, claims: Sequence[Clause]) -> bool:
        cited = {number.value for number in _slotted(sentence, "hand_number")}
        return cited <= self._known("hand_number") and all(
            all(map(self._has_figure, _figures(sentence, clause)))
            and all(self._has_odds(odds.value) for odds in _slotted(sentence, "odds", clause))
            and self._has_counts(sentence, clause)
            and self._has_result(sentence, clause)
            for clause in claims
        )

    def cover_cards(self, sentence: Passage, claims: Sequence[Clause]) -> bool:
        doc = sentence.doc
        named = {
            card
            for clause in claims
            for run in doc.within(doc.cards, clause)
            if _names_suits(sentence, run)
            for card in run.cards
            if card[1] != UNKNOWN_SUIT
        }
        known = (card for one in self.grounds for run in one.doc.cards for card in run.cards)
        return not named.difference(known)

    def _known(self, meaning: str) -> set[Decimal]:
        return {number.value for one in self.grounds for number in _slotted(one, meaning)}

    def _has_figure(self, figure: Number) -> bool:
        is_a_share = figure.unit is Unit.PERCENT
        known = [
            number.value
            for one in self.grounds
            for number in _amounts(one)
            if (number.unit is Unit.PERCENT) == is_a_share
        ]
        if not is_a_share:
            games = (found.stakes for one in self.grounds for found in one.doc.stakes)
            known += (Decimal(blind) / 100 for one in games for blind in (one.small, one.big))
        return _rounds_from(figure, known)

    def _has_odds(self, to_one: Decimal) -> bool:
        needed = 100 / (to_one + 1)
        prices = self._known("price")
        return to_one in self._known("odds") or any(abs(needed - p) <= _ODDS_SLACK for p in prices)

    def _has_counts(self, sentence: Passage, clause: Clause) -> bool:
        hours = (n for n in _slotted(sentence, "hours", clause) if n.value >= SMALLEST_AMOUNT)
        known = [number.value for one in self.grounds for number in one.doc.numbers]
        counts = *_slotted(sentence, "count", clause), *hours
        return all(_rounds_from(count, known) for count in counts)

    def _has_result(self, sentence: Passage, clause: Clause) -> bool:
        """A buy-in is in the facts, and is no loss. Nor is a loss a win."""
        if sentence.has("part_of_a_result", clause):
            return True
        told = set(_slotted(sentence, "his_result", clause))
        return all(
            _rounds_from(amount, self._results(meaning, sign))
            for meaning, sign in (("gain", 1), ("loss", -1))
            for amount in told.intersection(_slotted(sentence, meaning, clause))
            if amount.unit in (None, Unit.CASH) and not _is_a_count(sentence, amount)
        )

    def _results(self, meaning: str, sign: int) -> set[Decimal]:
        signed = (n.value for one in self.grounds for n in one.doc.amounts if n.sign == sign)
        return {*self._known(meaning), *signed, Decimal(sign * (self.hand_net or 0)) / 100}


def _rounds_from(figure: Number, known: Iterable[Decimal]) -> bool:
    """To its own precision: 24% from 23.9%, $42 from $42.43, and "about $150" from $155."""
    slack = Decimal("0.5" if figure.value % 1 == 0 else "0.05")
    if figure.rough and figure.unit is not Unit.PERCENT:
        slack = max(slack, figure.value / 20)
    return any(abs(figure.value - one) <= slack for one in known)


def _slotted(passage: Passage, meaning: str, within: Span | None = None) -> Iterator[Number]:
    """The number in each phrase of a meaning, and not a shorter reading of it: "twenty [two]"."""
    end = 0
    for match in passage.find(meaning, within):
        if match.start >= end and isinstance(number := match.slots[0], Number):
            end = match.end
            yield number


def _amounts(passage: Passage) -> list[Number]:
    """In "20 to 25%", both are percentages."""
    pairs = (match.slots for match in passage.find("span"))
    shares = {low for low, high in pairs if isinstance(high, Number) and high.unit is Unit.PERCENT}
    return [
        replace(one, unit=one.unit or Unit.PERCENT) if one in shares else one
        for one in passage.doc.amounts
    ]


def _figures(sentence: Passage, clause: Clause) -> Iterator[Number]:
    """Its percentages and its money."""
    others = [*sentence.find("odds"), *sentence.find("hand_number")]
    for number in sentence.doc.within(_amounts(sentence), clause):
        if number.unit in (Unit.PERCENT, Unit.CASH):
            yield number
        elif not (number.unit or _is_a_count(sentence, number)):
            is_money = number in _slotted(sentence, "money")
            if (is_money or not _is_a_pair(sentence, number)) and not any(
                other.covers(number) for other in others
            ):
                yield number


def _is_a_count(sentence: Passage, number: Number) -> bool:
    is_small = number.value < SMALLEST_AMOUNT or (number.spoken and number.end - number.start == 1)
    return not number.unit and (is_small or number in _slotted(sentence, "not_money"))


def _is_a_pair(sentence: Passage, number: Number) -> bool:
    runs = sentence.doc.starting(sentence.doc.cards, number.start)
    return any(run.count == 2 and len(set(run.cards)) == 1 for run in runs)


def _names_suits(sentence: Passage, run: Cards) -> bool:
    """Alone, "7s" is as likely sevens."""
    is_one_word = run.end - run.start == 1
    is_plural = run.count == 1 and sentence.doc.said(run).endswith("s")
    return run.sure and (run.count == 1 or is_one_word) and not (is_one_word and is_plural)
