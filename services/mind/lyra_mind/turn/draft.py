"""A turn while it is being worked out."""

import asyncio
from dataclasses import dataclass, field
from datetime import datetime

from lyra_mind.turn.history import Told, blank_turn
from lyra_poker.money import Cents, spell
from lyra_shared.contracts.chat import Deed, Turn, Written
from lyra_shared.contracts.desk import Consultation
from lyra_shared.contracts.hands import Study
from lyra_shared.contracts.sessions import SessionView, Situation
from lyra_shared.log.client import Client
from lyra_shared.log.messages import A, Query, Request
from lyra_shared.log.stream import RETRY
from lyra_shared.refusals import Reason, Refused
from lyra_shared.settings import Settings
from lyra_shared.turns import turn_key
from lyra_shared.wording import day


@dataclass
class Draft:
    told: Told
    client: Client
    settings: Settings
    rehearsal: bool = False
    """A preview: the same steps, with nothing written."""

    turn: Turn = field(init=False)
    earlier: list[Turn] = field(default_factory=list)
    """The turns just before, as the player saw them."""
    situation: Situation = field(default_factory=Situation)
    receipts: list[str] = field(default_factory=list)
    """What was logged, or why not. They are in the reply, whoever voices the rest."""
    briefing: str | None = None
    """For a session that this message started."""
    study: Study | None = None
    consultation: Consultation = field(default_factory=Consultation)
    desk_away: bool = False
    answer: str | None = None
    """From the logbook or the engine, where the message is a question that they can answer."""
    advises: bool = False
    """That answer would help with a hand."""

    def __post_init__(self) -> None:
        self.turn = blank_turn(self.told)

    @property
    def session(self) -> SessionView | None:
        return self.situation.session

    @property
    def session_id(self) -> str | None:
        return self.session.id if self.session else None

    @property
    def last_hand(self) -> int | None:
        """The number of the hand most lately told or corrected in this conversation."""
        kinds = Deed.HAND, Deed.HAND_CORRECTION
        ids = [one.id for turn in self.earlier for one in turn.wrote if one.kind in kinds]
        return next((id for id in reversed(ids) if isinstance(id, int)), None)

    def money(self, cents: Cents, *, signed: bool = False) -> str:
        return spell(cents, self.settings.symbol, signed=signed)

    def day(self, moment: datetime) -> str:
        return day(moment, self.told.at, self.settings.time_zone)

    def set(self, **changes: object) -> None:
        self.turn = self.turn.but(**changes)

    def did(self, kind: Deed, label: str, id: str | int | None, was: str | None = None) -> None:
        self.set(wrote=(*self.turn.wrote, Written(kind=kind, label=label, id=id, was=was)))

    async def write(self, request: Request[A], step: str) -> A | None:
        """Takes effect once for each step, however often the turn is run. A rehearsal gets None."""
        if self.rehearsal:
            return None
        return await self.client.insist(request, turn_key(self.told.id, step))

    async def look_up(self, query: Query[A]) -> A:
        """Ask capture. A real turn waits for it to come back, since its writes would anyway."""
        while True:
            try:
                return await self.client.ask(query, wait=2)
            except Refused as refused:
                if self.rehearsal or refused.reason is not Reason.UNAVAILABLE:
                    raise
            await asyncio.sleep(RETRY)
