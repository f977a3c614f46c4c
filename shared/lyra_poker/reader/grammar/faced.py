"""Bets that are told inside the answer to them: "calls his 140 river jam", "folds to my 110"."""

from typing import Final

from lyra_poker.hand import Street
from lyra_poker.reader.facts import FOLDS, WAGERS, Act, Verb, Voice
from lyra_poker.reader.grammar.reading import Reading
from lyra_poker.reader.tokens import Kind
from lyra_poker.reader.who import Who

_LONGEST: Final = 6
_IDLE: Final = frozenset(
    {Kind.UNKNOWN, Kind.PLAIN, Kind.SLASH, Kind.OF, Kind.TO, Kind.FOR, Kind.ORDINAL}
)


def recall_what_was_faced(reading: Reading, answer: Act, answerer: Who | None) -> None:
    owner, start = _owner(reading)
    if not start:
        return
    faced = Act(
        Verb.BET,
        owner,
        voice=Voice.OTHER,
        recalled=True,
        text=answer.text,
        sentence=answer.sentence,
    )
    end = 0
    for offset in range(start, start + _LONGEST):
        if _takes(reading, faced, offset, answer):
            end = offset
        elif not _passes_over(reading, offset):
            break
    # "Calls the 25" gives only the size of the call.
    named = any(reading.peek(offset).kind is Kind.MOVE for offset in range(start, end + 1))
    just_a_size = end == start and reading.peek(end).size and owner is None
    folds_to_it = answer.verb in FOLDS and reading.peek(1).kind in (Kind.TO, Kind.FACING)
    if not (named or faced.size) or (just_a_size and not folds_to_it):
        return
    faced.who = faced.who or (Who() if answerer and answerer.hero else None)
    reading.facts.append(faced)
    reading.index += end


def recall_a_size(reading: Reading, verb: Verb) -> bool:
    """ "His shove was for 265" sizes a bet that has been told."""
    owner, size = reading.peek(-1), reading.next({Kind.FOR, Kind.TO}, start=2).size
    if owner.value not in ("possessive", "the") or reading.peek(1).kind is not Kind.BE or not size:
        return False
    text, sentence = reading.clause(), reading.sentence
    reading.add(Act(verb, owner.who, size, recalled=True, text=text, sentence=sentence))
    reading.index += reading.offset({Kind.FOR, Kind.TO}, start=2)
    return True


def _owner(reading: Reading) -> tuple[Who | None, int]:
    """Whose bet it is, and where its words start: after "his", "a" or "the button's"."""
    offset = reading.offset({Kind.TO, Kind.FACING})
    token = reading.peek(offset)
    if token.kind is Kind.ARTICLE and reading.peek(offset + 2).word == "'s":
        offset += 1
        token = reading.peek(offset)
    if token.who and reading.peek(offset + 1).word == "'s":
        return token.who, offset + 2
    return token.who, offset + 1 if token.kind is Kind.ARTICLE or token.value == "possessive" else 0


def _takes(reading: Reading, faced: Act, offset: int, answer: Act) -> bool:
    token, after = reading.peek(offset), reading.peek(offset + 1)
    pocket_pair = (
        len(token.cards) == 2
        and token.cards[0] == token.cards[1]
        and after.kind not in (Kind.MOVE, Kind.TO)
        and token.kind is Kind.CARDS
    )
    if token.size and faced.size is None and not pocket_pair:
        if answer.verb not in WAGERS or reading.peek(offset - 1).kind is not Kind.TO:
            faced.size = token.size
        return faced.size is not None
    if (
        token.kind is Kind.MOVE
        and not token.is_third_person
        and (token.value in WAGERS or after.kind is Kind.SLASH)
    ):
        faced.verb = Verb(token.value)
        return True
    if token.kind is Kind.STREET and after.kind is Kind.MOVE:
        faced.street = Street(token.value)
        return True
    said_from = "from" in (reading.peek(offset - 1).word, reading.peek(offset - 2).word)
    if (
        token.who
        and not token.who.hero
        and ((token.who.position and after.kind is Kind.MOVE) or (said_from and faced.who is None))
    ):
        faced.who = faced.who or Who()
        faced.who.absorb(token.who)
        return True
    return False


def _passes_over(reading: Reading, offset: int) -> bool:
    token = reading.peek(offset)
    return token.kind in _IDLE or "from" in (token.word, reading.peek(offset - 1).word)
