"""What is on record of the player's own game: a hand by its number, his notes, his leaks."""

import re
from collections import Counter
from typing import Final

from lyra_mind.answers.words import WORDS
from lyra_mind.turn.draft import Draft
from lyra_mind.wording import any_of
from lyra_shared.contracts.hands import GetHand, ListHands
from lyra_shared.contracts.notes import ListNotes
from lyra_shared.refusals import Reason, Refused
from lyra_shared.wording import clipped

_HAND_NUMBER: Final = re.compile(r"(?:hand #?|(?:^|about |me |was )#)(\d{1,7})\W*$|hand #(\d{1,7})")
ABOUT_THE_LAST_HAND: Final = any_of(WORDS.about_the_last_hand)
_ASKS_FOR_NOTES: Final = any_of(WORDS.asks_for_notes)
_ASKS_FOR_LEAKS: Final = any_of(WORDS.asks_for_leaks)
_HANDS_SURVEYED: Final = 60
_SHOWN: Final = 3
_TURNS_ON_A_HAND: Final = 3
"""After this many, "was that ok?" has moved on to something else."""


async def answer(text: str, draft: Draft) -> str | None:
    if found := _HAND_NUMBER.search(text):
        return await hand(int(found[1] or found[2]), draft)
    if draft.last_hand and ABOUT_THE_LAST_HAND.search(text) and _still_on_a_hand(draft):
        return await hand(draft.last_hand, draft)
    if _ASKS_FOR_LEAKS.search(text):
        return await leaks(draft)
    if _ASKS_FOR_NOTES.search(text) and not draft.turn.desk.mentions:
        return await notes(draft)
    return None


async def hand(number: int, draft: Draft) -> str:
    try:
        recorded = (await draft.look_up(GetHand(hand_id=number))).recorded
    except Refused as refused:
        if refused.reason is not Reason.NOT_FOUND:
            raise
        return f"There is no hand #{number}."
    review = recorded.study.review
    return f"Hand #{number}, {draft.day(recorded.at)}: {review.headline}. {review.summary}"


async def notes(draft: Draft) -> str:
    written = (await draft.look_up(ListNotes())).notes
    if not written:
        return "No notes yet. Start a message with “note:” to keep one."
    latest = (f"{draft.day(one.at)}: “{clipped(one.text, 160)}”" for one in written[:_SHOWN])
    more = f" The other {len(written) - _SHOWN} are under Notes." if len(written) > _SHOWN else ""
    return " ".join(latest) + more


async def leaks(draft: Draft) -> str:
    hands = (await draft.look_up(ListHands(limit=_HANDS_SURVEYED))).hands
    if not hands:
        return "I can only find leaks in hands you’ve told me, and there are none yet."
    surveyed = f"your last {len(hands)} hands" if hands[1:] else "the one hand you’ve told me"
    found = Counter(leak for hand in hands for leak in hand.leaks)
    if not found:
        return f"I found no leak in {surveyed}."
    lines = []
    for leak, times in found.most_common(_SHOWN):
        latest = next(hand.id for hand in hands if leak in hand.leaks)
        lines.append(f"{leak.habit} ({f'{times} times, last in ' * (times > 1)}#{latest})")
    return f"In {surveyed}: {'; '.join(lines)}."


def _still_on_a_hand(draft: Draft) -> bool:
    return any(turn.hand for turn in draft.earlier[-_TURNS_ON_A_HAND:])
