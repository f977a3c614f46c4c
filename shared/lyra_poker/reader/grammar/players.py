"""Mentions of players: subjects, lists, appositions, and positions that say where someone sits."""

from typing import Final

from lyra_poker.reader.facts import CALLS, WAGERS, Group, HeroActs, Present, Verb, Voice, Ways, Who
from lyra_poker.reader.grammar.reading import Holder, Reading
from lyra_poker.reader.tokens import CLAUSE_ENDS, PADDING, Kind, Token, at, skip

_APPOSING: Final = PADDING | {Kind.BE, Kind.WHO, Kind.AMOUNT, Kind.POSITION_LABEL, Kind.CARDS}
_PREDICATES: Final = frozenset({Kind.MOVE, Kind.RESULT, Kind.COVERS, Kind.SHARE})


def player(reading: Reading, token: Token) -> None:
    who = token.who
    assert who
    before = reading.previous()
    if token.value == "possessive":
        _possessive(reading, who)
    elif token.value == "apposed" and reading.topic:
        reading.topic.absorb(who)
    elif reading.act and not reading.subjects and _is_agent(reading, before, who):
        _name_agent(reading, who)
    elif who.is_placed and _says_where(reading, before):
        _place(reading, who)
    elif (
        token.value == "object"
        and (reading.act or reading.subjects or not who.hero)
        and before.kind is not Kind.AND
    ):
        return
    elif reading.subjects and _joins_a_list(reading, before):
        reading.subjects.append(who)
        reading.subject_at, reading.topic = reading.index, who
    elif reading.topic and _is_apposed(reading, reading.topic, who):
        reading.topic.absorb(who)
        reading.subject_at = reading.index
    else:
        reading.propose(who)
        if before.kind is Kind.VERSUS and reading.next().kind not in (
            Kind.MOVE,
            Kind.AMOUNT,
            Kind.CARDS,
            Kind.NUMBER,
            Kind.AT,
        ):
            reading.release_subjects()
    if reading.topic and reading.topic.hero and reading.topic.is_placed:
        reading.hero_placed = True


def _possessive(reading: Reading, who: Who) -> None:
    """ "his flush" and "my kings" say whose they are."""
    if reading.next({Kind.POCKET, Kind.COLOUR, Kind.UNKNOWN, Kind.PLAIN}).kind in (
        Kind.CARDS,
        Kind.MADE,
    ):
        reading.release_subjects()
        reading.topic, reading.holder = who, Holder(who)


def _is_agent(reading: Reading, before: Token, who: Who) -> bool:
    """ "called by the button", "a raise from Victor"."""
    assert reading.act
    actor = reading.act.who
    unnamed = actor is None or actor.group is Group.COUNTED
    return unnamed and (before.kind is Kind.BY or (before.word == "from" and not who.is_placed))


def _name_agent(reading: Reading, who: Who) -> None:
    assert reading.act
    reading.act.who = reading.topic = who
    if (
        reading.peek(1).kind is Kind.AND
        and (second := reading.next(offset=2)).who
        and not second.who.hero
    ):
        position = skip(reading.tokens, reading.index + 2, PADDING)
        if at(reading.tokens, position + 1).kind in CLAUSE_ENDS:
            reading.facts.append(
                type(reading.act)(reading.act.verb, second.who, text=reading.act.text)
            )
            reading.index = position


def _says_where(reading: Reading, before: Token) -> bool:
    """Whether a position is where somebody sits, and not itself the subject."""
    after = reading.next({Kind.FILLER, Kind.WHO})
    if before.kind is Kind.POSITION_LABEL:
        return True
    if before.kind is Kind.AT:
        return bool(reading.subjects) or not (
            after.kind is Kind.MOVE and reading.peek(1).kind is Kind.WHO
        )
    act = reading.act
    if act is None or reading.subjects or (act.who and act.who.is_placed) or reading.postflop:
        return False
    if after.kind in _PREDICATES | {Kind.AND, Kind.SLASH} or before.kind in (
        Kind.AND,
        Kind.VERSUS,
        Kind.TO,
        Kind.FACING,
    ):
        return False
    unsized = act.size is None and (act.verb in WAGERS | CALLS or act.verb is Verb.STRADDLE)
    return unsized or after.kind in CLAUSE_ENDS | {Kind.PLAYER, Kind.CARDS} or after.value == "with"


def _place(reading: Reading, where: Who) -> None:
    act = None if reading.subjects else reading.act
    sitter = act.who if act else reading.topic
    if sitter is None:
        teller = not reading.hero_placed and (
            act is None or (act.voice is not Voice.OTHER and act.verb is not Verb.STRADDLE)
        )
        sitter = Who(hero=teller)
        if act:
            act.who = reading.topic = sitter
        else:
            reading.propose(sitter)
    if sitter.is_placed or (sitter.group and sitter.count > 1 and where.position):
        reading.propose(where)
        return
    sitter.absorb(where)
    sitter.loosely_placed = (
        act is not None
        and reading.peek(-1).kind is Kind.ARTICLE
        and reading.peek(-2).kind is Kind.MOVE
    )
    reading.subject_at = reading.index


def _joins_a_list(reading: Reading, before: Token) -> bool:
    """ "SB and BB call", or "UTG, MP, CO call"."""
    if not reading.kinds_since(reading.subject_at) <= {
        Kind.AND,
        Kind.COMMA,
        Kind.SLASH,
        Kind.ARTICLE,
        Kind.BRACKET,
    }:
        return False
    if reading.subjects[-1].holding:
        return False
    end = skip(
        reading.tokens,
        reading.index,
        {Kind.PLAYER, Kind.COMMA, Kind.AND, Kind.ARTICLE, Kind.SLASH, Kind.FILLER},
    )
    verb = at(reading.tokens, end)
    singular = verb.kind is Kind.MOVE and (verb.word.endswith("s") or Verb(verb.value) in WAGERS)
    token = reading.peek(0)
    assert token.who
    if token.who.group in (Group.ALL, Group.BOTH):
        return True
    if before.kind in (Kind.AND, Kind.SLASH):
        return not singular
    alike = token.who.is_placed == reading.subjects[-1].is_placed or any(
        t.kind is Kind.AND for t in reading.tokens[reading.index : end]
    )
    return verb.kind is Kind.MOVE and not singular and alike and not reading.subjects[-1].hero


def _is_apposed(reading: Reading, first: Who, second: Who) -> bool:
    """Whether two mentions are one player: "V1 (UTG)", "the big blind, an old nit, calls"."""
    if first.group or second.group or not (second.is_named or second.is_placed):
        return False
    if (first.is_placed and second.is_placed) or (first.label and second.label):
        return False
    if (first.hero and second.is_named) or (
        second.hero and (first.is_named or not reading.subjects)
    ):
        return False
    gap = reading.kinds_since(reading.subject_at)
    after = reading.next({Kind.FILLER})
    acts = after.kind in _PREDICATES or (after.kind is Kind.HAS and after.value != "with")
    if gap <= _APPOSING and (reading.subjects or not acts):
        by_cards = first.holding or Kind.CARDS in gap
        return not (by_cards and acts and after.word.endswith("s") and not second.hero)
    if acts and not (first.holding and second.hero and gap == {Kind.COMMA}):
        return False
    if reading.subjects and gap <= _APPOSING | {Kind.COMMA}:
        return after.kind not in (Kind.AMOUNT, Kind.NUMBER) or first.hero
    set_off = reading.previous({Kind.ARTICLE}).kind in (Kind.COMMA, Kind.BRACKET, Kind.BE)
    verb = reading.next(
        set(Kind) - CLAUSE_ENDS - _PREDICATES - {Kind.HAS, Kind.AMOUNT, Kind.AND, Kind.WHO}
    )
    return set_off and second.reference is not None and verb.kind in CLAUSE_ENDS | {Kind.WHO}


def acts_first_or_last(reading: Reading, token: Token) -> None:
    of_hero = reading.topic is None or reading.topic.hero
    reading.facts.append(HeroActs(last=(token.value == "last") == of_hero))


def ways(reading: Reading, token: Token) -> None:
    if token.value:
        reading.facts.append(Ways(int(token.value)))
    if reading.subjects and reading.subjects[-1].hero:
        reading.facts.append(Present(reading.subjects.pop()))
