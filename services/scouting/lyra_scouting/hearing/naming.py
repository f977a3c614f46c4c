"""The words that could be somebody's name. Whether they are is for the scorer to say."""

from difflib import get_close_matches
from typing import Final

from lyra_poker.text.census import is_given_name
from lyra_scouting.hearing.message import Message
from lyra_scouting.hearing.phrases import ROLES, person_length
from lyra_scouting.identity.given_names import is_ordinary, is_plain_name
from lyra_scouting.identity.names import Names
from lyra_scouting.looks.english import look_up
from lyra_scouting.words import DESK

_SHORTEST_UNKNOWN: Final = 3
_OPENS_A_READ: Final = DESK["sets"]["opens_a_read"].split("|")
_A_SLIP: Final = 0.8
"""Two letters swapped in a word of five score 0.8."""
_SHORT: Final = 40
"""Words: a remark, as against a hand."""


def name_end(message: Message, at: int, names: Names) -> int:
    """The end of a name that may begin here, known or new; or `at`."""
    word = message[at]
    known = names.length_at(message.words, at)
    if known > 1:
        return at + known
    if (
        message.wager(at)
        and message.wager(at + 1)
        and message.listed(at, "aside")
        and not message.titled(at)
    ):
        return at  # "Tank called" is one verb.
    if _is_double_name(message, at):
        return at + 2 + (message.titled(at + 2) and not message.poker(at + 2))
    if is_ordinary(word):
        could_be = message.titled(at) and not message.listed(at, "grammar", "poker")
        could_be = could_be and (is_given_name(word) or _is_epithet(message, at))
    else:
        could_be = is_given_name(word) or bool(names.bearers(word)) or _is_unheard_of(message, at)
    return _past_surname(message, at) if known or (could_be and not message.card(at)) else at


def sure_name_end(message: Message, at: int, names: Names) -> int:
    """The same, in words that are known to be about a man: "Danny", but not "Penn hoodie"."""
    end = name_end(message, at, names)
    if end == at or is_plain_name(message[at]):
        return end
    if message.entry(end) or person_length(message, end) or person_length(message, at):
        return at
    on_file = names.length_at(message.words, at) > 0
    described = message.opens_clause(at) and message.listed(end, "attacher")
    return end if message.titled(at) or (on_file and described) else at


def _is_unheard_of(message: Message, at: int) -> bool:
    """A word of no dictionary. Without a capital, a long story has too many slips to tell."""
    word, doc = message[at], message.doc
    spoken_for = message.poker(at) or message.figure(at) or doc.starting(doc.numbers, at)
    if len(word) < _SHORTEST_UNKNOWN or spoken_for or not {*word} & {*"aeiouy"}:
        return False
    if not message.titled(at) and get_close_matches(word, _OPENS_A_READ, cutoff=_A_SLIP):
        return False
    is_placed = message.opens_clause(at) or message.ending(at, "is", "cue", "introduction")
    is_inflected = word.endswith(("ed", "ing", "ly", "ish", "able"))
    return message.titled(at) or bool(is_placed and len(message) <= _SHORT and not is_inflected)


def _is_double_name(message: Message, at: int) -> bool:
    """ "Hyun-woo" and "Anne-Marie", but not "Semi-bluff" or "Red-haired"."""
    halves = at, at + 1
    spoken_for = any(message.poker(n) or message.listed(n, "grammar") for n in halves)
    is_namelike = any(not is_ordinary(message[n]) or is_given_name(message[n]) for n in halves)
    return message.hyphenated(at) and message.titled(at) and is_namelike and not spoken_for


def _is_epithet(message: Message, at: int) -> bool:
    """The "Big" of "Big Steve"."""
    describes = message.entry(at) is not None or message.titled_by_choice(at)
    first_name = message.titled(at + 1) and is_given_name(message[at + 1])
    return describes and first_name and not (message.listed(at, *ROLES) or message.poker(at + 1))


def _is_a_spare_noun(message: Message, at: int) -> bool:
    """Between a first name and its verb, a noun has no other job: "tom baker just raised"."""
    word, entry = look_up(message[at]), message.entry(at)
    is_spare = word.noun and not (
        word.adverb or message.finite(at) or message.listed(at, "aside", *ROLES)
    )
    verb = message.verb_from(at + 1)
    acts = message.wager(verb) and message.finite(verb)
    return bool(is_spare and acts and (entry is None or entry.has("job")))


def _past_surname(message: Message, at: int) -> int:
    """The end of the name whose first word is at `at`."""
    after = message[at + 1]
    if not after.isalpha() or message.listed(at + 1, "grammar") or message.poker(at + 1):
        return at + 1
    if message.listed(at + 1, "way_of_playing") and not message.titled(at + 1):
        return at + 1  # "maeve nit" is a name and a read.
    if len(after) == 1:  # "Mike K", but not the "f" of "Mike f".
        surname = message.said(at + 1, at + 2).isupper() and after != "a"
    elif message.titled(at):
        surname = message.titled(at + 1) or after in ("jr", "sr", "junior", "senior")
    else:  # In lower case, only an unknown word that is no verb: "mike delgado".
        surname = not (is_ordinary(after) or message.finite(at + 1))
        surname = (
            surname or message.listed(at + 1, "celebrity") or _is_a_spare_noun(message, at + 1)
        )
        surname = surname and is_given_name(message[at])
    double_barrelled = surname and message.hyphenated(at + 1) and message.titled(at + 2)
    return at + 1 + surname + double_barrelled
