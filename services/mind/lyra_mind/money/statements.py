"""Keeps the phrases that the player states as fact, about their own money, tonight.

A money phrase counts only if it opens its clause or follows "I", nothing before it has made the
sentence a supposition, a memory or someone else's story, and nothing after it changes its sense.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Final, NamedTuple

from lyra_mind.money.phrases import Phrase, Role
from lyra_poker.money import Cents

STACKS: Final = frozenset({Role.STACK, Role.STACK_ASKED, Role.STACK_MOVED, Role.HOLDING})
NETS: Final = frozenset({Role.UP, Role.DOWN, Role.EVEN})
BUSTS: Final = frozenset({Role.BUST, Role.NO_CHIPS})
FIGURES: Final = frozenset({Role.FIGURE, Role.LOOSE_FIGURE})
BUY_INS: Final = frozenset({Role.BUY_IN, Role.ADDED, Role.FIRST_BUY_IN, Role.TOTAL, Role.TOPPED_TO})
CUES: Final = frozenset({Role.COUNTING, Role.REBUYING, Role.CASHING, Role.LEAVING, Role.APOLOGY})
NEWS: Final = frozenset({Role.MOVED, Role.SITTING_DOWN, Role.BREAK_START, Role.BREAK_END})
STATED: Final = (STACKS | NETS | BUSTS | FIGURES | BUY_INS | CUES | NEWS) | {
    Role.CASH_OUT,
    Role.SWING,
    Role.OLD,
    Role.FORMER,
    Role.UNDO,
}

ENDS: Final = frozenset({Role.STOP, Role.QUESTION, Role.PAUSE, Role.AND})
PADDING: Final = frozenset({Role.FILLER, Role.ASIDE, Role.NOW})
SELF: Final = frozenset({Role.ME, Role.ME_NOW})

_FIRM: Final = frozenset({Role.STACK, Role.STACK_ASKED, Role.BUY_IN, Role.CASH_OUT})
"""These name money outright. The rest borrow everyday words, so what follows must be known."""

_MAY_FOLLOW: Final = STATED | SELF | {Role.AFTER, Role.PLANNING, Role.SCENE}
_SPOILERS: Final = frozenset({Role.PAST, Role.ELSEWHERE, Role.SUPPOSING})

_LEAST_UNMARKED: Final[Cents] = 13_00
"""Up to twelve, a number with no currency is more often an hour, a seat or a head count."""

_LONGEST_TAIL: Final = 12
"""How many phrases after a statement can still bear on it."""


class Statement(NamedTuple):
    phrase: Phrase
    at: int
    """Its place among the message's phrases."""
    now: bool
    """Marked as the latest state of things: "340 now", "340 after rebuying"."""
    of_chips: bool
    """Followed by words such as "in front of me"."""

    @property
    def role(self) -> Role:
        return self.phrase.role

    @property
    def cents(self) -> Cents:
        return self.phrase.cents


@dataclass
class _Context:
    """What the words so far have made of the next phrase."""

    opening: bool = True
    mine: bool = True
    supposed: bool = False
    planned: bool = False
    past: bool = False
    elsewhere: bool = False
    now: bool = False

    @property
    def factual(self) -> bool:
        return not (self.supposed or self.planned or self.past or self.elsewhere)

    def end_clause(self, role: Role, *, in_hand: bool) -> None:
        self.opening, self.now = True, False
        if role is not Role.AND:
            self.planned = False
            # A hand's story swings between players, and comes back to its teller unannounced.
            self.mine |= in_hand
        if role in (Role.STOP, Role.QUESTION):
            self.supposed = self.elsewhere = False

    def hear(self, phrase: Phrase, following: Phrase | None) -> None:
        role = phrase.role
        if role is Role.NOW or role is Role.ME_NOW:
            self.past = False
            self.now |= role is Role.NOW
        if role in SELF:
            self.opening = self.mine = True
        elif role not in PADDING:
            self.mine = role is Role.AT_ME or (self.mine and not self._other(phrase, following))
            self.supposed |= role is Role.SUPPOSING
            self.planned |= role is Role.PLANNING
            self.past |= role is Role.PAST
            self.elsewhere |= role is Role.ELSEWHERE
            self.opening = role in (Role.SCENE, Role.AFTER) or (self.opening and role in STATED)

    def _other(self, phrase: Phrase, following: Phrase | None) -> bool:
        """Whether this phrase makes someone or something else the subject."""
        if phrase.role is Role.PERSON:
            return True
        if not self.opening:
            return False
        # An unknown word with a verb after it is taken for a name: "dave sat down".
        named = phrase.role is Role.UNKNOWN and following is not None and _is_verb(following)
        return named or phrase.role is Role.THING


def statements_in(phrases: Sequence[Phrase], *, in_hand: bool) -> list[Statement]:
    context = _Context()
    found: list[Statement] = []
    sentence = 0
    for at, phrase in enumerate(phrases):
        if phrase.role in ENDS:
            context.end_clause(phrase.role, in_hand=in_hand)
            sentence = at if phrase.role is Role.STOP else sentence
            continue
        ahead = phrases[at + 1 : at + 1 + _LONGEST_TAIL]
        owned = phrase.role in STACKS and phrase.says("my", "me")
        if (
            phrase.role in STATED
            and context.factual
            and (owned or (context.opening and context.mine))
        ):
            tail = list(takewhile(lambda one: one.role not in ENDS, ahead))
            if _stands(phrase, tail, asked=_is_asked(ahead[len(tail) :], tail)):
                found.append(_statement(phrase, at, tail, now=context.now))
            elif any(one.role in (Role.PAST, Role.ELSEWHERE) for one in tail):
                # "In for 300, out for 900 last night": the last words date the whole sentence.
                found = [one for one in found if one.at < sentence or one.now]
        context.hear(phrase, next(_unpadded(ahead), None))
    return found


def _unpadded(phrases: Sequence[Phrase]) -> Iterator[Phrase]:
    return (phrase for phrase in phrases if phrase.role not in PADDING)


def _is_verb(phrase: Phrase) -> bool:
    word = phrase.tokens[0].word
    if phrase.role is Role.UNKNOWN:
        return word.endswith("ed")
    return phrase.role in (Role.VERB, Role.ACTION) or phrase.role in STATED - FIGURES


def _is_asked(after_clause: Sequence[Phrase], tail: Sequence[Phrase]) -> bool:
    """In "down to 80 should I rebuy?" the question mark belongs to the second half."""
    marked = bool(after_clause) and after_clause[0].role is Role.QUESTION
    return marked and not any(phrase.role is Role.PLANNING for phrase in tail)


def _stands(phrase: Phrase, tail: Sequence[Phrase], *, asked: bool) -> bool:
    """Whether the rest of its clause leaves a phrase meaning what it seems to."""
    if asked and phrase.role not in (Role.STACK_ASKED, Role.UNDO):
        return False
    own = takewhile(lambda one: one.role not in (Role.PLANNING, Role.ME_NOW), tail)
    if any(one.role in _SPOILERS for one in own):
        return False
    following = next(_unpadded(tail), None)
    if _too_small(phrase) and not (phrase.role is Role.STACK and following is None):
        return False
    if following is None:
        return True
    if following.role is Role.UNIT or (phrase.figure and following.role is Role.FIGURE):
        return False
    if phrase.role in _FIRM or phrase.role in NEWS or phrase.says("front"):
        return True
    if phrase.role is Role.FIRST_BUY_IN or phrase.role is Role.TOTAL:
        return following.role in _MAY_FOLLOW or following.says("at")
    participle = following.role is Role.UNKNOWN and following.tokens[0].word.endswith("ing")
    return following.role in _MAY_FOLLOW or (participle and phrase.figure is not None)


def _too_small(phrase: Phrase) -> bool:
    figure = phrase.figure
    return figure is not None and not figure.plainly_money and 0 < figure.cents < _LEAST_UNMARKED


def _statement(phrase: Phrase, at: int, tail: Sequence[Phrase], *, now: bool) -> Statement:
    close = [one.role for one in takewhile(lambda one: one.role not in STATED, tail)]
    now = now or phrase.says("now") or Role.NOW in close or Role.AFTER in close
    return Statement(phrase, at, now, of_chips=Role.ASIDE in close)
