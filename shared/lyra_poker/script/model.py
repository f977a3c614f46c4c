"""What the player states of a hand. What he does not know is `None`."""

from enum import StrEnum

from lyra_poker.cards import Card
from lyra_poker.hand import Gathering, Move, Participant, Street
from lyra_poker.money import Cents
from lyra_poker.value import Value


class Finish(StrEnum):
    """How a showdown ended for a player, where the cards do not say. Two who won chopped."""

    WON = "won"
    WON_SIDE = "won_side"
    LOST = "lost"


class ScriptRole(Participant):
    behind: Cents | None = None
    """At his first play, in a hand that starts after the flop."""
    dealt_in: bool = True
    """False for somebody who is only spoken of."""
    finish: Finish | None = None


class ScriptPlay(Value):
    street: Street
    player: str
    move: Move
    amount: Cents | None = None
    """His total on the street. A call needs none, nor does an all-in of a known stack."""
    all_in: bool = False
    left: Cents | None = None
    """What he had afterwards, where his stack does not say."""
    assumed: bool = False


class Script(Value):
    stakes: str | None = None
    players: tuple[ScriptRole, ...]
    """Whoever is not listed folded before the flop."""
    plays: tuple[ScriptPlay, ...] = ()
    """The blinds post themselves, unless a blind or a bomb pot's ante is among these."""
    board: tuple[Card, ...] = ()
    flop_suits: int | None = None
    gatherings: tuple[Gathering, ...] = ()
    second_board: tuple[Card, ...] = ()
    twice: bool = False
    """It was run twice, and the second board is not known."""
    untold: tuple[Street, ...] = ()
    """Streets on which chips may have gone in that the plays leave out."""
    pots: dict[Street, Cents] = {}
    """At the start of a street, where the plays do not say."""
    pot: Cents | None = None
    """At the end, likewise."""
    net: Cents | None = None
    """The hero's result, likewise."""
    rake: Cents = 0
    """What a site took from the winners."""
    own: bool = True
