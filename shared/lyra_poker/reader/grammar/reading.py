"""What the grammar keeps in mind as it goes: who is being spoken of, and what is expected next."""

from collections.abc import Container
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Final

from lyra_poker.cards import Card
from lyra_poker.hand import Street
from lyra_poker.reader.facts import (
    WAGERS,
    Act,
    Bomb,
    Deal,
    Fact,
    Holds,
    Outcome,
    Present,
    Reach,
    Share,
    Unread,
)
from lyra_poker.reader.size import Size
from lyra_poker.reader.tokens import CLAUSE_ENDS, PADDING, REACH, Kind, Token, all_but, at, skip
from lyra_poker.reader.who import Group, Who

_MOST_FACTS: Final = 250
"""A nine-handed hand told in full states about 100."""
_LONGEST_QUOTE: Final = 9
"""In tokens."""
_IN_A_CLAUSE: Final = all_but(*CLAUSE_ENDS)
_UP_TO_A_BRACKET: Final = all_but(Kind.BRACKET, Kind.EDGE, Kind.STOP)


@dataclass(frozen=True, slots=True)
class Holder:
    """Whose cards, hand or stack come next. None is whoever acted last."""

    who: Who | None
    shown: bool = False
    present_tense: bool = False


@dataclass(slots=True)
class Reading:
    tokens: list[Token]
    text: str
    index: int = 0
    facts: list[Fact] = field(default_factory=list)
    sentence: int = 0

    # The clause and the sentence
    subjects: list[Who] = field(default_factory=list)
    """Named, and waiting for a verb."""
    subject_at: int = -1
    topic: Who | None = None
    """The latest subject in this sentence."""
    act: Act | None = None
    """The latest act in this clause, to which a size or a street may still belong."""
    act_at: int = -1
    predicate: list[Act] = field(default_factory=list)
    """The acts of the latest verb in this sentence: "check-called" has two."""
    preceded: Act | None = None
    """The act that those being told came before: the raise in "I raise over two limpers"."""
    counted: Act | None = None
    """The act of a number of players who are now being named."""
    size_first: Size | None = None
    """Told before its verb: "a $20 straddle"."""
    holder: Holder | None = None
    outcome: Outcome | None = None
    """The latest result, which may yet turn out to be about only one of the pots."""
    outcome_at: int = -1
    share_first: Share | None = None
    """Told before its result: "for the side pot I beat the button"."""
    dealing: bool = False
    """A street or the board was named, and its cards have not come."""
    street: Street | None = None

    # The story so far
    bomb: Bomb | None = None
    run: int = 1
    twice: bool = False
    postflop: bool = False
    hero_placed: bool = False
    hero_dealt: bool = False
    acted: bool = False
    ended: bool = False

    def peek(self, offset: int) -> Token:
        return at(self.tokens, self.index + offset)

    def offset(self, past: Container[Kind] = PADDING, start: int = 1) -> int:
        """How far ahead the next token is, looking past some kinds."""
        return skip(self.tokens, self.index + start, past) - self.index

    def next(self, past: Container[Kind] = PADDING, start: int = 1) -> Token:
        return self.peek(self.offset(past, start))

    def previous(self, past: Container[Kind] = PADDING) -> Token:
        return at(self.tokens, skip(self.tokens, self.index - 1, past, -1))

    def kinds_since(self, index: int) -> set[Kind]:
        """What stands between an earlier token and this one."""
        if self.index - index > REACH:
            return {Kind.EDGE}
        return {token.kind for token in self.tokens[index + 1 : self.index]}

    def clause(self) -> str:
        """The words round this token, as typed."""
        first = skip(self.tokens, self.index, _IN_A_CLAUSE, -1) + 1
        last = skip(self.tokens, self.index, _IN_A_CLAUSE) - 1
        if last - first > _LONGEST_QUOTE:  # Dictation has no punctuation to stop at.
            first, last = max(first, self.index - 2), min(last, self.index + 2)
        return self.text[self.tokens[first].start : self.tokens[last].end]

    @property
    def in_brackets(self) -> bool:
        return self.previous(_UP_TO_A_BRACKET).text in ("(", "[")

    @property
    def has_a_third_person_hero(self) -> bool:
        """Whether "bets" may be said of the teller, as in "H checks and folds"."""
        return any(token.value == "third_person" for token in self.tokens)

    @property
    def heros_cards(self) -> tuple[Card, ...]:
        """As far as can be known before the hero is found: the first cards told."""
        return next((fact.cards for fact in self.facts if isinstance(fact, Holds)), ())

    @property
    def board(self) -> list[Card]:
        return [card for fact in self.facts if isinstance(fact, Deal) for card in fact.cards]

    @property
    def wagers(self) -> list[Act]:
        """The bets and raises told since a street was last named or dealt."""
        since = takewhile(lambda fact: not isinstance(fact, Deal | Reach), reversed(self.facts))
        return [fact for fact in since if isinstance(fact, Act) and fact.verb in WAGERS][::-1]

    @property
    def unfunded_bomb(self) -> Bomb | None:
        """The bomb pot whose ante has yet to be told."""
        return self.bomb if self.bomb and not self.bomb.ante and not self.postflop else None

    @property
    def open_act(self) -> Act | None:
        """The clause's act, unless a new subject has come since."""
        return None if self.subjects else self.act

    @property
    def last_fact(self) -> Fact | None:
        return self.facts[-1] if self.facts else None

    @property
    def last_act(self) -> Act | None:
        """The latest in this sentence."""
        return self.predicate[-1] if self.predicate else None

    @property
    def wants_a_size(self) -> bool:
        return self.open_act is not None and self.open_act.size is None

    @property
    def is_full(self) -> bool:
        return len(self.facts) >= _MOST_FACTS

    def add(self, act: Act) -> None:
        if self.preceded:
            act.recalled = act.verb in WAGERS
            act.who = act.who or Who(group=Group.COUNTED)
            self.put_before(self.preceded, act)
        else:
            self.facts.append(act)
        self.predicate = [*self.predicate, act] if act.same_player else [act]
        self.act, self.act_at, self.topic = act, self.index, act.who
        self.holder, self.dealing, self.acted = None, False, True

    def conclude(self, outcome: Outcome) -> None:
        outcome.share, self.share_first = outcome.share or self.share_first, None
        outcome.text = self.clause()
        self.facts.append(outcome)
        self.outcome, self.outcome_at = outcome, self.index

    def put_before(self, act: Act, fact: Fact) -> None:
        """For what is told after an act and came before it: "I bet 30 on K72"."""
        self.facts.insert(self.facts.index(act), fact)

    def leave_unread(self) -> None:
        after_a_verb = self.hero_dealt and self.previous({Kind.TO}).kind is Kind.UNKNOWN
        if (self.acted or after_a_verb) and not self.ended:
            self.facts.append(Unread(self.clause()))

    def propose(self, who: Who) -> None:
        self.release_subjects()
        self.subjects, self.subject_at, self.topic = [who], self.index, who
        self.holder = None

    def take_subject(self) -> Who | None:
        """The subject that was waiting, for a verb that takes only one."""
        who = self.subjects.pop() if self.subjects else None
        self.release_subjects()
        return who

    def release_subjects(self) -> None:
        """Whoever was named and did nothing was at least there."""
        self.facts += [Present(who) for who in self.subjects]
        self.subjects = []

    def end_clause(self, _: Token) -> None:
        self.holder = self.preceded = None
        if not (self.wants_a_size and self.next().kind is Kind.TO):
            self.act = None

    def end_sentence(self, token: Token) -> None:
        self.release_subjects()
        self.act = self.topic = self.holder = self.preceded = self.size_first = None
        self.predicate, self.counted, self.share_first = [], None, None
        # A title such as "Overpair facing turn donk" names a street before the hand has begun.
        begun = (isinstance(f, Deal) or (isinstance(f, Act) and f.size) for f in self.facts)
        self.postflop = self.postflop and (self.dealing or any(begun))
        acts = (fact for fact in reversed(self.facts) if isinstance(fact, Act))
        if token.kind is Kind.QUESTION and (last := next(acts, None)):
            last.questioned = True
        self.dealing &= token.value == "line"
        self.sentence += 1

    def finish(self) -> list[Fact]:
        self.release_subjects()
        if self.index < len(self.tokens):
            self.facts.append(Unread(self.text[self.peek(0).start :], surely=True))
        return self.facts
