"""Chooses among a `Doc`'s rival spans and the reader's phrases, to make one row of terms."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from lyra_poker.reader.card_runs import cards_at, cards_due
from lyra_poker.reader.slips import without_slips
from lyra_poker.reader.term import Kind, Term, back, term_at
from lyra_poker.reader.vocabulary import fits, name_at, screen_names, vocabulary
from lyra_poker.text import Blinds, Cards, Doc, Match, Naming, Number, Span

_MARKS: Final = {
    "(": Kind.BRACKET,
    ")": Kind.BRACKET,
    "\n": Kind.STOP,
    "|": Kind.COMMA,
    "?": Kind.STOP,
    "!": Kind.STOP,
    '"': Kind.QUOTE,
}
_STREET_LETTERS: Final = {"p": "preflop", "f": "flop", "t": "turn", "r": "river"}
_MOST_WORDS: Final = 2500
"""The longest message has fewer, unless it is all figures and marks."""
_A_STREET_BACK: Final = 80
_LARGEST_DENOMINATOR: Final = 5


def find_terms(doc: Doc) -> list[Term]:
    """
    >>> from lyra_poker.text import read
    >>> [term.kind.value for term in find_terms(read("K72r: he chekcs, b20"))]
    ['cards', 'colon', 'person', 'move', 'comma', 'move', 'amount']
    """
    terms: list[Term] = []
    at, listed = 0, screen_names(doc)
    while at < min(len(doc.words), _MOST_WORDS):
        if name := listed.get(at):
            found = [Term(at, name.end, Kind.PERSON, words=doc.said(name).lower(), person=name)]
        else:
            found = max(_rivals(doc, at, terms), key=lambda rival: rival[0].end)
        at = found[0].end
        terms += found
    return without_slips(terms)


def _rivals(doc: Doc, at: int, before: list[Term]) -> Iterator[list[Term]]:
    """What may start at a token. The longest is taken, and between equals the first."""
    if street := _street_letter(doc, at):
        yield [_term(doc, Kind.STREET, Span(at, at + 1), street)]
        return
    due, size_is_due = cards_due(before), _is_a_size_due(before)
    run, number = cards_at(doc, at, due), _number_at(doc, at)
    phrases = [match for match in doc.match(vocabulary(), at) if fits(doc, match)]
    if (stakes := doc.longest(doc.stakes, at)) and not (due and run and run.end >= stakes.end):
        yield from _ratio(doc, stakes, before)
    if number and size_is_due and not (run and run.sure and run.end == at + 1 and not number.unit):
        yield [_value(doc, number, run)]
        phrases = [m for m in phrases if m.meaning.partition(":")[0] in ("price", "noise", "made")]
        yield from (_terms_of(doc, match) for match in phrases[:1])
    elif run and due not in (0, 2) and _is_dealt(doc, run, number, phrases):
        yield [
            _value(doc, number if number and number.end == run.end and not run.sure else None, run)
        ]
    else:
        yield from _uncued(doc, at, run, number, phrases)


def _is_dealt(doc: Doc, run: Cards, number: Number | None, phrases: list[Match]) -> bool:
    """Where cards are due, "3 bet" is a card and a bet. "Two pair" is still two pair."""
    longer = (match.meaning for match in phrases if match.end > run.end)
    is_a_longer_number = number is not None and number.end > run.end and not number.spoken
    return not (is_a_longer_number or _is_glued(doc, run.end)) and all(
        meaning.startswith(("move", "count move", "stack", "pot")) for meaning in longer
    )


def _uncued(
    doc: Doc, at: int, run: Cards | None, number: Number | None, phrases: list[Match]
) -> Iterator[list[Term]]:
    word, one = doc.words[at], Span(at, at + 1)
    person, time = doc.longest(doc.people, at), doc.longest(doc.times, at)
    if doc.words[at - 1 : at + 2] in (("(", "me", ")"), ("(", "mine", ")")):
        yield [_term(doc, Kind.SELF, one)]
    if number and number.unit and doc.word(number.end) == "bb" and doc.word(number.end + 1) == "(":
        yield [
            _term(doc, Kind.NOISE, Span(at, number.end + 1))
        ]  # A converter's "$2 BB (6 handed)".
    if word == "xb" and _is_glued(doc, at + 1):
        yield [_term(doc, Kind.MOVE, one, verb) for verb in ("check", "bet")]
    if person and person.naming is not Naming.NAME:
        yield [replace(_term(doc, Kind.PERSON, person), person=person)]
    if run and (run.sure or word in ("as", "ad", "ah")):
        yield [_value(doc, None, run)]
    yield from (_terms_of(doc, match) for match in phrases[:1])
    if time:
        yield [_term(doc, Kind.TIME, time, time.when)]
    yield from ([_value(doc, told, run)] for told in (number, None) if told or run)
    if name := name_at(doc, at):
        yield [replace(_term(doc, Kind.PERSON, name), person=name)]
    is_an_adverb = word.endswith("ly") and len(word) > 5
    yield [_term(doc, _MARKS.get(word, Kind.FILLER if is_an_adverb else Kind.WORD), one)]


def _term(doc: Doc, kind: Kind, span: Span, value: str = "") -> Term:
    return Term(span.start, span.end, kind, value, " ".join(doc.words[span.start : span.end]))


def _value(doc: Doc, number: Number | None, run: Cards | None) -> Term:
    """An amount, with any cards that the same words may be, or else cards."""
    if number:
        cards = run if run and run.end == number.end else None
        return replace(_term(doc, Kind.AMOUNT, number), number=number, cards=cards)
    assert run is not None
    return replace(_term(doc, Kind.CARDS, run), cards=run)


def _ratio(doc: Doc, ratio: Blinds, before: list[Term]) -> Iterator[list[Term]]:
    """ "1/3" is stakes, unless it is bet or "pot" follows. After a verb, "20/60" is two sizes."""
    small, big, is_bet = ratio.stakes.small, ratio.stakes.big, _is_a_size_due(before)
    of_the_pot = "pot" in doc.words[ratio.end : ratio.end + 3] and doc.word(ratio.end) != ","
    is_simple = small < big <= _LARGEST_DENOMINATOR * 100 and doc.words[ratio.start] != "$"
    if is_simple and (is_bet or of_the_pot):
        yield [_term(doc, Kind.FRACTION, ratio, str(small / big))]
    elif not is_bet and term_at(before, len(before) - 1).kind is not Kind.MOVE:
        yield [replace(_term(doc, Kind.STAKES, ratio), stakes=ratio.stakes)]


def _is_glued(doc: Doc, at: int) -> bool:
    return at < len(doc.tokens) and doc.tokens[at].gap != " " and not doc.tokens[at].is_mark


def _terms_of(doc: Doc, match: Match) -> list[Term]:
    whole = _term(doc, Kind.WORD, match)
    number = next((slot for slot in match.slots if isinstance(slot, Number)), None)
    # Apart, the "4 bet" of "K83 bet 20 call, 4 bet 50" may be a card and a bet.
    apart = match.end == match.start + 2 and doc.tokens[match.start + 1].gap == " "
    cards = doc.starting(doc.cards, match.start)[-1:] if apart else ()
    parts = (part.partition(":") for part in match.meaning.split())
    return [
        replace(whole, kind=Kind(kind), value=value, number=number, cards=next(iter(cards), None))
        for kind, _, value in parts
    ]


def _number_at(doc: Doc, at: int) -> Number | None:
    """The longest, short of a count of players: "I bet twenty, two callers"."""
    numbers = doc.starting(doc.numbers, at)
    for shorter in numbers[1:2] if numbers and numbers[0].spoken else ():
        counts = doc.match(vocabulary(), shorter.end)
        if (
            counts
            and counts[0].meaning.startswith("count")
            and doc.word(numbers[0].end) != "caller"
        ):
            return shorter
    return next((n for n in numbers if doc.words[n.start : n.end] != ("one",)), None)


def _is_a_size_due(before: list[Term]) -> bool:
    verb = back(before, len(before) - 1, {Kind.TO, Kind.FOR, Kind.FILLER})
    is_linked = bool(before) and before[-1].kind in (Kind.TO, Kind.FOR)
    return verb.is_a_wager or (is_linked and verb.kind in (Kind.AMOUNT, Kind.CARDS, Kind.MOVE))


def _street_letter(doc: Doc, at: int) -> str | None:
    """The capital of "F: K72" or "T 4", which heads a street and is no fold or ten."""
    token = doc.tokens[at]
    if token.word not in _STREET_LETTERS:
        return None
    heads = doc.word(at - 1) in ("", "\n") or (doc.tokens[at - 1].is_mark and token.text.isupper())
    run = doc.longest(doc.cards, at + 1)
    is_dealt = run and (run.count >= 3) == (token.word == "f") and doc.tokens[at + 1].gap == " "
    is_dealt = is_dealt and (
        token.word == "f" or "f" in doc.words[max(at - _A_STREET_BACK, 0) : at]
    )
    is_labelled = doc.word(at + 1) in (":", "(") or doc.text[token.end :].startswith(" - ")
    return _STREET_LETTERS[token.word] if heads and (is_labelled or is_dealt) else None
