"""The reply when no model is there to voice it: two to five sentences, biggest leak first."""

from typing import Final

from lyra_poker.hand import HERO, STREETS, Hand, Move, Street
from lyra_poker.review.model import Bet, BetVerdict, Decision, DecisionVerdict, Leak, Play, Review
from lyra_poker.review.prose import about
from lyra_poker.review.prose.decisions import about_an_all_in
from lyra_poker.review.prose.figures import Figures

MOST_SENTENCES: Final = 5
_HOPELESS: Final = 0.1
OTHER_GAME: Final = (
    "That is not a single-board hold'em hand, so I saved it as you wrote it and left it unread. "
    "I only review no-limit hold'em."
)


def by_weight(review: Review) -> list[Play]:
    """The plays in the order that they are worth talking about."""

    def weight(play: Play) -> tuple[bool, bool, int, bool, int, int]:
        asked = isinstance(play, Decision) and play.choice is None
        # A bet that was raised matters less than what he did next, unless he had no choice.
        raised = isinstance(play, Bet) and play.verdict == BetVerdict.RAISED
        forced = (
            isinstance(play, Decision)
            and play.choice == Move.FOLD
            and play.loose is not None
            and play.loose < _HOPELESS
        )
        lateness = 3 * STREETS.index(play.street) - raised - 2 * forced
        return asked, bool(play.leak), play.cost or 0, play.missed_value, lateness, play.pot or 0

    return sorted(review.plays, key=weight, reverse=True)


def summary(hand: Hand, review: Review, symbol: str) -> str:
    say = Figures(symbol)
    if hand.problems:
        problems = map(_sentence, hand.problems[:2])
        sentences = [
            "That hand can't have gone as told.",
            *problems,
            "I saved it anyway, so just tell me what to fix.",
        ]
    elif hand.hero is None:
        pot = f", with its pot of {say.money(hand.pot)}" if hand.pot else ""
        sentences = [
            f"I saved the hand{pot}.",
            "I did not find you in it, so I have no play to judge.",
        ]
    else:
        sentences = _about_the_hero(hand, review, say)
    return " ".join(sentences)


def _about_the_hero(hand: Hand, review: Review, say: Figures) -> list[str]:
    plays, net = by_weight(review), hand.player(HERO).net
    lead = plays[0] if plays else None
    alike = [play for play in review.missed_streets if _is_the_same_miss(play, lead)]
    if lead is None:
        opinion, reasons = (
            "I saved the hand, but there's no bet, call or fold of yours to judge.",
            [],
        )
    else:
        opinion, *reasons = about(lead, say, alike)
    if dealt := review.dealt:
        reasons = [f"You started with {dealt.equity:.0%} against {dealt.against}."]
    if review.all_in:
        hindsight = isinstance(lead, Decision) and lead.street == review.all_in.street
        if not hindsight or review.all_in.expected_net is not None or len(reasons) < 2:
            side_pot = sum(HERO in pot.contenders for pot in hand.pots) > 1
            faulted = any(
                play.street == review.all_in.street and _is_faulted(play) for play in plays
            )
            all_in = about_an_all_in(review.all_in, net, say, side_pot=side_pot, faulted=faulted)
            reasons = [*reasons[: 1 if hindsight else 2], all_in]
    aside = _aside(lead, [play for play in plays[1:] if play not in alike])
    ending = [
        *([_in_passing(aside, lead, say)] if aside and lead else ()),
        *filter(None, [review.question]),
    ]
    if not reasons and not ending:
        result = net and f"You {'won' if net > 0 else 'lost'} {say.money(abs(net))} on the hand."
        ending = [result or "I see nothing else in it to fix."]
    return [opinion, *reasons[: MOST_SENTENCES - 1 - len(ending)], *ending]


def _is_faulted(play: Play) -> bool:
    against_advice = isinstance(play, Decision) and play.advice not in (None, play.choice)
    return bool(play.leak) or against_advice


def _is_the_same_miss(play: Play, lead: Play | None) -> bool:
    return lead is not None and play is not lead and play.leak == lead.leak == Leak.MISSED_STREET


def _in_passing(play: Play, lead: Play, say: Figures) -> str:
    opinion = about(play, say)[0]
    gap = STREETS.index(play.street) - STREETS.index(lead.street)
    link = "Before that" if gap < 0 else "After that" if gap > 0 else "Also"
    return f"{link}, {opinion[0].lower()}{opinion[1:]}"


def _aside(lead: Play | None, rest: list[Play]) -> Play | None:
    """What else deserves a sentence: missed value before all, then another leak or a close call."""

    def is_close(play: Play) -> bool:
        close = isinstance(play, Decision) and play.verdict == DecisionVerdict.CLOSE
        return close and play.street != Street.PREFLOP and not isinstance(lead, Decision)

    worthy = [play for play in rest if play.leak or play.missed_value or is_close(play)]
    if lead and not lead.missed_value:
        worthy.sort(key=lambda play: not play.missed_value)
    return worthy[0] if worthy else None


def _sentence(words: str) -> str:
    words = words.strip().rstrip(".")
    return f"{words[:1].upper()}{words[1:]}."
