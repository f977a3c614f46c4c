"""How far a referring phrase reaches on either side of its head: "the old *guy* with the cane"."""

from dataclasses import dataclass
from typing import Final

from lyra_scouting.identity.given_names import is_given_name, is_ordinary
from lyra_scouting.identity.message import Message
from lyra_scouting.identity.words import vocabulary
from lyra_shared.looks.english import look_up
from lyra_shared.looks.lexicon import Entry, lexicon
from lyra_shared.looks.traits import is_unknown, read

# These bound the work on any input; no description in the cases comes near them.
MOST_MODIFIERS: Final = 8
LONGEST_PART: Final = 12
MOST_PARTS: Final = 6

_RELATIVES: Final = ("who", "whos", "that", "thats", "whose")
_BEFORE_A_VERB: Final = (
    "is",
    "was",
    "has",
    "had",
    "always",
    "never",
    "keeps",
    "kept",
    "been",
    "wont",
    "doesnt",
)
_WORN_WITH: Final = ("with", "w", "in", "wearing", "rocking", "sporting")
_PREDICATES: Final = ("has", "had", "is")


@dataclass(frozen=True, slots=True)
class Tail:
    """What follows the head: where it ends, and the stretches of it that describe him."""

    end: int
    parts: tuple[tuple[int, int], ...] = ()
    # Where his verb would be: past "in seat 4", and past the comma that closes an aside.
    verb_at: int = 0


def person_length(message: Message, at: int) -> int:
    """The length of the noun for a person that begins here, or 0."""
    entry = message.entry(at)
    if entry and _names_a_person(entry):
        return entry.length
    return int(message[at] in vocabulary().people and (entry is None or entry.length == 1))


def _names_a_person(entry: Entry) -> bool:
    if entry.means:
        return entry.means.endswith("man")
    return any(term.family.name == "sex" for term in entry.terms)


def modifiers_start(message: Message, head: int, floor: int) -> int:
    """Where the words that describe the head begin, no earlier than `floor`."""
    start = head
    floor = max(floor, head - MOST_MODIFIERS)
    while start > floor:
        # The longest lexicon phrase that ends here may hold any word: "tank top", "slicked back".
        phrases = (
            at
            for at in range(max(floor, start - 4), start)
            if (entry := message.entry(at)) and at + entry.length == start and _fits(message, at)
        )
        if (at := next(phrases, None)) is not None:
            start = at
        elif _modifies(message, start - 1) or _joins_modifiers(message, start - 1, head):
            start -= 1
        else:
            break
    return start + (message[start] in (",", "and"))


def _fits(message: Message, at: int) -> bool:
    """Whether the lexicon's reading holds here: "big blind" and "short stack" are not builds."""
    entry = message.entry(at)
    if entry is None or entry.length > 1:
        return entry is not None
    if message[at] in ("left", "right", "hand", "hands", "top", "hearts", "diamonds", "rainbow"):
        return (_describes(message, at + 1) and not person_length(message, at + 1)) or _owned(
            message, at
        )
    size = message[at] in ("big", "small", "short", "huge", "large", "little", "full", "massive")
    return not (size and message.poker(at + 1) and message.entry(at + 1) is None)


def _describes(message: Message, at: int) -> bool:
    return message.entry(at) is not None


def _owned(message: Message, at: int) -> bool:
    """Whether this follows "his" or a detail: "on his hand", "red top"."""
    return message[at - 1] in ("his", "her") or (
        message[at - 1] != "the" and _describes(message, at - 1)
    )


def _modifies(message: Message, at: int) -> bool:
    word, words = message[at], vocabulary()
    if word[:2].isdecimal() and (
        word.endswith("s") or message[at + 1] in ("something", "year", "yr")
    ):
        return True
    if word in ("something", "year") and message[at - 1].isdecimal():
        return True
    if word in words.staff or word in words.kin or word in words.others:
        return word != "another"
    if not word.isalpha() or message.possessive(at) or _is_structure(word) or message.poker(at):
        return False
    introduced = message[at - 1] in words.determiners
    return introduced or not message.finite(at) or message.titled(at)


def _joins_modifiers(message: Message, at: int, head: int) -> bool:
    """ "A tall, bald guy", but not "lost my hat, bald guy has it"."""
    if message[at] not in (",", "and"):
        return False
    entry = message.entry(at - 1)
    adjective = entry is not None and (
        look_up(message[at - 1]).adjective or message[at + 1] == "and"
    )
    return at + 1 < head and adjective and message[at - 2] in vocabulary().determiners


def _is_structure(word: str) -> bool:
    words = vocabulary()
    lists = words.grammar, words.determiners, words.possessives
    return any(word in listed for listed in lists) or word in lexicon().links


def tail(message: Message, at: int) -> Tail:
    """The description that follows a head which ends before `at`."""
    parts: list[tuple[int, int]] = []
    end, in_aside = at, False
    for _ in range(MOST_PARTS):
        aside = message[at] in (",", "(")
        start = at + aside
        if message[start] == "the" and message[start + 1] in ("one", "guy") and aside:
            start += 2
        if past := _past_position(message, start):
            at, in_aside = past, in_aside or aside
            continue
        stop = _part_end(message, start)
        if not _is_description(message, start, stop, bool(parts), aside):
            break
        parts.append((start + (message[start] == "is"), stop))
        end = at = stop
        in_aside = in_aside or aside
    return Tail(end, tuple(parts), at + (in_aside and message[at] in (",", ")")))


def _past_position(message: Message, at: int) -> int | None:
    """The end of "in seat 4", "on my left" or "in the big blind", if one begins here."""
    if message[at] in ("sitting", "seated", "directly", "two"):
        at += 1
    if message[at] in ("next", "across") and message[at + 2] == "me":
        return at + 3
    if message[at] not in ("in", "on", "to", "at", "from", "under"):
        return None
    at += 1 + (message[at + 1] in ("the", "my"))
    at += (
        message[at] in ("big", "small", "early", "middle", "late", "direct", "immediate")
        or message[at].isdecimal()
    )
    places = (
        "seat",
        "left",
        "right",
        "blind",
        "button",
        "btn",
        "cutoff",
        "co",
        "hijack",
        "hj",
        "lojack",
        "lj",
        "bb",
        "sb",
        "utg",
        "mp",
        "ep",
        "gun",
        "position",
        "table",
        "straddle",
    )
    if message[at] not in places:
        return None
    return (
        at + 1 + (message[at] == "seat" and (message[at + 1].isdecimal() or message.card(at + 1)))
    )


def _part_end(message: Message, start: int) -> int:
    """The end of one stretch of description, such as "with a rose on her wrist"."""
    at = start + (message[start] in vocabulary().connectors or message[start] == "and")
    while at < start + 4 and message[at] in _BEFORE_A_VERB and not _is_phrase(message, at):
        at += 1
    # The first word may be the part's own verb: "who *knits*".
    after_noun = False
    end = start
    while at < start + LONGEST_PART and not message.punctuation(at):
        if person_length(message, at) and message[at] != "one" and not _leads_on(message, at):
            return start if after_noun and message[start] in ("and", "on", "from") else end
        step = _step(message, at, after_noun)
        if not step:
            break
        after_noun = _is_noun(message, at)
        at += step
        if after_noun or message.entry(at - step):
            end = at
    return end


def _leads_on(message: Message, at: int) -> bool:
    """Whether a noun for a person is here a detail of something else: "the fish tattoo"."""
    entry = message.entry(at)
    detail = entry is not None and any(term.family.detail for term in entry.terms)
    return detail and not message.finite(at + 1)


def _is_phrase(message: Message, at: int) -> bool:
    return (entry := message.entry(at)) is not None and entry.length > 1


def _step(message: Message, at: int, after_noun: bool) -> int:
    """How many words of description begin here; 0 where it is over."""
    word, entry = message[at], message.entry(at)
    if entry and _fits(message, at):
        habit = any(term.family.name == "habits" for term in entry.terms)
        own_verb = (
            after_noun and message.finite(at) and (habit or word in ("left", "lost", "tanks"))
        )
        return 0 if own_verb and not (word == "left" and message.entry(at + 1)) else entry.length
    if word in ("the", "a", "an", "his", "her", "that", "those", "one", "two", "both", "all"):
        return int(not after_noun or word == "all")
    if word in lexicon().links:
        return int(
            word not in ("to", "for", "at", "into", "like") and not _past_position(message, at)
        )
    if word[:1].isdecimal():
        return int(not after_noun and _is_age(message, at))
    if word in ("no", "not") or (word in ("five", "six", "seven") and message[at + 1] == "foot"):
        return 3 if message[at + 1] == "foot" else int(not after_noun)
    if _is_structure(word) or message.poker(at) or message.possessive(at):
        return 0
    named = is_given_name(word) and not is_ordinary(word) and after_noun
    return int(not (named or (after_noun and (message.finite(at) or word.endswith("ly")))))


def _is_age(message: Message, at: int) -> bool:
    hedged = message[at - 1] in (
        "his",
        "her",
        "maybe",
        "about",
        "around",
        "probably",
        "mid",
        "late",
        "early",
    )
    return hedged or message[at].endswith(("0s", "ish")) or "'" in message.said(at, at + 1)


def _is_noun(message: Message, at: int) -> bool:
    """Whether a description could end with this word."""
    word = message[at]
    if entry := message.entry(at):
        adjectives = ("colour", "size", "length", "texture", "finish", "side")
        return not entry.terms or any(term.family.name not in adjectives for term in entry.terms)
    if _is_structure(word) or word in lexicon().filler or word in ("one", "two"):
        return False
    return look_up(word).noun is not None or not look_up(word).ordinary


def _is_description(message: Message, start: int, end: int, continuing: bool, aside: bool) -> bool:
    """Whether this stretch says how he looks, and not what he did."""
    if start == end:
        return False
    first = message[start]
    traits = read(message.said(start, end))
    featured = any(trait.feature for trait in traits)
    participle = first.endswith("ing") and not message.poker(start)
    if first in _PREDICATES:
        return featured and (first != "is" or message[start + 1] == "wearing")
    if first == "and":
        return featured and continuing
    if first in _WORN_WITH or first in _RELATIVES or participle:
        known = any(not is_unknown(detail) for trait in traits for detail in trait.details)
        # An unknown word must be all of the part: "with the parrot", not "with the second nuts".
        whole = not message.poker(end) or message.finite(end) or message[end] in vocabulary().asides
        return featured or (bool(traits) and (known or whole) and not aside)
    if first in vocabulary().connectors:
        return featured
    # A list after a comma: "new guy, bald, neck tattoo".
    listed = message.punctuation(end) or message[end] in ("and", "with")
    return aside and featured and listed and first not in vocabulary().determiners
