"""A turn's look-ups. It waits for capture, and goes on without anybody else."""

import asyncio
from dataclasses import dataclass, field

from lyra_mind.desk import ask_desk
from lyra_shared.contracts.desk import Consultation
from lyra_shared.contracts.dream import Briefing
from lyra_shared.contracts.hands import GetHand, Hands, RecordedHand, WholeHand
from lyra_shared.contracts.notes import Notes
from lyra_shared.contracts.players import OnePlayer, Players, Regulars
from lyra_shared.contracts.study import OneDrill, StudyView
from lyra_shared.log.client import Client
from lyra_shared.log.messages import A, Answer, Query
from lyra_shared.log.stream import RETRY
from lyra_shared.refusals import Reason, Refused


@dataclass(frozen=True)
class Records:
    client: Client
    patient: bool = True
    seen: set[str] = field(default_factory=set)
    """The hands, notes and files that have been fetched, which an answer may then quote."""

    async def ask(self, query: Query[A]) -> A:
        """Ask capture. A real turn waits for it to come back, since its writes would anyway."""
        while True:
            try:
                return self._noted(await self.client.ask(query, wait=2))
            except Refused as refused:
                if not self.patient or refused.reason is not Reason.UNAVAILABLE:
                    raise
            await asyncio.sleep(RETRY)

    async def hand(self, number: int) -> RecordedHand | None:
        try:
            return (await self.ask(GetHand(hand_id=number))).recorded
        except Refused as refused:
            if refused.reason is not Reason.NOT_FOUND:
                raise
            return None

    async def ask_desk(self, query: Query[A]) -> A | None:
        """Ask scouting or dream. None where it is slow or away."""
        found = await ask_desk(self.client, query)
        return self._noted(found) if found else None

    def _noted(self, answer: A) -> A:
        self.seen.update(records_in(answer))
        return answer


def records_in(answer: Answer) -> list[str]:
    match answer:
        case WholeHand(recorded=hand):
            return [f"hand:{hand.id}"]
        case Hands(hands=hands):
            return [f"hand:{hand.id}" for hand in hands]
        case StudyView(marked=marked, mistakes=mistakes, drills=drills):
            return [f"hand:{one.hand_id}" for part in (marked, mistakes, drills) for one in part]
        case OneDrill(drill=drill):
            return [f"hand:{drill.hand_id}"]
        case Notes(notes=notes):
            return [f"note:{note.id}" for note in notes]
        case OnePlayer(player=player):
            return [f"player:{player.id}"]
        case Players(players=players):
            return [f"player:{player.id}" for player in players]
        case Regulars(regulars=cards) | Briefing(regulars=cards):
            return [f"player:{card.id}" for card in cards]
        case Consultation(mentions=mentions, hands=numbers):
            files = (f"player:{one.player_id}" for one in mentions if one.player_id)
            return [*files, *(f"hand:{number}" for number in numbers)]
    return []
