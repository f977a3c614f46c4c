"""Whom a message speaks of, by looks, name, seat or pronoun."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Final

from lyra_poker.text import Naming, Span
from lyra_scouting.hearing.chairs import (
    GIVEN_UP,
    LONGEST_LINK,
    SITS,
    SaidChair,
    chairs_handed_over,
    find_chairs,
)
from lyra_scouting.hearing.mentions import LIKELY, MOST_MENTIONS, describe
from lyra_scouting.hearing.message import Message
from lyra_scouting.hearing.remarks import Play
from lyra_scouting.identity.given_names import is_plain_name
from lyra_scouting.identity.mention import MentionText
from lyra_scouting.identity.names import Names
from lyra_scouting.looks.likeness import compare, sightings
from lyra_shared.contracts.desk import Reference
from lyra_shared.contracts.players import Remark
from lyra_shared.contracts.seats import Chair
from lyra_shared.venues import venue_key

_LONGEST_ROOM: Final = 4


@dataclass
class Subject:
    text: str
    spans: list[Span]
    mention: MentionText | None = None
    chair: Chair | None = None
    pronoun: bool = False
    """He is whoever was spoken of last."""
    or_himself: bool = False
    """The remark has no subject, and the player may have meant himself."""
    arrives: bool = False
    """He has just taken the chair, so he is not whoever had it."""
    sits_down: bool = False
    """He has just joined the table, in whichever chair."""
    succeeds: bool = False
    """His chair is that of somebody else in the message."""
    moves: bool = False
    """He came to it from another."""
    placed: bool = False
    """Where he sits is the news, as in "Mike is in seat 7", and not how he is pointed out."""
    room: str | None = None
    """Where the player knows him from."""
    leaves: bool = False
    is_bust: bool = False
    looks: tuple[str, ...] = ()
    """Said of him, as against used to point him out."""
    name: str | None = None
    nickname: str | None = None
    outright: bool = False
    """ "His name is Bob" corrects a name on file, where "that's Bob" says that he is another."""
    remarks: list[Remark] = field(default_factory=list)
    play: Play | None = None
    reference: Reference | None = None
    versus: bool = False
    asked_about: bool = False

    @property
    def start(self) -> int:
        return self.spans[0].start

    @property
    def is_borne_out(self) -> bool:
        """Whether more is said of him that only an opponent would have."""
        return bool(self.remarks or self.chair or self.reference or self.name or self.nickname)

    def is_as_likely_as(self, least: float) -> bool:
        return self.is_borne_out or self.mention is None or self.mention.chance >= least


def gather(
    message: Message, mentions: Sequence[MentionText], venues: frozenset[str], taken: Sequence[Span]
) -> list[Subject]:
    """Each person once, in order, with every place at which he is spoken of but those `taken`."""

    def is_free(span: Span) -> bool:
        return not any(map(span.overlaps, taken))

    subjects = [_mentioned(message, mention, venues) for mention in mentions]
    # "That guy" is only a way to say "he".
    subjects = [
        s for s in subjects if is_free(s.spans[0]) and message.past(s.start, "he") < s.spans[0].end
    ]
    for said in filter(is_free, find_chairs(message)):
        if not any(_joins(message, subject, said) for subject in subjects if not subject.chair):
            subjects += _by_chair_alone(message, said)
    for said in filter(is_free, chairs_handed_over(message)):
        before = [one for one in subjects if one.spans[0].end <= said.start and not one.chair]
        if not any(_joins(message, subject, said) for subject in before):
            subjects += _by_chair_alone(message, said)
    taken = [*taken, *(subject.spans[0] for subject in subjects)]
    pronouns = islice(filter(is_free, _pronouns(message)), 4 * MOST_MENTIONS)
    subjects += (Subject(message.said(s.start, s.end), [s], pronoun=True) for s in pronouns)
    people: list[Subject] = []
    for subject in sorted(subjects, key=lambda one: one.start):
        last = max(people, key=lambda person: person.spans[-1].start, default=None)
        if last and (_is_listed_of(message, subject, last) or _describes(message, subject, last)):
            continue
        same = last if subject.pronoun else next((p for p in people if _is_again(subject, p)), None)
        if subject.pronoun and brings_in_anyone(message, _done_with(message, last), subject.start):
            continue
        if same:
            same.spans += subject.spans
            same.chair = subject.chair or same.chair
        else:
            people.append(subject)
    return _with_seats_given_up(people)


def _with_seats_given_up(people: list[Subject]) -> list[Subject]:
    """He whose seat is taken has left it, and comes before the newcomer."""
    for heir in [one for one in people if one.chair == GIVEN_UP]:
        place, heir.arrives = people.index(heir), True
        named = (one for one in people[place + 1 :] if heir.spans[0].covers(one.spans[0]))
        if owner := next(named, None):
            people.remove(owner)
            people.insert(place, owner)
        owner = owner or (people[place - 1] if place else None)
        if owner:
            heir.succeeds = True
            owner.leaves = not (owner.moves or owner.arrives)
    return people


def subject_of(message: Message, span: Span, names: Names) -> Subject | None:
    """Words that are known to mean one opponent, however they do."""
    subject = Subject(message.said(span.start, span.end), [span])
    subject.pronoun = message.past(span.start, "he", "him_object", "it") == span.end
    start, end = span.start, span.end
    if chair := next(filter(span.covers, find_chairs(message)), None):
        subject.chair = chair.chair
        rest = f"{message.said(start, chair.start)} {message.said(chair.end, end)}".strip()
        subject.mention = describe(rest, names)
    elif not subject.pronoun:
        subject.mention = describe(subject.text, names)
    return subject if subject.chair or subject.pronoun or subject.mention else None


def _mentioned(message: Message, mention: MentionText, venues: frozenset[str]) -> Subject:
    """With the room in "Mike from the Rivers game". `venues` are keys."""
    subject = Subject(mention.text, [Span(mention.start, mention.end)], mention=mention)
    start = message.past(mention.end + (message[mention.end] == "("), "from")
    if message[start - 1] not in ("from", "the", "my", "our") or message.says(start, "this_room"):
        return subject
    for end in range(min(start + _LONGEST_ROOM, len(message)), start, -1):
        # Not "Friday", "the Button", "2/5" or "the start of the".
        odd = (message.listed(at, "grammar") or message.label(at) for at in range(start, end))
        could_be = not any(odd) and all(map(str.isalpha, message.words[start:end]))
        is_named = message.says(end, "room") or (end == start + 1 and message.titled(start))
        if venue_key(message.said(start, end)) in venues or (could_be and is_named):
            subject.room = message.said(start, end)
            subject.spans = [Span(mention.start, message.past(end, "room"))]
            break
    return subject


def _done_with(message: Message, subject: Subject | None) -> int:
    """Where to start looking for somebody else: "Danny is a fish" brings in nobody."""
    end = subject.spans[-1].end if subject else 0
    kind = message.past(end, "is")
    return message.past(kind + (message[kind] == "not"), "anyone_else") if kind > end else end


def _joins(message: Message, subject: Subject, said: SaidChair) -> bool:
    """Give him the chair if the words put him in it: "Danny is in seat 4", "seat 4 is Danny"."""
    (span,) = subject.spans
    before, after = sorted((span, said), key=lambda one: one.start)
    if not span.overlaps(said):
        between = message.words[before.end : after.start]
        if len(between) > LONGEST_LINK or {".", "?", "\n"} & {*between}:
            return False
        link = message.made_of(before.end, after.start, *(SITS if before is span else ["is"]))
        # Not "folds to Danny, seat 4 calls", nor "I raise in seat 4 Danny calls".
        is_loose = between == (",",) or (not between and before is said)
        is_set_off = message.mark(after.end) or message[after.end] == "seat"
        # "Seat 4 Danny calls too much", with nothing before the seat for it to belong to.
        is_set_off = is_set_off or (not between and message.heads_an_entry(said.start))
        if link is None or (is_loose and not is_set_off):
            return False
        if before is span:
            subject.arrives, subject.placed = "arrives" in link, "is_in" in link
        else:
            lead = _someone_before(message, said.start)
            subject.arrives, subject.placed = "now" in between or bool(lead and lead[1]), True
    opening = before.start - (message[before.start - 1] == ",")
    subject.moves = bool(
        message.holds(before.end, after.start, "moves")
        or message.says(after.end, "instead")
        or message.ending(opening, "before_an_order", "instead")
    )
    subject.arrives |= (
        "new" in message.words[span.start : span.start + 1 + message.article(span.start + 1)]
    )
    subject.chair, subject.spans = said.chair, [Span(before.start, max(span.end, said.end))]
    return True


def _someone_before(message: Message, at: int) -> tuple[int, bool] | None:
    """Where "the new guy who took" starts, if it ends here; and whether he has just come."""
    for end in range(at, at - LONGEST_LINK, -1):
        link, found = message.made_of(end, at, *SITS), message.ending(end, "someone", "he")
        if link is not None and found and "." not in message.words[end:at]:
            return found[0].start, "arrives" in link or "new" in message.words[found[0].start : end]
    return None


def _by_chair_alone(message: Message, said: SaidChair) -> Iterator[Subject]:
    lead = _someone_before(message, said.start)
    if lead or not said.needs_a_person:
        start, arrives = lead or (said.start, False)
        subject = Subject(message.said(start, said.end), [Span(start, said.end)], chair=said.chair)
        subject.arrives, subject.pronoun = arrives, message[start] in ("he", "she")
        yield subject


def _pronouns(message: Message) -> Iterator[Span]:
    for at in range(len(message)):
        is_an_object = message.says(at - 1, "before_him")
        if (end := message.past(at, "him_object" if is_an_object else "he")) > at:
            yield Span(at, end)


def _is_listed_of(message: Message, later: Subject, earlier: Subject) -> bool:
    """In "new guy in 8, cowboy hat." the hat is something said of him, and not a second person."""
    comma, span = earlier.spans[-1].end, later.spans[0]
    is_set_off = message[comma] == "," and span.start == comma + 1 and message.mark(span.end)
    return is_set_off and not later.chair and not later.is_as_likely_as(LIKELY)


def _describes(message: Message, later: Subject, earlier: Subject) -> bool:
    """In "Marge is an old lady" there is one person. If so, this gives her the looks or name."""
    said, known = later.mention, earlier.mention
    is_equated = message.past(earlier.spans[-1].end, "is") == later.start
    if said is None or later.chair or not is_equated or (said.name and (not known or known.name)):
        return False
    if known:
        looks = (*known.descriptors, *said.descriptors)
        earlier.mention = known.but(name=known.name or said.name, descriptors=looks)
    else:
        earlier.looks += said.descriptors
    if said.name:  # Other words may be a read as well: "is an old lady rock".
        earlier.spans[-1] = Span(earlier.spans[-1].start, later.spans[0].end)
    return True


def _is_again(later: Subject, earlier: Subject) -> bool:
    """ "Tattoo guy", after "the guy with the neck tattoo"."""
    if later.chair and earlier.chair:
        return later.chair == earlier.chair and not (later.arrives or later.mention)
    ours, theirs = later.mention, earlier.mention
    if ours is None or theirs is None or ours.stranger or later.room not in (None, earlier.room):
        return False
    if ours.name and ours.name.casefold() not in (theirs.name or "").casefold():
        return False
    comparison = compare(ours.traits, sightings(theirs.descriptors))
    told = bool(ours.name) or comparison.agreed > 0 or comparison.generic_agreed == len(ours.traits)
    return told and not comparison.contradictions and not comparison.unconfirmed


def brings_in_anyone(message: Message, start: int, end: int) -> bool:
    """A name counts even where its bearer was not taken for an opponent."""
    labels = filter(None, map(message.label, range(start, end)))
    return (
        message.holds(start, end, "anyone_else", "staff", "kin")
        or any(label.naming is not Naming.SEAT for label in labels)
        or any(map(is_plain_name, message.words[start:end]))
    )
