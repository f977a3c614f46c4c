"""Finds the references to opponents in a message. It needs no model, only the names on file."""

from collections.abc import Iterable, Iterator
from typing import Final

from lyra_poker.text import Span
from lyra_poker.text.census import is_given_name
from lyra_scouting.hearing.chairs import LONGEST_LINK, SITS
from lyra_scouting.hearing.heads import Head, Phrase, phrases
from lyra_scouting.hearing.message import Message, message_of
from lyra_scouting.hearing.naming import name_end, sure_name_end
from lyra_scouting.hearing.phrases import age_end, tail
from lyra_scouting.hearing.scorer import chance
from lyra_scouting.identity.given_names import is_ordinary, is_plain_name
from lyra_scouting.identity.mention import MentionText
from lyra_scouting.identity.names import Names
from lyra_scouting.looks.english import look_up
from lyra_scouting.looks.lexicon import lexicon
from lyra_scouting.looks.traits import read
from lyra_shared.limits import LONGEST_NAME

# More than a full table. Each one costs a search, so the rest of a message is not read.
MOST_MENTIONS: Final = 12
# The chances from which a phrase opens a file, cites one, does either if a read, a seat or a part
# in a hand bears it out, or only has files offered. A wrong citation is worse than none.
SURE: Final = 0.85
LIKELY: Final = 0.7
PLAUSIBLE: Final = 0.45
POSSIBLE: Final = 0.25
# How many words away "never seen him before" is still about this man.
_NEARBY: Final = 12
# Families of looks that do not make a player by themselves.
NOT_ON_HIM: Final = {"things", "food", "drinks", "habits", "voice"}
STACK_SIZE: Final = {"build", "height"}


def find_mentions(text: str, names: Names, least: float = LIKELY) -> list[MentionText]:
    """Each reference to an opponent by name or by looks, in order. Of rivals, the likelier."""
    message = message_of(text)
    scored = [(chance(message, phrase, names), phrase) for phrase in phrases(message, names)]
    found: list[MentionText] = []
    for likelihood, phrase in sorted(scored, key=lambda pair: -pair[0]):
        if likelihood < least or len(found) == MOST_MENTIONS:
            break
        mention = _mention(message, phrase).but(chance=likelihood)
        is_free = not any(
            other.start < mention.end and mention.start < other.end for other in found
        )
        if is_free and (mention.name or mention.descriptors):
            found.append(mention)
    return sorted(found, key=lambda mention: mention.start)


def beside_seat(message: Message, seat: Span, names: Names) -> MentionText | None:
    """The name or looks that a clause opens with beside a seat, where the scorer sees no verb.

    "Seat 3 maeve nit", "red hoodie in seat 2, limps a lot". The seat says that it is a player.
    """
    if message.is_asked(seat.start):
        return None
    leads = message.heads_an_entry(seat.start)
    at = seat.end + (message[seat.end] in (":", "-"))
    end = name_end(message, at, names) if leads else at
    is_a_name = is_plain_name(message[at]) or names.length_at(message.words, at) > 0
    is_judged = message.says(message.skip(end, "degree"), "way_of_playing")
    found = []
    if end > at and not message.entry(at) and (is_a_name or is_judged or message.titled(at)):
        found.append(Phrase(Head.NAME, at, (at, end), tail(message, end), (at, end)))
    found += (
        Phrase(Head.NAME, at, (at, at + 1), tail(message, at + 1), (at, at + 1))
        for at in _everyday_names(message, seat)
    )
    for phrase in phrases(message, names):
        start = phrase.start - message.article(phrase.start)
        placed = message.past(phrase.end, "placing") == seat.start > phrase.end
        is_beside = (leads and start == at) or (placed and message.opens_clause(start))
        if is_beside and phrase.kind in (Head.LOOK, Head.PERSON) and not phrase.name:
            found.append(phrase)
    for phrase in found:
        mention = _mention(message, phrase).but(chance=PLAUSIBLE)
        is_his = mention.name or _is_on_a_person(message, phrase, mention)
        if is_his and message[phrase.end] != "'s" and chance(message, phrase, names) > 0:
            return mention
    return None


def _everyday_names(message: Message, seat: Span) -> Iterator[int]:
    """Where a word such as "bill" is put in the seat, which makes it a name with no capital."""
    places = [
        at
        for at in range(max(seat.start - LONGEST_LINK, 0), seat.start)
        if message.opens_clause(at)
        and not message.mark(at + 1)
        and message.made_of(at + 1, seat.start, *SITS)
    ]
    at = message.past(seat.end, "is")
    if at > seat.end and message.mark(at + 1) and not look_up(message[at]).adjective:
        places.append(at)  # But "seat 4 is rich".
    for at in places:
        spoken_for = message.listed(at, "grammar", "possessive", "aside", "person", "no_name")
        spoken_for = spoken_for or bool(message.entry(at)) or message.only_poker(at)
        is_a_time = message.doc.starting(message.doc.times, at)
        if is_given_name(message[at]) and not (spoken_for or is_a_time):
            yield at


def _is_on_a_person(message: Message, phrase: Phrase, mention: MentionText) -> bool:
    """Not "short stack", "coffee in seat 2" or "a jacket on seat 4, whose is it"."""
    families = {t.feature.family.name for t in mention.traits if t.feature and not t.generic}
    rest = message.sentence(phrase.start).end
    of_the_game = any(
        message.wager(at) or message.says(at, "way_of_playing", "tendency")
        for at in range(phrase.tail.verb_at, rest)
    )
    return bool(families - NOT_ON_HIM - STACK_SIZE) and of_the_game


def describe(phrase: str, names: Names) -> MentionText | None:
    """Read a phrase that is known to be about one opponent: "Danny", "has a neck tattoo".

    None if it holds neither a name nor looks.
    """
    message = message_of(phrase)
    first, size = int(message[0] == "the"), len(message)
    known = size > first and names.length_at(message.words, first) == size - first
    if known or (size == 1 and _is_lone_name(message, names)):
        start, end = first, size
    else:
        spans = ((at, sure_name_end(message, at, names)) for at in range(size))
        start, end = next(((start, end) for start, end in spans if end > start), (0, 0))
    name = message.said(start, end)[:LONGEST_NAME] or None
    descriptors = _descriptors([_looks_in(message, 0, start), _looks_in(message, end, size)])
    return (
        MentionText(text=phrase, name=name, descriptors=descriptors)
        if name or descriptors
        else None
    )


def _is_lone_name(message: Message, names: Names) -> bool:
    """ "priya" or "Tank", but not "Goatee" or "Him"."""
    if not is_ordinary(message[0]):
        return name_end(message, 0, names) > 0
    spoken_for = message.listed(0, "grammar", "poker", "person") or message.card(0)
    return message.titled(0) and not (
        spoken_for or (message.entry(0) and not is_given_name(message[0]))
    )


def _looks_in(message: Message, start: int, end: int) -> str:
    """These words, with a comma in place of each that cannot be a look."""
    kept: list[str] = []
    at = start
    while at < end:
        entry, age = message.entry(at), age_end(message, at)
        stop = min(end, max(at + (entry.length if entry else 1), age))
        talk = message.listed(at, "grammar") and message[at] not in lexicon().grammar
        talk = talk or message.poker(at) or message.figure(at) or message[at] in ("name", "named")
        alone = _is_only_a_person(message, at) and not message.entry(at + 1)
        is_known = bool(entry) or age > at
        kept.append("," if (talk and not is_known) or alone else message.said(at, stop))
        at = stop
    return " ".join(kept)


def _is_only_a_person(message: Message, at: int) -> bool:
    entry = message.entry(at)
    return message.listed(at, "person") and not (entry and (entry.means or entry.length > 1))


def _mention(message: Message, phrase: Phrase) -> MentionText:
    head, head_end = phrase.head
    # A whale is no more a look than a reg is, but a kid is young.
    silent = (
        phrase.name == phrase.head
        or (message.poker(head) and not message.entry(head))
        or (head_end == head + 1 and _is_only_a_person(message, head))
    )
    core = message.said(phrase.start, head if silent else head_end)
    bracket = message[phrase.end] == ")" and "(" in message.words[phrase.start : phrase.end]
    start, end = phrase.start - message.article(phrase.start), phrase.end + bracket
    return MentionText(
        text=message.said(start, end),
        start=start,
        end=end,
        name=message.said(*phrase.name)[:LONGEST_NAME] if phrase.name else None,
        descriptors=_descriptors([core, *(message.said(*part) for part in phrase.tail.parts)]),
        stranger=_is_stranger(message, phrase),
    )


def _is_stranger(message: Message, phrase: Phrase) -> bool:
    other = message.holds(phrase.start - 1, phrase.head[0], "other")
    # "The new guy with the mullet" may have been met an hour ago.
    new = "new" in message.words[max(0, phrase.start - 1) : phrase.head[0]]
    definite = {"the", "that", "this"} & {*message.words[max(0, phrase.start - 2) : phrase.end]}
    never_met = message.holds(phrase.start - _NEARBY, phrase.end + _NEARBY, "never_met")
    return other or (new and not definite) or never_met or _is_introduced(message, phrase)


def _is_introduced(message: Message, phrase: Phrase) -> bool:
    """Nobody says "a guy named Mike" or "a Mike" of the Mike whom he knows."""
    if phrase.name is None or phrase.name[1] - phrase.name[0] > 1:
        return False
    start = phrase.name[0]
    is_called = message[start - 1] == "called" and message.holds(start - 4, start, "any_one")
    return is_called or bool(message.ending(start, "any_one", "introduction"))


def _descriptors(stretches: Iterable[str]) -> tuple[str, ...]:
    """Moods such as "annoying" are left out."""
    traits = [
        trait
        for stretch in stretches
        for trait in read(stretch)
        if trait.feature or any(detail.family.name != "quality" for detail in trait.details)
    ]
    ranked = sorted(traits, key=lambda trait: (trait.generic, -trait.weight))
    return tuple(dict.fromkeys(trait.text[:LONGEST_NAME] for trait in ranked))
