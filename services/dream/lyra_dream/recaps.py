"""Keeps a recap for each played session. The first waits for a dream; a correction does not."""

import asyncio
from contextlib import suppress
from typing import Final

from lyra_dream.journal import Journal, Night
from lyra_dream.leaks import Leaks
from lyra_dream.recap_text import recap_of
from lyra_shared.contracts.dream import Draft, GetRecap, OneRecap, Recap, RecapsWritten, WriteRecaps
from lyra_shared.contracts.sessions import GetSession
from lyra_shared.log.client import WRITE_WAIT
from lyra_shared.log.messages import Stamp
from lyra_shared.log.rules import Rules
from lyra_shared.log.service import Service
from lyra_shared.refusals import Reason, Refused, failing_as

_BATCH: Final = 20
"""A recap is a few kilobytes, so this many fit in one message with room to spare."""
_RETRY_SECONDS: Final = 1

rules = Rules[Journal]()


@rules.decides
def write(_journal: Journal, request: WriteRecaps, _stamp: Stamp) -> RecapsWritten:
    return RecapsWritten(drafts=request.drafts)


@rules.folds
def written(journal: Journal, event: RecapsWritten) -> None:
    for draft in event.drafts:
        if night := journal.nights.get(draft.session_id):
            journal.nights.put(night.but(recapped=draft.revision, recap=draft.recap))


class Recaps:
    def __init__(self, service: Service[Journal], leaks: Leaks) -> None:
        self._service, self._journal, self._leaks = service, service.state, leaks
        self._writing = asyncio.Lock()

    async def write_changed(self) -> int:
        """Look at every session that has changed, and say how many recaps came of it."""
        return await self._write(self._journal.nights.column("key", "WHERE changed = 1"))

    async def keep_true(self) -> None:
        async for _ in self._service.changes():
            while outdated := self._journal.nights.column("key", "WHERE outdated = 1"):
                try:
                    await self._write(outdated)
                except Refused:  # Capture or scouting is away.
                    await asyncio.sleep(_RETRY_SECONDS)

    async def get(self, query: GetRecap) -> OneRecap:
        def outdated() -> bool:
            night = self._journal.nights.get(query.session_id)
            return night is not None and night.outdated

        await self._service.follower.within(WRITE_WAIT, lambda: not outdated())
        night = self._journal.nights.get(query.session_id)
        return OneRecap(recap=night.recap if night and not night.outdated else None)

    async def _write(self, session_ids: list[str]) -> int:
        count = 0
        for start in range(0, len(session_ids), _BATCH):
            async with self._writing:
                nights = map(self._journal.nights.get, session_ids[start : start + _BATCH])
                drafts = [await self._draft(night) for night in nights if night and night.changed]
                if drafts:
                    key = f"recaps:{[(draft.session_id, draft.revision) for draft in drafts]}"
                    await self._service.client.insist(WriteRecaps(drafts=tuple(drafts)), key)
            count += sum(draft.recap is not None for draft in drafts)
        return count

    async def _draft(self, night: Night) -> Draft:
        recap = await self._recap(night.session_id)
        return Draft(session_id=night.session_id, revision=night.revision, recap=recap)

    async def _recap(self, session_id: str) -> Recap | None:
        client = self._service.client
        client.saw(self._service.follower.position)
        try:
            session = (await client.ask(GetSession(session_id=session_id))).session
        except Refused as refused:
            if refused.reason is Reason.NOT_FOUND:
                return None
            raise
        if session.ended_at is None:
            return None
        episodes = self._journal.episodes_of(session_id)
        leaked = any(episode.leaks or episode.verdicts for episode in episodes)
        kinds = await self._leaks.kinds() if leaked else None
        with suppress(Refused), failing_as("That night could not be told."):
            leaks = self._leaks.count(episodes, kinds) if kinds else ()
            return recap_of(session, episodes, leaks, self._service.settings)
        return None
