"""Follow-ups on a hand: why, what if, what size, his range. Each is read off its values."""

from collections import defaultdict
from functools import cache
from typing import Final, Literal

from lyra_mind import studies
from lyra_mind.answers.words import as_a_question
from lyra_mind.intents import Intent, Question
from lyra_mind.turn.context import Context, Heard
from lyra_mind.turn.facts import Facts
from lyra_mind.turn.records import Records
from lyra_mind.turn.table import Table
from lyra_mind.wording import is_question
from lyra_poker.hand import Move, Street
from lyra_poker.money import Cents
from lyra_poker.profile import Profile, Read, tendencies_in
from lyra_poker.review import Review
from lyra_poker.review.answers import Answers
from lyra_poker.review.prose.figures import Figures
from lyra_poker.text import read
from lyra_poker.text.doc import Doc
from lyra_poker.text.phrases import Match, Phrasebook
from lyra_shared.contracts.hands import RecordedHand
from lyra_shared.contracts.mind import MessageType
from lyra_shared.limits import Name

Asks = Literal["verdict", "why", "what_if", "should_have", "size", "range", "suppose"]

_ORDER: Final[tuple[Asks, ...]] = "range", "size", "why", "should_have", "what_if", "verdict"
"""Where a message has the words of several, the first is meant."""
_LONGEST: Final = 28
"""Words. Anything longer has a story of its own."""

table = Table()


class AskCoach(Intent):
    """Ask the coach about the last hand. what_if takes a move; suppose takes a read on villain."""

    needs_a_hand = True
    tool, tone, advises = "ask_coach", MessageType.CHAT, True
    arguments = "question", "street", "move", "supposed"
    question: Asks
    street: Literal["preflop", "flop", "turn", "river"] | None = None
    move: Literal["fold", "check", "call", "bet", "raise", "shove"] | None = None
    supposed: Name | None = None
    size: Cents | None = None
    number: int | None = None


@table.hears
def follow_up(context: Context) -> Heard | None:
    if not (asked := asked_in(context.text)) or not as_a_question(context):
        return None
    if asked.number:
        return context.whole(asked)
    turn = context.hand_turn
    since = context.earlier[context.earlier.index(turn) + 1 :] if turn else ()
    talk = [asked_in(one.text) for one in since if one.type is MessageType.CHAT]
    if not context.fresh_hand or (asked.question == "why" and talk and not talk[-1]):
        which = Question(text="Which hand? Tell it to me, or give its number, like “hand 12”.")
        return Heard((which,), closes=True) if asked.question == "verdict" else None
    # "Why?" is about the street that he has just asked about.
    street = talk[-1].street if talk and talk[-1] and not asked.move else None
    return context.whole(asked.but(street=asked.street or street))


@table.answers
async def coach(asked: AskCoach, facts: Facts, records: Records) -> str:
    hand = await records.hand(asked.number) if asked.number else facts.context.hand
    if not hand:
        return f"There is no hand #{asked.number}." if asked.number else "Tell me the hand first."
    symbol, review = facts.context.settings.symbol, hand.study.review
    if not review.choices:  # It was reviewed before options were valued.
        review = await (await studies.ReviewInputs.of(hand, records.client, symbol)).review_beside()
    answers = Answers(review, Figures(symbol), Street(asked.street) if asked.street else None)
    if not answers.choices:
        return answers.nothing_to_judge() if review.choices else review.summary
    if asked.question == "suppose":
        return await _supposing(asked.supposed or "", answers, hand, records, symbol)
    all_in = asked.move == "shove"
    move = Move.RAISE if all_in else Move(asked.move) if asked.move else None
    if move and asked.question == "should_have" and not asked.size:
        return answers.should_have(move, all_in=all_in)
    if move and asked.question in ("what_if", "should_have"):
        return answers.what_if(move, asked.size, all_in=all_in)
    plain = {"why": answers.why, "size": answers.what_size, "range": answers.his_range}
    return plain[asked.question]() if asked.question in plain else answers.verdict(move)


async def _supposing(
    text: str, answers: Answers, hand: RecordedHand, records: Records, symbol: str
) -> str:
    """The supposed read stands in for all that is on file, and is not filed."""
    if not (tendencies := tendencies_in(text)):
        return "Say how they play, like “what if they never bluff” or “what if they are a station”."
    inputs = await studies.ReviewInputs.of(hand, records.client, symbol)
    him = {
        answers.choices[0].range.player: Profile(reads=(Read(text=text, tendencies=tendencies),))
    }
    other: Review = await inputs.but(profiles=inputs.profiles | him).review_beside()
    return answers.supposing(other, None if tendencies[1:] else str(tendencies[0]))


@cache
def _book() -> Phrasebook:
    return Phrasebook.load("lyra_mind.answers", "coaching.toml")


def asked_in(text: str) -> AskCoach | None:
    doc = read(text)
    if len(doc.words) > _LONGEST or any(run.sure and len(run.cards) > 1 for run in doc.cards):
        return None
    found, words = doc.find(_book()), defaultdict[str, list[str]](list)
    for match in found:
        kind, _, meaning = match.meaning.partition(" ")
        words[kind].append(meaning)
    numbers = [match for match in found if match.meaning == "number"]
    about = {"street": next(iter(words["street"]), None), "number": _number(doc, numbers)}
    if words["supposes"] and (is_question(text) or "what" in doc.words) and tendencies_in(text):
        return AskCoach(question="suppose", supposed=text[:200]).but(**about)
    question = _question(doc, words, found)
    amounts = [one.cents for one in doc.amounts if not any(one in n.slots for n in numbers)]
    size = amounts[-1] if amounts and set(words["move"]) & {"bet", "raise"} else None
    move = "shove" if "shove" in words["move"] else next(iter(words["move"]), None)
    return question and AskCoach(question=question, size=size).but(move=move, **about)


def _question(doc: Doc, words: dict[str, list[str]], found: list[Match]) -> Asks | None:
    question = next((one for one in _ORDER if one in words["asks"]), None)
    about_a_play = words["move"] or words["street"] or words["play"]
    if question is None:  # "Good fold?"
        bare = words["judged"] and about_a_play and doc.words[-1:] == ("?",)
        question = "verdict" if bare else None
    elif question == "should_have" and words["judged"] and doc.word(0) in ("was", "is"):
        question = "verdict"
    elif question in ("what_if", "should_have") and not words["move"]:
        question = "verdict" if words["street"] else None
    elif question == "why" and words["move"] and "not" in doc.words:
        question = "what_if"
    opener = next((match for match in found if match.meaning != "filler"), None)
    if not (question and opener and (is_question(doc.text) or "asks" in opener.meaning)):
        return None
    vague = doc.word(opener.start) in ("was", "is") and not (words["judged"] or about_a_play)
    # An unknown word may make it about something else: "should I call my wife".
    stray = len(doc.words) - sum(match.end - match.start for match in found) - len(doc.amounts)
    allowed = 3 * bool(words["street"]) + (question in ("what_if", "range") and bool(about_a_play))
    return None if vague or stray > allowed else question


def _number(doc: Doc, numbers: list[Match]) -> int | None:
    digits = (doc.word(match.end - 1) for match in numbers)
    return next((int(word) for word in digits if word.isdecimal() and len(word) < 8), None)
