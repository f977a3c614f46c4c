"""Who is described but is no opponent: staff, the player himself, family, people elsewhere."""

from typing import Final

from lyra_scouting.identity.message import Deed, Message
from lyra_scouting.identity.phrases import Phrase, is_role
from lyra_scouting.identity.words import WORDS

# How many words such as "who is now" may stand between a man and his whereabouts.
_MOST_FILLERS: Final = 3


def is_bystander(message: Message, phrase: Phrase) -> bool:
    wagers = message.deed(phrase.tail.verb_at) == Deed.WAGER
    return (
        _is_disclaimed(message, phrase, wagers)
        or _is_somebodys(message, phrase, wagers)
        or _has_staff_title(message, phrase, wagers)
        or _is_called_staff(message, phrase, wagers)
        or _is_occupied(message, phrase)
    )


def _is_disclaimed(message: Message, phrase: Phrase, wagers: bool) -> bool:
    """ "I'm the guy in the hoodie", "looks like Mike"; but "looks like Mike is tilting" is Mike."""
    opening = phrase.start - message.article(phrase.start)
    clause = wagers and message[opening - 1] in WORDS.openers
    return WORDS.disclaimers.ends(message.words, opening) and not clause


def _is_somebodys(message: Message, phrase: Phrase, wagers: bool) -> bool:
    """ "My lawyer" and "Mike's wife". "My buddy Mike raised" is in the game, though."""
    if message.possessive(phrase.end - 1) and is_role(message[phrase.end]):
        return True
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
    return equated and message[before - 1] in WORDS.staff


def _is_occupied(message: Message, phrase: Phrase) -> bool:
    """ "The bald guy is dealing", "the bald guy at the gas station"."""
    within = (at for part in phrase.tail.parts for at in range(*part))
    for start in (phrase.head[1], phrase.end, phrase.tail.verb_at, *within):
        for at in range(start, start + _MOST_FILLERS + 1):
            # "The dealer" makes him staff after "is", and not after "I told the bald guy".
            stated = at > start or message[at] not in WORDS.determiners
            if stated and any(w.starts(message.words, at) for w in (WORDS.duties, WORDS.elsewhere)):
                return True
            if message[at] not in WORDS.asides and message[at] not in ("who", "whos", "that"):
                break
    return False
