"""Who won, who lost, which pot, and how much."""

from dataclasses import replace
from typing import Final

from lyra_poker.cards import ranks_of
from lyra_poker.reader.facts import Act, Holds, Makes, Net, Outcome, Result, Share, Verb, Winnings
from lyra_poker.reader.grammar.reading import Holder, Reading
from lyra_poker.reader.size import Size
from lyra_poker.reader.tokens import LINKS, PADDING, SENTENCE_ENDS, Kind, Token
from lyra_poker.reader.who import Group, Who

_RESULTS: Final = {
    "win": Result.WIN,
    "good": Result.WIN,
    "beat": Result.WIN,
    "lose": Result.LOSE,
    "lose_to": Result.LOSE,
    "no_good": Result.LOSE,
    "chop": Result.CHOP,
}
_BEFORE_ITS_OBJECT: Final = PADDING | {Kind.AMOUNT}


def result(reading: Reading, token: Token) -> None:
    after = reading.next(_BEFORE_ITS_OBJECT)
    if token.value == "lose" and _loses_a_player(reading):
        return
    if after.kind is Kind.MADE and token.word.startswith(("take", "pick")):
        return
    if token.word == "doubled up" and after.kind is Kind.UNKNOWN:
        return  # It may be a name, and then the loss is the hero's.
    outcome = _outcome(reading, token, after)
    reading.facts.append(outcome)
    if after.kind is Kind.SHARE:
        reading.index += reading.offset(_BEFORE_ITS_OBJECT)
        both = reading.peek(1).kind is Kind.AND and reading.next(start=2).kind is Kind.SHARE
        outcome.share = None if both else Share(after.value)
    reading.ended, reading.act, reading.topic = reading.acted, None, outcome.who
    if token.value in ("beat", "lose_to") or (token.value == "lose" and after.kind is Kind.TO):
        opponents = outcome.who is not None and not (outcome.who.hero or outcome.who.holding)
        reading.holder = Holder(Who(hero=opponents), shown=True)


def _loses_a_player(reading: Reading) -> bool:
    """ "We lose the hijack" and "lost one of them" are folds."""
    offset = reading.offset({Kind.ARTICLE})
    lost = reading.peek(offset)
    if not (reading.acted and lost.who and not lost.who.hero and lost.value != "possessive"):
        return False
    if reading.peek(offset + 1).kind in (Kind.MOVE, Kind.HAS):  # "I lose he shows KK"
        return False
    reading.subjects = []
    reading.add(Act(Verb.FOLD, lost.who, text=reading.clause(), sentence=reading.sentence))
    reading.index += offset
    return True


def _outcome(reading: Reading, token: Token, after: Token) -> Outcome:
    who = _whose(reading, token)
    run = int(after.value) if after.kind in (Kind.RUN, Kind.ORDINAL) else None
    if token.value == "beat" and after.who and after.who.hero:
        return Outcome(after.who, Result.LOSE)
    has_an_object = (
        after.who and after.value != "possessive" and reading.next(start=2).kind is not Kind.HAS
    )
    if token.word.startswith("double") and token.word.endswith("up") and has_an_object:
        return Outcome(who, Result.LOSE)  # "I doubled up Marcy"
    return Outcome(who, _RESULTS[token.value], run=run)


def _whose(reading: Reading, token: Token) -> Who | None:
    third_person = token.word.split()[0].endswith("s") and token.value not in ("good", "no_good")
    apart = Kind.COMMA in reading.kinds_since(reading.subject_at) and not third_person
    if (who := reading.take_subject()) and not apart:
        return Who(hero=True) if who.group in (Group.BOTH, Group.ALL) else who
    before, topic = reading.previous({Kind.FILLER, Kind.WHO}), reading.topic
    joined = (
        before.kind in (Kind.AND, Kind.THEN, Kind.CARDS, Kind.MADE, Kind.TO, Kind.BE)
        and token.word != "lose"
    )
    if not joined and _is_set_against_a_rival(reading):
        return Who(hero=True)
    if topic and not topic.group and (third_person or joined):
        return topic
    if third_person and reading.act:
        return None
    return Who(hero=not third_person and not token.word.endswith(" me"))


def _is_set_against_a_rival(reading: Reading) -> bool:
    """A bare "beats JT" or "loses to a set" is said of the hero's hand."""
    if reading.topic and isinstance(reading.last_fact, Holds | Makes):
        return False
    rival = reading.next(PADDING | {Kind.TO, Kind.VERSUS, Kind.POCKET, Kind.UNKNOWN, Kind.PLAIN})
    if rival.value == "possessive":
        return rival.who is not None and not rival.who.hero
    is_a_sum = rival.size and rival is reading.peek(1) and reading.peek(0).value != "beat"
    is_a_hand = rival.kind in (Kind.CARDS, Kind.MADE) and not is_a_sum
    return is_a_hand and not (
        rival.cards and ranks_of(rival.cards) == ranks_of(reading.heros_cards)
    )


def share(reading: Reading, token: Token) -> None:
    """ "I get the side", or "main to UTG"."""
    offset = reading.offset(PADDING | {Kind.TO, Kind.BE, Kind.MOVE})
    winner = reading.peek(offset).who
    if token.word.startswith(("take", "took", "get", "got")) or (reading.subjects and not winner):
        winner = reading.take_subject() or reading.topic or Who(hero=True)
    elif winner and reading.peek(offset + 1).kind not in (Kind.MOVE, Kind.HAS):
        reading.index += offset
    else:
        return
    reading.facts.append(Outcome(winner, Result.WIN, Share(token.value)))


def figure(reading: Reading, size: Size) -> bool:
    """ "-300", "lost 300". What somebody "wins" may be the pot or the profit."""
    before = reading.previous(LINKS | {Kind.FOR})
    if reading.peek(1).kind is Kind.POT or reading.dealing:
        return False
    heros = reading.topic is None or reading.topic.hero
    if (
        (before.kind is Kind.SIGN and not reading.wants_a_size)
        or before.kind is Kind.NET
        or (before.value == "lose" and heros)
    ):
        lost = before.value in ("-", "lose") or before.word == "cost me"
        reading.facts.append(Net(replace(size, count=-size.count if lost else size.count)))
        return True
    if before.value == "win" and reading.ended and reading.peek(1).kind in SENTENCE_ENDS:
        reading.facts.append(Winnings(size))
    return before.kind in (Kind.RESULT, Kind.SHARE) or reading.peek(1).kind is Kind.SHARE
