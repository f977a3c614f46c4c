"""Changes the facts of a hand, or adds to them, as a follow-up says."""

from dataclasses import replace

from lyra_poker.cards import UNKNOWN_SUIT, Card, ranks_of
from lyra_poker.hand import AGGRESSIVE, FORCED, Move, Street
from lyra_poker.reader.accounting.chips import count_chips
from lyra_poker.reader.corrections.follow_up import FollowUp, Swap
from lyra_poker.reader.facts import (
    WAGERS,
    Act,
    Blinds,
    Deal,
    Fact,
    FlushDraw,
    Holds,
    Makes,
    Outcome,
    PotSize,
    Present,
    Reach,
    Stack,
    Unread,
    Verb,
    subject,
)
from lyra_poker.reader.narration import narrate
from lyra_poker.reader.narration.cast import is_called
from lyra_poker.reader.story import STREET_OF_CARD, Notes, Seat, Step, Story, is_before
from lyra_poker.reader.tokens import Token
from lyra_poker.reader.who import Who
from lyra_poker.stakes import Stakes


def amend(told: list[Fact], text: str, stakes: Stakes | None) -> list[Fact]:
    """The facts of a hand after a follow-up. Those that it corrects are changed in place."""
    news = FollowUp.read(text)
    if news.swap and _make_swap(told, news.swap):
        return told
    if not news.facts:
        return [*told, Unread(text, surely=True)]
    story = narrate(told, stakes)
    street: Street | None = None
    added: list[Fact] = []
    for fact in news.facts:
        street = fact.street if isinstance(fact, Reach) else street
        if isinstance(fact, Blinds):
            told = [fact, *told]
        elif isinstance(fact, PotSize):
            named = next((f.street for f in news.facts if isinstance(f, Reach)), None)
            added.append(_placed_pot(story, fact, named))
        elif isinstance(fact, Outcome):
            added.append(replace(fact, amends=True))
        elif not _corrects(story, fact, street):
            added.append(fact)
    if not any(isinstance(fact, Act | Deal) for fact in added):
        added = [fact for fact in added if not isinstance(fact, Reach)]
    return told + added


def _make_swap(told: list[Fact], swap: Swap) -> bool:
    """Replace the last thing told that matches."""
    new, old = swap.new, swap.old
    for fact in reversed(told):
        if (
            isinstance(fact, Act | Stack | PotSize)
            and new.size
            and old.size
            and fact.size
            and fact.size.count == old.size.count
        ):
            fact.size = new.size
            return True
        if (
            isinstance(fact, Deal | Holds)
            and new.cards
            and (cards := _swapped(fact.cards, new, old))
        ):
            fact.cards = cards
            return True
    return False


def _swapped(cards: tuple[Card, ...], new: Token, old: Token) -> tuple[Card, ...]:
    if ranks_of(cards) == ranks_of(old.cards):
        return new.cards
    for index, (rank, suit) in enumerate(cards if len(old.cards) == 1 else ()):
        if rank == old.cards[0][0] and (
            suit == old.cards[0][1] or UNKNOWN_SUIT in (suit, old.cards[0][1])
        ):
            return (*cards[:index], *new.cards, *cards[index + 1 :])
    return ()


def _corrects(story: Story, fact: Fact, street: Street | None) -> bool:
    """Apply a fact to what was told, and say whether that is all it takes."""
    who = subject(fact)
    seat = _seat(story, who) if who else None
    if who and seat and who.position and (who.hero or who.pronoun or who.label or who.reference):
        for mention in seat.mentions:
            if mention.position or mention is seat.mentions[0]:
                mention.position, mention.loosely_placed = who.position, False
    if isinstance(fact, Present) and seat and fact.who.reference:
        for mention in seat.mentions:
            mention.reference = fact.who.reference
    if isinstance(fact, Deal | Holds | Makes | FlushDraw):
        fact.amends = True
    return isinstance(fact, Act) and _corrects_an_act(story, fact, seat, fact.street or street)


def _seat(story: Story, who: Who) -> Seat | None:
    """A follow-up's "he" is the opponent who lasted longest."""
    named = next((seat for seat in story.seats if is_called(seat, who) and not who.pronoun), None)
    if named or who.hero or who.introduces:
        return named
    played = (
        step.seat for step in reversed(story.steps) if not step.seat.hero and step.seat.mentions
    )
    return next(played, None)


def _corrects_an_act(story: Story, act: Act, seat: Seat | None, street: Street | None) -> bool:
    steps = [step for step in story.steps if step.move not in FORCED]
    bettors = [step.seat for step in steps if step.move in AGGRESSIVE and act.recalled]
    seat = seat or (None if act.who else next(reversed(bettors), story.hero))
    street = street or (Street.PREFLOP if act.verb in (Verb.OPEN, Verb.LIMP) else None)
    if not steps or seat is None or (street and is_before(steps[-1].street, street)):
        return False
    his_turn = not story.finished and steps[-1].seat is not seat and steps[-1].move is not Move.CALL
    answers = act.verb is not Verb.BET or steps[-1].move is Move.CHECK
    if his_turn and answers and not act.recalled and street in (None, steps[-1].street):
        return False
    own = [step for step in steps if step.seat is seat and street in (None, step.street)]
    wagers = [step for step in own if step.move in AGGRESSIVE]
    if act.verb in WAGERS and act.size and wagers:
        return _resize(story, wagers[0 if act.verb is Verb.OPEN else -1], act)
    if own and (old := own[-1].act):
        old.verb, old.size, old.all_in = act.verb, act.size, act.all_in
        return True
    return False


def _resize(story: Story, wager: Step, act: Act) -> bool:
    """A bet that was only implied has its size in the answer to it: "he check-called 35"."""
    answers = story.steps[story.steps.index(wager) :]
    for step in answers[:2]:
        if (
            step.act
            and step.street is wager.street
            and (step is wager or wager.act is None or step.size == wager.size)
        ):
            if step is not wager and step.move is Move.RAISE:
                step.act.faced = act.size
            else:
                step.act.size = act.size
    return any(step.act for step in answers[:2])


def _placed_pot(story: Story, pot: PotSize, street: Street | None) -> PotSize:
    """A pot with no street is the one before the last betting, or the nearest that is known."""
    if street or pot.final:
        return replace(pot, street=street)
    chips, told = count_chips(story, Notes()), story.cents(pot.size) or 0
    pots: dict[Street | None, int | None] = {c.step.street: c.pot for c in reversed(chips.counted)}
    known = {street: amount for street, amount in (pots | {None: chips.pot}).items() if amount}
    last = story.steps[-1].street if story.steps else STREET_OF_CARD[max(story.board, default=0)]
    if pots.get(last) is None:
        return replace(pot, street=last)
    nearest = min(known, key=lambda street: abs(known[street] - told), default=None)
    return replace(pot, street=nearest, final=nearest is None)
