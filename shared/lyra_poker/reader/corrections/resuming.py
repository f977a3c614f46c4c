"""Takes a counted hand back to the reading that a follow-up is heard against."""

from lyra_poker.hand import FORCED, HERO, STREETS, Hand, Move
from lyra_poker.reader.facts import Setting, Verb
from lyra_poker.reader.ranking.reading import Actor, Manner, Reading
from lyra_poker.reader.ranking.table import Play, Table
from lyra_poker.reader.size import Size
from lyra_poker.text import read


def reading_of(hand: Hand) -> Reading:
    """Near enough to tell whether a follow-up fits. To apply one, the story is read again."""
    seats = seats_of(hand)
    plays = tuple(
        Play(
            seats[action.player],
            STREETS.index(action.street),
            action.move,
            Size(action.amount / 100) if action.amount else None,
            action.all_in,
            Verb.PUT,
        )
        for action in hand.actions
        if action.move not in FORCED or action.move is Move.STRADDLE
    )
    return reading_after(hand, plays)


def seats_of(hand: Hand) -> dict[str, int]:
    return {player.id: seat for seat, player in enumerate(hand.players)}


def reading_after(hand: Hand, plays: tuple[Play, ...]) -> Reading:
    """The hand's players and cards, at the table that these plays leave."""
    actors = tuple(
        Actor(
            hero=player.id == HERO,
            position=player.position,
            names=frozenset(read(player.reference or "").words),
            reference=player.reference,
            cards=player.cards,
            suited=player.suited,
        )
        for player in hand.players
    )
    table = Table.after(plays)
    rivals = [p.seat for p in plays if p.move is not Move.FOLD and not actors[p.seat].hero]
    return Reading(
        Manner(hearsay=not hand.own),
        Setting(hand.stakes),
        actors=actors,
        plays=plays,
        table=table._replace(rest_fold=bool(hand.pots) and len(table.live) == 1),
        board=(*hand.board, *[None] * (5 - len(hand.board))),
        dealt=max(table.street, len(hand.board) - 2),
        topic=rivals[-1] if rivals else None,
    )
