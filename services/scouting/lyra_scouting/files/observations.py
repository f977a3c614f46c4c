"""What a recorded hand shows about each opponent in it. It follows capture's hands."""

from collections.abc import Iterator

from lyra_poker import naming
from lyra_poker.hand import AGGRESSIVE, HERO, STREETS, Action, Hand, Made, Move, Player, Street
from lyra_poker.holding import Holding
from lyra_poker.profile import showdown_of
from lyra_scouting.cabinet import Cabinet
from lyra_scouting.hearing.remarks import Play
from lyra_scouting.records import HandParts, Part
from lyra_shared.contracts.hands import HandWritten, RecordedHand
from lyra_shared.contracts.players import Observation
from lyra_shared.log.rules import Rules

rules = Rules[Cabinet]()


_TOLD = {
    Play.FOUR_BET: "4-bet",
    Play.CHECK_RAISE: "check-raised the {street}",
    Play.OVERBET: "overbet the {street}",
    Play.SHOVE: "shoved {on}",
    Play.RAISE: "raised the {street}",
    Play.THREE_BET: "3-bet",
    Play.DONK: "led the {street}",
    Play.RIVER_BET: "bet the river",
    Play.LIMP: "limped",
    Play.OPEN: "raised preflop",
}
_PAST = {Move.FOLD: "folded", Move.CHECK: "checked", Move.CALL: "called", Move.BET: "bet"}


@rules.folds
def hand_written(cabinet: Cabinet, event: HandWritten) -> None:
    recorded = event.hand
    hand = recorded.study.hand
    playing = {a.player for a in hand.actions if a.move is Move.CALL or _is_aggressive(a)} - {HERO}
    # Somebody who is only spoken of, and neither acts nor shows, was not in the hand.
    acted = {a.player for a in hand.actions} | {p.id for p in hand.players if _showed(p)}
    parts = tuple(
        Part(
            player=p.id,
            reference=p.reference or "",
            player_id=p.player_id,
            observation=observe(recorded, p),
            showdown=showdown_of(recorded.id, hand, p),
        )
        for p in hand.players
        if hand.own and p.id != HERO and (p.id in acted if p.reference else playing == {p.id})
    )
    cabinet.hands.put(HandParts(id=recorded.id, session_id=recorded.session_id, parts=parts))


def observe(recorded: RecordedHand, player: Player) -> Observation:
    hand = recorded.study.hand
    plays = dict(_plays(hand, player.id))
    showed = _showed(player)
    deeds = (_deed(hand, player.id, plays), showed and f"had {showed}")
    return Observation(
        id=recorded.id,
        at=recorded.at,
        session_id=recorded.session_id,
        position=player.position,
        summary=", ".join(filter(None, deeds)) or "was in the hand",
        moves=tuple(play for play in Play if play in plays),
        cards=player.cards,
        showed=showed,
        hero_held=_showed(hand.hero) if hand.hero else None,
        hero_net=_hero_net(hand, player),
    )


def _plays(hand: Hand, player: str) -> Iterator[tuple[Play, Street]]:
    for n, action in enumerate(hand.actions):
        if action.player == player:
            earlier = hand.actions[:n]
            if action.street is Street.PREFLOP:
                plays = _preflop(action, earlier)
            else:
                plays = _postflop(action, earlier)
            yield from ((play, action.street) for play in plays)
            if action.all_in and _is_aggressive(action):
                yield Play.SHOVE, action.street


def _preflop(action: Action, earlier: tuple[Action, ...]) -> Iterator[Play]:
    raises = sum(map(_is_aggressive, earlier))
    if _is_aggressive(action):
        yield (Play.OPEN, Play.THREE_BET, Play.FOUR_BET)[min(raises, 2)]
    elif action.move is Move.CALL and not raises and not action.assumed:
        yield Play.LIMP


def _postflop(action: Action, earlier: tuple[Action, ...]) -> Iterator[Play]:
    street = [before for before in earlier if before.street is action.street]
    if action.move is Move.RAISE:
        yield Play.RAISE
        if any(b.player == action.player and b.move is Move.CHECK for b in street):
            yield Play.CHECK_RAISE
    elif action.move is Move.BET:
        if action.amount and action.pot and action.amount > action.pot:
            yield Play.OVERBET
        if action.street is Street.RIVER:
            yield Play.RIVER_BET
        lead = next(filter(_is_aggressive, reversed(earlier)), None)
        last_street = lead and lead.street is earlier[-len(street) - 1].street
        if lead and last_street and lead.player not in {b.player for b in (*street, action)}:
            yield Play.DONK


def _is_aggressive(action: Action) -> bool:
    return action.move in AGGRESSIVE


def _deed(hand: Hand, player: str, plays: dict[Play, Street]) -> str | None:
    """His most telling move, or else his last."""
    if best := next((play for play in Play if play in plays), None):
        return _TOLD[best].format(street=plays[best], on=naming.on(plays[best]))
    told = [a for a in hand.actions if a.player == player and a.move in _PAST and not a.assumed]
    return f"{_PAST[told[-1].move]} {naming.on(told[-1].street)}" if told else None


def _showed(player: Player) -> str | None:
    if player.cards:
        return naming.hole_cards(player)
    if not player.made:
        return None
    made = player.made[max(player.made, key=STREETS.index)]
    return "nothing" if made is Made.NOTHING else Holding.told(made).name


def _hero_net(hand: Hand, player: Player) -> int | None:
    """What passed between the two. Money that went to or came from a third is not his."""
    mine, his = hand.hero.net if hand.hero else None, player.net
    if mine is None or his is None:
        return None
    if mine * his >= 0:
        return 0
    return min(mine, -his) if mine > 0 else max(mine, -his)
