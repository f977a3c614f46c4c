"""Wires capture together."""

from lyra_capture import hands, notes, venues
from lyra_capture.logbook import Logbook
from lyra_capture.sessions import breaks, ledger, lifecycle
from lyra_shared.log.rules import Rules
from lyra_shared.log.service import Service
from lyra_shared.settings import Settings

rules = Rules(lifecycle.rules, ledger.rules, breaks.rules, venues.rules, hands.rules, notes.rules)


def build(settings: Settings) -> Service[Logbook]:
    return Service("capture", Logbook(), rules, settings)
