"""What an amount is: a size, a pot, a stack or a result."""

from dataclasses import replace
from typing import Final

from lyra_poker.reader.facts import (
    FOLDS,
    WAGERS,
    Act,
    Blinds,
    Bomb,
    Covers,
    Depth,
    Holds,
    Net,
    PotSize,
    Size,
    Stack,
    Unit,
    Unread,
    Verb,
    Voice,
    Who,
)
from lyra_poker.reader.grammar import action
from lyra_poker.reader.grammar.reading import Reading
from lyra_poker.reader.tokens import CLAUSE_ENDS, PADDING, Kind, Token, at

_LINKS: Final = PADDING | {Kind.BE, Kind.OF}
_BEFORE_A_BARE_SIZE: Final = CLAUSE_ENDS | {
    Kind.MOVE,
    Kind.CARDS,
    Kind.SLASH,
    Kind.AMOUNT,
    Kind.STREET,
    Kind.THEN,
    Kind.PLAYER,
    Kind.BLANK,
}


def amount(reading: Reading, token: Token) -> None:
    size = token.size
    assert size
    if reading.next({Kind.GAME}).kind is Kind.BOMB:
        return
    for rule in (_result, _pot, _stack, _size, _ante, _bare_size):
        if rule(reading, token, size):
            return
    if reading.acted and not reading.ended:
        reading.facts.append(Unread(reading.clause()))


def _result(reading: Reading, _: Token, size: Size) -> bool:
    before = reading.previous(_LINKS | {Kind.FOR})
    if reading.peek(1).kind is Kind.POT or reading.dealing:
        return False
    if before.kind is Kind.SIGN and not (reading.act and reading.act.size is None):
        lost = before.value == "-"
    elif before.kind is Kind.RESULT:
        lost = True
        if before.value != "lose" or (reading.topic and not reading.topic.hero):
            return True  # What someone "wins" may be the pot or the profit.
    elif before.kind is Kind.NET:
        lost = before.word == "cost me"
    else:
        return before.kind is Kind.SHARE or reading.peek(1).kind is Kind.SHARE
    reading.facts.append(Net(replace(size, count=-size.count if lost else size.count)))
    return True


def _pot(reading: Reading, _: Token, size: Size) -> bool:
    before, after = (
        reading.previous(_LINKS | {Kind.TO, Kind.AT}),
        reading.next({Kind.FILLER, Kind.BE}),
    )
    if size.unit in (Unit.POT, Unit.TIMES):
        return False
    if (
        reading.previous(_LINKS | {Kind.POT}).kind is Kind.INTO
        and reading.act in reading.facts[-1:]
    ):
        reading.facts.insert(-1, PotSize(size))
        return True
    sizing = reading.act is not None and reading.act.size is None and reading.act.verb in WAGERS
    named = (before.kind is Kind.POT and before.value != "after") or (
        after.kind is Kind.POT
        and not sizing
        and (after.value == "after" or not reading.next(_LINKS, 2).size)
    )
    bracketed = (
        reading.peek(-1).kind is Kind.BRACKET
        and not reading.subjects
        and not reading.act
        and not reading.topic
    )
    before_cards = reading.next(PADDING | {Kind.STOP, Kind.COMMA, Kind.BE}).kind is Kind.CARDS
    if not (named or (reading.postflop and bracketed) or (reading.dealing and before_cards)):
        return False
    final = "final" in (before.value, after.value) or reading.ended
    reading.facts.append(PotSize(size, final))
    return True


def _stack(reading: Reading, _: Token, size: Size) -> bool:
    before, after = reading.previous(_LINKS | {Kind.AT}), reading.peek(1)
    word = after if after.kind is Kind.STACK else before if before.kind is Kind.STACK else None
    holder, act = reading.holder, reading.act
    if size.unit in (Unit.POT, Unit.TIMES) or not (word or holder):
        return False
    if (
        act
        and act.size is None
        and not holder
        and not reading.subjects
        and word is after
        and after.value == "total"
    ):
        return False
    if word is before and before.value in ("behind", "total") and not holder:
        return False
    who = (holder.who if holder else None) or (
        reading.subjects[-1] if reading.subjects else reading.topic
    )
    if word is after:
        after.kind = Kind.FILLER
    depth = Depth.START
    if (word and word.value == "behind") or (
        not word and holder and holder.present_tense and reading.postflop
    ):
        depth = Depth.BEHIND
    elif (
        word
        and word.value == "effective"
        and not (word.word == "deep" and who and not _is_we(reading))
    ) or _is_we(reading):
        depth, who = Depth.EFFECTIVE, None
    if who or depth is not Depth.START or not reading.postflop:
        reading.facts.append(Stack(who, size, depth))
    reading.holder = None
    if reading.subjects and reading.subjects[-1].hero and _is_we(reading):
        reading.subjects.pop()
    return True


def _is_we(reading: Reading) -> bool:
    subject = at(reading.tokens, reading.subject_at)
    plural = subject.value == "we" or (subject.who is not None and subject.who.group is not None)
    return plural and subject.who is reading.topic


def _size(reading: Reading, token: Token, size: Size) -> bool:
    act = reading.act
    if act is None or reading.subjects or act.verb in (Verb.CHECK, Verb.CHECK_DOWN):
        return False
    before = reading.previous()
    if act.verb in FOLDS and before.kind not in (Kind.TO, Kind.FOR):
        return False
    if act.size is None:
        act.size, act.or_cards = size, token.cards
        return True
    if (
        before.kind in (Kind.TO, Kind.FOR)
        or reading.peek(-1).kind is Kind.BRACKET
        or act.size.unit in (Unit.POT, Unit.TIMES)
    ):
        if len(act.or_cards) == 2 and not reading.hero_dealt and before.kind is Kind.TO:
            reading.facts.append(Holds(act.who, act.or_cards))  # "I raise 99 to 20"
        if size.unit is Unit.CASH or act.size.unit is not Unit.CASH:
            act.size, act.or_cards = size, ()
        return True
    return False


def _ante(reading: Reading, _: Token, size: Size) -> bool:
    bomb = next((fact for fact in reading.facts[:20] if isinstance(fact, Bomb)), None)
    if bomb is None or bomb.ante or reading.postflop:
        return False
    bomb.ante = size
    return True


def _bare_size(reading: Reading, token: Token, size: Size) -> bool:
    """ "CO 40", or "check, 25, call"."""
    before = reading.previous(PADDING | {Kind.TO})
    guessed = (
        before.kind is Kind.UNKNOWN
        and before.word.endswith(("s", "ed"))
        and bool(reading.subjects)
        and reading.postflop
    )
    counts_something = reading.peek(1).kind in (Kind.UNKNOWN, Kind.PLAIN, Kind.HEADS, Kind.BE)
    if (before.kind not in _BEFORE_A_BARE_SIZE and not guessed) or counts_something:
        return False
    last = reading.facts[-1] if reading.facts else None
    if (
        isinstance(last, Act)
        and last.verb in WAGERS
        and not reading.subjects
        and reading.peek(-1).kind is Kind.COMMA
    ) and (last.size is None or last.size.unit is Unit.POT):
        last.size = size  # "he bets big, 200"
        return True
    act = Act(Verb.PUT, reading.take_subject(), size, Voice.TERSE, or_cards=token.cards)
    act.text, act.sentence, act.guessed = reading.clause(), reading.sentence, guessed
    was_acting = reading.acted
    action.add(reading, act)
    reading.acted = was_acting or reading.postflop
    return True


def stakes(reading: Reading, token: Token) -> None:
    assert token.stakes
    reading.facts.append(Blinds(token.stakes))


def covers(reading: Reading, token: Token) -> None:
    who = reading.subjects[-1] if reading.subjects else reading.topic
    if token.word == "covered":
        who = Who(hero=reading.peek(-1).word in ("him", "her", "them"))
    reading.facts.append(Covers(who or Who(hero=not token.word.startswith("covers"))))
