"""Uses for an amount: a size, a pot, an ante. Each rule says whether it took the amount."""

from dataclasses import replace
from typing import Final

from lyra_poker.reader.facts import CALLS, FOLDS, WAGERS, Act, Blinds, Holds, PotSize, Verb, Voice
from lyra_poker.reader.grammar.reading import Reading
from lyra_poker.reader.size import Size, Unit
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
    """ "a $20 UTG straddle", "a 60 bet"."""
    verb, indefinite = (
        reading.next({Kind.PLAYER, Kind.STREET, Kind.UNKNOWN}),
        reading.peek(-1).value == "a",
    )
    if verb.kind is not Kind.MOVE or verb.is_inflected or (reading.wants_a_size and not indefinite):
        return False
    if (indefinite and verb.value in WAGERS) or (verb.value == Verb.STRADDLE and not reading.acted):
        reading.size_first = size
        return True
    return False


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
    introduced = before.kind in (Kind.TO, Kind.FOR)
    if (before.kind in _NEVER_BEFORE_A_SIZE and token.kind is not Kind.AMOUNT) or (
        act.verb in FOLDS and not introduced
    ):
        return False
    raised = reading.preceded
    if raised and raised.size is None and before.kind is Kind.TO and act.verb in CALLS:
        act = raised  # "I raise over two limpers to 20"
    if reading.peek(-1).word in ("another", "an extra") and act.verb in _ADDS_TO_A_BET:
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


def ante(reading: Reading, size: Size) -> bool:
    if bomb := reading.unfunded_bomb:
        bomb.ante = size
    return bomb is not None


def repeated_size(reading: Reading, size: Size) -> bool:
    """ "I bet 100 on the flop and 260 on the turn" leaves out its second verb."""
    before = reading.previous({Kind.ARTICLE, Kind.FILLER})
    listed = before.kind is Kind.COMMA and reading.peek(1).word == "on"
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
    last = reading.predicate[-1] if reading.predicate and not reading.subjects else None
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
