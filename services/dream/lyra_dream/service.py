"""Wires dream together."""

from lyra_dream.backups import Backups
from lyra_shared.log.rules import Rules
from lyra_shared.log.service import Service
from lyra_shared.log.store import Store
from lyra_shared.settings import Settings


def build(settings: Settings) -> Service[Store]:
    service = Service("dream", Store(), Rules(), settings)
    backups = Backups(service.log, settings)
    service.works(backups.run)
    service.answers(backups.status)
    return service
