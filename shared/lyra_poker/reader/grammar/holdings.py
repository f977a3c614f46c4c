"""What players hold: their cards, or just the name of their hand."""

from typing import Final

from lyra_poker.hand import Made, Street
from lyra_poker.reader.facts import (
    FOLDS,
    Deal,
    FlushDraw,
    Holds,
    Makes,
    Outcome,
    Result,
    Texture,
    Verb,
    Voice,
)
from lyra_poker.reader.grammar.board import street_named_after
from lyra_poker.reader.grammar.reading import Holder, Reading
from lyra_poker.reader.tokens import CLAUSE_ENDS, PADDING, REACH, Kind, Token
from lyra_poker.reader.who import Group, Who

_ADJECTIVES: Final = PADDING | {
    Kind.POCKET,
    Kind.COLOUR,
    Kind.UNKNOWN,
    Kind.PLAIN,
    Kind.SUITED,
    Kind.BLANK,
}
_FLUSH_DRAWS: Final = {"flush_draw": True, "no_flush_draw": False}
_BESIDE_A_NAME: Final = PADDING | {Kind.POCKET, Kind.COLOUR, Kind.COMMA, Kind.BE, Kind.AMOUNT}


def has(reading: Reading, token: Token) -> None:
    after = reading.next(_ADJECTIVES)
    if after.kind not in (Kind.CARDS, Kind.MADE, Kind.AMOUNT, Kind.NUMBER):
        return
    if token.value == "with" and not reading.subjects:
        # "The turn pairs the board with a 2", "K72 with a flush draw"
        of_the_board = not (reading.act or reading.topic) and reading.previous().kind is Kind.CARDS
        if of_the_board or (reading.dealing and len(after.cards) in (1, 3)):
            return
    who = reading.take_subject()
    if who:
        reading.act = None
    else:
        who = (
            _companion(reading, after) if token.value == "with" else _implied_holder(reading, token)
        )
    reading.topic, reading.subject_at = who or reading.topic, reading.index
    reading.holder = Holder(who, token.value == "show", token.word in ("has", "have"))


def _companion(reading: Reading, held: Token) -> Who | None:
    """Who is "with" the cards. In "I raise over a limper with AK" it is not the limper."""
    if reading.preceded:
        return reading.preceded.who
    return reading.topic or (None if reading.act else Who(holding=held.cards, hero=not held.cards))


def _implied_holder(reading: Reading, token: Token) -> Who | None:
    joined = reading.previous({Kind.FILLER}).kind in (Kind.AND, Kind.THEN, Kind.WHO)
    third_person = token.word.split()[0].endswith("s") and not token.word.endswith(":")
    if (
        reading.topic
        and reading.topic.hero
        and third_person
        and not reading.has_a_third_person_hero
    ):
        return Who()
    if reading.topic and (joined or third_person):
        return reading.topic
    if joined and reading.act:
        return None
    return Who(hero=not third_person and not (token.value == "show" and reading.hero_dealt))


def held(reading: Reading, token: Token) -> bool:
    """Give cards to whoever was just said to have something."""
    holder, before = reading.holder, reading.previous(PADDING | {Kind.POCKET})
    a_flop = len(token.cards) == 3 and before.kind is not Kind.HAS
    if holder is None or a_flop or street_named_after(reading, token):
        return False
    who = holder.who
    if token.size and who and not (who.hero or reading.acted) and before.value == "have":
        return False  # "SB has 45" sets the scene with a stack: nobody has seen his cards yet.
    # "Cutoff with AK" is how the hero sets the scene, and "my jacks" may be just a pair of them.
    sets_the_scene = (
        who is not None and not who.is_named and not reading.acted and before.value == "with"
    )
    stated = not sets_the_scene and (token.value != "plural" or before.kind is Kind.HAS)
    for owner in [Who(hero=True), Who()] if who and who.group is Group.BOTH else [who]:
        reading.facts.append(Holds(owner, token.cards, token.suited, stated, holder.shown))
    reading.hero_dealt |= len(token.cards) == 2 and (who is None or who.hero or bool(who.holding))
    stack_follows = reading.peek(1).kind is Kind.AND and reading.peek(2).size and not reading.act
    reading.holder = holder if stack_follows else None
    _note_if_good(reading, who)
    return True


def is_likelier_money(reading: Reading, token: Token) -> bool:
    """A bare "45" or "8": the hero's cards come first and early, and sizes come after."""
    before = reading.previous()
    if token.size is None or before.kind is Kind.BY or reading.next().kind is Kind.RESULT:
        return False
    if reading.holder:
        return True
    if len(token.cards) == 1:
        return not _is_set_off_as_a_card(reading, before)
    if act := reading.open_act:
        if act.verb is Verb.CHECK and not (reading.postflop or reading.hero_dealt):
            return False  # "I check 72 in the big blind"
        return act.verb not in FOLDS and (act.size is None or reading.hero_dealt)
    if reading.hero_dealt or reading.postflop:
        return True
    opponents = bool(reading.subjects) and not reading.subjects[-1].hero
    after_action = (
        reading.acted and reading.next().kind is not Kind.MOVE and token.cards[0] != token.cards[1]
    )
    return opponents and (after_action or _plainer_holding_follows(reading))


def _is_set_off_as_a_card(reading: Reading, before: Token) -> bool:
    """ "... calls. 8", "8: check", "an 8", "the 5 and 8"."""
    if reading.peek(-1).kind is Kind.ARTICLE and not reading.wants_a_size:
        return True
    one_more = before.kind is Kind.AND and isinstance(reading.last_fact, Deal)
    return reading.postflop and (
        one_more or before.kind is Kind.STOP or reading.peek(1).kind is Kind.COLON
    )


def _plainer_holding_follows(reading: Reading) -> bool:
    """Whether two cards that cannot be a number are told before the flop."""
    for token in map(reading.peek, range(1, 2 * REACH)):
        if (
            len(token.cards) > 2
            or token.kind in (Kind.STREET, Kind.RESULT, Kind.VERSUS)
            or token.value == "show"
        ):
            break
        if len(token.cards) == 2 and not token.size:
            return True
    return False


def bare(reading: Reading, token: Token) -> None:
    """Two cards with no verb: "BTN AhKh", "I open KQ", "called by KJ", "kings hold"."""
    act, before = reading.act, reading.previous(PADDING | {Kind.POCKET, Kind.COLOUR})
    who, after = reading.subjects[-1] if reading.subjects else None, reading.peek(1).who
    has_its_own_seat = before.kind is Kind.COMMA and after is not None and after.is_placed
    if who and not who.holding and reading.kinds_since(reading.subject_at) <= _BESIDE_A_NAME:
        reading.subject_at = reading.index
    elif act and before.kind is Kind.BY:
        who = Who()
    elif act and before.kind in (Kind.MOVE, Kind.AMOUNT, Kind.NUMBER, Kind.PLAYER):
        who = act.who
    elif (
        reading.topic
        and not reading.acted
        and before.kind in (Kind.COMMA, Kind.AMOUNT, Kind.BRACKET)
        and not (reading.topic.is_placed and has_its_own_seat)
    ):
        who = reading.topic
    else:
        reading.propose(who := Who(holding=token.cards))
    reading.facts.append(
        Holds(who, token.cards, token.suited, stated=False, shown=reading.postflop)
    )
    reading.hero_dealt |= who is None or who.hero or bool(who.holding) or not reading.acted
    _note_if_good(reading, who)


def made(reading: Reading, token: Token) -> None:
    """A hand told by its name: "I flop a set", "called by top pair"."""
    before = reading.previous(PADDING | {Kind.PLAIN, Kind.UNKNOWN})
    after = reading.next(PADDING | {Kind.AT})
    stated = bool(reading.holder or reading.subjects) or (
        before.kind is Kind.STREET and before.is_inflected
    )
    who = _maker(reading, before)
    reading.holder, reading.dealing = None, reading.dealing and reading.next().kind is Kind.AT
    if who is None and _FLUSH_DRAWS.get(token.value):
        who = _drawer(reading, token)
    if who is None:
        return
    reading.topic = who
    named = before if before.kind is Kind.STREET or reading.peek(1).kind is not Kind.AT else after
    street = Street(named.value) if named.kind is Kind.STREET else None
    if token.value in _FLUSH_DRAWS:
        reading.facts.append(FlushDraw(who, _FLUSH_DRAWS[token.value], street, stated))
    elif token.value:
        reading.facts.append(Makes(who, Made(token.value), street, stated))
    if token.cards:
        reading.facts.append(Holds(who, token.cards, stated=False))
    _note_if_good(reading, who)


def _drawer(reading: Reading, token: Token) -> Who | None:
    """A flush draw told beside the flop is the board's, unless only a hand can have it: "nfd"."""
    last = reading.last_fact
    if isinstance(last, Deal) and token.word.startswith(("n", "combo")):
        return Who(hero=True)
    if isinstance(last, Deal) and len(last.cards) == 3:
        reading.facts.append(Texture(last.flop_suits or 2, last.flop_suit, maybe_held=True))
    return None


def _maker(reading: Reading, before: Token) -> Who | None:
    """Whose hand is named, if anybody's: "the turn completes the flush" is about the board."""
    if reading.holder and reading.holder.who:
        return reading.holder.who
    if before.kind is Kind.BY:
        return Who()
    if reading.subjects or reading.holder or before.kind in (Kind.FOR, Kind.MOVE, Kind.STREET):
        anothers = reading.act is not None and reading.act.voice is Voice.OTHER
        return reading.take_subject() or reading.topic or Who(hero=not anothers)
    wins = reading.next().kind is Kind.RESULT or reading.next().word == "good"
    opens_the_story = not (reading.postflop or reading.acted)
    return Who(hero=True) if opens_the_story or wins or before.value == "object" else None


def _note_if_good(reading: Reading, who: Who | None) -> None:
    """ "nut flush good"."""
    if who and reading.peek(1).word == "good" and reading.peek(2).kind in CLAUSE_ENDS:
        reading.facts.append(Outcome(who, Result.WIN))
