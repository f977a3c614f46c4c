"""The computed review of a hand. It says what the known facts allow, and needs no model."""

from collections.abc import Mapping
from types import MappingProxyType

from lyra_poker.hand import AGGRESSIVE, HERO, Hand, Move, Street
from lyra_poker.money import Cents
from lyra_poker.profile import Profile
from lyra_poker.rake import Rake
from lyra_poker.review.all_in import expected_result
from lyra_poker.review.bets import bet_at
from lyra_poker.review.choice import Choice, Leak
from lyra_poker.review.decisions import decision_at
from lyra_poker.review.facts import facts
from lyra_poker.review.headline import headline
from lyra_poker.review.judging import JudgedChoices
from lyra_poker.review.model import Bet, BetVerdict, Decision, Review
from lyra_poker.review.question import question
from lyra_poker.review.summary import OTHER_GAME, summary
from lyra_poker.scene import MOST_ACTIONS, Scene

__all__ = ["Bet", "Choice", "Decision", "Leak", "Review", "facts", "review_hand"]


def review_hand(
    hand: Hand,
    profiles: Mapping[str, Profile] = MappingProxyType({}),
    rake: Rake | None = None,
    symbol: str = "$",
    stack: Cents | None = None,
) -> Review:
    """Judge the hero's play. `profiles` are by the ids of the hand's players.

    `stack` is his as last logged, which stands in where the story tells none.
    """
    if not hand.holdem:
        return Review(headline="Another game, saved unread", summary=OTHER_GAME)
    if len(hand.actions) > MOST_ACTIONS:
        too_long = f"I saved the hand. I review none of more than {MOST_ACTIONS} actions."
        return Review(headline="A hand too long to review", summary=too_long)
    if hand.problems:
        review = Review(headline="A hand that needs correcting")
    else:
        scene = Scene(hand)
        review = Review()
        if hand.hero:
            review = _read_off(scene, JudgedChoices(scene, profiles, rake, symbol, stack), rake)
        review = review.but(headline=headline(scene, review, symbol))
    return review.but(summary=summary(hand, review, symbol), logged_stack=stack)


def _read_off(scene: Scene, choices: JudgedChoices, rake: Rake | None) -> Review:
    made, bets, decisions = choices.made, [], []
    for moment in filter(None, (*scene.line.of(HERO), scene.line.pending)):
        judged, move = made.get(moment.index), moment.action.move
        if move in AGGRESSIVE:
            bets.append(bet_at(scene, moment, judged and judged[1]))
            if judged and _was_too_big_to_be_paid(bets[-1]):
                made[moment.index] = judged[0], judged[1].but(leak=Leak.MISSED_VALUE)
                bets[-1] = bets[-1].but(leak=Leak.MISSED_VALUE)
        elif move in (Move.CALL, Move.FOLD) and (moment.raises or moment.street != Street.PREFLOP):
            decisions.append(decision_at(scene, moment, judged, rake))
    review = Review(
        choices=tuple(choice for _, choice in made.values()),
        bets=tuple(bets),
        decisions=tuple(decisions),
        all_in=expected_result(scene),
    )
    leaks = dict.fromkeys(choice.leak for choice in review.choices if choice.leak)
    if review.all_in and any(not leak.misses_value for leak in leaks):  # A punt is no cooler.
        review = review.but(all_in=review.all_in.but(cooler=False))
    shown = [player.id for player in scene.hand.players if player.id != HERO and player.cards]
    asked, wanted = question(scene, review, choices.known) or (None, None)
    return review.but(
        dealt=None if review.plays or review.all_in else scene.against_shown(shown, Street.PREFLOP),
        leaks=tuple(sorted(leaks, key=review.cost_of, reverse=True)) if scene.hand.own else (),
        question=asked,
        wanted=wanted,
    )


def _was_too_big_to_be_paid(bet: Bet) -> bool:
    """With no pot to measure it by, a late value bet that folds out a hand was too big."""
    late = bet.street in (Street.TURN, Street.RIVER)
    return bet.verdict == BetVerdict.MISSED_VALUE and late and bet.share is None and bool(bet.met)
