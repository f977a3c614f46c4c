"""Drops what is told of a player's past, which is full of bets that are not this hand's."""

from itertools import pairwise
from typing import Final

from lyra_poker.hand import Street
from lyra_poker.reader.tokens import (
    CLAUSE_ENDS,
    LONG_REACH,
    REACH,
    SENTENCE_ENDS,
    Kind,
    Token,
    ahead,
    all_but,
    at,
    skip,
)

_IN_A_CLAUSE: Final = all_but(*CLAUSE_ENDS)
_PLAY: Final = frozenset({Kind.MOVE, Kind.CARDS, Kind.MADE, Kind.RESULT, Kind.STREET})
_IN_A_REMARK: Final = _IN_A_CLAUSE - {Kind.MOVE, Kind.PLAYER, Kind.CARDS, Kind.AND, Kind.THEN}


def drop_background(tokens: list[Token]) -> list[Token]:
    """
    >>> from lyra_poker.reader.lexer import tokenize
    >>> [t.text for t in tokenize("He bluffed 200 an hour ago. A reg I know well opens")]
    ['He', '.', 'A', 'reg', 'opens']
    """
    acts = [index for index, token in enumerate(tokens) if token.kind is Kind.MOVE]
    done: list[Token] = []
    index = 0
    while index < len(tokens):
        if tokens[index].kind is Kind.READS:
            end = _end_of_line(tokens, index)
            if acts and acts[-1] > end:
                done += _who_and_how_deep(tokens[index:end])
                index = end
        if resumes := _end_of_another_result(tokens, index):
            index = resumes
            continue
        done.append(tokens[index])
        who, index = tokens[index].who, index + 1
        if who and not who.hero:
            index = (
                _end_of_relative_clause(tokens, index)
                or _end_of_history(tokens, index, acts)
                or index
            )
    return done


def _end_of_another_result(tokens: list[Token], start: int) -> int | None:
    """ "Still losing on the session", "he won a big one later"."""
    if tokens[start].kind is not Kind.RESULT:
        return None
    if _was_only_for_a_while(tokens, start):
        return start + 1
    for end in range(start + 1, start + REACH):
        token = at(tokens, end)
        if token.value == "elsewhen":
            return end + 1
        has_a_subject = token.who and token.value not in ("object", "possessive")
        if token.kind not in _IN_A_REMARK - _PLAY | {Kind.PLAYER} or has_a_subject:
            break
    return None


def _was_only_for_a_while(tokens: list[Token], index: int) -> bool:
    """ "I had him beat until the river", "I was good on the turn", "he wins a lot"."""
    after = ahead(tokens, index + 1, {Kind.FILLER})
    street = ahead(tokens, index + 1, {Kind.AT, Kind.ARTICLE})
    early = street.kind is Kind.STREET and street.value != Street.RIVER and after.kind is Kind.AT
    stood = tokens[index].word.endswith(("good", "beat")) and early
    return (
        stood
        or after.word in ("until", "till")
        or (after.kind is Kind.HABIT and after.word != "everything")
    )


def _end_of_line(tokens: list[Token], start: int) -> int:
    end = skip(tokens, start + 1, {Kind.STOP, Kind.COMMA})
    while end < len(tokens) and tokens[end].value != "line":
        end += 1
    return end


def _who_and_how_deep(reads: list[Token]) -> list[Token]:
    """Each sentence of the reads, up to the first thing that somebody did or held."""
    kept, is_history = [], False
    for token in reads:
        is_history = token.kind in _PLAY or (is_history and token.kind not in SENTENCE_ENDS)
        if not is_history:
            kept.append(token)
    return kept


def _end_of_relative_clause(tokens: list[Token], start: int) -> int | None:
    """ "The BB, a woman I had not seen before, calls", or "a reg I play with a lot calls"."""
    who, first = tokens[start - 1].who, at(tokens, start)
    if not (who and who.reference and at(tokens, start - 2).kind is Kind.ARTICLE):
        return None
    end = skip(tokens, start, _IN_A_CLAUSE)
    set_off = at(tokens, start - 3).kind is at(tokens, end).kind is Kind.COMMA
    if set_off and (first.word == "i" or first.kind is Kind.WHO):
        return end if ahead(tokens, end + 1).kind is Kind.MOVE else None
    end = skip(tokens, start + 1, _IN_A_REMARK)
    has_its_own_verb = end > skip(tokens, start + 1, {Kind.FILLER})
    resumes = at(tokens, end).kind is Kind.MOVE and tokens[end].is_inflected
    return end if first.word == "i" and has_its_own_verb and resumes else None


def _end_of_history(tokens: list[Token], start: int, acts: list[int]) -> int | None:
    """ "... who called off 200 an hour ago", or before any action "just lost a 600 pot"."""
    end = start
    while end < start + LONG_REACH and at(tokens, end).kind in _IN_A_CLAUSE:
        end += 1
    clause = tokens[start:end]
    if not (clause and acts) or (start <= acts[0] and acts[-1] < end):
        return None  # With no other action told, this is the hand.
    if any(token.word == "i" for token in clause):
        return None
    relative = clause[0].kind is Kind.WHO
    opens = at(tokens, skip(tokens, start - 2, {Kind.ARTICLE}, -1)).kind in SENTENCE_ENDS
    stands_apart = relative or (opens and at(tokens, end).kind in SENTENCE_ENDS)
    if (
        stands_apart
        and clause[-1].value == "past"
        and not any(t.who and t.who.reference for t in clause)
    ):
        return end
    just_over = any(a.word == "just" and b.kind is Kind.RESULT for a, b in pairwise(clause[:3]))
    return end if just_over and start <= acts[0] else None
