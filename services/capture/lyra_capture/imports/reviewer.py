"""The worker that reviews imported hands, once their import has finished."""

from collections.abc import Sequence
from typing import Final

import structlog

from lyra_capture.logbook import SHOWN, Logbook
from lyra_poker.review import Review, review_hand
from lyra_shared.aside import aside
from lyra_shared.contracts.hands import RecordedHand
from lyra_shared.contracts.imports import AddReviews, ImportState
from lyra_shared.log.service import Service

_AT_ONCE: Final = 10
_NO_REVIEW: Final = Review(headline="An imported hand", summary="Lyra could not review this hand.")

logger = structlog.get_logger()


async def review_imported_hands(service: Service[Logbook]) -> None:
    """It looks for them only when an import has finished, and not after every stack."""
    book, looked_at = service.state, None
    async for _ in service.changes():
        if looked_at == (
            finished := book.imports.column("key", "WHERE state = ?", ImportState.DONE)
        ):
            continue
        looked_at = finished
        while hands := book.hands.select(f"WHERE unreviewed = 1 AND {SHOWN} LIMIT ?", _AT_ONCE):
            try:
                reviews = await aside(_review, hands, service.settings.symbol)
            except Exception:  # No hand may stop capture, which would then meet it again.
                logger.exception("imported hands could not be reviewed")
                reviews = {hand.id: _NO_REVIEW for hand in hands}
            await service.client.insist(AddReviews(reviews=reviews), f"reviews {list(reviews)}")


def _review(hands: Sequence[RecordedHand], symbol: str) -> dict[int, Review]:
    reviews = {hand.id: review_hand(hand.study.hand, symbol=symbol) for hand in hands}
    return {id: review if review.summary else _NO_REVIEW for id, review in reviews.items()}
