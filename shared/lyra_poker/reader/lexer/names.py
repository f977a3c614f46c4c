"""Finds names. Words that Lyra does not know are a name if they act, or have acted before."""

from string import capwords
from typing import Final

from lyra_poker.reader.lexer.descriptions import described
from lyra_poker.reader.lexer.vocabulary import vocabulary
from lyra_poker.reader.tokens import CLAUSE_ENDS, Kind, Token, ahead, at, latest, skip

_LONGEST: Final = 3
_BEFORE_A_POSITION: Final = frozenset({Kind.FILLER, Kind.BRACKET, Kind.AT, Kind.ARTICLE, Kind.WHO})
_UNMARKED_PAST: Final = frozenset({"bet", "led"})


def read_names(tokens: list[Token], text: str) -> list[Token]:
    """
    >>> from lyra_poker.reader.lexer import tokenize
    >>> [t.who.reference for t in tokenize("Ugh. Big Steve opens, dave calls") if t.who]
    ['Big Steve', 'dave']
    """
    known: set[str] = set()
    done: list[Token] = []
    index = 0
    while index < len(tokens):
        end = index
        while end < index + _LONGEST and _may_be_a_name(tokens, end):
            end += 1
        words = {
            token.word for token in tokens[index:end] if token.kind in (Kind.UNKNOWN, Kind.RANK)
        }
        if words and (words & known or _is_used_as_a_name(tokens, end, done)):
            known |= words
            done.append(described(tokens[index:end], text))
            index = end
        else:
            done.append(tokens[index])
            index += 1
    return done


def in_a_sentence(reference: str) -> str:
    """
    >>> [in_a_sentence(words) for words in ("danny", "Big Steve", "old nit", "seat 4")]
    ['Danny', 'Big Steve', 'the old nit', 'seat 4']
    """
    words = reference.lower().split()
    if reference.istitle() or reference.lower().startswith(("seat", "the ")):
        return reference
    is_a_name = len(words) <= 2 and not any((word,) in vocabulary().meanings for word in words)
    return capwords(reference) if is_a_name else f"the {reference}"


def _may_be_a_name(tokens: list[Token], index: int) -> bool:
    token = at(tokens, index)
    if token.text == "Jack":
        before = at(tokens, skip(tokens, index - 1, {Kind.ARTICLE, Kind.BE, Kind.COLON}, -1))
        dealt = before.kind in (Kind.STREET, Kind.RANK, Kind.NUMBER, Kind.HAS)
        return not dealt and _is_a_report(at(tokens, index + 1))
    return (token.kind is Kind.UNKNOWN and token.text.isalpha()) or token.value == "adjective"


def _is_a_report(token: Token) -> bool:
    return token.kind is Kind.MOVE and (token.is_inflected or token.word in _UNMARKED_PAST)


def _is_used_as_a_name(tokens: list[Token], end: int, done: list[Token]) -> bool:
    before, last = latest(done, {Kind.FILLER}), tokens[end - 1]
    has_a_subject = before.kind is Kind.PLAYER and before.value != "object"
    if has_a_subject or at(tokens, end).word in ("it", "action"):
        return False
    position = skip(tokens, end, _BEFORE_A_POSITION)
    placed = (
        position > end
        and (who := at(tokens, position).who) is not None
        and who.is_placed
        and not who.is_named
    )
    after = ahead(tokens, position + 1 if placed else end, {Kind.FILLER, Kind.WHO, Kind.BRACKET})
    if not last.text[0].isupper():
        return _is_a_report(after) and not last.word.endswith(("ed", "ing"))
    if last.text.istitle() and before.kind not in CLAUSE_ENDS | {Kind.AT, Kind.COLON, Kind.ARTICLE}:
        return True  # A capital in the middle of a sentence.
    if after.kind is Kind.AND:
        partner = ahead(tokens, end + 1)
        return partner.who is not None or partner.text.istitle()
    holds = after.kind is Kind.HAS and after.value != "with"
    return (
        placed
        or holds
        or after.kind is Kind.MOVE
        or (after.kind is Kind.RESULT and after.is_inflected)
    )
