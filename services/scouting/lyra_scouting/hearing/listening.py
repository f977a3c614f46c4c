"""Reads a message for the desk: who is spoken of, and what it goes on to say of each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Final

from lyra_poker.text import Span, places_in
from lyra_scouting.hearing.chairs import chairs_handed_over, find_chairs, own_seats, own_table
from lyra_scouting.hearing.goings import Going, going_in
from lyra_scouting.hearing.introductions import told_outright, with_named
from lyra_scouting.hearing.mentions import (
    LIKELY,
    NOT_ON_HIM,
    PLAUSIBLE,
    POSSIBLE,
    STACK_SIZE,
    beside_seat,
    describe,
    find_mentions,
)
from lyra_scouting.hearing.message import Message, message_of
from lyra_scouting.hearing.remarks import clauses, epithet, is_a_read, play_in, remark_in
from lyra_scouting.hearing.subjects import Subject, gather, subject_of
from lyra_scouting.hearing.unsaid import About, about_whom
from lyra_scouting.identity.given_names import is_plain_name
from lyra_scouting.identity.mention import MentionText
from lyra_scouting.identity.names import Names, name_words
from lyra_scouting.identity.resolver import DISTINCTIVE
from lyra_scouting.looks import distinctiveness, worth_keeping
from lyra_scouting.looks.traits import names_a_feature, read
from lyra_shared.contracts.desk import Reference
from lyra_shared.contracts.seats import SeatChange

_IN_PASSING: Final = 3
"""Words that only point a man out: "just sat down", "raised me again"."""
_FAINTEST: Final = 0.001
"""Any chance at all, which one who is said to be staff or kin has not."""


@dataclass
class Hearing:
    subjects: list[Subject] = field(default_factory=list)
    table: SeatChange | None = None
    """What the player said of his own seat and table."""
    understood: list[tuple[int, int]] = field(default_factory=list)
    """By character."""
    nothing_else: bool = False
    """All of the message was understood here."""


def hear(text: str, references: Sequence[Reference], in_a_hand: bool, names: Names) -> Hearing:
    message = message_of(text)
    named, told = (None, []) if in_a_hand else told_outright(message, names)
    seats = list(own_seats(message))
    understood = [*(span for _, span in seats), *(told if named else [])]
    mentions = find_mentions(text, names, PLAUSIBLE)
    mentions = mentions if in_a_hand else _with_the_seated(message, mentions, names)
    mentions = mentions if in_a_hand else _with_those_going(message, mentions, names)
    subjects = gather(message, mentions, names.venues, [*told, *understood])
    subjects = with_named(named, subjects) if named else subjects
    if not (subjects or in_a_hand) and (whose := about_whom(message, Span(0, len(message)))):
        subjects = [Subject("he", [Span(0, 0)], pronoun=True, or_himself=whose is About.EITHER)]
    asks = (
        [] if in_a_hand else [m for at in range(len(message)) for m in message.starting(at, "asks")]
    )
    for subject in subjects:
        understood += _listen(message, subject, subjects, in_a_hand, names)
        alone = len(subjects) == 1 and _only(message, subject.spans) and not named
        alone = alone and not message.holds(0, len(message), "introduction")
        asked = (asks and not subject.remarks) or message.is_asked(subject.start)
        subject.asked_about = not in_a_hand and bool(asked or (alone and not _is_seating(subject)))
        if subject.asked_about or subject.remarks or _is_seating(subject):
            understood += subject.spans
    table, moves = (
        (SeatChange(), [])
        if in_a_hand
        else own_table(message, [*understood, *_verbs_of(message, subjects)])
    )
    for seat, _ in seats[-1:]:
        table = table.but(own_seat=seat, size=table.size and max(table.size, seat))
    understood += [*moves, *(asks if subjects else [])]
    if in_a_hand:
        _cast(message, subjects, references, names)
    news = [subject for subject in subjects if _is_news(subject)]
    # A hand's players may be named only in its references: a tapped one has no text at all.
    spoken_of = [] if in_a_hand else news
    heeded = [*understood, *(span for one in spoken_of for span in _pointing_out(message, one))]
    return Hearing(
        news,
        table if table != SeatChange() else None,
        [message.offsets(span.start, span.end) for span in heeded if span.start < span.end],
        _only(message, understood, "filler"),
    )


def _verbs_of(message: Message, subjects: Sequence[Subject]) -> Iterator[Span]:
    """Each clause that an opponent opens. A "new table" in one is his, and not the player's."""
    for span in (span for subject in subjects for span in subject.spans if span.start < span.end):
        verb = message.verb_from(span.end)
        if verb > span.end or message.finite(verb):
            yield Span(span.end, message.doc.clause_at(span.end).end)


def _pointing_out(message: Message, subject: Subject) -> Iterator[Span]:
    """The words for him, with what he just did where that is only how he came up."""
    for span in subject.spans:
        yield span
        deed = next(clauses(message, Span(span.end, message.sentence(span.end).end)), None)
        verb = message.verb_from(span.end)
        is_seen = message.wager(verb) or message.holds(
            span.end, verb + 1, "plays", "presence", "herald"
        )
        if deed and is_seen and deed.end - verb <= _IN_PASSING:
            yield deed


def _with_the_seated(
    message: Message, mentions: list[MentionText], names: Names
) -> list[MentionText]:
    """A name beside a seat also displaces looks: "seat 1 tom nit" is no nit with a tom."""
    for said in find_chairs(message):
        if not (said.chair.number and (beside := beside_seat(message, said, names))):
            continue
        rivals = [one for one in mentions if one.start < beside.end and beside.start < one.end]
        if not rivals or (beside.name and not any(one.name for one in rivals)):
            mentions = [beside, *(one for one in mentions if one not in rivals)]
    return sorted(mentions, key=lambda mention: mention.start)


def _with_those_going(
    message: Message, mentions: list[MentionText], names: Names
) -> list[MentionText]:
    """Anybody may "head home". To hear it opens no file, so it takes less to count him."""
    taken_over = places_in(chairs_handed_over(message))
    if not (taken_over or message.holds(0, len(message), "leaves")):
        return mentions
    found = {one.start: one for one in mentions}
    going: set[int] = set()
    for one in reversed(find_mentions(message.doc.text, names, _FAINTEST)):
        deed = next(clauses(message, Span(one.end, message.sentence(one.start).end)), None)
        goes_along = message[one.end] == "and" and one.end + 1 in going
        if (
            goes_along
            or one.start in taken_over
            or (deed and going_in(message, deed) is Going.LEFT)
        ):
            going.add(one.start)
            if names.bearers(one.name) if one.name else one.chance >= POSSIBLE:
                found[one.start] = one.but(chance=max(one.chance, LIKELY))
    return [found[start] for start in sorted(found)]


def _only(message: Message, spans: Sequence[Span], *small: str) -> bool:
    """Whether the message is these spans, and else nothing but marks and such small words."""
    covered = {at for span in spans for at in range(span.start, span.end)}
    return all(
        at in covered or message.mark(at) or (small and message.listed(at, *small))
        for at in range(len(message))
    )


def _is_seating(subject: Subject) -> bool:
    told = subject.mention or subject.pronoun or subject.arrives or subject.looks
    return bool(subject.leaves or subject.is_bust or (subject.chair and told) or subject.looks)


def _is_news(subject: Subject) -> bool:
    if not subject.pronoun:
        return subject.is_as_likely_as(LIKELY)
    return bool(subject.is_borne_out or subject.play or subject.asked_about or _is_seating(subject))


def _predicates(message: Message, subject: Subject, everyone: Sequence[Subject]) -> Iterator[Span]:
    """What is stated of him, each time up to the next clause about somebody else."""
    others = {span.start for one in everyone if one is not subject for span in one.spans}
    end = 0
    for span in sorted(subject.spans, key=lambda span: span.start):
        if span.start < end or message.is_asked(span.start):
            continue
        if shared := _shared_with(message, span, everyone):
            span = Span(span.start, shared.end)
        start = span.end if span.end == span.start else _opening(message, span, end, others)
        end = _stop(message, span.end, span.start, others)
        yield Span(start, end)
        # The sentences that go on about him with no subject: "Seat 7 is new. Limps everything."
        while end < len(message) and message.sentence(end).start == end:
            more = Span(end, _stop(message, end, end, others))
            if not about_whom(message, more) or message.says(end, "he"):
                break
            end = more.end
            yield more


def _shared_with(message: Message, span: Span, everyone: Sequence[Subject]) -> Span | None:
    """The other of the two in "Gus and Marcy are both stations"."""
    following = (one.spans[0] for one in everyone if one.start == span.end + 1)
    other = next(following, None) if message[span.end] == "and" else None
    if other is None:
        return None
    deed = Span(other.end, message.doc.clause_at(other.end - 1).end)
    return other if message[other.end] in ("are", "both") or going_in(message, deed) else None


def _opening(message: Message, span: Span, floor: int, others: set[int]) -> int:
    """A read may begin before its "he": "super tight, he only 3-bets kings", "when he raises"."""
    start = max(message.sentence(span.start).start, floor)
    if not message.says(span.start, "he") or others & {*range(start, span.start)}:
        return span.end
    before = clauses(message, Span(start, span.start))
    if (first := next(before, None)) and is_a_read(message, first, in_a_hand=False):
        return first.start
    return span.start - 1 if message[span.start - 1] in ("when", "if") else span.end


def _stop(message: Message, start: int, subject: int, others: set[int]) -> int:
    end = message.sentence(subject).end
    for at in range(start, end):
        opens = at > start and (message.ending(at, "joins") or message[at] == "btw")
        if at in others and (
            opens or message.heads_an_entry(at) or message.label(at) or at == start
        ):
            return at
        moves_on = message.says(at, "his_own_part") and not message.says(at, "witness")
        moves_on = moves_on and not (message.ending(at - 1, "busts") and message.says(at, "stays"))
        if (opens and (moves_on or message.is_asked(at))) or (
            moves_on and message[at] == "i" and at == start
        ):
            return at
    return end


def _listen(
    message: Message, subject: Subject, everyone: Sequence[Subject], in_a_hand: bool, names: Names
) -> Iterator[Span]:
    """Note on the subject what is said of him. Yields the stretches that were for the desk."""
    called = subject.chair and subject.mention and epithet(subject.mention.text)
    if called and not message.is_asked(subject.start):
        subject.remarks.append(called)
    if message[subject.start - 1] == "by":
        subject.play = play_in(message, Span(max(subject.start - 3, 0), subject.start))
    for predicate in _predicates(message, subject, everyone):
        told = list(clauses(message, predicate))
        if not (in_a_hand or message[predicate.start] == ":"):
            told = list(_short_of_hearsay(message, told))
        if not in_a_hand:
            yield from (gone := _notes_going(message, told, subject))
            told = [clause for clause in told if clause not in gone]
        reads = [is_a_read(message, clause, in_a_hand=in_a_hand) for clause in told]
        first = reads.index(True) if any(reads) else len(told)
        for clause in told[:first]:
            if not in_a_hand and _notes_looks(message, clause, subject, names):
                yield clause
            elif message[predicate.start] == ":" and not (in_a_hand or any(reads)):
                first = told.index(clause)  # Whatever follows "Rick:" is a read.
                break
            else:
                subject.play = subject.play or play_in(message, clause)
        if first < len(told):
            # In a hand the story goes on after it, and elsewhere the read does.
            last = [*reads, False].index(False, first) - 1 if in_a_hand else -1
            subject.remarks.append(remark_in(message, told[first].start, told[last].end))
            yield Span(told[first].start, told[last].end)


def _short_of_hearsay(message: Message, told: Sequence[Span]) -> Iterator[Span]:
    """What he says of himself runs on to a "but": "says he's a pro and never bluffs"."""
    quoting = False
    for clause in told:
        verb = message.verb_from(message.past(clause.start, "he"))
        quoting = message.says(verb, "reports") or (quoting and message[clause.start - 1] != "but")
        if not quoting:
            yield clause


def _notes_going(message: Message, told: Sequence[Span], subject: Subject) -> list[Span]:
    """Gives the clauses that tell of his leaving or busting, which need no more reading."""
    goings = {clause: going for clause in told if (going := going_in(message, clause))}
    for going in goings.values():  # The last stands: "busted, rebought and then left".
        subject.leaves, subject.is_bust = going is Going.LEFT, going is Going.BUST
        subject.sits_down = going is Going.SAT
    return [clause for clause, going in goings.items() if going in (Going.LEFT, Going.BUST)]


def _notes_looks(message: Message, clause: Span, subject: Subject, names: Names) -> bool:
    """Whether it says how he looks: "has a scar"; or, of a newcomer, whatever follows."""
    start = message.past(clause.start, "he")
    is_listed = message[clause.start - 1] in (",", ":", "(") and start == clause.start
    at = message.past(start, "has_looks", "is")
    if not (at > start or is_listed or subject.arrives) or play_in(message, clause):
        return False
    described = describe(message.said(at, clause.end), names)
    descriptors = worth_keeping(described.descriptors) if described else ()
    looks = tuple(text for text in descriptors if names_a_feature(text))
    # "Seat 4 is short" is about his stack, and "Danny is drunk" is not how he looks.
    families = {t.feature.family.name for text in looks for t in read(text) if t.feature}
    passing = at == message.past(start, "is") > start and distinctiveness(looks) < DISTINCTIVE
    if families <= STACK_SIZE or (passing and not subject.arrives):
        return False
    subject.looks += tuple(look for look in looks if look not in subject.looks)
    return True


def _cast(
    message: Message, subjects: list[Subject], references: Sequence[Reference], names: Names
) -> None:
    """Give each of the hand's players to the subject whom its words point at."""
    for reference in references:
        words = message_of(reference.text).words
        places = (Span(at, at + len(words)) for at in range(len(message)))
        span = next((s for s in places if message.words[s.start : s.end] == words), None)
        there = (one for one in subjects if span and any(map(span.overlaps, one.spans)))
        subject = next(there, None)
        if subject is None and (subject := _from_reference(reference, names)):
            subjects.append(subject)
        if subject and not subject.reference and not subject.pronoun:
            subject.reference = reference
    if len(subjects) == 1:
        (subject,) = subjects
        opens = subject.pronoun and subject.start == 0 and not references
        if opens or message.ending(subject.start, "against"):
            subject.versus = True
            subject.reference = subject.reference or Reference(player="", text="")


def _from_reference(reference: Reference, names: Names) -> Subject | None:
    """The hand's reader found him and the scorer did not, so it takes a real name or a look."""
    message = message_of(reference.text)
    if not len(message) or any(map(message.card, range(len(message)))):
        return None
    subject = subject_of(message, Span(0, len(message)), names)
    if subject is None or subject.pronoun or subject.chair or subject.mention is None:
        return subject if subject and subject.chair else None
    name, traits = subject.mention.name, subject.mention.traits
    if name:
        return subject if names.bearers(name) or is_plain_name(name_words(name)[0]) else None
    features = (trait.feature for trait in traits if trait.feature)
    return subject if any(one.family.name not in NOT_ON_HIM for one in features) else None
