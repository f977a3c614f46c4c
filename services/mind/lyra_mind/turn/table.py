"""The table of abilities, and the two pure steps that go through it.

table = Table()

@table.hears
def note(context: Context) -> Heard | None: ...

@table.plans
def keep(intent: KeepNote, context: Context) -> Iterator[Step]: ...

@table.answers
async def latest(intent: AskNotes, facts: Facts, records: Records) -> str | None: ...
"""

from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from typing import Any, TypeVar

from lyra_mind.intents import Intent, Question, Say
from lyra_mind.turn.context import Context, Heard, without
from lyra_mind.turn.facts import Facts
from lyra_mind.turn.foresight import foreseen
from lyra_mind.turn.parts import question_beside_news, tells_of_play, tells_of_somebody
from lyra_mind.turn.plans import (
    Commitment,
    Declined,
    Jotting,
    OnlyAsked,
    Plan,
    Step,
    Telling,
    Write,
)
from lyra_mind.turn.records import Records
from lyra_shared.contracts.chat import Deed, Turn, Written
from lyra_shared.contracts.desk import Inquiry
from lyra_shared.contracts.mind import MessageType
from lyra_shared.log.messages import Request
from lyra_shared.log.rules import messages_taken

Hearer = Callable[[Context], Heard | None]
Watcher = Callable[[Context], Iterable[Step]]
Planner = TypeVar("Planner", bound=Callable[[Any, Context], Iterable[Step]])
Answering = Awaitable[str | Say | Question | None]
Answerer = TypeVar("Answerer", bound=Callable[[Any, Facts, Records], Answering])


class TakeBack(Intent):
    """Something other than money, which an earlier turn wrote. Its ability knows how."""

    deed: Written
    turn: Turn | None = None

    def undoing(self, label: str) -> Written:
        """Marks the turn as taken back, so that the next undo goes further."""
        return Written(kind=Deed.UNDO, label=label, id=self.turn.id if self.turn else self.deed.id)

    def by(self, request: Request[Any], label: str) -> Write:
        return Write(request=request, receipt=f"{label}.", wrote=self.undoing(label))


class Table:
    def __init__(self, *abilities: "Table") -> None:
        """No rows yet, or those of several abilities. They hear a message in this order."""
        self.hearers: list[Hearer] = [row for one in abilities for row in one.hearers]
        self.watchers: list[Watcher] = [row for one in abilities for row in one.watchers]
        self.planners: dict[type[Intent] | Deed, Callable[[Any, Context], Iterable[Step]]] = {}
        self.answerers: dict[type[Intent], Callable[..., Answering]] = {}
        for ability in abilities:
            self.planners |= ability.planners
            self.answerers |= ability.answerers

    def hears(self, row: Hearer) -> Hearer:
        """Finds intents in `context.rest`. Pure."""
        self.hearers.append(row)
        return row

    def plans(self, row: Planner) -> Planner:
        """Turns an intent into steps, or raises `Declined`. Pure."""
        self.planners |= dict.fromkeys(messages_taken(row, 0), row)
        return row

    def watches(self, row: Watcher) -> Watcher:
        """Adds steps to any turn, from the books as its writes will leave them. Pure."""
        self.watchers.append(row)
        return row

    def takes_back(self, *deeds: Deed) -> Callable[[Planner], Planner]:
        """Plans the `TakeBack` of these deeds, for "undo"."""

        def register(row: Planner) -> Planner:
            self.planners |= dict.fromkeys(deeds, row)
            return row

        return register

    def answers(self, row: Answerer) -> Answerer:
        """Answers an intent from the records, and writes nothing.

        None where it has no answer, and a `Say` for one that no model may reword.
        """
        self.answerers |= dict.fromkeys(messages_taken(row, 0), row)
        return row

    def understand(self, context: Context) -> Context:
        """The context, with the message's intents and the words that none of them explains."""
        heard, text = self._hear(context), context.text
        asks = self._only_asks(heard)
        if not asks and any(type(one) in self.answerers or one.tone for one in heard.intents):
            return heard
        # An ability that knows its question by a few words may take the news along with it.
        rest = text if asks else heard.rest
        if not (asked := question_beside_news(text, rest)):
            return heard
        # Others know theirs only as a whole message: "quiz me", "what should I open utg".
        alone = self._hear(context.but(told=context.told.but(text=text[slice(*asked)])))
        # "Brief me" is about Rick after "Rick never folds", and not after "Rick left".
        misled = _kinds(alone) != _kinds(heard) and not tells_of_play(without(rest, asked))
        if self._only_asks(alone) and (misled or not asks):
            intents = alone.intents if asks else (*heard.intents, *alone.intents)
            return heard.but(intents=intents, rest=without(rest, asked), type=MessageType.CHAT)
        return heard.but(rest=without(text, asked)) if heard.all_taken and asks else heard

    def _only_asks(self, context: Context) -> bool:
        return bool(context.intents) and all(type(one) in self.answerers for one in context.intents)

    def _hear(self, context: Context) -> Context:
        context = context.but(rest=context.text, intents=())
        type = context.type
        for hear in self.hearers:
            if heard := hear(context):
                rest = without(context.rest, *heard.took)
                context = context.but(rest=rest, intents=(*context.intents, *heard.intents))
                type = MessageType.LOG if heard.only_data else type
                if heard.closes:
                    break
        return context.but(type=next((one.tone for one in context.intents if one.tone), type))

    def plan(self, context: Context) -> tuple[Plan, Context]:
        """The plan, and the context as it will be once that has been run."""
        steps: list[Step] = []
        intents = sorted(context.intents, key=lambda one: one.late)
        while intents:
            intent = intents.pop(0)
            try:
                for step in self.steps_for(intent, context):
                    steps.append(step)
                    context = foreseen(step, context)
            except Declined as declined:
                waiting = tuple(one for one in intents if one.waits)
                intents = [one for one in intents if not one.waits]
                steps.append(_holding(declined.instead, waiting))
        steps += (step for watch in self.watchers for step in watch(context))
        look_ups = tuple(one for one in context.intents if type(one) in self.answerers)
        asked = [step for step in steps if isinstance(step, OnlyAsked)]
        about = next((step.about for step in asked if step.about), None)
        # A name in a question is no news, and would take the place of the one who has just left.
        apart = asked or (look_ups and tells_of_somebody(context.rest))
        news = context.rest if apart else context.text
        desk = None if context.all_taken and not about else news
        if jottings := [step.text for step in steps if isinstance(step, Jotting)]:
            desk = "\n".join([context.rest, *jottings])
        plan = _in_order(steps).but(look_ups=look_ups, for_the_desk=desk, asking_about=about)
        return plan, context

    def steps_for(self, intent: Intent, context: Context) -> Iterator[Step]:
        """A planner may hand over to another, by yielding an intent."""
        if isinstance(intent, Say | Question):
            yield intent
        elif row := self.planners.get(
            intent.deed.kind if isinstance(intent, TakeBack) else type(intent)
        ):
            for step in row(intent, context):
                yield from self.steps_for(step, context) if isinstance(step, Intent) else [step]
        elif type(intent) not in self.answerers:
            raise Declined("Nothing changed: that can only be done on its own page.")


def _kinds(context: Context) -> set[type[Intent]]:
    return set(map(type, context.intents))


def _holding(instead: Say | Question, waiting: tuple[Intent, ...]) -> Step:
    if isinstance(instead, Question):
        return instead.but(then=(*instead.then, *waiting))
    return Say(text=f"{instead.text} I logged nothing after it.") if waiting else instead


def _in_order(steps: Sequence[Step]) -> Plan:
    """One question at a time: any before the last can only be said."""
    questions = [step for step in steps if isinstance(step, Question)]
    said = [step.text for step in steps if isinstance(step, Say)]
    writes = [step for step in steps if isinstance(step, Write)]
    return Plan(
        commitment=Commitment(
            writes=tuple(one for one in writes if not (one.of_the_hand_told or one.unless_noted)),
            notices=tuple(dict.fromkeys([*said, *(one.text for one in questions[:-1])])),
            asked=questions[-1].model_dump(mode="json") if questions else None,
        ),
        telling=next((step for step in steps if isinstance(step, Telling)), None),
        of_the_hand=tuple(one for one in writes if one.of_the_hand_told),
        unless_noted=tuple(one for one in writes if one.unless_noted),
        inquiry=next((step for step in steps if isinstance(step, Inquiry)), None),
    )
