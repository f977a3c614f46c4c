"""Puts each act on its street, once it is sure that the act is one."""

from dataclasses import replace
from itertools import takewhile
from typing import Final

from lyra_poker.hand import Move, Street
from lyra_poker.reader.facts import (
    CALLS,
    FOLDS,
    WAGERS,
    Act,
    Deal,
    Depth,
    Holds,
    Stack,
    Unread,
    Verb,
    Voice,
)
from lyra_poker.reader.narration import betting, cards, details
from lyra_poker.reader.narration.scene import Scene
from lyra_poker.reader.narration.subjects import actors
from lyra_poker.reader.size import Unit
from lyra_poker.reader.story import Seat, Step, after, is_before
from lyra_poker.reader.turn_order import place
from lyra_poker.reader.who import Who

_SMALLEST_OPEN: Final = 2
_LARGEST_OPEN: Final = 12
"""In big blinds. Beside a player's name and before any action, more than this is his stack."""
_FIRST_TO_SPEAK: Final = frozenset({Verb.BET, Verb.CBET, Verb.CHECK})


def act(scene: Scene, act: Act) -> None:
    if _is_not_a_bet(scene, act) or not _go_to_its_street(scene, act):
        return
    if act.verb is Verb.GET_IT_IN:
        scene.stacks_in = act
    elif act.until:
        _pass_to(scene, act, act.until)
    elif _only_names_the_line(scene, act):
        scene.previous = next(iter(actors(scene, act)), None)
    elif not (act.recalled and _was_told(scene, act)):
        for seat in actors(scene, act):
            _play(scene, seat, act)
        if act.verb is Verb.CHECK_DOWN:
            _check_down(scene)


def unread(scene: Scene, unread: Unread) -> None:
    if unread.surely or not scene.table.is_over:
        scene.story.notes.skip(unread.text)


def _play(scene: Scene, seat: Seat, act: Act) -> None:
    """A number after a call that is not the bet may be cards: "I limp 44", "call 9 check"."""
    table = scene.table
    scene.previous = scene.previous if act.recalled else seat
    faced = table.wager.size if table.wager else None
    odd = act.or_cards if act.verb in CALLS and act.size != faced else ()
    if (
        len(odd) == 2
        and table.preflop
        and seat.hero
        and not seat.cards
        and (faced or not table.wager)
    ):
        betting.play(table, seat, replace(act, size=None))
        cards.hold(scene, seat, Holds(None, odd))
    elif len(odd) == 1 and faced and not table.preflop and not act.all_in:
        betting.play(table, seat, replace(act, size=None))
        cards.deal(scene, Deal(odd, text=act.text))
    else:
        betting.play(table, seat, act)


def _is_not_a_bet(scene: Scene, act: Act) -> bool:
    """A bare number may be a card, a holding or a stack, as the state of the hand decides."""
    table, story, size = scene.table, scene.story, act.size
    if act.verb is not Verb.PUT or act.voice is not Voice.TERSE or size is None:
        return False
    in_cash = story.stakes and size.unit is Unit.CASH
    blinds = size.count * 100 / story.stakes.big if story.stakes and in_cash else size.count
    opened_later = any(later.verb is Verb.OPEN for later in scene.rest_of_street())
    unopened = table.preflop and (opened_later or not scene.named)
    unopened &= all(step.move is Move.FOLD for step in table.chosen)
    if len(act.or_cards) == 1 and not act.who and _a_card_is_due(scene):
        cards.deal(scene, Deal(act.or_cards, text=act.text))
    elif len(act.or_cards) == 2 and table.is_over:
        cards.holds(
            scene,
            Holds(act.who or Who(holding=act.or_cards), act.or_cards, stated=False, shown=True),
        )
    elif unopened and blinds > _LARGEST_OPEN and not act.guessed:
        details.stack(scene, Stack(act.who, size, Depth.START if act.who else Depth.EFFECTIVE))
    elif unopened and blinds > _LARGEST_OPEN:
        # "The whale dropped 500" is a remark, unless somebody calls it.
        return not any(
            later.verb in CALLS for later in takewhile(_is_no_wager, scene.rest_of_street())
        )
    else:
        return table.is_over or (unopened and blinds < _SMALLEST_OPEN)
    return True


def _is_no_wager(act: Act) -> bool:
    return act.verb not in WAGERS


def _a_card_is_due(scene: Scene) -> bool:
    answered = any(act.verb in CALLS | FOLDS | {Verb.RAISE} for act in scene.rest_of_street()[:1])
    between_streets = scene.table.is_over or (scene.table.is_closed and not scene.named)
    return 0 < len(scene.story.board) < 5 and (between_streets or not answered)


def _go_to_its_street(scene: Scene, act: Act) -> bool:
    """Move the table on to the act's street. False if the act looks back, or has no street left."""
    table, story = scene.table, scene.story
    if (
        table.preflop
        and not (act.street or table.wager)
        and act.verb in (Verb.OPEN, Verb.LIMP, Verb.STRADDLE)
    ):
        return True
    street = _street_of(scene, act)
    if street is None or is_before(street, table.street):
        if not scene.rest_of_street():
            scene.named = None
        if act.size and not (street and any(step.size == act.size for step in story.on(street))):
            story.notes.skip(act.text)
        return False
    if street is not table.street:
        scene.street_was_guessed = not (act.street or scene.named)
    elif scene.named and scene.street_was_guessed and table.is_closed and act.verb in WAGERS:
        story.notes.skip(act.text)  # The betting put on this street belonged to the last.
    scene.named = None
    scene.advance(street)
    return True


def _street_of(scene: Scene, act: Act) -> Street | None:
    table, told = scene.table, act.street or scene.named
    river_is_ahead = scene.named is Street.RIVER and table.street is not Street.RIVER
    if act.verb is Verb.CHECK_DOWN and not act.street and river_is_ahead:
        # "We checked it down on A9462" starts on the flop, though the river has been told.
        return after(table.street) if table.is_closed or table.preflop else table.street
    if told:
        return told
    return after(table.street) if act.again or _opens_a_street(scene, act) else table.street


def _opens_a_street(scene: Scene, act: Act) -> bool:
    """A bet or check after the betting has closed is on the next street, named or not."""
    table = scene.table
    if not table.is_closed or table.nobody_can_bet or act.recalled:
        return False
    if table.preflop:
        return act.verb in _FIRST_TO_SPEAK and table.wager is not None
    newcomer = (
        not table.field_is_known
        and act.who
        and act.who.introduces
        and not scene.cast.known(act.who)
    )
    dealt_later = any(isinstance(fact, Deal) for fact in scene.told[scene.index :])
    one_more_check = act.verb is Verb.CHECK and not table.wager and dealt_later
    opens = act.verb in _FIRST_TO_SPEAK | {Verb.CHECK_DOWN, Verb.PUT, Verb.SHOVE}
    return opens and not newcomer and not one_more_check


def _only_names_the_line(scene: Scene, act: Act) -> bool:
    """In "he bets, I check-raise" the check is already past."""
    rest = scene.rest_of_street()
    return (
        act.verb in (Verb.CHECK, Verb.LIMP)
        and scene.table.wager is not None
        and bool(rest)
        and rest[0].same_player
    )


def _was_told(scene: Scene, act: Act) -> bool:
    """Whether "his raise" is the bet that already stands."""
    wager, cast = scene.table.wager, scene.cast
    if wager is None:
        return False
    answerer = next((answer.who for answer in scene.rest_of_street()[:1]), None)
    owner = cast.known(act.who) if act.who else None
    if (answerer and cast.known(answerer) is wager.seat) or owner not in (None, wager.seat):
        return False
    if wager.seat.hero and owner is None and (act.who or answerer is None) and wager.size:
        return False
    if wager.size and act.size and wager.size.unit is act.size.unit and wager.size != act.size:
        scene.story.notes.skip(act.text)
    wager.size = wager.size or act.size
    return True


def _pass_to(scene: Scene, act: Act, target: Who) -> None:
    """ "Checks to me." Folds need no step yet: whoever is not heard of again has folded."""
    table = scene.table
    if act.verb is not Verb.CHECK or table.preflop:
        return
    raiser = table.last_aggressor
    if target.pronoun and raiser and raiser in table.waiting() and not raiser.hero:
        scene.cast.describe(raiser, target)
    stop = scene.seat(target)
    for seat in table.waiting():
        behind = seat.position and stop.position and place(seat) > place(stop)
        if seat is not stop and not behind:
            betting.play(table, seat, act)


def _check_down(scene: Scene) -> None:
    table = scene.table
    while not table.wager or table.is_closed:
        if not table.wager and not table.nobody_can_bet:
            for seat in table.waiting():
                table.play(Step(table.street, seat, Move.CHECK))
        if (street := after(table.street)) is None:
            return
        scene.advance(street)
