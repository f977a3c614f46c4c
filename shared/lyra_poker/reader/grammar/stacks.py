"""How much players have: "300 effective", "he has 150 behind", "UTG ($650)", "villain covers"."""

from dataclasses import replace
from typing import Final

from lyra_poker.reader.facts import ALL_INS, WAGERS, Act, Covers, Depth, Stack, Verb
from lyra_poker.reader.grammar.reading import Reading
from lyra_poker.reader.size import Size, Unit
from lyra_poker.reader.tokens import LINKS, Kind, Token, all_but
from lyra_poker.reader.who import Who

_UP_TO_A_PLAYER: Final = all_but(Kind.PLAYER, Kind.EDGE, Kind.STOP)
_LEAST_STACK: Final = 5
"""Less than this, with no word for a stack, is "had one too many"."""


def stack(reading: Reading, size: Size) -> bool:
    if not size.is_absolute:
        return False
    if _is_part_of_an_all_in(reading, size) or _is_all_he_could_call(reading, size):
        return True
    word, holder = _stack_word(reading), reading.holder
    beside_a_name = reading.subjects and (
        reading.in_brackets
        or (reading.peek(1).value in WAGERS | {Verb.LIMP} and not reading.postflop)
    )
    counts_things = size.unit is Unit.CASH and size.count < _LEAST_STACK
    if not (word or beside_a_name or (holder and not counts_things)):
        return False
    who = (holder and holder.who) or reading.topic
    depth = _depth(reading, word, who)
    if not _is_after_the_hand(reading, word, who, depth):
        reading.facts.append(Stack(None if depth is Depth.EFFECTIVE else who, size, depth))
    if _is_everyone(reading) and reading.subjects:
        reading.subjects.pop()
    if word is reading.peek(1):
        reading.index += 1
    reading.holder = None
    return True


def _is_after_the_hand(reading: Reading, word: Token | None, who: Who | None, depth: Depth) -> bool:
    """ "Now I have 640", or a bare "stack 720" after the flop, is not what he began with."""
    says_now = any(reading.peek(offset).word == "now" for offset in range(-3, 2))
    if reading.ended and (says_now or not word):
        return True
    ownerless = who is None and depth is Depth.START and reading.postflop
    return ownerless or (reading.peek(-2).value == "object" and not word)


def _stack_word(reading: Reading) -> Token | None:
    before, after = reading.previous(LINKS | {Kind.AT}), reading.peek(1)
    if after.kind is Kind.STACK:
        return after
    already_used = reading.peek(-2).size is not None or before.value in ("behind", "total")
    return before if before.kind is Kind.STACK and not already_used else None


def _is_part_of_an_all_in(reading: Reading, size: Size) -> bool:
    """ "He shoves, 240 in total", "all in for 250 each", "AIPF: MP for 40"."""
    last, after = reading.last_act, reading.peek(1)
    if (
        last
        and last.size is None
        and after.value == "total"
        and not (reading.holder or reading.subjects)
    ):
        last.size = size
    elif (
        last
        and last.verb is Verb.GET_IT_IN
        and reading.subjects
        and reading.previous().kind is Kind.FOR
    ):
        reading.facts.append(Stack(reading.subjects[-1], size, Depth.START))
        reading.subject_at = reading.index
    elif after.kind is Kind.EACH and any(
        isinstance(f, Act) and f.verb in ALL_INS for f in reading.facts
    ):
        reading.facts.append(Stack(None, size, Depth.EFFECTIVE))
        return not reading.wants_a_size
    else:
        return False
    return True


def _is_all_he_could_call(reading: Reading, size: Size) -> bool:
    """ "He calls but only has 80". After a plain bet, "with only 80 left" is what he keeps."""
    call, wagers = reading.last_act, reading.wagers
    if not (call and call.verb is Verb.CALL and call is reading.last_fact and wagers):
        return False
    faced = wagers[-1]
    only = any(reading.peek(-back).word in ("only", "just") for back in (1, 2))
    short = faced.size and faced.size.unit is size.unit and size.count < faced.size.count
    if call.size or not (only and short and reading.holder and reading.postflop):
        return False
    holder, word = reading.holder.who, reading.peek(1)
    if (
        holder
        and call.who
        and (holder.hero != call.who.hero or (holder.introduces and holder is not call.who))
    ):
        return False
    shoved = faced.verb in ALL_INS or faced.all_in
    if word.kind is Kind.STACK and not (shoved and word.value == "behind"):
        return False
    call.size, call.all_in, reading.holder = replace(size, last=True), True, None
    return True


def _depth(reading: Reading, word: Token | None, who: Who | None) -> Depth:
    has_now = reading.holder is not None and reading.holder.present_tense and reading.postflop
    if (word and word.value == "behind") or (not word and has_now):
        return Depth.BEHIND
    one_players = word is not None and word.word == "deep" and who is not None
    if _is_everyone(reading) or (word and word.value == "effective" and not one_players):
        return Depth.EFFECTIVE
    return Depth.START


def _is_everyone(reading: Reading) -> bool:
    """ "We have 300", "everyone has 200"."""
    subject = reading.previous(_UP_TO_A_PLAYER)
    return (
        subject.who is not None
        and subject.who is reading.topic
        and (subject.value == "we" or subject.who.group is not None)
    )


def covers(reading: Reading, token: Token) -> None:
    if token.word == "covered":  # "I have him covered", "he has me covered"
        who = Who(hero=reading.peek(-1).word in ("him", "her", "them"))
    else:
        who = reading.topic or Who(hero=not token.is_third_person)
    reading.facts.append(Covers(who))
