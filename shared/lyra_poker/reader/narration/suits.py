"""Keeps what is told of suits, where it does not belong to one card."""

from lyra_poker.cards import UNKNOWN_SUIT
from lyra_poker.hand import Gathering, Made, Street
from lyra_poker.holding import holding_by_rank
from lyra_poker.reader.facts import Deal, FlushDraw, Gathers, Texture
from lyra_poker.reader.narration.scene import Scene
from lyra_poker.reader.story import RAINBOW, STREET_OF_CARD, Seat, Story


def of_a_deal(scene: Scene, deal: Deal) -> None:
    story = scene.story
    if deal.flop_suits:
        texture(scene, Texture(deal.flop_suits, deal.flop_suit))
    elif deal.amends and len(deal.cards) >= 3 and UNKNOWN_SUIT not in "".join(deal.cards):
        story.flop_suits = None
        story.gatherings.pop(Street.FLOP, None)


def texture(scene: Scene, texture: Texture) -> None:
    story, hero = scene.story, scene.story.hero
    story.flop_suits = texture.suits
    if texture.suit:
        story.gatherings[Street.FLOP] = Gathering(street=Street.FLOP, count=2, suit=texture.suit)
    elif texture.suits != 2:
        story.gatherings.pop(Street.FLOP, None)
    if texture.maybe_held and hero and _has_only_suits_to_play(story, hero):
        hero.flush_draw[Street.FLOP] = True
        story.notes.assume("that the flush draw was yours")


def _has_only_suits_to_play(story: Story, seat: Seat) -> bool:
    suits, flop = {card[1] for card in seat.cards}, story.first_run()[:3]
    named = story.gatherings.get(Street.FLOP)
    fits = len(suits) == 1 and UNKNOWN_SUIT not in suits and (not named or named.suit in suits)
    if not (flop and (fits or seat.suited)) or UNKNOWN_SUIT not in "".join(flop):
        return False
    return holding_by_rank(seat.cards, flop).made is Made.NOTHING


def gathers(scene: Scene, gathers: Gathers) -> None:
    story = scene.story
    street = gathers.street or scene.named or STREET_OF_CARD[max(story.board, default=0)]
    if street is Street.FLOP and gathers.count == 2:
        texture(scene, Texture(2, gathers.suit))
    elif street in (Street.TURN, Street.RIVER) and not story.twice:
        story.gatherings[street] = Gathering(street=street, count=gathers.count, suit=gathers.suit)


def flush_draw(scene: Scene, seat: Seat, draw: FlushDraw) -> None:
    """One that is told in hindsight dates from the first street that allows it."""
    story = scene.story
    street = told = draw.street or scene.named or scene.table.street
    if street in (Street.PREFLOP, Street.RIVER) or (draw.amends and not draw.street):
        flop = {card[1] for card in story.first_run()[:3]} - {UNKNOWN_SUIT}
        rainbow = RAINBOW in (story.flop_suits, len(flop))
        street = Street.TURN if rainbow and len(story.board) > 3 else Street.FLOP
    if draw.amends:
        seat.flush_draw.clear()
        seat.made = {at: made for at, made in seat.made.items() if made is not Made.DRAW}
    seat.flush_draw[street] = draw.had
    seat.claims_a_flush_draw = draw.had and draw.stated
    if draw.had:
        seat.made.setdefault(told if told is Street.RIVER and not seat.cards else street, Made.DRAW)
