"""The worker that reviews hands in the background: imported ones, and those asked for again."""

import asyncio
from contextlib import suppress
from typing import Final
from uuid import uuid4

import structlog

from lyra_mind.studies import ReviewInputs
from lyra_poker.review import Review
from lyra_shared.aside import aside
from lyra_shared.contracts.hands import ListDueHands, RecordedHand, ReviseHand
from lyra_shared.contracts.imports import AddReviews
from lyra_shared.log.client import Client
from lyra_shared.refusals import Refused
from lyra_shared.settings import Settings

_AT_ONCE: Final = 10
_LOOKS_EVERY: Final = 2
"""Seconds. Mind folds no event that makes a hand due, so it asks."""
_NO_REVIEW: Final = Review(headline="An imported hand", summary="Lyra could not review this hand.")

logger = structlog.get_logger()


async def review_due_hands(client: Client, settings: Settings) -> None:
    while True:
        with suppress(Refused):  # Capture or scouting is away, and the hands stay due.
            while hands := (await client.ask(ListDueHands(limit=_AT_ONCE))).hands:
                await _review(hands, client, settings.symbol)
        await asyncio.sleep(_LOOKS_EVERY)


async def _review(hands: tuple[RecordedHand, ...], client: Client, symbol: str) -> None:
    """In a process of its own, so that no turn shares a thread with an hour of solving."""
    each = [await ReviewInputs.of(hand, client, symbol, needs_the_desk=True) for hand in hands]
    imported = {}
    for hand, review in zip(hands, await aside(_reviews, each), strict=True):
        if review is None:
            logger.error("a hand could not be reviewed", hand=hand.id)
            review = hand.study.review if hand.study.review.summary else _NO_REVIEW
        if hand.import_id:
            imported[hand.id] = review
            continue
        again = ReviseHand(hand_id=hand.id, study=hand.study.but(review=review), if_due=True)
        with suppress(Refused):  # He corrected or deleted it meanwhile.
            await client.insist(again, uuid4().hex)
    if imported:
        await client.insist(AddReviews(reviews=imported), uuid4().hex)


def _reviews(each: list[ReviewInputs]) -> list[Review | None]:
    found: list[Review | None] = []
    for inputs in each:
        try:
            found.append(inputs.review())
        except Exception:  # One hand must not keep the rest waiting for ever.
            found.append(None)
    return found
