"""A leak that he owns up to in passing is a note, though he did not write "note:"."""

from collections.abc import Iterator
from typing import Final

from lyra_mind.abilities.notes import adding
from lyra_mind.intents import Intent
from lyra_mind.turn.context import Context, Heard
from lyra_mind.turn.parts import parts_of
from lyra_mind.turn.plans import Step
from lyra_mind.turn.table import Table
from lyra_poker.text import Doc, Match, Phrasebook, Span, read
from lyra_shared.contracts.mind import MessageType

_BOOK: Final = Phrasebook.load(__package__, "own_leaks.toml")
_POKER: Final = Phrasebook.load(__package__, "own_leaks.toml", table="poker")

table = Table()


class KeepLeak(Intent):
    text: str


@table.hears
def own_leak(context: Context) -> Heard | None:
    """It takes no words: the desk still needs the name in "I keep paying Walt off"."""
    in_a_hand = any(one.tone is MessageType.HAND for one in context.intents)
    text = None if in_a_hand else leak_in(context.rest)
    return Heard((KeepLeak(text=text),)) if text else None


def leak_in(text: str) -> str | None:
    """The sentence that owns up to one, short of any question.

    >>> leak_in("Ugh. I call too wide, mostly late. How am I doing?"), leak_in("I keep winning")
    ('I call too wide, mostly late', None)
    """
    doc = read(text)
    if not (found := doc.find(_BOOK)):
        return None
    sentences: dict[int, Span] = {}
    for part in parts_of(text):
        if not (part.asks or part.of_somebody):
            number = doc.clause_at(part.start).sentence
            sentences[number] = Span(sentences.get(number, part).start, part.end)
    for sentence in sentences.values():
        said = {one.meaning for one in found if sentence.overlaps(one)}
        compelled = any(_is_compelled(doc, one) for one in found if sentence.overlaps(one))
        compelled &= _is_of_poker(doc, sentence)
        if (compelled or "owned" in said or {"habit", "fault"} <= said) and "no_leak" not in said:
            return doc.said(sentence).strip(" ,.")
    return None


def _is_of_poker(doc: Doc, sentence: Span) -> bool:
    """ "I keep driving out there" is a habit, and no part of his game."""
    return any(map(sentence.overlaps, (*doc.find(_POKER), *(one for one in doc.cards if one.sure))))


def _is_compelled(doc: Doc, found: Match) -> bool:
    """ "I keep" doing something. Bare "playing" is only the game itself."""
    if found.meaning != "compulsion":
        return False
    verb = found.end + (not doc.word(found.end).endswith("ing"))  # "I keep hero calling".
    is_bare = doc.word(verb) == "playing" and not doc.word(verb + 1).isalnum()
    befalls = any(one.meaning == "no_fault" for one in doc.match(_BOOK, verb))
    return doc.word(verb).endswith("ing") and not (is_bare or befalls)


@table.plans
def keep(intent: KeepLeak, context: Context) -> Iterator[Step]:
    yield adding(intent.text, context).but(receipt="Kept as a note.", unless_noted=True)
