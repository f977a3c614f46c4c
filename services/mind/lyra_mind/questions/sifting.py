"""Tells a question about the records from whatever else he says in the same breath."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Final, NamedTuple

from lyra_mind.bankroll.moves import read_moves
from lyra_mind.money import read_money
from lyra_mind.money.claims import StakesChange
from lyra_mind.preparing.asking import tells_of_a_break
from lyra_mind.questions.accounting import denied, opens_a_filter, unknown_words
from lyra_mind.questions.doers import names_somebody
from lyra_mind.questions.periods import LAST_NIGHT, TONIGHT, Period
from lyra_mind.questions.respelling import respelt
from lyra_mind.questions.run_ons import cues_in, recut
from lyra_mind.questions.terms import SETTING, Kind, Term, terms_in
from lyra_mind.questions.words import book, frames_before, senses_in
from lyra_mind.turn.context import Stretch
from lyra_mind.turn.parts import Part
from lyra_poker.text import Doc, Mood, Naming, Number, Span, places_in, read

_LARGEST_COUNT: Final = 100
"""A greater figure is money, and not "my last 20"."""
_POINTING_BACK: Final = frozenset({"he", "him", "she", "her"})
_AND_ME: Final = ("and", "i"), ("and", "me")
_MOVING: Final = frozenset({"moved", "moving", "switched", "switching", "changed", "now"})
_STATING: Final = frozenset({"was", "were", "been"})
_WHEN: Final = frozenset({Kind.PERIOD, Kind.EVER})
_WHERE: Final = SETTING - _WHEN
_UNFILTERED: Final = frozenset({"note", "stop", "risk"})
"""Senses of the questions that take no filter, and so need none from a remark."""


class Sifted(NamedTuple):
    asks: bool
    """It is put as a question or a request, and is no bare heading such as "net this year"."""
    question: tuple[Stretch, ...]
    news: tuple[Stretch, ...]
    """Of his money, his night or somebody else. Another ability or the desk will want it."""
    remarks: tuple[Stretch, ...]
    text: str
    """The question, with those words of the rest that it leans on."""


def sifted(text: str, venues: Sequence[str], now: datetime) -> Sifted:
    doc = read(text)
    terms = terms_in(doc, venues, now)
    parts = recut(doc, terms)
    asks = any(part.asks for part in parts)
    question, news, remarks = [], [], []
    for part in parts:
        said = respelt(doc.said(part), venues, now)
        if part.asks:
            question.append(part)
        elif _has_money(said, venues, now) or (parts[1:] and _is_news(part, said, asked=asks)):
            news.append(part)
        elif not asks or _narrows(said, terms_in(said, venues, now)):
            question.append(part)
        else:
            remarks.append(part)
    kept: list[Span] = [*question]
    lent: list[Span] = []
    if question and (news or remarks):
        asked = respelt(" ".join(map(doc.said, question)), venues, now)
        lent += _names_meant(doc, asked, [*news, *remarks])
        wanted = _wanted(asked, terms_in(asked, venues, now))
        if cues_in(asked, "there"):  # The news keeps its words, and only lends them.
            places = (one.span for one in terms if one.kind in _WHERE)
            lent += (one for one in places if any(part.covers(one) for part in news))
        settings = [one for one in remarks if cues_in(asked, "there") or not _is_a_reason(doc, one)]
        kept += _leant_on(doc, settings, terms, wanted) if wanted else ()
    lent = [one for one in lent if not any(map(one.overlaps, kept))]
    words = map(doc.said, sorted([*kept, *lent], key=lambda span: span.start))
    own, told, aside = (tuple(map(doc.offsets, spans)) for spans in (kept, news, remarks))
    return Sifted(asks, own, told, aside, " ".join(words))


def is_money(number: Number) -> bool:
    is_a_year = 2000 < number.value < 2100 and number.unit is None
    return not is_a_year and (number.value > _LARGEST_COUNT or number.unit is not None)


def _has_money(doc: Doc, venues: Sequence[str], now: datetime) -> bool:
    """Not the figure in a room's name, nor the threshold of a heading: "pots over 500"."""
    amounts = [
        one for one in doc.amounts if is_money(one) and doc.clause_at(one.start).mood is Mood.FACT
    ]
    if not amounts:
        return False
    terms = terms_in(doc, venues, now)
    kinds = (Kind.VENUE, Kind.THRESHOLD) if _is_a_heading(doc, terms) else (Kind.VENUE,)
    filters = places_in(term.span for term in terms if term.kind in kinds)
    return any(one.start not in filters for one in amounts)


def _is_a_heading(doc: Doc, terms: Sequence[Term]) -> bool:
    """ "Won two pots over 500" tells, and so does "pots over 500 scare me"."""
    return bool(doc.match(book("headings"), 0)) and not unknown_words(doc, terms)


def _is_news(part: Part, doc: Doc, *, asked: bool) -> bool:
    """It has no large amount to show that it is none of the question. "At 2/5" is no move."""
    if part.of_somebody or not asked:
        return part.of_somebody or tells_of_a_break(doc.text)
    moved = any(isinstance(one, StakesChange) for one in read_money(doc.text).claims)
    seated = any(one.naming is Naming.SEAT for one in doc.people) and "against" not in doc.words
    return bool(
        tells_of_a_break(doc.text)
        or read_moves(doc)
        or (moved and not _MOVING.isdisjoint(doc.words))
        or seated
    )


def _narrows(doc: Doc, terms: Sequence[Term]) -> bool:
    """ "With kings" belongs to the question beside it, and "I folded kings" does not."""
    of_himself = any(one.naming is Naming.HERO and one.start < 2 for one in doc.people)
    states = of_himself or not _STATING.isdisjoint(doc.words)
    plain = not unknown_words(doc, terms) and not (states and terms)
    return plain or opens_a_filter(doc, 0)


def _names_meant(doc: Doc, question: Doc, parts: Sequence[Part]) -> Iterator[Span]:
    """Whoever the "him" of a question points back to, or the other of "me and Walt"."""
    points_back = not _POINTING_BACK.isdisjoint(question.words)
    for at in sorted(places_in(parts)):
        paired = doc.words[at - 2 : at] == ("me", "and") or doc.words[at + 1 : at + 3] in _AND_ME
        if (points_back or paired) and names_somebody(doc.words[at]):
            yield Span(at, at + 1)


def _wanted(question: Doc, terms: Sequence[Term]) -> frozenset[Kind]:
    """The kinds of filter that a question may take from the remarks beside it."""
    kinds = {term.kind for term in terms} - {Kind.IDIOM}
    if not kinds and _UNFILTERED.isdisjoint(senses_in(question)):
        return SETTING
    if cues_in(question, "there"):
        return _WHERE if kinds & _WHEN else SETTING
    return frozenset()


def _is_a_reason(doc: Doc, remark: Part) -> bool:
    return any(one.start == remark.start for one in cues_in(doc, "reason"))


def _is_of_his_day(doc: Doc, term: Term, remark: Part, terms: Sequence[Term]) -> bool:
    """ "Work was brutal today" dates no poker, and "played Rivers last night" does."""
    is_a_day = isinstance(term.value, Period) and term.value.name in (TONIGHT, LAST_NIGHT)
    placed = any(one.kind in _WHERE and remark.covers(one.span) for one in terms)
    return is_a_day and not (placed or cues_in(doc, "played", remark))


def _leant_on(
    doc: Doc, remarks: Sequence[Part], terms: Sequence[Term], wanted: frozenset[Kind]
) -> Iterator[Span]:
    """ "Played Rivers with a buddy, how did it go". "Busy with work calls" tells of no call."""
    unknown = [one for one in unknown_words(doc, terms) if "rival" not in frames_before(doc, one)]
    hands = [one for one in doc.find(book("senses")) if one.meaning == "hand"]
    # A year or stakes in words is no term until it is respelt.
    spelt_out = [one for one in doc.amounts if one.spoken and one.end - one.start > 1]
    left_out = dict(denied(doc, terms))
    for remark in remarks:
        own = [one for one in terms if remark.covers(one.span)]
        meant = [t for t in own if not (t in left_out or _is_of_his_day(doc, t, remark, terms))]
        if meant == own and wanted == SETTING and not any(map(remark.overlaps, unknown)):
            yield remark
            continue
        yield from (one for one in (*hands, *spelt_out) if remark.covers(one))
        for span in (one.span for one in meant if one.kind in wanted):
            yield Span(span.start - (doc.word(span.start - 1) == "at"), span.end)
