"""A board as it is typed into the calculator: "Qh7h2c", "Q72r", "K82ss", "T94 two tone 5h"."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import product
from typing import Final, NamedTuple

from lyra_poker.cards import SUITS, UNKNOWN_SUIT, Card
from lyra_poker.equity import DECK, Seat, masks
from lyra_poker.naming import spaced

_FLOP: Final = 3
_NAMES: Final = "clubs|diamonds|hearts|spades"
TEXTURE: Final = (
    rf"rainbow|rbw?|r|(?:two|2)[ -]?toned?|mono(?:tone)?|(?:two|2|all|three|3) (?:{_NAMES})"
    r"|ccc?|ddd?|hhh?|sss?"
)
"""What may follow a flop, in lower case."""
_CARD: Final = re.compile(r"([2-9tjqka])([cdhs?x]?)")
_ONE: Final = r"(?:[2-9tjqka][cdhs?x]??[\s,/-]*)"
_WITH_TEXTURE: Final = re.compile(rf"({_ONE}{{3}})({TEXTURE})(.*)")
_AT_THE_END: Final = re.compile(rf"({_ONE}{{4,5}})(rainbow|rbw?|r)()")
_SPELLINGS: Final = str.maketrans("♣♦♥❤♠", "cdhhs", "\ufe0f[]")


class _Texture(NamedTuple):
    suits: int
    """How many the flop has."""
    suit: str | None = None
    """The one that it has most of."""

    def fits(self, flop: Sequence[Card]) -> bool:
        counts = Counter(card[1] for card in flop)
        return len(counts) == self.suits and self.suit in (None, counts.most_common(1)[0][0])


def normalised(text: str) -> str:
    return text.translate(_SPELLINGS).replace("10", "T").strip()


def cards_in(text: str) -> list[Card]:
    plain = re.sub(r"[\s,/-]", "", normalised(text)).lower()
    if _CARD.sub("", plain):
        raise ValueError(
            f'"{text[:40]}" is not a list of cards. Write them as 4h5c3c, K72r or K82 two tone.'
        )
    found = _CARD.findall(plain)
    return [Card(rank.upper() + (suit.strip("x") or UNKNOWN_SUIT)) for rank, suit in found]


def ranks_on(text: str) -> list[str]:
    return [rank.upper() for rank, _ in _CARD.findall(_split(text)[0].lower())]


def read_board(
    text: str, seats: Sequence[Seat], dead: Sequence[Card]
) -> tuple[tuple[Card, ...], tuple[str, ...]]:
    """Its cards, and what was assumed of their suits. Raises `ValueError`, for the player.

    A board that says anything of suits gets real ones: as few alike as it allows, and then those
    that the hands hold least. Ranks alone, and a card written with "?", stand for every suit.

    >>> read_board("Ks8s2", [], [])
    (('Ks', '8s', '2c'), ('Took the board as Ks 8s 2c.',))
    """
    written, texture = _split(text)
    told = tuple(cards_in(written))
    if len(told) > 5:
        raise ValueError("A board has five cards at most.")
    unsuited = sum(card[1] == UNKNOWN_SUIT for card in told)
    if not texture and (unsuited in (0, len(told)) or UNKNOWN_SUIT in written):
        return told, ("Averaged over every suit that the board could have.",) * bool(unsuited)
    options = ([Card(c[0] + s) for s in SUITS if c[1] in (s, UNKNOWN_SUIT)] for c in told)
    boards = [
        board
        for board in product(*options)
        if len({*board, *dead}) == len(board) + len({*dead})
        and (not texture or texture.fits(board[:_FLOP]))
    ]
    if not boards:
        raise ValueError(f'No cards fit "{text[:40]}": check its suits.')
    board = _plainest(boards, seats)
    return board, (f"Took the board as {spaced(board)}.",) * bool(unsuited)


def _split(text: str) -> tuple[str, _Texture | None]:
    """The cards, and the words for the flop's suits."""
    plain = normalised(text).lower()
    found = _WITH_TEXTURE.fullmatch(plain) or _AT_THE_END.fullmatch(plain)
    if not found:
        return text, None
    words = found[2]
    if words.startswith("r"):
        texture = _Texture(3)
    elif named := re.search(_NAMES, words):
        texture = _Texture(2 if words.startswith(("two", "2")) else 1, named[0][0])
    elif words[0] in SUITS:
        texture = _Texture(_FLOP + 1 - len(words), words[0])
    else:
        texture = _Texture(1 if words.startswith("mono") else 2)
    return f"{found[1]} {found[3]}", texture


def _plainest(boards: list[tuple[Card, ...]], seats: Sequence[Seat]) -> tuple[Card, ...]:
    """No flush draw that he did not type, and no card that a hand needs."""
    hands = [set(seat) for seat in seats]
    named = [card for seat in hands if len(seat) == 1 for hand in seat for card in hand]
    held = {suit: sum(bool(card & _of_suit(suit)) for card in named) for suit in SUITS}

    def oddness(board: tuple[Card, ...]) -> tuple[int, ...]:
        taken = sum(masks(board))
        blocks = any(all(any(not c & ~taken for c in hand) for hand in seat) for seat in hands)
        alike = [max(Counter(card[1] for card in board[:size]).values()) for size in (3, 4, 5)]
        counts = Counter(card[1] for card in board)
        return blocks, *alike, sum(held[suit] * count**2 for suit, count in counts.items())

    return min(boards, key=oddness)


def _of_suit(suit: str) -> int:
    return sum(masks(card for card in DECK if card[1] == suit))
