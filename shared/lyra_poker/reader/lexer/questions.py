"""Finds where the teller asks what to do, so that the plays he names are not taken as made."""

from itertools import pairwise

from lyra_poker.reader.tokens import (
    CLAUSE_ENDS,
    SENTENCE_ENDS,
    Kind,
    Token,
    ahead,
    all_but,
    at,
    skip,
)


def end_of_choices(tokens: list[Token], index: int) -> int:
    """ "Call or fold" asks, even with no question mark. 0 where there is no such choice."""
    first, link, second = (at(tokens, index + offset) for offset in range(3))
    if link.word != "or" or not first.kind is second.kind is Kind.MOVE or first.is_inflected:
        return _end_of_options(tokens, index)
    end = skip(tokens, index + 3, {Kind.TO, Kind.AMOUNT})
    return 0 if ahead(tokens, end, all_but(*SENTENCE_ENDS)).kind is Kind.QUESTION else end


def _end_of_options(tokens: list[Token], index: int) -> int:
    """As in "setmine or muck": a clause of its own, in which only one of the two is a move."""
    if at(tokens, index - 1).kind not in CLAUSE_ENDS:
        return 0
    end = skip(tokens, index, all_but(*CLAUSE_ENDS))
    clause = tokens[index:end]
    if at(tokens, end).kind not in CLAUSE_ENDS - {Kind.QUESTION}:
        return 0
    reports = any(one.who or one.cards or one.size or one.is_inflected for one in clause)
    offers = any(
        "or" in (one.word, another.word) and Kind.MOVE in (one.kind, another.kind)
        for one, another in pairwise(clause)
    )
    return end if offers and not reports else 0


def _is_a_choice(done: list[Token], end: int) -> bool:
    """The "4bet" of "4bet, flat or fold?" has no subject and reports nothing."""
    clause = done[skip(done, end - 1, all_but(*CLAUSE_ENDS), -1) + 1 : end]
    opens_the_sentence = at(done, end - len(clause) - 1).kind in SENTENCE_ENDS
    verbs = [token for token in clause if token.kind is Kind.MOVE]
    bare = not any(token.who or token.cards or token.is_inflected for token in clause)
    return len(verbs) == 1 and bare and opens_the_sentence


def _opens_a_remark(done: list[Token], index: int) -> bool:
    """A question in brackets asks only what is in them: "I bet 20 (too small?)"."""
    return done[index].text == "(" and end_of_brackets(done, index + 1) is None


def drop_question(done: list[Token]) -> None:
    """The last clause of a question asks what to do, unless it says what somebody did."""
    start = len(done)
    while (
        start and done[start - 1].kind not in CLAUSE_ENDS and not _opens_a_remark(done, start - 1)
    ):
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


def end_of_brackets(tokens: list[Token], index: int) -> int | None:
    end = skip(tokens, index, all_but(Kind.BRACKET, Kind.EDGE))
    return end if at(tokens, end).text == ")" else None
