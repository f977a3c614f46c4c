"""Hands, which capture keeps. The mind reads and reviews them, and capture stores the result."""

from typing import Self

from lyra_poker.cards import Card
from lyra_poker.hand import Action, Hand, Player, Position
from lyra_poker.money import Cents
from lyra_poker.review.model import Review
from lyra_poker.script.model import Script
from lyra_poker.value import Value
from lyra_shared.contracts.sessions import SessionRequest
from lyra_shared.contracts.sums import Filters, Order
from lyra_shared.log.messages import Answer, Done, Event, Moment, Query, Request


class Restatement(Value):
    """A hand in a model's plainer words, which code has held to the player's own."""

    text: str
    corrections: tuple[str, ...] = ()
    """Those that it takes in. Any later ones are applied to it."""
    asides: tuple[str, ...] = ()
    """His amounts and cards that it leaves out as no part of the hand."""
    own: bool = True
    """False for somebody else's hand, which a restatement tells as "I" all the same."""


class Edit(Value):
    """A hand as he tapped it in, or left it in the editor. Its text is never read again."""

    script: Script
    corrections: tuple[str, ...] = ()
    """Those that he had made before. They are part of the script, and kept only as his words."""


class Study(Value):
    """A hand as it was told, and what was made of it then."""

    text: str
    corrections: tuple[str, ...] = ()
    restatement: Restatement | None = None
    """Where there is one, `hand` was read from it."""
    edit: Edit | None = None
    """Where there is one, `hand` is its script with `corrections` applied."""
    hand: Hand
    review: Review


class RecordedHand(Value):
    id: int
    at: Moment
    session_id: str | None
    venue: str | None
    study: Study
    import_id: str | None = None
    """Set for a hand that came from a file, and was not played with Lyra."""
    imported_as: str | None = None
    """Once such a hand is revised, its first fingerprint, by which its file still knows it."""

    @property
    def played_with_lyra(self) -> bool:
        """His own, and not imported. Only such a hand is recalled, or counted by the dream."""
        return self.study.hand.own and self.import_id is None


class HandView(Review):
    """The review, with the hand that it is of. In a preview it has no id."""

    id: int | None = None
    at: Moment | None = None
    session_id: str | None = None
    venue: str | None = None
    text: str
    corrections: tuple[str, ...]
    edited: bool = False
    """He tapped it in or edited it, so `text`, if there is any, is only how he first told it."""
    earlier_corrections: tuple[str, ...] = ()
    """Made before it was edited, and no longer to be taken back."""
    holdem: bool
    own: bool = True
    """False for somebody else's hand, which counts in none of the player's results or leaks."""
    stakes: str | None
    hero_position: Position | None
    hero_cards: tuple[Card, ...]
    hero_net: Cents | None
    board: tuple[Card, ...]
    second_board: tuple[Card, ...]
    pot: Cents | None
    players: tuple[Player, ...]
    actions: tuple[Action, ...]
    assumptions: tuple[str, ...]
    unread: tuple[str, ...]
    problems: tuple[str, ...]

    @classmethod
    def of(cls, study: Study) -> Self:
        hand, hero = study.hand, study.hand.hero
        return cls(
            **dict(study.review),
            text=study.text,
            corrections=study.corrections,
            edited=study.edit is not None,
            earlier_corrections=study.edit.corrections if study.edit else (),
            holdem=hand.holdem,
            own=hand.own,
            stakes=str(hand.stakes) if hand.stakes else None,
            hero_position=hero.position if hero else None,
            hero_cards=hero.cards if hero else (),
            hero_net=hero.net if hero else None,
            board=hand.board,
            second_board=hand.second_board,
            pot=hand.pot,
            players=hand.players,
            actions=hand.actions,
            assumptions=hand.assumptions,
            unread=hand.unread,
            problems=hand.problems,
        )

    @classmethod
    def of_recorded(cls, hand: RecordedHand) -> Self:
        return cls.of(hand.study).but(
            id=hand.id, at=hand.at, session_id=hand.session_id, venue=hand.venue
        )


class OneHand(Answer):
    hand: HandView


class Hands(Answer):
    hands: tuple[HandView, ...]


class WholeHand(Answer):
    recorded: RecordedHand


class RecordHand(SessionRequest[OneHand]):
    """Needs no session."""

    study: Study


class ReviseHand(Request[OneHand], owner="capture"):
    hand_id: int
    study: Study
    if_due: bool = False
    """Refused unless the hand is still due a review, so that it overwrites no correction."""


class ReviewAllAgain(Request[Done], owner="capture"):
    """Makes every hand due. Each keeps its review until the new one is made."""


class DeleteHand(Request[Done], owner="capture"):
    hand_id: int


class HandWritten(Event, owner="capture"):
    """A new hand, or a new reading of an old one."""

    hand: RecordedHand


class HandDeleted(Event, owner="capture"):
    hand_id: int
    reaches_old_turns: bool = False
    """Into chat turns that release 0.1 stored. Its own deletions left them as they were."""


class ReviewsAsked(Event, owner="capture"):
    pass


class DueHands(Answer):
    hands: tuple[RecordedHand, ...]
    count: int
    """In all."""


class ListDueHands(Query[DueHands], owner="capture"):
    """Hands that are waiting for a review."""

    limit: int = 0


class GetHand(Query[WholeHand], owner="capture"):
    """One hand, with all that is stored about it."""

    hand_id: int


class ListHands(Query[Hands], owner="capture"):
    """Hands, by default the newest first."""

    filters: Filters = Filters()
    search: str = ""
    """Each must be a whole word of its text, headline or venue, his holding, or its number."""
    order: Order = Order.NEWEST
    limit: int | None = None
    offset: int = 0
