"""A bare amount is a stack, unless it answers what Lyra has just asked. So does a yes or a no."""

import re
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from typing import Final

from lyra_mind.money import (
    BuyIn,
    CashOut,
    CashOutByNet,
    MoneyTalk,
    Net,
    SessionStart,
    Stack,
    amounts_in,
    read_money,
)
from lyra_mind.money.opening import session_start
from lyra_mind.money.phrases import Phrase, phrases_in
from lyra_mind.money.roles import NETS, Role
from lyra_mind.turn.brief_answer import BriefAnswer
from lyra_mind.turn.late_cash_outs import WHICH_NIGHT
from lyra_mind.turn.words import WORDS
from lyra_poker.money import Cents, spell
from lyra_shared.contracts.chat import Turn
from lyra_shared.contracts.mind import MessageType

STILL_ASKING: Final = timedelta(minutes=10)
"""After this he has let the question go, and a number is his stack again."""

_NEVER_MIND: Final = MoneyTalk.asking("Nothing logged, then.")

_Reader = Callable[[BriefAnswer, re.Match[str], str], MoneyTalk | None]
"""Takes the answer, the question, and the message that prompted the question."""


def still_asking(at: datetime, earlier: Sequence[Turn]) -> Turn | None:
    """The turn whose question is open. A passing remark ("hang on") does not close it."""
    for turn in reversed(earlier):
        if abs(at - turn.at) > STILL_ASKING:
            break
        # Messages that were queued offline arrive before the reply to the first of them.
        reply = turn.reply or read_money(turn.text).doubt or ""
        asks = "?" in reply or any(re.search(question, reply) for question in _QUESTIONS)
        if asks or turn.logged or turn.wrote or turn.type is MessageType.LOG or not reply:
            return _first_to_ask(reply, turn, earlier).but(reply=reply)
    return None


def _first_to_ask(question: str, turn: Turn, earlier: Sequence[Turn]) -> Turn:
    """Asked again after a mere "yes", it is still about the message that first prompted it."""
    for before in reversed(earlier[: earlier.index(turn)]):
        answer = BriefAnswer.of(turn.text)
        if question not in before.reply or not (answer.amount or answer.only(WORDS.yes)):
            break
        turn = before
    return turn


def as_the_money_asked_for(text: str, asking: Turn) -> MoneyTalk | None:
    for question, read in _QUESTIONS.items():
        if asked := re.search(question, asking.reply):
            return read(BriefAnswer.of(text), asked, asking.text)
    return None


def _added(answer: BriefAnswer, asked: re.Match[str], told: str) -> MoneyTalk | None:
    if answer.only(WORDS.no) or answer.amount == 0:
        return _NEVER_MIND
    if not (amount := answer.figure if answer.says(WORDS.more) else answer.amount):
        return MoneyTalk.asking("How much did you add?") if answer.only(WORDS.yes) else None
    if asked[1] and (target := _quoted(asked)) >= amount:
        return MoneyTalk.logging(BuyIn(amount=amount, stack_before=target - amount))
    # Read as one sentence, "busted, rebought" and "300" keep the bust.
    together = read_money(f"{told.rstrip('.! ')} {spell(amount)}").claims
    bought = (one for one in together if isinstance(one, BuyIn) and one.amount == amount)
    return MoneyTalk.logging(next(bought, BuyIn(amount=amount)))


def _rebought(answer: BriefAnswer, asked: re.Match[str], _told: str) -> MoneyTalk | None:
    """He is down more than he is in for."""
    if answer.only(WORDS.yes):
        return MoneyTalk.asking(f"How much did you add, to be down {asked[1]}?")
    if answer.only(WORDS.no) or answer.amount == 0:
        return MoneyTalk.asking("Nothing logged, then. What is your stack?")
    return (
        MoneyTalk.logging(BuyIn(amount=answer.amount), Net(amount=-_quoted(asked)))
        if answer.amount
        else None
    )


def _cashed(answer: BriefAnswer, asked: re.Match[str], told: str) -> MoneyTalk | None:
    suggested = _quoted(asked) if asked[1] else None
    amount = suggested if answer.only(WORDS.yes) else answer.amount_instead
    if answer.only(WORDS.busted):
        amount = 0
    if amount is None:
        declined = asked[1] and answer.only(WORDS.no)
        return MoneyTalk.asking("How much did you cash out for?") if declined else None
    waiting = (one for one in read_money(told).claims if isinstance(one, SessionStart))
    return MoneyTalk.logging(CashOut(amount=amount), *waiting)


def _leaving_or_not(answer: BriefAnswer, asked: re.Match[str], told: str) -> MoneyTalk | None:
    said = _only_figure(told)
    gone, staying = answer.says(WORDS.gone), answer.says(WORDS.staying) or answer.says(WORDS.no)
    if said and answer.figure is None and (gone or staying):
        if said.role in NETS:
            net = -said.cents if said.role is Role.DOWN else said.cents
            return MoneyTalk.logging(CashOutByNet(amount=net) if gone else Net(amount=net))
        return MoneyTalk.logging(CashOut(amount=said.cents) if gone else Stack(amount=said.cents))
    if answer.amount is not None or answer.only(WORDS.yes):
        return MoneyTalk.asking(asked[0])
    return None


def _log_it(answer: BriefAnswer, _asked: re.Match[str], told: str) -> MoneyTalk | None:
    """A buy-in or a cash-out stood beside words that Lyra does not know."""
    if answer.only(WORDS.no):
        return _NEVER_MIND
    if answer.amount is None and not answer.only(WORDS.yes):
        return None
    said = _only_figure(told)
    return _as_told(said, said.cents if said and answer.amount is None else answer.amount)


def _in_its_place(answer: BriefAnswer, _asked: re.Match[str], told: str) -> MoneyTalk | None:
    """The amount was too large, and the rest of the message stands."""
    if answer.amount is None or not (said := _only_figure(told)) or not said.figure:
        return None
    before, after = told[: said.figure.start], told[said.figure.end :]
    return read_money(f"{before}{spell(answer.amount)}{after}").but(only_money=True)


def _stack_or_hand(answer: BriefAnswer, asked: re.Match[str], told: str) -> MoneyTalk | None:
    either_or = asked[1] is None
    claims = read_money(told).claims
    if claims and (answer.only(WORDS.stack) or (answer.only(WORDS.yes) and not either_or)):
        return MoneyTalk.logging(*claims)
    if answer.only(WORDS.no):
        return _NEVER_MIND
    unsettled = answer.amount is not None or answer.only(WORDS.yes)
    return MoneyTalk.asking(asked.string[asked.start() :]) if either_or and unsettled else None


def _tonights(answer: BriefAnswer, asked: re.Match[str], _told: str) -> MoneyTalk | None:
    """The other answer, that it was a forgotten night's cash-out, is read with those."""
    if answer.only(WORDS.no):
        return _NEVER_MIND
    return MoneyTalk.logging(Stack(amount=_quoted(asked))) if answer.only(WORDS.tonight) else None


def _the_room(answer: BriefAnswer, _asked: re.Match[str], told: str) -> MoneyTalk | None:
    if answer.only(WORDS.yes) and (start := session_start(told, phrases_in(told), sure=True)):
        return MoneyTalk.logging(*start.claims)
    return _NEVER_MIND if answer.only(WORDS.no) else None


def _the_stack(answer: BriefAnswer, _asked: re.Match[str], _told: str) -> MoneyTalk | None:
    return None if answer.amount is None else MoneyTalk.logging(Stack(amount=answer.amount))


_QUESTIONS: Final[dict[str, _Reader]] = {
    r"you cash out (?:of it )?for(?: \D*([\d,.]+), your last stack)?": _cashed,
    r"(?:can't|to) be down (\D*[\d,.]*\d)(?:\. Did you rebuy)?\?": _rebought,
    r"How much did you add(?: in all| to get to (\S+))?\?|buy more chips": _added,
    r"Is that your cash-out, or are you still playing\?": _leaving_or_not,
    r"Should I log that\?": _log_it,
    r"What was the amount\?": _in_its_place,
    r"Is that (?:(your stack)|about the hand or your stack)\?": _stack_or_hand,
    WHICH_NIGHT: _tonights,
    r"” the room\?": _the_room,
    r"your stack(?: now)?\?": _the_stack,
}


def _as_told(said: Phrase | None, amount: Cents | None) -> MoneyTalk:
    if said and amount is not None and said.role is Role.CASH_OUT:
        return MoneyTalk.logging(CashOut(amount=amount))
    if said and amount and said.role is Role.BUY_IN:
        return MoneyTalk.logging(BuyIn(amount=amount))
    return MoneyTalk.asking(
        "Should I log that? Say which it is, like “rebought 200” or “cashed out 450”."
    )


def _only_figure(told: str) -> Phrase | None:
    figures = [phrase for phrase in phrases_in(told) if phrase.figure]
    return figures[0] if len(figures) == 1 else None


def _quoted(asked: re.Match[str]) -> Cents:
    return max(amounts_in(re.sub(r"^\D+", "", asked[1])), default=0)
