"""What comes with a reference and bears on who is meant: a question, or another room."""

from typing import Final

from lyra_scouting.desk.words import is_question, leading_up, pattern
from lyra_scouting.identity.words import WORDS
from lyra_shared.venues import venue_key

_INVERTED: Final = pattern(r"(?:^|[.;!\n]) (?:<small_talk>,? )?<before_a_subject>\s+$")
_FROM: Final = pattern(r" [,(]? from\s+(?:the\s+|my\s+|our\s+)?")
_A_ROOM: Final = pattern(r"(?P<room>(?:[\w'’/]+\s+){1,3}?)<rooms>\)?")
_WORDS: Final = pattern(r"[\w'’]+(?:\s[\w'’]+){0,3}")
_NO_ROOM: Final = pattern("<this_room>")


def is_asked(text: str, start: int) -> bool:
    """Whether whoever is spoken of here is in a question: "is Rick a nit"."""
    return is_question(text, start) or leading_up(_INVERTED, text, start) is not None


def room_after(text: str, at: int, venues: frozenset[str]) -> tuple[str, int] | None:
    """The room in "… from the Rivers game", and where that ends. `venues` are keys.

    >>> room_after("mike from the rivers is a nit", 4, frozenset({"rivers"}))
    ('rivers', 20)
    """
    lead = _FROM.match(text, at)
    if not lead or _NO_ROOM.match(text, lead.end()) or not (said := _WORDS.match(text, lead.end())):
        return None
    if (room := _A_ROOM.match(text, lead.end())) and _could_be_a_room(room["room"]):
        whole = venue_key(room[0]) in venues
        return (room[0] if whole else room["room"].strip()), room.end()
    words = said[0].split()
    for phrase in (" ".join(words[:n]) for n in range(len(words), 0, -1)):
        named = phrase == words[0] and phrase.istitle() and _could_be_a_room(phrase)
        if named or venue_key(phrase) in venues:
            return phrase, said.start() + len(phrase)
    return None


def _could_be_a_room(phrase: str) -> bool:
    """Not "Friday", "the Button", "2/5" or "the start of the"."""
    words = phrase.casefold().split()
    common = any(word in WORDS.grammar or word in WORDS.labels for word in words)
    return not common and any(map(str.isalpha, phrase))
