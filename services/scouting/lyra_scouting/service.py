"""Wires scouting together."""

from functools import partial

from lyra_scouting.cabinet import Cabinet
from lyra_scouting.files import keeping, merging, observations
from lyra_scouting.vectors.index import VectorIndex
from lyra_shared.log.replies import Condition
from lyra_shared.log.rules import Rules
from lyra_shared.log.service import Service
from lyra_shared.settings import Settings

rules = Rules(keeping.rules, merging.rules, observations.rules)


def build(settings: Settings) -> Service[Cabinet]:
    cabinet = Cabinet()
    service = Service("scouting", cabinet, rules, settings, follows=("capture",))
    service.condition = Condition.LOADING
    index = VectorIndex(cabinet.documents, settings)
    service.works(partial(index.follow, service))
    return service
