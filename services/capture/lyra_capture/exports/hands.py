"""Hands as PHH, and as PokerStars text."""

from collections.abc import Iterable

from lyra_poker.histories.stars import is_stars
from lyra_poker.histories.stars_export import write_stars
from lyra_poker.phh import TooPartial, left_out_note, replayed, write_phhs
from lyra_shared.contracts.hands import RecordedHand


def hands_phhs(stored: Iterable[str]) -> str:
    hands = map(RecordedHand.model_validate_json, stored)
    return write_phhs({recorded.id: recorded.study.hand for recorded in hands}).text


def hands_stars(stored: Iterable[str]) -> str:
    """One that came in as such text goes out as it came, unless he has edited it."""
    notes, texts = "", []
    for one in map(RecordedHand.model_validate_json, stored):
        try:
            if one.import_id and not one.study.edit and is_stars(one.study.text):
                texts.append(one.study.text)
            else:
                hand = replayed(one.study.hand)
                texts.append(write_stars(one.id, hand, one.at, one.venue or "Lyra"))
        except TooPartial as why:
            notes += left_out_note(one.id, str(why))
    return "".join(f"{part.rstrip()}\n\n\n\n" for part in (notes, *texts) if part)
