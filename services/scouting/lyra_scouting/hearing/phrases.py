"""How far a referring phrase reaches on either side of its head: "the old *guy* with the cane"."""

from dataclasses import dataclass
from typing import Final

from lyra_scouting.hearing.message import Message
from lyra_scouting.identity.given_names import is_ordinary, is_plain_name
from lyra_scouting.looks.english import look_up
from lyra_scouting.looks.lexicon import Entry, lexicon
from lyra_scouting.looks.pieces import measure
from lyra_scouting.looks.traits import is_unknown, names_a_feature, read
from lyra_scouting.words import verb_lists_of

# These bound the work on any input; no description in the cases comes near them.
MOST_MODIFIERS: Final = 8
_LONGEST_PART: Final = 12
_MOST_PARTS: Final = 6
_LONGEST_ENTRY: Final = 4

# The families of the lexicon that a description cannot end on: "the guy with the long ...".
_ADJECTIVES: Final = ("colour", "size", "length", "texture", "finish", "side")
ROLES: Final = "staff", "kin", "other"

Stretch = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Tail:
    """What follows the head, and the stretches of it that describe him."""

    end: int
    # Where his verb would be: past "in seat 4", and past the comma that closes an aside.
    verb_at: int
    parts: tuple[Stretch, ...] = ()
    # Whether it says where he sits, or when he was met.
    seated: bool = False


def person_length(message: Message, at: int) -> int:
    """The length of the noun for a person that begins here, or 0."""
    entry = message.entry(at)
    if entry and (entry.has("sex") or (entry.means or "").endswith((" man", " woman"))):
        return entry.length
    if (end := message.past(at, "age_group")) > at:
        acts = message.finite(end) or message.listed(end, "attacher", "aside")
        return end - at if acts else 0
    return int(message.listed(at, "person") and (entry is None or entry.length == 1))


def modifiers_start(message: Message, head: int, floor: int = 0) -> int:
    """Where the words that describe the head begin, no earlier than `floor`."""
    start, floor = head, max(floor, head - MOST_MODIFIERS)
    while start > floor:
        # A lexicon phrase may hold any word: "tank top", "slicked back".
        nearby = range(max(floor, start - _LONGEST_ENTRY), start)
        if known := [at for at in nearby if _known_end(message, at) == start]:
            start = known[0]
        elif _modifies(message, start - 1) or _joins_modifiers(message, start - 1, head):
            start -= 1
        else:
            break
    return start


def _known_end(message: Message, at: int) -> int:
    """The end of a phrase of the lexicon, an age or a height; or `at`."""
    if entry := _looks(message, at):
        return at + entry.length
    return age_end(message, at)


def age_end(message: Message, at: int) -> int:
    """A bare number is an age only after "maybe" or the like."""
    end, _ = measure(message.doc, at) or (at, "")
    return end if end > at + 1 or message.listed(at - 1, "hedge") else at


def _looks(message: Message, at: int) -> Entry | None:
    """The lexicon's reading, where it holds: "big blind" is no build, "the hand" no place."""
    entry = message.entry(at)
    if entry is None or entry.length > 1 or not message.listed(at, "two_faced"):
        return entry
    if entry.has("size") or entry.has("length"):
        return None if message.poker(at + 1) and not message.entry(at + 1) else entry
    describes = message.entry(at + 1) and not person_length(message, at + 1)
    described = message[at - 1] in ("his", "her") or message.entry(at - 1)
    return entry if describes or described else None


def _modifies(message: Message, at: int) -> bool:
    if message.listed(at, *ROLES):
        return not message.listed(at, "determiner")
    if _is_compound(message, at):
        return True
    if not _could_be_a_look(message, at) or message.listed(at, "cue"):
        return False
    is_a_verb = message.finite(at) or "doing" in verb_lists_of(message[at])
    return message.article(at) or not is_a_verb or (message.titled(at) and message.titled(at + 1))


def _could_be_a_look(message: Message, at: int) -> bool:
    word, of_the_game = message[at], message.poker(at) or message.listed(at, "two_faced")
    return len(word) > 1 and word.isalpha() and not _is_structure(message, at) and not of_the_game


def _is_compound(message: Message, at: int) -> bool:
    """Whether this is the possessive in a thing's name, as in "the rabbit's foot"."""
    somebody = person_length(message, at - 1) or message.listed(at - 1, *ROLES)
    is_a_thing = is_ordinary(message[at - 1]) and message.article(at - 1) and not somebody
    return message[at] == "'s" and is_a_thing and not message.poker(at + 1)


def _joins_modifiers(message: Message, at: int, head: int) -> bool:
    """ "A tall, bald guy", but not "lost my hat, bald guy has it"."""
    listed = message[at] in (",", "and") and at + 1 < head
    return listed and message.entry(at - 1) is not None and message.article(at - 1)


def _is_structure(message: Message, at: int) -> bool:
    small = message.listed(at, "grammar", "determiner", "possessive")
    return small or message[at] in lexicon().links


def tail(message: Message, at: int) -> Tail:
    """The description that follows a head which ends before `at`."""
    parts: list[Stretch] = []
    end, in_aside, seated = at, False, False
    for _ in range(_MOST_PARTS):
        aside = message[at] in (",", "(")
        start = at + aside
        if aside and message[start] == "the" and message[start + 1] in ("one", "guy"):
            start += 2
        if (past := _past_whereabouts(message, start)) > start:
            at, seated = past, True
        elif _is_description(message, start, stop := _part_end(message, start), bool(parts)):
            parts.append((start, stop))
            end = at = stop
        elif not aside and (part := _part_after_posture(message, start)):
            parts.append(part)
            end = at = part[1]
        else:
            break
        in_aside = in_aside or aside
    return Tail(end, at + (in_aside and message[at] in (",", ")")), tuple(parts), seated)


def _past_whereabouts(message: Message, at: int) -> int:
    """The end of "in seat 4", "two to my left" or "from last week", or `at`."""
    placed = message.past(at, "placing")
    label = message.label(placed) if placed > at or message[at] in ("under", "seat") else None
    rooms = (m.end for n in range(placed, placed + 3) for m in message.starting(n + 1, "room"))
    if message[at] == "from" and (end := next(rooms, None)):  # "From the Rivers game".
        return end
    return label.end if label else message.past(at, "whereabouts")


def _past_posture(message: Message, at: int) -> int:
    """The end of "buried in" or "propped up on", or `at`."""
    end = at + 1 + (message[at + 1] in ("up", "out") and message[at + 2] in lexicon().links)
    return end + 1 if message.listed(at, "posture") and message[end] in lexicon().links else at


def _part_after_posture(message: Message, at: int) -> Stretch | None:
    """The looks in "buried in his e-reader". With no verb to come, that was what he did."""
    start = _past_posture(message, at)
    if start == at or (message[at] == "lost" and message[at + 1] != "in"):
        return None
    stop = _part_end(message, start)
    goes_on = message.finite(message.verb_from(stop)) and message[stop] != "then"
    return (start, stop) if goes_on and names_a_feature(message.said(start, stop)) else None


def _part_end(message: Message, start: int) -> int:
    """The end of one stretch of description, such as "with a rose on her wrist"."""
    leads_in = message.listed(start, "attacher", "connector", "hedge")
    at = start + (leads_in and not message.entry(start))
    if message[start].endswith("ing") and message[start + 1] == "with":  # "fiddling with a cube"
        at = start + 2
    while at < start + _LONGEST_ENTRY and message.listed(at, "auxiliary") and not message.entry(at):
        at += 1
    end, after_noun = start, False
    while at < start + _LONGEST_PART and not message.mark(at):
        if _is_another_person(message, at):
            # In "... and the bald guy", what came before him is his.
            return end if message.listed(start, "attacher") else start
        if message[start] == "whose" and message[at] in ("is", "are") and end == at:
            at, after_noun = at + 1 + (message[at + 1] == "all"), False  # "whose hair is blue"
        if not (step := _step(message, at, after_noun)):
            break
        after_noun = _is_noun(message, at)
        if after_noun or message.entry(at):
            end = at + step
        at += step
    return end


def _is_another_person(message: Message, at: int) -> bool:
    """Some nouns for a person are also details: "the fish tattoo"."""
    entry = message.entry(at)
    detail = entry is not None and entry.has("emblem") and not message.finite(at + 1)
    return person_length(message, at) > 0 and message[at] != "one" and not detail


def _step(message: Message, at: int, after_noun: bool) -> int:
    """How many words of description begin here; 0 where it is over."""
    word = message[at]
    if entry := _looks(message, at):
        # "The guy with the goatee *laughed*" is what he did, not what he is known for.
        verb = entry.has("habits") or message.listed(at, "two_faced")
        return 0 if after_noun and verb and message.finite(at) else entry.length
    if (placed := _past_posture(message, at)) > at and message[placed] in ("his", "her"):
        place = message.entry(placed + 1)  # "A bandage *wrapped* around his thumb".
        return placed - at if place and (place.has("place") or place.has("side")) else 0
    if word in lexicon().links:
        ends = word in ("to", "for", "at", "like") and message[at - 1] != "dressed"
        return int(not ends and _past_whereabouts(message, at) == at)
    if word == "'s":
        return int(_is_compound(message, at))
    if (age := age_end(message, at) - at) or word in (*lexicon().skipped, "one", "two", "no"):
        return 0 if after_noun else age or 1
    mistyped_verb = word.endswith("s") and not look_up(word).ordinary
    moves_on = message.finite(at) or mistyped_verb or word.endswith("ly") or is_plain_name(word)
    return int(word == "all" or (_could_be_a_look(message, at) and not (after_noun and moves_on)))


def _is_noun(message: Message, at: int) -> bool:
    """Whether a description could end with this word."""
    word = message[at]
    if entry := message.entry(at):
        return not entry.terms or any(term.family.name not in _ADJECTIVES for term in entry.terms)
    if _is_structure(message, at) or word in lexicon().filler:
        return False
    return look_up(word).noun is not None or not look_up(word).ordinary


def _is_description(message: Message, start: int, end: int, continuing: bool) -> bool:
    """Whether this stretch says how he looks, and not what he did."""
    first, aside = message[start], message.mark(start - 1)
    featured = names_a_feature(message.said(start, end))
    if message.listed(start, "attacher") or (first.endswith("ing") and not message.poker(start)):
        return featured or (not aside and _is_telling(message, start, end))
    if first in ("and", "but"):
        return featured and continuing
    if first in ("is", "was"):
        return featured and message[start + 1] == "wearing"
    if message.listed(start, "connector", "hedge"):
        return featured
    # A list after a comma: "new guy, bald, neck tattoo".
    listed = message.mark(end) or message[end] in ("and", "with")
    return aside and featured and listed and not message.listed(start, "determiner")


def _is_telling(message: Message, start: int, end: int) -> bool:
    """Whether details with no known feature are worth keeping: "with the kazoo"."""
    details = [detail for trait in read(message.said(start, end)) for detail in trait.details]
    if not all(map(is_unknown, details)):
        return True
    # A verb needs its object: "who collects stamps", not "who stalls".
    needed = 2 if message.listed(start, "relative") else 1
    # It must not lead into the game: "with the *stone* nuts".
    whole = not message.poker(end) or message.finite(end) or message.listed(end, "aside")
    return whole and len(details) >= needed
