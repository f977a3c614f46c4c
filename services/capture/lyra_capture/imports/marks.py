"""What makes two records of a session or a hand the same one."""

import hashlib
from collections import defaultdict, deque
from collections.abc import Hashable, Iterable
from zoneinfo import ZoneInfo

from lyra_capture.sessions.past import Past
from lyra_poker.hand import AGGRESSIVE, Hand
from lyra_shared.contracts.sessions import PastSession
from lyra_shared.venues import venue_key


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def hand_mark(hand: Hand, *, exact: bool) -> str:
    """An export fills in the suits and folds of a told hand, so its mark leaves those out."""
    if exact:
        seats = [(player.cards, player.stack) for player in hand.players]
        return digest(seats, hand.board, [(str(a.move), a.amount) for a in hand.actions])
    cards = *(hand.hero.cards if hand.hero else ()), *hand.board
    bets = [action.amount for action in hand.actions if action.move in AGGRESSIVE]
    return digest([card[0] for card in cards], bets)


class KnownSessions:
    """Each known session answers for one row, so two equal nights in a file both count.

    Sessions match on their start and result. Where either has no time of day, they match on their
    day, venue and result.
    """

    def __init__(self, records: Iterable[Past], zone: ZoneInfo) -> None:
        self._zone = zone
        self._ids: dict[Hashable, deque[str]] = defaultdict(deque)
        self._taken: set[str] = set()
        for record in records:
            for session in filter(None, (record.session, record.as_imported)):
                self._ids[self._by_day(session, session.clocked)].append(record.id)
                if session.clocked:
                    self._ids[_minute(session), session.net].append(record.id)
                    self._ids[_minute(session), venue_key(session.venue)].append(record.id)

    def take(self, session: PastSession) -> bool:
        """Whether this is one of them."""
        timed = (_minute(session), session.net) if session.clocked else self._by_day(session, True)
        return self._take(timed) or self._take(self._by_day(session, False))

    def take_clash(self, session: PastSession) -> bool:
        """Whether one that no row has matched began at the same minute and venue."""
        return session.clocked and self._take((_minute(session), venue_key(session.venue)))

    def _by_day(self, session: PastSession, clocked: bool) -> Hashable:
        day = session.started_at.astimezone(self._zone).date()
        return day, venue_key(session.venue), session.net, clocked

    def _take(self, key: Hashable) -> bool:
        ids = self._ids.get(key)
        while ids:
            if (id := ids.popleft()) not in self._taken:
                self._taken.add(id)
                return True
        return False


def _minute(session: PastSession) -> int:
    return int(session.started_at.timestamp() // 60)
