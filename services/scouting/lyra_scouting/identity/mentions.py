"""Finds the references to opponents in a message. No model is needed, and no file but the names."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Final

from lyra_poker.value import Value
from lyra_scouting.identity.message import Deed, Message
from lyra_scouting.identity.names import Names, name_words
from lyra_scouting.identity.naming import name_at
from lyra_scouting.identity.phrases import Tail, modifiers_start, person_length, tail
from lyra_scouting.identity.words import vocabulary
from lyra_shared.looks.traits import Trait, read

# More than a full table. Each one costs a search, so the rest of a message is not read.
MOST_MENTIONS: Final = 12
LONGEST_DESCRIPTOR: Final = 200

# "The attorney" and "the Russian" are people as they stand; "the fedora" must act like one.
_PERSONAL: Final = ("job", "background", "origin")


class Mention(Value):
    """One reference to an opponent. `text` is `message[start:end]`."""

    text: str
    start: int
    end: int
    name: str | None = None
    descriptors: tuple[str, ...] = ()
    # The player said that this is somebody else: "another guy with a neck tattoo".
    stranger: bool = False

    @property
    def traits(self) -> tuple[Trait, ...]:
        return tuple(trait for descriptor in self.descriptors for trait in read(descriptor))

    @property
    def phrasing(self) -> str:
        """A key for this way of calling him, whatever the word order, articles and synonyms."""
        looks = (
            " ".join(["no"] * t.negated + sorted(x.name for x in (t.feature, *t.details) if x))
            for t in self.traits
        )
        name = [" ".join(name_words(self.name))] if self.name else []
        return ", ".join(name + sorted(set(looks)))


@dataclass(frozen=True, slots=True)
class _Phrase:
    """A candidate reference, as word positions: modifiers, a head, and what follows."""

    start: int
    head: int
    head_end: int
    tail: Tail
    name: tuple[int, int] | None = None

    @property
    def end(self) -> int:
        return max(self.tail.end, self.name[1] if self.name else 0)


def find_mentions(text: str, names: Names) -> list[Mention]:
    """Each reference to an opponent by name or by looks, in order."""
    message = Message(text)
    found: list[Mention] = []
    for phrase in _phrases(message, names):
        if _is_opponent(message, phrase) and (mention := _mention(message, phrase)):
            found.append(mention)
            if len(found) == MOST_MENTIONS:
                break
    return found


def describe(phrase: str, names: Names) -> Mention | None:
    """Read a phrase that is known to be about one opponent: "Danny", "has a neck tattoo".

    None if it holds neither a name nor looks.
    """
    message = Message(phrase)
    first = int(message[0] == "the")
    if len(message) > first and names.length_at(message.words, first) == len(message) - first:
        return Mention(
            text=phrase, start=0, end=len(phrase), name=message.said(first, len(message))
        )
    spans = (name_at(message, at, names, certain=True) for at in range(len(message)))
    span = next(filter(None, spans), None)
    start, end = span or (0, 0)
    name = message.said(start, end) or None
    rest = ", ".join(filter(None, (message.said(0, start), message.said(end, len(message)))))
    descriptors = _descriptors([rest])
    if not (name or descriptors):
        return None
    return Mention(text=phrase, start=0, end=len(phrase), name=name, descriptors=descriptors)


def _phrases(message: Message, names: Names) -> Iterator[_Phrase]:
    at = floor = 0
    while at < len(message):
        phrase = (
            _named(message, at, floor, names)
            or _described(message, at, floor, names)
            or _by_a_feature(message, at, floor)
        )
        if phrase:
            yield phrase
            at = floor = phrase.end
        else:
            at += entry.length if (entry := message.entry(at)) else 1


def _named(message: Message, at: int, floor: int, names: Names) -> _Phrase | None:
    """ "Mike with the headphones"."""
    if not (span := name_at(message, at, names)):
        return None
    start = modifiers_start(message, span[0], floor)
    # Only looks and roles stand before a name; any other word belongs to the sentence.
    while start < span[0] and not (message.entry(start) or _is_role(message[start])):
        start += 1
    return _Phrase(start, span[0], span[1], tail(message, span[1]), span)


def _described(message: Message, at: int, floor: int, names: Names) -> _Phrase | None:
    """ "The old guy with the cane", "a guy named Rick"."""
    if not (length := person_length(message, at)):
        return None
    end = at + length
    if person_length(message, end) or _leads_to_person(message, end):
        return None  # It is a modifier: "fish tattoo guy", "one eyed man".
    start = modifiers_start(message, at, floor)
    if message[at] == "one" and message[start - 1] not in ("the", "that"):
        return None
    after = Tail(end, verb_at=end) if message.possessive(end - 1) else tail(message, end)
    return _with_name(message, _Phrase(start, at, end, after), names)


def _leads_to_person(message: Message, at: int) -> bool:
    entry = message.entry(at)
    return (
        entry is not None
        and not message.finite(at)
        and bool(person_length(message, at + entry.length))
    )


def _with_name(message: Message, phrase: _Phrase, names: Names) -> _Phrase:
    """Take in a name that is given with the description: "the bald guy, Danny, raised"."""
    at = phrase.tail.verb_at
    at += message[at] in (",", "(")
    introduced = next(
        (n for n in range(at + 1, at + 5) if vocabulary().introductions.ends(message.words, n)),
        None,
    )
    span = name_at(message, introduced or at, names)
    set_off = span and (at == phrase.head_end or message[span[1]] in (",", ")"))
    if span is None or not (introduced or set_off):
        return phrase
    more = tail(message, span[1])
    after = Tail(
        more.end,
        phrase.tail.parts + more.parts,
        more.verb_at + (message[more.verb_at] in (",", ")")),
    )
    return _Phrase(phrase.start, phrase.head, phrase.head_end, after, span)


def _by_a_feature(message: Message, at: int, floor: int) -> _Phrase | None:
    """ "Green hoodie just called", "the attorney"."""
    entry = message.entry(at)
    if entry is None:
        return None
    end = at + entry.length
    if person_length(message, end) or (message.entry(end) and not message.finite(end)):
        return None
    after = tail(message, end)
    start = modifiers_start(message, at, floor)
    article = message[start - 1] in vocabulary().determiners
    deed = message.deed(after.verb_at)
    cued = vocabulary().cues.ends(message.words, start - article)
    personal = article and any(term.family.name in _PERSONAL for term in entry.terms)
    if (
        personal
        and message[start - 1] == "the"
        and (cued or after.parts or after.verb_at > after.end)
    ):
        return _Phrase(start, at, end, after)
    traits = read(message.said(start, end))
    if not any(trait.feature and not trait.generic for trait in traits) or (
        message.poker(at) and entry.length == 1
    ):
        return None
    if deed == Deed.WAGER and (personal or _opens_clause(message, start - article)):
        return _Phrase(start, at, end, after) if _is_looks(message, start, end, article) else None
    if cued and _is_looks(message, start, end, article) and not message.poker(end):
        return _Phrase(start, at, end, after)
    return None


def _is_looks(message: Message, start: int, end: int, article: bool) -> bool:
    """A lone "big" or "short" before a verb is a blind or a stack, not a build."""
    traits = read(message.said(start, end))
    builds = all(t.feature and t.feature.family.name in ("build", "height") for t in traits)
    return not builds or (article and message[end - 1] not in ("big", "small", "short"))


def _opens_clause(message: Message, at: int) -> bool:
    before = message[at - 1]
    return (
        message.punctuation(at - 1)
        or before in vocabulary().openers
        or before.isdecimal()
        or message.poker(at - 1)
    )


def _is_role(word: str) -> bool:
    words = vocabulary()
    return word in words.staff or word in words.kin or word in words.others


def _is_opponent(message: Message, phrase: _Phrase) -> bool:
    """Not staff, not the player himself or his family, and not somebody out of the room."""
    words = vocabulary()
    opening = phrase.start - (message[phrase.start - 1] in words.determiners)
    wagers = message.deed(phrase.tail.verb_at) == Deed.WAGER
    if words.disclaimers.ends(message.words, opening) and not (
        wagers and message[opening - 1] in ("like", "watching", "watched")
    ):
        return False
    if message[phrase.start - 1] in words.possessives or (
        message.possessive(phrase.start - 1) and not _is_contraction(message[phrase.start - 1])
    ):
        # "My buddy Mike raised" is in the game; "my lawyer called" is on the phone.
        friend = (
            phrase.name
            and phrase.start < phrase.head
            and message[phrase.head - 1] in ("buddy", "friend", "pal", "man", "boy")
        )
        if not (wagers and (friend or message[phrase.head] in ("neighbor", "opponent", "villain"))):
            return False
    if message.possessive(phrase.end - 1) and _is_role(message[phrase.end]):
        return False
    if _is_staff(message, phrase, wagers):
        return False
    around = {
        phrase.head_end,
        phrase.tail.verb_at,
        *(at for part in phrase.tail.parts for at in range(*part)),
    }
    return not any(_is_away(message, at) for at in around)


def _is_contraction(word: str) -> bool:
    return word in vocabulary().grammar or word in vocabulary().connectors


def _is_staff(message: Message, phrase: _Phrase, wagers: bool) -> bool:
    words = vocabulary()
    after = phrase.tail.verb_at + (message[phrase.tail.verb_at] in (",", "("))
    titled = message[after] in ("the", "our") and message[after + 1] in words.staff
    if titled and (after == phrase.head_end or message.punctuation(after + 2)):
        return True  # "Dave the dealer"
    if message[phrase.head_end] in words.staff and not message.finite(phrase.head_end):
        return True  # "the purple hair dealer"
    if message[phrase.start - 1] == "," and message[phrase.start - 2] in words.staff:
        return not wagers  # "new dealer, guy with a mullet"
    if message[phrase.start - 2] == "is" or message[phrase.start - 1] == "is":
        subject = phrase.start - 2 - (message[phrase.start - 2] == "is")
        if message[subject] in words.staff:
            return True  # "our dealer is the guy with the mullet"
    roles = [at for at in range(phrase.start, phrase.head_end) if message[at] in words.staff]
    # A bartender may be playing on his night off.
    return any(not (wagers and (message.entry(at) or message.entry(at - 1))) for at in roles)


def _is_away(message: Message, at: int) -> bool:
    words = vocabulary()
    for here in range(at, at + 4):
        if words.elsewhere.starts(message.words, here) or words.duties.starts(message.words, here):
            return here > at or message[here] not in ("the", "a", "our")
        if message[here] not in (
            "who",
            "whos",
            "that",
            "is",
            "was",
            "just",
            "finally",
            "keeps",
            "now",
            "back",
        ):
            break
    return False


def _mention(message: Message, phrase: _Phrase) -> Mention | None:
    words = vocabulary()
    named_head = phrase.name is not None and phrase.name[0] == phrase.head
    core = message.said(phrase.start, phrase.head if named_head else phrase.head_end)
    descriptors = _descriptors([core, *(message.said(*part) for part in phrase.tail.parts)])
    name = message.said(*phrase.name) if phrase.name else None
    article = message[phrase.start - 1] in words.determiners
    bare = phrase.end - phrase.start == 1 and not article
    if not name and (
        not descriptors
        or (
            bare
            and message.deed(phrase.tail.verb_at) < Deed.WAGER
            and person_length(message, phrase.head)
        )
    ):
        return None  # "villain", or "man, that hurt"
    start, end = message.span(phrase.start - article, phrase.end)
    stranger = any(
        message[at] in words.others for at in range(phrase.start - 1, phrase.head)
    ) or any(
        words.never_met.starts(message.words, at)
        for at in range(max(0, phrase.start - 8), phrase.end + 12)
    )
    return Mention(
        text=message.text[start:end],
        start=start,
        end=end,
        name=name,
        descriptors=descriptors,
        stranger=stranger,
    )


def _descriptors(stretches: Sequence[str]) -> tuple[str, ...]:
    """As a file stores them, the most distinctive first. Moods such as "annoying" are left out."""
    traits = [
        trait
        for stretch in stretches
        for trait in read(stretch)
        if trait.feature or any(detail.family.name != "quality" for detail in trait.details)
    ]
    ranked = sorted(traits, key=lambda trait: (trait.generic, -trait.weight))
    return tuple(dict.fromkeys(trait.text[:LONGEST_DESCRIPTOR] for trait in ranked))
