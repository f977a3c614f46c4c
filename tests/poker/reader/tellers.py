"""Plays a legal hand with pokerkit, and tells it in the ways that players do."""

import random
import warnings
from dataclasses import dataclass, field
from itertools import groupby

from pokerkit import Automation, Mode, NoLimitTexasHoldem

from lyra_poker.cards import RANKS

POSITIONS = ["SB", "BB", "UTG", "UTG+1", "MP", "LJ", "HJ", "CO", "BTN"]
SPOKEN_POSITIONS = {
    "SB": "the small blind",
    "BB": "the big blind",
    "UTG": "under the gun",
    "UTG+1": "under the gun plus one",
    "MP": "middle position",
    "LJ": "the lojack",
    "HJ": "the hijack",
    "CO": "the cutoff",
    "BTN": "the button",
}
NAMES = [
    "Walt",
    "Rosa",
    "the kid in the red hat",
    "seat 4",
    "Big Lou",
    "Priya",
    "the old nit",
    "Gus",
    "Denise",
]
UNITS = ["", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
TEENS = [f"{stem}teen" for stem in ("thir", "four", "fif", "six", "seven", "eigh", "nine")]
BELOW_TWENTY = [*UNITS, "eleven", "twelve", *TEENS]
TENS = ["", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
RANK_WORDS = dict(zip(RANKS, ["deuce", *UNITS[3:], "jack", "queen", "king", "ace"], strict=True))
SUIT_WORDS = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}
STREETS = ["Preflop", "Flop", "Turn", "River"]
AUTOMATIONS = tuple(
    set(Automation) - {Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING}
)


@dataclass
class Play:
    street: int
    seat: int
    move: str
    amount: int = 0
    all_in: bool = False


@dataclass
class Played:
    """Amounts are in whole dollars."""

    blinds: tuple[int, int]
    stacks: list[int]
    holes: list[list[str]]
    board: list[str] = field(default_factory=list)
    plays: list[Play] = field(default_factory=list)
    nets: list[int] = field(default_factory=list)
    pot: int = 0
    hero: int = 0

    @property
    def folded(self):
        return {play.seat for play in self.plays if play.move == "fold"}

    @property
    def shown(self):
        live = [seat for seat in range(len(POSITIONS)) if seat not in self.folded]
        return [seat for seat in live if seat != self.hero] if len(live) > 1 else []

    @property
    def involved(self):
        return sorted({play.seat for play in self.plays if play.move != "fold"} | {self.hero})

    def streets(self):
        """Each street's number, its new cards and its plays."""
        plays = {street: list(group) for street, group in groupby(self.plays, lambda p: p.street)}
        for street, cards in enumerate([[], self.board[:3], self.board[3:4], self.board[4:]]):
            if cards or not street:
                yield street, cards, plays.get(street, [])


def play_hand(seed):
    chance = random.Random(seed)
    deck = [rank + suit for rank in RANK_WORDS for suit in SUIT_WORDS]
    chance.shuffle(deck)
    blinds = chance.choice([(1, 2), (1, 3), (2, 5), (5, 10)])
    stacks = [
        chance.choice([15, 40, 100, 100, 200]) * blinds[1] + chance.randrange(20) for _ in POSITIONS
    ]
    hand = Played(blinds, stacks, [[deck.pop(), deck.pop()] for _ in POSITIONS])
    state = NoLimitTexasHoldem.create_state(
        AUTOMATIONS, True, 0, blinds, blinds[1], stacks, len(stacks), mode=Mode.TOURNAMENT
    )
    for hole in hand.holes:
        state.deal_hole("".join(hole))
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        while state.status:
            if state.can_burn_card("??"):
                state.burn_card("??")
                cards = [deck.pop() for _ in range(1 if hand.board else 3)]
                hand.board += cards
                state.deal_board("".join(cards))
            else:
                hand.plays.append(_act(state, chance))
    hand.nets = list(state.payoffs)
    hand.pot = _pot(hand)
    hand.hero = chance.choice(
        sorted({play.seat for play in hand.plays if play.move != "fold"} or {1})
    )
    return hand


def _act(state, chance):
    seat, street, owed = state.actor_index, state.street_index, state.checking_or_calling_amount
    roll = chance.random()
    if roll < 0.25 and state.can_complete_bet_or_raise_to():
        low, high = (
            state.min_completion_betting_or_raising_to_amount,
            state.stacks[seat] + state.bets[seat],
        )
        amount = min(
            high, max(low, max(state.bets) * 2) + chance.randrange(state.total_pot_amount + 5)
        )
        if state.can_complete_bet_or_raise_to(amount):
            move = "raise" if any(state.bets) else "bet"
            state.complete_bet_or_raise_to(amount)
            return Play(street, seat, move, amount, amount == high)
    if owed and roll > (0.4 if street == 0 else 0.7):
        state.fold()
        return Play(street, seat, "fold")
    play = Play(
        street,
        seat,
        "call" if owed else "check",
        state.bets[seat] + owed,
        owed == state.stacks[seat],
    )
    state.check_or_call()
    return play


def _pot(hand):
    pot = 0
    for street, _, plays in hand.streets():
        bets = dict(enumerate(hand.blinds)) if street == 0 else {}
        bets |= {play.seat: play.amount for play in plays if play.move not in ("fold", "check")}
        amounts = sorted([0, 0, *bets.values()])
        pot += sum(amounts[:-1]) + amounts[-2]
    return pot


def _first_folds_left_out(hand, plays):
    """As players tell it: those who fold without putting in a chip go unmentioned."""
    entered = set() if hand.board else {0, 1}
    for play in plays:
        if play.move != "fold" or play.street or play.seat in entered:
            entered.add(play.seat)
            yield play


def forum(hand):
    def name(seat):
        return "Hero" if seat == hand.hero else POSITIONS[seat]

    def tell(play):
        if play.all_in:
            verb = "calls all in for" if play.move == "call" else "shoves"
            return f"{name(play.seat)} {verb} ${play.amount:,}"
        size = {"bet": f" ${play.amount:,}", "raise": f" to ${play.amount:,}"}.get(play.move, "")
        return f"{name(play.seat)} {play.move}s{size}"

    def signs(cards):
        return " ".join(cards).translate(str.maketrans("cdhs", "♣♦♥♠")).replace("T", "10")

    lines = [f"Hero ({POSITIONS[hand.hero]}): {signs(hand.holes[hand.hero])}"]
    lines += [
        f"{STREETS[street]}: {signs(cards)}\n{', '.join(map(tell, plays))}"
        for street, cards, plays in hand.streets()
    ]
    return "\n\n".join(
        lines + [f"{name(seat)} shows {signs(hand.holes[seat])}" for seat in hand.shown]
    )


def _is_plain_whose_turn(hand, street, plays):
    """Two are left, and nobody could take the first bet for the hero's with a check left out."""
    folded = {play.seat for play in hand.plays if play.move == "fold" and play.street < street}
    heads_up = len(folded) == len(POSITIONS) - 2
    return heads_up and all(play.move == "check" or play.seat == hand.hero for play in plays[:1])


def shorthand(hand):
    """Stacks come first, so shoves need no size; heads up after the flop, nobody is named."""

    def name(seat):
        return "H" if seat == hand.hero else POSITIONS[seat]

    def tell(play, named):
        wager = play.move in ("bet", "raise")
        verb = (
            "jam"
            if wager and play.all_in
            else f"{play.move[0]}{play.amount}"
            if wager
            else "x"
            if play.move == "check"
            else play.move[0]
        )
        return f"{name(play.seat)} {verb}" if named else verb

    parts = [
        f"H {POSITIONS[hand.hero]} {''.join(hand.holes[hand.hero])}",
        ", ".join(f"{name(seat)} ${hand.stacks[seat]} stack" for seat in hand.involved),
    ]
    for street, cards, plays in hand.streets():
        named = street == 0 or not _is_plain_whose_turn(hand, street, plays)
        parts.append(
            f"{''.join(cards)} "
            + ", ".join(tell(play, named) for play in _first_folds_left_out(hand, plays))
        )
    return ". ".join(parts + [f"{name(seat)} {''.join(hand.holes[seat])}" for seat in hand.shown])


def prose(hand):
    """Opponents have names, and their positions are told once."""
    placed = {hand.hero}

    def name(seat):
        return "I" if seat == hand.hero else NAMES[seat]

    def tell(play):
        verb = {"bet": f"bet {play.amount}", "raise": f"made it {play.amount}"}.get(
            play.move, f"{play.move}ed"
        )
        if play.all_in:
            verb = f"{'called' if play.move == 'call' else 'moved'} all in for {play.amount}"
        where = "" if play.seat in placed else f" from {SPOKEN_POSITIONS[POSITIONS[play.seat]]}"
        placed.add(play.seat)
        return f"{name(play.seat)} {verb}{where}"

    sentences = [
        f"I was dealt {''.join(hand.holes[hand.hero])} in {SPOKEN_POSITIONS[POSITIONS[hand.hero]]}"
    ]
    for street, cards, plays in hand.streets():
        sentences += [f"The {STREETS[street].lower()} came {' '.join(cards)}"] if cards else []
        sentences += [" and ".join(map(tell, _first_folds_left_out(hand, plays)))] if plays else []
    sentences += [f"{name(seat)} turned over {''.join(hand.holes[seat])}" for seat in hand.shown]
    return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences if sentence)


def dictation(hand):
    def name(seat):
        return "I" if seat == hand.hero else SPOKEN_POSITIONS[POSITIONS[seat]]

    def tell(play):
        s = "" if play.seat == hand.hero else "s"
        size = {"bet": f" {spoken(play.amount)}", "raise": f" to {spoken(play.amount)}"}.get(
            play.move, ""
        )
        if play.all_in:
            verb = "call" if play.move == "call" else "move"
            return f"{name(play.seat)} {verb}{s} all in for {spoken(play.amount)}"
        return f"{name(play.seat)} {play.move}{s}{size}"

    def say(cards):
        return " ".join(f"{RANK_WORDS[rank]} of {SUIT_WORDS[suit]}" for rank, suit in cards)

    words = [f"I'm in {SPOKEN_POSITIONS[POSITIONS[hand.hero]]} with {say(hand.holes[hand.hero])}"]
    for street, cards, plays in hand.streets():
        words += [f"{STREETS[street].lower()} is {say(cards)}"] if cards else []
        words += map(tell, _first_folds_left_out(hand, plays))
    return " ".join(words + [f"{name(seat)} shows {say(hand.holes[seat])}" for seat in hand.shown])


def spoken(number):
    hundreds, rest = divmod(number, 100)
    if hundreds:
        link = " " if rest >= 10 and hundreds < 10 else " hundred and " if rest else " hundred"
        return spoken(hundreds) + link + spoken(rest)
    return BELOW_TWENTY[rest] if rest < 20 else f"{TENS[rest // 10]} {UNITS[rest % 10]}".strip()


TELLERS = [forum, shorthand, prose, dictation]
