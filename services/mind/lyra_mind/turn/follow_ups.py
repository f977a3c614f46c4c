"""Messages that lean on the one before: "sorry, 65 not 56", or an answer to Lyra's question."""

import re
from collections.abc import Sequence
from datetime import datetime
from typing import Final

from lyra_mind.money import Correction, MoneyTalk, Stack, amounts_in, read_money
from lyra_mind.turn.money_answers import as_the_amount_asked_for
from lyra_mind.wording import any_of, plain, scar_note_in
from lyra_poker.review.model import DecisionVerdict
from lyra_shared.contracts.chat import Turn

_ANSWERS: Final = {
    r"How big was the pot (.+)\?": "pot was {answer} {0}",
    r"How much did you bet (.+)\?": "I bet {answer} {0}",
    r"How much was it to call (.+)\?": "he bet {answer} {0}",
    r"How deep were the stacks\?": "{answer} effective",
    r"What were your (?:exact )?cards\?": "I had {answer}",
    r"What was the (\w+)\?": "{0} was {answer}",
}
_BARE: Final = re.compile(r"(?:about |like |maybe )?((?:[\d$.,]|[akqjt2-9][cdhsor]?| ){1,20})")
_LOOSE: Final = any_of(["^yes", "^yeah", "^yep", "loose", "a lot", "all the time", "maniac"])
_TIGHT: Final = any_of(["^no", "^nope", "^nah", "not really", "not much", "never", "tight", "nit"])


def money_in(text: str, at: datetime, earlier: Sequence[Turn]) -> MoneyTalk:
    """What a message claims of the player's money, unless it may be about a hand instead."""
    if scar_note_in(text):
        return MoneyTalk()
    if earlier and (answer := as_the_amount_asked_for(text, at, earlier[-1])):
        return answer
    money = read_money(text)
    match money.claims:
        case (Correction(old=old, of=None),) if _last_said_of_a_hand(old, earlier):
            return MoneyTalk(
                doubt="Is that about the hand or your stack? Say “stack” with the amount, "
                "or which bet it was."
            )
        case (Stack(),) if text.isdigit() and (about_the_hand := as_an_answer(text, earlier)):
            doubt = f"Is that your stack? Say “stack {text}”, or for the hand, “{about_the_hand}”."
            return MoneyTalk(doubt=doubt, only_money=True)
    return money


def as_an_answer(text: str, earlier: Sequence[Turn]) -> str | None:
    """A bare "AQ" after "What were your cards?", as the sentence that it stands for."""
    if _BARE.fullmatch(plain(text)):
        for pattern, sentence in _ANSWERS.items():
            if asked := re.fullmatch(pattern, _question(earlier)):
                return sentence.format(*asked.groups(), answer=text)
    return None


def verdict_given_the_read(text: str, earlier: Sequence[Turn]) -> str | None:
    """Settles a close call, once the player says what kind of opponent it was against."""
    hand = earlier[-1].hand if re.search("bluff|tight", _question(earlier)) else None
    said = plain(text)
    loose, tight = bool(_LOOSE.search(said)), bool(_TIGHT.search(said))
    if hand is None or loose == tight or len(said.split()) > 6 or "not" in said.split() * loose:
        return None
    close = [one for one in hand.decisions if one.verdict is DecisionVerdict.CLOSE]
    for decision in close[-1:]:
        equity = decision.loose if loose else decision.tight
        if equity is not None and decision.needed is not None:
            return (
                f"Then it’s a {'call' if equity >= decision.needed else 'fold'}: you have about "
                f"{equity:.0%} against a {'loose' if loose else 'tight'} range, "
                f"and need {decision.needed:.0%}."
            )
    return None


def _question(earlier: Sequence[Turn]) -> str:
    """What Lyra has just asked about a hand."""
    hand = earlier[-1].hand if earlier else None
    return hand.question if hand and hand.question and hand.question in earlier[-1].reply else ""


def _last_said_of_a_hand(old: int | None, earlier: Sequence[Turn]) -> bool:
    """Whether the amount being corrected, or else the last amount told, was a hand's."""
    for turn in reversed(earlier):
        if any(old in (None, entry.amount) for entry in turn.logged):
            return False
        if turn.hand and (old is None or old in amounts_in(turn.hand.text)):
            return True
        if old is None:
            return False
    return False
