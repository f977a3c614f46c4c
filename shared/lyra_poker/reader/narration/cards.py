"""Lays the board, and gives the players their cards."""

from collections.abc import Sequence
from typing import Final

from lyra_poker.cards import RANKS, UNKNOWN_SUIT, Card, as_told, ranks_of
from lyra_poker.hand import Made, Street
from lyra_poker.reader.facts import Act, Deal, FlushDraw, Holds, Makes, Reach, Twice
from lyra_poker.reader.narration import suits
from lyra_poker.reader.narration.guesses import is_deciding
from lyra_poker.reader.narration.scene import Scene
from lyra_poker.reader.story import STREET_OF_CARD, Seat, after, is_before

_BOARD: Final = len(STREET_OF_CARD)
_FLOP: Final = STREET_OF_CARD.count(Street.FLOP)


def reach(scene: Scene, reach: Reach) -> None:
    scene.named = reach.street


def twice(scene: Scene, _: Twice) -> None:
    scene.story.twice = True


def deal(scene: Scene, deal: Deal) -> None:
    story, board = scene.story, scene.story.board
    suits.of_a_deal(scene, deal)
    story.twice |= deal.run == 2
    first = _BOARD if deal.run == 2 else _first_slot(scene, deal)
    fitting, extra = deal.cards[: _BOARD - first], deal.cards[_BOARD - first :]
    if fitting and _comes_after_the_end(scene, deal, STREET_OF_CARD[first]):
        story.notes.assume(f"that “{deal.text}” was shown after the hand had ended")
        return
    if extra:
        _overflow(scene, deal, extra)
    if not fitting or not _agrees_with_the_board(scene, deal, first):
        return
    for slot, card in enumerate(fitting, first):
        if deal.amends or board.get(slot, UNKNOWN_SUIT)[-1] == UNKNOWN_SUIT:
            board[slot] = card
    rest = scene.rest_of_street()
    streets = list(dict.fromkeys(STREET_OF_CARD[first : first + len(fitting)]))
    # Cards told all at once are bet on from the first, if enough action follows for every street.
    each_is_told = (len(rest) >= 2 * len(streets) or any(act.again for act in rest)) and not (
        scene.table.is_over or deal.street is streets[-1]
    )
    street = (
        streets[0]
        if each_is_told and not is_before(streets[0], scene.table.street)
        else streets[-1]
    )
    scene.named = None if is_before(street, scene.table.street) else street


def _comes_after_the_end(scene: Scene, deal: Deal, street: Street) -> bool:
    """Once everyone else has folded, a card is one that was shown or hunted for."""
    table = scene.table
    uncalled = table.rest_fold and not table.preflop and len(table.acted) == 1
    bet_on = any(isinstance(fact, Act) for fact in scene.told[scene.index + 1 :])
    return (
        (table.is_won or uncalled)
        and is_before(table.street, street)
        and not (bet_on or deal.amends)
    )


def _flop(scene: Scene) -> list[Card]:
    return [card for slot, card in scene.story.board.items() if slot < _FLOP]


def _first_slot(scene: Scene, deal: Deal) -> int:
    story, flop = scene.story, _flop(scene)
    retold = ranks_of(deal.cards[:_FLOP]) == ranks_of(flop)
    if len(deal.cards) >= _FLOP and (retold or not flop or deal.amends):
        return 0
    if deal.street in STREET_OF_CARD and not (story.twice and len(story.board) == _BOARD):
        return STREET_OF_CARD.index(deal.street)
    return max(story.board, default=_FLOP - 1) + 1


def _overflow(scene: Scene, deal: Deal, extra: Sequence[Card]) -> None:
    story = scene.story
    if story.twice:
        story.second_run += extra
    elif len(deal.cards) > 1:
        story.notes.impossible(f"“{deal.text}” makes more than five cards on the board")
    elif not scene.table.is_over:
        story.notes.skip(deal.text)


def _agrees_with_the_board(scene: Scene, deal: Deal, first: int) -> bool:
    story = scene.story
    later = scene.told[scene.index + 1 :]
    if deal.street and not (deal.amends or story.twice):
        due = STREET_OF_CARD.count(deal.street)
        next_is_told = any(
            isinstance(f, Deal) and f.street and f.street is after(deal.street) for f in later
        )
        retold = first < STREET_OF_CARD.index(deal.street)  # "Turn: K83 4"
        too_few = len(deal.cards) == due - 1 and deal.whole
        if too_few or (len(deal.cards) > due and next_is_told and not retold):
            story.notes.impossible(
                f"the {deal.street} “{deal.text}” has {len(deal.cards)} cards, not {due}"
            )
    laid = [
        (story.board[slot], card)
        for slot, card in enumerate(deal.cards, first)
        if slot in story.board
    ]
    agrees = deal.amends or ranks_of([old for old, _ in laid]) == ranks_of([new for _, new in laid])
    if not agrees:
        story.notes.skip(deal.text)
    return agrees and (deal.amends or all(old[0] == new[0] for old, new in laid))


def holds(scene: Scene, holds: Holds) -> None:
    story, who = scene.story, holds.who
    if holds.shown and not (who and who.hero) and is_deciding(scene):
        return  # "I lose to 88 and 33" lists what he might have.
    shown_later = any(
        isinstance(fact, Holds | Makes | FlushDraw) for fact in scene.told[scene.index + 1 :]
    )
    all_shown = scene.table.nobody_can_bet and (shown_later or all(s.cards for s in story.live))
    if (
        who
        and who.holding
        and all_shown
        and len(story.board) == _FLOP
        and not scene.cast.known(who)
    ):
        deal(scene, Deal(holds.cards))  # Two stray cards after an all-in are the turn and river.
    else:
        hold(scene, _seen(scene, _holder(scene, holds)), holds)


def _holder(scene: Scene, holds: Holds) -> Seat:
    """Cards shown by nobody named ("I win against KQ") are those of someone yet to show."""
    seat, who = scene.seat(holds.who), holds.who
    unnamed = who is not None and not (who.is_named or who.is_placed or who.pronoun)
    if unnamed and holds.shown and ranks_of(seat.cards) not in ([], ranks_of(holds.cards)):
        return next((s for s in scene.story.live if not (s.hero or s.cards)), seat)
    return seat


def hold(scene: Scene, seat: Seat, holds: Holds) -> None:
    cards, notes = holds.cards, scene.story.notes
    if len(cards) == 1:
        _pair_the_board(scene, seat, cards[0])
    elif len(cards) > 2:
        notes.impossible(f"{seat.name} cannot hold {len(cards)} cards in hold'em")
    elif ranks_of(cards) == ranks_of(seat.cards) and not holds.amends:
        seat.cards = min(seat.cards, cards, key=lambda pair: "".join(pair).count(UNKNOWN_SUIT))
    elif not seat.cards or holds.amends or (holds.stated and not seat.cards_stated):
        seat.cards, seat.suited = cards, holds.suited
        seat.cards_stated = holds.stated or holds.amends
    elif holds.shown and holds.stated and seat.hero and cards[0][0] != cards[1][0]:
        notes.impossible(f"you held {as_told(seat.cards)} and showed {as_told(cards)}")
    elif holds.stated and not seat.hero and cards[0][0] != cards[1][0]:
        notes.skip(as_told(cards))


def _pair_the_board(scene: Scene, seat: Seat, card: Card) -> None:
    """ "Called with a four" names a pair, if there is one four on the board."""
    ranks = ranks_of(list(scene.story.board.values()))
    if ranks.count(card[0]) == 1 and card[1] == UNKNOWN_SUIT and not seat.made:
        top = card[0] == max(ranks, key=RANKS.index)
        seat.made[scene.named or scene.table.street] = Made.TOP_PAIR if top else Made.WEAK_PAIR


def makes(scene: Scene, makes: Makes) -> None:
    seat = _seen(scene, scene.seat(makes.who))
    street = makes.street or scene.named or scene.table.street
    street = Street.FLOP if street is Street.PREFLOP else street
    if makes.amends:
        seat.claims = [made for made in seat.claims if made is not seat.made.get(street)]
        seat.claims_a_flush_draw = False
    seat.made[street] = makes.made
    if makes.stated:
        seat.claims.append(makes.made)


def flush_draw(scene: Scene, draw: FlushDraw) -> None:
    suits.flush_draw(scene, _seen(scene, scene.seat(draw.who)), draw)


def _seen(scene: Scene, seat: Seat) -> Seat:
    in_play = not (seat.hero or seat.folded) and bool(scene.story.steps or scene.stacks_in)
    scene.shown |= in_play and not is_deciding(scene)
    return seat
