"""A drill in chat: "quiz me" puts the question, and his next short answer is graded."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Final

from lyra_mind.answers.coaching import asked_in
from lyra_mind.intents import Intent, Question, Say
from lyra_mind.study.moves import ToldMove, move_in
from lyra_mind.study.phrases import DrilledOn, whole_message
from lyra_mind.turn.context import STILL_ASKING, Context, Heard
from lyra_mind.turn.facts import Facts
from lyra_mind.turn.plans import Step, Write
from lyra_mind.turn.records import Records
from lyra_mind.turn.table import Table
from lyra_poker.hand import Move
from lyra_poker.money import Cents
from lyra_poker.naming import spaced
from lyra_poker.review.choice import Act, Choice
from lyra_poker.review.drills import DrillSpot, Grade, grade, option_meant
from lyra_poker.review.prose.choices import the_values
from lyra_poker.review.prose.figures import Figures, sentence
from lyra_shared.contracts.mind import MessageType
from lyra_shared.contracts.study import AnswerDrill, GetDrill, GetStudy
from lyra_shared.log.messages import Moment
from lyra_shared.refusals import Reason, Refused

_THINKING_TIME: Final = timedelta(hours=6)
"""However late it comes, "raise to 120" must not correct the last hand that he told."""

table = Table()


class Quiz(Intent):
    tone, verbatim = MessageType.CHAT, True
    skipping: str | None = None


class OpenDrill(Intent):
    """The subject of a drill's question."""

    drill_id: str
    hand_id: int
    choice: Choice
    at: Moment


class Attempt(Intent):
    tone, verbatim, advises = MessageType.CHAT, True, True
    drill_id: str
    act: Act
    """The option nearest to what he said."""
    amount: Cents | None
    """As he said it."""
    on: DrilledOn


@table.hears
def quiz_or_answer(context: Context) -> Heard | None:
    asked, heard = context.question, None
    match asked and asked.subject:
        case (OpenDrill() as drill,) if asked:
            heard = _answer_to(asked, drill, context)
        case (DrilledOn() as last,):
            heard = _afterwards(last, context)
    if not heard and (found := whole_message(context.text, "requests")) and found.meaning == "quiz":
        heard = Quiz()
    return context.whole(heard) if heard else None


@table.answers
async def quiz(asked: Quiz, facts: Facts, records: Records) -> str | Question:
    context = facts.context
    study = await records.ask(GetStudy(at=context.at, marked=0))
    if study.held:
        return "This room is log-only, so drills wait for your break."
    ids = [one.id for one in study.drills]
    after = ids.index(asked.skipping) + 1 if asked.skipping in ids else 0
    for drill in study.drills[after:]:
        subject = OpenDrill(
            drill_id=drill.id, hand_id=drill.hand_id, choice=drill.choice, at=context.at
        )
        return Question(
            setting=_setting(drill.spot, context),
            text=_options(drill.choice, context),
            subject=(subject,),
            lasts=_THINKING_TIME,
        )
    if study.drills:
        return "That was the last one due. Say “quiz me” to start again."
    if study.next_drill_at:
        return f"No drill is due. The next comes back on {context.day(study.next_drill_at)}."
    return (
        "No drills yet. They come from clear mistakes in hands told with their cards and amounts."
    )


@table.plans
def attempt(intent: Attempt, _context: Context) -> Iterator[Step]:
    act = intent.act
    request = AnswerDrill(drill_id=intent.drill_id, action=act.action, amount=act.amount)
    yield Write(request=request, receipt="")
    yield Question(text="Another?", subject=(intent.on,))


@table.answers
async def verdict(intent: Attempt, facts: Facts, records: Records) -> str | None:
    """From the drill as it stands, which is how the answer was graded."""
    try:
        drill = (await records.ask(GetDrill(drill_id=intent.drill_id))).drill
    except Refused as refused:  # The write's refusal has said so.
        if refused.reason is not Reason.NOT_FOUND:
            raise
        return None
    context, choice, say = facts.context, drill.choice, Figures(facts.context.settings.symbol)
    if not (chosen := option_meant(choice, intent.act.action, intent.act.amount)):
        return None
    best, earned = say.do(choice.best), grade(choice, chosen)
    opening = {
        Grade.RIGHT: f"Right: {say.do(chosen)}.",
        Grade.CLOSE: f"Close: {say.doing(chosen)} is playable, but I’d {best}.",
        Grade.WRONG: f"No: I’d {best}, not {say.do(chosen)}.",
    }[earned]
    then = f"In #{drill.hand_id} you chose to {say.do(choice.played)}." if choice.played else ""
    ahead = drill.due if drill.due and drill.due > context.at else None  # Not so in a preview.
    due = f"It comes back on {context.day(ahead)}." if ahead else ""
    rounded = chosen.is_aggressive and intent.amount not in (None, chosen.amount)
    nearest = f"The nearest size that I valued is {say.money(chosen.amount or 0)}." * rounded
    words = nearest, opening, the_values(choice, say, chosen), drill.why, then, due
    return " ".join(filter(None, words))


def _answer_to(asked: Question, drill: OpenDrill, context: Context) -> Intent | None:
    said = whole_message(context.text, "moving_on")
    match said and said.meaning:
        case "next":
            return Quiz(skipping=drill.drill_id)
        case "stop":
            return Say(text="Left for later.")
        case "unsure":
            return asked.but(text=f"Take a guess. {_options(drill.choice, context)}")
    told = move_in(context.text)
    # After a while, a number by itself is his stack again.
    if not told or (not told.moves and context.at - drill.at > STILL_ASKING):
        return None
    if not (act := _act(told, drill.choice)):
        return asked.but(text=_options(drill.choice, context, every_size=True))
    on = DrilledOn(hand_id=drill.hand_id, street=drill.choice.street)
    return Attempt(drill_id=drill.drill_id, act=act, amount=told.amount, on=on)


def _act(told: ToldMove, choice: Choice) -> Act | None:
    """None where it names no one option. If his mistake was the size, he must give a size."""
    amount = told.amount or (told.share and _total(told.share, choice))
    if told.vague or len(told.moves - {"shove"}) > 1:
        return None
    (move,) = told.moves - {"shove"} or {"call" if amount == choice.to_call else "raise"}
    all_in = "shove" in told.moves and move == "raise"
    of_size = choice.played and choice.played.is_aggressive and choice.best.is_aggressive
    if move == "raise" and of_size and not (amount or all_in):
        return None
    option = option_meant(choice, Move(move), amount or None, all_in=all_in)
    return option and Act(action=option.action, amount=option.amount)


def _total(share: float, choice: Choice) -> int:
    return round(choice.to_call + share * (choice.pot + choice.to_call))


def _afterwards(last: DrilledOn, context: Context) -> Intent | None:
    if said := whole_message(context.text, "moving_on"):
        return Quiz() if said.meaning in ("next", "yes") else Say(text="That’s all for now.")
    if (asked := asked_in(context.text)) and not asked.number:
        return asked.but(number=last.hand_id, street=asked.street or last.street.value)
    if (told := move_in(context.text)) and told.moves:
        return Question(text="That one is answered. Another?", subject=(last,))
    return None


def _setting(spot: DrillSpot, context: Context) -> str:
    where = " at ".join(filter(None, (spot.position, spot.stakes)))
    lines = [f"You have {spot.hand}{f' ({where})' * bool(where)}."]
    for street in spot.streets:
        dealt = f"{street.street.title()} {spaced(street.cards)}".strip()
        lines.append(f"{dealt}: {street.betting}." if street.betting else f"{dealt}.")
    lines += [sentence(spot.known)] if spot.known else []
    return "\n".join([*lines, f"The pot is {context.money(spot.pot)}."])


def _options(choice: Choice, context: Context, *, every_size: bool = False) -> str:
    say = Figures(context.settings.symbol)
    named = (
        say.do(one) if every_size or one.all_in or not one.is_aggressive else one.action.value
        for one in choice.options
    )
    *others, last = dict.fromkeys(named)
    words = f"{', '.join(others)} or {last}?"
    return words[0].upper() + words[1:]
