"""Who is described but is no opponent: staff, the player himself, family, people elsewhere."""

from itertools import count, takewhile
from typing import Final

from lyra_scouting.identity.message import Deed, Message
from lyra_scouting.identity.phrases import Phrase, is_role, person_length
from lyra_scouting.identity.words import WORDS

# How many words such as "who is now" may stand between a man and his whereabouts.
_MOST_FILLERS: Final = 3


def is_bystander(message: Message, phrase: Phrase) -> bool:
    wagers = message.deed(phrase.tail.verb_at) == Deed.WAGER
    return (
        _is_disclaimed(message, phrase, wagers)
        or _is_landmark(message, phrase)
        or _is_somebodys(message, phrase, wagers)
        or _has_staff_title(message, phrase, wagers)
        or _is_called_staff(message, phrase, wagers)
        or _is_said_to_be_staff(message, phrase)
        or _is_occupied(message, phrase)
    )


def _is_disclaimed(message: Message, phrase: Phrase, wagers: bool) -> bool:
    """ "I'm the guy in the hoodie", "he looks like Mike", "if a guy in a hoodie raises"."""
    opening = phrase.start - message.article(phrase.start)
    if message[opening] in ("a", "some") and message[opening - 1] in WORDS.suppositions:
        return True
    opening -= message[opening - 1] in ("just", "only", "basically")
    # "Looks like Mike is tilting" is about Mike.
    seems = wagers and message[opening - 1] == "like" and message.opens_clause(opening - 2)
    return WORDS.disclaimers.ends(message.words, opening) and not seems


def _is_landmark(message: Message, phrase: Phrase) -> bool:
    """ "Mike's wife", "the brother of Mike", "the guy next to Mike"."""
    if message.possessive(phrase.end - 1) and is_role(message[phrase.end]):
        return True
    opening = phrase.start - message.article(phrase.start)
    if message[opening - 1] == "of" and message[opening - 2] in WORDS.kin:
        return True
    somebody = any(person_length(message, at) for at in range(opening - 3, opening - 1))
    return somebody and WORDS.landmarks.ends(message.words, opening)


def _is_somebodys(message: Message, phrase: Phrase, wagers: bool) -> bool:
    """ "My lawyer". "My buddy Mike raised" is in the game, though."""
    owned = message[phrase.start - 1] in WORDS.possessives or message.possessive(phrase.start - 1)
    core = message.words[phrase.start : phrase.head[1]]
    return owned and not (wagers and any(word in WORDS.tablemates for word in core))


def _has_staff_title(message: Message, phrase: Phrase, wagers: bool) -> bool:
    """ "Dealer Dave", "the purple hair waitress". A bartender may be playing on his night off."""
    end = phrase.head[1]
    if message[end] in WORDS.staff and not message.finite(end):
        return True
    return any(
        message[at] in WORDS.staff and not (wagers and (message.entry(at) or message.entry(at - 1)))
        for at in range(phrase.start, end)
    )


def _is_called_staff(message: Message, phrase: Phrase, wagers: bool) -> bool:
    """ "Dave the dealer", "new dealer, guy with a mullet", "our dealer is the bald guy"."""
    after = phrase.tail.verb_at + (message[phrase.tail.verb_at] in (",", "("))
    if message[after] in ("the", "our") and message[after + 1] in WORDS.staff:
        return after == phrase.head[1] or message.punctuation(after + 2)
    before = phrase.start - message.article(phrase.start) - 1
    equated = message[before] == "is" or (message[before] in (",", "(") and not wagers)
    before -= message[before - 1] in ("tonight", "today", "now", "here")
    return equated and message[before - 1] in WORDS.staff


def _is_said_to_be_staff(message: Message, phrase: Phrase) -> bool:
    """ "The bald guy is the floor", "turned out to be the poker room manager"."""
    verb = phrase.tail.verb_at
    verb += 3 * (message[verb + 1] == "out" and message[verb + 2] == "to")
    copula = message[verb] in ("is", "was", "be") and message[verb + 1] in ("the", "a", "our")
    title = takewhile(
        lambda at: message[at].isalpha() and message[at] not in WORDS.grammar, count(verb + 2)
    )
    return copula and any(message[at] in WORDS.staff for at in title)


def _is_occupied(message: Message, phrase: Phrase) -> bool:
    """ "The bald guy is dealing", "the bald guy at the gas station"."""
    within = (at for part in phrase.tail.parts for at in range(*part))
    for start in (phrase.head[1], phrase.end, phrase.tail.verb_at, *within):
        for at in range(start, start + _MOST_FILLERS + 1):
            if any(w.starts(message.words, at) for w in (WORDS.duties, WORDS.elsewhere)):
                return True
            if message[at] not in WORDS.asides and message[at] not in ("who", "whos", "that"):
                break
    return False
