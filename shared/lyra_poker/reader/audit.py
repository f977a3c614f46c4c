"""Holds the finished hand against the words it was read from.

A misreading seldom fails outright. It leaves something over: an amount that is no bet, stack or
pot, cards that nobody has, or the teller's cards in front of a player who never acts.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Final

from lyra_poker.hand import Hand
from lyra_poker.money import Cents
from lyra_poker.reader.grammar.reading import Reading
from lyra_poker.reader.story import Story
from lyra_poker.reader.tokens import Kind, Token, at

_NOT_A_BET_BEFORE: Final = frozenset({Kind.THING, Kind.STACK, Kind.POT, Kind.EACH, Kind.BOMB})


def left_over(text: str, tokens: list[Token], story: Story, hand: Hand) -> list[str]:
    """The clauses that hold something which the hand does not account for."""
    if hand.problems or not hand.actions:
        return []
    places = {
        *_stray_amounts(tokens, story, hand),
        *_stray_cards(tokens, story),
        *_cards_of_a_bystander(tokens, hand),
    }
    return [Reading(tokens, text, index).clause() for index in sorted(places)]


def _stray_amounts(tokens: list[Token], story: Story, hand: Hand) -> Iterator[int]:
    """Between the first action and the last, since before and after them money is small talk."""
    moves = [index for index, token in enumerate(tokens) if token.kind is Kind.MOVE]
    known = set(_amounts(story, hand))
    for index in range(moves[0], min(moves[-1] + 3, len(tokens))) if moves else ():
        token = tokens[index]
        told = story.cents(token.size)
        if not told or told in known or (token.cards and _are_dealt(token, story)):
            continue
        if at(tokens, index + 1).kind in _NOT_A_BET_BEFORE:
            continue
        if not (hand.stakes and told < hand.stakes.big):
            yield index


def _amounts(story: Story, hand: Hand) -> Iterator[Cents | None]:
    sizes = [story.effective, story.final_pot, story.net, story.winnings, *story.pots.values()]
    for seat in story.seats:
        sizes += seat.stack, seat.behind
    for step in story.steps:
        sizes += step.size, step.left_after, step.act.size if step.act else None
    yield from (abs(story.cents(size) or 0) for size in sizes)
    for action in hand.actions:
        yield from (action.amount, action.to_call, action.pot, action.behind)
    yield from (abs(player.net or 0) for player in hand.players)
    yield from (pot.amount for pot in hand.pots)
    yield hand.pot


def _ranks(cards: Iterable[str]) -> Counter[str]:
    return Counter(card[0] for card in cards)


def _are_dealt(token: Token, story: Story) -> bool:
    held = [card for seat in story.seats for card in seat.cards]
    return _ranks(token.cards) <= _ranks([*held, *story.board.values(), *story.second_run])


def _stray_cards(tokens: list[Token], story: Story) -> Iterator[int]:
    """One card may be a kicker, and "jacks" a pair made with the board."""
    for index, token in enumerate(tokens):
        plainly_cards = len(token.cards) > 1 and not token.size and token.value != "plural"
        if token.kind is Kind.CARDS and plainly_cards and not _are_dealt(token, story):
            yield index


def _cards_of_a_bystander(tokens: list[Token], hand: Hand) -> Iterator[int]:
    """Cards told before the flop are the teller's, so if he has none he was split in two."""
    if hand.hero and hand.hero.cards:
        return
    others = [_ranks(player.cards) for player in hand.players if player.cards]
    for index, token in enumerate(tokens):
        if token.is_a_board or token.value == "show":
            return
        if token.kind is Kind.CARDS and _ranks(token.cards) in others:
            yield index
