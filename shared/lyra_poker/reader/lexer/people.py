"""Finds pronouns, positions, roles and counted groups, and makes each a PLAYER token."""

from dataclasses import replace
from typing import Final

from lyra_poker.cards import UNKNOWN_SUIT
from lyra_poker.hand import Position, Street
from lyra_poker.reader.facts import Verb
from lyra_poker.reader.tokens import (
    CLAUSE_ENDS,
    LONG_REACH,
    REACH,
    Kind,
    Token,
    ahead,
    at,
    latest,
    skip,
)
from lyra_poker.reader.turn_order import SEATS_AT_TABLE
from lyra_poker.reader.who import Group, Role, Who

Found = tuple[list[Token], int]

_SHORT_BLINDS: Final = {"small": Position.SB, "big": Position.BB}
_NOUNS: Final = frozenset({Kind.UNKNOWN, Kind.PLAIN, Kind.POT, Kind.MADE, Kind.STACK, Kind.THING})
_COUNTABLE: Final = frozenset({Verb.CALL, Verb.FOLD, Verb.LIMP})
_BEFORE_A_CARD: Final = frozenset({Kind.STREET, Kind.BOARD, Kind.NUMBER, Kind.RANK, Kind.CARDS})


def read_people(tokens: list[Token]) -> list[Token]:
    """
    >>> from lyra_poker.reader.lexer import tokenize
    >>> [t.who.count for t in tokenize("two limpers, 3 folds, I raise") if t.who]
    [2, 3, 1]
    """
    done: list[Token] = []
    index = 0
    while index < len(tokens):
        found, index = (
            _callers(tokens, index, done) or _counted(tokens, index, done) or _single(tokens, index)
        )
        done += found
    return done


def _single(tokens: list[Token], index: int) -> Found:
    token = tokens[index]
    who = _who(tokens, index) or _position(tokens, index)
    if who is None:
        return [token], index + 1
    case = token.value if token.kind in (Kind.HERO, Kind.PRONOUN) else ""
    return [replace(token, kind=Kind.PLAYER, who=who, value=case)], index + 1


def _who(tokens: list[Token], index: int) -> Who | None:
    token = tokens[index]
    match token.kind:
        case Kind.HERO:
            return Who(hero=True)
        case Kind.PRONOUN:
            return Who(pronoun=True)
        case Kind.VILLAIN:
            return Who(label=token.value)
        case Kind.ROLE:
            return Who(role=Role(token.value))
        case Kind.CROWD:
            role = Role.LIMPER if token.value == Verb.LIMP else Role.CALLER
            return Who(role=role, group=Group.ALL if token.word.endswith("s") else None)
        case Kind.GROUP:
            return Who(group=Group(token.value))
        case Kind.MOVE if token.word in ("straddle", "str") and _is_the_straddler(tokens, index):
            return Who(role=Role.STRADDLER)
    return None


def _is_the_straddler(tokens: list[Token], index: int) -> bool:
    """ "The straddle calls" and "I'm in the straddle", but not "UTG straddle, call"."""
    before, after = at(tokens, index - 1), ahead(tokens, index + 1, {Kind.FILLER})
    if before.kind in (Kind.POSITION, Kind.HERO, Kind.PRONOUN):
        return False
    link = at(tokens, index - 1 - (before.word == "the"))
    is_a_seat = link.kind is Kind.BE or link.word in ("in", "from")
    put_on = at(tokens, index - 3).kind is Kind.MOVE and link.word == "in"  # "UTG puts in the ..."
    sized = ahead(tokens, index + 1, {Kind.TO, Kind.FOR, Kind.OF}).kind is Kind.AMOUNT
    return after.kind is Kind.MOVE or (
        is_a_seat and not put_on and (link.word == "from" or not sized)
    )


def _position(tokens: list[Token], index: int) -> Who | None:
    before, token, after = at(tokens, index - 1), tokens[index], at(tokens, index + 1)
    if token.kind is Kind.POSITION:
        vague = token.value in ("early", "late")
        return (
            Who(outside_blinds=True, zone=token.value)
            if vague
            else Who(position=Position(token.value))
        )
    if token.word not in _SHORT_BLINDS or after.kind in _NOUNS:
        return None
    acts = before.kind in CLAUSE_ENDS and after.kind is Kind.MOVE and after.is_inflected
    return Who(position=_SHORT_BLINDS[token.word]) if acts or before.word == "the" else None


def _group(token: Token, count: int, group: Group = Group.COUNTED) -> Token:
    return replace(
        token, kind=Kind.PLAYER, value="", size=None, cards=(), who=Who(group=group, count=count)
    )


def _callers(tokens: list[Token], index: int, done: list[Token]) -> Found | None:
    """In "UTG o12, 3c." there are three callers, and no three of clubs."""
    token = tokens[index]
    if (
        token.word not in ("1c", "2c", "3c", "4c", "5c")
        or latest(done, {Kind.COMMA}).kind is not Kind.AMOUNT
    ):
        return None
    verbs = [earlier.value for earlier in done[-2 * REACH :] if earlier.kind is Kind.MOVE]
    opened = verbs[-1:] in ([Verb.OPEN], [Verb.RAISE]) and {Verb.BET, Verb.CHECK}.isdisjoint(verbs)
    board = [card for earlier in done[-LONG_REACH:] for card in earlier.cards]
    # Whoever has told a hand and a flop with no suit does not start to give suits now.
    suitless = len(board) >= 4 and all(card[1] == UNKNOWN_SUIT for card in board)
    opened |= token.word == "1c" or (suitless and verbs[-1:] in ([Verb.BET], [Verb.CBET]))
    alone = (
        at(tokens, index + 1).kind in CLAUSE_ENDS
        and not ahead(tokens, index + 1, {Kind.COMMA}).cards
    )
    call = replace(token, kind=Kind.MOVE, value=Verb.CALL, cards=())
    return ([_group(token, int(token.word[0])), call], index + 1) if opened and alone else None


def _counted(tokens: list[Token], index: int, done: list[Token]) -> Found | None:
    """ "two callers", "3 folds", "a limper", "a few players", "five ways"."""
    token = tokens[index]
    count = _count(token)
    if count is None:
        return None
    end = skip(tokens, index + 1, {Kind.FILLER, Kind.MORE, Kind.UNKNOWN})
    noun = at(tokens, end)
    vague = token.kind is Kind.GROUP or (token.size is not None and token.size.rough)
    group = _group(token, count, Group.SOME if vague else Group.COUNTED)
    if noun.kind is Kind.CROWD:
        if ahead(tokens, end + 1).kind is Kind.MOVE:  # "Two limpers fold"
            return [group], end + 1
        return [group, replace(noun, kind=Kind.MOVE)], end + 1
    if (noun.kind is Kind.HEADS or noun.word == "others") and token.kind is not Kind.ARTICLE:
        return [group], end + 1
    if noun.kind is Kind.WAYS and token.size:
        return [replace(noun, value=str(count))], end + 1
    before = latest(done, {Kind.ARTICLE, Kind.BE, Kind.COLON})
    a_card = count > 1 and before.kind in _BEFORE_A_CARD and before.value != Street.PREFLOP
    countable = (
        count == 1 or noun.value in _COUNTABLE or (noun.word == "checks" and token.text.isalpha())
    )
    acts = token.size is not None and noun.kind is Kind.MOVE and end <= index + 2
    return ([group], end) if acts and countable and not a_card else None


def _count(token: Token) -> int | None:
    if token.value in ("a", "some") and token.kind in (Kind.ARTICLE, Kind.GROUP):
        return 1 if token.kind is Kind.ARTICLE else 2
    if token.size is None or (token.kind is Kind.AMOUNT and not token.size.on_top):
        return None
    return int(token.size.count) if token.size.count in range(1, SEATS_AT_TABLE + 1) else None
