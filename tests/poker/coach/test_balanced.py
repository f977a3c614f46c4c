import pytest

from lyra_poker.coach.balanced import Balanced
from lyra_poker.coach.betting import Betting
from lyra_poker.coach.sizes import moves_of
from lyra_poker.hand import HERO, Street
from lyra_poker.reader import read_hand
from lyra_poker.scene import Scene
from lyra_poker.stakes import Stakes


@pytest.mark.parametrize(
    "story",
    [
        "CO opens 8, I call BB with KsJd. Flop Jh 6h 3c x x. Turn 2d x x. River 8s x, he bets 12",
        "I open 9 BTN with AhQd, BB calls. Flop Qs 9s 4c x b10 c. Turn 5s x x. River Kd, he checks",
        "TcTd UTG r9, BTN 3bets 30, I call. 8h5s2d x b20 c. 8c x b60 c. Ah, I check, he jams",
    ],
)
def test_a_river_is_exploitable_by_under_one_per_cent_of_the_pot(story):
    hand = read_hand(f"300 effective. {story}. What do I do?", Stakes.parse("1/3"))
    betting = Betting(hand)
    options = {p: moves_of(p, betting.blind) for p in betting.points if p.player == HERO}
    river = Balanced(Scene(hand), betting, options, lambda pot: 0).street(Street.RIVER)
    pot = next(point.pot for point in betting.points if point.street == Street.RIVER)
    assert 0 < river.exploitability() < 0.01 * pot
