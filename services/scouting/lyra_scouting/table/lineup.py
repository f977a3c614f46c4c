"""Whom the player is up against tonight, or may be."""

from datetime import datetime
from itertools import islice
from typing import Final

from lyra_poker.coach.seating import Lineup, Rival
from lyra_scouting.cabinet import Cabinet
from lyra_scouting.files import wording
from lyra_scouting.files.file import File
from lyra_scouting.files.profiles import profile_of
from lyra_scouting.files.regulars import regulars_at
from lyra_scouting.layout import EVER, Layout, company
from lyra_scouting.mentions.night import Night
from lyra_shared.contracts.desk import Encounter, Findings
from lyra_shared.contracts.lineup import GetRoomsLineup, GetTablesLineup, OneLineup
from lyra_shared.contracts.seats import Chair
from lyra_shared.log.rules import Rules

_LIKELY_THERE: Final = 20

rules = Rules[Cabinet]()


@rules.answers
def rooms_lineup(cabinet: Cabinet, query: GetRoomsLineup) -> OneLineup:
    files = islice(regulars_at(cabinet, query.venue), _LIKELY_THERE)
    rivals = (Rival(id=file.id, label=file.label, profile=file.profile()) for file in files)
    return OneLineup(lineup=Lineup(rivals=tuple(rivals)))


@rules.answers
def tables_lineup(cabinet: Cabinet, query: GetTablesLineup) -> OneLineup:
    return OneLineup(lineup=lineup_of(cabinet, query.session_id, query.at, query.told))


def lineup_of(
    cabinet: Cabinet, session_id: str, at: datetime | None, told: Findings | None = None
) -> Lineup:
    night = Night(cabinet, session_id, at or EVER)
    layout, once_seated = night.table, set[str]().union(*company(cabinet, session_id))
    news = [one for one in told.encounters if one.player_id] if told else []
    chairs = _seated(layout, told)
    seen = [
        file.id
        for file in night.players()
        if any(one.present and one.at >= layout.sat_down for one in night.mentions_of(file))
    ]
    seen += (one.player_id for one in news if one.present and one.player_id)
    rivals = [
        _rival(cabinet, id, chairs.get(id, Chair()), news, session_id)
        for id in dict.fromkeys([*chairs, *(id for id in seen if id not in once_seated)])
    ]
    return Lineup(
        rivals=tuple(rivals), size=layout.size, own_seat=layout.own_seat, vacated=layout.vacated()
    )


def _seated(layout: Layout, told: Findings | None) -> dict[str, Chair]:
    """By player, once the layout has had the changes that are not stored yet."""
    newly: dict[Chair, str | None] = {}
    if told:
        meant: dict[str | None, str | None] = {one.id: one.player_id for one in told.encounters}
        for change in told.seating:
            layout.apply(change, told.at)
            newly |= {change.chair: meant.get(change.mention_id)} if change.chair else {}
    places = [*layout.players().items(), *newly.items()]
    return {id: layout.place(chair) for chair, id in places if id}


def _rival(
    cabinet: Cabinet, id: str, chair: Chair, news: list[Encounter], session_id: str
) -> Rival:
    file, his = File.find(cabinet, id), [one for one in news if one.player_id == id]
    called = (one.name or one.nickname or wording.label(one.descriptors) for one in his)
    return Rival(
        id=id,
        label=file.label if file else next(filter(None, called), "Unknown player"),
        profile=profile_of(file, [remark for one in his for remark in one.remarks], session_id),
        seat=chair.number,
        offset=chair.offset,
    )
