"""What a review concludes. Equities and shares run from 0 to 1, and an unknown is `None`.

A review is stored as it was made. Fields marked "in stored reviews" are read and no longer written.
"""

from enum import StrEnum

from lyra_poker.hand import Move, Street
from lyra_poker.money import Cents
from lyra_poker.review.choice import Choice, Leak
from lyra_poker.scene import Matchup
from lyra_poker.value import Value


class Intent(StrEnum):
    VALUE = "value"
    BLUFF = "bluff"
    SEMI_BLUFF = "semi_bluff"
    PROTECTION = "protection"
    UNCLEAR = "unclear"


class Result(StrEnum):
    CALLED = "called"
    FOLDED = "folded"
    RAISED = "raised"


class BetVerdict(StrEnum):
    """Whether a bet did what it was for. That alone does not make it a leak."""

    GOT_VALUE = "got_value"
    MISSED_VALUE = "missed_value"
    VALUE_OWNED = "value_owned"
    COOLER = "cooler"
    BLUFF_WORKED = "bluff_worked"
    BLUFF_FAILED = "bluff_failed"
    TOOK_THE_POT = "took_the_pot"
    CALLED = "called"
    RAISED = "raised"
    UNKNOWN = "unknown"


class DecisionVerdict(StrEnum):
    GOOD_CALL = "good_call"
    LOOSE_CALL = "loose_call"
    GOOD_FOLD = "good_fold"
    TIGHT_FOLD = "tight_fold"
    CLOSE = "close"
    CONTINUE = "continue"
    """He has yet to act, and should not fold."""
    FOLD = "fold"
    """He has yet to act, and should."""
    UNKNOWN = "unknown"


class Sizing(Value):
    """In stored reviews: the value bet that earned the most."""

    amount: Cents | None
    share: float
    paid_by: tuple[str, ...]
    """Examples of the worse hands that would call it."""
    assumption: str
    caller: str = "villain"
    may_be_short: bool = False
    """The stacks were not told, and may not cover the amount."""


class Play(Value):
    """Something that the hero did, or has to do."""

    street: Street
    pot: Cents | None = None
    """Before he acts, with any bet he faces, and without chips that he cannot win."""
    holding: str | None = None
    leak: Leak | None = None
    cost: Cents | None = None
    """What the leak loses on average."""

    @property
    def missed_value(self) -> bool:
        return self.leak is not None and self.leak.misses_value


class Bet(Play):
    move: Move
    amount: Cents | None
    share: float | None
    """Of the pot; for a raise, of the pot after calling."""
    all_in: bool
    intent: Intent
    result: Result | None
    verdict: BetVerdict
    met: str | None = None
    """The hand that folded, called or raised, where it came to be known."""
    worse_calls: float | None = None
    """For a value bet: its equity when called."""
    best_size: Sizing | None = None
    """In stored reviews."""
    folds_needed: float | None = None
    folds_expected: float | None = None

    @property
    def missed_value(self) -> bool:
        return self.verdict == BetVerdict.MISSED_VALUE or super().missed_value


class MissedStreet(Play):
    """In stored reviews: a check or a river call where a bet or raise would have been paid."""

    best_size: Sizing


class Decision(Play):
    """A call or a fold."""

    choice: Move | None
    """`None` where the story stops with the hero to act."""
    to_call: Cents | None
    needed: float | None = None
    equity: float | None = None
    against: str | None = None
    typical: bool = False
    """The cards were not told, so the equities are those of a typical hand of that name."""
    by_chart: bool = False
    """Judged by the preflop chart, since raw equity says little with deep stacks."""
    shown: Matchup | None = None
    worst_case: Matchup | None = None
    """Against just the hands of two pair or better."""
    advice: Move | None = None
    raise_to: Cents | None = None
    """Where the advice is to raise."""
    verdict: DecisionVerdict = DecisionVerdict.UNKNOWN

    # In stored reviews: the price where the pot was unknown, and equities against other ranges.
    needed_at_most: float | None = None
    pot_needed: Cents | None = None
    tight: float | None = None
    loose: float | None = None
    ranges: tuple[str, ...] = ()
    playable: float | None = None
    may_be_short: bool = False


class AllIn(Value):
    street: Street
    equity: float
    """In the main pot."""
    against: str
    expected_net: Cents | None
    """Over the main pot and the side pots, before rake like the hand's own result."""
    cooler: bool = False
    """A hand too strong to fold was well behind."""


class Detail(StrEnum):
    POT = "pot"
    BET = "bet"
    TO_CALL = "to_call"
    STACKS = "stacks"
    CARDS = "cards"
    BOARD = "board"
    BLUFFING = "bluffing"
    LOOSENESS = "looseness"
    OTHER = "other"


class Wanted(Value):
    """What a review's question asks for, so that its answer can be put in the right place."""

    what: Detail = Detail.OTHER
    street: Street | None = None
    player: str | None = None


class Review(Value):
    choices: tuple[Choice, ...] = ()
    """Every decision of the hero's that can be judged. The verdicts below are read off these."""
    logged_stack: Cents | None = None
    """The stack that he was taken to have where the story tells none, for judging it again."""
    bets: tuple[Bet, ...] = ()
    decisions: tuple[Decision, ...] = ()
    missed_streets: tuple[MissedStreet, ...] = ()
    """In stored reviews."""
    leaks: tuple[Leak, ...] = ()
    """Biggest first."""
    all_in: AllIn | None = None
    dealt: Matchup | None = None
    """The preflop equity against the cards shown, for a story with no betting in it."""
    question: str | None = None
    """The one missing detail that could change the verdict."""
    wanted: Wanted | None = None
    headline: str = ""
    summary: str = ""

    @property
    def plays(self) -> tuple[Play, ...]:
        return *self.bets, *self.decisions, *self.missed_streets

    @property
    def missed_value(self) -> bool:
        """Whether a reply must speak of value."""
        missed = any(leak.misses_value for leak in self.leaks)
        return missed or any(play.missed_value for play in self.plays)

    def luck(self, net: Cents | None) -> Cents | None:
        """For an all-in: this result, less what it was worth when the money went in."""
        worth = self.all_in.expected_net if self.all_in else None
        return None if net is None or worth is None else net - worth

    def cost_of(self, leak: Leak) -> Cents:
        """What a leak lost in this hand, on average."""
        plays: tuple[Choice | Play, ...] = self.choices or self.plays
        return sum(play.cost or 0 for play in plays if play.leak == leak)
