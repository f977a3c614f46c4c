"""Wires capture together."""

from lyra_capture import hands, lookup, notes, reviews, venues
from lyra_capture.bankroll import entries, terms
from lyra_capture.imports import staging
from lyra_capture.imports.importer import Importer
from lyra_capture.logbook import Logbook
from lyra_capture.reports import Reports
from lyra_capture.results import downswings
from lyra_capture.sessions import afterwards, books, breaks, changes, ledger, lifecycle
from lyra_capture.study import drills, marks
from lyra_capture.study.page import Studies
from lyra_capture.sums import adding, finding
from lyra_shared.log.rules import Rules
from lyra_shared.log.service import Service
from lyra_shared.settings import Settings

rules = Rules(
    lifecycle.rules,
    ledger.rules,
    breaks.rules,
    changes.rules,
    books.rules,
    lookup.rules,
    afterwards.rules,
    venues.rules,
    hands.rules,
    reviews.rules,
    marks.rules,
    drills.rules,
    notes.rules,
    staging.rules,
    entries.rules,
    terms.rules,
    downswings.rules,
    adding.rules,
    finding.rules,
)


def build(settings: Settings) -> Service[Logbook]:
    service = Service("capture", Logbook(), rules, settings)
    reports = Reports(service.state, settings)
    service.answers(reports.results)
    service.answers(reports.sessions)
    service.answers(reports.hands)
    service.answers(reports.balance)
    service.answers(reports.bankroll)
    service.answers(reports.bankroll_file)
    service.answers(reports.year)
    service.answers(reports.year_file)
    studies = Studies(service.state, settings)
    service.answers(studies.study)
    service.answers(studies.drill)
    importer = Importer(service)
    service.answers(importer.preview)
    service.answers(importer.outcome)
    service.works(importer.work)
    return service
