"""A domain as pure functions of its state. Each is registered for the message it is annotated with.

rules = Rules[Logbook]()

@rules.decides
def add_note(book: Logbook, request: AddNote, stamp: Stamp) -> NoteAdded: ...

@rules.folds
def note_added(book: Logbook, event: NoteAdded) -> None: ...
"""

from collections.abc import Callable
from inspect import signature
from types import UnionType
from typing import Any, Generic, TypeVar, get_args

from lyra_shared.log.messages import Answer, Done, Event, Query, Request, Stamp

S = TypeVar("S")
E = TypeVar("E", bound=Event)
R = TypeVar("R", bound=Request[Any])
Q = TypeVar("Q", bound=Query[Any])
Out = TypeVar("Out", bound=Event)
Shown = TypeVar("Shown", bound=Answer)


class Rules(Generic[S]):
    def __init__(self, *topics: "Rules[S]") -> None:
        """No rules yet, or those of several topics together."""
        self.decisions: dict[type[Request[Any]], Callable[[S, Any, Stamp], Event]] = {}
        self.foldings: dict[type[Event], list[Callable[[S, Any], None]]] = {}
        self.presenters: dict[type[Event], Callable[[S, Any], Answer]] = {}
        self.queries: dict[type[Query[Any]], Callable[[S, Any], Answer]] = {}
        for topic in topics:
            self.decisions |= topic.decisions
            self.presenters |= topic.presenters
            self.queries |= topic.queries
            for kind, folds in topic.foldings.items():
                self.foldings.setdefault(kind, []).extend(folds)

    def decides(self, rule: Callable[[S, R, Stamp], Out]) -> Callable[[S, R, Stamp], Out]:
        """Turns a request into one event, or raises `Refused`. Quick, and changes nothing."""
        self.decisions |= dict.fromkeys(messages_taken(rule), rule)
        return rule

    def folds(self, rule: Callable[[S, E], None]) -> Callable[[S, E], None]:
        """Applies an event to the state. Concludes nothing anew, and never refuses."""
        for kind in messages_taken(rule):
            self.foldings.setdefault(kind, []).append(rule)
        return rule

    def presents(self, rule: Callable[[S, E], Shown]) -> Callable[[S, E], Shown]:
        """Gives the writer his answer once his event is folded. Without one he gets `Done`."""
        self.presenters |= dict.fromkeys(messages_taken(rule), rule)
        return rule

    def answers(self, rule: Callable[[S, Q], Shown]) -> Callable[[S, Q], Shown]:
        """Answers a query from the state alone, or raises `Refused`."""
        self.queries |= dict.fromkeys(messages_taken(rule), rule)
        return rule

    def fold(self, state: S, event: Event) -> None:
        for rule in self.foldings.get(type(event), ()):
            rule(state, event)

    def present(self, state: S, event: Event) -> Answer:
        rule = self.presenters.get(type(event))
        return rule(state, event) if rule else Done()


def messages_taken(rule: Callable[..., object], position: int = 1) -> tuple[Any, ...]:
    """The type of one of a rule's parameters, or each type of a union."""
    taken = list(signature(rule, eval_str=True).parameters.values())[position].annotation
    return get_args(taken) if isinstance(taken, UnionType) else (taken,)
