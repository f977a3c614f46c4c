"""Hands as PHH."""

from collections.abc import Iterable

from lyra_poker.phh import write_phhs
from lyra_shared.contracts.hands import RecordedHand


def hands_phhs(stored: Iterable[str]) -> str:
    hands = map(RecordedHand.model_validate_json, stored)
    return write_phhs({recorded.id: recorded.study.hand for recorded in hands}).text
