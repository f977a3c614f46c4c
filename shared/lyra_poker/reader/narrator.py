"""Follows the facts in the order told, and builds the story of the hand."""

from dataclasses import replace
from functools import singledispatchmethod
from typing import Final

from lyra_poker.cards import UNKNOWN_SUIT, Card
from lyra_poker.hand import Made, Move, Street
from lyra_poker.reader import betting, facts
from lyra_poker.reader.cast import Cast, is_called
from lyra_poker.reader.facts import (
    CALLS,
    FOLDS,
    Act,
    Deal,
    Depth,
    Fact,
    Group,
    Holds,
    Result,
    Unit,
    Verb,
    Who,
)
from lyra_poker.reader.story import STREETS, Ending, Seat, Step, Story, is_before
from lyra_poker.reader.subjects import Context, actors
from lyra_poker.reader.table import Table
from lyra_poker.stakes import Stakes

_FIRST_CARD: Final = {Street.FLOP: 0, Street.TURN: 3, Street.RIVER: 4}
_STREET_OF_CARD: Final = (Street.FLOP,) * 3 + (Street.TURN, Street.RIVER)
_LARGEST_OPEN: Final = 12
"""In big blinds. Beside a player's name and before any action, more than this is his stack."""


def narrate(told: list[Fact], stakes: Stakes | None) -> Story:
    narrator = _Narrator(told, stakes)
    for narrator.index, fact in enumerate(told):
        narrator.hear(fact)
    narrator.finish()
    return narrator.story


class _Narrator:
    def __init__(self, told: list[Fact], stakes: Stakes | None) -> None:
        self.told, self.index = told, 0
        self.story = Story(next((f.stakes for f in told if isinstance(f, facts.Blinds)), stakes))
        self.cast = Cast(self.story)
        self.table = Table(self.story, self.cast, self._acts_later)
        self.named: Street | None = None
        """A street that was named, and starts with the next action."""
        self.previous: Seat | None = None
        self.stacks_in: Act | None = None
        self.ante: facts.Size | None = None
        self.shown = False
        self.tells_checks = any(isinstance(f, Act) and f.verb is Verb.CHECK for f in told)
        self.table.ways = next(
            (f.count for f in told if isinstance(f, facts.Ways) and not self._after_the_turn(f)),
            None,
        )
        for fact in told:
            who = getattr(fact, "who", None)
            if who and who.hero and not who.loosely_placed:
                self.cast.describe(self.cast.hero(), who)

    def _after_the_turn(self, fact: Fact) -> bool:
        earlier = self.told[: next(i for i, other in enumerate(self.told) if other is fact)]
        flop = next((i for i, f in enumerate(earlier) if isinstance(f, Deal)), len(earlier))
        return any(isinstance(f, Act) for f in earlier[flop:])

    def _acts_later(self, seat: Seat) -> bool:
        return any(
            isinstance(fact, Act | Holds | facts.Outcome) and fact.who and is_called(seat, fact.who)
            for fact in self.told[self.index :]
        )

    def _rest_of_street(self) -> list[Act]:
        acts = []
        for fact in self.told[self.index + 1 :]:
            if isinstance(fact, Deal | facts.Reach):
                break
            if isinstance(fact, Act):
                acts.append(fact)
        return acts

    def _seat(self, who: Who | None) -> Seat:
        """Whom a statement that is not an action is about."""
        if who is None:
            return self.previous or self.cast.hero()
        story, opponents = self.story, self.cast.opponents()
        likely = [seat for seat in opponents if seat in story.live]
        likely = (
            likely
            or [
                seat
                for seat in opponents
                if seat.folded and seat.folded.street is self.table.street
            ][:1]
        )
        if (
            self.table.preflop
            and not self.table.is_closed
            and (who.position or who.reference or who.label not in (None, "v"))
        ):
            likely = []
        elif not likely:
            likely = [seat for seat in opponents if not seat.entered]
        known = self.cast.known(who)
        if (
            known
            and not known.entered
            and not known.hero
            and self.table.field_is_known
            and likely
            and not known.position
        ):
            self.cast.merge(known, likely[0])
        seat = self.cast.find(who, likely)
        seat.entered |= not self.table.preflop and not self.table.field_is_known
        return seat

    @singledispatchmethod
    def hear(self, fact: object) -> None:
        """The stakes and the size of the field were taken beforehand."""

    @hear.register
    def _(self, act: Act) -> None:
        table = self.table
        if self._is_something_else(act) or not self._go_to_street_of(act):
            return
        if act.verb is Verb.GET_IT_IN:
            self.stacks_in = act
            return
        if act.recalled and self._was_told(act):
            return
        if act.until:
            self._pass_to(act, act.until)
            return
        rest = self._rest_of_street()
        if act.verb is Verb.CHECK and table.wager and rest and rest[0].same_player:
            self.previous = next(iter(actors(table, act, Context(rest, self.previous, True))), None)
            return
        for seat in actors(table, act, Context(rest, self.previous, self.tells_checks)):
            self._play(seat, act)
        if act.verb is Verb.CHECK_DOWN:
            self._check_down()

    def _play(self, seat: Seat, act: Act) -> None:
        table = self.table
        if not act.recalled:
            self.previous = seat
        faced = table.wager.size if table.wager else None
        if act.or_cards and act.verb in CALLS and act.size != faced:
            if (
                len(act.or_cards) == 2
                and table.preflop
                and seat.hero
                and not seat.cards
                and (faced or not table.wager)
            ):
                self._hold(seat, Holds(None, act.or_cards))
                act = replace(act, size=None)
            elif (
                len(act.or_cards) == 1
                and faced
                and not table.preflop
                and act.size
                and act.size.count < faced.count
            ):
                betting.play(table, seat, replace(act, size=None))
                self.hear(Deal(act.or_cards))
                return
        betting.play(table, seat, act)

    def _is_something_else(self, act: Act) -> bool:
        """A bare number may be a stack, a card or a holding, as the state of the hand decides."""
        table, story = self.table, self.story
        if act.verb is not Verb.PUT or act.size is None or act.voice is not facts.Voice.TERSE:
            return False
        blinds = act.size.count / (
            story.stakes.big / 100 if story.stakes and act.size.unit is Unit.CASH else 1
        )
        unopened = (
            table.preflop and not self.named and all(s.move is Move.FOLD for s in table.chosen)
        )
        over = (
            (table.is_closed and table.street is Street.RIVER)
            or table.is_won
            or (table.nobody_can_bet and table.is_closed)
        )
        answered = any(a.verb in CALLS | FOLDS | {Verb.RAISE} for a in self._rest_of_street()[:1])
        if (
            len(act.or_cards) == 1
            and not act.who
            and story.board
            and len(story.board) < 5
            and (over or (table.is_closed and not self.named) or not answered)
        ):
            self.hear(Deal(act.or_cards))
        elif len(act.or_cards) == 2 and over:
            self.hear(
                Holds(act.who or Who(holding=act.or_cards), act.or_cards, stated=False, shown=True)
            )
        elif unopened and blinds > _LARGEST_OPEN:
            self.hear(facts.Stack(act.who, act.size, Depth.START if act.who else Depth.EFFECTIVE))
        else:
            return over or (unopened and blinds < 2)
        return True

    def _go_to_street_of(self, act: Act) -> bool:
        """Move the table on to the act's street. False if the act looks back at an earlier one."""
        table = self.table
        street = act.street or self.named
        if (
            table.preflop
            and not act.street
            and act.verb in (Verb.OPEN, Verb.LIMP, Verb.STRADDLE)
            and not table.wager
        ):
            return True
        if street and is_before(street, table.street):
            self.named = None if act.street is None and not self._rest_of_street() else self.named
            if act.size and act.size not in [step.size for step in self.story.on(street)]:
                self.story.notes.skip(act.text)
            return False
        self.named = None
        if street:
            self._advance(street)
        elif table.is_closed and not table.nobody_can_bet and self._opens_a_street(act):
            if table.street is Street.RIVER:
                if act.size:
                    self.story.notes.skip(act.text)
                return False
            self._advance(STREETS[STREETS.index(table.street) + 1])
        return True

    def _opens_a_street(self, act: Act) -> bool:
        if self.table.preflop:
            return (
                act.verb in (Verb.BET, Verb.CBET, Verb.CHECK)
                and self.table.wager is not None
                and not act.recalled
            )
        opens = act.verb in (Verb.BET, Verb.CBET, Verb.CHECK, Verb.CHECK_DOWN, Verb.PUT, Verb.SHOVE)
        return (
            opens
            and (
                self.table.field_is_known or act.who is None or self.cast.known(act.who) is not None
            )
            and not (
                act.verb is Verb.CHECK and not self.table.wager and self._street_is_named_next()
            )
        )

    def _street_is_named_next(self) -> bool:
        return any(isinstance(fact, Deal) for fact in self.told[self.index :])

    def _advance(self, street: Street) -> None:
        if is_before(self.table.street, street):
            self._get_it_in()
            self.table.advance(street)

    def _was_told(self, act: Act) -> bool:
        """Whether "his raise" is the bet that already stands."""
        wager = self.table.wager
        if wager is None:
            return False
        answer = next(iter(self._rest_of_street()), None)
        answerer = self.cast.known(answer.who) if answer and answer.who else None
        owner = self.cast.known(act.who) if act.who else None
        if (
            answerer is wager.seat
            or (wager.seat.hero and act.who and not act.who.hero)
            or (owner and owner is not wager.seat)
        ):
            return False
        if wager.seat.hero and act.who is None and (answer is None or answer.who is None):
            return False
        wager.size = wager.size or act.size
        return True

    def _pass_to(self, act: Act, target: Who) -> None:
        table = self.table
        if act.verb is Verb.CHECK and not table.preflop:
            stop = self._seat(target)
            waiting = table.waiting()
            placed = all(seat.position for seat in waiting) and stop in waiting
            for seat in waiting[: waiting.index(stop)] if placed else waiting:
                if seat is not stop:
                    betting.play(table, seat, act)

    def _check_down(self) -> None:
        table = self.table
        while not table.wager or table.is_closed:
            for seat in table.waiting() if not table.wager and not table.nobody_can_bet else ():
                table.play(Step(table.street, seat, Move.CHECK))
            if table.street is Street.RIVER:
                return
            self._advance(STREETS[STREETS.index(table.street) + 1])

    def _get_it_in(self) -> None:
        """ "We get it in": whoever is left puts in his stack."""
        act, table, story = self.stacks_in, self.table, self.story
        self.stacks_in = None
        if act is None or (any(seat.all_in for seat in story.live) and table.is_closed):
            return
        for seat in story.seats if table.preflop else ():
            if not seat.entered and (seat.hero or seat.cards or seat.stack or len(story.live) < 2):
                table.enter(seat)
        table.enter(self.cast.hero())
        while len(story.live) < ((table.ways or 2) if table.preflop else 2):
            table.enter(self.cast.add())
        if not (table.wager and table.wager.all_in) and table.waiting():
            move = Move.RAISE if table.wager or table.preflop else Move.BET
            table.play(
                Step(table.street, table.waiting()[0], move, act.size, all_in=True, assumed=True)
            )
        for seat in table.waiting():
            move = Move.RAISE if seat.stack and len(story.live) > 2 else Move.CALL
            table.play(Step(table.street, seat, move, all_in=move is Move.RAISE, assumed=True))
        for seat in table.waiting():
            table.supply(seat, Move.CALL)

    @hear.register
    def _(self, reach: facts.Reach) -> None:
        self.named = reach.street

    @hear.register
    def _(self, deal: Deal) -> None:
        story, board = self.story, self.story.board
        story.flop_suits = deal.flop_suits or story.flop_suits
        if deal.run == 2:
            story.twice = True
            story.second_run += deal.cards
            return
        first = self._first_place(deal)
        if first is None:
            return
        for place, card in enumerate(deal.cards[: 5 - first], first):
            if deal.amends or place not in board or board[place][1] == UNKNOWN_SUIT:
                board[place] = card
        if not deal.amends or len(deal.cards) + first == len(board):
            last = _STREET_OF_CARD[min(first + len(deal.cards), 5) - 1]
            self.named = last if not is_before(last, self.table.street) else None

    def _first_place(self, deal: Deal) -> int | None:
        """Where on the board the cards go, or None if they are no news."""
        board, notes, count = self.story.board, self.story.notes, len(deal.cards)
        ranks = [card[0] for card in deal.cards]
        retold = count >= 3 and sorted(ranks[:3]) == sorted(board.get(p, "?")[0] for p in range(3))
        if count >= 3 and (retold or 0 not in board or deal.amends):
            first = 0
        elif deal.street in _FIRST_CARD:
            first = _FIRST_CARD[deal.street]
            if first in board and self.story.twice and len(board) == 5:
                self.story.second_run += deal.cards
                return None
        else:
            first = max(board, default=2) + 1
        if first + count > 5 and self.story.twice:
            self.story.second_run += deal.cards[5 - first :]
        elif first + count > 5:
            if count > 1:
                notes.impossible(f"“{deal.text}” makes more than five cards on the board")
            elif not self.table.is_closed and not self.table.is_won:
                notes.skip(deal.text)
        elif deal.street is Street.FLOP and count == 4 and self._turn_is_dealt_later():
            notes.impossible(f"the flop “{deal.text}” has four cards")
        elif (
            not deal.amends
            and not retold
            and any(board.get(p, card)[0] != card[0] for p, card in enumerate(deal.cards, first))
        ):
            notes.skip(deal.text)
            return None
        return first if first < 5 else None

    def _turn_is_dealt_later(self) -> bool:
        return any(
            isinstance(f, Deal) and f.street is Street.TURN for f in self.told[self.index + 1 :]
        )

    @hear.register
    def _(self, holds: Holds) -> None:
        table, story = self.table, self.story
        if (
            holds.who
            and holds.who.holding
            and len(story.board) == 3
            and table.nobody_can_bet
            and not holds.stated
            and all(s.cards for s in story.live)
            and not self.cast.known(holds.who)
        ):
            self.hear(Deal(holds.cards))
            return
        seat = self._seat(holds.who)
        self.shown |= not seat.hero and not seat.folded and bool(story.steps)
        self._hold(seat, holds)

    def _hold(self, seat: Seat, holds: Holds) -> None:
        cards = holds.cards
        if len(cards) == 1:
            self._pair_the_board(seat, cards[0])
        elif len(cards) > 2:
            self.story.notes.impossible(f"{seat.name} cannot hold {len(cards)} cards in hold'em")
        elif not seat.cards or holds.amends or (holds.stated and not seat.cards_stated):
            seat.cards, seat.suited, seat.cards_stated = (
                cards,
                holds.suited,
                holds.stated or holds.amends,
            )
        elif sorted(card[0] for card in cards) == sorted(card[0] for card in seat.cards):
            if UNKNOWN_SUIT in "".join(seat.cards) and UNKNOWN_SUIT not in "".join(cards):
                seat.cards = cards
        elif holds.shown and holds.stated and seat.hero and cards[0][0] != cards[1][0]:
            self.story.notes.impossible(
                f"you held {''.join(seat.cards)} and showed {''.join(cards)}".replace(
                    UNKNOWN_SUIT, ""
                )
            )

    def _pair_the_board(self, seat: Seat, card: Card) -> None:
        """ "Called with a four" names a pair, if there is one four on the board."""
        ranks = [dealt[0] for dealt in self.story.board.values()]
        if ranks.count(card[0]) == 1 and card[1] == UNKNOWN_SUIT and not seat.made:
            top = card[0] == max(ranks, key="23456789TJQKA".index)
            seat.made[self.named or self.table.street] = Made.TOP_PAIR if top else Made.WEAK_PAIR

    @hear.register
    def _(self, makes: facts.Makes) -> None:
        seat = self._seat(makes.who)
        street = makes.street or self.named or self.table.street
        seat.made[Street.FLOP if street is Street.PREFLOP else street] = makes.made
        self.shown |= not seat.hero and not seat.folded and bool(self.story.steps)

    @hear.register
    def _(self, present: facts.Present) -> None:
        who = present.who
        if (
            who.group is Group.BLINDS
            or who.group
            or who.holding
            or not (who.is_named or who.is_placed)
        ):
            return
        if self.table.preflop or self.cast.known(who) or not self.table.field_is_known:
            self._seat(who)
        elif (
            len(others := [seat for seat in self.story.live if not seat.hero]) == 1
            and who.position
            and not others[0].position
        ):
            self.cast.describe(others[0], who)

    @hear.register
    def _(self, acts: facts.HeroActs) -> None:
        self.cast.hero().rough_place = 9.5 if acts.last else -0.5

    @hear.register
    def _(self, stack: facts.Stack) -> None:
        if stack.depth is Depth.EFFECTIVE:
            self.story.effective = stack.size
            return
        if stack.depth is Depth.BEHIND and self.named:
            self._advance(self.named)
        everyone = stack.who is None and stack.depth is Depth.BEHIND and self.story.live
        for seat in self.story.live if everyone else [self._seat(stack.who or Who(hero=True))]:
            own = [
                s
                for s in self.story.steps
                if s.seat is seat and not s.all_in and s.move is not Move.FOLD
            ]
            if stack.depth is Depth.START or (not own and self.table.preflop):
                seat.stack = stack.size
            elif own:
                own[-1].left_after = stack.size
            else:
                seat.behind = stack.size

    @hear.register
    def _(self, covers: facts.Covers) -> None:
        self._seat(covers.who).covers = True

    @hear.register
    def _(self, pot: facts.PotSize) -> None:
        table, story = self.table, self.story
        street = self.named or table.street
        later = next(
            (f for f in self.told[self.index :] if isinstance(f, Act | Deal | facts.Reach)), None
        )
        if street is table.street and (
            table.is_closed or table.is_won or (table.preflop and table.chosen)
        ):
            if (
                street is Street.RIVER
                or table.is_won
                or table.nobody_can_bet
                or (later is None and pot.final)
            ):
                story.final_pot = pot.size
            else:
                story.pots[STREETS[STREETS.index(street) + 1]] = pot.size
        elif pot.final or (table.nobody_can_bet and table.is_closed and not self.named):
            story.final_pot = pot.size
        elif street is Street.PREFLOP:
            upcoming = later.street if later else None
            if upcoming or isinstance(later, Deal):
                count = len(later.cards) if isinstance(later, Deal) else 0
                story.pots[upcoming or _STREET_OF_CARD[min(count, 5) - 1]] = pot.size
        elif (
            street is not table.street
            or not table.wager
            or (Street.PREFLOP in story.untold and not story.pots)
        ):
            story.pots[street] = replace(
                pot.size,
                rough=pot.size.rough or (street is table.street and table.wager is not None),
            )

    @hear.register
    def _(self, outcome: facts.Outcome) -> None:
        seat = self._seat(outcome.who)
        self.story.endings.append(Ending(seat, outcome.result, outcome.share, outcome.run))

    @hear.register
    def _(self, net: facts.Net) -> None:
        self.story.net = net.size

    @hear.register
    def _(self, _: facts.Limped) -> None:
        self.table.limped = True

    @hear.register
    def _(self, bomb: facts.Bomb) -> None:
        self.story.bomb, self.ante = True, bomb.ante or self.ante

    @hear.register
    def _(self, _: facts.Twice) -> None:
        self.story.twice = True

    @hear.register
    def _(self, unread: facts.Unread) -> None:
        table = self.table
        over = table.is_won or (
            table.is_closed and (table.street is Street.RIVER or table.nobody_can_bet)
        )
        if not over:
            self.story.notes.skip(unread.text)

    def finish(self) -> None:
        story, table = self.story, self.table
        self.index = len(self.told)
        self._get_it_in()
        hero_is_out = story.hero is not None and story.hero.folded is not None
        if (
            story.board
            and not table.is_won
            and not (hero_is_out and len(story.live) < 2)
            and not table.rest_fold
        ):
            self._advance(_STREET_OF_CARD[max(story.board)])
        winners = [e.seat for e in story.endings if e.result is Result.WIN]
        lost = any(e.result is not Result.WIN for e in story.endings)
        table.finish(shown=self.shown or lost, taken_by=winners[-1] if winners else None)
        for step in story.steps:
            if step.move is Move.ANTE:
                step.size = self.ante
        introduced = [
            s
            for s in story.seats
            if not s.entered and not s.hero and not s.position and (s.label or s.stack)
        ]
        rivals = [
            s
            for s in story.seats
            if s.entered
            and not s.hero
            and any(t.seat is s and t.move is not Move.FOLD for t in story.steps)
        ]
        if len(introduced) == len(rivals) == 1:
            self.cast.merge(introduced[0], rivals[0])
