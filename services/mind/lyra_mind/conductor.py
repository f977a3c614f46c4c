"""Takes each open turn through its steps, and a preview through the same ones.

Writes go in turn order and wait only for capture. Facts go in turn order too, so that a correction
finds its hand. Voices run side by side.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from typing import Any

import structlog

from lyra_mind.abilities import TABLE
from lyra_mind.classifier import Classifier
from lyra_mind.dialogue import LanguageModel, Speechless
from lyra_mind.replying import house_rules, reply
from lyra_mind.restating import is_doubtful, restated
from lyra_mind.turn.context import Context, Told
from lyra_mind.turn.facts import Facts, blank_turn
from lyra_mind.turn.forgetting import quoted_in, told_in
from lyra_mind.turn.gathering import Earlier, gather, only_a_stack
from lyra_mind.turn.history import Exchange, FinishTurn, History, PlanTurn, as_shown
from lyra_mind.turn.plans import Commitment, Plan, Telling
from lyra_mind.turn.running import Runner
from lyra_mind.turn.since import with_the_present
from lyra_mind.voice.prompt import compose
from lyra_mind.voice.speaker import Speaker
from lyra_shared.contracts.books import Books
from lyra_shared.contracts.chat import (
    ListTurns,
    Preview,
    PreviewTurn,
    Turn,
    TurnFacts,
    Turns,
    TurnWords,
    Voice,
)
from lyra_shared.contracts.mind import MessageType
from lyra_shared.contracts.sessions import LogStack
from lyra_shared.contracts.venues import GetVenue
from lyra_shared.log.service import Service
from lyra_shared.refusals import Refused
from lyra_shared.turns import turn_key

logger = structlog.get_logger()


class Conductor:
    def __init__(
        self, service: Service[History], classifier: Classifier, model: LanguageModel | None
    ) -> None:
        self._service, self._classifier, self._model = service, classifier, model
        self._history, self._client = service.state, service.client
        # Locks are granted first come, first served, which is what keeps turns in order.
        self._writes, self._facts = asyncio.Lock(), asyncio.Lock()
        self._under_way: dict[int, Facts] = {}

    async def work(self) -> None:
        self._under_way.clear()
        resumed = True  # Those that are open at the start were cut short by a crash.
        async with asyncio.TaskGroup() as turns:
            async for _ in self._service.changes():
                exchanges = self._history.exchanges
                for number in exchanges.column("key", "WHERE finished = 0 ORDER BY key"):
                    if number not in self._under_way and (exchange := exchanges.get(number)):
                        context = Context(exchange.told, Books(), self._service.settings)
                        self._under_way[number] = Facts(context, blank_turn(exchange.told))
                        turns.create_task(self._take(exchange, resumed=resumed))
                resumed = False

    async def preview(self, query: PreviewTurn) -> Preview:
        at = query.at or datetime.now(UTC)
        told = Told(id="preview", at=at, session_id=query.session_id, text=query.text)
        runner = Runner(TABLE, self._client, told.id, rehearsal=True)
        context = await gather(told, self._before(told), runner.records, self._service.settings)
        books = context.books
        if query.venue:
            venue = (await runner.records.ask(GetVenue(name=query.venue))).venue
            books = books.but(venue=venue, forgotten=None)
        if query.stakes:
            books = books.but(stakes=query.stakes, forgotten=None)
        plan, facts = await self._plan(context.but(books=books))
        facts = await runner.establish(await runner.commit(facts, plan.commitment), plan)
        meanwhile = house_rules.meanwhile(facts, voiced=False)
        turn = reply.from_facts(facts, model_set=bool(self._model))
        voiceless = meanwhile or turn.type is MessageType.LOG
        prompt = () if voiceless else compose(await runner.with_the_table(facts))
        return Preview(**dict(as_shown(turn, meanwhile)), prompt=prompt)

    async def history(self, query: ListTurns) -> Turns:
        before = self._history.exchange(query.before).number if query.before else None
        found = self._history.latest(query.limit + 1, before, shown=True)
        page, more = found[-query.limit :], len(found) > query.limit
        shown = await house_rules.as_shown_now(self._client, page)
        turns = await with_the_present(self._client, page, shown)
        return Turns(turns=turns, earlier=page[0].told.id if more else None)

    async def _take(self, exchange: Exchange, *, resumed: bool) -> None:
        structlog.contextvars.bind_contextvars(request_id=exchange.request_id)
        number, told = exchange.number, exchange.told
        runner = Runner(TABLE, self._client, told.id)
        telling = None
        async with self._answering_anyway(number):
            telling = (await self._establish(exchange, runner)).telling
        # From here, so that a slow review does not use up the model's time.
        deadline = asyncio.get_running_loop().time() + self._service.settings.llm_timeout
        if telling and self._model and not resumed:
            async with self._answering_anyway(number):
                await self._restate(number, telling, self._model, runner, deadline)
        facts = self._under_way[number]
        model = None if resumed or reply.needs_no_voice(facts) else self._model
        meanwhile = house_rules.meanwhile(facts, voiced=bool(model))
        turn = reply.from_facts(facts, model_set=bool(self._model))
        if model:
            async with self._answering_anyway(number):
                facts, turn = await self._voice(facts, model, runner, deadline, meanwhile)
        asked = _asked(facts, held=meanwhile is not None)
        quoted = quoted_in(facts, voiced=turn.voice is Voice.MODEL)
        finish = FinishTurn(
            turn=turn, meanwhile=meanwhile, asked=asked, told=told_in(turn), quoted=quoted
        )
        await self._service.conclude(finish, turn_key(told.id, "finish"))
        del self._under_way[number]

    async def _establish(self, exchange: Exchange, runner: Runner) -> Plan:
        number, told = exchange.number, exchange.told
        async with self._writes:
            lone_stack = only_a_stack(told, self._before(told, number))
            if not lone_stack:
                async with self._facts:  # It may speak of a hand that is still being reviewed.
                    pass
            earlier = self._before(told, number)
            context = await gather(told, earlier, runner.records, self._service.settings)
            plan, facts = await self._plan(context, lone_stack=lone_stack)
            commitment = exchange.commitment or await self._store(told, plan.commitment)
            self._under_way[number] = facts = await runner.commit(facts, commitment)
        if not lone_stack:
            async with self._facts:
                self._under_way[number] = await runner.establish(facts, plan)
        return plan

    async def _restate(
        self, number: int, telling: Telling, model: LanguageModel, runner: Runner, deadline: float
    ) -> None:
        """The hand is saved by now, and no lock is held while the model works."""
        facts = self._under_way[number]
        # The model restates the text, which an edit has overruled.
        if not facts.study or facts.study.edit or not is_doubtful(facts.study.hand):
            return
        meanwhile = house_rules.meanwhile(facts, voiced=True)
        receipts = reply.receipts_only(facts).but(hand=None)
        await self._client.show(TurnFacts(turn=as_shown(receipts, meanwhile)))
        symbol = facts.context.settings.symbol
        if reading := await restated(model, telling.reading, symbol, deadline):
            async with self._facts:
                self._under_way[number] = await runner.read_again(facts, telling, reading)

    async def _plan(self, context: Context, *, lone_stack: bool = False) -> tuple[Plan, Facts]:
        def read() -> tuple[Plan, Context]:
            return TABLE.plan(TABLE.understand(context.but(type=classify(context.text))))

        classify = self._classifier.classify
        # A lone stack is less work than the way to a thread and back.
        plan, after = read() if lone_stack else await asyncio.to_thread(read)
        turn = blank_turn(context.told).but(type=after.type, session_id=after.session_id)
        return plan, Facts(after, turn)

    async def _store(self, told: Told, commitment: Commitment) -> Commitment:
        """A lone stack needs no storing: planned again after a crash, it comes out the same."""
        requests = [type(write.request) for write in commitment.writes]
        if requests not in ([], [LogStack]):
            planned = PlanTurn(turn_id=told.id, commitment=commitment)
            await self._service.conclude(planned, turn_key(told.id, "plan"))
        return commitment

    def _before(self, told: Told, number: int | None = None) -> list[Earlier]:
        """An earlier turn may still be waiting on its model, with its hand already recorded."""
        earlier = []
        for one in self._history.leading_up_to(told.at, number):
            if not one.finished and (facts := self._under_way.get(one.number)):
                earlier.append(Earlier(facts.turn, _asked(facts, held=False)))
            else:
                asked = one.finished.asked if one.finished else None
                earlier.append(Earlier(one.as_first_shown, asked))
        return earlier

    async def _voice(
        self,
        facts: Facts,
        model: LanguageModel,
        runner: Runner,
        deadline: float,
        meanwhile: str | None,
    ) -> tuple[Facts, Turn]:
        async def show(words: str) -> None:
            if meanwhile is None:
                await self._client.show(TurnWords(turn_id=facts.turn.id, reply=words))

        await self._client.show(TurnFacts(turn=as_shown(reply.receipts_only(facts), meanwhile)))
        speaker = Speaker(model, runner, await runner.with_the_table(facts), deadline, show)
        try:
            words = await speaker.speak()
        except Speechless as why:
            return speaker.facts, reply.from_facts(speaker.facts, model_set=True, why=why)
        return speaker.facts, reply.around(words, speaker.facts).but(voice=Voice.MODEL)

    @asynccontextmanager
    async def _answering_anyway(self, number: int) -> AsyncIterator[None]:
        """One message that cannot be handled must not stop the service, again at every start."""
        try:
            yield
        except Refused as refused:
            self._under_way[number] = self._under_way[number].noting(refused.message)
        except Exception:
            logger.exception("a turn failed")
            facts = self._under_way[number]
            what = "the rest of that" if facts.receipts else "that one"
            self._under_way[number] = facts.noting(f"I failed on {what}. Your message is saved.")


def _asked(facts: Facts, *, held: bool) -> dict[str, Any] | None:
    question = reply.question(facts, held=held)
    return question.model_dump(mode="json") if question else None
