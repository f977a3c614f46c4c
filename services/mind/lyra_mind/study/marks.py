"""Marking a hand for later: by its number, as "that", or in the message that tells it."""

from collections.abc import Iterator
from typing import Final

from lyra_mind.intents import Intent
from lyra_mind.study.phrases import hand_meant, number_in, phrases
from lyra_mind.turn.context import Context, Heard, Stretch, without
from lyra_mind.turn.plans import Declined, Step, Write
from lyra_mind.turn.table import Table, TakeBack
from lyra_poker.text import Doc, read
from lyra_poker.text.phrases import Match
from lyra_shared.contracts.chat import Deed, Written
from lyra_shared.contracts.mind import MessageType
from lyra_shared.contracts.study import MarkHand

_NOT_AN_ORDER: Final = frozenset({"not", "never", "dont", "i", "to", "he", "she", "they", "told"})
"""Just before the words, as in "don't mark that one"."""

table = Table()


class MarkForStudy(Intent):
    late = True
    number: int | None = None
    marked: bool = True


@table.hears
def order_to_mark(context: Context) -> Heard | None:
    doc = read(context.text)
    if not (found := _order_in(doc)):
        return None
    intent = MarkForStudy(number=number_in(found), marked=found.meaning != "unmark")
    if any(map(str.isalnum, without(context.text, stretch := _stretch(doc, found)))):
        return Heard((intent,), (stretch,))
    return context.whole(intent)


def without_the_order(text: str) -> str:
    """A hand's story, in which "Mark this one" would be a player."""
    if not (found := _order_in(doc := read(text))):
        return text
    start, end = _stretch(doc, found)
    return f"{text[:start].rstrip(' ,-–—')} {text[end:].lstrip()}".strip()


@table.plans
def mark(intent: MarkForStudy, context: Context) -> Iterator[Step]:
    kind, done = (Deed.MARK, "marked for study") if intent.marked else (Deed.UNMARK, "unmarked")
    told = intent.number is None and any(one.tone is MessageType.HAND for one in context.intents)
    number = None if told else hand_meant(context, intent.number)
    if number is None and not told:
        raise Declined(f"Nothing {done}: which hand? Give its number, like “{kind} hand 12”.")
    label = done.capitalize() if told else f"Hand #{number} {done}"
    yield Write(
        request=MarkHand(hand_id=number or 0, marked=intent.marked),
        receipt=f"{label}.",
        wrote=Written(kind=kind, label=label, id=number),
        of_the_hand_told=told,
    )


@table.takes_back(Deed.MARK, Deed.UNMARK)
def take_back(intent: TakeBack, _context: Context) -> Iterator[Step]:
    if isinstance(id := intent.deed.id, int):
        marked = intent.deed.kind is Deed.UNMARK
        label = f"Marked hand #{id} again" if marked else f"Unmarked hand #{id}"
        yield intent.by(MarkHand(hand_id=id, marked=marked), label)


def _order_in(doc: Doc) -> Match | None:
    """It ends a clause, or else "mark that guy as a fish" would be one."""

    def is_a_break(at: int) -> bool:
        return not doc.word(at) or doc.tokens[at].is_mark or doc.word(at) in ("and", "then")

    for match in doc.find(phrases("marks")):
        starts = is_a_break(match.start - 1) or is_a_break(match.start)
        plain = match.meaning != "mark bare" and doc.word(match.start - 1) not in _NOT_AN_ORDER
        ends = is_a_break(match.end) or is_a_break(match.end - 1)
        if (starts or plain) and (ends or "\n" in _gap(doc, match.end)):
            return match
    return None


def _gap(doc: Doc, at: int) -> str:
    return doc.text[doc.tokens[at - 1].end : doc.tokens[at].start]


def _stretch(doc: Doc, found: Match) -> Stretch:
    """With the mark that closes it."""
    start, end = doc.offsets(found)
    return start, end + (doc.text[end : end + 1] in tuple(".:!"))
