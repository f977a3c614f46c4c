"""One play in plain sentences. The first holds the opinion, and can stand alone."""

from collections.abc import Sequence

from lyra_poker.review.model import Bet, Decision, MissedStreet, Play
from lyra_poker.review.prose.bets import about_a_bet, about_checks
from lyra_poker.review.prose.decisions import about_a_decision
from lyra_poker.review.prose.figures import Figures


def about(play: Play, say: Figures, alike: Sequence[MissedStreet] = ()) -> list[str]:
    """`alike` are the other streets that were missed in the same way."""
    if isinstance(play, Bet):
        return about_a_bet(play, say)
    if isinstance(play, MissedStreet):
        return about_checks([play, *alike], say)
    assert isinstance(play, Decision)
    return about_a_decision(play, say)
