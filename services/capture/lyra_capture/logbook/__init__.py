"""Capture's state, and how a request finds the session that it means."""

from datetime import datetime
from typing import Any, Final

from lyra_capture.logbook import roll, rows
from lyra_capture.logbook.fingerprints import hand_fingerprint
from lyra_capture.logbook.past import Past
from lyra_capture.logbook.roll import RollRow
from lyra_capture.logbook.session import Session
from lyra_capture.logbook.study import StudyIndex
from lyra_poker.value import Value
from lyra_shared.contracts.bankroll import StandingLimits
from lyra_shared.contracts.hands import RecordedHand
from lyra_shared.contracts.imports import ImportedOpponent, ImportState, ImportView, SharedRow
from lyra_shared.contracts.notes import Note
from lyra_shared.contracts.sessions import SessionRequest
from lyra_shared.contracts.venues import VenueView
from lyra_shared.log.digest import Digest
from lyra_shared.log.messages import Stamp, happened_at
from lyra_shared.log.store import Store, Table
from lyra_shared.refusals import conflict, no_live_session, not_found
from lyra_shared.venues import venue_key

SHOWN: Final = (
    "(+import_id IS NULL OR EXISTS (SELECT 1 FROM imports"
    f" WHERE imports.key = import_id AND +state = '{ImportState.DONE}'))"
)
"""An import's rows show only while it stands, so finishing or undoing it changes one record."""


class EntryRef(Value):
    """Says which session holds a money entry. They are numbered in the order recorded."""

    number: int
    entry_id: str
    session_id: str


class Due(Value):
    """A hand that he has asked to have reviewed again."""

    number: int


class Tombstone(Value):
    """A deleted hand, whose number is never used again."""

    number: int


class Claim(SharedRow):
    """A later import's, on a row that it would have brought if an earlier one had not."""

    import_id: str


class Logbook(Store):
    def __init__(self) -> None:
        super().__init__()
        self.sessions = Table(
            self,
            "sessions",
            Session,
            key=lambda session: session.id,
            live=lambda session: session.live,
            started_at=lambda session: session.started_at,
        )
        self.entry_refs = Table(
            self,
            "entry_refs",
            EntryRef,
            key=lambda ref: ref.number,
            entry_id=lambda ref: ref.entry_id,
            session_id=lambda ref: ref.session_id,
        )
        self.hands = Table(
            self,
            "hands",
            RecordedHand,
            key=lambda hand: hand.id,
            session_id=lambda hand: hand.session_id,
            import_id=lambda hand: hand.import_id,
            fingerprint=lambda hand: (
                hand.imported_as
                or hand_fingerprint(hand.study.hand, exact=hand.import_id is not None)
            ),
            unreviewed=lambda hand: bool(hand.import_id and not hand.study.review.summary),
        )
        self.past = Table(
            self,
            "past",
            Past,
            key=lambda past: past.id,
            import_id=lambda past: past.import_id,
            started_at=lambda past: None if past.deleted else past.session.started_at,
            venue=lambda past: None if past.deleted else venue_key(past.session.venue) or None,
        )
        """A deleted session has no time and no venue."""
        self.imports = Table(
            self,
            "imports",
            ImportView,
            key=lambda one: one.id,
            state=lambda one: one.state,
            at=lambda one: one.at,
        )
        self.opponents = Table(
            self,
            "opponents",
            ImportedOpponent,
            key=lambda opponent: f"{opponent.import_id}-{opponent.player_id}",
            import_id=lambda opponent: opponent.import_id,
        )
        """Scouting keeps their files. These only tell a later import what is new."""
        self.claims = Table(
            self,
            "claims",
            Claim,
            key=lambda claim: f"{claim.import_id}-{claim.table}-{claim.id}",
            import_id=lambda claim: claim.import_id,
            source=lambda claim: claim.table,
            row=lambda claim: claim.id,
        )
        self.roll = Table(
            self,
            "roll",
            RollRow,
            key=lambda row: row.entry.id,
            import_id=lambda row: row.import_id,
            session_id=lambda row: row.entry.session_id,
            session_began=lambda row: row.entry.session_began,
        )
        self.limits = Table(self, "limits", StandingLimits, key=lambda _: "standing")
        self.due = Table(self, "due", Due, key=lambda due: due.number)
        self.study = StudyIndex(self, self.hands)
        self.deleted_hands = Table(self, "deleted_hands", Tombstone, key=lambda gone: gone.number)
        self.venues = Table(self, "venues", VenueView, key=lambda venue: venue_key(venue.name))
        self.notes = Table(self, "notes", Note, key=lambda note: note.id, at=lambda note: note.at)

        Digest(self, "briefs", rows.BriefRow).follow(self.sessions, rows.brief)
        stints = Digest(self, "stints", rows.StintRow, "at")
        stints.follow(self.sessions, rows.stints_played)
        stints.follow(self.past, rows.stints_told)
        spending = Digest(self, "spending", rows.SpendingRow)
        spending.follow(self.sessions, rows.spent_playing)
        spending.follow(self.past, rows.spent_as_told)
        spending.follow(self.roll, rows.spent_from_the_roll)
        settlements = Digest(self, "settlements", roll.SettlementRow, "started_at")
        settlements.follow(self.sessions, roll.settled_playing)
        settlements.follow(self.past, roll.settled_as_told)
        Digest(self, "transfers", roll.TransferRow).follow(self.roll, roll.transfer)
        Digest(self, "hand_rows", rows.HandRow, "at", "session_id").follow(self.hands, rows.hand)
        Digest(self, "hand_words", rows.WordsRow).follow(self.hands, rows.words)

    def session(self, id: str) -> Session:
        if session := self.sessions.get(id):
            return session
        raise not_found("session")

    def past_session(self, id: str | None) -> Past | None:
        past = self.past.get(id) if id else None
        return past if past and not past.deleted and self.shows(past.import_id) else None

    def shows(self, import_id: str | None) -> bool:
        """`SHOWN`, for one row."""
        source = self.imports.get(import_id) if import_id else None
        return source is None or source.state is ImportState.DONE

    def open_session(self) -> Session | None:
        """The session without a cash-out, however long it has been idle."""
        return self.sessions.first("WHERE live = 1")

    def session_at(self, id: str | None, moment: datetime) -> Session | None:
        """The session named, or else the live one, unless it was forgotten before `moment`."""
        if id:
            return self.session(id)
        session = self.open_session()
        return session if session and not session.forgotten_by(moment) else None

    def target(self, request: SessionRequest[Any], stamp: Stamp) -> tuple[Session, datetime]:
        """The session that a request is about, and when the thing happened."""
        at = happened_at(request.at, stamp)
        if session := self.session_at(request.session_id, at):
            return session, at
        if forgotten := self.open_session():
            raise conflict(
                "no_live_session",
                f"Your session at {forgotten.venue} has been idle for over six hours. "
                "Cash it out, or start tonight's session, and then log this.",
            )
        raise no_live_session()

    def standing_limits(self) -> StandingLimits:
        return self.limits.get("standing") or StandingLimits()

    def next_hand_number(self) -> int:
        return max(self.hands.next_number(), self.deleted_hands.next_number())

    def venue(self, name: str) -> VenueView:
        """The venue as it was first spelled."""
        if venue := self.venues.get(key := venue_key(name)):
            return venue
        past = self.past.first(f"WHERE venue = ? AND {SHOWN}", key)
        return VenueView(name=past.session.venue if past else name)

    def all_venues(self) -> list[VenueView]:
        """Those of past sessions are not stored, so that they go when their import is undone."""
        unlisted = f"WHERE venue NOT IN (SELECT key FROM venues) AND venue NOTNULL AND {SHOWN}"
        past = self.past.select(f"{unlisted} GROUP BY venue")
        venues = *self.venues.select(), *(VenueView(name=one.session.venue) for one in past)
        return sorted(venues, key=lambda venue: venue_key(venue.name))
