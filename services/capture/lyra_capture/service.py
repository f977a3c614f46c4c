"""Wires capture together."""

from lyra_capture import hands, notes, venues
from lyra_capture.logbook import Logbook
from lyra_capture.reports import Reports
from lyra_capture.sessions import afterwards, breaks, ledger, lifecycle
from lyra_shared.log.rules import Rules
from lyra_shared.log.service import Service
from lyra_shared.settings import Settings

rules = Rules(
    lifecycle.rules,
    ledger.rules,
    breaks.rules,
    afterwards.rules,
    venues.rules,
    hands.rules,
    notes.rules,
)


def build(settings: Settings) -> Service[Logbook]:
    service = Service("capture", Logbook(), rules, settings)
    reports = Reports(service.state, settings)
    service.answers(reports.results)
    service.answers(reports.sessions)
    service.answers(reports.hands)
    return service
