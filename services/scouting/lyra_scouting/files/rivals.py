"""Whom the player has won most from, and lost most to."""

import json
from typing import Final

from lyra_scouting.cabinet import Cabinet
from lyra_scouting.files.file import File
from lyra_shared.contracts.sums import Sum, SumRivals, Sums
from lyra_shared.log.rules import Rules

_AT_EACH_END: Final = 6
# A link finds its part as `File.parts` does: by its words first, and then by its place.
_BY_OPPONENT: Final = """
    SELECT survivor, count(*), count(hero_net), total(hero_net) FROM (
        SELECT o.survivor, p.hero_net, max(2 * (p.reference = l.reference) + (p.player = l.player))
        FROM hand_links l
        JOIN opponents o ON o.key = l.player_id
        JOIN hand_parts p ON p.key = l.hand
            AND (p.reference = l.reference OR (l.versus AND p.reference = ''))
        WHERE ?1 IS NULL OR l.hand IN (SELECT value FROM json_each(?1))
        GROUP BY o.survivor, l.hand
    ) WHERE survivor IN (SELECT key FROM opponents WHERE venue NOTNULL)
    GROUP BY survivor ORDER BY 4
"""

rules = Rules[Cabinet]()


@rules.answers
def rivals(cabinet: Cabinet, query: SumRivals) -> Sums:
    rows = cabinet.rows(_BY_OPPONENT, None if query.among is None else json.dumps(query.among))
    most_met = sorted(rows, key=lambda row: row[1])[-_AT_EACH_END:]
    notable = dict.fromkeys([*rows[:_AT_EACH_END], *rows[-_AT_EACH_END:], *most_met])
    groups = (
        Sum(label=File.of(cabinet, id).label, count=count, known=known, net=round(net))
        for id, count, known, net in notable
    )
    return Sums(total=Sum(), groups=tuple(groups))
