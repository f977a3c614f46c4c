"""Bets that are told inside the answer to them: "calls his 140 river jam", "folds to my 110"."""

from typing import Final

from lyra_poker.hand import Street
from lyra_poker.reader.facts import FOLDS, WAGERS, Act, Verb, Voice
from lyra_poker.reader.grammar.reading import Reading
from lyra_poker.reader.tokens import Kind, Token
from lyra_poker.reader.who import Who

_LONGEST: Final = 6
_LEVELS: Final = {"3": 3, "4": 4, "5": 5, "three": 3, "four": 4, "five": 5}
_OF_A_FOLD: Final = frozenset(
    {Kind.CARDS, Kind.MADE, Kind.POCKET, Kind.STREET, Kind.AT, Kind.ARTICLE, Kind.PLAYER}
)
_IDLE: Final = frozenset(
    {Kind.UNKNOWN, Kind.PLAIN, Kind.SLASH, Kind.OF, Kind.TO, Kind.FOR, Kind.ORDINAL}
)


def recall_what_was_faced(reading: Reading, answer: Act, answerer: Who | None) -> None:
    if faced := _faced(reading, answer, answerer):
        reading.facts.append(faced)


def recall_what_was_folded_to(reading: Reading) -> bool:
    """In "folded kings pre to a jam" the cards and the street come between."""
    fold = reading.open_act
    if not (fold and fold.verb in FOLDS and reading.kinds_since(reading.act_at) <= _OF_A_FOLD):
        return False
    reading.index -= 1
    folder = fold.who or Who(hero=fold.voice is Voice.PLAIN)
    if faced := _faced(reading, fold, folder):
        fold.who = folder
        faced.street = faced.street or fold.street
        reading.put_before(fold, faced)
    else:
        reading.index += 1
    return faced is not None


def _level(token: Token) -> int:
    """The 4 of "4bet jam", or else 0."""
    return _LEVELS.get(token.word[0], _LEVELS.get(token.word.split()[0], 0))


def _faced(reading: Reading, answer: Act, answerer: Who | None) -> Act | None:
    """The bet named after an answer, whose words are then passed."""
    owner, start = _owner(reading, answer, answerer)
    if not start:
        return None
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
        return None
    faced.who = faced.who or (Who() if answerer and answerer.hero else None)
    reading.index += end
    return faced


def recall_a_size(reading: Reading, verb: Verb) -> bool:
    """ "His shove was for 265" sizes a bet that has been told."""
    owner, size = reading.peek(-1), reading.next({Kind.FOR, Kind.TO}, start=2).size
    if owner.value not in ("possessive", "the") or reading.peek(1).kind is not Kind.BE or not size:
        return False
    text, sentence = reading.clause(), reading.sentence
    reading.add(Act(verb, owner.who, size, recalled=True, text=text, sentence=sentence))
    reading.index += reading.offset({Kind.FOR, Kind.TO}, start=2)
    return True


def _owner(reading: Reading, answer: Act, answerer: Who | None) -> tuple[Who | None, int]:
    """Whose bet it is, and where its words start (after "his", "a", "the button's"), or else 0."""
    offset = reading.offset({Kind.TO, Kind.FACING})
    token = reading.peek(offset)
    if token.kind is Kind.ARTICLE and reading.peek(offset + 2).word == "'s":
        offset += 1
        token = reading.peek(offset)
    if token.who and reading.peek(offset + 1).word == "'s":
        return token.who, offset + 2
    # After the flop a total may be for the street or for the hand.
    noun = reading.peek(offset + 2).value
    is_a_stack = noun == "start" or (noun == "total" and not reading.postflop)
    if token.who and token.who.hero and answerer and answerer.hero and is_a_stack:
        return None, 0  # "I call off my 330 total"
    owned = token.kind is Kind.ARTICLE or token.value == "possessive"
    if owned or _owns_unmarked(reading, offset, answer, answerer):
        return token.who, offset + 1
    return None, 0


def _owns_unmarked(reading: Reading, offset: int, answer: Act, answerer: Who | None) -> bool:
    """ "3b btn open" has no "'s", but that open cannot have come after the three-bet."""
    who, bet = reading.peek(offset).who, reading.next({Kind.AMOUNT, Kind.NUMBER}, offset + 1)
    if who is None or who.hero or who.group or who.pronoun:
        return False
    if not bet.is_verb(*WAGERS):
        # "BB call CO 12": with no raise told yet, that size is what was called.
        unraised = not (reading.postflop or reading.wagers) and answer.verb is Verb.CALL
        return (
            unraised
            and who.is_placed
            and reading.peek(offset + 1).size is not None
            and reading.hero_dealt
        )
    if bet.is_inflected:
        return False
    if answer.verb in FOLDS:
        return reading.peek(1).kind is Kind.TO and (reading.acted or bet.value != Verb.OPEN)
    if bet.value == Verb.OPEN:
        return answer.verb in WAGERS or answerer is None or answerer.hero
    if bet.value == Verb.RAISE:
        return answer.verb is Verb.RERAISE and not reading.acted
    return 0 < _level(bet) < _level(reading.peek(0))


def _takes(reading: Reading, faced: Act, offset: int, answer: Act) -> bool:
    """Take a word for the size, the verb, the street or the owner of the bet faced."""
    token, after = reading.peek(offset), reading.peek(offset + 1)
    pocket_pair = (
        len(token.cards) == 2
        and token.cards[0] == token.cards[1]
        and after.kind not in (Kind.MOVE, Kind.TO)
        and token.kind is Kind.CARDS
    )
    if token.size and faced.size is None and not pocket_pair:
        raised_again = after.kind is Kind.TO and reading.peek(offset + 2).size
        if (
            answer.verb not in WAGERS
            or reading.peek(offset - 1).kind is not Kind.TO
            or raised_again
        ):
            faced.size = token.size
        return faced.size is not None
    if token.word == "all in" and faced.size and answer.verb in WAGERS:
        return False  # "I raise his 50 all in"
    if (
        token.kind is Kind.MOVE
        and not token.is_third_person
        and (token.value in WAGERS or after.kind is Kind.SLASH)
    ):
        faced.verb, faced.level = Verb(token.value), _level(token)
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
