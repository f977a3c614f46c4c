"""Finds the questions in a message, and makes a query of each."""

from collections.abc import Iterator, Sequence
from typing import Final

from lyra_mind.answers.records import AskNotes
from lyra_mind.answers.words import as_a_question
from lyra_mind.bankroll.moves import read_moves
from lyra_mind.bankroll.standing import AskBankroll, AskLimits, AskShot, AskYear
from lyra_mind.intents import Intent, Question
from lyra_mind.money import read_money
from lyra_mind.money.claims import StakesChange
from lyra_mind.preparing import asking
from lyra_mind.preparing.opponents import AskPlan, AskReads
from lyra_mind.preparing.rooms import AskRegulars
from lyra_mind.questions.composing import compose
from lyra_mind.questions.periods import periods_in
from lyra_mind.questions.query import AskDownswing, AskRecords
from lyra_mind.questions.respelling import respelt
from lyra_mind.questions.terms import Kind, Term, terms_in
from lyra_mind.questions.topics import Topic, fitted
from lyra_mind.questions.words import book, senses_in
from lyra_mind.turn.context import Context, Heard, without
from lyra_mind.turn.table import Table
from lyra_mind.wording import is_question
from lyra_poker.profile import tendencies_in
from lyra_poker.text import Clause, Doc, Mood, Naming, Number, places_in, read
from lyra_shared.contracts.desk import AskingAbout
from lyra_shared.contracts.mind import MessageType

_LIKELY: Final = 0.45
"""The chance of a question that is enough, where nothing else has heard the message."""
_SURE: Final = 0.8
"""Enough to hear it before the readers of money and hands, which "3bet pots in 2025" would fool."""
_BY_DOUBTS: Final = 0, 0.6, 0.72
"""Enough where it has no mark of asking, or the classifier takes it for no talk, or both."""
_LARGEST_COUNT: Final = 100
"""A greater figure is money, and not "my last 20"."""
_OF_OPPONENTS: Final = AskPlan, AskReads, AskRegulars
_A_HEADING: Final = 5
"""Words. "Net against Walt this year" is one. More, with no question word, may hold a read."""
_ASKING: Final = frozenset({"how", "what", "which", "who", "am", "show", "list", "pull"})
_MOVING: Final = frozenset({"moved", "moving", "switched", "switching", "changed", "now"})

first, last = Table(), Table()


@first.hears
def surely_a_question(context: Context) -> Heard | None:
    heard = _heard(context, _SURE, alone=True)
    asked = asking.asked_in(context) if heard else None
    return None if asked and asking.Topic.PLAN in asked.topics else heard


@last.hears
def likely_a_question(context: Context) -> Heard | None:
    return _heard(context, _LIKELY)


def _heard(context: Context, enough: float, *, alone: bool = False) -> Heard | None:
    """What he tells in the same breath is left for the others to hear, and they hear it first."""
    if not as_a_question(context):
        return None
    doc = read(context.rest)
    if context.type is MessageType.MENTAL and doc.words[_A_HEADING:] and not _has_a_question(doc):
        return None  # Venting is full of results, and of words like "how" and "want".
    money = _money_in(doc, context)
    told = [doc.offsets(one) for one in doc.clauses if _tells(doc, one, money)]
    asked = without(context.rest, *told)
    if told and (alone or not is_question(asked)):  # "Counted the roll, 8300" is all of a piece.
        return None
    parts = [_intent(part, context, enough) for part in _apart(read(asked))]
    intents = parts if parts[1:] and all(parts) else [_intent(asked, context, enough)]
    if not (found := tuple(filter(None, intents))):
        return None
    if any(isinstance(one, _OF_OPPONENTS) for one in found):
        # The phrases of `preparing` know better where such a question ends, so they hear it first.
        if alone or context.intents or not _only_asks(doc):
            return None
    elif any(map(_names_somebody, found)) and doc.words[_A_HEADING:] and not _only_asks(doc):
        return None if alone else Heard(found)
    elif not told and not context.intents:
        return context.whole(*found)
    took = [doc.offsets(one) for one in doc.clauses]
    return Heard(found, tuple(one for one in took if one not in told))


def _tells(doc: Doc, clause: Clause, money: Sequence[Number]) -> bool:
    """Of his money, or, beside a question, of his night or of somebody else."""
    if clause.mood is Mood.ASKED or is_question(doc.said(clause)):
        return False
    others = clause.whose and clause.whose.naming is not Naming.HERO
    asked = [one for one in doc.clauses if one.mood is Mood.ASKED or is_question(doc.said(one))]
    said = doc.said(clause)
    if asked and _is_news(said):
        return True
    beside = any(one.sentence != clause.sentence or tendencies_in(said) for one in asked)
    return bool(others and beside) or (clause.mood is Mood.FACT and bool(doc.within(money, clause)))


def _is_news(said: str) -> bool:
    """It has no large amount to show that it is none of the question. "At 2/5" is no move."""
    doc = read(said)
    moved = any(isinstance(one, StakesChange) for one in read_money(said).claims)
    seated = any(one.naming is Naming.SEAT for one in doc.people) and "against" not in doc.words
    return bool(
        asking.tells_of_a_break(said)
        or read_moves(doc)
        or (moved and not _MOVING.isdisjoint(doc.words))
        or seated
    )


def _money_in(doc: Doc, context: Context) -> list[Number]:
    """Not the figure in a room's name."""
    names = {word for venue in context.books.venues for word in venue.name.split()}
    return [one for one in doc.amounts if _is_money(one) and doc.said(one) not in names]


def _is_money(number: Number) -> bool:
    is_a_year = 2000 < number.value < 2100 and number.unit is None
    return not is_a_year and (number.value > _LARGEST_COUNT or number.unit is not None)


def _apart(doc: Doc) -> Iterator[str]:
    """ "How's my month, and what's my bankroll" is two questions."""
    opens = [
        doc.tokens[at].start
        for at, word in enumerate(doc.words)
        if word in _ASKING and doc.word(at - 1) in ("and", "also", "?")
    ]
    if opens:
        edges = zip([0, *opens], [*opens, None], strict=True)
        yield from (doc.text[start:end].removesuffix("and ") for start, end in edges)


def _intent(text: str, context: Context, enough: float) -> Intent | None:
    venues = [venue.name for venue in context.books.venues]
    doc = respelt(read(" ".join(text.split())), venues)
    terms = terms_in(doc, venues, context.now)
    doubts = (not _is_put_as_asking(doc)) + (context.type is not MessageType.CHAT)
    topic = fitted().topic_of(doc, terms, max(enough, _BY_DOUBTS[doubts]))
    explained = places_in(term.span for term in terms)
    figures = [one for one in doc.amounts if one.start not in explained and one.value > 10]
    if topic is None or (figures and topic is not Topic.SHOT):
        return None
    match topic:
        case Topic.NOTES:
            return AskNotes()
        case Topic.PLAN | Topic.READS:
            kind = AskPlan if topic is Topic.PLAN else AskReads
            return kind(about=AskingAbout(text=doc.text.strip(" ?.,"), first=True), guessed=True)
        case Topic.REGULARS:
            rooms = (str(term.value) for term in terms if term.kind is Kind.VENUE)
            return AskRegulars(room=next(rooms, None))
        case Topic.LIMITS:
            return AskLimits()
        case Topic.TAX:
            starts = (period.start for _, period in periods_in(doc, context.now))
            return AskYear(year=next(filter(None, starts), context.now).year)
        case Topic.BALANCE | Topic.RISK | Topic.SHOT:
            return _of_the_bankroll(topic, doc, figures)
    if "downswing" in senses_in(doc):
        return AskDownswing()
    return _settled(topic, doc, terms)


def _has_a_question(doc: Doc) -> bool:
    """It opens as a request, or has a question that stands apart from the rest."""
    opening = (found for at in (0, 1) for found in doc.match(book("frames"), at))
    requests = any(found.meaning == "asking" for found in opening)
    apart = (one for one in doc.clauses if not one.start or doc.tokens[one.start - 1].is_mark)
    return requests or "?" in doc.words or any(is_question(doc.said(one)) for one in apart)


def _is_put_as_asking(doc: Doc) -> bool:
    frames = (found.meaning for found in doc.find(book("frames")))
    return "?" in doc.words or is_question(doc.text) or "asking" in frames


def _names_somebody(asked: Intent) -> bool:
    return isinstance(asked, AskRecords) and bool(asked.opponents or asked.strangers)


def _only_asks(doc: Doc) -> bool:
    """The desk files nothing of a question, so one that may tell something is left to it."""
    wh_word = not _ASKING.isdisjoint(doc.words)
    return is_question(doc.text) or (wh_word and not tendencies_in(doc.text))


def _of_the_bankroll(topic: Topic, doc: Doc, figures: Sequence[Number]) -> Intent:
    stakes, senses = doc.stakes[-1].stakes if doc.stakes else None, senses_in(doc)
    if topic is not Topic.SHOT and not stakes:
        return AskBankroll(risk=topic is Topic.RISK)
    # In words, "the five ten table" is no bankroll of 510.
    sums = [one for one in figures if _is_money(one) and any(map(str.isdigit, doc.said(one)))]
    supposing = sums[0].cents if len(sums) == 1 else None
    higher = "higher" in senses or {"buy_ins", "down"}.isdisjoint(senses)
    return AskShot(stakes=stakes, higher=higher, supposing=supposing)


def _settled(topic: Topic, doc: Doc, terms: list[Term]) -> Intent:
    """The query, or a question where a word of it could mean two things."""
    as_a_room = compose(topic, doc, terms)
    doubt = next((term for term in terms if term.or_else), None)
    if not (doubt and doubt.or_else):
        return as_a_room
    otherwise = compose(topic, doc, [doubt.or_else if t is doubt else t for t in terms])
    what = "the street" if doubt.or_else.kind is Kind.STREET else "the poker word"
    return Question(
        text=f"Do you mean {doubt.value} the room, or {what}?",
        choices={"room": (as_a_room,), "no_room": (otherwise,)},
    )
