"""The plays that a follow-up may be about, worded so that he can be asked which."""

from typing import NamedTuple

from lyra_poker.hand import AGGRESSIVE, STREETS, Hand, Street
from lyra_poker.money import spell
from lyra_poker.reader.corrections.amending import amend
from lyra_poker.reader.corrections.changes import find_change, plays_changed
from lyra_poker.reader.corrections.resuming import reading_of
from lyra_poker.reader.costs import LIKELY
from lyra_poker.reader.ranking.reading import Reading
from lyra_poker.reader.ranking.table import Play
from lyra_poker.reader.story import when
from lyra_poker.reader.telling import telling_of


class Place(NamedTuple):
    """A bet that a follow-up may be about."""

    label: str
    correction: str
    """A follow-up that can mean only this one."""
    street: Street


def places_for(text: str, hand: Hand, symbol: str = "$") -> tuple[Place, ...]:
    """The plays that a follow-up fits about equally well. With two or more, ask."""
    before, news = reading_of(hand), telling_of(text)
    if (change := find_change(news)) and (found := plays_changed(before, change)):
        return tuple(_place_of_a_play(before, before.plays[at], text) for at, _ in found)
    rivals = amend(before, news)
    resized = {
        at: _place_of_a_size(before, old, new, symbol)
        for rival in rivals
        if rival.cost <= rivals[0].cost + LIKELY and len(rival.plays) == len(before.plays)
        for at, (old, new) in enumerate(zip(before.plays, rival.plays, strict=True))
        if old.size != new.size and old.move in AGGRESSIVE
    }
    return tuple(resized[at] for at in sorted(resized))


def _place_of_a_play(reading: Reading, old: Play, text: str) -> Place:
    street = STREETS[old.street]
    whose = "your" if reading.actors[old.seat].hero else f"{reading.name(old.seat)}'s"
    where = "preflop" if street is Street.PREFLOP else when(street)
    return Place(f"{whose} {street} {old.move}", f"{where}, {text}", street)


def _place_of_a_size(reading: Reading, old: Play, new: Play, symbol: str) -> Place:
    actor, street = reading.actors[old.seat], STREETS[old.street]
    # The correction is read again, and the reader knows only a few currencies' symbols.
    was, now = (spell(reading.cents(play.size) or 0) for play in (old, new))
    whose = "your" if actor.hero else f"{reading.name(old.seat)}'s"
    if old.size:
        label = f"{whose} {spell(reading.cents(old.size) or 0, symbol)} {street} {old.move}"
        return Place(label, f"{was} should be {now} {when(street)}", street)
    who = "I" if actor.hero else f"the {actor.position or 'villain'}"
    return Place(f"{whose} {street} {old.move}", f"{who} made it {now} {when(street)}", street)
