"""What scouting stores. Each record names its source, so that it can be moved or taken back."""

from collections.abc import Iterable
from datetime import datetime
from enum import StrEnum
from typing import Final, Self

from lyra_poker.profile import Showdown
from lyra_poker.value import Value
from lyra_shared.contracts.desk import Asking, Encounter, MentionOutcome, Merger, Ruling
from lyra_shared.contracts.players import Observation, Remark
from lyra_shared.contracts.seats import Mark, SeatChange
from lyra_shared.log.messages import Moment


class FactKind(StrEnum):
    """The first six are named as the fields of `Particulars` are."""

    NAME = "name"
    NICKNAME = "nicknames"
    LOOK = "descriptors"
    CATEGORY = "category"
    STYLE = "style"
    TAG = "tags"
    CONFIRMED = "confirmed"
    """A phrasing that means him."""
    DENIED = "denied"
    LACKS = "lacks"
    """A descriptor of somebody he was mistaken for."""


LATEST_WINS: Final = (
    FactKind.NAME,
    FactKind.CATEGORY,
    FactKind.STYLE,
    FactKind.CONFIRMED,
    FactKind.DENIED,
)


class Fact(Value):
    kind: FactKind
    text: str
    at: Moment
    source: str | None = None
    """The mention, read or ruling that it came from. What the player typed on the file has none."""


class Opponent(Value):
    """One file as it was opened. After a merge, several make up one `File`."""

    id: str
    survivor: str
    """Where his merges lead: his own id, unless he was merged."""
    merged_into: str | None = None
    venue: str
    facts: tuple[Fact, ...] = ()
    struck: tuple[Fact, ...] = ()
    """Taken off while he was merged with another. An unmerge puts them back."""
    opened_at: Moment
    opened_in: str | None = None
    by_lyra: bool = False
    """Opened from chat, and so to be closed again if all that was said of him is taken back."""
    last_seen: Moment
    deleted: bool = False

    def texts(self, kind: FactKind) -> list[str]:
        return [fact.text for fact in self.facts if fact.kind is kind]

    def knowing(
        self, kind: FactKind, texts: Iterable[str | None], at: datetime, source: str | None = None
    ) -> Self:
        """With these facts. One that he already has is only seen again."""
        facts = list(self.facts)
        for text in filter(None, texts):
            twins = (n for n, f in enumerate(facts) if f.kind is kind and _same(f.text, text))
            if (twin := next(twins, None)) is None:
                facts.append(Fact(kind=kind, text=text, at=at, source=source))
            elif kind in LATEST_WINS:
                facts.append(facts.pop(twin))
            else:
                facts[twin] = facts[twin].but(at=max(at, facts[twin].at))
        return self.but(facts=tuple(facts))

    def forgetting(self, *sources: str) -> Self:
        return self.but(
            facts=tuple(fact for fact in self.facts if fact.source not in sources),
            struck=tuple(fact for fact in self.struck if fact.source not in sources),
        )

    def whole(self) -> Self:
        """With what was struck. It comes first, so that whatever he was given since still wins."""
        held = {(fact.kind, fact.text.casefold()) for fact in self.facts}
        lost = (fact for fact in self.struck if (fact.kind, fact.text.casefold()) not in held)
        return self.but(facts=(*dict.fromkeys(lost), *self.facts), struck=())


def _same(a: str, b: str) -> bool:
    return a.casefold() == b.casefold()


class Mention(Encounter):
    """An encounter as it is stored. `player_id` follows the player's rulings."""

    turn_id: str
    at: Moment
    session_id: str | None
    venue: str | None
    message: str = ""
    hand_id: int | None = None
    settled: bool = False
    """The player has said who it is, or that he cannot."""

    @property
    def waiting(self) -> bool:
        undecided = self.outcome is MentionOutcome.AMBIGUOUS and not self.settled
        return undecided and self.player_id is None and self.present


class Read(Remark):
    id: str
    player_id: str | None
    mention_id: str | None = None
    at: Moment
    session_id: str | None
    corrected: bool = False
    """The player set its tendencies himself."""


def rated(opponent: Opponent, read: Read) -> Opponent:
    """With the category and style that a read gives him."""
    for kind, text in (FactKind.CATEGORY, read.category), (FactKind.STYLE, read.style):
        opponent = opponent.knowing(kind, [text], read.at, read.id)
    return opponent


class Part(Value):
    """One opponent's part in a hand."""

    player: str
    reference: str
    """Empty for a hand's one opponent, where it does not say who he is."""
    player_id: str | None = None
    """His file, where the player picked it."""
    observation: Observation
    showdown: Showdown


class HandParts(Value):
    id: int
    session_id: str | None
    parts: tuple[Part, ...]


class Seating(SeatChange):
    id: str
    turn_id: str
    session_id: str
    at: Moment


class TallyMark(Mark):
    tally_id: str
    session_id: str
    at: Moment


class PairStanding(StrEnum):
    OPEN = "open"
    DISTINCT = "distinct"
    CLOSED = "closed"
    """Merged once, or dismissed: not known to be two people, and not to be asked again."""


class Pair(Value):
    id: str
    a: str
    b: str
    standing: PairStanding
    at: Moment
    shared: tuple[str, ...] = ()
    tell: str | None = None


class Closing(Value):
    """How a question left the queue, which is all that it takes to put it back."""

    item_id: str
    merger: Merger | None = None
    ruling: Ruling | None = None
    mention_ids: tuple[str, ...] = ()


class Turn(Value):
    """What the next message may refer to, and what an undo needs besides the turn's mentions."""

    id: str
    at: Moment
    session_id: str | None
    focus: str | None
    asking: Asking | None
    merged: str | None = None
    unmerged: Merger | None = None
    ruling: Ruling | None = None
    overruled: dict[str, str | None] = {}
    """Whose each of the ruling's mentions was before."""
