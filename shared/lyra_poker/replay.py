"""A hand step by step, for a replayer, and as text for a forum."""

from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import Final

from lyra_poker import naming
from lyra_poker.cards import Card
from lyra_poker.coach.betting import Betting
from lyra_poker.coach.live_ranges import LiveRanges
from lyra_poker.coach.multiway import equity, odds_of
from lyra_poker.coach.style import styles_in
from lyra_poker.hand import AGGRESSIVE, FORCED, HERO, STREETS, Action, Hand, Move, Player, Street
from lyra_poker.line import BOARD_SIZE, Line
from lyra_poker.money import Cents, spell
from lyra_poker.profile import Profile
from lyra_poker.scene import MOST_ACTIONS, Matchup, Scene
from lyra_poker.value import Value

_VERBS: Final = {
    Move.ANTE: "antes",
    Move.BLIND: "posts",
    Move.STRADDLE: "straddles",
    Move.FOLD: "folds",
    Move.CHECK: "checks",
    Move.CALL: "calls",
    Move.BET: "bets",
    Move.RAISE: "raises",
}


class Step(Value):
    """The table after one action, or after a street is dealt."""

    street: Street
    action: Action | None
    """`None` for a deal."""
    board: tuple[Card, ...]
    pot: Cents | None
    equity: float | None = None
    """The hero's: against the cards where all are known, and otherwise against ranges."""
    against: str | None = None


def replay(hand: Hand, profiles: Mapping[str, Profile] = MappingProxyType({})) -> tuple[Step, ...]:
    scene = Scene(hand)
    odds = _Odds(scene, profiles)
    steps = []
    for street, action, index, pot in _deals_and_actions(scene.line):
        step = Step(street=street, action=action, board=hand.board[: BOARD_SIZE[street]], pot=pot)
        matchup = odds.before(index, street)
        steps.append(step.but(**dict(matchup)) if matchup else step)
    return tuple(steps)


def _deals_and_actions(line: Line) -> Iterator[tuple[Street, Action | None, int, Cents | None]]:
    """Each deal and action, with the index of the next action and the pot that it leaves."""
    index, pot = 0, None
    for street in STREETS:
        moments = [moment for moment in line.moments if moment.street == street]
        if street != Street.PREFLOP and (moments or len(line.hand.board) >= BOARD_SIZE[street]):
            closed = line.hand.pot if index == len(line.moments) else pot
            yield street, None, index, moments[0].action.pot if moments else closed
        for moment in moments:
            index, pot = moment.index + 1, moment.pot_after
            yield street, moment.action, index, pot


class _Odds:
    """The hero's equity, worked out again only when an opponent acts or a card comes."""

    def __init__(self, scene: Scene, profiles: Mapping[str, Profile]) -> None:
        self.scene = scene
        self.live = LiveRanges(scene, Betting(scene.hand), styles_in(scene.hand, profiles))
        self.known: dict[tuple[Street, int], Matchup | None] = {}

    def before(self, index: int, street: Street) -> Matchup | None:
        past = self.scene.hand.actions[:index]
        out = any(action.player == HERO and action.move == Move.FOLD for action in past)
        unjudged = self.scene.hand.problems or len(self.scene.hand.actions) > MOST_ACTIONS
        if out or unjudged or not self.scene.is_readable(street):
            return None
        key = street, sum(action.player != HERO and action.move not in FORCED for action in past)
        if key not in self.known:
            self.known[key] = self._work_out(index, street)
        return self.known[key]

    def _work_out(self, index: int, street: Street) -> Matchup | None:
        scene = self.scene
        opponents = scene.line.opponents(index, street)
        if not opponents:
            return None
        if all(map(scene.ways, opponents)):
            return scene.against_shown(opponents, street)
        assert scene.hero
        odds = odds_of(scene.hero, scene.board(street) or ())
        stands = [odds.stand(self.live.before(id, index, street)) for id in opponents]
        return Matchup(
            equity=round(equity(stands), 6), against=naming.ranges_of(scene.hand, opponents)
        )


def forum_text(hand: Hand, symbol: str = "$") -> str:
    """The hand in the usual forum layout. Opponents go by position, never by name or looks."""
    line, names = Line(hand), _forum_names(hand)
    opening = [f"{hand.stakes} no-limit hold'em"] if hand.stakes else []
    for player in hand.players:
        seat = f" ({player.position})" if player.id == HERO and player.position else ""
        stack = [] if player.stack is None else [spell(player.stack, symbol)]
        cards = [naming.hole_cards(player)] if player.id == HERO and player.cards else []
        if stack or player.id == HERO:
            opening.append(f"{names[player.id]}{seat}: {', '.join(cards + stack)}".rstrip(": "))
    streets = [_forum_street(line, street, names, symbol) for street in STREETS]
    played = {m.action.player for m in line.moments if m.action.move in (Move.CALL, *AGGRESSIVE)}
    ending = [
        f"{names[player.id]} had {naming.hole_cards(player)}"
        for player in hand.players
        if player.id != HERO and player.cards and player.id in played
    ]
    if hand.second_board:
        ending.insert(0, f"Second run: {naming.spaced(hand.second_board)}")
    if hand.pot is not None:
        ending.append(f"Final pot: {spell(hand.pot, symbol)}")
    if hand.hero and hand.hero.net is not None:
        ending.append(f"Result: {spell(hand.hero.net, symbol, signed=True)}")
    blocks = ("\n".join(filter(None, block)) for block in (opening, streets, ending))
    return "\n\n".join(filter(None, blocks))


def _forum_names(hand: Hand) -> dict[str, str]:
    unplaced = [p.id for p in hand.players if p.id != HERO and p.position is None]

    def name(player: Player) -> str:
        if player.id == HERO:
            return "Hero"
        return player.position or (
            "Villain" if len(unplaced) == 1 else f"V{unplaced.index(player.id) + 1}"
        )

    return {player.id: name(player) for player in hand.players}


def _forum_street(line: Line, street: Street, names: Mapping[str, str], symbol: str) -> str | None:
    moments = [m for m in line.moments if m.street == street and m.action.move != Move.BLIND]
    cards = line.hand.board[
        BOARD_SIZE[street] - (3 if street == Street.FLOP else 1) : BOARD_SIZE[street]
    ]
    if not moments and not cards:
        return None
    pot = moments[0].action.pot if moments and street != Street.PREFLOP else None
    title = street.title() + ("" if pot is None else f" ({spell(pot, symbol)})")
    said = []
    for action in (moment.action for moment in moments):
        words = [names[action.player], _VERBS[action.move]]
        if action.amount and action.move not in (Move.CALL, Move.CHECK, Move.FOLD):
            words.append(
                ("to " if action.move == Move.RAISE else "") + spell(action.amount, symbol)
            )
        said.append(" ".join(words) + (" all in" if action.all_in else ""))
    return f"{title}: " + " - ".join(filter(None, (naming.spaced(cards), ", ".join(said))))
