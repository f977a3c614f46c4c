"""Suits told apart from the cards: "two hearts out there", "the turn brings the flush"."""

from lyra_poker.hand import Made, Street
from lyra_poker.reader.facts import Gathers, Makes, Texture, Unread
from lyra_poker.reader.grammar.reading import Reading
from lyra_poker.reader.tokens import PADDING, Kind, Token, count_and_suit


def texture(reading: Reading, token: Token) -> None:
    """In "he calls with two hearts" they are not the flop's, and there is no card to give them."""
    before = reading.previous(PADDING | {Kind.AMOUNT})
    of_a_player = before.kind in (Kind.HAS, Kind.MOVE) and (reading.topic or reading.act)
    if of_a_player and token.value[1:]:
        reading.facts.append(Unread(reading.clause(), surely=True))
    elif reading.street in (None, Street.FLOP) or reading.next({Kind.AT, *PADDING}).word == "flop":
        reading.facts.append(Texture(*count_and_suit(token)))


def gathering(reading: Reading, token: Token) -> None:
    after, owner = reading.next(PADDING | {Kind.AT}), reading.peek(-1)
    placed = reading.peek(1).kind is Kind.AT and after.kind is Kind.STREET
    street = Street(after.value) if placed else None
    reading.facts.append(Gathers(*count_and_suit(token), street))
    if owner.who and token.value == "3":  # "My flush comes in", "he completes the flush".
        reading.facts.append(Makes(reading.take_subject() or owner.who, Made.FLUSH, street))
