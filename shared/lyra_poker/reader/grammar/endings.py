"""Who won, who lost, and which pot."""

from typing import Final

from lyra_poker.reader.facts import Group, Outcome, Result, Share, Who
from lyra_poker.reader.grammar.reading import Holder, Reading
from lyra_poker.reader.tokens import PADDING, Kind, Token, at, skip

_RESULTS: Final = {
    "win": Result.WIN,
    "good": Result.WIN,
    "beat": Result.WIN,
    "lose": Result.LOSE,
    "no_good": Result.LOSE,
    "chop": Result.CHOP,
}


def result(reading: Reading, token: Token) -> None:
    outcome = Outcome(_whose(reading, token), _RESULTS[token.value])
    after = reading.next(PADDING | {Kind.AMOUNT})
    if after.kind is Kind.MADE and token.value == "win" and token.word.startswith(("take", "pick")):
        return
    if token.value == "beat" and after.who and after.who.hero:
        outcome = Outcome(after.who, Result.LOSE)
    if (
        token.word.startswith("double")
        and after.who
        and after.value != "possessive"
        and "through" not in token.word
        and reading.next(offset=2).kind is not Kind.HAS
    ):
        outcome.result = Result.LOSE  # "I doubled up Marcy"
    if after.kind in (Kind.RUN, Kind.ORDINAL):
        outcome.run = int(after.value)
    reading.facts.append(outcome)
    if after.kind is Kind.SHARE:
        outcome.share = Share(after.value)
        reading.index = skip(reading.tokens, reading.index + 1, PADDING | {Kind.AMOUNT})
        if reading.peek(1).kind is Kind.AND and reading.next(offset=2).kind is Kind.SHARE:
            outcome.share = None
    reading.ended, reading.act, reading.topic = reading.acted, None, outcome.who
    if token.value == "beat" or (token.value == "lose" and reading.next().kind is Kind.TO):
        reading.holder = Holder(Who(hero=not outcome.who.hero), shown=True)


def _whose(reading: Reading, token: Token) -> Who:
    if who := reading.take_subject():
        return Who(hero=True) if who.group in (Group.BOTH, Group.ALL) else who
    before = reading.previous({Kind.FILLER, Kind.WHO})
    third_person = token.word.split()[0].endswith("s") and token.value not in ("good", "no_good")
    joined = before.kind in (Kind.AND, Kind.THEN, Kind.CARDS, Kind.MADE, Kind.TO)
    if (
        reading.topic
        and not reading.topic.group
        and (third_person or (joined and not (token.value == "lose" and token.word == "lose")))
    ):
        return reading.topic
    return Who(hero=not third_person and not token.word.endswith(" me"))


def share(reading: Reading, token: Token) -> None:
    """ "I get the side", or "main to UTG"."""
    index = skip(
        reading.tokens, reading.index + 1, PADDING | {Kind.TO, Kind.BE, Kind.AMOUNT, Kind.MOVE}
    )
    winner = at(reading.tokens, index).who if reading.peek(1).kind is not Kind.AMOUNT else None
    if token.word.startswith(("take", "took", "get", "got")) or reading.subjects:
        winner = reading.take_subject() or reading.topic or Who(hero=True)
    elif winner and at(reading.tokens, index + 1).kind not in (Kind.MOVE, Kind.HAS):
        reading.index = index
    else:
        return
    reading.facts.append(Outcome(winner, Result.WIN, Share(token.value)))
