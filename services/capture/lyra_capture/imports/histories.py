"""Hands from a file. They are reviewed afterwards, since a review takes far longer to make."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import datetime, time
from typing import Final, NamedTuple

from lyra_capture.imports.findings import Findings
from lyra_capture.imports.job import Job
from lyra_capture.logbook.fingerprints import hand_fingerprint
from lyra_poker.histories.found import History, Import
from lyra_poker.histories.ohh import count_ohh, is_ohh, read_ohh
from lyra_poker.histories.stars import count_stars, is_stars, read_stars
from lyra_poker.phh import count_phh, is_phh, read_phh
from lyra_poker.review import Review
from lyra_poker.words import load_words
from lyra_shared.contracts.hands import RecordedHand, Study
from lyra_shared.contracts.imports import SharedRow
from lyra_shared.limits import LONGEST_TEXT
from lyra_shared.refusals import invalid, too_large

MOST_HANDS: Final = 10_000
_OPENING: Final = 2_000
_LONGEST_HISTORY: Final = 4 * LONGEST_TEXT
_UNREVIEWED: Final = Review(headline="An imported hand, waiting for its review")


class Format(NamedTuple):
    name: str
    fits: Callable[[str], bool]
    hands_in: Callable[[str], int]
    read: Callable[[str], Import]


_FORMATS: Final = (
    Format("Open Hand History", is_ohh, count_ohh, read_ohh),
    Format("PokerStars", is_stars, count_stars, read_stars),
    Format("PHH", is_phh, count_phh, read_phh),
)


def format_of(text: str) -> Format | None:
    """`None` for what may be a sheet. Hands that Lyra knows of and cannot read are refused."""
    for one in load_words(__package__, "unread.toml")["formats"]:
        if re.search(one["opens"], text[:_OPENING], re.IGNORECASE):
            raise invalid("unsupported", one["message"])
    return next((one for one in _FORMATS if one.fits(text)), None)


def read_hands(
    text: str, written_in: Format, job: Job, findings: Findings
) -> Iterator[RecordedHand | SharedRow]:
    """Each that can be read, or the one that Lyra has in its place. Capture numbers them."""
    findings.layout = written_in.name
    if written_in.hands_in(text) > MOST_HANDS:
        raise too_large(f"That file has too many hands: the limit is {MOST_HANDS:,}.")
    try:
        read = written_in.read(text)
    except ValueError as error:
        raise invalid("unreadable", str(error)) from error
    for skipped in read.skipped:
        findings.skip(skipped.row, skipped.reason)
    known: dict[str, list[int]] = defaultdict(list)
    for hand in job.hands:
        known[hand.fingerprint].append(hand.id)
    for history in read.histories:
        fingerprints = [hand_fingerprint(history.hand, exact=True)]
        fingerprints += [hand_fingerprint(history.hand, exact=False)] if history.hand.hero else []
        if ids := next(filter(None, map(known.get, fingerprints)), None):
            yield SharedRow(table="hands", id=ids.pop())
        else:
            yield _recorded(history, job)


def _recorded(history: History, job: Job) -> RecordedHand:
    at, day = job.at, history.played_on
    if day and 1971 < day.year < 2999:
        at = datetime.combine(day, time(12), job.settings.time_zone)
    study = Study(text=history.text[:_LONGEST_HISTORY], hand=history.hand, review=_UNREVIEWED)
    return RecordedHand(
        id=0, at=at, session_id=None, venue=None, study=study, import_id=job.import_id
    )
