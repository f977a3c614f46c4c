"""What the words for a player say of him."""

from dataclasses import replace
from itertools import takewhile
from typing import Final

from lyra_poker.hand import Position
from lyra_poker.reader.term import Kind, Term, ahead, back, term_at
from lyra_poker.reader.who import Group, Role, Who
from lyra_poker.text import Doc, Naming, Person
from lyra_poker.text.census import sex_in
from lyra_poker.text.people import first_names, is_plain

_NONDESCRIPT: Final = frozenset(
    {"the", "a", "an", "with", "in", "and", "guy", "player", "dude", "man", "unknown", "same"}
)
BEFORE_A_VERB: Final = frozenset({Kind.FILLER, Kind.COLON})
_IN_A_LIST: Final = frozenset({Kind.AND, Kind.COMMA, Kind.ARTICLE, Kind.FILLER})
_FULL_TABLE: Final = 9


def find_names(terms: list[Term]) -> frozenset[str]:
    """Words that are somebody's name, since somewhere they open a clause and do something."""
    names: set[str] = set()
    for at, term in enumerate(terms):
        verb = ahead(terms, at + 1, BEFORE_A_VERB)
        is_named = term.person is not None and term.person.naming is Naming.NAME
        acts = verb.kind in (Kind.MOVE, Kind.POST) or verb.value == "show"
        reports = (
            verb.ending in ("s", "ed") or verb.words == "bet" or (is_named and not verb.ending)
        )
        if (is_named or _may_be_a_name(terms, at)) and (
            (acts and reports and verb.value != "put")
            or term_at(terms, at - 1).kind is Kind.DEALT_TO
        ):
            names |= set(term.words.split())
        if term.kind is Kind.MOVE and term.ending != "s":
            names |= _listed_before(terms, at)
    return frozenset(names)


def _listed_before(terms: list[Term], verb: int) -> set[str]:
    """In "sue and marcus call" neither a capital nor the verb's ending shows who is a person."""

    def is_a_name(term: Term) -> bool:
        return term.kind is Kind.WORD and term.words in first_names() and not is_plain(term.words)

    def is_listed(term: Term) -> bool:
        return term.kind in _IN_A_LIST or term.person is not None or is_a_name(term)

    listed = list(takewhile(is_listed, reversed(terms[:verb])))
    people = sum(term.kind not in _IN_A_LIST for term in listed)
    is_a_list = people > 1 and any(term.kind is Kind.AND for term in listed)
    return {term.words for term in listed if is_a_list and is_a_name(term)}


def _may_be_a_name(terms: list[Term], at: int) -> bool:
    term, before = terms[at], term_at(terms, at - 1)
    is_a_word = term.kind is Kind.WORD and term.words.isalpha() and not is_plain(term.words)
    follows_a_subject = before.kind is Kind.PERSON or before.kind in (Kind.BE, Kind.WHO, Kind.CUE)
    is_in_a_phrase = ahead(terms, at + 1).ending == "" and back(
        terms, at - 1, {Kind.WORD}
    ).kind in (Kind.ARTICLE, Kind.EXTRA)
    return (
        is_a_word
        and not follows_a_subject
        and not is_in_a_phrase
        and not term.words.endswith(("ing", "ed"))
    )


def who_at(doc: Doc, terms: list[Term], at: int, names: frozenset[str]) -> Who | None:
    term = terms[at]
    if term.words == "h" and doc.tokens[term.start].text == "H":
        return Who(hero=True, third_person=True)
    if term.person:
        return _person(doc, term.person, back(terms, at - 1, {Kind.FILLER}))
    if term.kind is Kind.WORD and term.words in names:
        return Who(names=frozenset({term.words}), reference=doc.said(term))
    if term.words in ("one", "another") and ahead(terms, at + 1, BEFORE_A_VERB).kind is Kind.MOVE:
        return Who(group=Group.COUNTED)
    return _in_a_phrase(term)


def _in_a_phrase(term: Term) -> Who | None:
    """A player who is part of one of the reader's own phrases: "mhig", "two callers"."""
    count = min(int(term.number.value), _FULL_TABLE) if term.number else 1
    match term.kind:
        case Kind.PLACE if term.value in set(Position):
            return Who(position=Position(term.value))
        case Kind.PLACE:
            return Who(zone=term.value)
        case Kind.HERO | Kind.YOU | Kind.PRONOUN:
            return Who(hero=term.kind is not Kind.PRONOUN)
        case Kind.GROUP:
            return Who(group=Group(term.value), hero=term.value == "all", count=count)
        case Kind.COUNT:
            is_rough = term.number is not None and term.number.rough
            return Who(
                group=Group.SOME if is_rough else Group.COUNTED, count=int(term.value or count)
            )
    return None


def _person(doc: Doc, person: Person, before: Term) -> Who:
    words = doc.words[person.start : person.end]
    match person.naming:
        case Naming.HERO:
            return Who(hero=True, third_person=person.detail == "third_person")
        case Naming.PRONOUN:
            is_plural = words in (("they",), ("them",))
            return Who(group=Group.REST) if is_plural else Who(sex=sex_in(words[0]))
        case Naming.POSITION:
            return Who(position=person.position, zone=person.detail or None)
        case Naming.LABEL:
            return Who(label=person.detail)
        case Naming.ROLE:
            return Who(role=Role(person.detail), stranger=before.value == "a")
        case Naming.GROUP:
            has_hero = person.detail == "all" or not {"we", "us"}.isdisjoint(words)
            return Who(group=Group(person.detail), hero=has_hero and words[0] != "they")
        case Naming.SEAT:
            return Who(names=frozenset({f"seat {person.seat}"}), reference=doc.said(person))
    names = frozenset([" ".join(words)] if person.detail == "screen" else words) - _NONDESCRIPT
    stranger = before.value == "a" or before.words == "another"
    return Who(names=names, reference=doc.said(person) if names else None, stranger=stranger)


def same_player(first: Who, second: Who) -> Who | None:
    """All that two mentions say, unless they cannot be of one player."""
    if first.group is Group.LISTED and second.group is Group.BOTH:
        return first
    if first.group is Group.LISTED and (last := same_player(first.members[-1], second)):
        return replace(first, members=(*first.members[:-1], last))
    if first.group is Group.COUNTED and first.count == 1 and second.is_placed:
        return second
    if first.group or second.group:
        return None
    clashes = (first.position and second.position) or (first.label and second.label)
    is_a_pronoun = not (second.is_named or second.is_placed or second.stranger or first.position)
    opposed = first.hero != second.hero and (
        first.label or second.label or first.role or second.role
    )
    if (
        clashes
        or is_a_pronoun
        or opposed
        or (second.hero and not second.third_person and first.is_named)
    ):
        return None
    return Who(
        hero=first.hero or second.hero,
        stranger=first.stranger,
        position=first.position or second.position,
        zone=first.zone or second.zone,
        label=first.label or second.label,
        names=first.names | second.names,
        reference=", ".join(filter(None, (first.reference, second.reference))) or None,
        role=first.role or second.role,
        third_person=first.third_person or second.third_person,
    )
