"""A message that goes on with the last hand, puts it right, or answers a question about it."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from typing import Final

from lyra_mind import studies
from lyra_mind.abilities.brief_answer import BriefAnswer
from lyra_mind.abilities.entries import entered_lately
from lyra_mind.intents import Intent, Meaning, Question, Say
from lyra_mind.money import amounts_in, read_money
from lyra_mind.money.claims import BuyIn, Claim, Correction, MoneyTalk, Stack
from lyra_mind.study.marks import without_the_order
from lyra_mind.turn.context import Context, Heard, without
from lyra_mind.turn.foresight import venue_called
from lyra_mind.turn.plans import Declined, Step, Telling
from lyra_mind.turn.table import Table, TakeBack
from lyra_mind.wording import any_of, is_question, plain
from lyra_poker.reader import Place, is_continuation, is_correction, places_for
from lyra_poker.review.model import Detail, Wanted
from lyra_poker.text import read
from lyra_shared.contracts.chat import Deed
from lyra_shared.contracts.desk import Inquiry, Topic
from lyra_shared.contracts.hands import RecordedHand
from lyra_shared.contracts.mind import MessageType
from lyra_shared.limits import Text

_STILL_TELLING: Final = timedelta(minutes=15)
_AN_APOLOGY: Final = any_of(["sorry", "actually", "meant", "oops", "correction", "wait", "not"])
_AMOUNT_SAID: Final = {
    Detail.POT: "pot was {answer} {where}",
    Detail.BET: "I bet {answer} {where}",
    Detail.TO_CALL: "he bet {answer} {where}",
    Detail.STACKS: "{answer} effective",
}
_CARDS_SAID: Final = {Detail.CARDS: "I had {answer}", Detail.BOARD: "{street} was {answer}"}
"""A bare answer, as the sentence that it stands for."""

table = Table()


class AmendHand(Intent):
    """Correct or continue the hand under discussion, in a plain sentence: "turn was the 9d"."""

    needs_a_hand = True
    tool, arguments, tone = "correct_hand", ("correction",), MessageType.HAND
    correction: Text
    placed: bool = False
    """He has said which bet it is about."""


class AnswerAboutHim(Intent):
    """Only the desk can say whether the message answers it."""

    inquiry: Inquiry


@table.hears
def answer_about_the_hand(context: Context) -> Heard | None:
    hand, asked = context.fresh_hand, context.question
    if hand and asked and asked.wanted:
        what, player = asked.wanted.what, asked.wanted.player
        if player and what in (Detail.BLUFFING, Detail.LOOSENESS):
            inquiry = Inquiry(topic=Topic(what.value), hand_id=hand.id, player=player)
            money = read_money(context.text).only_money
            return None if money else Heard((AnswerAboutHim(inquiry=inquiry),))
        sentence = _as_a_sentence(context.text, asked.wanted)
        return context.whole(AmendHand(correction=sentence)) if sentence else None
    wanted = hand.study.review.wanted if hand and context.hand_turn == context.earlier[-1] else None
    match read_money(context.text).claims, wanted and _as_a_sentence(context.text, wanted):
        case (Stack() as stack,), str(sentence):  # He may have let the question go.
            text = f"Is that your stack? Say yes, or for the hand, “{sentence}”."
            mend = (AmendHand(correction=sentence),)
            return context.whole(Question(text=text, choices={"yes": (stack,), "hand": mend}))
    return None


@table.hears
def amendment(context: Context) -> Heard | None:
    hand, text = context.fresh_hand, without_the_order(context.text)
    talk = read_money(text)
    if not hand or any(isinstance(one, AmendHand) for one in context.intents):
        return None
    match talk.claims:
        case (Correction(of=None) as correction,) if _last_said_of_the_hand(correction, context):
            if is_correction(text, hand.study.hand):
                return context.whole(AmendHand(correction=text))
            asked = "Is that about the hand or your stack? Say “stack”, or which bet it was."
            which = Say(text="Say which bet it was, like “turn bet was 110”.")
            stack = Stack(amount=correction.amount)
            return context.whole(
                Question(text=asked, choices={"stack": (stack,), "hand": (which,)})
            )
    rebought = talk.doubt and any(isinstance(one, BuyIn) for one in talk.doubt.amount)
    if talk.only_money and (talk.claims or rebought):
        return None
    story, bought = _apart_from_money(text, talk)
    if not (_tells_the_rest(hand, story, context) or _corrects(hand, story, context)):
        return None
    return Heard((AmendHand(correction=story), *bought), closes=not talk.claims)


@table.plans
def amend(intent: AmendHand, context: Context) -> Iterator[Step]:
    if not (hand := context.hand):
        raise Declined("No hand has been told just now, so there is none to correct.")
    symbol = context.settings.symbol
    places = () if intent.placed else places_for(intent.correction, hand.study.hand, symbol)
    if places[1:]:
        raise Declined(_which_of(places))
    yield _revising(hand, _amended(hand, intent.correction, context), context).but(deed="corrected")


@table.plans
def ask_the_desk(intent: AnswerAboutHim, _context: Context) -> Iterator[Step]:
    yield intent.inquiry


@table.takes_back(Deed.HAND_CORRECTION)
def retract(intent: TakeBack, context: Context) -> Iterator[Step]:
    hand = context.hand
    if not (hand and hand.id == intent.deed.id and hand.study.corrections):
        raise Declined("Nothing undone. Take that correction back on the hand’s page.")
    kept = hand.study.corrections[:-1]
    reading = studies.with_corrections(hand.study, kept, context.settings.symbol)
    undoes = intent.undoing(f"Took back the correction to hand #{hand.id}")
    yield _revising(hand, reading, context).but(undoes=undoes)


def _which_of(places: Sequence[Place]) -> Question:
    """He may answer with the street, or with its place in the question."""
    meanings = [(AmendHand(correction=place.correction, placed=True),) for place in places]
    streets = [place.street.value for place in places]
    choices: dict[str, Meaning] = dict(zip(("first", "second", "third"), meanings, strict=False))
    by_street = zip(streets, meanings, strict=True)
    choices |= {street: meaning for street, meaning in by_street if streets.count(street) == 1}
    listed = ", or ".join(place.label for place in places)
    return Question(text=f"Which do you mean: {listed}?", choices=choices)


def _apart_from_money(text: str, talk: MoneyTalk) -> tuple[str, tuple[Claim, ...]]:
    """A last street is too short to be known for a story, so a rebuy after it would seem his."""
    if talk.claims:
        return without(text, *talk.spans).strip(" ,."), ()
    doc = read(text)
    last = [one for one in doc.clauses if one.sentence == doc.clauses[-1].sentence]
    start = doc.offsets(last[0])[0] if last else 0
    then = read_money(text[start:])
    if then.only_money and then.claims and all(isinstance(one, BuyIn) for one in then.claims):
        return text[:start].strip(" ,."), then.claims
    return text, ()


def _corrects(hand: RecordedHand, story: str, context: Context) -> bool:
    if not is_correction(story, hand.study.hand):
        return False
    # "I had AQ and lost a big one" reads like a correction, until it makes that hand impossible.
    broke_it = _amended(hand, story, context).hand.problems and not hand.study.hand.problems
    return not broke_it or bool(_AN_APOLOGY.search(plain(story)))


def _tells_the_rest(hand: RecordedHand, story: str, context: Context) -> bool:
    turn = context.hand_turn
    just_told = turn is not None and context.at - turn.at <= _STILL_TELLING
    if not just_told or context.type is not MessageType.HAND or is_question(story):
        return False
    return is_continuation(hand.study.hand, lambda: _amended(hand, story, context).hand)


def _revising(hand: RecordedHand, reading: studies.Reading, context: Context) -> Telling:
    venue = venue_called(hand.venue, context.books) if hand.venue else None
    return Telling(
        reading=reading, revises=hand.id, session_id=hand.session_id, at=hand.at, venue=venue
    )


def _amended(hand: RecordedHand, correction: str, context: Context) -> studies.Reading:
    old = hand.study
    corrections = (*(one for one in old.corrections if one != correction), correction)
    return studies.with_corrections(old, corrections, context.settings.symbol)


def _as_a_sentence(text: str, wanted: Wanted) -> str | None:
    """A bare "AQ" after "What were your cards?" is "I had AQ"."""
    said, doc = BriefAnswer.of(text), read(text.strip(" .!"))
    street = wanted.street.value if wanted.street else "board"
    where = "preflop" if street == "preflop" else f"on the {street}"
    if said and said.figure is not None and not said.kinds and wanted.what in _AMOUNT_SAID:
        return _AMOUNT_SAID[wanted.what].format(answer=text, where=where)
    at = 0
    while cards := doc.longest(doc.cards, at):
        at = cards.end
    if 0 < at == len(doc.words) and wanted.what in _CARDS_SAID:
        return _CARDS_SAID[wanted.what].format(answer=text, street=street)
    return None


def _last_said_of_the_hand(correction: Correction, context: Context) -> bool:
    """Whether the amount being corrected, or else the last amount told, was the hand's."""
    old, hand, turn = correction.old, context.hand, context.hand_turn
    entered = (one for one in entered_lately(context) if old in (None, one.entry.amount))
    if not (hand and turn) or any(one.when >= turn.at for one in entered):
        return False
    told = amounts_in(" ; ".join([hand.study.text, *hand.study.corrections]))
    played = {action.amount for action in hand.study.hand.actions}  # Tapped, or told as "b50".
    return old is None or old in told or old in played
