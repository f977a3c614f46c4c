"""Whether a sentence says of a hand what the review says is not so."""

import re
from collections.abc import Iterator
from typing import Final

from lyra_mind.guard.words import WORDS
from lyra_mind.wording import any_of
from lyra_poker.hand import Move, Street
from lyra_poker.review.model import BetVerdict, Decision, DecisionVerdict, Intent
from lyra_shared.contracts.hands import HandView

_GOOD, _BAD = (f"(?:{'|'.join(words)})" for words in (WORDS.good, WORDS.bad))
_MOVES: Final = {
    Move.CALL: "call(?:ing)?",
    Move.FOLD: "fold(?:ing)?",
    Move.BET: "bet(?:ting)?|bluff",
}
_CLAUSE: Final = re.compile(
    r"[;:—]|,? (?:but|though|although|while|whereas|and (?=the|your|you)|so) ?"
)
_NOT: Final = re.compile(r"\bnot\b|n't\b|\bnever\b|\bno\b|\bhardly\b")
_SUPPOSING: Final = any_of(WORDS.supposing)
_GOT_PAID: Final = any_of(WORDS.got_paid)
_BLUFFED: Final = any_of(WORDS.bluffed)
_WON, _LOST = any_of(WORDS.won), any_of(WORDS.lost)
_RIGHT_MOVE: Final = {
    DecisionVerdict.GOOD_CALL: Move.CALL,
    DecisionVerdict.TIGHT_FOLD: Move.CALL,
    DecisionVerdict.CONTINUE: Move.CALL,
    DecisionVerdict.GOOD_FOLD: Move.FOLD,
    DecisionVerdict.LOOSE_CALL: Move.FOLD,
    DecisionVerdict.FOLD: Move.FOLD,
}


def contradicts(sentence: str, hand: HandView) -> bool:
    """`sentence` is in lower case. What is only supposed, or denied, contradicts nothing."""
    if _SUPPOSING.search(sentence):
        return False
    return any(
        _misjudges(clause, _streets(clause) or _streets(sentence), hand)
        or (not _NOT.search(clause) and _misreports(clause, hand))
        for clause in _CLAUSE.split(sentence)
    )


def _streets(text: str) -> set[Street]:
    return {street for street in Street if re.search(rf"\b{street}\b", text.replace("-", ""))}


def _misreports(clause: str, hand: HandView) -> bool:
    streets = _streets(clause)
    bets = [bet for bet in hand.bets if bet.street in streets] if streets else hand.bets[-1:]
    for_value = bool(bets) and all(bet.intent is Intent.VALUE for bet in bets)
    unpaid = bool(bets) and all(bet.verdict is BetVerdict.MISSED_VALUE for bet in bets)
    net = hand.hero_net or 0
    return bool(
        (unpaid and _GOT_PAID.search(clause))
        or (for_value and _BLUFFED.search(clause))
        or (net < 0 and _WON.search(clause))
        or (net > 0 and _LOST.search(clause))
    )


def _misjudges(clause: str, streets: set[Street], hand: HandView) -> bool:
    for move, approved in _judgements(clause):
        if move is Move.BET:
            bets = (
                [bet for bet in hand.bets if bet.street in streets] if streets else hand.bets[-1:]
            )
            if approved and bets and all(bet.leak for bet in bets):
                return True
        elif decisions := _meant(hand.decisions, streets):
            right = [_RIGHT_MOVE.get(decision.verdict) for decision in decisions]
            if all(one and (one is move) != approved for one in right):
                return True
    return False


def _meant(decisions: tuple[Decision, ...], streets: set[Street]) -> list[Decision]:
    """With no street named, "the call" is one after the flop, and the leak if there is one."""
    if streets:
        return [one for one in decisions if one.street in streets]
    later = [one for one in decisions if one.street is not Street.PREFLOP] or list(decisions)
    return [one for one in later if one.leak] or later


def _judgements(clause: str) -> Iterator[tuple[Move, bool]]:
    """Each of the player's moves that a clause judges, and whether it approves."""
    if re.search(r"\b(?:his|her|villain's|their) (?:\w+ )?(?:call|fold|bet|bluff)", clause):
        return
    denied = bool(_NOT.search(clause))
    for move, named in _MOVES.items():
        for quality, approved in (_GOOD, True), (_BAD, False):
            if re.search(
                rf"\b{quality} (?:(?:pre-?flop|flop|turn|river|value) )?(?:to )?(?:{named})\b"
                rf"|\b(?:{named})\b(?: [^ ,]+){{0,6}}? (?:is|was)(?:n't)?"
                rf"(?: (?:not|an?|the|\w+ly|too|very|just))* {quality}\b",
                clause,
            ):
                yield move, approved != denied
        if re.search(
            rf"\b(?:you should(?:n't|'ve| not)?(?: have)?|you have to) {move}(?:ed)?\b", clause
        ):
            yield move, not denied
