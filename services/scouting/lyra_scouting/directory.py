"""The resolver's view of the files, held in memory and used on a thread of its own.

Embedding and searching block, and the store belongs to the event loop. So the loop hands over the
identities that have changed with each job, and the thread never reads the store.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import partial
from typing import Final, TypeVar

from qdrant_client.http.exceptions import ApiException

from lyra_scouting.cabinet import Cabinet, looks_at
from lyra_scouting.files.file import File
from lyra_scouting.hearing.hunches import hunch
from lyra_scouting.hearing.mentions import find_mentions
from lyra_scouting.identity.mention import MentionText
from lyra_scouting.identity.names import Names
from lyra_scouting.identity.resolver import Resolution, resolve
from lyra_scouting.identity.roster import Identity
from lyra_scouting.identity.travellers import Travellers
from lyra_scouting.looks import Descriptor
from lyra_scouting.records import FactKind
from lyra_scouting.vectors.index import VectorIndex
from lyra_shared.venues import venue_key

T = TypeVar("T")

_TRAVELLERS: Final = 8
"""Look-alikes fetched from other venues. They are only ever offered, so a few will do."""


class Directory:
    def __init__(self, cabinet: Cabinet, index: VectorIndex) -> None:
        self._cabinet, self._index = cabinet, index
        self._everyone = _Indexed(index)
        self._thread = ThreadPoolExecutor(1, "directory")
        self._loaded = False

    async def warm_up(self) -> None:
        """Load the files and the dictionaries, so that the night's first turn does not."""
        await self.with_names(partial(find_mentions, "Danny and the guy with the beard raised"))

    async def with_names(self, job: Callable[[Names], T]) -> T:
        """Run something that reads a text with the names on file."""
        return await self._run(lambda: job(self._everyone.names))

    async def resolve(
        self, mention: MentionText, venue: str | None, now: datetime, but_not: str | None = None
    ) -> Resolution:
        """With no venue, a name is looked for wherever it is borne; looks only find candidates."""
        await self._settle(venue or "")
        everyone = self._everyone

        def job() -> Resolution:
            with everyone.without(but_not):
                here = venue_key(venue) if venue else everyone.home_of(mention.name)
                return resolve(mention, here, everyone, self._index.embedder, now)

        return await self._run(job)

    async def hunch(
        self, text: str, venue: str, now: datetime
    ) -> tuple[MentionText, tuple[str, ...]] | None:
        """Who may be meant, in a message in which nobody was found."""
        await self._settle(venue)
        here, embedder = venue_key(venue), self._index.embedder
        return await self._run(partial(hunch, text, here, self._everyone, embedder, now))

    async def among(self, mention: MentionText, files: Iterable[File], now: datetime) -> Resolution:
        """Who it would be if these were the only players, wherever they are from."""
        few = _Roster()
        for file in files:
            few.put(_identity(file).but(venue=""))
        return await self._run(partial(resolve, mention, "", few, None, now))

    async def _settle(self, venue: str) -> None:
        with suppress(ApiException):  # The search will fail too, and do without.
            await self._index.settle(looks_at(venue))

    async def _run(self, job: Callable[[], T]) -> T:
        changes = self._changes()

        def run() -> T:
            for player_id, identity in changes.items():
                self._everyone.update(player_id, identity)
            return job()

        # Shielded, since the changes would be lost with a job that never ran.
        return await asyncio.shield(asyncio.wrap_future(self._thread.submit(run)))

    def _changes(self) -> dict[str, Identity | None]:
        """The identity that each changed id now leads to."""
        cabinet = self._cabinet
        ids = cabinet.changed if self._loaded else cabinet.opponents.column("key")
        cabinet.changed, self._loaded = set(), True
        changes: dict[str, Identity | None] = dict.fromkeys(ids)
        for file in File.each(cabinet, ids):
            changes |= dict.fromkeys(file.ids, _identity(file))
        return changes


def _identity(file: File) -> Identity:
    rulings = sorted(file.facts(FactKind.CONFIRMED, FactKind.DENIED), key=lambda fact: fact.at)
    last_word = {fact.text: fact.kind for fact in rulings}
    looks = file.facts(FactKind.LOOK)
    return Identity(
        id=file.id,
        venue=venue_key(file.venue),
        name=file.name or next(iter(file.former_names), None),
        nicknames=(*file.nicknames, *(name for name in file.former_names if " " in name)),
        descriptors=tuple(Descriptor(text=look.text, seen_at=look.at) for look in looks),
        confirmed=frozenset(text for text, kind in last_word.items() if kind is FactKind.CONFIRMED),
        denied=frozenset(text for text, kind in last_word.items() if kind is FactKind.DENIED),
        lacks=tuple(
            text for text in file.texts(FactKind.LACKS) if text not in file.texts(FactKind.LOOK)
        ),
    )


class _Roster:
    """Shortlists everyone at the venue."""

    def __init__(self) -> None:
        self.names = Names()
        self.identities: dict[str, Identity] = {}
        self._at: defaultdict[str, dict[str, Identity]] = defaultdict(dict)

    def put(self, identity: Identity) -> None:
        self.drop(identity.id)
        self.identities[identity.id] = self._at[identity.venue][identity.id] = identity
        self.names.put(identity.id, identity.venue, identity.name, identity.nicknames)

    def drop(self, player_id: str) -> None:
        if identity := self.identities.pop(player_id, None):
            del self._at[identity.venue][player_id]
            self.names.drop(player_id)

    @contextmanager
    def without(self, player_id: str | None) -> Iterator[None]:
        identity = self.identities.get(player_id or "")
        self.drop(player_id or "")
        try:
            yield
        finally:
            if identity:
                self.put(identity)

    def home_of(self, name: str | None) -> str:
        """The one venue at which anyone goes by this name, if there is just one."""
        venues = {bearer.venue for bearer in self.names.bearers(name)} if name else set()
        return venues.pop() if len(venues) == 1 else ""

    def identity(self, player_id: str) -> Identity:
        return self.identities[player_id]

    def confirmed_as(self, phrasing: str, venue: str) -> Sequence[Identity]:
        return [identity for identity in self._at[venue].values() if phrasing in identity.confirmed]

    def nearest(self, looks: Sequence[str], venue: str, limit: int) -> Sequence[Identity]:
        return list(self._at[venue].values())

    def nearest_elsewhere(self, looks: Sequence[str], venue: str, limit: int) -> Sequence[Identity]:
        return []


class _Indexed(_Roster):
    """Lets Qdrant shortlist a venue, whenever it can."""

    def __init__(self, index: VectorIndex) -> None:
        super().__init__()
        self._index = index
        self._survivors: dict[str, str] = {}
        self._travellers = Travellers()

    def put(self, identity: Identity) -> None:
        super().put(identity)
        self._travellers.put(identity.id, (look.text for look in identity.descriptors))

    def drop(self, player_id: str) -> None:
        super().drop(player_id)
        self._travellers.drop(player_id)

    def update(self, player_id: str, identity: Identity | None) -> None:
        self._survivors[player_id] = identity.id if identity else player_id
        if identity and identity.id == player_id:
            self.put(identity)
        else:
            self.drop(player_id)

    def nearest(self, looks: Sequence[str], venue: str, limit: int) -> Sequence[Identity]:
        if self._index.embedder:
            with suppress(ApiException):  # A read must not be lost to a server that is away.
                found = (p for look in looks for p in self._holders(looks_at(venue), look, limit))
                return list({identity.id: identity for identity in found}.values())
        return super().nearest(looks, venue, limit)

    def nearest_elsewhere(self, looks: Sequence[str], venue: str, limit: int) -> Sequence[Identity]:
        found = self._travellers.like(looks, self._at[venue], min(limit, _TRAVELLERS))
        return [self.identities[player_id] for player_id in found]

    def _holders(self, collection: str, look: str, limit: int) -> list[Identity]:
        embedder = self._index.embedder
        hits = self._index.search(collection, embedder.one(look), limit) if embedder else []
        return [
            identity
            for hit in hits
            for key in sorted(hit.keys)
            if (identity := self.identities.get(self._survivors.get(key, key)))
        ]
