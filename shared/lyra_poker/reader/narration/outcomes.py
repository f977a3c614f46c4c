"""Takes down who was said to win or lose."""

from lyra_poker.hand import Move
from lyra_poker.reader.facts import Act, Deal, Outcome, Result
from lyra_poker.reader.narration.guesses import is_a_guess
from lyra_poker.reader.narration.scene import Scene
from lyra_poker.reader.story import Ending, Seat, when


def outcome(scene: Scene, outcome: Outcome) -> None:
    if not outcome.amends and is_a_guess(scene, outcome):
        return
    seat = scene.seat(outcome.who)
    if outcome.conceded:
        _fold_whoever_concedes(scene, outcome)
    rival = _rival(scene, outcome, seat)
    ending = Ending(seat, outcome.result, outcome.share, outcome.run, rival)
    story, settled = scene.story, scene.settled
    simple = len(story.live) == 2 and seat in story.live and not (story.twice or outcome.share)
    if simple and settled and _clashes(settled, ending):
        story.endings.clear()
        if not outcome.amends:  # One of the two is about something else.
            story.notes.skip(outcome.text)
            return
    story.endings.append(ending)
    if simple and scene.table.is_over and not outcome.may_be_a_guess:
        scene.settled = ending


def _fold_whoever_concedes(scene: Scene, outcome: Outcome) -> None:
    """ "You're good", said to a bet, is a fold, whatever he shows afterwards."""
    table, loser = scene.table, scene.seat(outcome.rival)
    acts_later = any(isinstance(fact, Act | Deal) for fact in scene.told[scene.index :])
    if table.wager and loser in table.waiting() and not acts_later:
        table.supply(loser, Move.FOLD)
        scene.story.notes.assume(f"{loser.name} folded {when(table.street)}")


def _rival(scene: Scene, outcome: Outcome, seat: Seat) -> Seat | None:
    """Heads up, or where the pot is named, beating one player is winning."""
    live = scene.story.live
    if outcome.rival is None or outcome.share or len(live) < 3 or outcome.result is Result.CHOP:
        return None
    rival = scene.cast.known(outcome.rival)
    return rival if rival in live and rival is not seat else None


def _clashes(first: Ending, second: Ending) -> bool:
    """Heads up."""
    if Result.CHOP in (first.result, second.result):
        return first.result is not second.result
    return (first.seat is second.seat) != (first.result is second.result)
