"""Takes down who was there, the stacks, and the sums that were told."""

from dataclasses import replace

from lyra_poker.hand import Move, Street
from lyra_poker.reader.facts import (
    Act,
    Covers,
    Deal,
    Depth,
    HeroActs,
    Net,
    PotSize,
    Present,
    Reach,
    Stack,
)
from lyra_poker.reader.narration.scene import Scene
from lyra_poker.reader.story import STREET_OF_CARD, after
from lyra_poker.reader.turn_order import SEATS_AT_TABLE
from lyra_poker.reader.who import Who


def present(scene: Scene, present: Present) -> None:
    who, table = present.who, scene.table
    if scene.story.bomb and table.preflop and who.count > 1:
        table.ways = who.count
    if who.group or who.holding or not (who.is_named or who.is_placed):
        return
    rivals = [seat for seat in scene.story.live if not seat.hero]
    if table.preflop or who.pronoun or scene.cast.known(who) or not table.field_is_known:
        scene.seat(who)
    elif len(rivals) == 1 and (who.position or who.label):
        scene.cast.describe(rivals[0], who)


def hero_acts(scene: Scene, acts: HeroActs) -> None:
    scene.cast.hero().rough_place = SEATS_AT_TABLE - 0.5 if acts.last else -0.5


def stack(scene: Scene, stack: Stack) -> None:
    story = scene.story
    if stack.depth is Depth.EFFECTIVE:
        story.effective = stack.size
        return
    if stack.depth is Depth.BEHIND and scene.named:
        scene.advance(scene.named)
    everyone = story.live if stack.who is None and stack.depth is Depth.BEHIND else []
    for seat in everyone or [scene.seat(stack.who or Who(hero=True))]:
        own = [
            step
            for step in story.steps
            if step.seat is seat and not step.all_in and step.move is not Move.FOLD
        ]
        if stack.depth is Depth.START or (scene.table.preflop and not own):
            seat.stack = stack.size
        elif own:
            own[-1].left_after = stack.size
        else:
            seat.behind = stack.size


def covers(scene: Scene, covers: Covers) -> None:
    scene.seat(covers.who).covers = True


def pot_size(scene: Scene, pot: PotSize) -> None:
    """A pot is kept as the pot at the start of a street, or else as the final one."""
    table, story = scene.table, scene.story
    street = pot.street or scene.named or table.street
    between_streets = (
        street is table.street
        and not pot.street
        and (table.is_closed or (table.preflop and bool(table.chosen)))
    )
    if pot.final or (table.is_over and not (pot.street or scene.named)):
        story.final_pot = pot.size
    elif between_streets:
        story.pots[after(street) or street] = pot.size
    elif street is Street.PREFLOP:
        story.pots[_first_street_told(scene)] = pot.size
    elif pot.street or street is not table.street or not table.wager:
        story.pots[street] = pot.size
    elif Street.PREFLOP in story.untold and not story.pots:
        # Told after a bet, it may or may not include that bet.
        story.pots[street] = replace(pot.size, rough=True)


def _first_street_told(scene: Scene) -> Street:
    """ "Pot is 80, board K72 9": the pot is for the street that the story starts on."""
    for fact in scene.told[scene.index :]:
        if isinstance(fact, Act | Reach | Deal) and fact.street not in (None, Street.PREFLOP):
            return fact.street or Street.FLOP
        if isinstance(fact, Deal):
            return STREET_OF_CARD[: len(fact.cards)][-1]
    return Street.FLOP


def net(scene: Scene, net: Net) -> None:
    scene.story.net = net.size
