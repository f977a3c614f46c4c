"""How a query and its reply travel between a client and a service."""

from enum import StrEnum
from typing import Any, Generic, Self, TypeVar

from lyra_poker.value import Value
from lyra_shared.log.messages import Answer, Query, Refusal

Q = TypeVar("Q", bound=Query[Any])


class Asked(Value, Generic[Q]):
    query: Q
    seen: int = 0
    """The highest sequence that the caller has seen. The owner folds that far first."""
    cause: str | None = None


class Reply(Value):
    sequence: int = 0
    """How far the service had folded."""
    type: str
    data: Any = None
    shelved: str | None = None
    """Where the whole reply waits, if it is too long for a message."""

    @classmethod
    def of(cls, said: Answer | Refusal, sequence: int) -> Self:
        return cls(sequence=sequence, type=type(said).__name__, data=said)

    def answer(self) -> Answer:
        """The answer inside. A refusal is raised."""
        if self.type == Refusal.__name__:
            raise Refusal.model_validate(self.data).error()
        return Answer.named[self.type].model_validate(self.data)


class GetOutcome(Query[Answer]):
    """Every service answers this one."""

    urgent = True
    request_id: str
    wait: float


class Undecided(Answer):
    in_log: bool


class Condition(StrEnum):
    READY = "ready"
    CATCHING_UP = "catching up"
    LOADING = "loading"
    DEGRADED = "degraded"
    DOWN = "down"


class Health(Answer):
    condition: Condition


class GetHealth(Query[Health]):
    """Every service answers this one, at once."""

    urgent = True
