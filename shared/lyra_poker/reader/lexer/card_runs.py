"""Gathers ranks and suits, however they were written or spoken, into runs of cards."""

from dataclasses import replace
from typing import Final

from lyra_poker.cards import UNKNOWN_SUIT, Card
from lyra_poker.hand import Made, Street
from lyra_poker.reader.facts import Verb
from lyra_poker.reader.lexer.faces import Cue, cards_at, face, is_a_pocket_pair, unsuited
from lyra_poker.reader.tokens import PADDING, Kind, Token, ahead, at, count_and_suit, latest, skip

_LONGEST: Final = 7
_BEFORE_CARDS: Final = PADDING | {
    Kind.BE,
    Kind.AMOUNT,
    Kind.POT,
    Kind.COMMA,
    Kind.SUITED,
    Kind.OF,
    Kind.SIGN,
}
_BETWEEN_CARDS: Final = frozenset(
    {Kind.COMMA, Kind.SLASH, Kind.AND, Kind.THEN, Kind.ARTICLE, Kind.FILLER, Kind.ABOUT}
)
_CARDS_ON: Final[dict[str, int]] = {Street.FLOP: 3, Street.TURN: 1, Street.RIVER: 1}
_MAY_OPEN: Final = frozenset(
    {
        Kind.CARDS,
        Kind.RANK,
        Kind.NUMBER,
        Kind.PAIR,
        Kind.ARTICLE,
        Kind.PLAIN,
        Kind.AT,
        Kind.TO,
        Kind.FOR,
        Kind.UNKNOWN,
    }
)


def read_cards(tokens: list[Token]) -> list[Token]:
    """Turn each run of cards into one CARDS token.

    >>> from lyra_poker.reader.lexer import tokenize
    >>> [t.cards for t in tokenize("ace five of clubs, flop jack 10 for rainbow") if t.cards]
    [('Ac', '5c'), ('J?', 'T?', '4?')]
    """
    done: list[Token] = []
    index = 0
    while index < len(tokens):
        token, end = tokens[index], index + 1
        if is_a_pocket_pair(tokens, index, done):
            named, end = tokens[index + 2], index + 3
            cards = (unsuited(named.value),) * 2
            token = replace(token, kind=Kind.CARDS, cards=cards, end=named.end)
        elif token.kind is Kind.MADE:
            end = _name_of_hand(token, tokens, end)
        elif _is_a_pot(tokens, index, done):
            token = replace(token, kind=Kind.AMOUNT, cards=())
        elif token.kind in _MAY_OPEN and (run := _Run(tokens, index, done).read()):
            token, end = run
        done.append(token)
        index = end
    return done


def _name_of_hand(token: Token, tokens: list[Token], index: int) -> int:
    """The ranks in "set of nines" and "trip kings" belong to the name."""
    rank = skip(tokens, index, {Kind.OF})
    named = at(tokens, rank)
    if named.kind is not Kind.PAIR and not (rank > index and len(named.cards) == 1):
        return index
    if token.value == Made.SET:
        token.cards = (unsuited(named.value or named.cards[0][0]),) * 2
    two_ranks = at(tokens, rank + 1).kind is Kind.AND and at(tokens, rank + 2).kind is Kind.PAIR
    return rank + (3 if two_ranks else 1)


def _is_a_pot(tokens: list[Token], index: int, done: list[Token]) -> bool:
    """The number in "Flop (32)" or "Turn 45:" is not cards."""
    token, after = tokens[index], at(tokens, index + 1)
    if token.kind is not Kind.NUMBER or len(token.cards) == 1:
        return False
    if at(tokens, index - 1).kind is after.kind is Kind.BRACKET:
        return latest(done).kind is not Kind.AMOUNT
    street = latest(done, PADDING | {Kind.COMMA})
    its_cards = len(token.cards) == _CARDS_ON.get(street.value)
    return street.kind is Kind.STREET and not its_cards and not face(after)


def _cue(done: list[Token]) -> Cue:
    word = latest(done, _BEFORE_CARDS)
    if word.value == Verb.PUT:  # "The flop goes 9 7 2"
        word = at(done, len(done) - 2)
    if word.kind in (Kind.HAS, Kind.POCKET):
        return Cue(wanted=2, held=True)
    if word.kind in (Kind.STREET, Kind.BOARD, Kind.RUN) and word.value != Street.PREFLOP:
        return Cue(wanted=_CARDS_ON.get(word.value, 5), dealt=True)
    return Cue()


class _Run:
    """One run of cards, read for as long as the next token fits it."""

    def __init__(self, tokens: list[Token], index: int, done: list[Token]) -> None:
        self.tokens, self.index, self.done, self.cue = tokens, index, done, _cue(done)
        self.cards: tuple[Card, ...] = ()
        self.last = tokens[index]

    def read(self) -> tuple[Token, int] | None:
        start, first = self.index, self.tokens[self.index]
        if first.kind is Kind.PAIR:
            return self._pair(first, first.value), start + 1
        if first.kind is Kind.NUMBER and self.cue.held and len(first.cards) > 2:
            return None  # "I have 345" is a stack.
        while len(self.cards) < _LONGEST and self._take():
            self._take_suit()
        if not self.cards:
            return None
        if self._is_short_for_a_pair(first):
            return self._pair(first, self.cards[0][0]), self.index
        if at(self.tokens, self.index).kind is Kind.HIGH:
            return self._high_card(first), self.index + 1
        size = first.size if self.index == start + 1 else None
        run = replace(
            first,
            kind=Kind.CARDS,
            value="",
            size=size,
            suited=self.last.suited,
            flop_suits=self.last.flop_suits,
            flop_suit=self.last.flop_suit,
        )
        self._take_texture(run)
        run.cards, run.end = self.cards, self.tokens[self.index - 1].end
        return run, self.index

    def _is_short_for_a_pair(self, first: Token) -> bool:
        """ "pocket 9", or "I had 9s"."""
        plural = self.cue.held and first.word[0].isdigit() and first.word.endswith("s")
        return len(self.cards) == 1 and (
            plural or latest(self.done, {Kind.COLOUR}).kind is Kind.POCKET
        )

    def _pair(self, token: Token, rank: str) -> Token:
        colour = latest(self.done, {Kind.POCKET})
        suits = colour.value if colour.kind is Kind.COLOUR else UNKNOWN_SUIT * 2
        pocket = latest(self.done, {Kind.COLOUR}).kind is Kind.POCKET
        cards = tuple(Card(rank + suit) for suit in suits)
        return replace(
            token, kind=Kind.CARDS, cards=cards, size=None, value="" if pocket else "plural"
        )

    def _high_card(self, token: Token) -> Token:
        """ "Queen high" is no pair, and "king high flush" or "ace high flop" is no card."""
        noun = at(self.tokens, self.index + 1)
        describes = self.cue.dealt or noun.kind in (Kind.MADE, Kind.STREET, Kind.BOARD)
        return replace(
            token,
            kind=Kind.FILLER if describes else Kind.MADE,
            value=Made.NOTHING,
            cards=(),
            size=None,
        )

    def _cards_at(self, index: int) -> tuple[Card, ...]:
        return cards_at(self.tokens, index, self.cue, len(self.cards))

    def _take(self) -> bool:
        index = self.index
        if self.cards and self._may_pause():
            while (
                index < self.index + 4
                and at(self.tokens, index).kind in _BETWEEN_CARDS
                and not self._cards_at(index)
            ):
                index += 1
        cards = self._cards_at(index)
        if not cards or (self.cards and not self._goes_on_with(index, cards)):
            return False
        self.cards, self.last, self.index = self.cards + cards, self.tokens[index], index + 1
        return True

    def _may_pause(self) -> bool:
        """Whether the run goes on past a comma or an "and", as in "king, seven and a deuce"."""
        if self.cue.wanted:
            return len(self.cards) < self.cue.wanted
        listed = at(self.tokens, self.index).kind in (Kind.COMMA, Kind.SLASH)
        return listed and len(self.last.cards) <= 1 and len(self.cards) < 3

    def _goes_on_with(self, index: int, cards: tuple[Card, ...]) -> bool:
        """Whether these cards are more of this run, and not a size or the start of another."""
        have, token, cue = len(self.cards), self.tokens[index], self.cue
        names_its_street = ahead(self.tokens, index + 1, PADDING | {Kind.AT}).kind is Kind.STREET
        if have >= 3 and index > self.index and names_its_street:
            return False
        after_a_suit = self.cards[-1][1] != UNKNOWN_SUIT
        if len(cards) > 1:
            omaha = (
                cue.held
                and have == len(cards) == 2
                and after_a_suit
                and cards[0][1] != UNKNOWN_SUIT
            )
            a_size = token.size is not None and (have >= 3 or after_a_suit or not cue.dealt)
            return omaha or (
                not a_size and have + len(cards) <= (cue.wanted or (5 if have >= 3 else 3))
            )
        if token.size and (
            0 < cue.wanted < 3
            or (after_a_suit and at(self.tokens, index + 1).kind is not Kind.SUIT)
        ):
            return have < cue.wanted
        a_holding = have == len(self.last.cards) == 2
        return not a_holding or cue.dealt or latest(self.done).kind is Kind.AT

    def _take_suit(self) -> None:
        """A suit names the last card, or both hole cards, or a whole flop if it says "all"."""
        self.index += self._words_before_a_suit()
        token, cards = at(self.tokens, self.index), self.cards
        in_hand = len(cards) == 2 and not self.cue.dealt and cards[0][0] != cards[1][0]
        doubled = token.kind is Kind.TEXTURE and len(token.value) == 2 and in_hand  # "QJ cc"
        if token.kind not in (Kind.SUIT, Kind.ALL_SUIT) and not doubled:
            return
        suit = token.value[1] if doubled else token.value
        bare_flop = (
            len(cards) == 3
            and all(card[1] == UNKNOWN_SUIT for card in cards)
            and not token.word.startswith("of")
        )
        first = 0 if token.kind is Kind.ALL_SUIT or in_hand or bare_flop else len(cards) - 1
        self.cards = tuple(
            Card(card[0] + suit) if index >= first and card[1] == UNKNOWN_SUIT else card
            for index, card in enumerate(cards)
        )
        self.index += 1

    def _words_before_a_suit(self) -> int:
        """In "turn 5, a heart" and "K72, three hearts" the suit belongs to the cards told."""
        index = skip(self.tokens, self.index, {Kind.COMMA})
        word, suit = at(self.tokens, index).word, at(self.tokens, index + 1)
        if suit.kind is not Kind.SUIT or suit.word.startswith("of"):
            return 0
        counts = {1: ("a",), 3: ("three", "3")}.get(len(self.cards), ())
        return index + 1 - self.index if word in counts else 0

    def _take_texture(self, run: Token) -> None:
        """The "suited" after two cards, or the "rainbow" after a flop."""
        index = skip(self.tokens, self.index, {Kind.COMMA, Kind.BRACKET})
        token, count = at(self.tokens, index), len(self.cards)
        letter = token.word if index == self.index and not at(self.tokens, index + 1).size else ""
        if count == 2 and (token.kind is Kind.SUITED or letter in ("s", "o")):
            run.suited = token.value == "yes" or letter == "s"
        elif count >= 3 and (token.kind is Kind.TEXTURE or letter == "r"):
            run.flop_suits, run.flop_suit = (3, None) if letter == "r" else count_and_suit(token)
        elif count >= 2 and token.kind is Kind.ALL_SUIT:
            self.index = index
            self._take_suit()
        else:
            return
        self.index = index + 1
