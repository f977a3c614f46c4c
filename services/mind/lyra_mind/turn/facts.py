"""What running a plan has established. The reply and the prompt are both made from it."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

from lyra_mind.intents import Question
from lyra_mind.turn.context import Context, Told
from lyra_shared.contracts.chat import Turn
from lyra_shared.contracts.desk import Consultation
from lyra_shared.contracts.hands import Study
from lyra_shared.contracts.seats import TableView


@dataclass(frozen=True)
class Facts:
    context: Context
    """With this turn's writes in its books."""
    turn: Turn
    """All but the reply."""
    receipts: tuple[str, ...] = ()
    notices: tuple[str, ...] = ()
    """What was not done, and why."""
    question: Question | None = None
    study: Study | None = None
    """Of the hand that this turn kept."""
    consultation: Consultation = field(default_factory=Consultation)
    desk_away: bool = False
    answers: tuple[str, ...] = ()
    """From the logbook or the engine."""
    advises: bool = False
    """One of those would help with a hand."""
    verbatim: bool = False
    """One of them says what it left out, which a model might not."""
    quoted: frozenset[str] = frozenset()
    """The records that they draw on."""
    briefing: str | None = None
    """For a session that this message started."""
    table: TableView | None = None
    """Who sits where. It is fetched only for a prompt."""

    @property
    def answer(self) -> str | None:
        return " ".join(self.answers) or None

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)

    def showing(self, **changes: Any) -> Self:
        """With some of the turn's fields changed."""
        return self.but(turn=self.turn.but(**changes))

    def noting(self, notice: str) -> Self:
        return self.but(notices=(*self.notices, notice))


def blank_turn(told: Told) -> Turn:
    return Turn(id=told.id, at=told.at, session_id=told.session_id, text=told.text)
