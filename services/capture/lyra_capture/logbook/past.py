"""A session told afterwards. It has no ledger, so it is never live and has nothing to undo."""

from lyra_poker.value import Value
from lyra_shared.contracts.sessions import PastSession, SessionView, StackView
from lyra_shared.venues import UNKNOWN_VENUE


class Past(Value):
    id: str
    session: PastSession
    import_id: str | None = None
    as_imported: PastSession | None = None
    """Where it differs from its file, so that a later export of that file still matches it."""
    deleted: bool = False
    """It is kept, or importing its file again would bring it back."""

    def view(self) -> SessionView:
        told = self.session
        bought = told.buy_in or 0
        return SessionView(
            id=self.id,
            venue=told.venue or UNKNOWN_VENUE,
            stakes=str(told.stakes) if told.stakes else None,
            started_at=told.started_at,
            ended_at=told.ended_at or told.started_at,
            buy_in_total=bought,
            cash_out=told.cash_out,
            net=told.net,
            hours=told.hours,
            stack=StackView(
                current=told.cash_out or 0, buy_in_total=bought, net=told.net or 0, series=()
            ),
            entries=(),
            stakes_changes=(),
            breaks=(),
            game=told.game,
            notes=told.notes,
            expenses=told.expenses,
            cash_out_due=None,
            past=told,
            sales=told.sales,
            own_net=told.own_net,
        )
