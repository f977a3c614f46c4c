"""A roster held in memory, searched with the real embedder."""

from datetime import UTC, datetime

import numpy as np

from lyra_scouting.hearing.mentions import find_mentions
from lyra_scouting.identity.names import Names
from lyra_scouting.identity.resolver import resolve
from lyra_scouting.identity.roster import Identity
from lyra_scouting.looks import Descriptor

NOW = datetime(2026, 3, 6, 21, tzinfo=UTC)


class Room:
    def __init__(self, embedder):
        self.embedder = embedder
        self.names = Names()
        self.identities = {}

    def enrol(self, player_id, *looks, venue="Meadows", seen_at=NOW, **fields):
        descriptors = tuple(Descriptor(text=text, seen_at=seen_at) for text in looks)
        identity = Identity(id=player_id, venue=venue, descriptors=descriptors, **fields)
        self.identities[player_id] = identity
        self.names.put(player_id, venue, identity.name, identity.nicknames)

    def hear(self, text, venue="Meadows"):
        mentions = find_mentions(text, self.names)
        return [resolve(mention, venue, self, self.embedder, NOW) for mention in mentions]

    def identity(self, player_id):
        return self.identities[player_id]

    def confirmed_as(self, phrasing, venue):
        return [p for p in self.identities.values() if p.venue == venue and phrasing in p.confirmed]

    def nearest(self, looks, venue, limit):
        return self._search(looks, [p for p in self.identities.values() if p.venue == venue], limit)

    def nearest_elsewhere(self, looks, venue, limit):
        return self._search(looks, [p for p in self.identities.values() if p.venue != venue], limit)

    def _search(self, looks, identities, limit):
        points = [(p.id, self.embedder.one(d.text)) for p in identities for d in p.descriptors]
        if not points:
            return []
        vectors = np.stack([self.embedder.one(look) for look in looks])
        scores = vectors @ np.stack([vector for _, vector in points]).T
        found = {points[at][0] for at in np.argsort(-scores)[:, :limit].flat}
        return [self.identities[player_id] for player_id in sorted(found)]
