"""Streets, and the cards that are dealt on them."""

from typing import Final

from lyra_poker.cards import ranks_of
from lyra_poker.hand import Street
from lyra_poker.reader.facts import CALLS, FOLDS, WAGERS, Act, Deal, Reach, Twice, Verb
from lyra_poker.reader.grammar.reading import Reading
from lyra_poker.reader.story import STREET_OF_CARD
from lyra_poker.reader.tokens import CLAUSE_ENDS, PADDING, Kind, Token

_BEFORE_ITS_CARDS: Final = PADDING | {Kind.BE, Kind.POT, Kind.SUITED, Kind.OF}
_BEFORE_ITS_STREET: Final = frozenset({Kind.AT, Kind.ARTICLE, Kind.BE, Kind.UNKNOWN, Kind.BOARD})
_COMPLEMENTS: Final = PADDING | {
    Kind.AMOUNT,
    Kind.NUMBER,
    Kind.TO,
    Kind.FOR,
    Kind.AT,
    Kind.PLAIN,
    Kind.UNKNOWN,
    Kind.INTO,
    Kind.PLAYER,
    Kind.SUITED,
    Kind.BLANK,
}


def street(reading: Reading, token: Token) -> None:
    named = Street(token.value)
    if (
        _is_where_he_acted(reading)
        and len(reading.next({Kind.BRACKET, Kind.OF}).cards) == STREET_OF_CARD.count(named) > 0
    ):
        reading.index += reading.offset({Kind.BRACKET, Kind.OF})  # "I bet 50 on the turn (4d)"
        _deal(reading, reading.peek(0), named, before_act=True)
    elif (act := reading.open_act) and _belongs_to(reading, act, named):
        for told in reading.predicate:
            told.street = named
        reading.postflop |= named is not Street.PREFLOP
    elif reading.next().value != "object":  # "He rivers me" names no street.
        _reach(reading, named)


def _belongs_to(reading: Reading, act: Act, named: Street) -> bool:
    """ "bet 40 on the river", as against "he calls on the river I bet"."""
    if act.street or Kind.AND in reading.kinds_since(reading.act_at):
        return False
    if named is Street.PREFLOP:
        return True
    after = reading.next(_BEFORE_ITS_CARDS)
    if after.kind in (Kind.CARDS, Kind.BLANK, Kind.MADE) and not (
        after.size and len(after.cards) == 2
    ):
        return False
    following = reading.next(PADDING | {Kind.PLAYER})
    sized = reading.peek(-1).kind is Kind.MOVE and following.size is not None
    return (
        act.verb in WAGERS
        or sized
        or following.kind in CLAUSE_ENDS | {Kind.AND, Kind.HAS, Kind.THEN, Kind.RESULT}
    )


def _reach(reading: Reading, named: Street) -> None:
    if reading.peek(1).kind in (Kind.AND, Kind.SLASH) and reading.next(start=2).kind is Kind.STREET:
        # "Turn and river check through": both streets, starting from the first.
        reading.index += reading.offset(start=2)
        verb = reading.next(PADDING | {Kind.PLAYER, Kind.BE, Kind.BLANK, Kind.AND})
        verb.value = Verb.CHECK_DOWN if verb.value == Verb.CHECK else verb.value
    # The subject stays for "I flop a set" and "he on the turn bets".
    if reading.next().kind is not Kind.MADE and not (
        reading.subjects and reading.next().kind is Kind.MOVE
    ):
        reading.release_subjects()
        reading.topic = None
    reading.facts.append(Reach(named))
    if not (reading.peek(0).is_inflected and reading.next().kind is Kind.MADE):
        reading.holder = None  # It stays for "lost to a rivered flush".
    reading.street, reading.act = named, None
    reading.dealing = reading.postflop = named is not Street.PREFLOP


def board(reading: Reading, _: Token) -> None:
    reading.release_subjects()
    reading.street = reading.street if reading.dealing else None
    reading.dealing, reading.act, reading.holder = True, None, None


def blank(reading: Reading, _: Token) -> None:
    if reading.postflop and not reading.subjects and not _is_where_he_acted(reading):
        reading.act = None


def run(reading: Reading, token: Token) -> None:
    if reading.previous().kind is not Kind.RESULT:
        reading.run, reading.street = int(token.value), None
        board(reading, token)


def twice(reading: Reading, _: Token) -> None:
    """Before any action it is a remark about the game."""
    reading.release_subjects()
    if reading.acted:
        reading.facts.append(Twice())
        reading.twice = True


def dealt(reading: Reading, token: Token) -> bool:
    """Take cards for the board, if their number or the words round them say so."""
    count, before_act = len(token.cards), _is_where_he_acted(reading)
    offset = street_named_after(reading, token)
    told = reading.board
    # There is only one flop, so after it "265" is money.
    retold = len(told) < 3 or ranks_of(token.cards[:3]) == ranks_of(told[:3])
    is_a_flop = count >= 3 and (not token.size or reading.dealing or retold)
    expected = reading.dealing and (
        count == 1 or (bool(told) and reading.street is not Street.FLOP)
    )
    expected |= reading.previous(_BEFORE_ITS_CARDS).word == "flop" and reading.dealing
    second_run = reading.twice and not reading.subjects and not reading.ended
    if not (offset or is_a_flop or expected or second_run or (count == 1 and before_act)):
        return False
    reading.index += offset
    _deal(reading, token, Street(reading.peek(0).value) if offset else None, before_act=before_act)
    return True


def stray_card(reading: Reading, token: Token) -> None:
    """After the flop, a card on its own is the next one."""
    if reading.postflop and reading.previous().kind not in (Kind.BY, Kind.TO, Kind.PLAYER):
        _deal(reading, token, None, before_act=False)
    else:
        reading.leave_unread()


def street_named_after(reading: Reading, token: Token) -> int:
    """How far ahead the street is in "the Q♥ turn" or "9♠ on the river", or else 0."""
    offset = reading.offset(_BEFORE_ITS_STREET)
    street = reading.peek(offset)
    if street.kind is not Kind.STREET or reading.dealing:
        return 0
    has_its_own = reading.next(_BEFORE_ITS_CARDS | {Kind.AMOUNT}, offset + 1).kind is Kind.CARDS
    fits = STREET_OF_CARD.count(Street(street.value)) == len(token.cards)
    return offset if fits and not has_its_own else 0


def _is_where_he_acted(reading: Reading) -> bool:
    """ "I bet 30 on K72" and "he checked the 9♠ turn" tell the cards after the action."""
    act = reading.open_act
    if act is None or reading.dealing or not reading.kinds_since(reading.act_at) <= _COMPLEMENTS:
        return False
    if reading.previous(PADDING | {Kind.BLANK, Kind.SUITED, Kind.UNKNOWN}).word == "on":
        # Dictation runs "he calls" straight into "on the flop".
        closes_a_street = act.verb in CALLS and not (
            act.same_player or (act.size and reading.postflop)
        )
        next_subject = reading.next({Kind.STREET, Kind.CARDS}).who
        closes_a_street |= act.verb in FOLDS and next_subject is not None
        return not closes_a_street and act.verb is not Verb.OPEN
    directly = reading.peek(-1).word == "the" and reading.peek(-2).kind is Kind.MOVE
    return directly and act.verb not in CALLS | FOLDS


def _deal(reading: Reading, token: Token, named: Street | None, *, before_act: bool) -> None:
    street = named or (reading.street if reading.dealing else None)
    text = reading.text[token.start : token.end]
    deal = Deal(token.cards, street, token.flop_suits, reading.run, text, flop_suit=token.flop_suit)
    deal.whole = reading.next({Kind.FILLER}).kind in CLAUSE_ENDS | {Kind.PLAYER}
    if before_act:
        first = reading.facts.index(reading.predicate[0])
        faced = reading.facts[first - 1] if first else None
        reading.put_before(
            faced if isinstance(faced, Act) and faced.recalled else reading.predicate[0], deal
        )
    else:
        hero_goes_on = (
            reading.subjects and reading.subjects[-1].hero and reading.next().kind is Kind.MOVE
        )
        if not hero_goes_on:
            reading.release_subjects()
        reading.facts.append(deal)
        reading.act = reading.topic = None
    reading.street = street or reading.street
    reading.postflop, reading.dealing, reading.holder = True, False, None
