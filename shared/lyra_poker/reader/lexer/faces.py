"""Which tokens can be cards, including the everyday words "a", "as", "at" and "for"."""

from dataclasses import dataclass
from itertools import takewhile
from typing import Final

from lyra_poker.cards import RANKS, UNKNOWN_SUIT, Card
from lyra_poker.hand import Street
from lyra_poker.reader.facts import Verb
from lyra_poker.reader.lexer.vocabulary import vocabulary
from lyra_poker.reader.tokens import (
    CLAUSE_ENDS,
    LONG_REACH,
    PADDING,
    REACH,
    SENTENCE_ENDS,
    Kind,
    Token,
    ahead,
    at,
    latest,
)

CARDISH: Final = frozenset({Kind.CARDS, Kind.RANK, Kind.NUMBER})
_WORDS_TOO: Final = {"a": ("A?",), "as": ("As",), "ah": ("Ah",), "ad": ("Ad",), "at": ("A?", "T?")}
_AFTER_A_LONE_CARD: Final = CLAUSE_ENDS | {
    Kind.COLON,
    Kind.MOVE,
    Kind.PLAYER,
    Kind.STREET,
    Kind.BRACKET,
}
_AFTER_AN_ARTICLE: Final = frozenset(
    {
        Kind.UNKNOWN,
        Kind.PLAIN,
        Kind.NOISE,
        Kind.FILLER,
        Kind.MADE,
        Kind.BLANK,
        Kind.SUITED,
        Kind.SUIT,
        Kind.COLOUR,
        Kind.POCKET,
        Kind.AMOUNT,
        Kind.BOMB,
        Kind.LIMPED,
        Kind.POT,
    }
)


@dataclass(frozen=True, slots=True)
class Cue:
    """What the words before a run of cards lead one to expect."""

    wanted: int = 0
    """How many cards, or 0 where nothing says."""
    held: bool = False
    dealt: bool = False


def unsuited(rank: str) -> Card:
    return Card(rank + UNKNOWN_SUIT)


def numbered(count: int) -> tuple[Card, ...]:
    """
    >>> numbered(10), numbered(11)
    (('T?',), ())
    """
    return (unsuited(RANKS[count - 2]),) if 2 <= count <= 10 else ()


def face(token: Token) -> tuple[Card, ...]:
    """The cards that a token would be, taken on its own."""
    if token.kind is Kind.RANK:
        return (unsuited(token.value),)
    if token.kind in CARDISH:
        return token.cards
    return tuple(map(Card, _WORDS_TOO.get(token.word, ())))


def faces_from(tokens: list[Token], index: int) -> int:
    """How many cards, up to a board's worth, stand in a row from here."""
    count = 0
    while count < 5 and (cards := face(at(tokens, index))):
        count, index = count + len(cards), index + 1
    return count


def is_past_the_flop(before: list[Token]) -> bool:
    return any(
        token.is_a_board or (token.kind is Kind.STREET and token.value != Street.PREFLOP)
        for token in before[-LONG_REACH:]
    )


def is_a_pocket_pair(tokens: list[Token], index: int, before: list[Token]) -> bool:
    """ "I open with a pair of fours". In most other places one of the pair may be on the board."""
    pair, of, rank = (at(tokens, index + offset) for offset in range(3))
    if (pair.word, of.kind, rank.kind) != ("pair", Kind.OF, Kind.PAIR) or is_past_the_flop(before):
        return False
    has = latest(before)
    if has.kind is not Kind.HAS or any(len(t.cards) == 2 and not t.size for t in before[-REACH:]):
        return False
    clause = tokens[index + 3 : index + REACH]
    clause = list(takewhile(lambda token: token.kind not in CLAUSE_ENDS, clause))
    if any(token.cards or token.kind in (Kind.STREET, Kind.BOARD) for token in clause[:4]):
        return False
    verbs = (token for token in [*before[-REACH:], *clause] if token.kind is Kind.MOVE)
    flop_follows = any(token.value == Street.FLOP for token in tokens[index : index + LONG_REACH])
    enters = any(verb.is_verb(Verb.OPEN, Verb.RAISE, Verb.LIMP) for verb in verbs)
    return has.value == "dealt" or (enters and flop_follows)


def is_a_card_due(before: list[Token]) -> bool:
    """Whether a street has just been named and is short of a card, or else has just ended."""
    if latest(before, CLAUSE_ENDS - {Kind.EDGE}).is_verb(Verb.CALL):
        return is_past_the_flop(before)
    told = 0
    for token in reversed(before[-REACH:]):
        if token.kind is Kind.STREET:
            return token.value != "preflop" and told == (2 if token.value == "flop" else 0)
        if token.kind is Kind.SPOKEN or (face(token) and token.kind is not Kind.ARTICLE):
            told += len(face(token)) or 1
        elif token.kind not in PADDING | {Kind.BE, Kind.SUIT, Kind.AMOUNT}:
            break
    return False


def cards_at(tokens: list[Token], index: int, cue: Cue, have: int) -> tuple[Card, ...]:
    """The cards that a token is, in a run that has some already."""
    token = at(tokens, index)
    if token.kind not in CARDISH and token.word in _WORDS_TOO:
        is_card = _is_an_ace if token.word == "a" else _is_a_spelt_card
        return face(token) if is_card(tokens, index, cue, have) else ()
    if (misheard := vocabulary().homophones.get(token.word)) and _is_misheard(
        tokens, index, cue, have
    ):
        return numbered(misheard)
    return face(token)


def _is_misheard(tokens: list[Token], index: int, cue: Cue, have: int) -> bool:
    """ "jack ten for rainbow", "turn is a to"."""
    after = at(tokens, index + 1)
    if after.kind is Kind.SUIT:
        return True
    if not cue.dealt or have >= min(cue.wanted, 3) or after.kind is Kind.AMOUNT:
        return False
    stands_alone = cue.wanted == 1 and after.kind in (Kind.PLAYER, Kind.MOVE)
    return bool(
        have
        or stands_alone
        or at(tokens, index - 1).kind is Kind.ARTICLE
        or (cue.wanted == 3 and face(after))
    )


def _is_a_spelt_card(tokens: list[Token], index: int, cue: Cue, have: int) -> bool:
    """ "as", "ah", "ad" or "at"."""
    token, after = tokens[index], at(tokens, index + 1)
    if token.word == "at":
        return token.text == "AT" or (
            cue.held and not have and after.kind in CLAUSE_ENDS | {Kind.AT, Kind.SUITED}
        )
    beside_a_card, alone = have > 0 or after.kind is Kind.CARDS, after.kind in _AFTER_A_LONE_CARD
    if token.text.istitle():
        return (
            beside_a_card
            or cue.dealt
            or (alone and (after.kind is not Kind.PLAYER or len(after.word) <= 3))
        )
    if beside_a_card and (have < max(cue.wanted, 2) or alone or face(after)):
        return True
    return (cue.dealt and alone) or _heads_a_street_of_shorthand(tokens, index)


def _heads_a_street_of_shorthand(tokens: list[Token], index: int) -> bool:
    """ "... c. as x, b50" and "... c. a: check"."""
    after = at(tokens, index + 1)
    terse = after.kind is Kind.COLON or (after.kind is Kind.MOVE and len(after.word) <= 2)
    return terse and at(tokens, index - 1).kind in SENTENCE_ENDS


def _cannot_follow_an_article(token: Token) -> bool:
    """An emoji, "and", "so" or "he"."""
    is_a_mark = token.kind is Kind.FILLER and not token.word[0].isalnum()
    return is_a_mark or token.kind in (Kind.AND, Kind.THEN) or token.word in ("i", "he", "she")


def _is_an_ace(tokens: list[Token], index: int, cue: Cue, have: int) -> bool:
    """ "flop a 7 2" starts with an ace, and "turn a 7" does not."""
    before, after = at(tokens, index - 1), at(tokens, index + 1)
    if tokens[index].text == "A":
        opens_a_sentence = before.kind in CLAUSE_ENDS and not (have or cue.dealt)
        spelt_out = after.kind in (Kind.RANK, Kind.NUMBER, Kind.MOVE) and len(after.word) > 2
        spelt_out |= ahead(tokens, index + 2, {Kind.AT, Kind.ARTICLE}).value in ("turn", "river")
        return not (
            opens_a_sentence
            and (
                after.kind in _AFTER_AN_ARTICLE
                or spelt_out
                or (after.who is not None and after.who.stranger)
            )
        )
    before_a_subject = before.kind in SENTENCE_ENDS and after.word in ("i", "he", "she")
    if before_a_subject or _heads_a_street_of_shorthand(tokens, index):
        return True
    if have > 0 and before.kind in CARDISH and _cannot_follow_an_article(after):
        return True
    if not (next_cards := face(after)):
        article = after.kind in _AFTER_AN_ARTICLE or (
            not have and after.word in vocabulary().homophones
        )
        return not article and (
            (cue.dealt and have < cue.wanted) or (have > 0 and after.kind in CLAUSE_ENDS)
        )
    if len(after.word) > 2 or len(next_cards) > 1 or next_cards[0][1] != UNKNOWN_SUIT:
        return False
    following = faces_from(tokens, index + 1)
    if cue.held:
        return following == 1 and at(tokens, index + 2).kind in (Kind.SUITED, Kind.SUIT, Kind.AT)
    return have + following in (2, 4) or (have > 0 and before.kind in CARDISH)
