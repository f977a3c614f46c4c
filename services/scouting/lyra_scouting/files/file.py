"""All that is known of one opponent, gathered on reading from every file merged into his."""

import json
from collections.abc import Iterable
from datetime import datetime
from functools import cached_property
from typing import Final, Self

from lyra_poker.category import Category
from lyra_poker.coach.plans import game_plan
from lyra_poker.profile import REAL_SAMPLE, Profile, Tally
from lyra_scouting.cabinet import Cabinet, among
from lyra_scouting.files import wording
from lyra_scouting.files.tendencies import counted_reads, shown_read
from lyra_scouting.looks import Descriptor, distinctiveness, tell_apart
from lyra_scouting.records import Fact, FactKind, Opponent, Pair, PairStanding, Part, Read
from lyra_shared.contracts.players import (
    Distinction,
    Look,
    Observation,
    PlayerCard,
    PlayerTag,
    PlayerView,
    Sample,
    Visit,
)
from lyra_shared.refusals import not_found
from lyra_shared.venues import venue_key

MOST_NOTABLE: Final = 3


class File:
    """Good until the next event is folded."""

    def __init__(self, cabinet: Cabinet, members: list[Opponent]) -> None:
        self._cabinet, self.members = cabinet, members
        self.id, self.venue = members[0].id, members[0].venue
        self.ids = [member.id for member in members]
        self._his = among("player_id", self.ids)

    @classmethod
    def find(cls, cabinet: Cabinet, player_id: str | None) -> Self | None:
        survivor = cabinet.survivor_id(player_id)
        return cls(cabinet, cabinet.members(survivor)) if survivor else None

    @classmethod
    def of(cls, cabinet: Cabinet, player_id: str | None) -> Self:
        if file := cls.find(cabinet, player_id):
            return file
        raise not_found("player")

    @classmethod
    def each(cls, cabinet: Cabinet, player_ids: Iterable[str | None]) -> list[Self]:
        """The files that these ids still lead to, each once."""
        files = (cls.find(cabinet, player_id) for player_id in player_ids)
        return list({file.id: file for file in files if file}.values())

    # Who he is

    def facts(self, *kinds: FactKind) -> list[Fact]:
        return [fact for member in self.members for fact in member.facts if fact.kind in kinds]

    def texts(self, kind: FactKind) -> tuple[str, ...]:
        return tuple(dict.fromkeys(fact.text for fact in self.facts(kind)))

    def latest(self, kind: FactKind) -> str | None:
        """The survivor's own, or failing that a merged file's."""
        return next((texts[-1] for member in self.members if (texts := member.texts(kind))), None)

    @property
    def name(self) -> str | None:
        return self.latest(FactKind.NAME)

    @property
    def nicknames(self) -> tuple[str, ...]:
        return tuple(text for text in self.texts(FactKind.NICKNAME) if text != self.name)

    @property
    def former_names(self) -> list[str]:
        """What the files merged into his were called."""
        names = (name for member in self.members for name in member.texts(FactKind.NAME)[-1:])
        return [name for name in names if name != self.name]

    @property
    def category(self) -> Category | None:
        text = self.latest(FactKind.CATEGORY)
        return Category(text) if text else None

    @cached_property
    def looks(self) -> tuple[Look, ...]:
        return wording.without_repeats(self.facts(FactKind.LOOK))

    @property
    def descriptors(self) -> tuple[Descriptor, ...]:
        return tuple(Descriptor(text=look.text, seen_at=look.seen_at) for look in self.looks)

    @cached_property
    def label(self) -> str:
        called = self.name or next(iter(self.nicknames), None)
        return called or wording.label(look.text for look in self.looks) or self._by_his_seat()

    def _by_his_seat(self) -> str:
        first = self._cabinet.mentions.first(f"WHERE {self._his} ORDER BY at, key", *self.ids)
        seat = first.chair.number if first and first.chair else None
        return f"Unknown from seat {seat}" if seat else "Unknown player"

    def is_away_from(self, venue: str | None) -> bool:
        """Whether his own room is another."""
        return venue_key(self.venue) != venue_key(venue or "")

    # What he has done

    @property
    def last_seen(self) -> datetime:
        return max(member.last_seen for member in self.members)

    @cached_property
    def visits(self) -> tuple[Visit, ...]:
        latest = self._cabinet.mentions.select(
            f"WHERE {self._his} AND seen_at IS NOT NULL "
            "GROUP BY session_id ORDER BY max(seen_at) DESC",
            *self.ids,
        )
        return tuple(Visit(session_id=m.session_id, at=m.at) for m in latest if m.session_id)

    def was_at(self, venue: str) -> bool:
        seen = self._cabinet.mentions.select(
            f"WHERE {self._his} AND +seen_at IS NOT NULL", *self.ids
        )
        return any(venue_key(mention.venue or "") == venue_key(venue) for mention in seen)

    @cached_property
    def _all_reads(self) -> list[Read]:
        return self._cabinet.reads.select(f"WHERE {self._his} ORDER BY at, key", *self.ids)

    @cached_property
    def reads(self) -> list[Read]:
        """Newest first, and each once however often it was said. A correction outlasts that."""
        corrections = {read.text.casefold(): read for read in self._all_reads if read.corrected}
        last = {read.text.casefold(): read for read in self._all_reads}
        return [
            read.but(tendencies=corrections.get(read.text.casefold(), read).tendencies)
            for read in reversed(self._all_reads)
            if last[read.text.casefold()] is read
        ]

    def tellings(self, read_id: str) -> list[Read]:
        """One of his reads, each time that it was said."""
        texts = {read.text.casefold() for read in self._all_reads if read.id == read_id}
        return [read for read in self._all_reads if read.text.casefold() in texts]

    @cached_property
    def parts(self) -> list[Part]:
        """Newest first. They come from capture's hands as those now stand."""
        found = {}
        clause = f"WHERE {self._his} AND +hand_id IS NOT NULL ORDER BY at, key"
        for link in self._cabinet.mentions.select(clause, *self.ids):
            hand = self._cabinet.hands.get(link.hand_id or 0)
            if hand and link.reference:
                # A revision may renumber the hand's players, so it is the words that must agree.
                said = link.reference.text, link.reference.player_id
                called = [p for p in hand.parts if (p.reference, p.player_id) == said]
                called = called or [p for p in hand.parts if link.versus and not p.reference]
                if his := [p for p in called if p.player == link.reference.player] or called:
                    seen = his[0].observation.but(session_id=hand.session_id)
                    found[hand.id] = his[0].but(observation=seen)
        return sorted(
            found.values(), key=lambda p: (p.observation.at, p.observation.id), reverse=True
        )

    @property
    def hands(self) -> list[Observation]:
        return [part.observation for part in self.parts]

    @property
    def notable_hands(self) -> list[Observation]:
        ranked = sorted(self.hands, key=lambda seen: (-abs(seen.hero_net or 0), not seen.showed))
        return ranked[:MOST_NOTABLE]

    @property
    def hero_net(self) -> int | None:
        results = [seen.hero_net for seen in self.hands if seen.hero_net is not None]
        return sum(results) if results else None

    @cached_property
    def sample(self) -> Sample:
        counts = "json_array(count(*), sum(did > 0), sum(did > 1))"
        (row,) = self._cabinet.marks.column(counts, f"WHERE {self._his}", *self.ids)
        dealt, played, raised = (count or 0 for count in json.loads(row))
        sample = Sample(dealt=dealt, played=played, raised=raised)
        if dealt < REAL_SAMPLE:
            return sample
        return sample.but(vpip=round(played / dealt, 4), pfr=round(raised / dealt, 4))

    def profile(self, session_id: str | None = None) -> Profile:
        """What the coach goes by, in a session or away from any."""
        sample = self.sample
        return Profile(
            name=self.name or next(iter(self.nicknames), None),
            category=self.category,
            reads=counted_reads(self.reads, self.facts(FactKind.STYLE), session_id),
            tally=Tally(dealt=sample.dealt, played=sample.played, raised=sample.raised),
            showdowns=tuple(part.showdown for part in self.parts if part.showdown.tendencies),
        )

    # Who he is not

    @cached_property
    def pairs(self) -> list[tuple[str, Pair]]:
        """Each pair that he is one of, with the id that the other now has."""
        clause = f"WHERE {among('a', self.ids)} OR {among('b', self.ids)} ORDER BY key"
        return [
            (other, pair)
            for pair in self._cabinet.pairs.select(clause, *self.ids, *self.ids)
            if (other := self._cabinet.survivor_id(pair.b if pair.a in self.ids else pair.a))
            if other != self.id
        ]

    @property
    def distinct_from(self) -> dict[str, str | None]:
        """Those whom he is not, with the tell."""
        distinct = (found for found in self.pairs if found[1].standing is PairStanding.DISTINCT)
        return {other: pair.tell for other, pair in distinct}

    def _distinction(self, other: "File", tell: str | None) -> Distinction:
        """What tells two apart may have been learned only after they were said to differ."""
        tell = tell or tell_apart(self.descriptors, other.descriptors)
        return Distinction(id=other.id, label=other.label, tell=tell)

    # As shown

    @property
    def tag(self) -> PlayerTag:
        return PlayerTag(id=self.id, label=self.label)

    @property
    def one_line(self) -> str | None:
        shown = (f"#{seen.id}: {seen.summary}" for seen in self.hands if seen.showed)
        return self.reads[0].text if self.reads else next(shown, self.latest(FactKind.STYLE))

    def card(self, session_id: str | None = None) -> PlayerCard:
        return PlayerCard(
            id=self.id,
            label=self.label,
            name=self.name,
            descriptors=tuple(look.text for look in self.looks),
            venue=self.venue,
            category=self.category,
            style=self.latest(FactKind.STYLE),
            read=self.one_line,
            mattered=next((seen for seen in self.notable_hands if seen.hero_net), None),
            last_seen=self.last_seen,
            sessions_seen=len(self.visits),
            sample=self.sample,
            plan=game_plan(self.profile(session_id)),
        )

    def view(self) -> PlayerView:
        cabinet = self._cabinet
        return PlayerView(
            **dict(self.card()),
            nicknames=self.nicknames,
            tags=self.texts(FactKind.TAG),
            distinctiveness=round(distinctiveness(self.descriptors, self.last_seen), 3),
            reads=tuple(map(shown_read, self.reads)),
            hands=tuple(self.hands),
            showdowns=tuple(seen for seen in self.hands if seen.showed),
            notable_hands=tuple(self.notable_hands),
            sessions=self.visits,
            hero_net=self.hero_net,
            merged=tuple(File(cabinet, [member]).tag for member in self.members[1:]),
            distinct_from=tuple(
                self._distinction(File.of(cabinet, other), tell)
                for other, tell in self.distinct_from.items()
            ),
        )
