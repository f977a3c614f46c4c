"""A hand as text for a forum. It is built from the action, so none of his words about anyone go."""

from lyra_mind.intents import Intent, Say
from lyra_mind.study.phrases import hand_meant, number_in, phrases, whole_message
from lyra_mind.turn.context import Context, Heard
from lyra_mind.turn.facts import Facts
from lyra_mind.turn.records import Records
from lyra_mind.turn.table import Table
from lyra_poker.replay import forum_text
from lyra_poker.text import read
from lyra_poker.text.tokens import Span
from lyra_shared.contracts.hands import ListHands
from lyra_shared.contracts.mind import MessageType

table = Table()


class ShareHand(Intent):
    tone, verbatim = MessageType.CHAT, True
    number: int | None = None
    search: str = ""
    """Otherwise the latest hand with these words, such as an opponent's name."""


@table.hears
def order_to_share(context: Context) -> Heard | None:
    if (found := whole_message(context.text, "requests")) and found.meaning == "share":
        if (number := hand_meant(context, number_in(found))) is not None:
            return context.whole(ShareHand(number=number))
        return context.whole(Say(text="Which hand? Give its number, like “share hand 12”."))
    search = _described(context.text)
    return context.whole(ShareHand(search=search)) if search else None


@table.answers
async def share(asked: ShareHand, facts: Facts, records: Records) -> str:
    number = asked.number
    if number is None:
        latest = (await records.ask(ListHands(search=asked.search, limit=1))).hands
        if not (number := latest[0].id if latest else None):
            return f"I found no hand with “{asked.search}”. Give its number, like “share hand 12”."
    if not (recorded := await records.hand(number)):
        return f"There is no hand #{number}."
    hand = recorded.study.hand
    if not (hand.holdem and (hand.actions or hand.board)):
        return f"I have only your own words for #{number}, and those may name people."
    doubt = " I didn’t follow all of it, so check the action." * bool(hand.unread or hand.problems)
    heading = f"Hand #{number}, {facts.context.day(recorded.at)}, with no names.{doubt}"
    return f"{heading}\n\n{forum_text(hand, facts.context.settings.symbol)}"


def _described(text: str) -> str | None:
    """The "rick" of "send the rick hand to my study group"."""
    doc = read(text.strip().rstrip("?!. "))
    match doc.find(phrases("sharing")):
        case [before, after] if (before.start, after.end) == (0, len(doc.words)):
            fits = (before.meaning, after.meaning) == (
                "before",
                "after",
            ) and before.end < after.start
            return doc.said(Span(before.end, after.start)) if fits else None
    return None
