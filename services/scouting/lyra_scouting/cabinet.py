"""Scouting's state: the files, and everything that points at them."""

import zlib
from collections.abc import Collection
from datetime import datetime
from typing import Any, Final

from lyra_scouting.memories import Memories
from lyra_scouting.records import (
    Closing,
    FactKind,
    HandParts,
    Mention,
    Opponent,
    Pair,
    Read,
    Seating,
    TallyMark,
    Turn,
)
from lyra_scouting.rows import LinkRow, PartRow, link_rows, part_rows
from lyra_scouting.vectors.documents import Documents
from lyra_shared.contracts.chat import TurnDeleted
from lyra_shared.contracts.desk import Heard
from lyra_shared.contracts.imports import ImportedOpponent
from lyra_shared.log.digest import Digest
from lyra_shared.log.messages import Stamp
from lyra_shared.log.store import Store, Table
from lyra_shared.venues import venue_key

_SEARCHED: Final = (FactKind.NAME, FactKind.NICKNAME, FactKind.LOOK, FactKind.TAG, FactKind.STYLE)


def looks_at(venue: str) -> str:
    """The collection of one venue's descriptors."""
    return f"looks-{zlib.crc32(venue_key(venue).encode()):08x}"


def among(column: str, ids: Collection[str]) -> str:
    """A test for `Table.select`, which takes `ids` as its parameters."""
    return f"{column} IN ({', '.join('?' * len(ids))})"


def drop(table: Table[Any], column: str, value: str) -> None:
    for key in table.column("key", f"WHERE {column} = ?", value):
        table.delete(key)


def clamped_time(claimed: datetime | None, stamp: Stamp) -> datetime:
    """A write may carry its own time, but a phone's fast clock must not put it in the future."""
    return min(claimed or stamp.at, stamp.at)


class Cabinet(Store):
    revision = 2

    def __init__(self) -> None:
        super().__init__()
        self.documents = Documents(self)
        self.memories = Memories(self, self.documents)
        self.opponents = Table(
            self,
            "opponents",
            Opponent,
            key=lambda opponent: opponent.id,
            survivor=lambda opponent: opponent.survivor,
            venue=lambda opponent: None if opponent.deleted else venue_key(opponent.venue),
            opened_in=lambda opponent: opponent.opened_in,
            last_seen=lambda opponent: opponent.last_seen,
            words=lambda o: " ".join(f.text for f in o.facts if f.kind in _SEARCHED).casefold(),
        )
        """A deleted file is at no venue."""
        self.mentions = Table(
            self,
            "mentions",
            Mention,
            key=lambda mention: mention.id,
            player_id=lambda mention: mention.player_id,
            turn_id=lambda mention: mention.turn_id,
            session_id=lambda mention: mention.session_id,
            hand_id=lambda mention: mention.hand_id,
            phrasing=lambda mention: mention.phrasing,
            at=lambda mention: mention.at,
            seen_at=lambda mention: mention.at if mention.present else None,
            waiting_at=lambda mention: venue_key(mention.venue or "") if mention.waiting else None,
        )
        self.reads = Table(
            self,
            "reads",
            Read,
            key=lambda read: read.id,
            player_id=lambda read: read.player_id,
            mention_id=lambda read: read.mention_id,
            at=lambda read: read.at,
        )
        self.hands = Table(
            self, "hands", HandParts, key=lambda hand: hand.id, session_id=lambda h: h.session_id
        )
        Digest(self, "hand_links", LinkRow, "player_id").follow(self.mentions, link_rows)
        Digest(self, "hand_parts", PartRow).follow(self.hands, part_rows)
        self.seatings = Table(
            self,
            "seatings",
            Seating,
            key=lambda seating: seating.id,
            turn_id=lambda seating: seating.turn_id,
            session_id=lambda seating: seating.session_id,
            at=lambda seating: seating.at,
        )
        self.marks = Table(
            self,
            "marks",
            TallyMark,
            key=lambda mark: f"{mark.tally_id}-{mark.seat}",
            tally_id=lambda mark: mark.tally_id,
            session_id=lambda mark: mark.session_id,
            player_id=lambda mark: mark.player_id,
            at=lambda mark: mark.at,
            did=lambda mark: mark.played + mark.raised,
        )
        self.pairs = Table(
            self,
            "pairs",
            Pair,
            key=lambda pair: pair.id,
            a=lambda pair: pair.a,
            b=lambda pair: pair.b,
            standing=lambda pair: pair.standing,
        )
        self.closings = Table(self, "closings", Closing, key=lambda closing: closing.item_id)
        self.turns = Table(self, "turns", Turn, key=lambda turn: turn.id, at=lambda turn: turn.at)
        self.backlog = Table(
            self, "backlog", Heard, key=lambda heard: heard.said.turn_id, at=lambda h: h.said.at
        )
        """The messages that are still to be filed."""
        self.deleted_turns = Table(self, "deleted", TurnDeleted, key=lambda turn: turn.turn_id)
        self.arrivals = Table(
            self,
            "arrivals",
            ImportedOpponent,
            key=lambda arrival: f"{arrival.import_id}-{arrival.player_id}",
            import_id=lambda arrival: arrival.import_id,
            player_id=lambda arrival: arrival.player_id,
        )
        self.changed: set[str] = set()
        """The opponents saved since the directory last looked."""

    def save(self, opponent: Opponent) -> None:
        before = self.opponents.get(opponent.id)
        self.opponents.put(opponent)
        if before is None or before.but(last_seen=opponent.last_seen) != opponent:
            self.changed.add(opponent.id)
            looks = [] if opponent.deleted else opponent.texts(FactKind.LOOK)
            texts = (look.casefold() for look in looks)
            self.documents.put(opponent.id, texts, looks_at(opponent.venue))

    def survivor(self, player_id: str | None) -> Opponent | None:
        """The file that this id now leads to, unless that was deleted."""
        opponent = self.opponents.get(player_id) if player_id else None
        if opponent and opponent.merged_into:
            opponent = self.opponents.get(opponent.survivor)
        return opponent if opponent and not opponent.deleted else None

    def survivor_id(self, player_id: str | None) -> str | None:
        opponent = self.survivor(player_id)
        return opponent.id if opponent else None

    def members(self, survivor_id: str) -> list[Opponent]:
        """The survivor, and then those merged into him."""
        members = self.opponents.where(survivor=survivor_id)
        return sorted(members, key=lambda member: (member.id != survivor_id, member.opened_at))

    def spelling(self, venue: str) -> str:
        """The venue as its other files have it."""
        other = self.opponents.first("WHERE venue = ? ORDER BY key", venue_key(venue))
        return other.venue if other else venue
