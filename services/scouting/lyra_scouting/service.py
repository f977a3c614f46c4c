"""Wires scouting together."""

from functools import partial

from lyra_scouting import forgetting
from lyra_scouting.cabinet import Cabinet
from lyra_scouting.desk import backlog
from lyra_scouting.desk.consulting import Desk
from lyra_scouting.directory import Directory
from lyra_scouting.files import imported, keeping, merging, observations, reads, regulars, rivals
from lyra_scouting.mentions import observing, picks
from lyra_scouting.queue import lanes, pairs
from lyra_scouting.recall import remembering
from lyra_scouting.recall.desk import PatternDesk
from lyra_scouting.recall.tagging import TaggingWorker
from lyra_scouting.table import lineup, seats
from lyra_scouting.vectors.index import VectorIndex
from lyra_shared.log.replies import Condition
from lyra_shared.log.rules import Rules
from lyra_shared.log.service import Service
from lyra_shared.settings import Settings

rules = Rules(
    keeping.rules,
    imported.rules,
    merging.rules,
    reads.rules,
    rivals.rules,
    observations.rules,
    observing.rules,
    picks.rules,
    backlog.rules,
    regulars.rules,
    lineup.rules,
    seats.rules,
    lanes.rules,
    pairs.rules,
    remembering.rules,
    forgetting.rules,
)


def build(settings: Settings) -> Service[Cabinet]:
    cabinet = Cabinet()
    service = Service("scouting", cabinet, rules, settings, follows=("capture", "mind", "dream"))
    service.condition = Condition.LOADING
    index = VectorIndex(cabinet.documents, settings)
    directory = Directory(cabinet, index)
    service.works(directory.warm_up)
    tagging = TaggingWorker(service)
    service.works(partial(index.follow, service, tagging.load))
    service.works(tagging.run)
    service.answers(tagging.all_tagged)
    service.answers(PatternDesk(cabinet.memories, index, tagging).recall)
    desk = backlog.Backlog(service, Desk(cabinet, directory, settings))
    service.works(desk.run)
    service.answers(desk.consult)
    service.answers(partial(pairs.similar_pairs, cabinet, index))
    return service
