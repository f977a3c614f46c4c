"""The amounts in a message, whatever the grammar made of them."""

from itertools import pairwise
from typing import Final

from lyra_mind.money.phrases import phrases_in
from lyra_mind.money.roles import Role
from lyra_mind.money.statements import MINUTES_AND_QUEUES
from lyra_mind.money.terms import AMOUNT, Phrase, terms_of
from lyra_poker.money import Cents
from lyra_poker.text import Clause, Doc, Mood, Naming, Person, Unit, When, read
from lyra_poker.text.census import is_given_name

_NOT_TONIGHT: Final = When.PAST, When.WEEKDAY, When.FUTURE, When.HABITUAL
_NO_MONEY: Final = (
    Role.STAYING,
    Role.SCENE,
    Role.PERSON,
    Role.ELSEWHERE,
    Role.PAST,
    Role.FORMER,
    Role.OLD,
)
_LATEST_HOUR: Final[Cents] = 12_00


def amounts_in(text: str) -> set[Cents]:
    """Every amount said, whoever's it is.

    >>> sorted(amounts_in("rebought two hundred at 11:50, have 1.2k"))
    [20000, 120000]
    """
    return {term.cents for term in terms_of(read(text)) if term.word == AMOUNT}


def without_its_excuse(text: str) -> str:
    """A text as far as its one amount, where what follows only tells how he got it wrong.

    >>> without_its_excuse("actually 725 found a chip"), without_its_excuse("no 200 is too much")
    ('actually 725', 'no 200 is too much')
    """
    phrases = phrases_in(text)
    slipped = any(one.speaks_of("slips") for one in phrases)
    if not slipped or any(one.role in (Role.ACTION, Role.QUESTION) for one in phrases):
        return text
    match [(one, after) for one, after in pairwise([*phrases, None]) if one and one.figure]:
        case [(amount, Phrase(role=Role.PAUSE | Role.STOP))] if amount.cents > MINUTES_AND_QUEUES:
            return text[: amount.offsets[1]]
    return text


def is_the_sessions(text: str, at: int) -> bool:
    """Whether the amount at that character is named outright as a stack, rebuy or cash-out."""
    return any(
        one.role in (Role.STACK, Role.BUY_IN, Role.CASH_OUT) and not one.says("chips")
        for one in phrases_in(text)
        if one.figure and one.figure.start == at
    )


def amounts_stated(text: str) -> set[Cents]:
    """Those that may be the player's own money, tonight.

    >>> amounts_stated("table 44, and the tower by my elbow comes to 415")
    {41500}
    >>> amounts_stated("he has 415"), amounts_stated("should I leave at 415?")
    (set(), set())
    """
    doc = read(text)
    figures = {
        figure.start
        for phrase, following in pairwise([*phrases_in(text), None])
        if phrase and (figure := phrase.figure) and phrase.role not in _NO_MONEY
        if not (phrase.says("at", "by") and figure.cents <= _LATEST_HOUR)
        if not (following and following.role is Role.UNIT)
    }
    return {
        amount.cents
        for amount in doc.amounts
        if amount.unit in (None, Unit.CASH) and doc.offsets(amount)[0] in figures
        if _is_his_tonight(doc.clause_at(amount.start), amount.start, doc)
    }


def _is_his_tonight(clause: Clause, at: int, doc: Doc) -> bool:
    named = [one for one in doc.within(doc.people, clause) if one.start < at]
    subject = next(iter(named), None)
    his = not subject or subject.naming is Naming.HERO or _has_only_a_capital(subject, doc)
    return (
        his and clause.mood is Mood.FACT and not (clause.when and clause.when.when in _NOT_TONIGHT)
    )


def _has_only_a_capital(person: Person, doc: Doc) -> bool:
    """A phone gives one to any first word: "Tower of reds comes to 415"."""
    is_named = any(map(is_given_name, doc.words[person.start : person.end]))
    return person.naming is Naming.NAME and person.start == 0 and not is_named
