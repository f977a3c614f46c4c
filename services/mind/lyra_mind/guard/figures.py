"""The figures and cards in a text, and whether a sentence has any that a turn does not."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final, Self

from lyra_mind.guard.words import WORDS
from lyra_mind.money import amounts_in
from lyra_poker.money import Cents

_DIGITS: Final = r"(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?"
_SPOKEN: Final = rf"(?:(?:{'|'.join(WORDS.numbers)})[ -]){{1,5}}"
_PERCENT: Final = re.compile(
    rf"(?<![\d.])(?:(\d+(?:\.\d+)?)(?:-|–| to ))?(\d+(?:\.\d+)?) ?(?:%|per ?cent)"
    rf"|\b({_SPOKEN})per ?cent"
)
_ODDS: Final = re.compile(r"(?<![\d.$])(\d+(?:\.\d+)?)(?::| to |-to-)1(?![\d%]|\.\d)")
_HAND_NUMBER: Final = re.compile(r"(?:#|\bhand (?:number )?)(\d+)\b")
_AMOUNT: Final = re.compile(
    rf"[$€£] ?({_DIGITS}k?)"
    rf"|\b({_DIGITS} ?|{_SPOKEN})(?:dollars?|bucks|euros?|pounds?|chips)\b"
    rf"|\b(?:{'|'.join(WORDS.before_an_amount)})(?: (?:to|of|was|is|about|around|another|only))* "
    rf"(?!([2-9])\3\b)({_DIGITS}k?)(?![\w%/-]|[.,]\d| (?:{'|'.join(WORDS.not_money)})\b)"
)
_RESULT: Final = r"\b(?:lost|won|up|down|stuck|net|result)\b[^\d.]{0,12}" + f"({_DIGITS})"
_HIS_RESULT: Final = re.compile(
    rf"\byou(?:['’][rv]e| are| have)? (?:lost|won|up|down|stuck) [$€£]?({_DIGITS})"
    r"(?=[.,!]?$|[.,:] | tonight| so far| after)"
)
_CARD: Final = r"(?:10|[2-9TJQKA])[cdhs♣♦♥♠]"
_CARDS: Final = re.compile(rf"(?<![\w$])(?:{_CARD})+(?!\w)")
_SUITS: Final = str.maketrans("♣♦♥♠", "cdhs")


@dataclass(frozen=True)
class Figures:
    """All that a reply may quote."""

    percentages: frozenset[float]
    odds: frozenset[float]
    prices: frozenset[float]
    """The percentages that a call or a bluff needs."""
    amounts: frozenset[Cents]
    results: frozenset[Cents]
    """The amounts that were won or lost. A buy-in is in the facts, and is no loss."""
    hand_numbers: frozenset[str]
    cards: frozenset[str]

    @classmethod
    def of(cls, text: str) -> Self:
        lower = text.lower()
        written = re.findall(rf"[$€£]{_DIGITS}", text)
        return cls(
            percentages=frozenset(value for value, _ in _percentages(lower)),
            odds=frozenset(map(float, _ODDS.findall(lower))),
            prices=frozenset(map(float, re.findall(r"needs? (\d+(?:\.\d+)?)%", lower))),
            amounts=frozenset(amounts_in(text) | amounts_in(" ; ".join(written))),
            results=frozenset(amounts_in(" ; ".join(re.findall(_RESULT, lower)))),
            hand_numbers=frozenset(_HAND_NUMBER.findall(lower)),
            cards=frozenset(_cards(re.sub("[tjqka]", lambda rank: rank[0].upper(), lower))),
        )

    def cover(self, sentence: str) -> bool:
        """A figure may be rounded: 23.9% to 24%, or $42.43 to $42."""
        lower = sentence.lower()
        amounts = (
            cents
            for found in _AMOUNT.finditer(lower)
            for cents in amounts_in(found[1] or found[2] or found[4]) or [-1]
        )
        return (
            all(
                any(abs(value - known) <= slack for known in self.percentages)
                for value, slack in _percentages(lower)
            )
            and all(map(self._has_odds, map(float, _ODDS.findall(lower))))
            and all(map(self._has_amount, amounts))
            and self.hand_numbers.issuperset(_HAND_NUMBER.findall(lower))
        )

    def cover_result(self, sentence: str, hand_net: Cents | None) -> bool:
        told = amounts_in(" ; ".join(_HIS_RESULT.findall(sentence.strip().lower())))
        known = self.results | {abs(hand_net or 0)}
        return told <= known | {round(cents, -2) for cents in known}

    def cover_cards(self, sentence: str) -> bool:
        # "As" and "Ah" are words, and "7s" is sevens, so alone these prove nothing.
        runs = (
            run
            for run in _CARDS.findall(sentence)
            if not re.fullmatch(r"Ah|Ad|\w+?(?<!\w\w)s", run)
        )
        return self.cards.issuperset(_cards(" ".join(runs)))

    def _has_amount(self, cents: Cents) -> bool:
        return any(cents in (known, round(known, -2)) for known in self.amounts)

    def _has_odds(self, to_one: float) -> bool:
        """Odds may also restate a price: 3 to 1 for 25%."""
        needed = 100 / (to_one + 1)
        return to_one in self.odds or any(abs(needed - one) <= 1.5 for one in self.prices)


def _percentages(text: str) -> Iterator[tuple[float, float]]:
    """Each with how far off its precision lets it be."""
    for low, high, spoken in _PERCENT.findall(text):
        for digits in filter(None, (low, high)):
            yield float(digits), 0.051 if "." in digits else 0.5
        for cents in amounts_in(spoken):
            yield cents / 100, 0.5


def _cards(text: str) -> Iterator[str]:
    for run in _CARDS.findall(text):
        for card in re.findall(_CARD, run):
            yield card.replace("10", "T").translate(_SUITS)
