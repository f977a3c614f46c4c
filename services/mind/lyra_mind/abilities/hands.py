"""A hand as it is first told, and the night that it is from."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Final

from lyra_mind import studies
from lyra_mind.abilities.nights import days_in, night_named
from lyra_mind.abilities.sessions import STILL_STOPPED, away_for
from lyra_mind.intents import Intent, Say
from lyra_mind.money import read_money
from lyra_mind.study.marks import without_the_order
from lyra_mind.turn.context import Context, Heard
from lyra_mind.turn.foresight import venue_called
from lyra_mind.turn.plans import Step, Telling
from lyra_mind.turn.table import Table, TakeBack
from lyra_poker.profile import tendencies_in
from lyra_poker.reader import hand_evidence
from lyra_poker.stakes import Stakes
from lyra_poker.text import Naming, When, read
from lyra_shared.contracts.chat import Deed
from lyra_shared.contracts.hands import DeleteHand
from lyra_shared.contracts.mind import MessageType
from lyra_shared.contracts.sessions import SessionView

_MORNING_AFTER: Final = timedelta(hours=18)
"""Until this long after a cash-out, a hand that names no other night is from that one."""
_OTHERS: Final = Naming.SEAT, Naming.DESCRIPTION, Naming.PRONOUN
table = Table()


class TellHand(Intent):
    tone = MessageType.HAND
    reading: studies.Reading
    night: str | None = None
    """The session, where it is one that has ended."""


@table.hears
def story(context: Context) -> Heard | None:
    """It takes no words, since the money grammar needs the story to know a bet from a stack."""
    if context.type is not MessageType.HAND or any(one.tone for one in context.intents):
        return None
    night = _night_before(context)
    stakes = Stakes.parse(night.stakes) if night and night.stakes else context.books.stakes
    session = None if night else context.session
    stack = session.stack.current if session and not session.ended_at else 0
    text = without_the_order(context.text)
    reading = studies.read(text, stakes, context.settings.symbol, stack=stack or None)
    if night and reading.hand.stakes != stakes:
        night = None
    if not _is_a_hand(reading):
        return None
    return Heard((TellHand(reading=reading, night=night.id if night else None),))


@table.plans
def tell(intent: TellHand, context: Context) -> Iterator[Step]:
    books = context.books
    telling = Telling(
        reading=intent.reading, session_id=context.session_id, at=context.at, venue=books.venue
    )
    if not intent.reading.hand.own:
        yield telling.but(session_id=None)
        yield Say(text="That one is somebody else’s, so it stays out of your results and leaks.")
        return
    for night in books.previous:
        if night.id == intent.night:
            left = night.ended_at or (night.cash_out_due and night.cash_out_due.at)
            venue = venue_called(night.venue, books)
            yield telling.but(session_id=night.id, at=left, venue=venue)
            yield Say(text=f"Filed under {context.day(night.started_at)} at {night.venue}.")
            return
    yield telling
    told_lately = any(turn.hand for turn in context.earlier[-1:])
    if away_for(context.session, context.at) and not told_lately:
        yield STILL_STOPPED  # He tells hands on his break, so one does not end it.


@table.takes_back(Deed.HAND)
def delete(intent: TakeBack, _context: Context) -> Iterator[Step]:
    if isinstance(id := intent.deed.id, int):
        yield intent.by(DeleteHand(hand_id=id), f"Deleted hand #{id}")


def _is_a_hand(reading: studies.Reading) -> bool:
    """ "Bluffed a station again" is a remark, and "seat 7 overplays AK" a read."""
    hand, doc = reading.hand, read(reading.text)
    his = any(one.naming is Naming.HERO for one in doc.people)
    anothers = any(one.naming in _OTHERS for one in doc.people) and not his
    if anothers and hand.holdem and not (hand.board or hand_evidence(reading.text).wagers):
        return False
    habit = any(one.when is When.HABITUAL for one in doc.times) or "never" in doc.words
    if not (his or hand.board) and any(one.hands for one in tendencies_in(reading.text)):
        return False
    if habit and hand.holdem and not (his or hand.board or doc.amounts):
        return False
    if read_money(reading.text).claims and not (hand.board or _tells_of_play(reading.text)):
        return False  # "Rebought 200, my kings got cracked" is the reason for a rebuy.
    cards = hand.board or any(player.cards for player in hand.players)
    played = hand.hero and hand.actions and (hand.hero.made or doc.amounts)
    return bool(cards or (played and _tells_of_betting(reading.text)) or not hand.holdem)


def _tells_of_play(text: str) -> bool:
    found = hand_evidence(text)
    return bool(found.actions or found.streets or found.positions or found.holdings > 1)


def _tells_of_betting(text: str) -> bool:
    """The blinds are in every hand, and wives call and check too."""
    found = hand_evidence(text)
    at_a_table = found.streets or found.positions or found.made_hands
    return bool(found.wagers or (at_a_table and (found.actions or found.results)))


def _night_before(context: Context) -> SessionView | None:
    """The session that a hand is from, where that is not the one being played."""
    previous, doc = context.books.previous, read(context.text)
    if days_in(context.text):
        return night_named(previous, context)
    if context.session or context.books.stakes or any(one.when is When.PAST for one in doc.times):
        return None
    for night in previous[:1]:
        left = night.ended_at or night.entries[-1].at
        return night if context.at - left < _MORNING_AFTER else None
    return None
