"""The preflop charts, as a player looks them up. They are the ones that reviews judge him by."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, Final

import numpy as np

from lyra_poker.cards import RANKS, Card
from lyra_poker.coach.preflop import CHARTS
from lyra_poker.ranges.combos import CELLS, named
from lyra_poker.value import Value

_LETTERS: Final = np.array([*"-rce"])


class Chart(Value):
    """What sound play does with each starting hand, in one spot before the flop."""

    id: str
    """Its table in `balanced.toml`, such as "open.early"."""
    group: str
    title: str
    grid: str
    """169 letters from AA to 22, suited hands above: `r`aise, `c`all, `e`ither, or `-` neither."""
    raises: str
    calls: str
    raise_share: float
    call_share: float
    """Of all hands. One that may do either counts half in each."""
    price: float | None
    """The call that it is for, in big blinds. At a higher price only its stronger calls remain."""

    def letter(self, cards: Sequence[Card], *, suited: bool) -> str:
        """
        >>> early, jack_ten = charts()["open.early"], [Card("J?"), Card("T?")]
        >>> early.letter(jack_ten, suited=True), early.letter(jack_ten, suited=False)
        ('r', '-')
        """
        high, low = sorted(RANKS[::-1].index(card[0]) for card in cards)
        return self.grid[high * len(RANKS) + low if suited else low * len(RANKS) + high]


@cache
def charts() -> dict[str, Chart]:
    """By id, in the order of the file."""
    return {chart.id: chart for chart in _charts_in(CHARTS, "")}


def _charts_in(tables: dict[str, Any], path: str) -> Iterator[Chart]:
    for name, table in tables.items():
        if isinstance(table, dict):
            yield from [_chart(path + name, table)] if "title" in table else []
            yield from _charts_in(table, f"{path}{name}.")


def _chart(id: str, table: dict[str, Any]) -> Chart:
    listed = table.get("raise", ""), table.get("call", "")
    raises, calls = map(named, listed)
    cells = np.zeros(len(RANKS) ** 2, dtype=int)
    cells[CELLS] = raises + 2 * calls
    either = (raises & calls).mean() / 2
    group, _, title = table["title"].partition(": ")
    return Chart(
        id=id,
        group=group,
        title=title,
        grid="".join(_LETTERS[cells]),
        raises=listed[0].replace(",", ", "),
        calls=listed[1].replace(",", ", "),
        raise_share=round(raises.mean() - either, 3),
        call_share=round(calls.mean() - either, 3),
        price=table.get("price"),
    )
