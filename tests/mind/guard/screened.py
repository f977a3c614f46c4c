"""A turn with its facts, and what the guard makes of a reply to it."""

from datetime import UTC, datetime
from functools import cache

from lyra_mind.guard import screening_for
from lyra_poker.reader import read_hand
from lyra_poker.review import facts, review_hand
from lyra_poker.stakes import Stakes
from lyra_shared.contracts.chat import Turn
from lyra_shared.contracts.hands import HandView, Study
from lyra_shared.contracts.mind import MessageType

NEWS, FEELING, TALK = "table broke", "I'm tilted", "should I open wider, they fold 30% of the time"
TYPES = {NEWS: MessageType.STATUS, FEELING: MessageType.MENTAL, TALK: MessageType.CHAT}


@cache
def told(text, stakes="1/3"):
    """A turn, and the facts that a model would get for it."""
    turn = Turn(id="t", at=datetime.now(UTC), text=text, type=TYPES.get(text, MessageType.HAND))
    if text in TYPES:
        return turn, [text]
    hand = read_hand(text, Stakes.parse(stakes))
    review = review_hand(hand)
    view = HandView.of(Study(text=text, hand=hand, review=review))
    return turn.but(hand=view), [text, review.summary, *facts(hand, review)]


def screen(turn, grounds, reply):
    screening = screening_for(turn, ["", *grounds])
    for character in reply:
        screening.hear(character)
    screening.end()
    return screening
