"""What a sheet's rows become, before they are held against what Lyra has."""

from typing import NamedTuple

from lyra_capture.imports.sheets.tables import TitledRow
from lyra_poker.money import Cents
from lyra_shared.contracts.bankroll import RollEntry
from lyra_shared.contracts.sessions import PastSession


class SessionRow(NamedTuple):
    line: TitledRow
    session: PastSession
    currency: str | None
    claimed: Cents | None
    """The profit as the file has it."""


class EntryRow(NamedTuple):
    line: TitledRow
    entry: RollEntry
    """It has no id yet."""
    currency: str | None
