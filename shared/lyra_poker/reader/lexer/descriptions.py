"""Finds descriptions of people, before their words can be taken for cards or action."""

from typing import Final

from lyra_poker.reader.tokens import CLAUSE_ENDS, REACH, Kind, Token, at, latest, skip
from lyra_poker.reader.who import Who

_LONGEST: Final = 6
_MOST_DETAILS: Final = 3
_ADJECTIVES: Final = frozenset({Kind.UNKNOWN, Kind.COLOUR, Kind.LOOK, Kind.PERSON})
_NEVER_DESCRIBES: Final = CLAUSE_ENDS | {
    Kind.HERO,
    Kind.PRONOUN,
    Kind.PERSON,
    Kind.BRACKET,
    Kind.COLON,
    Kind.AT,
    Kind.HAS,
    Kind.BE,
    Kind.THEN,
    Kind.TO,
}
_BEFORE_A_CARD: Final = frozenset(
    {Kind.STREET, Kind.HAS, Kind.RANK, Kind.SPOKEN, Kind.NUMBER, Kind.POCKET}
)


def read_descriptions(tokens: list[Token], text: str) -> list[Token]:
    """
    >>> from lyra_poker.reader.lexer.scanner import scan
    >>> text = "the old guy in the Kings jersey calls"
    >>> read_descriptions(scan(text), text)[1].who.reference
    'old guy in the Kings jersey'
    """
    done: list[Token] = []
    index = 0
    while index < len(tokens):
        end = _end_of_description(tokens, index)
        if end is None:
            done.append(tokens[index])
        else:
            determiner = latest(done, ())
            if determiner.word == "one":
                done.pop()
            done.append(
                described(
                    tokens[index:end],
                    text,
                    stranger=determiner.word in ("a", "an", "another", "one"),
                )
            )
        index = end or index + 1
    return done


def described(words: list[Token], text: str, *, stranger: bool = False) -> Token:
    start, end = words[0].start, words[-1].end
    return Token(
        Kind.PLAYER,
        "seat" if words[0].kind is Kind.SEAT else "",
        text=text[start:end],
        start=start,
        end=end,
        who=Who(reference=text[start:end], stranger=stranger),
    )


def _is_adjective(token: Token) -> bool:
    return token.kind in _ADJECTIVES or token.value == "adjective"


def _end_of_description(tokens: list[Token], index: int) -> int | None:
    if tokens[index].kind is Kind.SEAT:
        return index + 1
    end, head = index + _is_a_brand(tokens, index), None
    while end < index + _LONGEST and _is_adjective(at(tokens, end)):
        end += 1
        if tokens[end - 1].kind in (Kind.PERSON, Kind.LOOK):
            head = end
    if head is None:
        return _end_of_seated_noun(tokens, index, end)
    last = tokens[end - 1]
    if end > head and at(tokens, end).kind is Kind.MOVE and not last.is_inflected:
        return end  # "Old man coffee limps"
    if end == head + 1 and last.text.istitle():
        head = end  # "My buddy Otis"
    for _ in range(_MOST_DETAILS):
        head = _end_of_detail(tokens, head) or head
    return head


def _end_of_seated_noun(tokens: list[Token], start: int, end: int) -> int | None:
    """Any noun is a person in "a plumber in seat 8 raises"."""
    opens = at(tokens, start - 2).kind in CLAUSE_ENDS | {Kind.AND, Kind.THEN}
    is_a_noun = opens and end > start and at(tokens, start - 1).kind is Kind.ARTICLE
    seat = skip(tokens, end + 1, {Kind.ARTICLE})
    seated = at(tokens, end).word == "in" and at(tokens, seat).kind is Kind.SEAT
    return seat + 1 if is_a_noun and seated and at(tokens, seat + 1).kind is Kind.MOVE else None


def _is_a_brand(tokens: list[Token], index: int) -> bool:
    """The poker word in "Kings jersey", "Jack Daniels hat" or "60 year old"."""
    token, after = tokens[index], at(tokens, index + 1)
    if token.kind in (Kind.NUMBER, Kind.SPOKEN):
        return after.kind is Kind.LOOK and after.word.endswith("old")
    if token.kind not in (Kind.PAIR, Kind.RANK, Kind.SUIT):
        return False
    two_words = (
        token.text.istitle() and after.text.istitle() and at(tokens, index + 2).kind is Kind.LOOK
    )
    before = latest(tokens[max(index - REACH, 0) : index], {Kind.ARTICLE, Kind.BE})
    return (after.kind is Kind.LOOK or two_words) and before.kind not in _BEFORE_A_CARD


def _end_of_detail(tokens: list[Token], index: int) -> int | None:
    """The end of "with the neck tattoo", "in seat 4", "in his 60s" or "on my left"."""
    link, first = at(tokens, index), skip(tokens, index + 1, {Kind.ARTICLE})
    if link.kind is Kind.BESIDE:
        return index + 1
    if link.kind is Kind.AND:
        return _end_of_look(tokens, first) if tokens[index - 1].kind is Kind.LOOK else None
    if link.kind not in (Kind.AT, Kind.WEARING) and link.value != "with":
        return None
    if at(tokens, first).kind is Kind.SEAT:
        return first + 1
    if at(tokens, first).value == "possessive" and at(tokens, first + 1).word.endswith(
        ("0s", "ties")
    ):
        return first + 2
    end = first
    while end < first + _MOST_DETAILS and _is_adjective(at(tokens, end)):
        end += 1
    return _end_of_look(tokens, first) or (end if end > first else None)


def _end_of_look(tokens: list[Token], first: int) -> int | None:
    """Whatever comes before a thing that is worn describes it: "ace of spades tattoo"."""
    for index in range(first, first + _LONGEST):
        token = at(tokens, index)
        if token.kind is Kind.LOOK or token.word.endswith(" stack"):
            return skip(tokens, index + 1, {Kind.LOOK})
        # The "Leafs" of "a Leafs jersey" is one key away from "leads".
        is_a_name = token.text.istitle() and at(tokens, index + 1).kind is Kind.LOOK
        acts = token.kind is Kind.MOVE and (index > first or token.is_inflected) and not is_a_name
        if token.kind in _NEVER_DESCRIBES or acts:
            break
    return None
