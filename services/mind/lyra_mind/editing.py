"""Answers the editor: a recorded hand as a script, and a script as a reviewed hand."""

import asyncio
from dataclasses import dataclass
from datetime import UTC, datetime

from lyra_mind.desk import ask_desk
from lyra_mind.studies import ReviewInputs
from lyra_poker.hand import HERO, Hand
from lyra_poker.review import Review
from lyra_poker.script.model import Script, ScriptRole
from lyra_poker.script.playing import hand_of
from lyra_poker.script.recovering import changes_on_saving, script_of
from lyra_shared.contracts.analysis import GetScript, HandScript, Restudied, StudyScript
from lyra_shared.contracts.hands import Edit, GetHand, RecordedHand, Study
from lyra_shared.contracts.players import GetPlayer
from lyra_shared.contracts.sessions import GetSituation
from lyra_shared.log.client import Client
from lyra_shared.refusals import invalid


@dataclass(frozen=True)
class Editor:
    client: Client
    symbol: str

    async def script(self, query: GetScript) -> HandScript:
        study = (await self._recorded(query.hand_id)).study
        if study.edit and not study.corrections:
            return HandScript(script=study.edit.script, changes=())
        script = await asyncio.to_thread(script_of, study.hand)
        changes = tuple(changes_on_saving(study.hand, script, self.symbol))
        return HandScript(script=script, changes=changes)

    async def study(self, query: StudyScript) -> Restudied:
        id = query.hand_id
        recorded = await (self._blank(query) if id is None else self._recorded(id))
        old = recorded.study
        script = query.script.but(
            stakes=query.script.stakes or (str(old.hand.stakes) if old.hand.stakes else None),
            players=tuple([await self._named(role) for role in query.script.players]),
        )
        hand = await asyncio.to_thread(self._counted, script)
        earlier = (*(old.edit.corrections if old.edit else ()), *old.corrections)
        edit = Edit(script=script, corrections=earlier)
        study = Study(text=old.text, edit=edit, hand=hand, review=old.review)
        inputs = await ReviewInputs.of(recorded.but(study=study), self.client, self.symbol)
        return Restudied(study=study.but(review=await inputs.review_beside()), findings=None)

    def _counted(self, script: Script) -> Hand:
        hand = hand_of(script, self.symbol)
        if hand.problems:
            raise invalid("impossible_hand", " ".join(hand.problems))
        return hand

    async def _recorded(self, id: int) -> RecordedHand:
        recorded = (await self.client.ask(GetHand(hand_id=id))).recorded
        if not recorded.study.hand.holdem:
            raise invalid("another_game", "Only a hand of hold'em can be edited.")
        return recorded

    async def _blank(self, query: StudyScript) -> RecordedHand:
        """A new hand's time and place, before capture has given it a number."""
        then = await self.client.ask(GetSituation(session_id=query.session_id, at=query.at))
        return RecordedHand(
            id=0,
            at=query.at or datetime.now(UTC),
            session_id=then.session.id if then.session else None,
            venue=then.session.venue if then.session else None,
            study=Study(text="", hand=Hand(stakes=then.stakes), review=Review()),
        )

    async def _named(self, role: ScriptRole) -> ScriptRole:
        """The review calls a linked opponent by his reference, and his file knows him by it."""
        if role.id == HERO:
            return role.but(reference=None, player_id=None, seat=None)
        if role.player_id and not role.reference:
            found = await ask_desk(self.client, GetPlayer(player_id=role.player_id))
            return role.but(reference=found.player.label if found else "the opponent")
        if role.seat and not role.player_id:
            return role.but(reference=f"seat {role.seat}")
        return role
