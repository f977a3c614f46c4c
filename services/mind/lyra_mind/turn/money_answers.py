"""A bare amount is a stack, unless Lyra has just asked what was added or cashed out."""

import re
from datetime import datetime, timedelta
from typing import Final

from lyra_mind.money import BuyIn, CashOut, MoneyTalk, amounts_in, read_money
from lyra_mind.money.claims import LARGEST
from lyra_mind.money.tokens import AMOUNT, tokenise
from lyra_poker.money import Cents
from lyra_shared.contracts.chat import Turn

_STILL_ASKING: Final = timedelta(minutes=10)
"""After this he has let the question go, and a number is his stack again."""

_AROUND_AN_AMOUNT: Final = frozenset({"for", "about", "like", "just", "."})
_ADDED: Final = re.compile(r"How much did you add(?: in all| to get to (\S+))?\?|buy more chips")
_CASHED: Final = re.compile(r"you cash out (?:of it )?for|Tell me what you left with")


def as_the_amount_asked_for(text: str, at: datetime, last: Turn) -> MoneyTalk | None:
    amount = _bare_amount(text)
    if amount is None or abs(at - last.at) > _STILL_ASKING:
        return None
    # Messages that were queued offline arrive before the reply to the first of them.
    asked = last.reply or read_money(last.text).doubt or ""
    if _CASHED.search(asked):
        return MoneyTalk(claims=(CashOut(amount=amount),), only_money=True)
    if not (added := _ADDED.search(asked)) or not amount:
        return None
    if added[1] and (target := max(amounts_in(added[1]))) >= amount:
        buy_in = BuyIn(amount=amount, stack_before=target - amount)
    else:  # Read as one sentence, "busted, rebought" and "300" keep the bust.
        together = read_money(f"{last.text.rstrip('.! ')} {text}").claims
        told = (one for one in together if isinstance(one, BuyIn) and one.amount == amount)
        buy_in = next(told, BuyIn(amount=amount))
    return MoneyTalk(claims=(buy_in,), only_money=True)


def _bare_amount(text: str) -> Cents | None:
    """
    >>> _bare_amount("for $300"), _bare_amount("two hundred"), _bare_amount("stack 300")
    (30000, 20000, None)
    """
    words = [token.word for token in tokenise(text) if token.word not in _AROUND_AN_AMOUNT]
    amount = max(amounts_in(text), default=0)
    return amount if words == [AMOUNT] and amount <= LARGEST else None
