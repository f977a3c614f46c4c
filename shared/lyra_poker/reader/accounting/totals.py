"""Settles whether "600 total" is what went in on its street, or in the whole hand."""

from lyra_poker.hand import Move
from lyra_poker.money import Cents
from lyra_poker.reader.accounting.chips import Counted, count_chips
from lyra_poker.reader.size import Size
from lyra_poker.reader.story import Notes, Step, Story, is_before, when


def settle_totals(story: Story) -> None:
    """Leaves each as its street's amount. One that may be either is reported."""
    for step in story.steps:
        # The total of a raise is the usual way to say what it was raised to.
        may_be_either = step.move is Move.CALL or (step.move is Move.BET and step.all_in)
        if may_be_either and step.size and step.size.total and (told := story.cents(step.size)):
            _settle(story, step, told)


def _settle(story: Story, step: Step, told: Cents) -> None:
    counted, notes = count_chips(story, Notes()).counted, story.notes
    earlier = _put_in_before(story, step, counted)
    before = story.on(step.street)[: story.on(step.street).index(step)]
    bets = {story.cents(one.size) for one in before if one.size and one.size.is_absolute}
    stack = story.cents(step.seat.stack or story.effective)
    if earlier == 0 or (told in bets and told != stack):
        return
    if earlier is not None and (told <= earlier or told + earlier == stack):
        return
    # With chips of his own in front of him, "total" may only mean that they are included.
    has_bet = any(one.seat is step.seat and one.move is not Move.CHECK for one in before)
    is_plain = step.move is Move.CALL and not has_bet
    if earlier is not None and (is_plain or told == stack or told - earlier in bets):
        step.size = Size((told - earlier) / 100, rough=bool(step.size and step.size.rough))
        notes.assume(
            f"that the {notes.money(told)} total is for the whole hand, "
            f"{notes.money(told - earlier)} of it {when(step.street)}"
        )
    else:
        notes.skip(f"{notes.money(told)} total")


def _put_in_before(story: Story, step: Step, counted: list[Counted]) -> Cents | None:
    """On earlier streets. None where any of it is unknown."""
    streets = {
        one.step.street: one.amount
        for one in counted
        if one.step.seat is step.seat
        and is_before(one.step.street, step.street)
        and one.move not in (Move.CHECK, Move.FOLD, Move.ANTE)
    }
    if None in streets.values() or any(is_before(one, step.street) for one in story.untold):
        return None
    return sum(amount or 0 for amount in streets.values())
