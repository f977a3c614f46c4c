"""Takes each open turn through its steps, and a preview through the same ones."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime

import structlog

from lyra_mind.classifier import Classifier
from lyra_mind.turn import house_rules
from lyra_mind.turn.books import keep_books
from lyra_mind.turn.draft import Draft
from lyra_mind.turn.facts import fetch_briefing, gather_facts
from lyra_mind.turn.history import Exchange, FinishTurn, History, veiled
from lyra_mind.turn.plain_reply import framed, in_order, needs_no_voice, plain_words
from lyra_mind.turn.planning import find_situation, make_plan, suppose
from lyra_mind.turn.taking_back import may_take_back
from lyra_mind.voice.dialogue import LanguageModel, Speechless, apologetic
from lyra_mind.voice.prompt import compose
from lyra_mind.voice.speaker import Speaker
from lyra_shared.contracts.chat import (
    ListTurns,
    OpenTurn,
    Preview,
    PreviewTurn,
    TurnFacts,
    Turns,
    TurnWords,
    Voice,
)
from lyra_shared.contracts.mind import MessageType
from lyra_shared.contracts.sessions import GetSituation
from lyra_shared.log.service import Service
from lyra_shared.refusals import Refused

logger = structlog.get_logger()


class Conductor:
    def __init__(
        self, service: Service[History], classifier: Classifier, model: LanguageModel | None
    ) -> None:
        self._service, self._classifier, self._model = service, classifier, model
        self._history, self._client = service.state, service.client
        # Locks are granted first come, first served, which is what keeps turns in order.
        self._money, self._facts = asyncio.Lock(), asyncio.Lock()
        self._under_way: dict[int, Draft] = {}

    async def work(self) -> None:
        resumed = True  # Those that are open at the start were cut short by a crash.
        async with asyncio.TaskGroup() as turns:
            async for _ in self._service.changes():
                exchanges = self._history.exchanges
                for number in exchanges.column("key", "WHERE finished = 0 ORDER BY key"):
                    if number not in self._under_way and (exchange := exchanges.get(number)):
                        draft = Draft(exchange.told, self._client, self._service.settings)
                        self._under_way[number] = draft
                        turns.create_task(self._take(exchange, draft, resumed=resumed))
                resumed = False

    async def preview(self, query: PreviewTurn) -> Preview:
        said = OpenTurn(text=query.text, session_id=query.session_id)
        told = self._history.hear("preview", said, query.at or datetime.now(UTC))
        draft = Draft(told, self._client, self._service.settings, rehearsal=True)
        self._remember(draft, before=None)
        await find_situation(draft)
        await suppose(draft, query.venue, query.stakes)
        await keep_books(draft, await make_plan(draft))
        await self._understand(draft)
        prompt = () if draft.turn.type is MessageType.LOG else compose(draft)
        draft.set(reply=framed(draft, plain_words(draft, model_set=bool(self._model))))
        meanwhile = house_rules.meanwhile(draft, voiced=False)
        return Preview(**dict(veiled(draft.turn, meanwhile)), prompt=() if meanwhile else prompt)

    async def history(self, query: ListTurns) -> Turns:
        before = self._history.exchange(query.before).number if query.before else None
        page = self._history.latest(query.limit, before)
        more = page and page[0].number > 1
        turns = await house_rules.as_shown_now(self._client, page)
        return Turns(turns=turns, earlier=page[0].told.id if more else None)

    async def _take(self, exchange: Exchange, draft: Draft, *, resumed: bool) -> None:
        structlog.contextvars.bind_contextvars(request_id=exchange.request_id)
        deadline = asyncio.get_running_loop().time() + draft.settings.llm_timeout
        meanwhile = None
        async with _answering_anyway(draft):
            async with self._money:
                if may_take_back(draft):
                    async with self._facts:  # What it takes back may still be being written.
                        pass
                self._remember(draft, exchange.number)
                if await find_situation(draft):
                    await keep_books(
                        draft, exchange.plan or await make_plan(draft, resumed=resumed)
                    )
                    draft.set(session_id=draft.session_id)  # The next turn may correct it.
            if draft.told.money.only_money:
                await self._understand(draft)
            else:
                async with self._facts:
                    self._remember(draft, exchange.number)
                    await self._understand(draft)
            model = None if resumed or needs_no_voice(draft) else self._model
            meanwhile = house_rules.meanwhile(draft, voiced=bool(model))
            if model:
                await self._voice(draft, model, deadline, meanwhile)
            else:
                draft.set(reply=framed(draft, plain_words(draft, model_set=bool(self._model))))
        await draft.write(FinishTurn(turn=draft.turn, meanwhile=meanwhile), "finish")
        del self._under_way[exchange.number]

    def _remember(self, draft: Draft, before: int | None) -> None:
        """An earlier turn may still be waiting on its model, with its hand already recorded."""
        draft.earlier = [
            self._under_way[one.number].turn
            if not one.finished and one.number in self._under_way
            else one.as_first_shown
            for one in self._history.leading_up_to(draft.told.at, before)
        ]

    async def _understand(self, draft: Draft) -> None:
        told = draft.told
        only_money = told.money.only_money  # "For 300" is so only as the answer to a question.
        type = MessageType.LOG if only_money else await self._classifier.classify(told.text)
        draft.set(type=type, session_id=draft.session_id)
        if not only_money:
            if draft.session_id and (draft.turn.logged or draft.turn.wrote):
                now = GetSituation(session_id=draft.session_id, at=told.at)
                draft.situation = await draft.look_up(now)
            await gather_facts(draft)
        await fetch_briefing(draft)
        if told.money.doubt and not (draft.turn.hand and draft.turn.hand.corrections):
            draft.receipts.append(told.money.doubt)

    async def _voice(
        self, draft: Draft, model: LanguageModel, deadline: float, meanwhile: str | None
    ) -> None:
        async def show(words: str) -> None:
            if meanwhile is None:
                reply = " ".join(in_order(draft, words))
                await self._client.show(TurnWords(turn_id=draft.turn.id, reply=reply))

        await self._client.show(TurnFacts(turn=veiled(draft.turn, meanwhile)))
        try:
            words = await Speaker(model, draft, deadline, show).speak()
        except Speechless as why:
            draft.set(reply=apologetic(framed(draft, plain_words(draft, model_set=True)), why))
        else:
            draft.set(reply=framed(draft, words), voice=Voice.MODEL)


@asynccontextmanager
async def _answering_anyway(draft: Draft) -> AsyncIterator[None]:
    """One message that cannot be handled must not stop the service, again at every start."""
    try:
        yield
    except Refused as refused:
        draft.set(reply=" ".join([*draft.receipts, refused.message]))
    except Exception:
        logger.exception("a turn failed")
        sorry = "I failed on the rest of that." if draft.receipts else "I failed on that one."
        draft.set(reply=" ".join([*draft.receipts, sorry, "Your message is saved."]))
