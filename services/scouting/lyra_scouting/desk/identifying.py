"""Decides who a subject is: by what he was called tonight, his seat, or the resolver."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable, Sequence
from typing import Final

from lyra_scouting.cabinet import Cabinet
from lyra_scouting.desk.namesakes import Namesakes, contradicts
from lyra_scouting.desk.seated import Seated
from lyra_scouting.directory import Directory
from lyra_scouting.files.file import File
from lyra_scouting.hearing.remarks import epithet
from lyra_scouting.hearing.subjects import Subject
from lyra_scouting.identity.mention import MentionText
from lyra_scouting.identity.resolver import DISTINCTIVE, Resolution
from lyra_scouting.looks import distinctiveness, worth_keeping
from lyra_scouting.mentions.night import Night
from lyra_shared.contracts.desk import Basis, Consult, Encounter, MentionOutcome
from lyra_shared.venues import venue_key

_BY_LOOKS: Final = (Basis.LOOKS, Basis.PHRASING)
_TIME_TO_CHECK: Final = 1.2
"""Seconds for all of a turn's second opinions. The mind waits two for the desk."""

Check = Callable[[str, Resolution, Sequence[File], float], Awaitable[Resolution]]
"""`SecondOpinion.check`, whose module is slow to import and seldom wanted."""


class Identifier:
    def __init__(
        self,
        cabinet: Cabinet,
        directory: Directory,
        night: Night,
        query: Consult,
        check: Check | None,
    ) -> None:
        self._check, self._deadline = check, asyncio.get_running_loop().time() + _TIME_TO_CHECK
        self._cabinet, self._directory, self._night, self._query = cabinet, directory, night, query
        self._namesakes, self._seated = Namesakes(cabinet, night, query), Seated(night.table)
        self.focus: Encounter | None = night.focus
        """Whom a pronoun means."""

    def new_id(self, *of: object) -> str:
        """The same if the turn is run again."""
        return hashlib.sha256(repr((self._query.turn_id, *of)).encode()).hexdigest()[:12]

    async def identify(self, subject: Subject) -> Encounter:
        nobody = Encounter(
            id=self.new_id(subject.text, subject.start),
            text=subject.text,
            outcome=MentionOutcome.GENERIC,
        )
        if subject.pronoun:
            found = self._following(nobody, self.focus, Basis.PRONOUN)
            if subject.remarks and found.outcome is MentionOutcome.GENERIC and found.chair:
                found = self._opening(found)
        elif subject.mention and subject.room and self._is_another_room(subject.room):
            found = await self._from_room(nobody, subject.mention, subject.room)
        elif subject.mention:
            found = await self._by_words(nobody, subject.mention)
            if found.outcome is MentionOutcome.GENERIC and not subject.chair:
                found = self._by_epithet(found)
        else:
            found = nobody
        if subject.chair and not subject.pronoun and self._query.session_id:
            found = await self._in_chair(found, subject)
        if subject.name or subject.nickname:
            found = await self._named(found, subject)
        found = found.but(
            descriptors=worth_keeping((*found.descriptors, *subject.looks)),
            remarks=tuple(subject.remarks),
            chair=self._night.table.place(subject.chair) if subject.chair else found.chair,
            reference=subject.reference,
            versus=subject.versus,
            present=not subject.asked_about or found.outcome is MentionOutcome.NEW,
        )
        self._seated.note(found)
        return found

    async def hunch(self, text: str) -> Encounter | None:
        """A guess that he may take up. Nobody is known to be present, so it is never queued."""
        venue = self._query.venue
        guess = await self._directory.hunch(text, venue, self._query.at) if venue else None
        if guess is None:
            return None
        mention, candidates = guess
        found = Encounter(
            id=self.new_id("hunch"),
            text=mention.text,
            outcome=MentionOutcome.AMBIGUOUS,
            candidates=candidates,
            present=False,
        )
        return _as_said(found, mention)

    def is_blank(self, player_id: str | None) -> bool:
        """A file that was opened only to hold what was said of a seat."""
        file = File.find(self._cabinet, player_id)
        if file is None or len(file.members) > 1 or not file.members[0].by_lyra:
            return False
        return not (file.name or file.nicknames) and distinctiveness(file.descriptors) < DISTINCTIVE

    def _following(self, found: Encounter, earlier: Encounter | None, basis: Basis) -> Encounter:
        """The same man as in an earlier mention, or the same open question."""
        if earlier is None:
            return found
        # A file that this turn's ruling opens is not there to be found yet.
        exists = self._cabinet.opponents.get(earlier.player_id or "")
        player_id = self._cabinet.survivor_id(earlier.player_id) if exists else earlier.player_id
        found = found.but(phrasing=earlier.phrasing, basis=basis, chair=earlier.chair)
        if player_id:
            return _match(found, player_id, basis)
        if earlier.outcome is MentionOutcome.AMBIGUOUS and not exists:
            return found.but(outcome=earlier.outcome, candidates=earlier.candidates)
        return found.but(basis=Basis.SEAT) if earlier.basis is Basis.SEAT else found

    async def _by_words(self, found: Encounter, mention: MentionText) -> Encounter:
        found = _as_said(found, mention)
        if not mention.stranger and (known := self._called_so_tonight(mention)):
            found = _match(found, known, Basis.TOLD)
        else:
            found = self._resolved(found, await self._resolve(mention))
        return self._namesakes.weigh(found, mention)

    def _is_another_room(self, room: str) -> bool:
        """ "The Rivers game" is at Rivers Casino."""
        return not {*venue_key(room).split()} <= {*venue_key(self._query.venue or "").split()}

    async def _from_room(self, found: Encounter, mention: MentionText, room: str) -> Encounter:
        """ "Mike from the Rivers game" is on file there, or else only may be this room's Mike."""
        there = await self._directory.resolve(mention, room, self._query.at)
        if there.player_id:
            return self._resolved(_as_said(found, mention), there)
        return await self._by_words(found, mention.but(stranger=True))

    def _by_epithet(self, found: Encounter) -> Encounter:
        """ "The OMC" is the one man at the table who has been called that."""
        if not epithet(found.text, definite=True):
            return found
        table = self._night.table
        chairs = [
            chair
            for chair, player_id in table.players().items()
            if any(epithet(read.text) for read in File.of(self._cabinet, player_id).reads)
        ]
        if len(chairs) != 1:
            return found
        return self._following(found, table.sitter(chairs[0]), Basis.SEAT)

    def _resolved(self, found: Encounter, resolution: Resolution) -> Encounter:
        if resolution.player_id and resolution.basis:
            found = _match(found, resolution.player_id, resolution.basis)
            return found.but(asked=found.basis in _BY_LOOKS and self._is_unconfirmed(found))
        found = found.but(outcome=resolution.outcome, candidates=resolution.candidates)
        return self._opening(found) if resolution.outcome is MentionOutcome.NEW else found

    async def _resolve(self, mention: MentionText) -> Resolution:
        query = self._query
        resolution = await self._directory.resolve(mention, query.venue, query.at)
        if resolution.outcome is MentionOutcome.AMBIGUOUS and not mention.stranger:
            # Of two Mikes, "Mike" is the one who is at the table.
            here = await self._directory.among(mention, self._night.players(), query.at)
            resolution = here if here.player_id in resolution.candidates else resolution
        if not (resolution.player_id or mention.stranger):
            resolution = await self._among_visitors(mention, resolution)
        several = resolution.outcome is MentionOutcome.AMBIGUOUS and len(resolution.candidates) > 1
        if self._check and not mention.name and (several or resolution.basis is Basis.LOOKS):
            files = File.each(self._cabinet, resolution.candidates)
            return await self._check(mention.text, resolution, files, self._deadline)
        return resolution

    async def _among_visitors(self, mention: MentionText, unsure: Resolution) -> Resolution:
        """A regular of another room who is known to have played in this one counts as its own."""
        files, here = File.each(self._cabinet, unsure.candidates), self._query.venue
        local = [file for file in files if not file.is_away_from(here)]
        visitors = [
            file for file in files if here and file.is_away_from(here) and file.was_at(here)
        ]
        if not visitors:
            return unsure
        found = await self._directory.among(mention, [*visitors, *local], self._query.at)
        return found if found.player_id in {file.id for file in visitors} else unsure

    def _called_so_tonight(self, mention: MentionText) -> str | None:
        """Words that the player has settled, or that opened a file, mean that man all night."""
        earlier = self._night.mentions_as(mention.phrasing)
        players = {self._cabinet.survivor_id(one.player_id) for one in earlier} - {None}
        sure = any(
            one.player_id
            and one.basis is not Basis.SEAT
            and (one.settled or one.outcome is MentionOutcome.NEW)
            for one in earlier
        )
        return players.pop() if sure and mention.identifying and len(players) == 1 else None

    def _is_unconfirmed(self, found: Encounter) -> bool:
        tonight = self._night.mentions_of(File.of(self._cabinet, found.player_id))
        # Nor is it worth asking when the words are some of those that opened his file tonight.
        return not any(
            one.asked
            or one.settled
            or one.basis is Basis.NAME
            or (one.outcome is MentionOutcome.NEW and {*found.descriptors} <= {*one.descriptors})
            for one in tonight
        )

    def _opening(self, found: Encounter) -> Encounter:
        """A file needs a venue. Without one, his look-alikes are all that can be offered."""
        if self._query.venue:
            return found.but(outcome=MentionOutcome.NEW, player_id=self.new_id(found.id))
        unsure = MentionOutcome.AMBIGUOUS if found.candidates else MentionOutcome.GENERIC
        return found.but(outcome=unsure)

    async def _in_chair(self, found: Encounter, subject: Subject) -> Encounter:
        """Words that identify him count before the seat, which may have changed hands unsaid."""
        table, chair = self._night.table, subject.chair
        sitter = table.sitter(chair) if chair and not subject.arrives else None
        seated = File.find(self._cabinet, sitter.player_id) if sitter else None
        blank = seated is None or self.is_blank(seated.id)
        if subject.looks and blank and found.outcome is MentionOutcome.GENERIC and not found.name:
            looks = (*subject.looks, *found.descriptors)
            described = MentionText(text=subject.text, descriptors=looks)
            found = await self._by_words(found, described)
        found = self._in_one_seat(found, subject)
        if seated and found.player_id == seated.id:
            return found.but(basis=Basis.SEAT, asked=False)
        fits = (
            seated is not None
            and {
                MentionOutcome.MATCH: False,
                MentionOutcome.NEW: blank,
                MentionOutcome.AMBIGUOUS: seated.id in found.candidates,
                MentionOutcome.GENERIC: True,
            }[found.outcome]
            and not contradicts(subject.mention, seated, self._query)
        )
        if fits or (sitter and not seated and found.outcome is MentionOutcome.GENERIC):
            return self._following(found, sitter, Basis.SEAT)
        if found.outcome is not MentionOutcome.GENERIC:
            return found
        found = found.but(basis=Basis.SEAT, phrasing="")
        return self._opening(found) if subject.remarks else found

    def _in_one_seat(self, found: Encounter, subject: Subject) -> Encounter:
        possible = self._seated.rule_out(found, subject, File.find(self._cabinet, found.player_id))
        return possible or self._opening(found.but(basis=None, asked=False))

    async def _named(self, found: Encounter, subject: Subject) -> Encounter:
        """A name is reason enough for a file, and may show that a stranger in a seat has one."""
        file = File.find(self._cabinet, found.player_id)
        is_unknown = found.outcome is MentionOutcome.NEW and not (subject.chair or subject.remarks)
        if (
            is_unknown
            and subject.outright
            and found.name
            and subject.name not in (None, found.name)
        ):
            # To rename a man who has no file is a slip, most likely of his old name.
            return found.but(outcome=MentionOutcome.GENERIC, player_id=None)
        if file and file.name and subject.name not in (None, file.name) and not subject.outright:
            if not subject.chair:
                return found
            if not (subject.name or "").startswith(f"{file.name} "):  # That only adds a surname.
                found = Encounter(id=found.id, text=found.text, outcome=MentionOutcome.GENERIC)
        if found.outcome is MentionOutcome.GENERIC and (found.chair or not subject.pronoun):
            found = found.but(basis=None)
            called = MentionText(text=found.text, name=subject.name or subject.nickname)
            # A first name that he has only just learnt may as well be a namesake's.
            is_news = subject.outright and " " not in (subject.name or " ")
            called = called.but(descriptors=found.descriptors, stranger=is_news)
            found = await self._by_words(found, called)
            found = self._in_one_seat(found, subject)
            if found.outcome is not MentionOutcome.NEW:
                return found
        # To name a man is to be sure of him.
        return found.but(name=subject.name, renames=True, nickname=subject.nickname, asked=False)


def _match(found: Encounter, player_id: str, basis: Basis) -> Encounter:
    return found.but(
        outcome=MentionOutcome.MATCH, player_id=player_id, basis=basis, candidates=(player_id,)
    )


def _as_said(found: Encounter, mention: MentionText) -> Encounter:
    name = mention.name.title() if mention.name and mention.name.islower() else mention.name
    return found.but(
        phrasing=mention.phrasing,
        name=name,
        descriptors=mention.descriptors,
        stranger=mention.stranger,
    )
