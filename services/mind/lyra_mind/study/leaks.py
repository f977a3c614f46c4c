"""His leaks."""

from typing import Final

from lyra_mind.answers.words import WORDS, as_a_question
from lyra_mind.intents import Intent
from lyra_mind.turn.context import Context, Heard
from lyra_mind.turn.facts import Facts
from lyra_mind.turn.records import Records
from lyra_mind.turn.table import Table
from lyra_mind.wording import any_of
from lyra_poker.review.prose.figures import Figures
from lyra_shared.contracts.hands import ListHands
from lyra_shared.contracts.mind import MessageType

_ASKS_FOR_LEAKS: Final = any_of(WORDS.asks_for_leaks)
_HANDS_SURVEYED: Final = 60
_SHOWN: Final = 3

table = Table()


class AskLeaks(Intent):
    """The player's own leaks, from his latest hands."""

    tool, tone, advises = "get_leaks", MessageType.CHAT, True


@table.hears
def about_leaks(context: Context) -> Heard | None:
    return Heard((AskLeaks(),)) if _ASKS_FOR_LEAKS.search(as_a_question(context)) else None


@table.answers
async def leaks(_asked: AskLeaks, facts: Facts, records: Records) -> str:
    hands = [one for one in (await records.ask(ListHands(limit=_HANDS_SURVEYED))).hands if one.own]
    if not hands:
        return "I can only find leaks in hands you’ve told me, and there are none yet."
    surveyed = f"your last {len(hands)} hands" if hands[1:] else "the one hand you’ve told me"
    found = {
        leak: [hand for hand in hands if leak in hand.leaks] for one in hands for leak in one.leaks
    }
    if not found:
        return f"I found no leak in {surveyed}."
    costs = {leak: sum(hand.cost_of(leak) for hand in had) for leak, had in found.items()}
    lines = []
    for leak in sorted(found, key=lambda leak: (-costs[leak], -len(found[leak])))[:_SHOWN]:
        times, worst = len(found[leak]), max(found[leak], key=lambda hand: hand.cost_of(leak))
        cost = f"about {Figures(facts.context.settings.symbol).roughly(costs[leak])}, "
        where = f"{f'{times} times, worst in ' * (times > 1)}#{worst.id}"
        lines.append(f"{leak.habit} ({cost * bool(costs[leak])}{where})")
    return f"In {surveyed}, by what they cost: {'; '.join(lines)}."
