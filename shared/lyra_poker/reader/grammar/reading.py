"""What the grammar keeps in mind as it goes: who is being spoken of, and what is expected next."""

from collections.abc import Container
from dataclasses import dataclass, field

from lyra_poker.hand import Street
from lyra_poker.reader.facts import Act, Fact, Present, Who
from lyra_poker.reader.tokens import CLAUSE_ENDS, PADDING, REACH, Kind, Token, ahead, at, skip


@dataclass(slots=True)
class Holder:
    """Whose cards, hand or stack come next."""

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

    subjects: list[Who] = field(default_factory=list)
    """Named, and waiting for a verb."""
    subject_at: int = -1
    topic: Who | None = None
    """The latest subject in this sentence."""
    act: Act | None = None
    """The latest act in this clause, to which a size or a street may still belong."""
    act_at: int = -1
    holder: Holder | None = None
    dealing: bool = False
    """A street or the board was named, and its cards have not come."""
    street: Street | None = None
    run: int = 1
    insert_at: int | None = None
    """Where acts go that are told after what they preceded: "I raise over two limpers"."""

    postflop: bool = False
    hero_placed: bool = False
    hero_dealt: bool = False
    acted: bool = False
    ended: bool = False

    def peek(self, offset: int) -> Token:
        return at(self.tokens, self.index + offset)

    def next(self, past: Container[Kind] = PADDING, offset: int = 1) -> Token:
        return ahead(self.tokens, self.index + offset, past)

    def previous(self, past: Container[Kind] = PADDING) -> Token:
        return at(self.tokens, skip(self.tokens, self.index - 1, past, -1))

    def kinds_since(self, index: int) -> set[Kind]:
        """What stands between an earlier token and this one."""
        if self.index - index > REACH:
            return {Kind.EDGE}
        return {token.kind for token in self.tokens[index + 1 : self.index]}

    def clause(self) -> str:
        """The words round this token, as typed."""
        inside = set(Kind) - CLAUSE_ENDS
        first = skip(self.tokens, self.index, inside, -1) + 1
        last = skip(self.tokens, self.index, inside) - 1
        return self.text[self.tokens[first].start : self.tokens[last].end]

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
        self.holder = self.insert_at = None
        sized_next = self.act and not self.act.size and self.next().kind is Kind.TO
        if not sized_next:
            self.act = None

    def end_sentence(self, token: Token) -> None:
        self.release_subjects()
        self.act = self.topic = self.holder = self.insert_at = None
        self.dealing &= token.value == "line"
        self.sentence += 1
