"""Bringing a file in, which capture does. Scouting follows these events for the opponents."""

from enum import StrEnum
from typing import Literal

from lyra_poker.money import Cents
from lyra_poker.review.model import Review
from lyra_poker.value import Value
from lyra_shared.contracts.bankroll import RollEntry
from lyra_shared.contracts.hands import RecordedHand
from lyra_shared.contracts.import_choices import Choices, Role
from lyra_shared.contracts.sessions import PastSession
from lyra_shared.log.messages import Answer, Done, Event, Moment, Query, Request
from lyra_shared.refusals import Setback

# What is shown


class Option(Value):
    value: str
    label: str


class Doubt(Value):
    """Something that must be chosen before the file can be imported."""

    choice: str
    """The field of `Choices` that settles it."""
    question: str
    options: tuple[Option, ...] = ()
    """For `rates`, the currencies that need one."""

    @property
    def form(self) -> str:
        """How its answer is typed."""
        values = [option.value for option in self.options]
        if self.choice == "player":
            values = [f'"{name}"' for name in values]
        forms = {
            "rates": " and ".join(f"{code}=RATE" for code in values),
            "columns": " or ".join(f'"{pair}"' for pair in values) or "HEADING=MEANING",
            "year": "YYYY",
            "buy_in": "AMOUNT",
        }
        return forms.get(self.choice) or " or ".join(values)


class SkippedRow(Value):
    row: int
    """As a spreadsheet numbers it, or a hand's place in its file."""
    reason: str
    sheet: str | None = None
    likely_duplicate: bool = False
    """If so, `Choices.keep` brings it in."""


class ColumnView(Value):
    heading: str
    role: Role | None
    """`None` where it could not be placed."""
    example: str


class VenueSpelling(Value):
    name: str
    sessions: int
    like: str | None = None
    """Another venue, in the file or in Lyra, that this may be."""


class Report(Answer):
    """What an import added, or would add."""

    import_id: str | None = None
    layout: str
    imported: int = 0
    duplicates: int = 0
    skipped: tuple[SkippedRow, ...] = ()
    """The first thousand."""
    sessions: int = 0
    hands: int = 0
    opponents: int = 0
    entries: int = 0
    """Of the bankroll."""
    net: Cents = 0
    """Of the new sessions, as are the hours."""
    hours: float = 0
    notices: tuple[str, ...] = ()
    """What was assumed, and why a total differs from the file's."""
    doubts: tuple[Doubt, ...] = ()
    columns: tuple[ColumnView, ...] = ()
    venues: tuple[VenueSpelling, ...] = ()
    first_sessions: tuple[PastSession, ...] = ()
    first_entries: tuple[RollEntry, ...] = ()
    first_opponents: tuple["ImportedOpponent", ...] = ()


class ImportState(StrEnum):
    OPEN = "open"
    DONE = "done"
    FAILED = "failed"
    UNDONE = "undone"


class ImportView(Value):
    id: str
    at: Moment
    name: str | None
    upload: str
    choices: Choices
    state: ImportState = ImportState.OPEN
    batches: int = 0
    """How many have been staged."""
    report: Report | None = None
    setback: Setback | None = None


class OneImport(Answer):
    one: ImportView


class PastImport(Value):
    id: str
    at: Moment
    name: str | None
    layout: str
    undone: bool
    sessions: int
    hands: int
    opponents: int
    entries: int
    net: Cents


class Imports(Answer):
    imports: tuple[PastImport, ...]


class ImportProgress(Value):
    """Shown as each batch is saved."""

    import_id: str
    done: int
    total: int


# What is brought in


class ImportedSession(Value):
    id: str
    session: PastSession
    spelling: str
    """The venue as the file has it."""


class ImportedOpponent(Value):
    """A new file, or new notes for one that an earlier import opened."""

    import_id: str
    player_id: str
    mark: str
    """The same for him in every export."""
    venue: str
    called: str = ""
    """As the file has it: a name, or a look in its place. Scouting tells which."""
    name: str | None = None
    descriptors: tuple[str, ...] = ()
    notes: tuple[str, ...]
    shared_notes: tuple[str, ...] = ()
    """Those that an earlier import brought. They stay if that one is undone."""


class SharedRow(Value):
    """A row of this file that an earlier import brought. It stays if that one is undone."""

    table: Literal["past", "hands", "roll"]
    id: str | int


class Batch(Value):
    sessions: tuple[ImportedSession, ...] = ()
    hands: tuple[RecordedHand, ...] = ()
    opponents: tuple[ImportedOpponent, ...] = ()
    entries: tuple[RollEntry, ...] = ()
    shared: tuple[SharedRow, ...] = ()


# Requests


class StartImport(Request[OneImport], owner="capture"):
    upload: str
    """The file's name on the shelf."""
    name: str | None = None
    choices: Choices = Choices()


class StageBatch(Request[Done], owner="capture"):
    import_id: str
    batch: Batch


class FinishImport(Request[Done], owner="capture"):
    import_id: str
    report: Report


class FailImport(Request[Done], owner="capture"):
    import_id: str
    setback: Setback


class UndoImport(Request[Done], owner="capture"):
    import_id: str


class AddReviews(Request[Done], owner="capture"):
    """For imported hands, by number. They are reviewed after their import has finished."""

    reviews: dict[int, Review]


# Events


class ImportEvent(Event, owner="capture"):
    import_id: str


class ImportStarted(ImportEvent):
    at: Moment
    upload: str
    name: str | None
    choices: Choices


class BatchStaged(ImportEvent):
    """Nothing in it shows until its import has finished."""

    batch: Batch


class ImportFinished(ImportEvent):
    at: Moment
    report: Report


class ImportFailed(ImportEvent):
    setback: Setback


class ImportUndone(ImportEvent):
    pass


class ReviewsAdded(Event, owner="capture"):
    reviews: dict[int, Review]


# Queries


class PreviewImport(Query[Report], owner="capture"):
    """What importing a file would do. Nothing is written."""

    upload: str
    choices: Choices = Choices()


class AwaitImport(Query[OneImport], owner="capture"):
    """An import, once it is no longer open or a few seconds have passed."""

    import_id: str


class ListImports(Query[Imports], owner="capture"):
    """The imports that added anything, newest first."""
