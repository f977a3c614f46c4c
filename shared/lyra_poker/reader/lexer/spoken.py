"""Numbers in words, as dictation writes them."""

from collections.abc import Callable
from typing import Final

from lyra_poker.reader.facts import Verb
from lyra_poker.reader.lexer.vocabulary import vocabulary
from lyra_poker.reader.tokens import Kind, Token, at

_SCALES: Final = 1000, 100


def counts_people(tokens: list[Token], index: int) -> bool:
    """The last number in "twenty two callers" does, but not that in "twenty five limper calls"."""
    number, noun = at(tokens, index), at(tokens, index + 1)
    if number.size and number.size.count > 10:
        return False
    if number.word == "one" and noun.is_verb(Verb.CALL, Verb.FOLD):
        return noun.is_inflected  # "I bet twenty one calls"
    if number.word in ("two", "three") and noun.word in ("calls", "folds"):
        return True
    if noun.kind is Kind.CROWD:
        return (number.word in ("1", "one")) != noun.word.endswith("s")
    return noun.kind in (Kind.HEADS, Kind.WAYS) or noun.word == "others"


def spoken_number(tokens: list[Token], start: int, *, is_money: bool) -> tuple[int, int]:
    """The longest number spoken from here, and where it ends.

    >>> from lyra_poker.reader.lexer.scanner import scan
    >>> said = "eleven hundred", "one twenty five", "two oh five", "a thousand and fifty"
    >>> [spoken_number(scan(words), 0, is_money=True)[0] for words in said]
    [1100, 125, 205, 1050]
    """

    def value(index: int) -> int:
        token = at(tokens, index)
        apart = index > start and counts_people(tokens, index)
        return int(token.value) if token.kind is Kind.SPOKEN and not apart else 0

    count, end = _below_a_hundred(value, start)
    if tokens[start].word == "hundred":  # Nobody says "to hundred" for "to a hundred".
        count = vocabulary().homophones.get(at(tokens, start - 1).word, 0)
    total = 0
    for scale in _SCALES:
        if value(end) == scale:
            total += max(count, 1) * scale
            joined = at(tokens, end + 1).kind is Kind.AND and value(end + 2) > 0
            count, end = _below_a_hundred(value, end + 1 + joined)
    if total:
        return total + count, end
    # "Two ten" is 210 after a bet, and two cards anywhere else.
    if count < 20 and (10 if is_money else 11) <= value(end) < 100:
        rest, end = _below_a_hundred(value, end)
        return count * 100 + rest, end
    if at(tokens, end).word in ("oh", "o") and 0 < value(end + 1) < 10:
        return count * 100 + value(end + 1), end + 2
    return count, end


def _below_a_hundred(value: Callable[[int], int], index: int) -> tuple[int, int]:
    first = value(index)
    if 20 <= first < 100 and 0 < value(index + 1) < 10:
        return first + value(index + 1), index + 2
    return (first, index + 1) if 0 < first < 100 else (0, index)
