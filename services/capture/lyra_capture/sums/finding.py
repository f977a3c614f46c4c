"""The list of hands: filtered, searched and sorted."""

import re
from typing import Final

from lyra_capture.logbook import Logbook
from lyra_capture.logbook.rows import spaced
from lyra_capture.sums.selecting import (
    HAND_ORDERS,
    Sql,
    all_of,
    any_of,
    hands_that_pass,
    holding_in,
    with_clock,
)
from lyra_poker.starting_hands import starting_hands_named
from lyra_shared.contracts.hands import Hands, HandView, ListHands
from lyra_shared.contracts.sums import Order
from lyra_shared.log.rules import Rules

_MOST_SEARCH_WORDS: Final = 10
_NUMBER: Final = re.compile(r"(?:hand\s*)?(#?)\s*([0-9]{1,9})", re.IGNORECASE)


rules = Rules[Logbook]()


@rules.answers
def hands(book: Logbook, query: ListHands) -> Hands:
    """Somebody else's hands are listed, but have no place in a ranking of his own."""
    passing, searched = hands_that_pass(query.filters), _search(query.search)
    whose = "true" if query.order is Order.NEWEST else "own"
    found = with_clock(book, query.filters).rows(
        f"SELECT key FROM {passing.text} h WHERE {whose} AND {searched.text}"
        f" ORDER BY {HAND_ORDERS[query.order]} LIMIT ? OFFSET ?",
        *passing.parameters,
        *searched.parameters,
        query.limit or -1,
        query.offset,
    )
    hands = filter(None, (book.hands.get(number) for (number,) in found))
    return Hands(hands=tuple(map(HandView.of_recorded, hands)))


def _search(typed: str) -> Sql:
    """Every word must be found, unless together they name one thing: "ace king", "hand 38"."""
    words = typed.split()[:_MOST_SEARCH_WORDS]
    if not words:
        return Sql("true")
    each = all_of(map(_term, words))
    return any_of([each, _term(" ".join(words))]) if words[1:] else each


def _term(typed: str) -> Sql:
    """ "77" may be a word, a holding or a hand's number. "#77" is only the last."""
    number = _NUMBER.fullmatch(typed)
    ways = [Sql("key = ?", (int(number[2]),))] if number else []
    if number and number[1]:
        return ways[0]
    if holdings := starting_hands_named(typed):
        ways.append(holding_in(holdings))
    if (words := spaced(typed)).strip():
        ways.append(Sql("key IN (SELECT key FROM hand_words WHERE instr(words, ?))", (words,)))
    return any_of(ways) if ways else Sql("false")
