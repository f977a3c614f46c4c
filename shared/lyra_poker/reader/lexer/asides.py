"""Drops what did not happen: plans, guesses, habits, questions and slips of the tongue."""

from typing import Final

from lyra_poker.reader.facts import Verb
from lyra_poker.reader.lexer.questions import drop_question, end_of_brackets, end_of_choices
from lyra_poker.reader.lexer.repairs import is_a_repair, repair
from lyra_poker.reader.size import Unit
from lyra_poker.reader.tokens import (
    CLAUSE_ENDS,
    PADDING,
    SENTENCE_ENDS,
    Kind,
    Token,
    ahead,
    at,
    skip,
)

_LONGEST_PREAMBLE: Final = 80
"""In tokens."""
_SUBSTANCE: Final = frozenset({Kind.MOVE, Kind.CARDS, Kind.MADE, Kind.RESULT, Kind.AMOUNT})


def drop_asides(tokens: list[Token]) -> list[Token]:
    """
    >>> from lyra_poker.reader.lexer import tokenize
    >>> [t.text for t in tokenize("I think about raising but call sixty no wait seventy. Fold?")]
    ['I', 'but', 'call', 'seventy', '.', '?']
    """
    done: list[Token] = []
    index = 0
    while index < len(tokens):
        token = tokens[index]
        if is_a_repair(tokens, index):
            index = repair(tokens, index, done)
        elif _declares(tokens, index):
            index += 1
        elif token.kind is Kind.ASIDE and _is_an_aside(tokens, index, done):
            end = _end_of_aside(tokens, index)
            done += _trace_of(tokens[index:end])
            index = end
        elif token.kind is Kind.NOT or _was_nearly_done(tokens, index):
            end = _end_of_denial(tokens, index)
            done += _trace_of(tokens[index:end])
            index = end
        elif end := end_of_choices(tokens, index) or _end_of_musing(tokens, index):
            index = end
        elif token.kind is Kind.MOVE and _is_habit(tokens, index):
            index = skip(tokens, index + 1, {Kind.HABIT, Kind.AMOUNT})
        else:
            if token.kind is Kind.QUESTION:
                drop_question(done)
            done.append(token)
            index += 1
    return done


def _declares(tokens: list[Token], index: int) -> bool:
    """ "He says all in" is his action, where "he says call me" is table talk."""
    if tokens[index].word not in ("say", "says", "said"):
        return False
    said = at(tokens, index + 1)
    end = skip(tokens, index + 1, {Kind.MOVE, Kind.AMOUNT, Kind.NUMBER})
    acts = said.kind in (Kind.AMOUNT, Kind.NUMBER) or (
        said.kind is Kind.MOVE and not said.is_inflected
    )
    after = at(tokens, end)
    return acts and (after.kind in CLAUSE_ENDS | {Kind.AND} or after.word in ("i", "he", "she"))


def _was_nearly_done(tokens: list[Token], index: int) -> bool:
    return tokens[index].word in ("almost", "nearly") and at(tokens, index + 1).kind is Kind.MOVE


def _is_an_aside(tokens: list[Token], index: int, done: list[Token]) -> bool:
    if tokens[index].value == "past":
        return any(token.kind is Kind.MOVE for token in done) or not _dates_the_hand(tokens, index)
    return not _hedges_a_fact(tokens, index)


def _dates_the_hand(tokens: list[Token], index: int) -> bool:
    """ "Earlier I had AK" starts the story, unless another hand is dealt after that sentence."""
    held: list[bool] = [False]
    for token in tokens[index : index + _LONGEST_PREAMBLE]:
        if token.is_a_board:
            break
        if token.kind in SENTENCE_ENDS:
            held.append(False)
        held[-1] |= token.is_a_holding
    return held[0] and not any(held[1:])


def _trace_of(aside: list[Token]) -> list[Token]:
    """A sized bet or a denied call leaves a mark, in case the story needed it."""
    for index, token in enumerate(aside):
        sized = token.kind in (Kind.MOVE, Kind.FOR, Kind.TO) and ahead(aside, index + 1).size
        if sized or (aside[0].kind is Kind.NOT and token.is_verb(Verb.CALL)):
            return [Token(Kind.UNSAID, start=aside[0].start, end=aside[-1].end)]
    return []


def _hedges_a_fact(tokens: list[Token], index: int) -> bool:
    """ "maybe 40" and "I think it was the 9h" are doubts about what did happen."""
    after = ahead(tokens, index + 1, PADDING | {Kind.BE})
    if tokens[index].word in ("maybe", "probably") and after.kind is Kind.AMOUNT:
        return at(tokens, index - 1).kind in (Kind.MOVE, Kind.TO, Kind.BE)
    if tokens[index].word == "d":  # "He'd flopped a set"
        return after.kind is Kind.STREET and after.is_inflected
    return tokens[index].word == "think" and after.kind in (Kind.CARDS, Kind.STREET)


def _end_of_aside(tokens: list[Token], index: int) -> int:
    """An aside runs to the punctuation or, in dictation, to where the story plainly resumes."""
    if at(tokens, index - 1).text == "(" and (end := end_of_brackets(tokens, index)):
        return end
    long = tokens[index].value in ("long", "past")
    said = 0
    for end in range(index + 1, len(tokens)):
        token = tokens[end]
        if token.kind in SENTENCE_ENDS or _deals(tokens, end) or token.word in ("but", "anyway"):
            return end
        # "I should bet bigger I bet 30" resumes, and "if I bet 30 he folds" does not.
        regret_is_over = tokens[index].word.startswith("should") and token.word == "i" and said > 0
        if (regret_is_over or not long) and _resumes(tokens, end, said > 0, index):
            return end
        said += token.kind in _SUBSTANCE
    return len(tokens)


def _deals(tokens: list[Token], index: int) -> bool:
    if tokens[index].kind is not Kind.STREET or at(tokens, index - 1).word == "a":
        return False
    return ahead(tokens, index + 1, PADDING | {Kind.BE}).kind is Kind.CARDS


def _resumes(tokens: list[Token], index: int, said: bool, start: int) -> bool:
    token = tokens[index]
    if token.kind in (Kind.COMMA, Kind.THEN, Kind.COLON) or token.text == ")":
        return True
    after = ahead(tokens, index + 1, {Kind.FILLER})
    if token.kind is Kind.MOVE:
        sized = ahead(tokens, index + 1, {Kind.TO, Kind.FOR}).kind is Kind.AMOUNT
        return (
            token.is_inflected
            and (sized or at(tokens, index - 1).kind is Kind.HABIT)
            and index > start + 2
        )
    if token.kind is Kind.AND:
        return after.kind in (Kind.MOVE, Kind.PLAYER, Kind.HAS) and not after.word.endswith("ing")
    subject = token.kind is Kind.PLAYER and token.value not in ("object", "possessive")
    reported = (after.is_inflected and not after.is_third_person) or (
        after.word == "bet" and at(tokens, index + 2).size
    )
    hedged = tokens[start].word in ("think", "guess") and after.kind is Kind.MOVE and bool(reported)
    return subject and after.kind in (Kind.MOVE, Kind.HAS) and (said or hedged or index > start + 3)


def _end_of_denial(tokens: list[Token], index: int) -> int:
    denied = skip(tokens, index + 1, PADDING | {Kind.PLAIN, Kind.TO, Kind.AT})
    is_denied = at(tokens, denied).kind in _SUBSTANCE | {
        Kind.HAS,
        Kind.STREET,
        Kind.NUMBER,
        Kind.GATHERING,
    }
    placed = at(tokens, denied).kind is Kind.PLAYER and tokens[index].word == "not"
    if not (is_denied or placed):
        return index + 1
    if at(tokens, denied + 1).value == "object" and at(tokens, denied + 2).kind is Kind.RESULT:
        return denied + 3  # "He didn't have me beat"
    return (
        skip(tokens, denied + 1, {Kind.MADE, Kind.ARTICLE})
        if tokens[denied].kind in (Kind.MOVE, Kind.HAS)
        else denied + 1
    )


def _is_habit(tokens: list[Token], index: int) -> bool:
    after = ahead(tokens, index + 1, {Kind.FILLER, Kind.PLAIN, Kind.STREET, Kind.HAS})
    before = at(tokens, index - 1)
    progressive = tokens[index].word.endswith("ing") and before.kind is not Kind.THEN
    unsized = after.size is None or after.size.unit is Unit.POT
    # "I end up calling" happened, and "he hates folding" did not.
    answers = tokens[index].word in ("calling", "folding", "checking")
    happened = answers and not (before.kind is Kind.UNKNOWN and before.is_third_person)
    in_general = progressive and unsized and after.kind is not Kind.TO and not happened
    return after.kind is Kind.HABIT or in_general


def _end_of_musing(tokens: list[Token], index: int) -> int:
    """ "Calling 60 to win 131", "he has a king a lot". 0 where there is no such thought."""
    token, before = tokens[index], at(tokens, index - 1)
    if token.value == "have":
        held = skip(tokens, index + 1, {Kind.ARTICLE})
        named = at(tokens, held).kind in (Kind.CARDS, Kind.MADE)
        return held + 2 if named and at(tokens, held + 1).kind is Kind.HABIT else 0
    weighed = token.word == "calling" or (token.word == "call" and before.word.endswith("to"))
    price, link, result = (at(tokens, index + offset) for offset in (1, 2, 3))
    odds = price.size and link.kind is Kind.TO and result.word == "win"
    return skip(tokens, index + 4, {Kind.AMOUNT, Kind.NUMBER}) if weighed and odds else 0
