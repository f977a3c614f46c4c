"""Messages that lean on the one before: "sorry, 65 not 56", or an answer to Lyra's question."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Final

from lyra_mind.money import Correction, MoneyTalk, Stack, amounts_in, read_money
from lyra_mind.turn.brief_answer import BriefAnswer
from lyra_mind.turn.money_answers import STILL_ASKING, as_the_money_asked_for
from lyra_mind.turn.words import WORDS
from lyra_mind.wording import any_of, plain, scar_note_in
from lyra_poker.review.model import DecisionVerdict
from lyra_shared.contracts.chat import Deed, Turn
from lyra_shared.contracts.sessions import EntryKind

JUST_LEFT: Final = timedelta(hours=1)
"""How long after a cash-out a correction still means it."""

_CHIPS: Final = r"\D?[\d,.]+k?"
_CARDS: Final = r"(?:(?:10|[akqjt2-9])[cdhs]?[ ,]?){%s}[sor]?"
_ANSWERS: Final = (
    (r"How big was the pot (.+)\?", _CHIPS, "pot was {answer} {0}"),
    (r"How much did you bet (.+)\?", _CHIPS, "I bet {answer} {0}"),
    (r"How much was it to call (.+)\?", _CHIPS, "he bet {answer} {0}"),
    (r"How deep were the stacks\?", _CHIPS, "{answer} effective"),
    (r"What were your (?:exact )?cards\?", _CARDS % "2", "I had {answer}"),
    (r"What was the (turn|river)\?", _CARDS % "1", "{0} was {answer}"),
    (r"What was the (flop|board)\?", _CARDS % "3,5", "{0} was {answer}"),
)
"""A question about a hand, the shape of a bare answer, and the sentence that it stands for."""
_SECOND_THOUGHTS: Final = re.compile(rf"(?:(?:{'|'.join(WORDS.second_thoughts)})\b[ ,.!]*)+")
_DELETE: Final = re.compile(
    rf"(?:{'|'.join(WORDS.take_back)})(?P<what>hand|note)"
    rf"(?: #?(?P<number>\d{{1,7}}))?(?: please)?\W*"
)
_LOOSE: Final = any_of(["^yes", "^yeah", "^yep", "loose", "a lot", "all the time", "maniac"])
_TIGHT: Final = any_of(["^no", "^nope", "^nah", "not really", "not much", "never", "tight", "nit"])


def money_in(text: str, at: datetime, earlier: Sequence[Turn], asking: Turn | None) -> MoneyTalk:
    """What a message claims of the player's money, unless it may be about a hand instead."""
    if scar_note_in(text):
        return MoneyTalk()
    if asks_to_delete(text):
        return MoneyTalk(only_money=True)
    if asking and (answer := as_the_money_asked_for(text, asking)):
        return answer
    if earlier and (instead := _on_second_thoughts(text, at, earlier[-1])):
        return instead
    money = read_money(text)
    match money.claims:
        case (Correction(old=old, of=None),) if _last_said_of_a_hand(old, earlier):
            return MoneyTalk(
                doubt="Is that about the hand or your stack? Say “stack” with the amount, "
                "or which bet it was."
            )
        case (Stack(),) if about_the_hand := as_an_answer(text, earlier):
            # The doubt is dropped once the hand has taken the answer.
            doubt = f"Is that your stack? Say yes, or for the hand, “{about_the_hand}”."
            return MoneyTalk(doubt=doubt, only_money=asking is None)
    return money


def asks_to_delete(text: str) -> re.Match[str] | None:
    """
    >>> asks_to_delete("Scratch that hand.")["what"], asks_to_delete("delete hand #12")["number"]
    ('hand', '12')
    """
    return _DELETE.fullmatch(plain(text))


def as_an_answer(text: str, earlier: Sequence[Turn]) -> str | None:
    """A bare "AQ" after "What were your cards?", as the sentence that it stands for."""
    for question, shape, sentence in _ANSWERS:
        asked = re.fullmatch(question, _question(earlier))
        if asked and re.fullmatch(rf"(?:about |like |maybe )?{shape}\.?", plain(text)):
            return sentence.format(*asked.groups(), answer=text)
    return None


def _on_second_thoughts(text: str, at: datetime, last: Turn) -> MoneyTalk | None:
    """Straight after an entry, "actually 640" is that entry's amount and no new stack."""
    said = plain(text)
    opening = _SECOND_THOUGHTS.match(said)
    if not opening or (amount := BriefAnswer.of(said[opening.end() :]).amount) is None:
        return None
    since = abs(at - last.at)
    if since <= STILL_ASKING and any(one.kind is Deed.SESSION_START for one in last.wrote):
        how = "Nothing changed. Tap the buy-in on the Session page to correct it."
        return MoneyTalk(doubt=how, only_money=True)
    for entry in last.logged[-1:]:
        if not last.hand and since <= (
            JUST_LEFT if entry.kind is EntryKind.CASH_OUT else STILL_ASKING
        ):
            told = amounts_in(last.text)
            if told and entry.amount not in told:  # "Up 150" and "in for 500 total" were sums.
                how = "Nothing changed. Say “undo”, then the whole of it again."
                return MoneyTalk(doubt=how, only_money=True)
            instead = Correction(amount=amount, old=entry.amount, of=entry.kind.value)
            return MoneyTalk(claims=(instead,), only_money=True)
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
