"""Answers the analysis queries: the calculator, and recorded hands read again or replayed."""

import asyncio
from dataclasses import dataclass

from lyra_mind import studies
from lyra_mind.desk import ask_desk
from lyra_poker.replay import forum_text, replay
from lyra_poker.script.recovering import script_of
from lyra_poker.spot import analyze_spot
from lyra_shared.contracts.analysis import (
    Analyzed,
    AnalyzeSpot,
    Replay,
    ReplayHand,
    Restudied,
    Restudy,
)
from lyra_shared.contracts.hands import Edit, GetHand, RecordedHand, Study
from lyra_shared.contracts.sessions import GetSituation
from lyra_shared.contracts.venues import GetVenue, VenueView
from lyra_shared.log.client import Client
from lyra_shared.refusals import conflict, invalid
from lyra_shared.settings import Settings


@dataclass(frozen=True)
class Analyst:
    client: Client
    settings: Settings

    async def analyze(self, query: AnalyzeSpot) -> Analyzed:
        venue = await self._venue(query.venue)
        spot = dict(query)
        del spot["venue"]
        try:
            found = await asyncio.to_thread(
                analyze_spot, **spot, rake=venue.rake if venue else None
            )
        except ValueError as error:
            raise invalid("bad_spot", str(error)) from error
        return Analyzed(**dict(found))

    async def restudy(self, query: Restudy) -> Restudied:
        recorded = (await self.client.ask(GetHand(hand_id=query.hand_id))).recorded
        old = recorded.study
        asks_nothing = not (query.text or query.correction or query.retract)
        if query.as_read or (asks_nothing and recorded.import_id):
            review = await (await self._inputs(recorded)).review_beside()
            return Restudied(study=old.but(review=review), findings=None)
        kept = [] if query.text else list(old.corrections)
        if query.retract:  # A bare answer, "AQ", was stored as a sentence: "I had AQ".
            meant = [one for one in kept if query.retract in one]
            if not meant:
                raise conflict("no_such_correction", "That correction is no longer on this hand.")
            kept.remove(meant[-1])
        corrections = [*kept, *filter(None, [query.correction])]
        stakes, symbol = old.hand.stakes, self.settings.symbol
        if recorded.session_id:  # Its stakes may have been corrected since.
            then = GetSituation(session_id=recorded.session_id, at=recorded.at)
            stakes = (await self.client.ask(then)).stakes
        if query.text:
            old = old.but(text=query.text, restatement=None, edit=None)
        elif recorded.import_id and not (old.edit or old.corrections) and old.hand.holdem:
            # Its text is a site's history, which the reader of stories would garble.
            old = old.but(edit=Edit(script=await asyncio.to_thread(script_of, old.hand)))
        reading = await asyncio.to_thread(
            studies.with_corrections, old, corrections, symbol, stakes
        )
        desk = await ask_desk(self.client, studies.consultation_on(recorded, reading))
        inputs = await self._inputs(recorded.but(study=old.but(**dict(reading))))
        study = Study(**dict(reading), review=await inputs.review_beside())
        return Restudied(study=study, findings=desk.findings if desk else None)

    async def replay(self, query: ReplayHand) -> Replay:
        recorded = (await self.client.ask(GetHand(hand_id=query.hand_id))).recorded
        inputs = await self._inputs(recorded)
        return Replay(
            steps=await asyncio.to_thread(replay, inputs.hand, inputs.profiles),
            forum_text=forum_text(inputs.hand, self.settings.symbol),
        )

    async def _inputs(self, recorded: RecordedHand) -> studies.ReviewInputs:
        return await studies.ReviewInputs.of(recorded, self.client, self.settings.symbol)

    async def _venue(self, name: str | None) -> VenueView | None:
        return (await self.client.ask(GetVenue(name=name))).venue if name else None
