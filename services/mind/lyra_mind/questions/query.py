"""A question about the records, as one value."""

from enum import StrEnum, auto
from typing import ClassVar, Final

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from lyra_mind.intents import Intent
from lyra_mind.questions.periods import Period
from lyra_mind.questions.thresholds import Threshold
from lyra_poker.features import PotKind, Tactic
from lyra_poker.hand import Made, Street
from lyra_shared.contracts.bankroll import Spending
from lyra_shared.contracts.mind import MessageType
from lyra_shared.contracts.sums import Order, Outcome, Split
from lyra_shared.limits import Name

_OF_HANDS: Final = Split.POSITION, Split.HOLDING, Split.POT, Split.OPPONENT


class Measure(StrEnum):
    NET = auto()
    HOURLY = auto()
    HOURS = auto()
    COUNT = auto()
    AVERAGE = auto()
    LIST = auto()
    """The first few in `order`: with an order of won or lost, his best or his worst."""
    LUCK = auto()
    EXPENSES = auto()
    BONUSES = auto()


class AskRecords(Intent):
    """Figures from his sessions or hands. Two values of one filter are compared.

    Periods are in words, such as "last month". For his best or worst, list in order of won or lost.
    """

    tool: ClassVar[str | None] = "get_results"
    tone = MessageType.CHAT
    arguments = (
        *("measure", "hands", "order", "by", "periods", "venues", "stakes", "weekdays"),
        *("opponents", "positions", "holdings", "pots", "street", "action"),
    )

    measure: Measure = Measure.NET
    hands: bool = False
    order: Order = Order.NEWEST
    by: Split | None = None
    limit: int | None = Field(None, ge=1)

    periods: tuple[Name | SkipJsonSchema[Period], ...] = ()
    venues: tuple[Name, ...] = ()
    stakes: tuple[Name, ...] = ()
    weekdays: tuple[Name, ...] = ()
    lengths: tuple[Name, ...] = ()
    opponents: tuple[Name, ...] = ()
    positions: tuple[Name, ...] = ()
    holdings: tuple[Name, ...] = ()
    pots: tuple[PotKind, ...] = ()
    made: Made | None = None
    street: Street | None = None
    action: Tactic | None = None
    outcomes: tuple[Outcome, ...] = ()
    thresholds: tuple[Threshold, ...] = ()
    category: Spending | None = None

    in_big_blinds: bool = False
    extras: tuple[str, ...] = ()
    """What the result is to take in: "bonus", "expenses" or one category of those."""
    combined: bool = False
    """He wants the total of what is compared."""
    judged: bool = False
    """He asks whether he is a winner."""
    strangers: tuple[Name, ...] = ()
    """Words that were not understood. Each may name an opponent."""
    unheeded: tuple[str, ...] = ()
    """The phrases that the query leaves out, unless they turn out to name an opponent."""

    @property
    def outcome(self) -> Outcome | None:
        """The one that all of the answer has."""
        return self.outcomes[0] if len(self.outcomes) == 1 else None

    @property
    def of_hands(self) -> bool:
        filters = self.opponents, self.positions, self.holdings, self.pots, self.made, self.street
        asked = self.hands or self.by in _OF_HANDS or self.measure is Measure.LUCK
        sized = any(one.of == "pot" for one in self.thresholds)
        return asked or sized or any(filters) or self.action is not None


class AskAboutHands(AskRecords):
    """The same, where a log-only room would hold the answer."""

    tool: ClassVar[str | None] = None
    advises = True


class AskDownswing(Intent):
    tone = MessageType.CHAT


class Unheeded(Intent):
    """Words of a question that its answer leaves out. No model may leave this out in turn."""

    tone, verbatim = MessageType.CHAT, True
    phrases: tuple[str, ...]


class Unmeasured(Intent):
    """He asks for a figure that is not kept."""

    tone, verbatim = MessageType.CHAT, True
    figure: str
