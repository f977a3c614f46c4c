"""The rows of capture's digests: sessions, hands and spending, cut down to what is asked about."""

import re
from collections.abc import Iterator
from datetime import datetime
from typing import Final, NamedTuple

from lyra_capture.logbook.past import Past
from lyra_capture.logbook.roll import RollRow
from lyra_capture.logbook.session import Session
from lyra_capture.logbook.stints import stints
from lyra_poker import features, naming
from lyra_poker.money import Cents
from lyra_shared.contracts.bankroll import RollKind, Spending
from lyra_shared.contracts.hands import RecordedHand
from lyra_shared.contracts.sessions import PastSession
from lyra_shared.venues import UNKNOWN_VENUE, venue_key

_WORD: Final = re.compile(r"\w+")


class StintRow(NamedTuple):
    """The part of a finished session that was played at one stakes."""

    import_id: str | None
    at: datetime
    venue: str
    venue_name: str
    stakes: str | None
    big_blind: Cents | None
    hours: float | None
    net: Cents


class BriefRow(NamedTuple):
    """A session without its ledger, which is most of what it costs to parse."""

    started_at: datetime
    past: str


class HandRow(NamedTuple):
    import_id: str | None
    own: bool
    at: datetime
    session_id: str | None
    venue: str
    venue_name: str
    stakes: str | None
    position: str | None
    holding: str | None
    kind: str | None
    """By the number of raises before the flop."""
    features: str
    """Each between spaces: "pot=limped", "held=set", "river:call"."""
    net: Cents | None
    pot: Cents | None
    cost: Cents
    luck: Cents | None


class WordsRow(NamedTuple):
    """Apart from `HandRow`, which it would make slow to scan."""

    words: str


class SpendingRow(NamedTuple):
    import_id: str | None
    at: datetime
    session_id: str | None
    category: str
    amount: Cents


def brief(session: Session) -> Iterator[BriefRow]:
    past = Past(id=session.id, session=session.in_brief())
    yield BriefRow(session.started_at, past.model_dump_json())


def stints_played(session: Session) -> Iterator[StintRow]:
    if not session.live:
        yield from _stints(session.in_brief(), None)


def stints_told(past: Past) -> Iterator[StintRow]:
    if not past.deleted:
        yield from _stints(past.session, past.import_id)


def _stints(session: PastSession, import_id: str | None) -> Iterator[StintRow]:
    venue = session.venue or UNKNOWN_VENUE
    for stint in stints(session) if session.net is not None else ():
        yield StintRow(
            import_id=import_id,
            at=session.started_at,
            venue=venue_key(venue),
            venue_name=venue,
            stakes=str(stint.stakes) if stint.stakes else None,
            big_blind=stint.stakes.big if stint.stakes else None,
            hours=stint.hours if session.hours else None,
            net=stint.net,
        )


def hand(recorded: RecordedHand) -> Iterator[HandRow]:
    hand, review = recorded.study.hand, recorded.study.review
    hero, venue = hand.hero, recorded.venue or UNKNOWN_VENUE
    net = hero.net if hero and not hand.problems else None
    pots = list(features.pot_kinds(hand))
    found = [
        *(f"pot={kind}" for kind in pots),
        *(f"held={made}" for made in features.made_hands(hand)),
        *(f"{street}:{tactic}" for street, tactic in features.tactics(hand, review)),
    ]
    yield HandRow(
        import_id=recorded.import_id,
        own=hand.own and (hero is not None or not hand.holdem),
        at=recorded.at,
        session_id=recorded.session_id,
        venue=venue_key(venue),
        venue_name=venue,
        stakes=str(hand.stakes) if hand.stakes else None,
        position=hero.position if hero else None,
        holding=naming.shorthand(hero) if hero and len(hero.cards) == 2 else None,
        kind=next((kind for kind in pots if kind in features.BY_RAISES), None),
        features=f" {' '.join(dict.fromkeys(found))} ",
        net=net,
        pot=hand.pot,
        cost=sum(map(review.cost_of, review.leaks)),
        luck=review.luck(net),
    )


def words(recorded: RecordedHand) -> Iterator[WordsRow]:
    study, venue = recorded.study, recorded.venue or ""
    yield WordsRow(spaced(study.text, *study.corrections, study.review.headline, venue))


def spaced(*texts: str) -> str:
    """Whole words, each between spaces. An apostrophe parts them, so "Rick" finds "Rick's".

    >>> spaced("Rick's 3-bet", "A brick")
    ' rick s 3 bet a brick '
    """
    return f" {' '.join(_WORD.findall(' '.join(texts).casefold()))} "


def spent_playing(session: Session) -> Iterator[SpendingRow]:
    if session.expenses:
        yield SpendingRow(None, session.started_at, session.id, Spending.OTHER, session.expenses)


def spent_as_told(past: Past) -> Iterator[SpendingRow]:
    told = past.session
    if told.expenses and not past.deleted:
        yield SpendingRow(past.import_id, told.started_at, past.id, Spending.OTHER, told.expenses)


def spent_from_the_roll(row: RollRow) -> Iterator[SpendingRow]:
    entry = row.entry
    if entry.kind in (RollKind.EXPENSE, RollKind.BONUS) and not row.deleted:
        category = entry.category or entry.kind
        yield SpendingRow(row.import_id, entry.at, entry.session_id, category, entry.amount)
