"""Drops what did not happen: plans, guesses, habits, questions and slips of the tongue."""

from typing import Final

from lyra_poker.reader.size import Unit
from lyra_poker.reader.tokens import (
    CLAUSE_ENDS,
    PADDING,
    SENTENCE_ENDS,
    Kind,
    Token,
    ahead,
    all_but,
    at,
    skip,
)

_LONGEST_PREAMBLE: Final = 80
"""In tokens."""
_SUBSTANCE: Final = frozenset({Kind.MOVE, Kind.CARDS, Kind.MADE, Kind.RESULT, Kind.AMOUNT})
_REPAIRABLE: Final = (
    {Kind.AMOUNT, Kind.NUMBER},
    {Kind.CARDS},
    {Kind.PLAYER},
    {Kind.MOVE},
    {Kind.STREET},
)
_HESITATION: Final = PADDING | {Kind.COMMA, Kind.REPAIR, Kind.BE, Kind.TO, Kind.AT, Kind.NOT}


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
        if token.kind is Kind.REPAIR or (token.word == "no" and at(tokens, index + 1).size):
            index = _repair(tokens, index, done)
        elif token.kind is Kind.ASIDE and _is_an_aside(tokens, index, done):
            end = _end_of_aside(tokens, index)
            done += _trace_of(tokens[index:end])
            index = end
        elif resume := _end_of_background(tokens, index):
            index = resume
        elif token.kind is Kind.NOT:
            index = _end_of_denial(tokens, index)
        elif token.kind is Kind.MOVE and _is_habit(tokens, index):
            index = skip(tokens, index + 1, {Kind.HABIT, Kind.AMOUNT})
        else:
            if token.kind is Kind.QUESTION:
                _drop_question(done)
            done.append(token)
            index += 1
    return done


def _repair(tokens: list[Token], index: int, done: list[Token]) -> int:
    """Take back the last thing said, if another of its kind follows."""
    resume = skip(tokens, index + 1, _HESITATION)
    slip = skip(done, len(done) - 1, {Kind.COMMA, Kind.FILLER, Kind.STOP}, -1)
    new, old = at(tokens, resume), at(done, slip)
    if (
        old.kind is Kind.CARDS
        and new.kind is Kind.PLAYER
        and at(tokens, resume + 1).kind is Kind.HAS
    ):
        resume += 2  # "He has 77, no wait he had J7."
        new = at(tokens, resume)
    if new.kind is Kind.MOVE and old.kind is Kind.AMOUNT and at(done, slip - 1).kind is Kind.MOVE:
        slip, old = slip - 1, done[slip - 1]
    if old.kind is Kind.AMOUNT and new.size:
        new.kind = Kind.AMOUNT
    if not any(old.kind in kinds and new.kind in kinds for kinds in _REPAIRABLE):
        return index + 1
    if new.kind is Kind.CARDS and len(new.cards) < len(old.cards):
        new.cards = old.cards[: -len(new.cards)] + new.cards
    del done[slip:]
    return resume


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
        held[-1] |= token.kind is Kind.CARDS and len(token.cards) == 2
    return held[0] and not any(held[1:])


def _trace_of(aside: list[Token]) -> list[Token]:
    """An aside with a sized bet in it leaves a mark, in case the story needed that bet."""
    for index, token in enumerate(aside):
        if token.kind in (Kind.MOVE, Kind.FOR, Kind.TO) and ahead(aside, index + 1).size:
            return [Token(Kind.UNSAID, start=aside[0].start, end=aside[-1].end)]
    return []


def _hedges_a_fact(tokens: list[Token], index: int) -> bool:
    """ "maybe 40" and "I think it was the 9h" are doubts about what did happen."""
    after = ahead(tokens, index + 1, PADDING | {Kind.BE})
    if tokens[index].word in ("maybe", "probably") and after.kind is Kind.AMOUNT:
        return at(tokens, index - 1).kind in (Kind.MOVE, Kind.TO, Kind.BE)
    return tokens[index].word == "think" and after.kind in (Kind.CARDS, Kind.STREET)


def _end_of_aside(tokens: list[Token], index: int) -> int:
    """An aside runs to the punctuation or, in dictation, to where the story plainly resumes."""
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


def _end_of_background(tokens: list[Token], index: int) -> int | None:
    """The end of the clause in "the BB, a woman I had not seen before, calls"."""
    described, token = at(tokens, index - 1).who, tokens[index]
    if not (described and described.reference and (token.word == "i" or token.kind is Kind.WHO)):
        return None
    end = skip(tokens, index, all_but(*CLAUSE_ENDS))
    set_off = (
        at(tokens, index - 2).kind is Kind.ARTICLE and at(tokens, index - 3).kind is Kind.COMMA
    )
    resumes = at(tokens, end).kind is Kind.COMMA and ahead(tokens, end + 1).kind is Kind.MOVE
    return end if set_off and resumes else None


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
    return (
        skip(tokens, denied + 1, {Kind.MADE, Kind.ARTICLE})
        if tokens[denied].kind in (Kind.MOVE, Kind.HAS)
        else denied + 1
    )


def _is_habit(tokens: list[Token], index: int) -> bool:
    after = ahead(tokens, index + 1, {Kind.FILLER, Kind.PLAIN, Kind.STREET, Kind.HAS})
    progressive = tokens[index].word.endswith("ing") and at(tokens, index - 1).kind is not Kind.THEN
    unsized = after.size is None or after.size.unit is Unit.POT
    return after.kind is Kind.HABIT or (
        progressive
        and unsized
        and after.kind is not Kind.TO
        and tokens[index].word not in ("calling", "folding", "checking")
    )


def _is_a_choice(done: list[Token], end: int) -> bool:
    """The "4bet" of "4bet, flat or fold?" has no subject and reports nothing."""
    clause = done[skip(done, end - 1, all_but(*CLAUSE_ENDS), -1) + 1 : end]
    opens_the_sentence = at(done, end - len(clause) - 1).kind in SENTENCE_ENDS
    verbs = [token for token in clause if token.kind is Kind.MOVE]
    bare = not any(token.who or token.cards or token.is_inflected for token in clause)
    return len(verbs) == 1 and bare and opens_the_sentence


def _drop_question(done: list[Token]) -> None:
    """The last clause of a question asks what to do, unless it says what somebody did."""
    start = len(done)
    while start and done[start - 1].kind not in CLAUSE_ENDS:
        start -= 1
    offers_choices = any(token.word == "or" for token in done[start:])
    while (
        offers_choices and at(done, start - 1).kind is Kind.COMMA and _is_a_choice(done, start - 1)
    ):
        start = skip(done, start - 2, all_but(*CLAUSE_ENDS), -1) + 1
    told = start
    for index in range(start, len(done)):
        token = done[index]
        if token.kind is Kind.MOVE and token.word.split()[0].endswith(("s", "ed")):
            told = skip(done, index + 1, {Kind.TO, Kind.FOR, Kind.AMOUNT, Kind.INTO})
    del done[told:]
