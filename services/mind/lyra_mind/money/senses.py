"""Settles what a statement means from the company it keeps, and drops those that mean nothing.

"250" is a stack alone, a buy-in after "second bullet", and a price after "grabbing a burger".
"I have 250" is a stack, unless it sets the scene for a hand.
"""

import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import Final

from lyra_mind.money.phrasing import Phrasing
from lyra_mind.money.roles import (
    BUSTS,
    BUY_INS,
    FIGURES,
    GOODBYES,
    NETS,
    SCENES,
    SELF,
    STACKS,
    UNDOS,
    Role,
)
from lyra_mind.money.statements import MINUTES_AND_QUEUES, Statement
from lyra_mind.money.terms import AMOUNT, CLOCK

_SENSE_AFTER: Final = {
    Role.REBUYING: Role.BUY_IN,
    Role.CASHING: Role.CASH_OUT,
    Role.COUNTING: Role.STACK,
}
_TELLS_OF_CHIPS: Final = STACKS | NETS | BUSTS | {Role.SWING, Role.FORMER}
_ALSO_SAID_IN_PLAY: Final = frozenset({Role.ADDED, Role.TOTAL, Role.FIRST_BUY_IN, Role.LEAVING})
_MOVES_CHIPS: Final = _TELLS_OF_CHIPS | BUY_INS | {Role.SETBACK, Role.ACTION, Role.COUNTING}
_PURCHASES: Final = frozenset({Role.BUY_IN, Role.ADDED, Role.TOPPED_TO})
_RESTATED: Final = frozenset({Role.BUY_IN, Role.FIRST_BUY_IN, Role.CASH_OUT, Role.LOOSE_FIGURE})
_HOW_IT_STOOD: Final = frozenset({"was", "had", "at", "sitting", "up", "down", "stuck", "to"})

_POCKET_PAIR: Final = re.compile(r"([2-9]|10)\1")
_TWO_CARDS: Final = re.compile(r"[2-9][2-9]|1010")
_ON_A_CLOCK: Final = re.compile(r"([1-9]|1[0-2])[0-5]\d")
_TIME_OF_DAY: Final = re.compile(r"([1-9]|1[0-2])(15|30|45)|1[0-2][0-5][05]")


def in_their_senses(
    stated: Sequence[Statement], message: Phrasing, *, alone: bool
) -> list[Statement]:
    """`alone` says that the message is these statements and nothing else."""
    kept: list[Statement] = []
    previous = None
    for one, following in zip_longest(stated, stated[1:]):
        cue = previous.role if previous and message.adjoin(previous, one) else None
        role = _sense(one, cue, message, alone=alone)
        if role and following and message.adjoin(one, following):
            role = _sense_before(one, following, kept, message) or role
        previous = one._replace(role=role) if role else None
        if previous and _outlasts_hand(previous, message):
            kept.append(previous)
    return kept


def _sense(one: Statement, cue: Role | None, message: Phrasing, *, alone: bool) -> Role | None:
    if _only_proposed(one, message) or _in_or_out_of_something_else(one, message):
        return None
    if _of_another_hour(one, cue, message) or (not alone and _tells_the_time(one, cue, message)):
        return None
    match one.role:
        case Role.FIGURE | Role.LOOSE_FIGURE if cue in _SENSE_AFTER:
            return _SENSE_AFTER[cue]
        case Role.FIGURE:
            return _sense_of_figure(one, cue, message, alone=alone)
        case Role.LOOSE_FIGURE:
            return _sense_of_loose_figure(one, cue, message, alone=alone)
        case Role.SITTING_DOWN if cue is Role.APOLOGY and one.phrase.says("stakes", "blinds"):
            return Role.RESTAKED
        case Role.LEFT_WITH:
            lost_a_pot = message.has(Role.SETBACK, Role.SWING, Role.ACTION, before=one.at)
            went = message.has(*GOODBYES) or message.leading_to(one) is Role.ME
            return Role.STACK_MOVED if lost_a_pot and not went else Role.CASH_OUT
        case Role.CASH_OUT if _follows_at(one) and _reads_as(_TIME_OF_DAY, one):
            return Role.CASHING
        case Role.FIRST_BUY_IN if _buys_nothing(one, message):
            return None
    return _sense_of_chips(one, message, alone=alone)


def _buys_nothing(one: Statement, message: Phrasing) -> bool:
    """ "Bought in at 1030" tells the time, and "the buy-in was 500" only corrects."""
    if one.phrase.says("the", "my"):
        return not message.has(Role.APOLOGY, Role.OLD)
    return _follows_at(one) and _reads_as(_TIME_OF_DAY, one)


def _sense_before(
    one: Statement, following: Statement, earlier: Sequence[Statement], message: Phrasing
) -> Role | None:
    """The sense that a statement takes from the one straight after it, if any."""
    if one.role is Role.UNDO and not one.phrase.figure:
        # "Scratch that, the rebuy was 250" changes one entry, and takes nothing back.
        restated = following.role in _RESTATED and following.phrase.says("was", "be", "been")
        return Role.APOLOGY if restated else None
    if one.role is not Role.FORMER or following.role not in _PURCHASES:
        return None
    counted = any(other.role in STACKS | NETS | BUSTS for other in earlier)
    played = message.has(Role.ACTION, Role.SETBACK)
    may_be_bust = played and following.phrase.speaks_of("afresh")
    return None if counted or may_be_bust else _standing_then(one, played=played)


def _standing_then(one: Statement, *, played: bool) -> Role | None:
    """What he had when he bought more. A start or a peak is from longer ago."""
    match [term.word for term in one.phrase.terms if term.word in _HOW_IT_STOOD]:
        case ["was", "at" | "sitting"] | ["was", "down", "to"]:
            return Role.STACK_MOVED
        case ["was", "down" | "stuck"]:
            return Role.DOWN
        case ["had"] if not (played and _reads_as(_TWO_CARDS, one)):
            return Role.STACK_MOVED
    return None


def _sense_of_chips(one: Statement, message: Phrasing, *, alone: bool) -> Role | None:
    """Words for having or adding chips are also said of cards, pots and other people's money."""
    match one.role:
        case Role.HOLDING if not _holds_chips(one, message, alone=alone):
            return None
        case Role.STACK if _is_not_his_stack(one, message):
            return None
        case Role.BUY_IN | Role.ADDED if one.phrase.says("adding", "added"):
            return _sense_of_adding(one, message)
    return one.role


def _is_not_his_stack(one: Statement, message: Phrasing) -> bool:
    """With no break, money "left on the table" is value missed, and "sitting" there everyone's."""
    phrase = one.phrase
    if not phrase.says("table", "felt") or phrase.says("my", "chips"):
        return False
    if message.has(Role.BREAK_START, Role.STAYING):
        return False
    missed = phrase.says("left", "leaving") and message.has(Role.ACTION, Role.SETBACK)
    return missed or phrase.says("sitting", "waiting", "stays", "staying")


def _sense_of_adding(one: Statement, message: Phrasing) -> Role | None:
    """Unless he says where it came from and where it went, the talk just before supplies that."""
    earlier = message.just_before(one)
    from_his_pocket = one.phrase.says("on", "pocket", "wallet", "purse", "cash", "chips")
    lost = any(phrase.role is Role.SETBACK or phrase.role in BUSTS for phrase in earlier)
    bought = from_his_pocket or lost or message.leading_to(one) in SELF
    if not bought and any(phrase.speaks_of("wins") for phrase in earlier):
        return Role.UNCLEAR
    to_his_stack = one.phrase.says("on", "onto", "stack", "table", "chips", "play")
    to_a_bill = not to_his_stack and any(phrase.speaks_of("bills") for phrase in earlier)
    return None if to_a_bill and one.role is Role.BUY_IN else one.role


def _only_proposed(one: Statement, message: Phrasing) -> bool:
    """As in "top up 100, good idea?", and in "another 100 and I'm even"."""
    if one.role in FIGURES:
        following = [phrase.role for phrase in message.phrases[one.at + 1 : one.at + 3]]
        return following in ([Role.AND, Role.ME], [Role.AND, Role.ME_NOW])
    untensed = one.phrase.says("rebuy", "reload", "top", "add", "buy", "cash")
    return (
        untensed
        and one.role not in UNDOS
        and message.has(Role.QUESTION, Role.SUPPOSING, after=one.at)
    )


def _in_or_out_of_something_else(one: Statement, message: Phrasing) -> bool:
    """Each half of "300 in, 745 out" needs the other, and "put 100 in, he folds" is a bet."""
    words = {term.word for term in one.phrase.terms}
    if words == {AMOUNT, "in"}:
        return not message.has(Role.CASH_OUT)
    if one.phrase.terms[0].word == AMOUNT and words == {AMOUNT, "out"}:
        return not message.has(Role.TOTAL, before=one.at)
    return one.role is Role.ADDED and "in" in words and message.has(Role.ACTION, after=one.at)


def _of_another_hour(one: Statement, cue: Role | None, message: Phrasing) -> bool:
    """As in "started at 7pm with 300" and "leaving at 1am with nothing"."""
    timed = one.at > 0 and message.phrases[one.at - 1].says(CLOCK, "midnight", "noon")
    return timed and cue is None and one.phrase.terms[0].word == "with"


def _follows_at(one: Statement) -> bool:
    return one.phrase.says("at") and not one.phrase.says("with", "for")


def _tells_the_time(one: Statement, cue: Role | None, message: Phrasing) -> bool:
    """As in "nine fifteen now and still no seat", where nothing else speaks of chips."""
    opening = [term.word for term in one.phrase.terms[:2]]
    unowned = opening == ["sat", "at"] or (
        opening[0] == "at" and message.leading_to(one) not in SELF
    )
    if not (one.role is Role.FIGURE or unowned) or cue or one.of_chips:
        return False
    if message.has(*_MOVES_CHIPS, before=one.at) or message.has(*_TELLS_OF_CHIPS, after=one.at):
        return False
    opens_with_now = one.at == 0 and not unowned and message.has(Role.NOW, before=2)
    return _reads_as(_ON_A_CLOCK if opens_with_now else _TIME_OF_DAY, one)


def _sense_of_figure(
    one: Statement, cue: Role | None, message: Phrasing, *, alone: bool
) -> Role | None:
    if message.leading_to(one) in SELF and not one.now:  # "I'm 45"
        return None
    corrected = cue is Role.APOLOGY or (one.at == 0 and message.is_put_right(one))
    if alone or cue is Role.LEAVING or (corrected and one.cents > MINUTES_AND_QUEUES):
        return Role.FIGURE
    marked = one.now or one.of_chips or cue in (Role.FORMER, Role.BREAK_END)
    marked |= message.follows("back", one)
    return Role.HOLDING if marked and one.cents > MINUTES_AND_QUEUES else None


def _sense_of_loose_figure(
    one: Statement, cue: Role | None, message: Phrasing, *, alone: bool
) -> Role | None:
    if one.phrase.says("more", "another"):
        lost = one.at > 1 and message.phrases[one.at - 2].role is Role.SETBACK
        return Role.ADDED if alone or cue in BUSTS else Role.UNCLEAR if lost else None
    if one.phrase.says("is") and _is_said_to_be_mine(one, message):
        return Role.STACK
    if cue in BUY_INS:
        return Role.STACK_MOVED if one.phrase.says("to", "make", "makes") else None
    if one.phrase.says("is") and one.now and message.has(Role.FORMER, before=one.at):
        return Role.STACK_MOVED
    if one.phrase.says("with") and cue is Role.LEAVING:
        return Role.FIGURE
    if one.phrase.says("with") and message.leading_to(one) in SCENES | {Role.MOVED}:
        return Role.STACK
    restated = cue is Role.APOLOGY and one.phrase.says("is", "was", "should")
    slipped = alone or any(phrase.speaks_of("slips") for phrase in message.phrases[one.at :])
    if restated and slipped and one.cents > MINUTES_AND_QUEUES and not message.has(Role.ACTION):
        return Role.FIGURE
    return Role.FIGURE if alone and message.has(Role.APOLOGY, Role.OLD) else None


def _is_said_to_be_mine(one: Statement, message: Phrasing) -> bool:
    """As in "it's 450 in front of me". Amid play, that is a bet."""
    following = message.phrases[one.at + 1 : one.at + 2]
    mine = any(phrase.role is Role.ASIDE and phrase.says("front", "stack") for phrase in following)
    return mine and not message.has(Role.ACTION)


def _holds_chips(one: Statement, message: Phrasing, *, alone: bool) -> bool:
    """Until something says otherwise, "I have 99" is a pair of nines and "got 500" is a prize."""
    if one.phrase.says("brought", "bringing"):  # To a new table, and not to the casino.
        return message.has(Role.STAYING) or one.phrase.says("table")
    if one.now or one.of_chips or one.phrase.says("left"):
        return True
    in_play = message.has(Role.ACTION) and not message.hand_is_over_by(one)
    if in_play and one.phrase.says("have", "got", "behind"):
        return False  # "It's 200 to call and I have 350" is a decision that is still open.
    if one.phrase.says("behind"):
        return True
    if one.phrase.says("got") and not one.phrase.says("have") and not alone:
        return False
    cards = _POCKET_PAIR if alone else _TWO_CARDS
    return not (one.phrase.says("have", "got", "holding") and _reads_as(cards, one))


def _reads_as(other_thing: re.Pattern[str], statement: Statement) -> bool:
    figure = statement.phrase.figure
    if figure is None or figure.plainly_money or figure.cents % 100:
        return False
    return other_thing.fullmatch(str(figure.cents // 100)) is not None


def _outlasts_hand(one: Statement, message: Phrasing) -> bool:
    """Chips counted before or during a hand are part of its story, and already out of date."""
    if message.hand_ends is None or one.role not in _TELLS_OF_CHIPS | _ALSO_SAID_IN_PLAY:
        return True
    if one.at < message.hand_ends:
        return False
    if one.now or one.role not in (Role.STACK, Role.HOLDING):
        return True
    # "I have 250 behind. Call?" is a decision that is still open.
    if message.has(Role.QUESTION, Role.PLANNING, after=one.at) or one.phrase.says("behind"):
        return False
    counted = one.role is Role.STACK or one.phrase.says("left") or message.hand_is_over_by(one)
    return counted or not one.phrase.says("have", "got")
