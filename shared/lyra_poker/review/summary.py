"""The reply when no model is there to voice it: two to five sentences, biggest leak first."""

from typing import Final

from lyra_poker.hand import Hand, Street
from lyra_poker.line import STREETS
from lyra_poker.money import spell
from lyra_poker.review.model import Bet, BetVerdict, Decision, DecisionVerdict, Play, Review
from lyra_poker.review.prose import Prose

MOST_SENTENCES: Final = 5
OTHER_GAME: Final = (
    "That is not a single-board hold'em hand, so I saved it as you wrote it and left it unread. "
    "I only review no-limit hold'em."
)


def by_weight(review: Review) -> list[Play]:
    """The plays in the order that they are worth talking about."""

    def weight(play: Play) -> tuple[bool, bool, int, bool, int, int]:
        asked = isinstance(play, Decision) and play.choice is None
        chips = (
            play.amount
            if isinstance(play, Bet)
            else play.to_call
            if isinstance(play, Decision)
            else 0
        )
        answered = isinstance(play, Bet) and play.verdict == BetVerdict.RAISED
        street = STREETS.index(play.street)
        return asked, bool(play.leak), play.cost or 0, _missed(play), street - answered, chips or 0

    return sorted(review.plays, key=weight, reverse=True)


def summary(hand: Hand, review: Review, symbol: str) -> str:
    if hand.problems:
        problems = " ".join(map(_sentence, hand.problems[:2]))
        return f"That hand can't have gone as told. {problems} I saved it, so send the correction."
    prose, plays = Prose(symbol), by_weight(review)
    if not plays:
        return " ".join(_nothing_to_judge(hand, review, prose))
    lead, *rest = plays
    first, *reasons = prose.about(lead)
    asides = [prose.about(play)[0] for play in _asides(lead, rest)]
    luck = (
        [prose.all_in(review.all_in, hand.hero.net if hand.hero else None)] if review.all_in else []
    )
    if (
        luck
        and isinstance(lead, Decision)
        and review.all_in
        and lead.street == review.all_in.street
    ):
        reasons = reasons[:1]
    question = [review.question] if review.question else []
    body = [*reasons, *luck][: MOST_SENTENCES - 1 - len(asides[:1]) - len(question)]
    sentences = [first, *body, *asides[:1], *question]
    if len(sentences) == 1:
        sentences.append(_result(hand, symbol) or "There is nothing else in it to fix.")
    return " ".join(sentences)


def _missed(play: Play) -> bool:
    return isinstance(play, Bet) and play.verdict == BetVerdict.MISSED_VALUE


def _about_value(play: Play) -> bool:
    return (
        _missed(play)
        or (play.leak is not None and "missed" in play.leak)
        or play.leak == "small_value_bet"
    )


def _asides(lead: Play, rest: list[Play]) -> list[Play]:
    """What else deserves a sentence: missed value before all, then another leak or a close call."""

    def close(play: Play) -> bool:
        undecided = isinstance(play, Decision) and play.verdict == DecisionVerdict.CLOSE
        return undecided and play.street != Street.PREFLOP

    worthy = [play for play in rest if play.leak or _missed(play) or close(play)]
    return worthy if _about_value(lead) else sorted(worthy, key=_about_value, reverse=True)


def _nothing_to_judge(hand: Hand, review: Review, prose: Prose) -> list[str]:
    if hand.hero is None:
        pot = f", with a pot of {spell(hand.pot, prose.symbol)}" if hand.pot else ""
        return [
            f"I saved the hand{pot}.",
            "I did not find you in it, so there is no play of yours to judge.",
        ]
    sentences = ["I saved the hand, but found no bet, call or fold of yours to judge."]
    if review.all_in:
        sentences.append(prose.all_in(review.all_in, hand.hero.net))
    elif result := _result(hand, prose.symbol):
        sentences.append(result)
    return [*sentences, review.question or "Nothing in it needs fixing."]


def _result(hand: Hand, symbol: str) -> str | None:
    net = hand.hero.net if hand.hero else None
    return f"You {'won' if net > 0 else 'lost'} {spell(abs(net), symbol)}." if net else None


def _sentence(words: str) -> str:
    words = words.strip().rstrip(".")
    return f"{words[:1].upper()}{words[1:]}."
