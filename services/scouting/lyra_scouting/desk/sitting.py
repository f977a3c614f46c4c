"""A turn at the desk while it is being worked out."""

from dataclasses import dataclass, field

from lyra_poker.profile import Profile
from lyra_scouting.cabinet import Cabinet
from lyra_scouting.desk.identifying import Identifier
from lyra_scouting.desk.note import Writer
from lyra_scouting.directory import Directory
from lyra_scouting.hearing.message import Message
from lyra_scouting.hearing.subjects import Subject, brings_in_anyone
from lyra_scouting.mentions.night import Night
from lyra_shared.contracts.desk import Asking, Consult, Encounter, Merger, Parting, Ruling
from lyra_shared.contracts.mind import MessageType
from lyra_shared.contracts.seats import SeatChange


@dataclass
class Sitting:
    query: Consult
    message: Message
    cabinet: Cabinet
    directory: Directory
    night: Night
    who: Identifier
    writer: Writer

    met: list[tuple[Subject, Encounter]] = field(default_factory=list)
    seating: list[SeatChange] = field(default_factory=list)
    ruling: Ruling | None = None
    merger: Merger | None = None
    parting: Parting | None = None
    asking: tuple[Asking, str] | None = None
    """The question put, and the mention that it is about."""
    answer: tuple[int, int] | None = None
    """The stretch of the message that was an answer or an order."""
    told: list[Subject] = field(default_factory=list)
    """Those of whom an answer tells, where the message itself names nobody."""
    profiles: dict[str, Profile] = field(default_factory=dict)
    """Of the man whom Lyra had asked about, where the message is the answer."""
    wants_the_note: bool = False
    """He has just said who was meant."""
    asks_of_a_stranger: bool = False
    lost_a_read: bool = False
    """It was of a "he" who means nobody."""
    lines: list[str] = field(default_factory=list)
    """What Lyra says that she did."""
    question: str | None = None

    @property
    def was_asking(self) -> Asking | None:
        """The question that this message may be the answer to."""
        night = self.night
        return night.last_turn.asking if night.last_turn and night.focus else None

    @property
    def changes_the_subject(self) -> bool:
        """Whether a later "he" could mean somebody whom the desk does not know."""
        if self.ruling:
            return False
        message = self.message
        return self.query.type is MessageType.HAND or brings_in_anyone(message, 0, len(message))

    def seat(self, change: SeatChange) -> None:
        self.seating.append(change)
        self.night.table.apply(change, self.query.at)

    def amend(self, found: Encounter, **changes: bool) -> None:
        self.met = [(s, e.but(**changes) if e.id == found.id else e) for s, e in self.met]

    def ask(self, asking: Asking, about: Encounter, question: str) -> None:
        self.asking = asking, about.id
        self.question = question
