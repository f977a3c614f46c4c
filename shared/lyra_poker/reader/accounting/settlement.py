"""Divides the chips into the main pot and side pots, and works out each player's result."""

from dataclasses import dataclass, field, replace

from lyra_poker.money import Cents, plus
from lyra_poker.reader.accounting.chips import Chips, is_far_from
from lyra_poker.reader.accounting.showdown import PotResult, Showdown
from lyra_poker.reader.facts import Result, Share
from lyra_poker.reader.story import Ending, Seat, Story


@dataclass(frozen=True, slots=True)
class Layer:
    """The main pot or a side pot, and its fate on each run of the board."""

    amount: Cents | None
    contenders: tuple[Seat, ...]
    runs: tuple[PotResult, ...]

    def share(self, seat: Seat) -> Cents | None:
        """What a player takes from it. An odd cent goes to the first winner."""
        if seat not in self.contenders or all(seat in run.losers for run in self.runs):
            return 0
        if self.amount is None or not all(run.winners or seat in run.losers for run in self.runs):
            return None
        halves = _divide(self.amount, len(self.runs))
        return sum(
            _divide(half, len(run.winners))[run.winners.index(seat)]
            for half, run in zip(halves, self.runs, strict=True)
            if seat in run.winners
        )


@dataclass(slots=True)
class Settlement:
    pot: Cents | None = None
    layers: list[Layer] = field(default_factory=list)
    nets: dict[Seat, Cents | None] = field(default_factory=dict)


def _divide(amount: Cents, ways: int) -> list[Cents]:
    """
    >>> _divide(100, 3)
    [34, 33, 33]
    """
    return [amount // ways + (index < amount % ways) for index in range(ways)]


def settle(story: Story, chips: Chips) -> Settlement:
    settlement = Settlement()
    if story.finished:
        settlement.pot = chips.pot if chips.exact else None
        if settlement.pot is not None and not chips.traced:
            story.notes.assume("that the pot was told exactly")
    if story.finished or story.endings:
        boards = [story.first_run(), *([story.second_board()] if story.twice else [])]
        showdowns = [Showdown(story, board) for board in boards]
        for index, (amount, contenders) in enumerate(_layers(story, chips, settlement.pot)):
            runs = _decide(story, showdowns, contenders, Share.SIDE if index else Share.MAIN)
            settlement.layers.append(Layer(amount, contenders, runs))
        if _lacks_its_side_pot(story, settlement.layers):
            settlement.layers = [replace(settlement.layers[0], runs=(PotResult(),))]
    for seat in story.seats:
        settlement.nets[seat] = _net(seat, story, chips, settlement)
    _compare_with_told_figures(story, settlement)
    if story.endings:
        _check_against_the_folds(story, story.endings[-1])
    return settlement


def _lacks_its_side_pot(story: Story, layers: list[Layer]) -> bool:
    """One is told and the sizes do not show it, so the main pot's winner may not take it all."""
    told = any(ending.share is Share.SIDE for ending in story.endings)
    return told and len(layers) == 1 and len(layers[0].contenders) > 2


def _layers(
    story: Story, chips: Chips, pot: Cents | None
) -> list[tuple[Cents | None, tuple[Seat, ...]]]:
    live = story.live
    totals = {seat: total for seat in story.seats if (total := chips.put[seat]) is not None}
    if not live:
        return []
    if any(seat not in totals for seat in live) or not chips.traced:
        return [(pot if len(live) <= 2 or not chips.all_in else None, tuple(live))]
    layers: list[tuple[Cents | None, tuple[Seat, ...]]] = []
    floor = 0
    levels = sorted({totals[seat] for seat in live})
    for level in levels:
        ceiling = level if level != levels[-1] else max(totals.values())
        amount = sum(max(min(total, ceiling) - floor, 0) for total in totals.values())
        amount += 0 if layers else sum(chips.dead.values())
        contenders = tuple(seat for seat in live if totals[seat] >= level)
        layers.append((amount if pot is not None else None, contenders))
        floor = level
    return layers


def _decide(
    story: Story, showdowns: list[Showdown], contenders: tuple[Seat, ...], share: Share
) -> tuple[PotResult, ...]:
    # Whoever beats a player for a side pot is in the main pot too.
    endings = [
        ending
        for ending in story.endings
        if ending.share in (None, share)
        or (ending.share is Share.SIDE and ending.result is Result.LOSE)
    ]
    if len(showdowns) == 1:
        return (showdowns[0].decide(contenders, endings),)
    split = _is_one_run_each(endings)
    runs = tuple(showdown.decide(contenders, [] if split else endings) for showdown in showdowns)
    if split and len(contenders) == 2 and not all(run.winners for run in runs):
        return (PotResult(contenders),)
    if (
        split
        and len(runs[0].winners) == 1
        and runs[0].winners == runs[1].winners
        and len(contenders) == 2
    ):
        story.notes.impossible(f"{runs[0].winners[0].name} won both runs, so the pot is not split")
    return runs


def _is_one_run_each(endings: list[Ending]) -> bool:
    """A chop is told, or two players have one result, or one player has two."""
    told = {(ending.seat, ending.result) for ending in endings}
    seats, results = {seat for seat, _ in told}, {result for _, result in told}
    return Result.CHOP in results or min(len(seats), len(results)) < len(told)


def _net(seat: Seat, story: Story, chips: Chips, settlement: Settlement) -> Cents | None:
    total = plus(chips.put[seat], chips.dead.get(seat, 0))
    if total is None or not seat.entered or not (seat.folded or story.finished):
        return None
    shares = [layer.share(seat) for layer in settlement.layers]
    return None if None in shares else sum(share or 0 for share in shares) - total


def _compare_with_told_figures(story: Story, settlement: Settlement) -> None:
    notes, hero = story.notes, story.hero
    if story.final_pot and (told := story.cents(story.final_pot)):
        if settlement.pot is None and not story.final_pot.rough:
            settlement.pot = told
            notes.assume("that the final pot was told exactly")
        elif settlement.pot is not None and is_far_from(
            told, settlement.pot, story, rough=story.final_pot.rough
        ):
            notes.impossible(
                f"the pot is told as {notes.money(told)}, "
                f"but the action makes it {notes.money(settlement.pot)}"
            )
    if hero and story.net and (told := story.cents(story.net)):
        net = settlement.nets[hero]
        if net is None and not story.net.rough:
            settlement.nets[hero] = told
            notes.assume("that your result was told exactly")
        elif net is not None and is_far_from(
            abs(net) + abs(told - net), abs(net), story, rough=True
        ):
            notes.impossible(
                f"your result is told as {notes.money(told, signed=True)}, "
                f"but the action makes it {notes.money(net, signed=True)}"
            )
    won, pot = story.cents(story.winnings), settlement.pot
    if won and pot and won > pot and is_far_from(won, pot, story, rough=True):
        notes.impossible(f"nobody can win {notes.money(won)} from a pot of {notes.money(pot)}")


def _check_against_the_folds(story: Story, ending: Ending) -> None:
    fold = ending.seat.folded
    # With no action told, he is alone only because nobody else was named.
    is_left_alone = story.live == [ending.seat] and bool(story.steps)
    if fold and not fold.assumed and ending.result is not Result.LOSE:
        story.notes.impossible(f"{ending.seat.name} folded, and so cannot have won")
    elif ending.result is Result.LOSE and story.finished and is_left_alone:
        story.notes.impossible(f"everyone else folded, so {ending.seat.name} cannot have lost")
