"""Runs a plan: the only step of a turn that touches the bus."""

import asyncio
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Final

from lyra_mind import studies
from lyra_mind.desk import DESK_WAIT
from lyra_mind.intents import Intent, Question, Say
from lyra_mind.turn.consulting import consulted, for_the_desk, with_his_answer
from lyra_mind.turn.facts import Facts
from lyra_mind.turn.plans import Commitment, Plan, Telling, Write
from lyra_mind.turn.records import Records
from lyra_mind.turn.table import Table
from lyra_shared.contracts.bankroll import CorrectRollEntry
from lyra_shared.contracts.chat import Deed, Written
from lyra_shared.contracts.desk import Consult, Hear, Observe, Retract
from lyra_shared.contracts.dream import GetBriefing
from lyra_shared.contracts.hands import GetHand, HandView, RecordHand, ReviseHand, Study
from lyra_shared.contracts.mind import MessageType
from lyra_shared.contracts.recall import MemoryKind, Recall, mistakes_in
from lyra_shared.contracts.seats import GetTable
from lyra_shared.contracts.sessions import CorrectEntry, StartSession
from lyra_shared.log.client import Client
from lyra_shared.log.messages import A, Request, Stamp, request_id
from lyra_shared.refusals import Refused
from lyra_shared.turns import turn_key

_HAND_NUMBER: Final = re.compile(r"#(\d+)")
_FILED_LATE: Final = "The desk is busy: anything about opponents will be filed shortly."
_RESTATED: Final = "I read that as the model restated it, so check the action."


@dataclass(frozen=True)
class Runner:
    table: Table
    client: Client
    turn_id: str
    rehearsal: bool = False
    """A preview: the same steps, with nothing written."""
    part: str = ""
    """Tells a tool's writes from those of the turn's own plan."""

    @property
    def records(self) -> Records:
        return Records(self.client, patient=not self.rehearsal)

    async def commit(self, facts: Facts, commitment: Commitment) -> Facts:
        """The writes, which wait for nothing but capture."""
        for number, write in enumerate(commitment.writes):
            try:
                facts = await self._grant(facts, write, f"money-{number}")
            except Refused as refused:
                return facts.noting(refused.message)
        asked = Question.model_validate(commitment.asked) if commitment.asked else facts.question
        return facts.but(notices=(*facts.notices, *commitment.notices), question=asked)

    async def establish(self, facts: Facts, plan: Plan) -> Facts:
        """The rest: the desk, the hand's review and the look-ups."""
        telling, said = plan.telling, for_the_desk(facts, plan)
        if said:
            facts = consulted(facts, await self.records.ask_desk(said))
        if facts.consultation.answered and not telling:
            telling = with_his_answer(facts)
        if telling:
            facts = await self._about_the_hand(await self._keep(facts, telling), plan)
        for intent in plan.look_ups:
            facts = await self._look_up(facts, intent)
        if said:
            facts, _ = await asyncio.gather(self._recall(facts), self._file(facts, said))
        if not any(one.kind is MemoryKind.NOTE for one in facts.turn.desk.recalled):
            for number, write in enumerate(plan.unless_noted):
                facts = await self._grant(facts, write, f"note-{number}")
        return await self._with_a_briefing(facts)

    async def read_again(self, facts: Facts, telling: Telling, reading: studies.Reading) -> Facts:
        """Puts a restated reading in place of the one just kept, unless he has changed that."""
        id = facts.turn.hand.id if facts.turn.hand else None
        try:
            kept = (await self.records.ask(GetHand(hand_id=id or 0))).recorded.study
        except Refused:  # He has deleted it.
            return facts
        if kept.edit or (kept.text, kept.corrections) != (reading.text, reading.corrections):
            return facts
        again = replace(self, part="restated-")
        revision = telling.but(reading=reading, revises=id, deed="")
        if reading.references == telling.reading.references:
            facts = await again._keep(facts, revision)
            return (facts if facts.desk_away else await again._recall(facts)).noting(_RESTATED)
        # Its opponents were filed as the faulty reading had them.
        await again._send(Retract(turn_id=self.turn_id), "retract")
        notices = tuple(one for one in facts.notices if one != _FILED_LATE)
        unfiled = facts.but(desk_away=False, notices=notices)
        return (await again.establish(unfiled, Plan(telling=revision))).noting(_RESTATED)

    async def with_the_table(self, facts: Facts) -> Facts:
        id = facts.context.session_id
        if facts.desk_away or not id:
            return facts
        found = await self.records.ask_desk(GetTable(session_id=id, at=facts.turn.at))
        return facts.but(table=found.table if found else None)

    async def _grant(self, facts: Facts, write: Write, step: str) -> Facts:
        request, turn = write.request, facts.turn
        # A correction's own time would move the entry.
        if getattr(request, "at", turn.at) is None and not isinstance(
            request, CorrectEntry | CorrectRollEntry
        ):
            request = request.but(at=turn.at)
        if request.owner == "capture":
            await self._write(request, step)
        else:
            await self._send(request, step)
        id = request_id(request.owner, self._key(step))
        made = None if self.rehearsal else Stamp(request_id=id, at=turn.at).id
        if logged := write.logged:
            turn = turn.but(logged=(*turn.logged, logged.but(entry_id=logged.entry_id or made)))
        if wrote := write.wrote:
            turn = turn.but(wrote=(*turn.wrote, wrote.but(id=wrote.id or made)))
        if isinstance(request, StartSession) and made:
            session = facts.context.session
            books = facts.context.books.but(session=session and session.but(id=made))
            facts = facts.but(context=facts.context.but(books=books))
            turn = turn.but(session_id=made)
        return facts.but(turn=turn, receipts=(*facts.receipts, write.receipt))

    async def _keep(self, facts: Facts, telling: Telling) -> Facts:
        id = telling.revises
        inputs = studies.ReviewInputs(
            hand=telling.reading.hand,
            profiles=studies.without_hindsight(facts.consultation.profiles, id),
            rake=telling.venue.rake if telling.venue else None,
            symbol=facts.context.settings.symbol,
            stack=telling.reading.stack,
        )
        study = Study(**dict(telling.reading), review=await inputs.review_beside())
        done = await self._write(
            ReviseHand(hand_id=id, study=study)
            if id
            else RecordHand(study=study, at=telling.at, session_id=telling.session_id),
            "hand",
        )
        hand = done.hand if done else HandView.of(study).but(id=id)
        if undo := telling.undoes:
            facts = facts.showing(wrote=(*facts.turn.wrote, undo))
            return facts.but(receipts=(*facts.receipts, f"{undo.label}."))
        facts = facts.but(study=study).showing(hand=hand, type=MessageType.HAND)
        if not telling.deed:
            return facts
        label = f"Hand #{hand.id} {telling.deed}" if hand.id else f"Hand {telling.deed}"
        deed = Written(kind=Deed.HAND_CORRECTION if id else Deed.HAND, label=label, id=hand.id)
        deed = deed.but(was=study.corrections[-1]) if id and study.corrections else deed
        receipts = (f"{label}.", *facts.receipts) if id else facts.receipts
        return facts.but(receipts=receipts).showing(wrote=(*facts.turn.wrote, deed))

    async def _about_the_hand(self, facts: Facts, plan: Plan) -> Facts:
        id = facts.turn.hand.id if facts.turn.hand else None
        for number, write in enumerate(plan.of_the_hand):
            request, wrote = write.request.but(hand_id=id), write.wrote and write.wrote.but(id=id)
            facts = await self._grant(
                facts, write.but(request=request, wrote=wrote), f"of-{number}"
            )
        return facts

    async def _look_up(self, facts: Facts, intent: Intent) -> Facts:
        records = self.records
        answer = await self.table.answerers[type(intent)](intent, facts, records)
        if not answer:
            return facts
        if isinstance(answer, Question):
            facts, answer = facts.but(question=answer), answer.setting
        elif isinstance(answer, Say):
            facts, answer = facts.but(verbatim=True), answer.text
        cited = {f"hand:{number}" for number in _HAND_NUMBER.findall(answer or "")}
        facts = facts.but(quoted=facts.quoted | records.seen | cited)
        answers = tuple(filter(None, (*facts.answers, answer)))
        return facts.but(answers=answers, advises=facts.advises or intent.advises)

    async def _file(self, facts: Facts, said: Consult) -> None:
        # An answer about an opponent is no new telling, which would replace the hand's players.
        hand_id = facts.turn.hand.id if facts.turn.hand and not said.answering else None
        if facts.desk_away:
            await self._send(Hear(said=said, hand_id=hand_id), "observe")
        elif findings := facts.consultation.findings:
            await self._send(Observe(findings=findings, hand_id=hand_id), "observe")

    async def _recall(self, facts: Facts) -> Facts:
        turn, hand = facts.turn, facts.turn.hand
        if facts.desk_away:
            return facts if facts.answers or self.rehearsal else facts.noting(_FILED_LATE)
        only_desk = facts.consultation.only_desk and turn.type is not MessageType.MENTAL
        if only_desk or turn.type is MessageType.LOG:
            return facts
        query = Recall(
            text=hand.text if hand else turn.text,
            type=turn.type,
            at=turn.at,
            opponents=tuple(mention.text for mention in turn.desk.mentions),
            leaks=hand.leaks if hand and hand.own else (),
            mistakes=mistakes_in(hand.choices) if hand and hand.own else (),
            hand_id=hand.id if hand else None,
        )
        found = await self.records.ask_desk(query)
        own = {one.id for one in turn.wrote}
        recalled = tuple(one for one in (found.recalled if found else ()) if one.id not in own)
        return facts.showing(desk=turn.desk.but(recalled=recalled))

    async def _with_a_briefing(self, facts: Facts) -> Facts:
        """A log-only room gets no briefing: it is help, and he is already in his seat."""
        started = any(one.kind is Deed.SESSION_START for one in facts.turn.wrote)
        venue = facts.context.books.venue
        if not (started and venue) or venue.log_only or facts.advises:
            return facts
        found = await self.records.ask_desk(
            GetBriefing(venue=venue.name, at=facts.turn.at, unasked=True)
        )
        return facts.but(briefing=found.text if found else None)

    async def _write(self, request: Request[A], step: str) -> A | None:
        """Takes effect once for each step, however often the turn is run."""
        return None if self.rehearsal else await self.client.insist(request, self._key(step))

    async def _send(self, request: Request[A], step: str) -> None:
        """As `_write`, for an owner that may be away. The request waits for it in the log."""
        while not self.rehearsal:
            with suppress(Refused):  # The bus is away.
                await self.client.submit(request, self._key(step))
                return
            await asyncio.sleep(DESK_WAIT)

    def _key(self, step: str) -> str:
        return turn_key(self.turn_id, self.part + step)
