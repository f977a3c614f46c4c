"""Keeps the phrases that the player states as fact, about their own money, tonight.

A money phrase counts only if every other word of its clause is accounted for, and nothing before
the clause has made it a supposition, a memory or someone else's story. An unknown word is never
taken to be harmless: "down 200 playing three card" is no stack, though no list names that game.
"""

from collections.abc import Sequence
from itertools import takewhile
from typing import Final, NamedTuple

from lyra_mind.money.clauses import Lead, Tail
from lyra_mind.money.roles import (
    BUY_INS,
    CUES,
    ENDS,
    FIGURES,
    NEWS,
    SCENES,
    SELF,
    STACKS,
    STATED,
    UNDOS,
    Role,
)
from lyra_mind.money.terms import Phrase
from lyra_poker.money import Cents

_ENTRIES: Final = frozenset({Role.BUY_IN, Role.CASH_OUT})
_OF_POKER: Final = (
    _ENTRIES | BUY_INS | CUES | NEWS | {Role.STACK_ASKED, Role.LEFT_WITH, Role.BUST, Role.NO_CHIPS}
) - {Role.ADDED}
"""These name their subject outright. The rest borrow everyday words."""

_HARMLESS: Final = STATED | SCENES
_REASONS: Final = SELF | {Role.AFTER, Role.MOOD}
"""From one of these on, a clause only comments on the amount."""
_NOT_TONIGHT: Final = (Role.PAST, Role.ELSEWHERE)
_TAKEN_BACK: Final = (*_NOT_TONIGHT, Role.PERSON, Role.JOKING)
_MOVES_A_STACK: Final = frozenset({Role.COUNTING, Role.ACTION, Role.SETBACK})

_ASIDES: Final = frozenset({Role.FORMER, Role.SWING})
"""These may look back in a sentence that is about tonight: "up 100, had 600 earlier"."""

_HOURS_AND_SEATS: Final[Cents] = 12_00
"""Up to here, a number with no currency is more often an hour, a seat or a head count."""
MINUTES_AND_QUEUES: Final[Cents] = 30_00
"""The same, for wording that suits those too: "20 left", "14 in front of me"."""
_TABLES_AND_WAITS: Final[Cents] = 60_00
"""The same, for "sitting at 44", "out for 45" and "45 more"."""


class Statement(NamedTuple):
    role: Role
    phrase: Phrase
    at: int
    """Its place among the message's phrases."""
    now: bool
    """Marked as the latest state of things: "340 now", "340 after rebuying"."""
    of_chips: bool
    """Followed by words such as "in front of me"."""

    @property
    def cents(self) -> Cents:
        return self.phrase.cents


def statements_in(phrases: Sequence[Phrase], *, in_hand: bool) -> list[Statement]:
    lead = Lead()
    found: list[Statement] = []
    sentence = 0
    for at, phrase in enumerate(phrases):
        if phrase.role in ENDS:
            lead.end_clause(phrase, in_hand=in_hand)
            sentence = at if phrase.role is Role.STOP else sentence
            continue
        role = None
        if phrase.role in STATED or phrase.says("was"):
            tail = Tail.after(at, phrases)
            admitted = phrase.role in STATED and _admitted(phrase, lead, tail)
            if role := _role_in_clause(phrase, tail) if admitted else None:
                now = lead.clause.now or phrase.says("now")
                now |= tail.opens_with(Role.NOW) or tail.opens_with(Role.AFTER)
                found.append(Statement(role, phrase, at, now, tail.opens_with(Role.ASIDE)))
            elif (admitted or phrase.says("was")) and _dates_the_sentence(phrase, tail):
                found = [one for one in found if one.at < sentence or one.now or one.role in STACKS]
        lead.hear(phrase, stood=role is not None)
    return found


def _admitted(phrase: Phrase, lead: Lead, tail: Tail) -> bool:
    """Whether the words before a phrase leave it the player's own, and tonight's."""
    past = lead.past and not tail.opens_with(Role.NOW)
    if lead.supposed or lead.planned or lead.elsewhere or past:
        return False
    if phrase.role in STACKS and phrase.says("my", "me"):
        # After "doubled" or "I jam", "my stack of 200" is what it used to be.
        return not (phrase.says("of") and phrase.says("my") and lead.clause.roles & _MOVES_A_STACK)
    if phrase.terms[0].word == "i":  # "I'm on 79" brings its own subject, and is also a road.
        return lead.clause.accounted and (not lead.astray or phrase.says("left"))
    if lead.astray and not (lead.clause.by_me or _of_poker(phrase, tail)):
        return False
    # "Table broke at 1030" tells the time, and "0 chips left" is no goodbye.
    placed = lead.clause.fresh or phrase.terms[0].word not in ("at", "left")
    placed |= phrase.role is Role.LEFT_WITH and lead.clause.roles == {Role.LEAVING}
    return lead.mine and placed and lead.clause.accounted


def _of_poker(phrase: Phrase, tail: Tail) -> bool:
    named = phrase.says("stack", "chips", "front", "behind", "table", "sitting", "stuck")
    return named or phrase.role in _OF_POKER or tail.opens_with(Role.ASIDE)


def _role_in_clause(phrase: Phrase, tail: Tail) -> Role | None:
    """What the words after a phrase leave of it: itself, a reason to ask, or nothing."""
    if tail.asked and phrase.role is not Role.STACK_ASKED and phrase.role not in UNDOS:
        return None
    if tail.has(*_NOT_TONIGHT, Role.SUPPOSING, Role.JOKING) or _taken_back(phrase, tail):
        return None
    if _too_small(phrase) or (tail.words and _changes_sense(phrase, tail.words[0])):
        return None
    rest = list(takewhile(lambda one: one.role not in _REASONS, tail.words))
    unexplained = [one for one in rest if one.role not in _HARMLESS]
    if not unexplained or _names_a_place(phrase, unexplained):
        return phrase.role
    if phrase.role is Role.BUST and _tells_how(unexplained[0]):
        return phrase.role
    if any(one.role in (Role.VERB, Role.PLANNING, Role.PERSON) for one in unexplained):
        # "Leaving with 500 is the dream", "stack 900 for the old guy"
        runs_on = _is_done(phrase) and unexplained[0].role is Role.UNKNOWN
        return Role.UNCLEAR if runs_on and phrase.role in _ENTRIES else None
    if phrase.role is Role.MOVED or (phrase.role is Role.STACK and phrase.says("stack", "me")):
        return None if phrase.says("of") and phrase.says("stack") else phrase.role
    return Role.UNCLEAR if phrase.role in _ENTRIES else None


def _is_done(phrase: Phrase) -> bool:
    return phrase.terms[0].word.endswith(("ed", "bought"))


def _tells_how(following: Phrase) -> bool:
    """As in "lost it all with KK" and "got stacked by a set"."""
    return following.role is Role.PREPOSITION or following.says("vs", "against", "holding")


def _taken_back(phrase: Phrase, tail: Tail) -> bool:
    """As in "up 900, last week", "up 900, lucky guy" and "up 900, just kidding"."""
    if _is_done(phrase) and any(one.speaks_of("ahead") for one in tail.afterthought):
        return False  # "Cashed out 245, work tomorrow"
    said = [one.role for one in tail.afterthought if one.role is not Role.IDIOM]
    return 0 < len(said) <= 2 and said[-1] in _TAKEN_BACK and set(said[:-1]) <= {Role.UNKNOWN}


def _names_a_place(phrase: Phrase, words: Sequence[Phrase]) -> bool:
    """As in "in for 300 at the Meadows"."""
    bought = phrase.role in (Role.FIRST_BUY_IN, Role.TOTAL)
    name = [one.role for one in words[1:]]
    return bought and words[0].says("at") and 0 < name.count(Role.UNKNOWN) == len(name)


def _dates_the_sentence(phrase: Phrase, tail: Tail) -> bool:
    """As in "in for 300, out for 900 last night", or "out for 900, that was last week"."""
    could = phrase.says("was") or phrase.figure is not None
    return could and tail.has(*_NOT_TONIGHT) and phrase.role not in _ASIDES


def _changes_sense(phrase: Phrase, following: Phrase) -> bool:
    match following.role:
        case Role.UNIT:  # "100 bigs"
            return True
        case Role.COUNTING:  # "colored up some reds"
            return phrase.role is not Role.COUNTING
        case Role.FIGURE:  # "1 250"
            return phrase.figure is not None and phrase.role is not Role.OLD
        case Role.LOOSE_FIGURE:  # "buy in is 100 to 500"
            return phrase.role is Role.FIRST_BUY_IN
        case Role.STAYING if phrase.role is Role.LEAVING:  # "leaving for dinner"
            return True
        case Role.AFTER | Role.TOTAL if phrase.role is Role.BREAK_START:  # "dinner break in 20"
            return True
    # "Leaving at 1230" is not yet.
    return phrase.figure is None and phrase.role in CUES and following.terms[0].word == "at"


def _too_small(phrase: Phrase) -> bool:
    figure = phrase.figure
    if figure is None or figure.plainly_money or phrase.role in CUES or phrase.says("stack"):
        return False
    a_wait = phrase.terms[0].word == "out" or (phrase.role in FIGURES and phrase.says("more"))
    if a_wait or (phrase.role in STACKS and phrase.says("at")):
        return 0 < figure.cents <= _TABLES_AND_WAITS
    vague = phrase.role in (Role.HOLDING, Role.LOOSE_FIGURE) or phrase.says("out", "front", "on")
    return 0 < figure.cents <= (MINUTES_AND_QUEUES if vague else _HOURS_AND_SEATS)
