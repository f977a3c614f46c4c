"""Writes a counted and settled story out as a `Hand`."""

from lyra_poker.hand import HERO, Action, Hand, Player, Pot
from lyra_poker.reader.blinds import post_blinds
from lyra_poker.reader.chips import count_chips
from lyra_poker.reader.deck import check_cards
from lyra_poker.reader.settlement import Settlement, settle
from lyra_poker.reader.story import Seat, Story
from lyra_poker.reader.turn_order import arrange


def assemble(story: Story) -> Hand:
    post_blinds(story)
    arrange(story)
    chips = count_chips(story, story.notes)
    if chips.all_in and not story.finished:
        _finish_if_all_in(story, chips.all_in)
        chips = count_chips(story, story.notes)
    settlement = settle(story, chips) if check_cards(story) else Settlement()
    if story.notes.problems:
        settlement = Settlement()
    acting = {counted.step.seat for counted in chips.counted}
    ids = _ids(
        [
            s
            for s in story.seats
            if s in acting or s.entered or s.hero or s.cards or s.made or s.reference
        ]
    )
    if story.notes.unread and (settlement.pot is not None or any(settlement.nets.values())):
        story.notes.assume("that no chips moved in the words that were not understood")
    return Hand(
        stakes=story.stakes,
        players=tuple(
            Player(
                id=id,
                position=seat.position,
                reference=seat.reference,
                cards=seat.cards,
                suited=seat.suited,
                made=seat.made,
                stack=chips.stacks.get(seat),
                net=settlement.nets.get(seat),
            )
            for seat, id in ids.items()
        ),
        actions=tuple(
            Action(
                street=counted.step.street,
                player=ids[counted.step.seat],
                move=counted.move,
                amount=counted.amount,
                to_call=counted.to_call,
                pot=counted.pot,
                behind=counted.behind,
                all_in=counted.all_in,
                assumed=counted.step.assumed,
            )
            for counted in chips.counted
        ),
        board=story.first_run(),
        flop_suits=story.flop_suits,
        second_board=story.second_board(),
        pots=tuple(
            Pot(
                amount=layer.amount,
                contenders=tuple(ids[seat] for seat in layer.contenders),
                winners=tuple(dict.fromkeys(ids[s] for run in layer.runs for s in run.winners)),
            )
            for layer in settlement.layers
        ),
        pot=settlement.pot,
        assumptions=tuple(story.notes.assumptions),
        unread=tuple(story.notes.unread),
        problems=tuple(story.notes.problems),
    )


def _finish_if_all_in(story: Story, all_in: set[Seat]) -> None:
    """The stacks can show that a bet nobody called a shove was one."""
    answered = story.steps[-1].move.value in ("call", "fold")
    story.finished = (
        answered and len(story.live) > 1 and sum(s not in all_in for s in story.live) <= 1
    )


def _ids(seats: list[Seat]) -> dict[Seat, str]:
    ids: dict[Seat, str] = {}
    for seat in seats:
        strangers = sum(not other.hero and not other.position for other in ids)
        ids[seat] = (
            HERO if seat.hero else seat.position.value if seat.position else f"V{strangers + 1}"
        )
    return ids
