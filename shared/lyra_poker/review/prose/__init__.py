"""One play in plain sentences. The first holds the opinion, and can stand alone."""

from lyra_poker.review.model import Bet, Decision, MissedStreet, Play
from lyra_poker.review.prose.bets import about_a_bet, about_a_check
from lyra_poker.review.prose.decisions import about_a_decision
from lyra_poker.review.prose.figures import Figures


def about(play: Play, say: Figures) -> list[str]:
    if isinstance(play, Bet):
        return about_a_bet(play, say)
    if isinstance(play, MissedStreet):
        return about_a_check(play, say)
    assert isinstance(play, Decision)
    return about_a_decision(play, say)
