"""Keeps the phrases that the player states as fact, about their own money, tonight.

A money phrase counts only if it opens its clause or follows "I", nothing before it has made the
sentence a supposition, a memory or someone else's story, and nothing after it changes its sense.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Final, Literal, NamedTuple

from lyra_mind.money.phrases import Phrase
from lyra_mind.money.roles import (
    CUES,
    ENDS,
    FIGURES,
    PADDING,
    SCENES,
    SELF,
    STACKS,
    STATED,
    Role,
)
from lyra_poker.money import Cents

_FIRM: Final = frozenset({Role.STACK, Role.STACK_ASKED, Role.BUY_IN, Role.CASH_OUT, Role.MOVED})
"""These name their subject outright. The rest borrow everyday words, so what follows them must
be known to be harmless."""

_HARMLESS: Final = STATED | SELF | {Role.AFTER, Role.PLANNING, Role.SCENE}
_ANOTHER_TIME_OR_PLACE: Final = frozenset({Role.PAST, Role.ELSEWHERE})

_ASIDES: Final = frozenset({Role.FORMER, Role.SWING})
"""These may look back in a sentence that is about tonight: "up 100, had 600 earlier"."""

_HOURS_AND_SEATS: Final[Cents] = 12_00
"""Up to here, a number with no currency is more often an hour, a seat or a head count."""
MINUTES_AND_QUEUES: Final[Cents] = 30_00
"""The same, for wording that suits those too: "out for 20", "14 in front of me"."""

_LONGEST_NAME: Final = 4

_LONGEST_TAIL: Final = 12
"""How many phrases after a statement can still bear on it."""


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


class _Tail(NamedTuple):
    """The rest of a phrase's clause."""

    phrases: list[Phrase]
    asked: bool

    @classmethod
    def after(cls, at: int, phrases: Sequence[Phrase]) -> "_Tail":
        ahead = phrases[at + 1 : at + 1 + _LONGEST_TAIL]
        rest = list(takewhile(lambda one: one.role not in ENDS, ahead))
        # In "down to 80 should I rebuy?" a second clause starts unmarked, and the question is its.
        own = list(takewhile(lambda one: one.role not in (Role.PLANNING, Role.ME_NOW), rest))
        ending = ahead[len(own) : len(own) + 1]
        return cls(own, asked=any(one.role is Role.QUESTION for one in ending))

    @property
    def words(self) -> list[Phrase]:
        return [phrase for phrase in self.phrases if phrase.role not in PADDING]

    def opens_with(self, role: Role) -> bool:
        """Whether a role comes before the next statement does."""
        close = takewhile(lambda one: one.role not in STATED, self.phrases)
        return any(one.role is role for one in close)

    def has(self, roles: frozenset[Role]) -> bool:
        return any(phrase.role in roles for phrase in self.phrases)


_NO_TAIL: Final = _Tail([], asked=False)


@dataclass
class _Context:
    """What the words so far have made of the next phrase."""

    fresh: bool = True
    """Nothing but "I" and padding since the clause began."""
    opening: bool = True
    """Fresh, or just after something that a new clause may follow without a comma."""
    subject: Literal["me", "someone", "something"] = "me"
    nameless: int = 0
    """Unknown words at the head of the clause, which a verb after them would make a name."""
    framed: bool = False
    """The clause has had unknown words, which may say when or where: "in Vegas I cashed 900"."""
    supposed: bool = False
    planned: bool = False
    past: bool = False
    elsewhere: bool = False
    now: bool = False

    def admits(self, phrase: Phrase, tail: _Tail) -> bool:
        past = self.past and not tail.opens_with(Role.NOW)
        if self.supposed or self.planned or self.elsewhere or past:
            return False
        if self.framed and phrase.role in (Role.CASH_OUT, Role.LEFT_WITH):
            return False
        if phrase.role in STACKS and phrase.says("my", "me", "i"):
            return True
        # "Table broke at 1030" tells the time, and "0 chips left" is no goodbye.
        needs_fresh = phrase.tokens[0].word in ("at", "left")
        mine = self.subject == "me" or (self.subject == "something" and phrase.role in _FIRM)
        return mine and (self.fresh if needs_fresh else self.opening)

    def end_clause(self, role: Role, *, in_hand: bool) -> None:
        self.fresh, self.opening, self.now = True, True, False
        self.nameless, self.framed = 0, False
        if role is not Role.AND:
            self.planned = False
            # A hand's story swings between players, and comes back to its teller unannounced.
            self.subject = "me" if in_hand else self.subject
        if role in (Role.STOP, Role.QUESTION):
            self.supposed = self.elsewhere = False

    def hear(self, phrase: Phrase, *, stood: bool) -> None:
        role = phrase.role
        if role is Role.NOW or role is Role.ME_NOW:
            self.past = False
            self.now |= role is Role.NOW
            self.elsewhere &= not phrase.says("tonight")
        if role in SELF:
            self.fresh, self.opening, self.subject, self.nameless = True, True, "me", 0
        elif role not in PADDING:
            self._follow_subject(phrase)
            self.framed |= role is Role.UNKNOWN
            self.supposed |= role is Role.SUPPOSING
            self.planned |= role is Role.PLANNING
            self.past |= role is Role.PAST
            self.elsewhere |= role is Role.ELSEWHERE
            self.fresh, self.opening = False, stood or role in SCENES or role is Role.AFTER

    def _follow_subject(self, phrase: Phrase) -> None:
        if phrase.role is Role.AT_ME:
            self.subject = "me"
        elif phrase.role is Role.PERSON or (self.nameless and _is_verb(phrase)):
            self.subject = "someone"
        elif phrase.role is Role.THING and self.fresh and self.subject == "me":
            self.subject = "something"
        naming = phrase.role in (Role.UNKNOWN, Role.UNIT) and (
            self.fresh or 0 < self.nameless < _LONGEST_NAME
        )
        self.nameless = self.nameless + 1 if naming else 0


def statements_in(phrases: Sequence[Phrase], *, in_hand: bool) -> list[Statement]:
    context = _Context()
    found: list[Statement] = []
    sentence = 0
    for at, phrase in enumerate(phrases):
        if phrase.role in ENDS:
            context.end_clause(phrase.role, in_hand=in_hand)
            sentence = at if phrase.role is Role.STOP else sentence
            continue
        tail = _Tail.after(at, phrases) if phrase.role in STATED or phrase.says("was") else _NO_TAIL
        admitted = phrase.role in STATED and context.admits(phrase, tail)
        if stood := admitted and _stands(phrase, tail):
            now = context.now or phrase.says("now") or tail.opens_with(Role.NOW)
            now |= tail.opens_with(Role.AFTER)
            found.append(Statement(phrase.role, phrase, at, now, tail.opens_with(Role.ASIDE)))
        elif (admitted or phrase.says("was")) and _dates_the_sentence(phrase, tail):
            found = [one for one in found if one.at < sentence or one.now or one.role in STACKS]
        context.hear(phrase, stood=stood)
    return found


def _dates_the_sentence(phrase: Phrase, tail: _Tail) -> bool:
    """As in "in for 300, out for 900 last night", or "out for 900, that was last week"."""
    could = phrase.says("was") or phrase.figure is not None
    return could and tail.has(_ANOTHER_TIME_OR_PLACE) and phrase.role not in _ASIDES


def _is_verb(phrase: Phrase) -> bool:
    if phrase.role is Role.UNKNOWN:
        return phrase.tokens[0].word.endswith(("ed", "'s"))
    return phrase.role in (Role.VERB, Role.ACTION, Role.SETBACK) or phrase.role in STATED - FIGURES


def _stands(phrase: Phrase, tail: _Tail) -> bool:
    """Whether the rest of its clause leaves a phrase meaning what it seems to."""
    if tail.asked and phrase.role not in (Role.STACK_ASKED, Role.UNDO):
        return False
    if tail.has(_ANOTHER_TIME_OR_PLACE | {Role.SUPPOSING}) or _too_small(phrase):
        return False
    if not tail.words:
        return True
    following = tail.words[0]
    if _changes_sense(phrase, following):
        return False
    if phrase.role in _FIRM or phrase.says("front"):
        return True
    if following.tokens[0].word == "at":
        # "In for 300 at the Meadows" is so; "leaving at 1230" is not yet.
        return phrase.role in (Role.FIRST_BUY_IN, Role.TOTAL) or (
            phrase.figure is not None and following.role in SCENES
        )
    participle = following.role is Role.UNKNOWN and following.tokens[0].word.endswith("ing")
    return following.role in _HARMLESS or (participle and phrase.figure is not None)


def _changes_sense(phrase: Phrase, following: Phrase) -> bool:
    match following.role:
        case Role.UNIT | Role.COUNTING:  # "100 bigs", "colored up some reds"
            return True
        case Role.FIGURE:  # "1 250"
            return phrase.figure is not None
        case Role.LOOSE_FIGURE:  # "buy in is 100 to 500"
            return phrase.role is Role.FIRST_BUY_IN
        case Role.VERB:  # "moving to 2/5 is scary"
            return phrase.role is Role.MOVED
        case Role.AFTER | Role.TOTAL:  # "dinner break in 20"
            return phrase.role is Role.BREAK_START
    return False


def _too_small(phrase: Phrase) -> bool:
    figure = phrase.figure
    if figure is None or figure.plainly_money or phrase.role in CUES or phrase.says("stack"):
        return False
    vague = phrase.role in (Role.HOLDING, Role.LOOSE_FIGURE) or phrase.says("out", "front")
    return 0 < figure.cents <= (MINUTES_AND_QUEUES if vague else _HOURS_AND_SEATS)
