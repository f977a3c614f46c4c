"""Follows the facts in the order told, and builds the story of the hand."""

from collections.abc import Callable
from typing import Any, Final

from lyra_poker.cards import ranks_of
from lyra_poker.hand import Move
from lyra_poker.reader import facts
from lyra_poker.reader.facts import Fact, Result
from lyra_poker.reader.narration import acts, cards, details, doubts, outcomes, suits
from lyra_poker.reader.narration.ending import finish
from lyra_poker.reader.narration.scene import Scene
from lyra_poker.reader.story import STREET_OF_CARD, Story
from lyra_poker.stakes import Stakes

# Facts of the other types are about the whole hand, and `Scene` takes them in beforehand.
_LISTENERS: Final[dict[type, Callable[[Scene, Any], None]]] = {
    facts.Act: acts.act,
    facts.Unread: acts.unread,
    facts.Unclear: doubts.unclear,
    facts.Reach: cards.reach,
    facts.Deal: cards.deal,
    facts.Holds: cards.holds,
    facts.Makes: cards.makes,
    facts.FlushDraw: cards.flush_draw,
    facts.Texture: suits.texture,
    facts.Gathers: suits.gathers,
    facts.Twice: cards.twice,
    facts.Present: details.present,
    facts.HeroActs: details.hero_acts,
    facts.Stack: details.stack,
    facts.Covers: details.covers,
    facts.PotSize: details.pot_size,
    facts.Outcome: outcomes.outcome,
    facts.Net: details.net,
}


def narrate(told: list[Fact], stakes: Stakes | None) -> Story:
    scene = Scene(told, stakes)
    for scene.index, fact in enumerate(told):
        if listener := _LISTENERS.get(type(fact)):
            listener(scene, fact)
    scene.index = len(told)
    _recognise_the_holder(scene)
    _finish(scene)
    doubts.report_doubts(scene)
    _recognise_the_villain(scene)
    return scene.story


def _finish(scene: Scene) -> None:
    story, table = scene.story, scene.table
    scene.get_it_in()
    # Cards that came after the last action told show that the last bet was called.
    if story.board and not (table.is_won or table.rest_fold):
        scene.advance(STREET_OF_CARD[max(story.board)])
    if (
        table.preflop
        and table.wager
        and any(seat.cards and not seat.entered for seat in story.seats)
    ):
        story.untold.add(table.street)  # Somebody's cards were seen, and his bet was never told.
    winners = [ending.seat for ending in story.endings if ending.result is Result.WIN]
    shown = scene.shown or len(winners) < len(story.endings)
    finish(table, shown=shown, winner=winners[-1] if winners else None)


def _recognise_the_holder(scene: Scene) -> None:
    """The aces of an opening "kings into aces" are those of the one opponent who stayed."""
    rivals = [seat for seat in scene.story.live if not seat.hero]
    for seat in scene.cast.opponents() if len(rivals) == 1 else ():
        only_cards = seat.cards and seat.is_anonymous and not seat.entered
        if only_cards and ranks_of(rivals[0].cards) in ([], ranks_of(seat.cards)):
            scene.cast.merge(seat, rivals[0])


def _recognise_the_villain(scene: Scene) -> None:
    """A villain described at the top and never named again is the one opponent who played."""
    story = scene.story
    described = [
        seat
        for seat in scene.cast.opponents()
        if not (seat.entered or seat.position) and (seat.label or seat.stack)
    ]
    played = {step.seat for step in story.steps if step.move is not Move.FOLD} - {story.hero}
    if len(described) == len(played) == 1:
        scene.cast.merge(described[0], played.pop())
