"""The value of every option at each of the hero's decisions."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Final

import numpy as np

from lyra_poker.coach import heads_up, multiway, preflop
from lyra_poker.coach.balanced import Balanced, pair_at
from lyra_poker.coach.betting import Betting
from lyra_poker.coach.live_ranges import LiveRanges
from lyra_poker.coach.multiway import Stand
from lyra_poker.coach.opposition import Opposition
from lyra_poker.coach.points import Point
from lyra_poker.coach.sizes import moves_of
from lyra_poker.coach.style import styles_in
from lyra_poker.hand import AGGRESSIVE, HERO, Move, Street
from lyra_poker.profile import Profile, Trait
from lyra_poker.rake import Rake
from lyra_poker.ranges.combos import INDEX, free_of
from lyra_poker.scene import Scene
from lyra_poker.solver import FOLD

Values = dict[int, float]
"""By move: `FOLD`, or the hero's total on the street afterwards. A fold is worth nothing."""

_TRUST_IN_THE_POOL: Final = 0.55
"""A stranger is taken to play as the pool does this often, and otherwise to play well."""
_TRUST_BEFORE_THE_FLOP: Final = 0.8
"""More, since the pool's big re-raises are so much tighter than a chart's."""
_USUAL_MOST: Final = 1.15
"""In pots: the biggest bet that is no overbet."""
_PAYS_ANYTHING: Final = 0.5
_COMMITTED: Final = 0.33
"""A call of this much of the stack is settled by its value, and not by the chart."""
_CHART_MARGIN: Final = 0.1
"""In big blinds: the least by which what the chart does beats what it does not."""
_THIN: Final = 0.015
"""In pots. A bet that gains less is within the error of a tree with so few sizes."""


@dataclass(frozen=True)
class Appraisal:
    """One of the hero's decisions, valued."""

    point: Point
    values: Values
    """Against these opponents."""
    unread: Values
    """Against strangers."""
    sound: Values | None
    """Against one who plays well, where the street was solved."""
    balanced: int | None
    charted: tuple[int, ...]
    """The moves that the chart allows, where a chart decides."""
    table: Opposition

    @property
    def best(self) -> int:
        return max(self.values, key=self.values.__getitem__)


class Judge:
    """`profiles` are by the ids of the hand's players."""

    def __init__(
        self, scene: Scene, betting: Betting, profiles: Mapping[str, Profile], rake: Rake | None
    ) -> None:
        self._scene, self._betting, self._rake = scene, betting, (rake or Rake()).taken_from
        styles = styles_in(scene.hand, profiles)
        self._live, self._pool = LiveRanges(scene, betting, styles), LiveRanges(scene, betting, {})
        self._options = {
            point: moves_of(point, betting.blind)
            for point in betting.points
            if point.player == HERO and scene.is_readable(point.street)
        }
        self._balanced = Balanced(scene, betting, self._options, self._rake)

    def appraisals(self, street: Street, but_for: Move | None = None) -> Iterator[Appraisal]:
        """Each decision of a street whose cards are known, where he had a choice."""
        for point, options in self._options.items():
            if (
                len(options) > 1
                and point.street == street
                and (not but_for or point.move != but_for)
            ):
                yield self._preflop(point) if point.street == Street.PREFLOP else self._later(point)

    def _later(self, point: Point) -> Appraisal:
        table, strangers = self._tables(point)
        unread = self._against(strangers)
        values = unread if table is strangers else self._against(table)
        solved = self._balanced.street(point.street)
        if not solved or point not in solved:
            values, unread = (_with_no_overbet_first(point, one) for one in (values, unread))
            return Appraisal(point, values, unread, None, None, (), table)
        sound, (rival,) = solved.values(point), point.rivals
        known = max(self._live.style(rival).known(point.street), self._surprise(table, strangers))
        trust = _TRUST_IN_THE_POOL + (1 - _TRUST_IN_THE_POOL) * known
        values, table = _bent(point, sound, values, trust), self._partly_sound(table, 1 - trust)
        unread = _bent(point, sound, unread, _TRUST_IN_THE_POOL)
        unread = _with_no_overbet_first(point, unread)
        if self._live.style(rival).lean(Trait.CALLS, point.street) < _PAYS_ANYTHING:
            values = _with_no_overbet_first(point, values)
        balanced = _as_solved(point, solved.frequencies(point), sound)
        return Appraisal(point, values, unread, sound, balanced, (), table)

    def _preflop(self, point: Point) -> Appraisal:
        table, strangers = self._tables(point)
        unread = self._against(strangers)
        values = unread if table is strangers else self._against(table)
        if point.raises and point.had + point.to_call >= _COMMITTED * point.most:
            sound = self._committed(table)
            unread = _mixed(sound, unread, _TRUST_BEFORE_THE_FLOP)
            surprise = self._surprise(table, strangers)
            values = _mixed(unread, values, surprise)
            table = self._partly_sound(table, (1 - _TRUST_BEFORE_THE_FLOP) * (1 - surprise))
            balanced = max(sound, key=sound.__getitem__)
            return Appraisal(point, values, unread, None, balanced, (), table)
        charted = self._charted(point, unread)
        margin = _CHART_MARGIN * self._betting.blind
        unread = _led_by(charted, unread, margin)
        values = _mixed(_led_by(charted, values, margin), values, self._surprise(table, strangers))
        return Appraisal(point, values, unread, None, charted[0], charted, table)

    def _surprise(self, table: Opposition, strangers: Opposition) -> float:
        """From 0 to 1: how unlike a stranger's the range of one who has bet or raised is."""
        before = self._betting.points[: self._betting.points.index(table.point)]
        raisers = table.ranges.keys() & {one.player for one in before if one.move in AGGRESSIVE}
        apart = (np.abs(table.ranges[id] - strangers.ranges[id]).sum() for id in raisers)
        return min(float(max(apart, default=0)), 1)

    def _partly_sound(self, table: Opposition, share: float) -> Opposition:
        """The ranges that the blended values are against, so that the equity shown agrees."""
        return table.blended({id: self._sound_range(id, table.point) for id in table.ranges}, share)

    def _sound_range(self, player: str, point: Point) -> np.ndarray:
        return np.asarray(self._balanced.before(player, point) * free_of(self._scene.hero or ()))

    def _tables(self, point: Point) -> tuple[Opposition, Opposition]:
        """As they are known, and as strangers: the same where nothing is known."""
        strangers = Opposition(self._scene, point, self._pool)
        known = any(self._live.style(id).evidence for id in point.rivals)
        return Opposition(self._scene, point, self._live) if known else strangers, strangers

    def _against(self, table: Opposition) -> Values:
        point, options = table.point, self._options[table.point]
        if table.odds.board and len(point.rivals) == 1:
            (rival,) = point.rivals
            pair, style = pair_at(self._betting, point), table.live.style(rival)
            return heads_up.against(
                table.odds.board,
                pair,
                point,
                options,
                table.odds.hero,
                table.ranges[rival],
                style,
                self._rake,
            )
        return {move: self._without_a_tree(point, move, table.stands(move)) for move in options}

    def _without_a_tree(self, point: Point, move: int, stands: Mapping[str, Stand]) -> float:
        last = not any(self._betting.acts_first(HERO, rival) for rival in stands)
        return (
            0 if move == FOLD else multiway.value(point, move, stands, self._rake, last_to_act=last)
        )

    def _committed(self, table: Opposition) -> Values:
        """Against the charts' ranges, where too much is in for the raiser to fold."""
        point, stands = table.point, {}
        for id in table.ranges:
            weights = self._sound_range(id, point)
            waiting = point.bets.get(id, 0) < min(point.level, point.reach(id))
            staying = weights * (
                self._pool.stays(id, point, point.level, weights) if waiting else 1
            )
            stands[id] = table.odds.stand(weights, staying)
        return {move: self._without_a_tree(point, move, stands) for move in self._options[point]}

    def _charted(self, point: Point, values: Values) -> tuple[int, ...]:
        """What the chart allows, with what it prefers first."""
        assert self._scene.hero
        plays, hero = preflop.charted(self._betting, point), INDEX[self._scene.hero]
        passive = [move for move in values if move <= point.level]
        raises = [move for move in values if move > point.level]
        raises = [move for move in raises if move < point.most] or raises or passive[-1:]
        allowed = passive[-1:] * bool(plays.calls[hero]) + raises * bool(plays.raises[hero])
        return tuple(allowed or passive[:1])


def _mixed(first: Values, second: Values, of_the_second: float) -> Values:
    return {move: first[move] + of_the_second * (second[move] - first[move]) for move in second}


def _bent(point: Point, sound: Values, habitual: Values, trust: float) -> Values:
    """His habits are known for usual sizes, so a huge bet gets little credit from them."""
    values = _mixed(sound, habitual, trust)
    for move in values:
        if (share := point.share(move)) > _USUAL_MOST:
            warily = _mixed(sound, habitual, trust * (_USUAL_MOST / share) ** 2)
            values[move] = min(values[move], warily[move])
    return values


def _with_no_overbet_first(point: Point, values: Values) -> Values:
    """An overbet turns on just how he answers it, which only a read can say."""
    usual = [values[move] for move in values if 0 < point.share(move) <= _USUAL_MOST]
    return {
        move: min(value, max(usual) - _THIN * move)
        if usual and point.share(move) > _USUAL_MOST
        else value
        for move, value in values.items()
    }


def _led_by(charted: tuple[int, ...], values: Values, margin: float) -> Values:
    """The values, moved as little as puts the chart's best play first."""
    lift = 0 if FOLD in charted else max(margin - max(values[move] for move in charted), 0)
    top = max(values[move] for move in charted) + lift
    return {
        move: value + lift if move in charted else min(value, top - margin)
        for move, value in values.items()
    }


def _as_solved(point: Point, frequencies: Values, values: Values) -> int:
    """The solver's usual move, with its sizes counted together. A bet must be worth making."""
    quiet = [move for move in values if move <= point.level]
    usual = max(quiet, key=frequencies.__getitem__)
    if not (raises := [move for move in values if move > point.level]):
        return usual
    gain = max(values[move] for move in raises) - max(values[move] for move in quiet)
    often = sum(frequencies[move] for move in raises) > frequencies[usual]
    return max(raises, key=frequencies.__getitem__) if often and gain > _THIN * point.pot else usual
