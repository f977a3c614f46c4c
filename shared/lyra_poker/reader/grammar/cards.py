"""Streets, the board, hole cards and named hands."""

from typing import Final

from lyra_poker.hand import Made, Street
from lyra_poker.reader.facts import (
    CALLS,
    FOLDS,
    WAGERS,
    Deal,
    Group,
    Holds,
    Makes,
    Outcome,
    Reach,
    Result,
    Twice,
    Verb,
    Voice,
    Who,
)
from lyra_poker.reader.grammar import money
from lyra_poker.reader.grammar.reading import Holder, Reading
from lyra_poker.reader.tokens import CLAUSE_ENDS, PADDING, Kind, Token, ahead, at, skip

_CARDS_OF: Final = {Street.FLOP: 3, Street.TURN: 1, Street.RIVER: 1}
_BEFORE_ITS_CARDS: Final = PADDING | {Kind.BE, Kind.AMOUNT, Kind.POT, Kind.SUITED, Kind.OF}


def street(reading: Reading, token: Token) -> None:
    named = Street(token.value)
    if reading.act and _belongs_to_the_act(reading, named):
        reading.act.street = named
        reading.postflop |= named is not Street.PREFLOP
        return
    if (
        reading.peek(1).kind in (Kind.AND, Kind.SLASH)
        and reading.next(offset=2).kind is Kind.STREET
    ):
        # "Turn and river check through": both streets, starting from the first.
        reading.index = skip(reading.tokens, reading.index + 2, PADDING)
        verb = reading.next(PADDING | {Kind.PLAYER, Kind.BE, Kind.BLANK, Kind.AND})
        if verb.value == Verb.CHECK:
            verb.value = Verb.CHECK_DOWN
    if reading.next().value == "object":
        return
    if reading.next().kind is not Kind.MADE and not (
        reading.subjects and reading.next().kind is Kind.MOVE
    ):
        reading.release_subjects()
    reading.facts.append(Reach(named))
    reading.street, reading.dealing = named, named is not Street.PREFLOP
    reading.postflop = named is not Street.PREFLOP
    reading.act = reading.holder = None
    if reading.next().kind is not Kind.MADE and not reading.subjects:
        reading.topic = None


def _belongs_to_the_act(reading: Reading, named: Street) -> bool:
    """ "bet 40 on the river", as against "he calls on the river I bet"."""
    assert reading.act
    if reading.subjects or reading.act.street or Kind.AND in reading.kinds_since(reading.act_at):
        return False
    after = reading.next(_BEFORE_ITS_CARDS - {Kind.AMOUNT})
    if after.kind in (Kind.CARDS, Kind.BLANK, Kind.MADE) and not (
        named is Street.PREFLOP or (after.size and len(after.cards) == 2)
    ):
        return False
    if reading.act.verb in WAGERS or named is Street.PREFLOP:
        return True
    following = reading.next(PADDING | {Kind.PLAYER})
    return following.kind in CLAUSE_ENDS | {Kind.AND, Kind.HAS, Kind.THEN, Kind.RESULT} or (
        reading.peek(-1).kind is Kind.MOVE and following.kind is Kind.AMOUNT
    )


def board(reading: Reading, _: Token) -> None:
    if not reading.dealing:
        reading.street = None
    reading.release_subjects()
    reading.dealing, reading.act, reading.holder = True, None, None


def blank(reading: Reading, _: Token) -> None:
    if reading.postflop and not reading.subjects:
        reading.act = None


def run(reading: Reading, token: Token) -> None:
    if reading.previous().kind is Kind.RESULT:
        return
    reading.run, reading.street = int(token.value), None
    board(reading, token)


def twice(reading: Reading, _: Token) -> None:
    if reading.acted:
        reading.facts.append(Twice())


def has(reading: Reading, token: Token) -> None:
    after = reading.next(
        PADDING | {Kind.POCKET, Kind.COLOUR, Kind.UNKNOWN, Kind.PLAIN, Kind.SUITED, Kind.BLANK}
    )
    if after.kind not in (Kind.CARDS, Kind.MADE, Kind.AMOUNT, Kind.NUMBER):
        return
    who = reading.take_subject()
    if who is None and token.value == "with":
        if reading.act is None and reading.topic is None and reading.previous().kind is Kind.CARDS:
            return
        who = reading.topic or (
            None if reading.act else Who(holding=after.cards, hero=not after.cards)
        )
    elif who is None:
        other = token.word.split()[0].endswith("s")
        joined = reading.previous({Kind.FILLER}).kind in (Kind.AND, Kind.THEN, Kind.WHO)
        if reading.topic and (joined or other):
            who = reading.topic
        elif not (joined and reading.act):
            who = Who(hero=not other and not (token.value == "show" and reading.hero_dealt))
    reading.topic = who or reading.topic
    reading.holder = Holder(who, token.value == "show", token.word in ("has", "have"))


def cards(reading: Reading, token: Token) -> None:
    count = len(token.cards)
    holder, named = reading.holder, _street_named_after(reading, count)
    if holder and not (count == 3 and reading.peek(-1).kind is not Kind.HAS) and not named:
        _hold(reading, token, holder)
    elif (
        named
        or count >= 3
        or (reading.dealing and (count == 1 or reading.street is not Street.FLOP))
    ):
        _deal(reading, token, named)
    elif token.size and _is_more_likely_money(reading, token):
        money.amount(reading, token)
    elif count == 2:
        _bare_holding(reading, token)
    elif reading.postflop and reading.previous().kind not in (Kind.BY, Kind.TO, Kind.PLAYER):
        _deal(reading, token, None)


def _street_named_after(reading: Reading, count: int) -> Street | None:
    """ "the Q♥ turn", "9♠ on the river"."""
    index = skip(
        reading.tokens,
        reading.index + 1,
        {Kind.AT, Kind.ARTICLE, Kind.BE, Kind.UNKNOWN, Kind.BOARD},
    )
    token = at(reading.tokens, index)
    if (
        token.kind is not Kind.STREET
        or _CARDS_OF.get(Street(token.value)) != count
        or reading.dealing
    ):
        return None
    if ahead(reading.tokens, index + 1, _BEFORE_ITS_CARDS).kind is Kind.CARDS:
        return None
    reading.index = index
    return Street(token.value)


def _deal(reading: Reading, token: Token, named: Street | None) -> None:
    dealt_on = named or (reading.street if reading.dealing else None)
    deal = Deal(token.cards, dealt_on, token.flop_suits, reading.run, token.text)
    act = reading.act
    if (
        act
        and at(
            reading.tokens,
            skip(
                reading.tokens,
                reading.tokens.index(token, max(reading.index - 6, 0)) - 1,
                PADDING,
                -1,
            ),
        ).word
        == "on"
        and act.verb not in CALLS | FOLDS
        and reading.facts[-1] is act
    ):
        reading.facts.insert(-1, deal)  # "I bet 30 on K72"
    else:
        if not (
            reading.subjects and reading.subjects[-1].hero and reading.next().kind is Kind.MOVE
        ):
            reading.release_subjects()
        reading.facts.append(deal)
    reading.street = dealt_on or reading.street
    reading.postflop, reading.dealing = True, False
    reading.act = reading.topic = reading.holder = None


def _is_more_likely_money(reading: Reading, token: Token) -> bool:
    """A bare "45" or "8": the hero's cards come first and early, and sizes come after."""
    act = reading.act
    if reading.previous().kind is Kind.BY or reading.next().kind is Kind.RESULT:
        return False
    if len(token.cards) == 1:
        return not reading.postflop or (
            reading.previous().kind is not Kind.STOP
            and reading.peek(1).kind is not Kind.COLON
            and reading.peek(-1).kind is not Kind.ARTICLE
        )
    if act and not reading.subjects:
        return act.verb not in FOLDS and (act.size is None or reading.hero_dealt)
    stranger = (
        reading.subjects
        and not reading.subjects[-1].hero
        and reading.next().kind is not Kind.MOVE
        and token.cards[0] != token.cards[1]
    )
    return reading.hero_dealt or reading.postflop or bool(stranger and reading.acted)


def _hold(reading: Reading, token: Token, holder: Holder) -> None:
    who = holder.who
    owners = [Who(hero=True), Who()] if who and who.group is Group.BOTH else [who]
    stated = token.value != "plural" or reading.previous().kind is Kind.HAS
    if (
        who
        and not who.is_named
        and not reading.acted
        and reading.previous(PADDING | {Kind.POCKET}).value == "with"
    ):
        stated = False  # "Cutoff with AK" is how the hero sets the scene.
    for owner in owners:
        reading.facts.append(Holds(owner, token.cards, token.suited, stated, holder.shown))
    if len(token.cards) == 2:
        reading.hero_dealt |= who is None or who.hero or bool(who.holding)
    reading.holder = None
    _is_good(reading, who)


def _bare_holding(reading: Reading, token: Token) -> None:
    act, before = reading.act, reading.previous(PADDING | {Kind.POCKET, Kind.COLOUR})
    if reading.subjects and reading.kinds_since(reading.subject_at) <= PADDING | {
        Kind.POCKET,
        Kind.COMMA,
        Kind.BE,
        Kind.COLOUR,
        Kind.AMOUNT,
    }:
        who: Who | None = reading.subjects[-1]
        reading.subject_at = reading.index
    elif act and before.kind is Kind.BY:
        who = Who()
    elif act and before.kind in (Kind.MOVE, Kind.AMOUNT, Kind.PLAYER):
        who = act.who
    elif (
        reading.topic
        and before.kind in (Kind.COMMA, Kind.AMOUNT, Kind.BRACKET)
        and not act
        and not reading.acted
    ):
        who = reading.topic
    else:
        who = Who(holding=token.cards)
        reading.propose(who)
    reading.facts.append(
        Holds(who, token.cards, token.suited, stated=False, shown=reading.postflop)
    )
    reading.hero_dealt |= who is None or who.hero or not reading.acted or bool(who.holding)
    _is_good(reading, who)


def made(reading: Reading, token: Token) -> None:
    before = reading.previous(PADDING | {Kind.PLAIN, Kind.UNKNOWN})
    who = reading.holder.who if reading.holder else None
    if who is None and before.kind is Kind.BY:
        who = Who()
    elif who is None and (
        reading.subjects or reading.holder or before.kind in (Kind.FOR, Kind.MOVE, Kind.STREET)
    ):
        who = (
            reading.take_subject()
            or reading.topic
            or Who(hero=not (reading.act and reading.act.voice is Voice.OTHER))
        )
    elif who is None and (
        not (reading.postflop or reading.acted)
        or reading.next().kind is Kind.RESULT
        or reading.next().word == "good"
        or before.value == "object"
    ):
        who = Who(hero=True)
    reading.holder, reading.dealing = None, reading.dealing and reading.next().kind is Kind.AT
    if who is None:
        return
    reading.topic = who
    if token.value:
        reading.facts.append(Makes(who, Made(token.value), _street_made_on(reading, before)))
    if token.cards:
        reading.facts.append(Holds(who, token.cards, stated=False))
    _is_good(reading, who)


def _street_made_on(reading: Reading, before: Token) -> Street | None:
    after = reading.next(PADDING | {Kind.AT})
    if before.kind is Kind.STREET:
        return Street(before.value)
    return (
        Street(after.value)
        if after.kind is Kind.STREET and reading.peek(1).kind is Kind.AT
        else None
    )


def _is_good(reading: Reading, who: Who | None) -> None:
    """ "nut flush good"."""
    if who and reading.peek(1).word == "good" and reading.peek(2).kind in CLAUSE_ENDS:
        reading.facts.append(Outcome(who, Result.WIN))
