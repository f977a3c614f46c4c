"""Counts the chips of a story, settles its pots, and writes it out as a `Hand`."""

from itertools import chain, count

from lyra_poker.hand import HERO, Action, Hand, Move, Player, Pot
from lyra_poker.reader.accounting.blinds import post_blinds
from lyra_poker.reader.accounting.chips import Chips, Counted, count_chips
from lyra_poker.reader.accounting.deck import check_cards
from lyra_poker.reader.accounting.settlement import Layer, Settlement, settle
from lyra_poker.reader.accounting.totals import settle_totals
from lyra_poker.reader.story import Notes, Seat, Story, in_a_sentence, when
from lyra_poker.reader.turn_order import arrange

Ids = dict[Seat, str]


def account(story: Story, symbol: str) -> Hand:
    notes = story.notes
    notes.symbol = symbol
    post_blinds(story)
    arrange(story)
    _allow_for_short_stacks(story)
    settle_totals(story)
    _size_from_the_logged_stack(story)
    chips = count_chips(story, notes)
    story.confirmed = chips.confirmed
    check_cards(story)
    settlement = Settlement() if notes.problems else settle(story, chips)
    if notes.problems or notes.unread:  # Settling may have found a problem.
        settlement = Settlement()
    ids = _ids(story, chips)
    return Hand(
        stakes=story.stakes,
        players=tuple(_player(seat, ids, chips, settlement) for seat in ids),
        actions=tuple(_action(counted, ids) for counted in chips.counted),
        board=story.first_run(),
        flop_suits=story.flop_suits,
        gatherings=tuple(story.gatherings.values()),
        second_board=story.second_board(),
        pots=tuple(_pot(layer, ids) for layer in settlement.layers),
        pot=settlement.pot,
        assumptions=tuple(notes.assumptions),
        unread=tuple(notes.unread),
        problems=tuple(notes.problems),
    )


def _allow_for_short_stacks(story: Story) -> None:
    """Only the stacks show that a plain call was all in, and so that its maker never folded."""
    if not (story.effective or any(seat.stack for seat in story.seats)):
        return
    chips = count_chips(story, Notes())
    for seat in chips.all_in:
        if seat.folded and seat.folded.assumed:
            story.notes.retract(f"{seat.name} folded {when(seat.folded.street)}")
            seat.folded = None
    answered = bool(chips.counted) and chips.counted[-1].move in (Move.CALL, Move.FOLD)
    story.finished |= answered and len(story.live) > 1 and len(set(story.live) - chips.all_in) <= 1


def _size_from_the_logged_stack(story: Story) -> None:
    """An all-in that nothing in the story sizes is for the stack that he last logged."""
    hero, logged = story.hero, story.cents(story.logged_stack)
    if not (hero and logged) or hero.stack or hero.folded:
        return

    def unsized() -> int:
        counted = count_chips(story, notes).counted
        return sum(one.amount is None for one in counted if one.step.all_in or one.step.puts_all_in)

    notes = Notes()
    before = unsized()
    hero.stack = story.logged_stack
    if before and unsized() < before and not notes.problems:
        story.notes.assume(f"that you began with the {story.notes.money(logged)} last logged")
    else:
        hero.stack = None


def _ids(story: Story, chips: Chips) -> Ids:
    """The hero, then positions, then V1, V2 ... for those who have none."""
    acting = {counted.step.seat for counted in chips.counted}
    ids: Ids = {}
    for seat in story.seats:
        if seat.id:
            ids[seat] = seat.id
        elif seat in acting or any(
            (seat.entered, seat.hero, seat.cards, seat.made, seat.reference)
        ):
            taken = {*ids.values(), *(other.id for other in story.seats)}
            names = chain([seat.position], (f"V{number}" for number in count(1)))
            ids[seat] = HERO if seat.hero else str(next(n for n in names if n and n not in taken))
    return ids


def _player(seat: Seat, ids: Ids, chips: Chips, settlement: Settlement) -> Player:
    return Player(
        id=ids[seat],
        position=seat.position,
        reference=seat.reference,
        called=seat.reference and in_a_sentence(seat.reference),
        cards=seat.cards,
        suited=seat.suited,
        made=seat.made,
        flush_draw=seat.flush_draw,
        stack=chips.stacks.get(seat),
        net=settlement.nets.get(seat),
    )


def _action(counted: Counted, ids: Ids) -> Action:
    return Action(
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


def _pot(layer: Layer, ids: Ids) -> Pot:
    winners = dict.fromkeys(ids[seat] for run in layer.runs for seat in run.winners)
    return Pot(
        amount=layer.amount,
        contenders=tuple(ids[seat] for seat in layer.contenders),
        winners=tuple(winners),
    )
