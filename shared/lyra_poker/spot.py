"""The calculator: equities and prices for a spot that the player types in."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Final

from lyra_poker import price
from lyra_poker.boards import cards_in, normalised, read_board
from lyra_poker.cards import UNKNOWN_SUIT, Card
from lyra_poker.equity import Equities, Seat, equities, parse_range, parse_weighted
from lyra_poker.money import Cents
from lyra_poker.naming import listed
from lyra_poker.rake import Rake

MOST_PLAYERS: Final = 6
LONGEST_FIELD: Final = 2000
_HAND_SIZES: Final = 2, 4, 5, 6
_ANY_TWO: Final = {"any", "any two", "random"}


class Analysis(Equities):
    """The prices are those of the first hand."""

    needed: float | None = None
    call_ev: Cents | None = None
    folds_needed: float | None = None
    """How often `bet` must win at once, as a pure bluff."""
    stack_to_pot: float | None = None
    board: tuple[Card, ...] = ()
    """As it was dealt. A card with no suit stands for each that it could be."""
    assumptions: tuple[str, ...] = ()


def analyze_spot(
    hands: Sequence[str],
    board: str = "",
    dead: str = "",
    pot: Cents | None = None,
    to_call: Cents | None = None,
    *,
    bet: Cents | None = None,
    stack: Cents | None = None,
    rake: Rake | None = None,
) -> Analysis:
    """Hold'em hands or ranges, or Omaha hands. `pot` includes the bet faced.

    Raises `ValueError` with a message for the player.

    >>> spot = analyze_spot(["AhKh", "QsQd"], "2c 7d 9h Ts", pot=15000, to_call=5000)
    >>> spot.equities, spot.needed, spot.call_ev
    ((0.136364, 0.863636), 0.25, -2273)
    """
    if not 2 <= len(hands) <= MOST_PLAYERS:
        raise ValueError("Give two to six hands or ranges.")
    if any(len(field) > LONGEST_FIELD for field in (*hands, board, dead)):
        raise ValueError(f"A hand, range or board may have {LONGEST_FIELD:,} characters at most.")
    _check_amounts(pot, to_call, bet, stack)
    seats, gone = [_seat(hand) for hand in hands], cards_in(dead)
    table, assumptions = read_board(board, seats, gone)
    result = _equities(seats, list(table), gone)
    analysis = Analysis(**dict(result), board=table, assumptions=assumptions)
    if pot and to_call is not None:
        analysis = analysis.but(
            needed=price.equity_needed(pot, to_call, rake),
            call_ev=price.call_ev(result.equities[0], pot, to_call, rake),
        )
    if pot and bet:
        analysis = analysis.but(folds_needed=price.folds_needed(pot, bet, rake))
    if pot and stack is not None:
        analysis = analysis.but(stack_to_pot=round(stack / pot, 2))
    given = {"the amount to call": to_call, "your bluff": bet, "the stack": stack}
    return analysis.but(assumptions=(*assumptions, *_unused(analysis, pot, given, rake)))


def _unused(
    analysis: Analysis, pot: Cents | None, given: dict[str, Cents | None], rake: Rake | None
) -> Iterator[str]:
    """What he gave that no figure could use, and what it lacks."""
    named = [name for name, amount in given.items() if amount is not None]
    is_priced = analysis.needed is not None or analysis.folds_needed is not None
    if named and not pot:
        yield f"Not used: {listed(named)}. Give the pot too."
    elif pot and not is_priced and analysis.stack_to_pot is None:
        yield "Not used: the pot. Give the amount to call, a bluff or a stack too."
    if rake and not is_priced:
        yield "Not used: the rake. It counts only in the price of a call or a bluff."


def _check_amounts(pot: Cents | None, to_call: Cents | None, *others: Cents | None) -> None:
    if any(amount and amount < 0 for amount in (pot, to_call, *others)):
        raise ValueError("An amount cannot be negative.")
    if pot is not None and to_call is not None and to_call > pot:
        raise ValueError("The pot includes the bet you face, so it cannot be less than the call.")


def _equities(seats: list[Seat], board: list[Card], dead: list[Card]) -> Equities:
    if len({len(seat[0]) for seat in seats}) > 1:
        raise ValueError("Every hand needs the same number of cards: two, or four for Omaha.")
    if any(card[1] == UNKNOWN_SUIT for card in dead):
        raise ValueError("Dead cards need their suits, such as Ah 7c.")
    named = [card for card in board + dead if card[1] != UNKNOWN_SUIT]
    if twice := next((card for card in named if named.count(card) > 1), None):
        raise ValueError(f"The {twice} is there twice.")
    try:
        return equities(seats, board, dead)
    except ValueError as error:
        raise ValueError("Those hands cannot all be dealt: they need the same cards.") from error


def _seat(text: str) -> Seat:
    if ":" in text:
        return parse_weighted(text, _unweighted)
    return _unweighted(text)


def _unweighted(text: str) -> Seat:
    is_any = text.strip().lower() in _ANY_TWO
    plain = "**" if is_any else normalised(text).replace(UNKNOWN_SUIT, " ")
    for size in _HAND_SIZES:
        with suppress(ValueError):
            return parse_range(plain, size)
    raise ValueError(
        f'"{text[:40]}" is not a hand or a range. Write two different cards, such as AhKh or 77, '
        "or a range, such as 22+,AQs+,AJs:0.5."
    )
