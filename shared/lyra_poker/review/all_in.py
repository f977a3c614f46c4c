"""What an all-in was worth before the last cards came."""

from lyra_poker.equity import CLOSE
from lyra_poker.hand import FORCED, HERO, Street
from lyra_poker.review.bets import DOMINATED, is_too_strong_to_fold
from lyra_poker.review.model import AllIn
from lyra_poker.scene import Scene


def expected_result(scene: Scene) -> AllIn | None:
    """`None` unless the betting closed before the river, with every hand in the pot shown."""
    line = scene.line
    acted = [moment for moment in line.moments if moment.action.move not in FORCED]
    if not acted or not any(moment.action.all_in for moment in line.moments):
        return None
    street, end = acted[-1].street, len(line.moments)
    opponents = line.opponents(end, street)
    with_chips = sum(not line.is_all_in(id, end) for id in (HERO, *opponents))
    if street == Street.RIVER or with_chips > 1 or line.pending or scene.folded(HERO):
        return None
    if not all(map(scene.ways, opponents)) or not (
        main := scene.against_shown(opponents, street, CLOSE)
    ):
        return None
    all_in = AllIn(street=street, equity=main.equity, against=main.against, expected_net=None)
    all_in = all_in.but(cooler=main.equity < DOMINATED and is_too_strong_to_fold(scene, street))
    invested = line.invested(HERO)
    pots = [pot for pot in scene.hand.pots if HERO in pot.contenders]
    if invested is None or not pots or any(pot.amount is None for pot in pots):
        return all_in
    expected = 0.0
    for pot in pots:
        rivals = [id for id in opponents if id in pot.contenders]
        aside = [id for id in opponents if id not in rivals]
        share = scene.against_shown(rivals, street, CLOSE, aside=aside) if aside else main
        expected += (pot.amount or 0) * (share.equity if share else 1)
    return all_in.but(expected_net=round(expected) - invested)
