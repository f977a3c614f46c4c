"""How the live session stands."""

from lyra_mind.turn.context import Context
from lyra_mind.wording import duration
from lyra_poker.money import Cents


def tonight(context: Context) -> str | None:
    session = context.session
    if session is None or session.ended_at:
        return None
    stack = session.stack
    return (
        f"You’re {up_or_down(context, stack.net)} after {duration(session.hours or 0)}: "
        f"{context.money(stack.current)} in front of you, "
        f"in for {context.money(stack.buy_in_total)}."
    )


def up_or_down(context: Context, net: Cents) -> str:
    return f"{'up' if net > 0 else 'down'} {context.money(abs(net))}" if net else "even"
