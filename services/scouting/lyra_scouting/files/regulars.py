"""Who plays at a venue."""

from collections.abc import Iterator
from itertools import islice
from typing import Final

from lyra_scouting.cabinet import Cabinet
from lyra_scouting.files.file import File
from lyra_shared.contracts.players import ListRegulars, Regulars
from lyra_shared.log.rules import Rules
from lyra_shared.venues import venue_key

_MOST_SEEN: Final = """
    SELECT survivor FROM opponents
    LEFT JOIN mentions ON mentions.player_id = opponents.key AND mentions.seen_at IS NOT NULL
    WHERE venue = ? GROUP BY survivor
    ORDER BY count(DISTINCT mentions.session_id) DESC, max(last_seen) DESC, survivor
"""

rules = Rules[Cabinet]()


@rules.answers
def list_regulars(cabinet: Cabinet, query: ListRegulars) -> Regulars:
    ids = _most_seen(cabinet, query.venue)
    files = (file for file in _files(cabinet, ids) if query.unread_too or _is_worth_a_line(file))
    cards = tuple(file.card() for file in islice(files, query.limit))
    return Regulars(regulars=cards, on_file=len(ids))


def regulars_at(cabinet: Cabinet, venue: str) -> Iterator[File]:
    """The most often seen first."""
    return filter(_is_worth_a_line, _files(cabinet, _most_seen(cabinet, venue)))


def _most_seen(cabinet: Cabinet, venue: str) -> list[str]:
    return [id for (id,) in cabinet.rows(_MOST_SEEN, venue_key(venue))]


def _files(cabinet: Cabinet, ids: list[str]) -> Iterator[File]:
    return (File(cabinet, cabinet.members(id)) for id in ids)


def _is_worth_a_line(file: File) -> bool:
    return bool(file.category or file.one_line or len(file.visits) > 1)
