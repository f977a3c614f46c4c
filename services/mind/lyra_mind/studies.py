"""Reads and reviews hands. Both take a while, so neither is done on the event loop."""

import asyncio
from collections.abc import Iterator, Mapping, Sequence
from typing import Self

from lyra_mind.desk import ask_desk
from lyra_poker.hand import HERO, Hand
from lyra_poker.money import Cents
from lyra_poker.profile import Profile
from lyra_poker.rake import Rake
from lyra_poker.reader import read_hand
from lyra_poker.review import Review, review_hand
from lyra_poker.script.correcting import corrected
from lyra_poker.stakes import Stakes
from lyra_poker.value import Value
from lyra_shared.contracts.desk import Consult, Consultation, Reference
from lyra_shared.contracts.hands import Edit, RecordedHand, Restatement, Study
from lyra_shared.contracts.mind import MessageType
from lyra_shared.contracts.venues import GetVenue
from lyra_shared.log.client import Client


class Reading(Value):
    """A hand that has been read, and not yet reviewed."""

    text: str
    corrections: tuple[str, ...]
    restatement: Restatement | None = None
    edit: Edit | None = None
    hand: Hand
    stack: Cents | None = None
    """The one last logged before the hand was told."""

    @property
    def references(self) -> tuple[Reference, ...]:
        return references_in(self.hand)


def references_in(hand: Hand) -> tuple[Reference, ...]:
    return tuple(
        Reference(player=player.id, text=player.reference, player_id=player.player_id)
        for player in hand.players
        if player.reference and player.id != HERO
    )


def read(
    text: str,
    stakes: Stakes | None,
    symbol: str,
    corrections: Sequence[str] = (),
    restatement: Restatement | None = None,
    stack: Cents | None = None,
) -> Reading:
    """A restatement stands in for the text, until a correction that it took in is taken back."""
    corrections = tuple(corrections)
    taken_in = len(restatement.corrections) if restatement else 0
    if not restatement or restatement.corrections != corrections[:taken_in]:
        hand = read_hand(text, stakes, corrections, symbol, stack)
        return Reading(text=text, corrections=corrections, hand=hand, stack=stack)
    hand = read_hand(restatement.text, stakes, corrections[taken_in:], symbol, stack)
    assumptions = *hand.assumptions, *_assumptions(restatement)
    hand = hand.but(assumptions=assumptions, own=hand.own and restatement.own)
    return Reading(
        text=text, corrections=corrections, restatement=restatement, hand=hand, stack=stack
    )


def _assumptions(restatement: Restatement) -> Iterator[str]:
    yield f"Read as the language model restated it: “{' '.join(restatement.text.split())}”"
    if restatement.asides:
        yield f"The model took these to be no part of the hand: {', '.join(restatement.asides)}."


def reading_of(study: Study) -> Reading:
    return Reading(
        text=study.text,
        corrections=study.corrections,
        restatement=study.restatement,
        edit=study.edit,
        hand=study.hand,
        stack=study.review.logged_stack,
    )


def with_corrections(
    study: Study, corrections: Sequence[str], symbol: str, stakes: Stakes | None = None
) -> Reading:
    """An edited hand starts from its edit, and any other from its text."""
    if study.edit:
        hand = corrected(study.edit.script, corrections, symbol)
        return reading_of(study).but(corrections=tuple(corrections), hand=hand)
    stakes, stack = stakes or study.hand.stakes, study.review.logged_stack
    return read(study.text, stakes, symbol, corrections, study.restatement, stack)


class ReviewInputs(Value):
    """All that a review is made from."""

    hand: Hand
    profiles: dict[str, Profile] = {}
    rake: Rake | None = None
    symbol: str
    stack: Cents | None = None
    """The last logged before the hand."""

    @classmethod
    async def of(
        cls, recorded: RecordedHand, client: Client, symbol: str, *, needs_the_desk: bool = False
    ) -> Self:
        """For a recorded hand, with what is known of its players now."""
        desk = Consultation()
        query = consultation_on(recorded, reading_of(recorded.study))
        if query.text or query.references:
            desk = await (client.ask(query) if needs_the_desk else ask_desk(client, query)) or desk
        venue = (await client.ask(GetVenue(name=recorded.venue))).venue if recorded.venue else None
        return cls(
            hand=recorded.study.hand,
            profiles=without_hindsight(desk.profiles, recorded.id),
            rake=venue.rake if venue else None,
            symbol=symbol,
            stack=recorded.study.review.logged_stack,
        )

    def review(self) -> Review:
        return review_hand(self.hand, self.profiles, self.rake, self.symbol, self.stack)

    async def review_beside(self) -> Review:
        """In a thread, beside the event loop."""
        return await asyncio.to_thread(self.review)


def consultation_on(recorded: RecordedHand, reading: Reading) -> Consult:
    return Consult(
        turn_id=f"hand-{recorded.id}",
        text="" if recorded.import_id else reading.text,  # A site's history describes nobody.
        type=MessageType.HAND,
        at=recorded.at,
        venue=recorded.venue,
        session_id=recorded.session_id,
        references=reading.references,
    )


def without_hindsight(profiles: Mapping[str, Profile], hand_id: int | None) -> dict[str, Profile]:
    """What he showed in this very hand must not judge how it was played."""
    return {
        id: known.but(showdowns=tuple(one for one in known.showdowns if one.hand_id != hand_id))
        for id, known in profiles.items()
    }
