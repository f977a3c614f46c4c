"""What to study, his leaks, and whether he has made a mistake before: the Study page, in words."""

import re
from collections.abc import Iterator
from datetime import date
from typing import Final

from lyra_mind.intents import Intent
from lyra_mind.questions.periods import Period, periods_in
from lyra_mind.questions.query import AskAboutHands, Measure
from lyra_mind.study.phrases import hand_meant, whole_message
from lyra_mind.turn.context import Context, Heard
from lyra_mind.turn.facts import Facts
from lyra_mind.turn.records import Records
from lyra_mind.turn.table import Table
from lyra_mind.wording import is_question
from lyra_poker.naming import listed
from lyra_poker.review.prose.figures import Figures
from lyra_poker.text import read
from lyra_shared.contracts.mind import MessageType
from lyra_shared.contracts.study import GetStudy, LeakHistory, StudyView
from lyra_shared.contracts.sums import Order
from lyra_shared.wording import counted

_CLAUSE: Final = re.compile(r"\w[^.,;!?\n]*\??")
_SHOWN: Final = 3
_NO_HANDS: Final = "I can only find leaks in hands you’ve told me, and there are none yet."

table = Table()


class AskLeaks(Intent):
    """The player's own leaks, with what they cost and whether they are closing."""

    tool, tone, advises = "get_leaks", MessageType.CHAT, True


class AskWhatToStudy(Intent):
    tone, advises = MessageType.CHAT, True


class AskIfRepeated(Intent):
    tone, advises = MessageType.CHAT, True
    number: int


@table.hears
def about_his_leaks(context: Context) -> Heard | None:
    if asked := _asked(context.rest, context):
        return context.whole(asked)
    if context.type is MessageType.HAND:  # The question would keep the hand from being heard.
        return None
    for clause in _CLAUSE.finditer(context.rest):
        if is_question(clause[0]) and (asked := _asked(clause[0], context)):
            return Heard((asked,), (clause.span(),))
    return None


def _asked(text: str, context: Context) -> Intent | None:
    found = whole_message(text, "requests")
    match found and found.meaning:
        case "study":
            return AskWhatToStudy()
        case "again" if number := hand_meant(context):
            return AskIfRepeated(number=number)
        case "leaks" if periods := _periods_in(text, context):
            return AskAboutHands(
                measure=Measure.LIST, hands=True, order=Order.COST, periods=periods
            )
        case "leaks" | "again":
            return AskLeaks()
    return None


def _periods_in(text: str, context: Context) -> tuple[Period, ...]:
    """ "My worst mistake tonight" asks for a hand, and "my leaks lately" for his habits."""
    found = (period for _, period in periods_in(read(text), context.now))
    return tuple(period for period in found if period.start)


@table.answers
async def leaks(_asked: AskLeaks, facts: Facts, records: Records) -> str:
    study = await records.ask(GetStudy(at=facts.turn.at, marked=0))
    if not study.hands:
        return _NO_HANDS
    if not study.leaks:
        return f"I found no leak in {_surveyed(study)}."
    lines = [_in_figures(leak, facts.context) for leak in study.leaks[:_SHOWN]]
    first = "The first: " if lines[1:] else ""
    verdict = study.leaks[0].verdict
    verdict = first + verdict[0].lower() + verdict[1:] if first else verdict
    return f"In {_surveyed(study)}, by what they cost: {'; '.join(lines)}. {verdict}"


@table.answers
async def what_to_study(_asked: AskWhatToStudy, facts: Facts, records: Records) -> str:
    study = await records.ask(GetStudy(at=facts.turn.at, marked=_SHOWN))
    if things := " ".join(_to_study(study, facts.context)):
        return things
    if study.hands:
        return f"Nothing is marked, and I found no leak in {_surveyed(study)}."
    return "Nothing yet. Tell me some hands, and say “mark that” of any that you want to go over."


@table.answers
async def repeated(asked: AskIfRepeated, facts: Facts, records: Records) -> str:
    if not (hand := await records.hand(asked.number)):
        return f"There is no hand #{asked.number}."
    if not hand.study.review.leaks:
        return f"I found no leak of yours in #{hand.id}. {await leaks(AskLeaks(), facts, records)}"
    leak, study = (
        hand.study.review.leaks[0],
        await records.ask(GetStudy(at=facts.turn.at, marked=0)),
    )
    for history in (one for one in study.leaks if one.leak == leak):
        others = [one for one in history.latest if one.hand_id != hand.id][:_SHOWN]
        if seen := [f"#{one.hand_id} ({facts.context.day(one.at)})" for one in others]:
            also = f"so {'were' if seen[1:] else 'was'} {listed(seen)}"
            often = f"That’s {history.times:,} of {_surveyed(study)}."
            return f"#{hand.id} is {leak.habit}, and {also}. {often} {history.verdict}"
    return f"#{hand.id} is {leak.habit}, and I see that in no other hand of late."


def _to_study(study: StudyView, context: Context) -> Iterator[str]:
    if study.marked:
        hands = [f"#{one.hand_id} ({one.headline})" for one in study.marked]
        yield f"You marked {listed(hands + ['more'] * study.more_marked)}."
    for worst in study.mistakes[:1]:
        cost = Figures(context.settings.symbol).roughly(worst.cost)
        yield f"Your costliest mistake is #{worst.hand_id}: {worst.what}, about {cost}."
    for leak in (one for one in study.leaks[:1] if one.times > 1 or not study.mistakes):
        yield f"Work on {_in_figures(leak, context)}."
    if due := len(study.drills):
        more = "More than " * study.more_drills
        yield f"{more}{counted(due, 'drill')} {'are' if due > 1 else 'is'} due: say “quiz me”."


def _in_figures(leak: LeakHistory, context: Context) -> str:
    cost = f"about {Figures(context.settings.symbol).roughly(leak.cost)}, " * bool(leak.cost)
    return (
        f"{leak.habit} ({cost}{f'{leak.times:,} times, worst in ' * (leak.times > 1)}#{leak.worst})"
    )


def _surveyed(study: StudyView) -> str:
    if study.hands == 1:
        return "the one hand you’ve told me lately"
    since = date.fromisoformat(f"{study.since}-01") if study.since else None
    return f"your {counted(study.hands, 'hand')}" + (f" since {since:%B %Y}" if since else "")
