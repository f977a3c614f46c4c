"""What stands around a money phrase: the words that lead up to it, and those that trail it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Final, NamedTuple, Self

from lyra_mind.money.roles import ENDS, FIGURES, PADDING, SCENES, SELF, STATED, Role
from lyra_mind.money.terms import TOPICS, Phrase

_LONGEST_NAME: Final = 4
_LONGEST_TAIL: Final = 12
"""How many phrases after a statement can still bear on it."""

_EVENTS: Final = frozenset({Role.ACTION, Role.SETBACK, Role.AT_ME, Role.MOOD, Role.AFTER})
"""Once one of these is told, "I" may start a new clause with no comma before it."""
_LOSSES: Final = frozenset({Role.SETBACK, Role.BUST})
_VERBS: Final = (STATED - FIGURES) | {Role.VERB, Role.ACTION, Role.SETBACK}


class Tail(NamedTuple):
    """The rest of a phrase's clause, and the clause after it."""

    phrases: list[Phrase]
    asked: bool
    afterthought: list[Phrase]

    @classmethod
    def after(cls, at: int, phrases: Sequence[Phrase]) -> Self:
        ahead = phrases[at + 1 : at + 1 + _LONGEST_TAIL]
        # In "down to 80 should I rebuy?" a second clause starts unmarked, and the question is its.
        own = list(takewhile(lambda one: one.role not in ENDS and not _starts_clause(one), ahead))
        ending = ahead[len(own)].role if len(own) < len(ahead) else None
        beyond = ahead[len(own) + 1 :] if ending in (Role.PAUSE, Role.STOP) else []
        following = list(takewhile(lambda one: one.role not in ENDS, beyond))
        return cls(own, ending is Role.QUESTION, _words(following))

    @property
    def words(self) -> list[Phrase]:
        return _words(self.phrases)

    def opens_with(self, role: Role) -> bool:
        """Whether a role comes before the next statement does."""
        close = takewhile(lambda one: one.role not in STATED, self.phrases)
        return any(one.role is role for one in close)

    def has(self, *roles: Role) -> bool:
        return any(phrase.role in roles for phrase in self.phrases)


@dataclass
class _Clause:
    fresh: bool = True
    """Nothing but "I" and padding so far."""
    accounted: bool = True
    """Nothing so far that could change what a money phrase means: "on paper I'm up 600"."""
    by_me: bool = False
    now: bool = False
    eventful: bool = False
    finite: bool = False
    """It tells of something, unlike the first half of "one good pot and I'm even"."""
    nameless: int = 0
    """Unknown words at its head, which a verb after them would make a name."""
    chipless: bool = False
    """Those words name staff or a thing."""
    roles: set[Role] = field(default_factory=set)
    of_the_table: bool = False


@dataclass
class Lead:
    """What the words so far have made of the next phrase."""

    clause: _Clause = field(default_factory=_Clause)
    mine: bool = True
    """The player was the last person spoken of."""
    astray: bool = False
    """The talk has left the table, and would take a "down to 60" along with it."""
    supposed: bool = False
    planned: bool = False
    past: bool = False
    elsewhere: bool = False

    def end_clause(self, end: Phrase, *, in_hand: bool) -> None:
        ended, self.clause = self.clause, _Clause()
        if ended.of_the_table or ended.eventful:
            self.astray = Role.THING in ended.roles
        elif Role.THING in ended.roles or (Role.UNKNOWN in ended.roles and not in_hand):
            self.astray = True
        if end.role is Role.AND:
            self.planned |= bool(ended.roles) and not ended.finite and end.says("and")
        else:
            self.planned = False
            # A hand's story swings between players, and comes back to its teller unannounced.
            self.mine |= in_hand
        if end.role in (Role.STOP, Role.QUESTION):
            self.supposed = self.elsewhere = False

    def hear(self, phrase: Phrase, *, stood: bool) -> None:
        role, clause = phrase.role, self.clause
        if role is Role.NOW or role is Role.ME_NOW:
            self.past = False
            clause.now |= role is Role.NOW
            self.elsewhere &= not phrase.says("tonight")
        if role in SELF:
            self.mine = clause.fresh = clause.by_me = clause.finite = True
            clause.accounted |= clause.eventful
            clause.nameless = 0
        elif role not in PADDING:
            self._follow_subject(phrase)
            self.supposed |= role is Role.SUPPOSING
            self.planned |= role is Role.PLANNING
            self.past |= role is Role.PAST
            self.elsewhere |= role is Role.ELSEWHERE
            closed = stood or role in SCENES
            clause.fresh, clause.accounted = False, closed or role in (Role.AFTER, Role.MOOD)
            clause.eventful |= role in _EVENTS or (closed and role not in FIGURES)
            clause.finite |= clause.eventful or _is_verb(phrase) or _ends(phrase, "ing")
            clause.of_the_table |= phrase.speaks_of("table_talk")
            clause.roles.add(role)

    def _follow_subject(self, phrase: Phrase) -> None:
        clause = self.clause
        # In "lost a pot to Dave, rebought 300" it is still the player who is spoken of.
        clause.by_me |= self.mine and clause.fresh and phrase.role in _LOSSES
        loser = clause.by_me and not _LOSSES.isdisjoint(clause.roles)
        person = phrase.role is Role.PERSON or (
            clause.fresh and phrase.terms[0].word in TOPICS["names"]
        )
        if phrase.role is Role.AT_ME:
            self.mine = True
        elif (person and not loser) or (clause.nameless and self._takes_a_player(phrase)):
            self.mine = False
        unknown = phrase.role in (Role.UNKNOWN, Role.UNIT) and not phrase.speaks_of("table_talk")
        at_head = (clause.fresh and not clause.by_me) or 0 < clause.nameless < _LONGEST_NAME
        clause.nameless = clause.nameless + 1 if unknown and at_head else 0
        clause.chipless |= bool(clause.nameless) and phrase.speaks_of("chipless")

    def _takes_a_player(self, phrase: Phrase) -> bool:
        """Any verb or place at a table may, but the waitress has no stack until she sits down."""
        if self.clause.chipless:
            return phrase.role in STATED - FIGURES
        return _is_verb(phrase) or (phrase.role in SCENES and phrase.speaks_of("whereabouts"))


def _words(phrases: Sequence[Phrase]) -> list[Phrase]:
    return [phrase for phrase in phrases if phrase.role not in PADDING]


def _starts_clause(phrase: Phrase) -> bool:
    return phrase.role is Role.ME_NOW or (phrase.role is Role.PLANNING and not phrase.says("my"))


def _is_verb(phrase: Phrase) -> bool:
    return phrase.role in _VERBS or _ends(phrase, "ed", "'s")


def _ends(phrase: Phrase, *endings: str) -> bool:
    return phrase.role is Role.UNKNOWN and phrase.terms[0].word.endswith(endings)
