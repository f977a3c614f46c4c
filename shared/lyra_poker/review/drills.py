"""One of the hero's mistakes, put to him again: the hand up to that decision, and its options."""

import zlib
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from lyra_poker import naming
from lyra_poker.cards import Card, ranks_of
from lyra_poker.hand import AGGRESSIVE, FORCED, HERO, STREETS, Action, Hand, Move, Position, Street
from lyra_poker.line import BOARD_SIZE
from lyra_poker.money import Cents, spell
from lyra_poker.review.choice import CLOSE_CALL, Choice, Leak, Option
from lyra_poker.review.model import Review
from lyra_poker.value import Value


class Grade(StrEnum):
    RIGHT = "right"
    CLOSE = "close"
    WRONG = "wrong"


class StreetSoFar(Value):
    street: Street
    cards: tuple[Card, ...]
    """Those that this street added."""
    betting: str
    """Such as "you check, Rick bets $150"."""


class DrillSpot(Value):
    """What he knew when it was his turn, and nothing that came after."""

    stakes: str | None
    position: Position | None
    cards: tuple[Card, ...]
    hand: str
    """The same in words, with what was told of their suits: "AKs"."""
    streets: tuple[StreetSoFar, ...]
    pot: Cents
    to_call: Cents
    known: str | None
    """What is on file of the opponent, where that moved the values."""


class Exercise(NamedTuple):
    """A decision that can be drilled."""

    hand: Hand
    choice: Choice
    turn: int
    """The index of his action in the hand."""

    @property
    def name(self) -> str:
        """Outlasts a correction, unless that changes the cards or the kind of move that is best."""
        hand, street = self.hand, self.choice.street
        cards = ranks_of(hand.player(HERO).cards), ranks_of(hand.board[: BOARD_SIZE[street]])
        lesson = f"{cards} {street} {self.choice.leak} {self.choice.best.action}"
        return f"{zlib.crc32(lesson.encode()):08x}"

    def spot(self, symbol: str) -> DrillSpot:
        hand, choice, hero = self.hand, self.choice, self.hand.player(HERO)
        reads = naming.listed(choice.because)
        return DrillSpot(
            stakes=str(hand.stakes) if hand.stakes else None,
            position=hero.position,
            cards=hero.cards,
            hand=naming.hole_cards(hero),
            streets=tuple(self._streets(symbol)),
            pot=choice.pot,
            to_call=choice.to_call,
            known=f"{choice.range.called} {reads}" if reads else None,
        )

    def _streets(self, symbol: str) -> Iterator[StreetSoFar]:
        actions, dealt = [one for one in self.hand.actions[: self.turn] if _is_news(one)], 0
        names = _names(self.hand)
        for street in STREETS[: STREETS.index(self.choice.street) + 1]:
            said = []
            for action in (one for one in actions if one.street == street):
                name, seat = names[action.player]
                said.append(_told(action, f"{name}{seat}", symbol))
                names[action.player] = name, ""
            cards, dealt = self.hand.board[dealt : BOARD_SIZE[street]], BOARD_SIZE[street]
            if cards or said:
                yield StreetSoFar(street=street, cards=cards, betting=", ".join(said))


def exercise(hand: Hand, review: Review, leak: Leak) -> Exercise | None:
    """The costliest decision with this leak. One that rests on a guess makes no fair question."""
    fair = (one for one in review.choices if one.leak == leak and one.cost and not one.assumed)
    if not (choice := max(fair, key=lambda one: one.cost, default=None)) or not choice.played:
        return None
    choices = [one for one in review.choices if one.street == choice.street]
    his = [
        (index, action.move in AGGRESSIVE)
        for index, action in enumerate(hand.actions)
        if (action.player, action.street) == (HERO, choice.street) and action.move not in FORCED
    ]
    # Where the story leaves out a bet of his, there is no telling how much of it to show.
    for one, (index, aggressive) in zip(choices, his, strict=False):
        if one.played and one.played.is_aggressive and not aggressive:
            break
        if one is choice:
            return Exercise(hand, choice, index)
    return None


def grade(choice: Choice, option: Option) -> Grade:
    """Whatever loses as much as his mistake did is wrong. A poorer size is otherwise close."""
    loss = choice.option(choice.best).ev - option.ev
    slight = loss <= CLOSE_CALL * choice.pot
    if loss >= choice.cost:
        return Grade.WRONG
    if option.action == choice.best.action:
        return Grade.RIGHT if slight else Grade.CLOSE
    return Grade.CLOSE if slight and not choice.by_chart else Grade.WRONG


def option_meant(
    choice: Choice, move: Move, amount: Cents | None = None, *, all_in: bool = False
) -> Option | None:
    """The valued option nearest to an answer. A bet of no size is taken at its best."""
    if move not in AGGRESSIVE:
        return choice.best_of(move)
    sized = [one for one in choice.options if one.is_aggressive]
    if all_in:  # Against a bet that covers him, that is a call.
        return sized[-1] if sized else choice.best_of(Move.CALL)
    if not amount:
        return choice.best_of(*AGGRESSIVE)
    return min(sized, key=lambda one: abs((one.amount or 0) - amount), default=None)


def _is_news(action: Action) -> bool:
    routine = action.move in (Move.BLIND, Move.ANTE)
    return not (routine or (action.assumed and action.move == Move.FOLD))


def _names(hand: Hand) -> dict[str, tuple[str, str]]:
    """Each with the seat that follows it the first time."""
    names = {HERO: ("you", "")}
    for player in (one for one in hand.players if one.id != HERO):
        name = naming.who(player)
        placed = player.position and name == player.called
        names[player.id] = name, f" ({player.position})" if placed else ""
    return {action.player: ("villain", "") for action in hand.actions} | names


def _told(action: Action, name: str, symbol: str) -> str:
    words = [name, action.move + "s" * (action.player != HERO)]
    if action.amount and action.move not in (Move.CALL, Move.CHECK, Move.FOLD):
        words += ["to"] * (action.move == Move.RAISE) + [spell(action.amount, symbol)]
    return " ".join(words + ["all in"] * action.all_in)
