"""Wires mind together."""

from lyra_shared.log.rules import Rules
from lyra_shared.log.service import Service
from lyra_shared.log.store import Store
from lyra_shared.settings import Settings


def build(settings: Settings) -> Service[Store]:
    return Service("mind", Store(), Rules(), settings)
