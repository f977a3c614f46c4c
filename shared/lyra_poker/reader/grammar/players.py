"""Mentions of players: subjects, lists, appositions, and positions that say where someone sits."""

from typing import Final

from lyra_poker.hand import Position
from lyra_poker.reader.facts import CALLS, WAGERS, HeroActs, Present, Unclear, Verb, Voice, Ways
from lyra_poker.reader.grammar.agents import (
    is_agent,
    is_one_of_the_counted,
    name_agent,
    name_one_of_the_counted,
)
from lyra_poker.reader.grammar.reading import Holder, Reading
from lyra_poker.reader.grammar.straddler import (
    is_of_the_straddle,
    is_said_of_somebody,
    name_the_straddler,
    seat_in_the_straddle,
)
from lyra_poker.reader.tokens import CLAUSE_ENDS, LONG_REACH, PADDING, Kind, Token, all_but
from lyra_poker.reader.who import Group, Role, Who

_PREDICATES: Final = frozenset({Kind.MOVE, Kind.RESULT, Kind.COVERS, Kind.SHARE})
_APPOSING: Final = PADDING | {
    Kind.BE,
    Kind.WHO,
    Kind.AMOUNT,
    Kind.POSITION_LABEL,
    Kind.POCKET,
    Kind.COLOUR,
    Kind.CARDS,
    Kind.STACK,
}
_LISTING: Final = frozenset({Kind.AND, Kind.COMMA, Kind.SLASH, Kind.ARTICLE, Kind.BRACKET})
_SAID_OF_A_RIVAL: Final = frozenset({Kind.MOVE, Kind.AMOUNT, Kind.CARDS, Kind.NUMBER, Kind.AT})
_UP_TO_A_VERB: Final = all_but(
    *CLAUSE_ENDS, *_PREDICATES, Kind.HAS, Kind.AMOUNT, Kind.AND, Kind.WHO
)


def player(reading: Reading, token: Token) -> None:
    assert token.who
    _take_in(reading, token, token.who)
    if (topic := reading.topic) and topic.is_placed:
        reading.hero_placed |= topic.hero or (bool(topic.holding) and not reading.acted)


def _take_in(reading: Reading, token: Token, who: Who) -> None:
    is_me = token.value == "apposed" or (token.value == "object" and reading.peek(-1).text == "(")
    if token.word == "mine" and is_of_the_straddle(reading):
        name_the_straddler(reading, who)
    elif token.value == "possessive":
        _possessive(reading, who)
    elif is_one_of_the_counted(reading, who):
        name_one_of_the_counted(reading, who)
    elif reading.topic and is_me:  # "The button (me)"
        reading.topic.absorb(who)
    elif is_agent(reading, who):
        name_agent(reading, who)
    elif who.is_placed and _says_where(reading):
        _place(reading, who)
    elif who.role is Role.STRADDLER and is_said_of_somebody(reading):
        _place(reading, who)
        seat_in_the_straddle(reading)
    elif not _is_idle(reading, token, who):
        _mention(reading, who)
    elif token.word == "both":
        reading.subject_at = reading.index  # "BB and both limpers" is still one list.


def _is_a_predicate(token: Token) -> bool:
    return token.kind in _PREDICATES or (token.kind is Kind.HAS and token.value != "with")


def _is_idle(reading: Reading, token: Token, who: Who) -> bool:
    """The "me" of "he raises me", the "both" of "both the BB and I", the hero's own chair."""
    if token.value == "seat":
        own = reading.topic.hero if reading.topic else not reading.acted
        return own and reading.previous().word == "in"
    if token.word == "both":
        return reading.next({Kind.ARTICLE}).who is not None
    seated = reading.peek(1).kind is Kind.AT and reading.next({Kind.ARTICLE}, 2).who
    if who.hero and seated and reading.previous().kind is Kind.TO:
        return False  # "It got to me on the button"
    busy = bool(reading.act or reading.subjects) or not who.hero
    return (
        token.value == "object" and busy and reading.previous().kind not in (Kind.AND, Kind.COMMA)
    )


def _mention(reading: Reading, who: Who) -> None:
    if reading.subjects and _joins_a_list(reading, who):
        reading.subjects.append(who)
        reading.subject_at, reading.topic = reading.index, who
    elif (
        reading.topic
        and _can_be_one(reading, reading.topic, who)
        and _is_apposed(reading, reading.topic, who)
    ):
        reading.topic.absorb(who)
        reading.subject_at = reading.index
    else:
        reading.propose(who)
        if who.position and reading.acted and reading.peek(1).kind in CLAUSE_ENDS:
            reading.facts.append(Unclear(reading.clause(), who, bare=True))
        if reading.previous().kind is Kind.VERSUS and reading.next().kind not in _SAID_OF_A_RIVAL:
            reading.release_subjects()


def _possessive(reading: Reading, who: Who) -> None:
    """ "his flush" and "my kings" say whose they are, and "my big blind" where I sit."""
    owned = reading.next({Kind.POCKET, Kind.COLOUR, Kind.UNKNOWN, Kind.PLAIN})
    if owned.kind in (Kind.CARDS, Kind.MADE):
        reading.release_subjects()
        reading.topic, reading.holder = who, Holder(who)
    elif (
        (place := reading.peek(1).who) and place.position and reading.peek(2).kind is not Kind.MOVE
    ):
        who.absorb(place)
        reading.facts.append(Present(who))
        reading.index += 1


def _says_where(reading: Reading) -> bool:
    """Whether a position is where somebody sits, and not itself the subject."""
    before, after = reading.previous(), reading.next({Kind.FILLER, Kind.WHO})
    if reading.previous(PADDING | {Kind.COMMA, Kind.BE}).kind is Kind.POSITION_LABEL:
        return True
    if before.kind is Kind.AT:  # Except in "the action is on the button, who bets".
        return bool(reading.subjects) or not (
            after.kind is Kind.MOVE and reading.peek(1).kind is Kind.WHO
        )
    act = reading.open_act
    if (
        act is None
        or reading.postflop
        or act.verb is Verb.GET_IT_IN
        or (act.who and act.who.is_placed)
    ):
        return False
    if act.verb is Verb.FOLD and (before.kind, after.kind) == (Kind.CARDS, Kind.TO):
        return True  # "I folded AQ under the gun to a three-bet"
    second = reading.next(start=2).who if after.kind in (Kind.AND, Kind.SLASH) else None
    listed = second is not None and not second.hero and reading.peek(0).word != "under the gun"
    if (
        listed
        or _is_a_predicate(after)
        or before.kind in (Kind.AND, Kind.VERSUS, Kind.TO, Kind.FACING)
    ):
        return False
    unsized = act.size is None and act.verb in WAGERS | CALLS | {Verb.STRADDLE}
    return (
        unsized
        or after.value == "with"
        or (after.kind is Kind.FOR and act.verb is Verb.STRADDLE and not reading.peek(2).size)
        or after.kind in CLAUSE_ENDS | {Kind.PLAYER, Kind.CARDS, Kind.AND}
    )


def _place(reading: Reading, where: Who) -> None:
    """Seat whoever is being spoken of. If nobody is, the first position told is the hero's."""
    act = reading.open_act
    sitter = act.who if act else reading.topic
    if sitter is None:
        anothers = act is not None and (act.voice is Voice.OTHER or act.verb is Verb.STRADDLE)
        sitter = Who(hero=not (reading.hero_placed or anothers))
        if act:
            act.who = reading.topic = sitter
        else:
            reading.propose(sitter)
    raiser = reading.preceded.who if reading.preceded else None
    taken = (sitter.is_placed and where.is_placed) or (
        sitter.count > 1 and where.position is not None
    )
    if raiser and not raiser.is_placed and (taken or reading.previous(PADDING | {Kind.AT}).cards):
        sitter = raiser  # "I raise a limper in the hijack from the button"
    elif taken:
        reading.propose(where)
        return
    sitter.absorb(where)
    is_an_object = reading.peek(-2).kind is Kind.MOVE and reading.peek(-1).kind is Kind.ARTICLE
    sitter.loosely_placed = is_an_object
    reading.subject_at = reading.index


def _joins_a_list(reading: Reading, who: Who) -> bool:
    """ "SB and BB call", or "UTG, MP, CO call"."""
    last = reading.subjects[-1]
    if last.holding or not reading.kinds_since(reading.subject_at) <= _LISTING:
        return False
    if who.group in (Group.ALL, Group.BOTH):
        return True
    if reading.tokens[reading.subject_at].cards and reading.peek(-1).kind is not Kind.AND:
        return False  # "Me AK vs SB QQ, BB folded": his cards were all there was to say of him.
    end = reading.offset(_LISTING | {Kind.PLAYER, Kind.FILLER})
    verb = reading.peek(end)
    if verb.kind is Kind.MOVE and (verb.is_third_person or verb.value in WAGERS):
        return False
    if reading.previous().kind in (Kind.AND, Kind.SLASH):
        return True
    closes_with_and = any(reading.peek(offset).kind is Kind.AND for offset in range(end))
    return (
        verb.kind is Kind.MOVE
        and not last.hero
        and (closes_with_and or who.is_placed == last.is_placed)
    )


def _can_be_one(reading: Reading, first: Who, second: Who) -> bool:
    """Whether nothing in two mentions keeps them from being one player."""
    if first.group or second.group or not (second.is_named or second.is_placed):
        return False
    if first.holding and second.is_named and not second.hero:
        return reading.peek(-1).kind is Kind.CARDS
    if second.hero:
        own_place = (
            following := reading.next(PADDING | {Kind.AT}).who
        ) is not None and following.is_placed
        return bool(reading.subjects) and not first.is_named and not (first.is_placed and own_place)
    if first.hero:
        return (
            not second.is_named
            and not first.is_placed
            and (reading.in_brackets or not reading.hero_placed)
        )
    return not ((first.is_placed and second.is_placed) or (first.label and second.label))


def _is_apposed(reading: Reading, first: Who, second: Who) -> bool:
    """Whether two mentions are told as one: "V1 (UTG)", "the big blind, an old nit, calls"."""
    gap, after = reading.kinds_since(reading.subject_at), reading.next({Kind.FILLER})
    acts = _is_a_predicate(after)
    if reading.subjects and reading.in_brackets and second.reference:
        return True
    follows_his_cards = (first.hero or first.holding) and reading.peek(-1).kind is Kind.CARDS
    if follows_his_cards and acts and second.position and _is_the_heros_only_act(reading):
        return True
    if gap <= _APPOSING and (reading.subjects or not acts):
        # In "AK UTG opens 15, I call" the cards are not the opener's.
        by_cards = bool(first.holding) or Kind.CARDS in gap
        return second.hero or not (by_cards and acts and after.is_third_person)
    if acts:
        return bool(first.holding) and second.hero and gap == {Kind.COMMA}
    if reading.subjects and gap <= _APPOSING | {Kind.COMMA}:
        return after.size is None or (first.hero and Kind.AMOUNT not in gap)
    set_off = reading.previous({Kind.ARTICLE}).kind in (Kind.COMMA, Kind.BRACKET, Kind.BE)
    return (
        set_off
        and second.reference is not None
        and reading.next(_UP_TO_A_VERB).kind in CLAUSE_ENDS | {Kind.WHO}
    )


def _is_the_heros_only_act(reading: Reading) -> bool:
    """In "had 88 hijack raised 15 button called, flop ..." nothing else can be how he got there."""
    for offset in range(reading.offset({Kind.FILLER}) + 1, LONG_REACH):
        token = reading.peek(offset)
        if token.kind is Kind.STREET or len(token.cards) > 2:
            return not reading.acted
        unowned = token.kind is Kind.MOVE and not reading.peek(offset - 1).who
        if unowned or (token.who and token.who.hero):
            break
    return False


def acts_first_or_last(reading: Reading, token: Token) -> None:
    if token.word == "first to act" and not (reading.acted or reading.postflop):
        _place(reading, Who(position=Position.UTG))
    else:
        of_hero = reading.topic is None or reading.topic.hero
        reading.facts.append(HeroActs(last=(token.value == "last") == of_hero))


def ways(reading: Reading, token: Token) -> None:
    if token.value:
        reading.facts.append(Ways(int(token.value)))
    if reading.subjects and reading.subjects[-1].hero:
        reading.facts.append(Present(reading.subjects.pop()))
