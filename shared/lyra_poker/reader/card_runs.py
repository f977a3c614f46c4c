"""Gathers ranks and suits, however they were written or spoken, into runs of cards."""

from dataclasses import replace
from typing import Final

from lyra_poker.cards import RANKS, UNKNOWN_SUIT, Card
from lyra_poker.hand import Made, Street
from lyra_poker.reader.facts import Verb
from lyra_poker.reader.tokens import CLAUSE_ENDS, PADDING, Kind, Token, ahead, at, latest, skip
from lyra_poker.reader.vocabulary import vocabulary

_CARDISH: Final = frozenset({Kind.CARDS, Kind.RANK, Kind.NUMBER})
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
    {Kind.COMMA, Kind.SLASH, Kind.AND, Kind.THEN, Kind.ARTICLE, Kind.FILLER}
)
_STREET_LETTERS: Final = {
    "p": Street.PREFLOP,
    "f": Street.FLOP,
    "t": Street.TURN,
    "r": Street.RIVER,
}
_WORDS_TOO: Final = {"a": ("A?",), "as": ("As",), "ah": ("Ah",), "ad": ("Ad",), "at": ("A?", "T?")}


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
        if token.kind is Kind.MADE:
            end = _name_of_hand(token, tokens, end)
        elif _is_pot(token, tokens, index, done):
            token = replace(token, kind=Kind.AMOUNT, cards=())
        elif run := _Run(tokens, index, done).read():
            token, end = run
        done.append(token)
        index = end
    return done


def read_street_letters(tokens: list[Token]) -> list[Token]:
    """Find the letters that stand for streets, before "R: 2" can be taken for a raise."""
    flop_seen, run = False, 0
    for index, token in enumerate(tokens):
        if street := _street_letter(tokens, index, flop_seen):
            token.kind, token.value, token.cards = Kind.STREET, street, ()
        run = run + len(_face(token)) if _face(token) else 0
        flop_seen |= run >= 3 or token.value == Street.FLOP
    return tokens


def _street_letter(tokens: list[Token], index: int, flop_seen: bool) -> Street | None:
    """ "T: 9" is the turn, where "T 9 2" starts with a ten and "r 30" is a raise."""
    token = tokens[index]
    street = _STREET_LETTERS.get(token.word)
    starts = at(tokens, index - 1).kind in CLAUSE_ENDS
    if street is None or not (starts or token.text.isupper()):
        return None
    if street is Street.PREFLOP:
        return street if starts else None
    first = skip(tokens, index + 1, {Kind.COLON, Kind.BRACKET, Kind.COMMA, Kind.AMOUNT, Kind.POT})
    if (
        at(tokens, first - 1).kind is at(tokens, first + 1).kind is Kind.BRACKET
        and at(tokens, first).size
    ):
        first = skip(tokens, first + 1, {Kind.COLON, Kind.BRACKET, Kind.COMMA})
    cards = 0
    while cards < 5 and (found := _face(at(tokens, first))):
        cards, first = cards + len(found), first + 1
    if street is Street.FLOP:
        return street if cards == 3 and starts and not flop_seen else None
    in_a_run = at(tokens, index - 1).kind in _CARDISH | {Kind.STREET, Kind.BE}
    return street if cards == 1 and flop_seen and not in_a_run else None


def _face(token: Token) -> tuple[Card, ...]:
    """The cards that a token is, if it is cards at all."""
    if token.kind is Kind.RANK:
        return (Card(token.value + UNKNOWN_SUIT),)
    if token.kind in _CARDISH:
        return token.cards
    return tuple(map(Card, _WORDS_TOO.get(token.word, ())))


def _name_of_hand(token: Token, tokens: list[Token], index: int) -> int:
    """The ranks in "set of nines" and "trip kings" belong to the name."""
    rank = skip(tokens, index, {Kind.OF})
    named = at(tokens, rank)
    if named.kind is not Kind.PAIR and not (rank > index and len(named.cards) == 1):
        return index
    if token.value == Made.SET:
        token.cards = (Card((named.value or named.cards[0][0]) + UNKNOWN_SUIT),) * 2
    twice = at(tokens, rank + 1).kind is Kind.AND and at(tokens, rank + 2).kind is Kind.PAIR
    return rank + (3 if twice else 1)


def _is_pot(token: Token, tokens: list[Token], index: int, done: list[Token]) -> bool:
    """The number in "Flop (32)" or "Turn 45: Kd"."""
    if token.kind is not Kind.NUMBER or len(token.cards) == 1:
        return False
    bracketed = at(tokens, index - 1).kind is Kind.BRACKET is at(tokens, index + 1).kind
    street = latest(done, PADDING | {Kind.COMMA})
    too_many = len(token.cards) != 3 or street.value != Street.FLOP
    return bracketed or (
        street.kind is Kind.STREET and too_many and not _face(at(tokens, index + 1))
    )


class _Run:
    """One run of cards. The word before it says how many to expect."""

    def __init__(self, tokens: list[Token], index: int, done: list[Token]) -> None:
        self.tokens, self.index = tokens, index
        self.run = replace(tokens[index], kind=Kind.CARDS, value="", cards=())
        cue = latest(done, _BEFORE_CARDS)
        if cue.kind is Kind.MOVE and cue.value == Verb.PUT:
            cue = at(done, len(done) - 2)
        self.held = cue.kind in (Kind.HAS, Kind.POCKET)
        self.dealt = cue.kind in (Kind.STREET, Kind.BOARD, Kind.RUN) and cue.value != Street.PREFLOP
        self.wanted = 2 if self.held else 0
        if self.dealt:
            self.wanted = {Street.FLOP: 3, Street.TURN: 1, Street.RIVER: 1}.get(cue.value, 5)  # type: ignore[call-overload]
        self.on = latest(done).kind is Kind.AT
        self.pocket = latest(done, {Kind.COLOUR}).kind is Kind.POCKET
        self.colour = latest(done, {Kind.POCKET})

    def read(self) -> tuple[Token, int] | None:
        start = self.index
        if self.tokens[start].kind is Kind.PAIR:
            return self._pair(self.tokens[start].value), start + 1
        if not self._opens():
            return None
        while len(self.run.cards) < 7 and self._take():
            self._suits()
        run = self.run
        if not run.cards:
            return None
        if len(run.cards) == 1 and (
            self.pocket or (self.held and run.cards[0][1] == "s" and run.text[0].isdigit())
        ):
            return self._pair(run.cards[0][0]), self.index
        if at(self.tokens, self.index).kind is Kind.HIGH:
            return self._high(), self.index + 1
        if self.index > start + 1:
            run.size = None
        self._texture()
        run.end = self.tokens[self.index - 1].end
        return run, self.index

    def _opens(self) -> bool:
        token = self.tokens[self.index]
        if token.kind is Kind.NUMBER and self.held:
            return len(token.cards) in (1, 2) or token.text == "1010"
        return bool(self._cards_at(self.index))

    def _pair(self, rank: str) -> Token:
        suits = self.colour.value if self.colour.kind is Kind.COLOUR else UNKNOWN_SUIT * 2
        cards = tuple(Card(rank + suit) for suit in suits)
        return replace(self.run, cards=cards, size=None, value="" if self.pocket else "plural")

    def _high(self) -> Token:
        """ "Queen high" is no pair, and "king high flush" or "ace high flop" is no card."""
        describes = at(self.tokens, self.index + 1).kind in (Kind.MADE, Kind.STREET, Kind.BOARD)
        kind = Kind.FILLER if describes or self.dealt else Kind.MADE
        return replace(self.run, kind=kind, value=Made.NOTHING, cards=(), size=None)

    def _cards_at(self, index: int) -> tuple[Card, ...]:
        token = at(self.tokens, index)
        if token.word in _WORDS_TOO:
            return _face(token) if self._is_ace(index) else ()
        misheard = vocabulary().homophones.get(token.word, 0)
        if misheard >= 2 and self._is_misheard(index):
            return (Card(RANKS[misheard - 2] + UNKNOWN_SUIT),)
        return _face(token)

    def _is_misheard(self, index: int) -> bool:
        after = at(self.tokens, index + 1)
        if after.kind is Kind.SUIT:
            return True
        short = len(self.run.cards) < min(self.wanted, 3) and after.kind is not Kind.AMOUNT
        follows = bool(self.run.cards) or at(self.tokens, index - 1).kind is Kind.ARTICLE
        leads = self.wanted == 3 and bool(_face(after))
        return (
            short
            and self.wanted != 2
            and (follows or leads or (self.wanted == 1 and after.kind in (Kind.PLAYER, Kind.MOVE)))
        )

    def _is_ace(self, index: int) -> bool:
        """Whether "a", "as", "ah", "ad" or "at" is a card here."""
        token, after = self.tokens[index], at(self.tokens, index + 1)
        have = len(self.run.cards)
        if not token.text.isascii() or token.text == "AT":
            return True
        if token.word == "at":
            return self.held and not have and after.kind in CLAUSE_ENDS | {Kind.AT, Kind.SUITED}
        following = 0
        while following < 5 and _face(at(self.tokens, index + 1 + following)):
            following += 1
        if token.word != "a":
            beside_card = bool(have) or (following > 0 and after.kind is Kind.CARDS)
            bare = after.kind in CLAUSE_ENDS | {Kind.COLON, Kind.MOVE, Kind.PLAYER, Kind.STREET}
            if token.text.istitle():
                return (
                    beside_card
                    or self.dealt
                    or (bare and after.kind is not Kind.PLAYER)
                    or after.word in ("x", "h")
                )
            return (beside_card and (have < max(self.wanted, 2) or following > 0 or bare)) or (
                self.dealt and bare
            )
        noun = after.kind in (
            Kind.UNKNOWN,
            Kind.PLAIN,
            Kind.MADE,
            Kind.BLANK,
            Kind.SUITED,
            Kind.COLOUR,
            Kind.AMOUNT,
            Kind.SUIT,
            Kind.NOISE,
            Kind.FILLER,
            Kind.BOMB,
            Kind.LIMPED,
            Kind.POT,
            Kind.POCKET,
        )
        if token.text == "A":
            starts = at(self.tokens, index - 1).kind in CLAUSE_ENDS and not have and not self.dealt
            return not starts or not (
                noun or after.kind is Kind.RANK or (after.kind is Kind.MOVE and len(after.text) > 3)
            )
        if not following:
            return not noun and (
                (have < self.wanted and self.dealt) or (have > 0 and after.kind in CLAUSE_ENDS)
            )
        spelt_out = after.text.isalpha() and len(after.text) > 2
        if spelt_out or len(_face(after)) > 1 or _face(after)[0][1] != UNKNOWN_SUIT:
            return False
        if self.held:
            return following == 1 and at(self.tokens, index + 2).kind in (
                Kind.SUITED,
                Kind.SUIT,
                Kind.AT,
            )
        return have + following in (2, 4) or (
            have > 0 and at(self.tokens, index - 1).kind in _CARDISH
        )

    def _take(self) -> bool:
        have = len(self.run.cards)
        index = self.index
        if have and not self._cards_at(index) and self._may_pause():
            while (
                index < self.index + 4
                and at(self.tokens, index).kind in _BETWEEN_CARDS
                and not self._cards_at(index)
            ):
                index += 1
        cards, token = self._cards_at(index), at(self.tokens, index)
        if not cards or (have and not self._continues(token, cards, index)):
            return False
        self.run.cards += cards
        self.run.suited = token.suited
        self.run.flop_suits = token.flop_suits or self.run.flop_suits
        self.whole = len(cards) > 1
        self.index = index + 1
        return True

    def _may_pause(self) -> bool:
        """Whether the run goes on past a comma or an "and", as in "king, seven and a deuce"."""
        if self.wanted:
            return len(self.run.cards) < self.wanted
        mark = at(self.tokens, self.index)
        return mark.kind in (Kind.COMMA, Kind.SLASH) and not self.whole and len(self.run.cards) < 3

    def _continues(self, token: Token, cards: tuple[Card, ...], index: int) -> bool:
        have = len(self.run.cards)
        if at(self.tokens, index + 1).kind in (Kind.CROWD, Kind.HEADS, Kind.WAYS):
            return False
        if (
            index > self.index
            and ahead(self.tokens, index + 1, PADDING | {Kind.AT}).kind is Kind.STREET
            and have >= 3
        ):
            return False
        if len(cards) > 1:
            room = self.wanted or (5 if have >= 3 else 3)
            omaha = self.held and have == 2 and cards[0][1] != UNKNOWN_SUIT and len(cards) == 2
            return omaha or (have + len(cards) <= room and not (token.size and have >= 3))
        if token.size and have >= self.wanted > 0 and self.wanted < 3:
            return False
        if (
            token.size
            and self.run.cards[-1][1] != UNKNOWN_SUIT
            and at(self.tokens, index + 1).kind is not Kind.SUIT
        ):
            return have < self.wanted
        return not (self.whole and have == 2 and not self.dealt and not self.on)

    def _suits(self) -> None:
        token, cards = at(self.tokens, self.index), self.run.cards
        suit = token.value
        if (
            token.kind is Kind.TEXTURE
            and len(token.text) == 2
            and len(cards) == 2
            and not self.dealt
        ):
            suit = token.word[0]
        elif token.kind not in (Kind.SUIT, Kind.ALL_SUIT):
            return
        paired = len(cards) == 2 and cards[0][0] == cards[1][0]
        every = token.kind is Kind.ALL_SUIT or (len(cards) == 2 and not self.dealt and not paired)
        every |= (
            len(cards) == 3
            and token.word.endswith("s")
            and all(card[1] == UNKNOWN_SUIT for card in cards)
            and not token.word.startswith("of")
        )
        self.run.cards = tuple(
            Card(card[0] + suit) if card[1] == UNKNOWN_SUIT and (every or last) else card
            for card, last in zip(cards, [False] * (len(cards) - 1) + [True], strict=True)
        )
        self.index += 1

    def _texture(self) -> None:
        index = skip(self.tokens, self.index, {Kind.COMMA, Kind.BRACKET})
        token, count = at(self.tokens, index), len(self.run.cards)
        if count == 2 and (
            token.kind is Kind.SUITED
            or (token.word in ("s", "o") and not at(self.tokens, index + 1).size)
        ):
            self.run.suited = token.value == "yes" or token.word == "s"
        elif count >= 3 and token.kind is Kind.TEXTURE:
            self.run.flop_suits = int(token.value)
        elif (
            count == 3
            and token.word == "r"
            and index == self.index
            and not at(self.tokens, index + 1).size
        ):
            self.run.flop_suits = 3
        elif count >= 2 and token.kind is Kind.ALL_SUIT:
            self.index = index
            self._suits()
            return
        else:
            return
        self.index = index + 1
