"""Claims that a street has come, with the cards that it brought."""

from collections.abc import Iterator
from typing import Final

from lyra_poker.hand import STREETS, Street
from lyra_poker.reader.costs import FAR_FETCHED, UNUSUAL, USUAL
from lyra_poker.reader.facts import FLOP, PREFLOP, Claim, Option, Reach
from lyra_poker.reader.grammar.scan import SUFFIXES, Scan
from lyra_poker.reader.term import NOUN_LINKS, REACH, Kind, skip

_AFTER_A_STREET: Final = NOUN_LINKS | {Kind.WORD, Kind.COMMA, Kind.EXTRA, Kind.POT, Kind.BLANK}
_BEFORE_A_STREET: Final = NOUN_LINKS | {Kind.WORD, Kind.AT}
_MOST_WORDS_BETWEEN: Final = 4


def street(scan: Scan, at: int) -> Iterator[Claim]:
    term = scan[at]
    number = None if term.value == "next" else STREETS.index(Street(term.value))
    is_an_object = scan[at - 1].kind in (Kind.AT, Kind.ARTICLE, Kind.CARDS, Kind.AMOUNT)
    place = None if number == PREFLOP else _cards_of_a_street(scan, at, 3 if number == FLOP else 1)
    options: list[Option] = [(USUAL, (Reach(number),))]
    if place is not None:
        scan.used.add(place)
        is_beside = (
            all(term.kind is not Kind.WORD for term in scan.terms[at:place]) and place >= at - 1
        )
        options = [(USUAL, (Reach(number, scan[place].cards),))]
        if not is_beside or scan[place].number:
            options.append((FAR_FETCHED if is_beside else UNUSUAL, (Reach(number),)))
        is_an_object &= scan.before(min(at, place)).kind in (Kind.AT, Kind.MOVE) and (
            place < at or scan[at + 1].kind is not Kind.BE
        )
    is_a_suffix = term.words in SUFFIXES
    ends_a_play = scan[at - 1].kind is Kind.MOVE and scan[at + 1].kind in (Kind.STOP, Kind.COMMA)
    verb = scan.verb_before(at) if is_an_object or is_a_suffix or ends_a_play else None
    if (
        verb is not None
        and scan[at - 1].kind is Kind.AMOUNT
        and at - 1 != place
        and not is_a_suffix
    ):
        verb = None  # Dictated: "he calls twenty turn is a four".
    traits = [f"street {term.value}", f"dealt {place is not None}", f"object {verb is not None}"]
    yield Claim(at, options, None if verb is None else verb - 0.5, traits=traits)


def _cards_of_a_street(scan: Scan, at: int, due: int) -> int | None:
    """Beside its name, on either side, or else a few words away."""

    def fits(place: int) -> bool:
        run = scan[place].cards
        is_free = place not in scan.used and scan[place].kind in (Kind.CARDS, Kind.AMOUNT)
        return bool(
            is_free and run and (run.count in (due, 3, 4, 5) or (due == 3 and run.count == 2))
        )

    is_modified = scan[at - 2].kind in (Kind.ARTICLE, Kind.AT) and scan[at - 1].cards
    if is_modified and fits(at - 1):
        return at - 1
    after = _past_brackets(scan, at + 1)
    near = skip(scan.terms, after, NOUN_LINKS | {Kind.COMMA, Kind.EXTRA, Kind.POT})
    near += scan[near].words == "\n"
    is_an_object = scan.before(at).kind in (Kind.AT, Kind.MOVE) and scan[near].kind is Kind.AMOUNT
    if fits(near) and not (
        is_an_object
        and scan.verb_before(at)
        and scan[at - 1].kind is Kind.ARTICLE
        and near == at + 1
    ):
        return near
    before = skip(scan.terms, at - 1, _BEFORE_A_STREET, -1)
    is_linked = (
        scan.before(at, {Kind.ARTICLE}).words == "on" and at - before <= _MOST_WORDS_BETWEEN + 2
    )
    is_an_amount = scan[before].number and scan[before - 1].kind is not Kind.ARTICLE
    if (
        is_linked
        and fits(before)
        and not is_an_amount
        and (run := scan[before].cards)
        and run.count == due
    ):
        return before
    far = skip(scan.terms, after, _AFTER_A_STREET)
    stray = sum(term.kind is Kind.WORD for term in scan.terms[after:far])
    run = scan[far].cards
    return far if fits(far) and stray <= _MOST_WORDS_BETWEEN and run and run.count == due else None


def _past_brackets(scan: Scan, at: int) -> int:
    """Past the "($45)" or "- $45" of a heading."""
    at = skip(scan.terms, at, {Kind.COLON, Kind.COMMA})
    if scan[at].words == "(":
        closing = next((end for end in range(at, at + REACH) if scan[end].words == ")"), at)
        inside = scan.terms[at + 1 : closing]
        is_a_card = any(term.kind is Kind.CARDS for term in inside)
        return at if is_a_card else closing + 1
    return at + 1 if scan[at].number and scan[at].kind is Kind.AMOUNT and not scan[at].cards else at
