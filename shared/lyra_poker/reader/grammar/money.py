"""Uses for an amount: a size, a pot, an ante. Each rule says whether it took the amount."""

from dataclasses import replace
from typing import Final

from lyra_poker.hand import Street
from lyra_poker.reader.facts import CALLS, FOLDS, WAGERS, Act, Blinds, Holds, PotSize, Verb, Voice
from lyra_poker.reader.grammar.reading import Reading
from lyra_poker.reader.size import Size, Unit
from lyra_poker.reader.story import STREET_OF_CARD
from lyra_poker.reader.tokens import CLAUSE_ENDS, LINKS, PADDING, Kind, Token

_NEVER_BEFORE_A_SIZE: Final = frozenset({Kind.AT, Kind.AND, Kind.THEN, Kind.HAS, Kind.MADE})
_BEFORE_A_BARE_SIZE: Final = CLAUSE_ENDS | {
    Kind.MOVE,
    Kind.CARDS,
    Kind.SLASH,
    Kind.AMOUNT,
    Kind.STREET,
    Kind.THEN,
    Kind.PLAYER,
    Kind.BLANK,
}
_VERB_PHRASE: Final = PADDING | {
    Kind.UNKNOWN,
    Kind.PLAIN,
    Kind.TO,
    Kind.FOR,
    Kind.AT,
    Kind.MOVE,
    Kind.NOISE,
    Kind.AND,
    Kind.THEN,
    Kind.BE,
    Kind.OF,
}
_ADDS_TO_A_BET: Final = frozenset({Verb.RAISE, Verb.RERAISE, Verb.CALL})
_RAISES: Final = frozenset({Verb.RAISE, Verb.RERAISE})
_FROM_TO: Final = frozenset({">", "->", "-->", "=>", "→", "/", "-"})
_MOST_BARRELS: Final = 4


def stakes(reading: Reading, token: Token) -> None:
    assert token.stakes
    reading.facts.append(Blinds(token.stakes))


def counts_something(reading: Reading, size: Size) -> bool:
    """ "three hands" and "two big bets" are not money, and "a $10 bomb pot" is the bomb's."""
    offset = reading.offset({Kind.PLAIN, Kind.UNKNOWN})
    if (
        reading.peek(offset).word in ("bets", "barrels")
        and size.count <= _MOST_BARRELS
        and not reading.subjects
    ):
        reading.index += offset
        return True
    return reading.next({Kind.GAME}).kind in (Kind.BOMB, Kind.THING)


def size_before_its_verb(reading: Reading, size: Size) -> bool:
    """ "a $20 UTG straddle", "a 60 bet", "CO 13 open"."""
    offset = reading.offset({Kind.PLAYER, Kind.STREET, Kind.UNKNOWN})
    verb, indefinite = reading.peek(offset), reading.peek(-1).value == "a"
    if verb.kind is not Kind.MOVE or verb.is_inflected or (reading.wants_a_size and not indefinite):
        return False
    unsized = reading.next({Kind.TO, Kind.FOR}, offset + 1).size is None
    beside_a_name = bool(reading.subjects) and offset == 1 and unsized
    is_its_size = (
        not reading.acted
        if verb.value == Verb.STRADDLE
        else verb.value in WAGERS and (indefinite or beside_a_name)
    )
    if is_its_size:
        reading.size_first = size
    return is_its_size


def pot(reading: Reading, size: Size) -> bool:
    """ "Pot is 40", "60 into 100", "Flop (45)"."""
    before = reading.previous(LINKS | {Kind.TO, Kind.AT})
    after = reading.next({Kind.FILLER, Kind.BE})
    if not size.is_absolute:
        return False
    if reading.act and reading.previous(LINKS | {Kind.POT}).kind is Kind.INTO:
        reading.put_before(reading.act, PotSize(size))
        return True
    # In "I bet 40 pot is 100" the word belongs to the second amount.
    word_after = after.kind is Kind.POT and (
        after.value == "after" or not reading.next(LINKS, 2).size
    )
    sizing = reading.wants_a_size and reading.act is not None and reading.act.verb in WAGERS
    named = (before.kind is Kind.POT and before.value != "after") or (word_after and not sizing)
    bracketed = (
        reading.postflop
        and reading.peek(-1).kind is Kind.BRACKET
        and not (reading.act or reading.topic)
    )
    heads_a_street = (
        reading.dealing
        and reading.next(PADDING | {Kind.STOP, Kind.COMMA, Kind.BE}).kind is Kind.CARDS
    )
    if named or bracketed or heads_a_street or _is_a_running_pot(reading, size):
        won = reading.ended or before.kind is Kind.RESULT
        reading.facts.append(PotSize(size, final=won or "final" in (before.value, after.value)))
        return True
    return False


def _is_a_running_pot(reading: Reading, size: Size) -> bool:
    """In "I bet 20, he called (74)" the figure is too big to be the call."""
    act = reading.open_act
    if act is None or act.verb not in CALLS or reading.peek(-1).kind is not Kind.BRACKET:
        return False
    bets = [fact.size for fact in reading.facts if isinstance(fact, Act) and fact.verb in WAGERS]
    bet = bets[-1] if bets else None
    closed = reading.peek(1).kind is Kind.BRACKET
    return closed and bet is not None and bet.unit is size.unit and size.count >= 2 * bet.count


def size(reading: Reading, size: Size) -> bool:
    """The size of the clause's act. A second one is the truer: "half pot (40)", "10 to 35"."""
    act, token, before = reading.open_act, reading.peek(0), reading.previous()
    if act is None or act.verb in (Verb.CHECK, Verb.CHECK_DOWN):
        return False
    introduced = (
        before.kind in (Kind.TO, Kind.FOR)
        or (before.word == "from" and reading.peek(1).kind is Kind.TO)
        or (act.same_player and before.kind is Kind.MOVE and act.verb is Verb.FOLD)
    )
    unlikely = before.kind in _NEVER_BEFORE_A_SIZE and token.kind is not Kind.AMOUNT
    if (unlikely or act.verb in FOLDS) and not introduced:
        return False
    raised = reading.preceded
    if raised and raised.size is None and before.kind is Kind.TO and act.verb in CALLS:
        act = raised  # "I raise over two limpers to 20"
    if (
        reading.peek(-1).word in ("another", "an extra", "the extra", "the additional", "by")
        and act.verb in _ADDS_TO_A_BET
    ):
        size = replace(size, on_top=True)
    act.all_in |= size.last and act.verb in WAGERS
    if act.size is None:
        act.size, act.or_cards = size, () if introduced else token.cards
        return True
    if not (
        introduced
        or reading.peek(-1).kind is Kind.BRACKET
        or act.size.unit in (Unit.POT, Unit.TIMES)
    ):
        return False
    if before.kind is Kind.TO and len(act.or_cards) == 2 and not reading.hero_dealt:
        reading.facts.append(Holds(act.who, act.or_cards))  # "I raise 99 to 20"
    elif before.kind is Kind.TO and act.size.unit is Unit.CASH:
        act.faced = act.size
    if size.unit is Unit.CASH or act.size.unit is not Unit.CASH:
        act.size, act.or_cards = size, ()
    return True


def size_of_a_line(reading: Reading, size: Size) -> bool:
    """The 20 of "I b/f 20" is the bet, and the 60 of "I b/c 20/60" the raise."""
    act = reading.open_act
    if not (act and act.same_player and act.who and reading.predicate[0].verb is Verb.BET):
        return False
    told = next((told for told in reading.predicate if told.size is None), None)
    if told:
        told.size = size
    return told is not None


def raised_to(reading: Reading, size: Size) -> bool:
    """ "x/r 30 > 120" and "raises 30/120" give the bet that is raised, and then the raise."""
    act, first = reading.last_act, reading.previous({Kind.COMMA, Kind.SLASH})
    if not (act and act.verb in _RAISES and act.size and act.size == first.size):
        return False
    if reading.text[first.end : reading.peek(0).start].strip() not in _FROM_TO:
        return False
    earlier = [wager.size for wager in reading.wagers if wager is not act]
    if earlier:
        is_faced = earlier[-1] in (None, act.size)
    else:
        is_faced = reading.postflop or act.verb is Verb.RERAISE
    if is_faced:
        act.faced, act.size, act.or_cards = act.size, size, ()
    return is_faced


def bet_raised(reading: Reading, size: Size) -> bool:
    """The 20 of "x/r to 70 vs 20" and of "raise 3x his 20"."""
    act, before = reading.last_act, reading.previous()
    if not (act and act.verb in _RAISES and act.size and size.is_absolute) or reading.subjects:
        return False
    is_faced = before.kind in (Kind.FACING, Kind.VERSUS) or before.value == "possessive"
    if (
        is_faced
        and reading.peek(1).kind in CLAUSE_ENDS | {Kind.AND, Kind.PLAYER}
        and reading.postflop
    ):
        act.faced, reading.holder = size, None
        return True
    return False


def price(reading: Reading, size: Size) -> bool:
    """ "He jams, 265 to me" is what the call costs, and no new bet."""
    after = reading.peek(2)
    if reading.peek(1).kind is not Kind.TO or not (after.word == "call" or after.value == "object"):
        return False
    if not reading.wagers or (reading.wants_a_size and reading.peek(-1).kind is Kind.MOVE):
        return False
    wager = reading.wagers[-1]
    if wager.size is None and (reading.postflop or len(reading.wagers) > 1):
        wager.size = replace(size, on_top=True)
    wager.size = wager.size or size
    reading.index += 2
    return True


def ante(reading: Reading, size: Size) -> bool:
    if bomb := reading.unfunded_bomb:
        bomb.ante = size
    return bomb is not None


def repeated_size(reading: Reading, size: Size) -> bool:
    """ "I bet 100 on the flop and 260 on the turn" leaves out its second verb."""
    before = reading.previous({Kind.ARTICLE, Kind.FILLER})
    every_street = len(reading.board) == len(STREET_OF_CARD) and reading.street is not Street.RIVER
    in_a_list = every_street and reading.peek(-2).size is not None and not reading.ended
    listed = before.kind is Kind.COMMA and (reading.peek(1).word == "on" or in_a_list)
    if (
        reading.subjects
        or not reading.predicate
        or not (listed or before.kind in (Kind.AND, Kind.THEN, Kind.SLASH))
    ):
        return False
    last = reading.predicate[-1]
    if (
        last.size is None
        or last.verb in FOLDS
        or (before.kind is Kind.SLASH and (last.verb is not Verb.BET or last.voice is Voice.TERSE))
    ):
        return False
    for act in reading.predicate:
        reading.add(
            replace(
                act, size=act.size and size, or_cards=(), street=None, again=not act.same_player
            )
        )
    return True


def bare_size(reading: Reading, size: Size) -> bool:
    """ "CO 40", or "check, 25, call"."""
    guessed, after = _follows_an_unknown_verb(reading), reading.peek(1)
    stands_free = reading.previous(PADDING | {Kind.TO}).kind in _BEFORE_A_BARE_SIZE
    in_a_remark = after.kind in (Kind.UNKNOWN, Kind.PLAIN) and not reading.postflop
    if after.kind in (Kind.HEADS, Kind.BE, Kind.THING) or not (
        guessed or (stands_free and not in_a_remark)
    ):
        return False
    last = None if reading.subjects else reading.last_act
    vague = (
        last is not None
        and last.verb in WAGERS | {Verb.STRADDLE}
        and not (last.size and last.size.is_absolute)
    )
    if last and vague and reading.peek(-1).kind is Kind.COMMA and last is reading.facts[-1]:
        last.size = size  # "He bets big, 200."
        reading.act = last if reading.peek(1).word == "from" else None
        return True
    acted = reading.acted or reading.postflop  # Before the flop it may yet turn out to be a stack.
    reading.add(
        Act(
            Verb.PUT,
            reading.take_subject(),
            size,
            Voice.TERSE,
            or_cards=reading.peek(0).cards,
            guessed=guessed,
            text=reading.clause(),
            sentence=reading.sentence,
        )
    )
    reading.acted = acted
    return True


def _follows_an_unknown_verb(reading: Reading) -> bool:
    """ "He splashes 40", "I try to buy it for 120": in the middle of a hand, that is a bet."""
    between = reading.kinds_since(reading.subject_at)
    plainly = between - PADDING in ({Kind.UNKNOWN}, {Kind.UNKNOWN, Kind.TO})
    in_play = (
        reading.postflop or reading.hero_dealt or reading.acted or plainly
    ) and not reading.ended
    has_a_verb = between <= _VERB_PHRASE and not between.isdisjoint(
        {Kind.UNKNOWN, Kind.PLAIN, Kind.MOVE}
    )
    return bool(reading.subjects) and in_play and has_a_verb and Kind.BE not in between
