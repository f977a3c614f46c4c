"""Pot odds, outs and the chances that every player asks about, worked out and never recited."""

import re
from math import comb
from typing import Final

from lyra_mind.answers.words import WORDS, as_a_question
from lyra_mind.intents import Intent
from lyra_mind.money import amounts_in, read_money
from lyra_mind.turn.context import Context, Heard
from lyra_mind.turn.facts import Facts
from lyra_mind.turn.records import Records
from lyra_mind.turn.table import Table
from lyra_mind.wording import any_of
from lyra_poker.money import Cents
from lyra_poker.price import equity_needed, folds_needed
from lyra_shared.contracts.mind import MessageType

_SUM: Final = r"[$€£]?(?<![\d/])(\d[\d,]{0,9}(?:\.\d\d?)?k?)(?![\d/])"
_INTO: Final = re.compile(rf"{_SUM} (?:bet )?(?:in ?to|in) (?:a |the )?(?:pot of )?{_SUM}")
_TO_WIN: Final = re.compile(rf"{_SUM} to win {_SUM}")
_TO_CALL: Final = re.compile(rf"{_SUM} (?:more )?to (?:call|me)|(?:call|calling) {_SUM}")
_BET: Final = re.compile(rf"(?:bets?|shoves|jams)(?: is| of)? {_SUM}|{_SUM} bet")
_POT: Final = re.compile(rf"pot(?: is| of|'s| was|:|=)? ?{_SUM}|{_SUM} (?:in the )?pot")
_CARDS: Final = re.compile(r"\b(?:(?:[2-9tjqka][cdhs]){2,}|(?!at\b)[tjqka][2-9tjqka][so]?|i had)\b")
_OUTS: Final = re.compile(r"\b(\d\d?)[ -]out(?:s|er)\b")
_ASKS_A_PRICE: Final = any_of(WORDS.asks_a_price)
_ASKS_A_CHANCE: Final = any_of(WORDS.asks_a_chance)
_FLOPS: Final = comb(50, 3)
_DEALS: Final = comb(52, 2)
_CHANCES: Final = (
    (
        r"flop\w* (?:a )?set|set on the flop|set.?min",
        "A pocket pair flops a set or better",
        1 - comb(48, 3) / _FLOPS,
    ),
    (r"flop\w* (?:a )?flush draw", "Suited cards flop a flush draw", comb(11, 2) * 39 / _FLOPS),
    (r"flop\w* (?:a )?flush", "Suited cards flop a flush", comb(11, 3) / _FLOPS),
    (
        r"flop\w* (?:a )?pair|(?:hit|pair)\w* the flop",
        "Unpaired cards pair the flop",
        1 - comb(44, 3) / _FLOPS,
    ),
    (
        r"(?:dealt|get\w*) (?:pocket )?(?:aces|kings|queens|aa|kk|qq)\b",
        "You’re dealt any one pair",
        6 / _DEALS,
    ),
    (r"(?:dealt|get\w*) a (?:pocket )?pair", "You’re dealt a pocket pair", 13 * 6 / _DEALS),
)

table = Table()


class Arithmetic(Intent):
    """A sum that is worked out as soon as it is heard."""

    tone, advises = MessageType.CHAT, True
    answer: str


@table.hears
def sums(context: Context) -> Heard | None:
    if read_money(context.text).only_money:
        return None
    text = as_a_question(context)
    answer = price(text, context) if text and not read_money(context.rest).claims else None
    if not answer and context.type is not MessageType.HAND:
        answer = chance(text)
    if not answer:
        return None
    return Heard((Arithmetic(answer=answer),), closes=not read_money(context.rest).claims)


@table.answers
async def worked_out(asked: Arithmetic, _facts: Facts, _records: Records) -> str:
    return asked.answer


def price(text: str, context: Context) -> str | None:
    """Where cards are told too, it is a hand, and the review prices it."""
    if not _ASKS_A_PRICE.search(text) or _CARDS.search(text):
        return None
    bluffing = re.search(r"bluff|\bfolds?\b.*\bneed|to (?:work|fold)", text)
    if faced := _bet_and_pot(text):
        bet, pot = faced
        if bluffing:
            sums = f"{context.money(bet)} into {context.money(pot)}"
            return f"A bluff of {sums} has to work {folds_needed(pot, bet):.0%} of the time."
        call = f"Calling {context.money(bet)} to win {context.money(pot + bet)}"
        return " ".join(filter(None, [f"{call} is {_odds(pot + bet, bet)}.", _outs(text)]))
    for words, share in WORDS.sizes.items():
        if re.search(words, text):
            bet, pot = round(share * 600), 600
            if bluffing:
                return f"A bluff of that size has to work {folds_needed(pot, bet):.0%} of the time."
            return f"Calling a bet of that size is {_odds(pot + bet, bet)}."
    return None


def chance(text: str) -> str | None:
    if not _ASKS_A_CHANCE.search(text):
        return None
    for pattern, event, share in _CHANCES:
        if re.search(pattern, text):
            return f"{event} {share:.1%} of the time, about 1 in {round(1 / share, 1):g}."
    return _outs(text)


def _bet_and_pot(text: str) -> tuple[Cents, Cents] | None:
    """The bet, and the pot before it."""
    if found := _INTO.search(text):
        bet, pot = _cents(found[1]), _cents(found[2])
    elif found := _TO_WIN.search(text):
        bet, pot = _cents(found[1]), _cents(found[2]) - _cents(found[1])
    elif (middle := _POT.search(text)) and (found := _BET.search(text) or _TO_CALL.search(text)):
        bet, pot = _cents(found[1] or found[2]), _cents(middle[1] or middle[2])
        if found.re is _TO_CALL:  # "Pot is 150, 50 to call" counts the bet in.
            pot -= bet
    else:
        return None
    return (bet, pot) if bet > 0 and pot > 0 else None


def _cents(typed: str) -> Cents:
    return max(amounts_in(typed), default=0)


def _odds(pot: Cents, to_call: Cents) -> str:
    return f"{round(pot / to_call, 1):g} to 1, so you need {equity_needed(pot, to_call):.0%}"


def _outs(text: str) -> str | None:
    """
    >>> _outs("flush draw")
    '9 outs hit 19.1% of the time on the turn, 19.6% on the river, and 35.0% with both to come.'
    """
    told = _OUTS.search(text)
    named = (outs for words, outs in WORDS.draws.items() if re.search(words, text))
    outs = int(told[1]) if told else next(named, 0)
    if not 0 < outs <= 25:
        return None
    both = 1 - comb(47 - outs, 2) / comb(47, 2)
    return (
        f"{outs} {'outs hit' if outs > 1 else 'out hits'} {outs / 47:.1%} of the time on the turn,"
        f" {outs / 46:.1%} on the river, and {both:.1%} with both to come."
    )
