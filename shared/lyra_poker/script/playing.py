"""Counts a script into a hand, with the accounting that a told hand gets."""

from collections.abc import Callable, Iterator

from lyra_poker.hand import AGGRESSIVE, BLINDS, HERO, STREETS, Action, Hand, Move, Position, Street
from lyra_poker.line import Line
from lyra_poker.money import Cents
from lyra_poker.reader.accounting import account
from lyra_poker.reader.facts import Result, Share, Verb
from lyra_poker.reader.size import Size
from lyra_poker.reader.story import Ending, Seat, Step, Story
from lyra_poker.script.model import Finish, Script, ScriptPlay, ScriptRole
from lyra_poker.script.turns import Turns, faults_in_the_cast
from lyra_poker.stakes import Stakes


def hand_of(script: Script, symbol: str = "$") -> Hand:
    """What is impossible about it is in the hand's `problems`.

    >>> players = [ScriptRole(id=HERO, position="BTN"), ScriptRole(id="BB", position="BB")]
    >>> plays = [
    ...     ScriptPlay(street="preflop", player=HERO, move="raise", amount=1500),
    ...     ScriptPlay(street="preflop", player="BB", move="fold"),
    ... ]
    >>> hand_of(Script(stakes="1/3", players=players, plays=plays)).hero.net
    400
    """
    if faults := tuple(faults_in_the_cast(script)):
        return Hand(problems=faults)
    # Only the chips show who is all in, and so whether the hand is over.
    story = _story(script)
    hand = account(story, symbol)
    turns = Turns(hand, story, symbol)
    if faults := hand.problems or turns.faults():
        return hand.but(problems=faults)
    story = _story(script)
    story.finished = turns.is_over
    return with_files_and_rake(account(story, symbol), script)


def size_of(cents: Cents | None) -> Size | None:
    return None if cents is None else Size(cents / 100)


def verb_of(play: ScriptPlay | Action) -> Verb | None:
    """The accounting takes a step with no verb as assumed, and the size of a shove as a total."""
    return None if play.assumed else Verb.SHOVE if play.all_in else Verb.PUT


def _story(script: Script) -> Story:
    seats = {role.id: _seat(role) for role in script.players}
    story = Story(
        Stakes.parse(script.stakes) if script.stakes else None,
        seats=list(seats.values()),
        board=dict(enumerate(script.board)),
        second_run=list(script.second_board),
        twice=script.twice or bool(script.second_board),
        untold=set(script.untold),
        rest_folded=True,
    )
    # The accounting starts the action to the left of the last to post.
    posting = {Move.ANTE: 0, Move.BLIND: 1, Move.STRADDLE: 2}
    big = next((role.id for role in script.players if role.position is Position.BB), None)
    for play in sorted(
        script.plays,
        key=lambda p: (posting.get(p.move, 3), p.move is Move.BLIND and p.player == big),
    ):
        seat = seats[play.player]
        move = _move(play, story)
        step = Step(play.street, seat, move, size_of(play.amount), play.all_in, verb_of(play))
        step.left_after = size_of(play.left)
        seat.entered, seat.all_in = True, seat.all_in or play.all_in
        seat.folded = seat.folded or (step if move is Move.FOLD else None)
        story.steps.append(step)
    last = max((STREETS.index(play.street) for play in script.plays), default=0)
    story.untold |= {street for street in STREETS[:last] if not story.on(street)}
    add_script_details(story, script)
    _fold_unlisted_blinds(story)
    return story


def _fold_unlisted_blinds(story: Story) -> None:
    """The accounting puts each fold in its turn."""
    preflop = story.on(Street.PREFLOP)
    if preflop and not story.bomb and all(step.move is not Move.BLIND for step in preflop):
        for position in (position for position in BLINDS if not story.at(position)):
            story.seats.append(seat := Seat(position=position, entered=True))
            seat.folded = Step(Street.PREFLOP, seat, Move.FOLD)
            story.steps.insert(len(story.on(Street.PREFLOP)), seat.folded)


def _seat(role: ScriptRole) -> Seat:
    return Seat(
        hero=role.id == HERO,
        position=role.position,
        outside_blinds=role.position not in BLINDS,
        reference=role.reference,
        cards=role.cards,
        suited=role.suited,
        entered=role.dealt_in,
    )


def _move(play: ScriptPlay, story: Story) -> Move:
    """The first wager after the flop is a bet and any other a raise, whatever it was called."""
    if play.move not in AGGRESSIVE or play.street in story.untold:
        return play.move
    is_open = any(step.move in AGGRESSIVE for step in story.on(play.street))
    return Move.RAISE if is_open or play.street is Street.PREFLOP else Move.BET


def add_script_details(story: Story, script: Script) -> None:
    """Give a story all but the script's plays and cards, wherever it has no word of its own.

    Its first seats are the script's players.
    """
    cast = list(zip(story.seats, script.players, strict=False))
    for seat, role in cast:
        seat.id = role.id
        seat.made, seat.flush_draw = role.made | seat.made, role.flush_draw | seat.flush_draw
        if not (seat.stack or seat.behind or story.effective):
            seat.stack, seat.behind = size_of(role.stack), size_of(role.behind)
    story.bomb |= _is_a_bomb_pot(script)
    story.flop_suits = story.flop_suits or script.flop_suits
    story.gatherings = {one.street: one for one in script.gatherings} | story.gatherings
    story.pots = {street: Size(pot / 100) for street, pot in script.pots.items()} | story.pots
    story.final_pot = story.final_pot or size_of(script.pot)
    story.net = story.net or size_of(script.net)
    story.endings = story.endings or list(
        _endings(lambda finish: [seat for seat, role in cast if role.finish is finish])
    )


def _is_a_bomb_pot(script: Script) -> bool:
    moves = {play.move for play in script.plays if play.street is Street.PREFLOP}
    return moves == {Move.ANTE}


def _endings(those_who: Callable[[Finish], list[Seat]]) -> Iterator[Ending]:
    """The last word stands, and the best hand of all takes any side pot that it is in."""
    yield from (Ending(seat, Result.LOSE) for seat in those_who(Finish.LOST))
    for finish, share in (Finish.WON_SIDE, Share.SIDE), (Finish.WON, None):
        seats = those_who(finish)
        yield from (Ending(seat, Result.CHOP if seats[1:] else Result.WIN, share) for seat in seats)


def with_files_and_rake(hand: Hand, script: Script) -> Hand:
    """With what the accounting knows nothing of: who the players are, and a site's rake."""
    roles = {role.id: role for role in script.players}
    line = Line(hand)
    takings = {p.id: p.net + (line.invested(p.id) or 0) for p in hand.players if p.net is not None}
    total, unpaid, players = sum(takings.values()), script.rake, []
    for player in hand.players:
        if role := roles.get(player.id):
            player = player.but(player_id=role.player_id, seat=role.seat)
        if script.rake and player.net is not None and (taken := takings[player.id]) > 0:
            paid = min(unpaid * taken // total, taken)
            player, total, unpaid = player.but(net=player.net - paid), total - taken, unpaid - paid
        players.append(player)
    return hand.but(players=tuple(players), own=script.own)
