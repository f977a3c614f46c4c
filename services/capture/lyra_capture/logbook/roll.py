"""A bankroll entry, as it is kept."""

from lyra_poker.value import Value
from lyra_shared.contracts.bankroll import RollEntry


class RollRow(Value):
    entry: RollEntry
    import_id: str | None = None
    as_imported: RollEntry | None = None
    """Kept, with `deleted`, so that importing its file again undoes no correction."""
    deleted: bool = False
