"""What a query counts: one set of filters, or several to be set side by side."""

import calendar
from collections.abc import Iterator
from typing import Any, Final, NamedTuple

from lyra_mind.questions.periods import OVERALL, TONIGHT, Period, periods_in
from lyra_mind.questions.query import AskRecords
from lyra_mind.questions.thresholds import Threshold
from lyra_mind.questions.words import book
from lyra_mind.turn.context import Context
from lyra_poker import naming
from lyra_poker.features import PotKind
from lyra_poker.hand import Position
from lyra_poker.holding import Holding
from lyra_poker.stakes import Stakes
from lyra_poker.starting_hands import starting_hands_in
from lyra_poker.text import read
from lyra_poker.words import load_words
from lyra_shared.contracts.players import PlayerView
from lyra_shared.contracts.sums import Filters, Outcome
from lyra_shared.venues import venue_key

LABELS: Final[dict[str, dict[str, str]]] = load_words(__package__, "labels.toml")
_MOST_SIDES: Final = 4
_SHORT: Final = 4
_LONG: Final = 6
"""Hours. Each is the edge of a band on the Results page."""
_OPPOSITES: Final = (
    {PotKind.IN_POSITION, PotKind.OUT_OF_POSITION},
    {PotKind.MULTIWAY, PotKind.HEADS_UP},
    {PotKind.LIMPED, PotKind.SINGLE_RAISED, PotKind.THREE_BET, PotKind.FOUR_BET},
)


class Unclear(Exception):
    """A filter that means nothing. Carries what to say."""


class Condition(NamedTuple):
    words: str
    """To follow a noun: "at Meadows", "with AA"."""
    filters: dict[str, Any]
    name: str = ""
    """By itself, where that differs."""


class Scope(NamedTuple):
    period: Period
    shared: tuple[Condition, ...]
    sides: tuple[Condition, ...]
    """Two or more that are compared, or none."""
    base: Filters

    @property
    def name(self) -> str:
        period = [self.period.name] if self.period != OVERALL or not self.shared else []
        return " ".join([*period, *(one.words for one in self.shared)])

    def filters(self, *more: Condition) -> Filters:
        filters = self.base
        for condition in *self.shared, *more:
            pots = (*filters.pots, *condition.filters.get("pots", ()))
            filters = filters.but(**condition.filters | {"pots": pots})
        return filters


def scope_of(asked: AskRecords, opponents: tuple[PlayerView, ...], context: Context) -> Scope:
    """Raises `Unclear`."""
    periods = list(dict.fromkeys(_period(words, context) for words in asked.periods))
    if periods[1:] and (narrowed := _one_within_another(periods)):
        periods = [narrowed]
    rivals = next((kinds for kinds in _OPPOSITES if len(kinds & {*asked.pots}) > 1), set())
    choices = [
        [Condition(one.name, _during(one), one.name.removeprefix("in ")) for one in periods]
        if periods[1:]
        else [],
        [_venue(name, context) for name in asked.venues],
        [_stakes(text) for text in asked.stakes],
        [_weekdays(words) for words in asked.weekdays],
        [_length(words) for words in asked.lengths],
        [_outcome(one, asked) for one in asked.outcomes] if asked.outcomes[1:] else [],
        *(
            [_threshold(one, context) for one in asked.thresholds if (one.of == "pot") is of_a_pot]
            for of_a_pot in (True, False)
        ),
        [_against(player) for player in opponents],
        [_positions(words) for words in asked.positions],
        [_holdings(words) for words in asked.holdings],
        [_pot(kind) for kind in asked.pots if kind in rivals],
        *([_pot(kind)] for kind in asked.pots if kind not in rivals),
        *([one] for one in _of_play(asked)),
    ]
    compared = [one for one in choices if one[1:]]
    if compared and asked.by:
        names = " and ".join(f"“{one.words}”" for one in compared[0][:2])
        raise Unclear(f"I can go by {asked.by} for one at a time. Ask for {names} apart.")
    if compared[1:] or any(one[_MOST_SIDES:] for one in compared):
        raise Unclear(f"I can compare up to {_MOST_SIDES} things of one kind at a time.")
    period = periods[0] if len(periods) == 1 else OVERALL
    base = Filters(zone=context.settings.time_zone, outcome=asked.outcome, **_during(period))
    if period.name == TONIGHT and context.session and not context.session.ended_at:
        # He may have played elsewhere this afternoon.
        base = base.but(since=context.session.started_at)
    return Scope(
        period=period,
        shared=tuple(one[0] for one in choices if len(one) == 1),
        sides=tuple(compared[0]) if compared else (),
        base=base,
    )


def _period(words: str | Period, context: Context) -> Period:
    if isinstance(words, Period):
        return words
    for _, period in periods_in(read(words), context.now):
        return period
    raise Unclear(f"I can’t place “{words}” on the calendar.")


def _one_within_another(periods: list[Period]) -> Period | None:
    """ "Yesterday's session, the last one" or "November, this month" names one stretch twice."""
    first, *others = periods
    if all(one.start == first.start for one in others) and not any(p.sessions for p in periods):
        return first
    counts = [one for one in periods if one.sessions]
    if len(periods) == 2 and len(counts) == 1:
        dated = next(one for one in periods if not one.sessions)
        return counts[0]._replace(start=dated.start, end=dated.end)
    return None


def _during(period: Period) -> dict[str, Any]:
    return {"since": period.start, "until": period.end, "last_sessions": period.sessions}


def _venue(name: str, context: Context) -> Condition:
    for venue in context.books.venues:
        if venue_key(venue.name) == venue_key(name):
            return Condition(f"at {venue.name}", {"venue": venue.name}, venue.name)
    raise Unclear(f"I have no room called “{name}”.")


def _stakes(text: str) -> Condition:
    try:
        stakes = str(Stakes.parse(text))
    except ValueError as error:
        raise Unclear(str(error)) from error
    return Condition(f"at {stakes}", {"stakes": stakes}, stakes)


def _meanings(words: str, kind: str) -> list[list[str]]:
    found = (one.meaning.split() for one in read(words).find(book("terms")))
    return [values for named, *values in found if named == kind]


def _meaning(words: str, kind: str) -> list[str]:
    return next(iter(_meanings(words, kind)), [])


def _weekdays(words: str) -> Condition:
    """Two days are the ends of a range."""
    if not (named := _meanings(words, "weekday")):
        raise Unclear(f"“{words}” is no day of the week.")
    first, last = int(named[0][0]), int(named[-1][-1])
    days = tuple((first + step) % 7 for step in range((last - first) % 7 + 1))
    ends = " to ".join(dict.fromkeys(f"{calendar.day_name[day]}s" for day in (first, last)))
    name = LABELS["weekdays"].get(" ".join(map(str, days)), ends)
    return Condition(f"on {name}", {"weekdays": days}, name)


def _outcome(outcome: Outcome, asked: AskRecords) -> Condition:
    name = f"{LABELS['outcomes'][outcome]} {'hands' if asked.of_hands else 'sessions'}"
    return Condition(f"in {name}", {"outcome": outcome}, name)


def _threshold(threshold: Threshold, context: Context) -> Condition:
    bound = f"{threshold.way} {' and '.join(map(context.money, threshold.amounts))}"
    if threshold.of == "pot":
        return Condition(f"in pots of {bound}", {"pot_size": threshold.bounds}, f"pots of {bound}")
    return Condition(f"where you {threshold.of} {bound}", {"result": threshold.bounds})


def _length(words: str) -> Condition:
    doc, (way,) = read(words), _meaning(words, "length")
    hours = next((float(one.value) for one in doc.numbers), _LONG if way == "long" else _SHORT)
    if way in ("over", "long"):
        name, filters = f"{hours:g} hours or more", {"least_hours": hours}
    else:
        name, filters = f"under {hours:g} hours", {"under_hours": hours}
    return Condition(f"in sessions of {name}", filters, name)


def _against(player: PlayerView) -> Condition:
    passed = {hand.id: hand.hero_net for hand in player.hands}
    return Condition(f"against {player.label}", {"against": passed}, player.label)


def _positions(words: str) -> Condition:
    seats = [person.position for person in read(words).people if person.position]
    if not (positions := tuple(map(Position, _meaning(words, "position") or seats[:1]))):
        raise Unclear(f"“{words}” is no position.")
    name = LABELS["positions"].get(" ".join(positions), positions[0])
    return Condition(f"from {name}", {"positions": positions}, name)


def _holdings(words: str) -> Condition:
    for named in starting_hands_in(read(words)):
        return Condition(f"with {named.label}", {"holdings": named.hands}, named.label)
    raise Unclear(f"“{words}” is no starting hand.")


def _pot(kind: PotKind) -> Condition:
    words = LABELS["pots"][kind]
    return Condition(words, {"pots": (kind,)}, words.removeprefix("in ") if "pots" in words else "")


def _of_play(asked: AskRecords) -> Iterator[Condition]:
    if asked.made:
        yield Condition(f"with {Holding.told(asked.made).name}", {"made": asked.made})
    if asked.street or asked.action:
        did = LABELS["actions"][asked.action] if asked.action else "acted"
        where = naming.on(asked.street) if asked.street else ""
        filters = {"street": asked.street, "action": asked.action}
        yield Condition(f"where you {did} {where}".strip(), filters)
