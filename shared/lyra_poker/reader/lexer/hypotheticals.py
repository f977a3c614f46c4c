"""Reads a spot that is put as a question: "What would you do with AQ in the big blind when ...".

Questions are dropped as things that did not happen. But where one holds the only cards that the
teller has, it is the hand.
"""

from dataclasses import replace
from itertools import takewhile
from typing import Final

from lyra_poker.reader.tokens import LONG_REACH, SENTENCE_ENDS, Kind, Token, ahead, at, latest
from lyra_poker.reader.who import Who

_SUPPOSING: Final = frozenset({"if", "say", "when"})
_ASKING: Final = frozenset({"would", "can", "could"})
_BEFORE_A_CONDITION: Final = frozenset({Kind.THEN, Kind.FACING, Kind.VERSUS})


def restate(words: list[Token], told: list[Token]) -> tuple[list[Token], bool] | None:
    """The words with such a question made a statement, and whether the action ends there.

    >>> from lyra_poker.reader.lexer import read_words, tokenize
    >>> text = "Would you call with JJ if he jams?"
    >>> [t.kind.value for t in restate(read_words(text), tokenize(text))[0]]
    ['player', 'has', 'cards', 'comma', 'player', 'move', 'stop']
    """
    held = next((index for index, token in enumerate(words) if token.is_a_holding), None)
    if held is None:
        return None
    start, end = _sentence(words, held)
    frame, first, last = words[start:held], words[start], words[min(end, len(words) - 1)]
    imagined = first.value == "supposing" or first.word == "say"
    asked = any(map(_asks, frame)) or last.kind is Kind.QUESTION
    if not (imagined or (asked and words[held] not in told)) or not _are_the_tellers(frame):
        return None
    before = [token for token in told if token.end <= first.start]
    after = [token for token in told if token.start >= last.end]
    if _has_a_hand_of_its_own(before, after):
        return None
    spot = [*_premise(frame, words[held]), *_conditions(words[held:end])]
    stop = Token(Kind.STOP, start=last.end, end=last.end)
    goes_on = not imagined and any(token.kind in (Kind.MOVE, Kind.RESULT) for token in after)
    return [*words[:start], *map(_as_the_hero, spot), stop, *words[end + 1 :]], not goes_on


def _has_a_hand_of_its_own(before: list[Token], after: list[Token]) -> bool:
    """The teller played before the question, or is dealt other cards after it."""
    acted = any(token.kind is Kind.MOVE for token in before)
    if acted and any(token.is_a_board or (token.who and token.who.hero) for token in before):
        return True
    unseen = takewhile(lambda token: not (token.is_a_board or token.value == "show"), after)
    return any(token.is_a_holding for token in unseen)


def _sentence(words: list[Token], index: int) -> tuple[int, int]:
    start = end = index
    while at(words, start - 1).kind not in SENTENCE_ENDS and index - start < LONG_REACH:
        start -= 1
    while at(words, end).kind not in SENTENCE_ENDS:
        end += 1
    return start, end


def _asks(token: Token) -> bool:
    return token.kind is Kind.ASIDE and (
        token.value == "long" or token.word in _ASKING | _SUPPOSING
    )


def _supposes(token: Token) -> bool:
    return token.word in _SUPPOSING or token.value == "supposing"


def _are_the_tellers(frame: list[Token]) -> bool:
    """Not the cards of "what if he has AA", or of "how do I do against AA"."""
    verb = latest(frame, {Kind.POCKET, Kind.ARTICLE, Kind.COLOUR})
    if not (verb.kind in (Kind.HAS, Kind.MOVE) or verb.word.startswith("play")):
        return False
    for index, token in reversed(list(enumerate(frame))):
        if token.word == "you" or token.value == "past":
            return token.word == "you"
        if token.who and latest(frame[:index]).kind is not Kind.AT:
            return token.who.hero
    return True


def _premise(frame: list[Token], held: Token) -> list[Token]:
    """What comes before the cards, without the play that is asked about."""
    supposed = [index for index, token in enumerate(frame) if _supposes(token)]
    if supposed:
        return frame[supposed[-1] + 1 :]
    seat = [
        word
        for index, token in enumerate(frame)
        if token.kind is Kind.AT and (place := ahead(frame, index + 1)).who
        for word in (token, place)
    ]
    hero = Token(Kind.PLAYER, start=held.start, end=held.start, who=Who(hero=True), word="i")
    return [hero, *seat, replace(hero, kind=Kind.HAS, value="have", who=None, word="have")]


def _conditions(words: list[Token]) -> list[Token]:
    """The cards and what follows them, as far as a further question."""
    kept: list[Token] = []
    for index, token in enumerate(words):
        faced = token.kind is Kind.TO and at(words, index + 1).kind is Kind.ARTICLE
        if token.word in _SUPPOSING or token.kind in _BEFORE_A_CONDITION or faced:
            kept.append(replace(token, kind=Kind.COMMA, value=""))
        elif _asks(token) or token.word == "or":
            break
        else:
            kept.append(token)
    return kept


def _as_the_hero(token: Token) -> Token:
    return replace(token, kind=Kind.PLAYER, who=Who(hero=True)) if token.word == "you" else token
