"""Hands from PHH files. They are reviewed afterwards, since a review takes far longer to make."""

from collections import Counter
from datetime import datetime, time
from typing import Final

from lyra_capture.imports.findings import Findings
from lyra_capture.imports.job import Job
from lyra_capture.imports.marks import hand_mark
from lyra_poker.phh import History, read_phh
from lyra_poker.review import Review
from lyra_shared.contracts.hands import RecordedHand, Study
from lyra_shared.limits import LONGEST_TEXT
from lyra_shared.refusals import invalid, too_large

MOST_HANDS: Final = 10_000
_LONGEST_HISTORY: Final = 4 * LONGEST_TEXT
_UNREVIEWED: Final = Review(headline="An imported hand, waiting for its review")


def new_hands(text: str, job: Job, findings: Findings) -> tuple[list[RecordedHand], int]:
    """Those that Lyra does not have, and how many could be read. Capture numbers them."""
    findings.layout = "PHH"
    if text.count("starting_stacks") > MOST_HANDS:
        raise too_large(f"That file has too many hands: the limit is {MOST_HANDS:,}.")
    try:
        read = read_phh(text)
    except ValueError as error:
        raise invalid("unreadable", str(error)) from error
    for skipped in read.skipped:
        findings.skip(skipped.row, skipped.reason)
    known, hands = Counter(job.hand_marks), []
    for history in read.histories:
        marks = [hand_mark(history.hand, exact=True)]
        marks += [hand_mark(history.hand, exact=False)] if history.hand.hero else []
        if mark := next((mark for mark in marks if known[mark]), None):
            known[mark] -= 1
        else:
            hands.append(_recorded(history, job))
    return hands, len(read.histories)


def _recorded(history: History, job: Job) -> RecordedHand:
    at, day = job.at, history.played_on
    if day and 1971 < day.year < 2999:
        at = datetime.combine(day, time(12), job.settings.time_zone)
    study = Study(text=history.text[:_LONGEST_HISTORY], hand=history.hand, review=_UNREVIEWED)
    return RecordedHand(
        id=0, at=at, session_id=None, venue=None, study=study, import_id=job.import_id
    )
