"""Writes a reading out as the `Story` that the accounts are made from."""

from collections.abc import Callable
from typing import Any, Final

from lyra_poker.cards import UNKNOWN_SUIT
from lyra_poker.hand import AGGRESSIVE, FORCED, STREETS, Gathering, Made, Move, Position, Street
from lyra_poker.holding import holding_by_rank
from lyra_poker.reader import facts
from lyra_poker.reader.facts import FLOP, PREFLOP, RIVER, Depth, Verb
from lyra_poker.reader.gaps import complete
from lyra_poker.reader.ranking.reading import Actor, Detail, Reading
from lyra_poker.reader.ranking.table import Play, Table
from lyra_poker.reader.story import RAINBOW, Ending, Seat, Step, Story
from lyra_poker.reader.turn_order import place_after, place_of

_BLIND_OF: Final[dict[Verb | None, Position]] = {
    Verb.DEFEND: Position.BB,
    Verb.COMPLETE: Position.SB,
    Verb.CHECK: Position.BB,
}


def story_of(told: Reading) -> Story:
    done = complete(told)
    reading, setting = done.reading, told.setting
    story = Story(
        setting.stakes,
        seats=[_seat(actor) for actor in reading.actors],
        board={at: card for at, card in enumerate(reading.board) if card},
        second_run=list(reading.second_run),
        twice=setting.twice,
        bomb=setting.bomb,
        untold={STREETS[street] for street in done.untold},
        rest_folded=reading.rest_folded,
        finished=done.finished,
    )
    plays = _with_the_usual_straddle(story, reading)
    steps = {id(play): _step(story, play) for play in plays}
    for seat in reading.table.live:
        story.seats[seat].entered = True
    own = [play for play in plays if play.seat == reading.hero]
    story.starts_late = bool(own) and own[0].move is Move.FOLD and told.starts_late
    for seat, deed in done.assumed:
        story.notes.assume(f"{story.seats[seat].name} {deed}")
    for problem in reading.problems[:1]:
        story.notes.impossible(problem)
    for detail in reading.details:
        before = [steps[id(play)] for play in told.plays[: detail.plays]]
        _WRITERS[type(detail.fact)](story, detail.fact, _Moment(story, detail, before, told))
    return story


def _seat(actor: Actor) -> Seat:
    return Seat(
        hero=actor.hero,
        position=actor.position,
        outside_blinds=actor.zone is not None,
        reference=None if actor.hero else actor.reference,
        rough_place=place_of(None, actor.zone, acts_last=actor.acts_last),
        cards=actor.cards,
        suited=actor.suited,
    )


def _with_the_usual_straddle(story: Story, reading: Reading) -> list[Play]:
    """One that is known only from the stakes is under the gun."""
    plays = sorted(reading.plays, key=lambda play: (play.street, play.move not in FORCED))
    is_told = any(play.move in FORCED for play in plays)
    if story.stakes and story.stakes.straddle and reading.on(PREFLOP) and not is_told:
        if (seat := story.at(Position.UTG)) is None:
            story.seats.append(seat := Seat(position=Position.UTG))
        straddler = story.seats.index(seat)
        is_silent = all(play.seat != straddler for play in plays)
        plays.insert(0, Play(straddler, PREFLOP, Move.STRADDLE, verb=Verb.STRADDLE))
        if is_silent and (story.finished or reading.dealt > PREFLOP):
            plays.insert(1 + len(reading.on(PREFLOP)), Play(straddler, PREFLOP, Move.FOLD))
    return plays


def _step(story: Story, play: Play) -> Step:
    seat, street = story.seats[play.seat], STREETS[play.street]
    earlier = [step for step in story.on(street) if step.move not in FORCED]
    if not seat.entered and seat.rough_place is None:
        seat.rough_place = place_after(
            earlier[-1].seat if earlier else None, preflop=not play.street
        )
    if play.street == PREFLOP and not seat.entered:
        seat.likely_blind = _BLIND_OF.get(play.verb)
    wager = next((step for step in reversed(earlier) if step.move in AGGRESSIVE), None)
    all_in = play.all_in or (play.move is Move.CALL and wager is not None and wager.puts_all_in)
    step = Step(street, seat, play.move, play.size, all_in, play.verb)
    seat.entered, seat.all_in = True, seat.all_in or all_in
    seat.folded = step if play.move is Move.FOLD else seat.folded
    story.steps.append(step)
    return step


class _Moment:
    """When a detail was told, and of whom."""

    def __init__(self, story: Story, detail: Detail, before: list[Step], told: Reading) -> None:
        self.street, self.before = detail.street, before
        self.seat = None if detail.seat is None else story.seats[detail.seat]
        self.rival = None if detail.rival is None else story.seats[detail.rival]
        self._plays, self._later = told.plays[: detail.plays], told.plays[detail.plays :]

    @property
    def table(self) -> Table:
        return Table.after(self._plays)

    @property
    def next_street_bet(self) -> int | None:
        return self._later[0].street if self._later else None


def _stack(story: Story, stack: facts.Stack, moment: _Moment) -> None:
    if stack.depth is Depth.EFFECTIVE or (moment.seat is None and not moment.before):
        story.effective = stack.size
        return
    for seat in [moment.seat] if moment.seat else story.live:
        own = [step for step in moment.before if step.seat is seat]
        is_the_start = stack.depth is Depth.START or (moment.street == PREFLOP and not own)
        if stack.depth is Depth.COVERS:
            seat.covers = True
        elif is_the_start:
            seat.stack = stack.size
        elif (
            own and own[-1].all_in and own[-1].move is Move.CALL and not own[-1].size and stack.size
        ):
            own[-1].size = stack.size._replace(last=True)
        elif earlier := [step for step in own if not step.all_in and step.move is not Move.FOLD]:
            earlier[-1].left_after = stack.size
        elif own and moment.street == PREFLOP:
            seat.stack = stack.size
        else:
            seat.behind = stack.size


def _pot(story: Story, pot: facts.PotSize, moment: _Moment) -> None:
    """A pot is kept as the pot at the start of a street, or else as the final one."""
    table, street = moment.table, moment.street
    if street > table.street:
        story.pots[STREETS[street]] = pot.size
    elif pot.final or (table.is_over and not pot.before_the_bet):
        story.final_pot = pot.size
    elif street == PREFLOP and not moment.before:
        if (first := moment.next_street_bet) != PREFLOP:
            story.pots[STREETS[first or FLOP]] = pot.size
    elif (not table.wager and street > PREFLOP and not table.is_closed) or (
        pot.before_the_bet and not table.raised and street > PREFLOP
    ):
        story.pots.setdefault(STREETS[street], pot.size)
    elif (
        street < RIVER
        and (table.is_closed or street == PREFLOP)
        and moment.next_street_bet != street
    ):
        story.pots[STREETS[street + 1]] = pot.size
    elif Street.PREFLOP in story.untold and not story.pots and street > PREFLOP:
        # Told after a bet, it may or may not include that bet.
        story.pots[STREETS[street]] = pot.size._replace(rough=True)


def _outcome(story: Story, outcome: facts.Outcome, moment: _Moment) -> None:
    """Heads up, or where the pot is named, beating one player is winning."""
    assert moment.seat is not None
    is_narrow = (
        len(story.live) > 2 and not outcome.share and outcome.result is not facts.Result.CHOP
    )
    rival = moment.rival if is_narrow and moment.rival in story.live else None
    story.endings.append(Ending(moment.seat, outcome.result, outcome.share, rival=rival))
    if outcome.result is facts.Result.CHOP and moment.rival:
        story.endings.append(Ending(moment.rival, outcome.result, outcome.share))


def _net(story: Story, net: facts.Net, moment: _Moment) -> None:
    if net.is_winnings:
        story.winnings = net.size
    elif moment.before:
        story.net = net.size


def _makes(story: Story, makes: facts.Makes, moment: _Moment) -> None:
    seat, street = moment.seat, STREETS[max(moment.street, FLOP)]
    assert seat is not None
    if makes.made:
        seat.claims = [made for made in seat.claims if made is not seat.made.get(street)]
        seat.claims += [makes.made] * makes.stated
        seat.made[street], seat.claims_a_flush_draw = makes.made, False
        return
    told = street
    if street is Street.RIVER:  # One told in hindsight dates from the first street that allows it.
        flop = {card[1] for card in story.first_run()[:3]} - {UNKNOWN_SUIT}
        street = Street.TURN if RAINBOW in (story.flop_suits, len(flop)) else Street.FLOP
    seat.flush_draw[street] = bool(makes.flush_draw)
    seat.claims_a_flush_draw = bool(makes.flush_draw) and makes.stated
    if makes.flush_draw:
        seat.made.setdefault(street if seat.cards else told, Made.DRAW)


def _texture(story: Story, texture: facts.Texture, moment: _Moment) -> None:
    if (
        moment.street > FLOP
        and story.flop_suits
        and texture.suits
        and moment.before[-1:]
        and not texture.suit
    ):
        return
    story.flop_suits = texture.suits or None
    story.gatherings.pop(Street.FLOP, None)
    if texture.suit:
        story.gatherings[Street.FLOP] = Gathering(street=Street.FLOP, count=2, suit=texture.suit)
    if texture.maybe_held and story.hero and _has_only_suits_to_play(story, story.hero):
        story.hero.flush_draw[Street.FLOP] = True
        story.notes.assume("that the flush draw was yours")


def _has_only_suits_to_play(story: Story, seat: Seat) -> bool:
    suits, flop = {card[1] for card in seat.cards}, story.first_run()[:3]
    is_suited = seat.suited or (len(suits) == 1 and UNKNOWN_SUIT not in suits)
    if not (flop and is_suited) or UNKNOWN_SUIT not in "".join(flop):
        return False
    return holding_by_rank(seat.cards, flop).made is Made.NOTHING


def _gathers(story: Story, gathers: facts.Gathers, moment: _Moment) -> None:
    street = STREETS[moment.street]
    if street is Street.FLOP and gathers.count == 2:
        _texture(story, facts.Texture(2, gathers.suit), moment)
    elif moment.street > FLOP and not story.twice:
        story.gatherings[street] = Gathering(street=street, count=gathers.count, suit=gathers.suit)


_WRITERS: Final[dict[type, Callable[[Story, Any, _Moment], None]]] = {
    facts.Stack: _stack,
    facts.PotSize: _pot,
    facts.Outcome: _outcome,
    facts.Net: _net,
    facts.Makes: _makes,
    facts.Texture: _texture,
    facts.Gathers: _gathers,
}
