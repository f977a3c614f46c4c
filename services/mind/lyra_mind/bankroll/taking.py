"""How much of a message one of the bankroll's abilities takes for its own."""

from collections.abc import Iterable, Sequence

from lyra_mind.bankroll.tagging import Tag, pieces_of
from lyra_mind.intents import Intent
from lyra_mind.turn.context import Context, Heard, Stretch, without
from lyra_poker.text import read


def taking(context: Context, intents: Sequence[Intent], took: Iterable[Stretch]) -> Heard:
    """The whole message, where no more than idle words would be left of it."""
    took = tuple(took)
    left = pieces_of(read(without(context.rest, *took)))
    if all(piece.tag is Tag.IDLE and piece.detail != "order" for piece in left):
        return context.whole(*intents)
    return Heard(tuple(intents), took)
