"""Puts a message's statements together into claims, or into a question."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Final

from lyra_mind.intents import Question
from lyra_mind.money import doubts
from lyra_mind.money.claims import (
    LARGEST,
    BreakEnd,
    BreakStart,
    BuyIn,
    CashOut,
    CashOutByNet,
    Claim,
    Correction,
    Leaving,
    Loss,
    MoneyTalk,
    Net,
    Stack,
    StakesChange,
    Undo,
)
from lyra_mind.money.doubts import Unsure
from lyra_mind.money.phrases import phrases_in
from lyra_mind.money.phrasing import Phrasing
from lyra_mind.money.purchases import claims_of, comes_before, latest_count, purchase_in, signed
from lyra_mind.money.roles import (
    BUSTS,
    BUY_INS,
    ENDS,
    NETS,
    NEWS,
    PADDING,
    SELF,
    STACKS,
    UNDOS,
    Role,
)
from lyra_mind.money.senses import in_their_senses
from lyra_mind.money.statements import Statement, statements_in
from lyra_mind.money.terms import Phrase
from lyra_shared.contracts.sessions import EntryKind

_WORDLESS: Final = ENDS | PADDING | SELF | {Role.DENIAL, Role.AFTER}
_STANDINGS: Final = STACKS | NETS | BUSTS | {Role.FIGURE, Role.CASH_OUT}
_NOT_FOR_GOOD: Final = Role.STAYING, Role.MOVED, Role.BREAK_START
_UNDONE: Final[dict[Role, EntryKind]] = {
    Role.UNDO_STACK: EntryKind.STACK,
    Role.UNDO_BUY_IN: EntryKind.BUYIN,
    Role.UNDO_CASH_OUT: EntryKind.CASH_OUT,
}
_ENTRY_OF: Final = {Stack: EntryKind.STACK, BuyIn: EntryKind.BUYIN, CashOut: EntryKind.CASH_OUT}


@lru_cache(maxsize=16)  # A turn reads its message once to classify it, and once to log it.
def read_money(text: str) -> MoneyTalk:
    """What a message says of the player's own money, tonight.

    >>> [claim.amount for claim in read_money("rebought 200, have 340 now").claims]
    [20000, 34000]
    >>> read_money("should I rebuy for 300?").claims
    ()
    """
    phrases = phrases_in(text)
    if lone := _lone_word(phrases):
        return MoneyTalk(claims=(lone,))
    message = Phrasing(phrases)
    stated = statements_in(phrases, in_hand=message.hand_ends is not None)
    alone = _nothing_else(phrases, stated)
    said = in_their_senses(stated, message, alone=alone)
    spans = tuple(one.phrase.offsets for one in said)
    talk = MoneyTalk(claims=tuple(_news(said)), spans=spans, loss=_loss(said, message))
    try:
        money = _money(said, message, alone=alone)
    except Unsure as unsure:
        return talk.but(doubt=unsure.question, only_money=alone)
    if any(one.cents > LARGEST for one in said):
        return talk.but(doubt=doubts.too_large(money), only_money=alone)
    if _may_be_another_games(money, said, phrases):
        return talk.but(doubt=doubts.is_it_tonights(money))
    stepping_out = any(one.role is Role.STAYING and one.speaks_of("errands") for one in phrases)
    if stepping_out and not talk.claims and any(isinstance(one, Stack) for one in money):
        talk = talk.but(doubt=doubts.STOP_THE_CLOCK)
    alone &= money not in ([], [Leaving()])
    return talk.but(claims=(*talk.claims, *money), only_money=alone)


def _may_be_another_games(
    money: Sequence[Claim], said: Sequence[Statement], phrases: Sequence[Phrase]
) -> bool:
    """As in "That tournament was fun. Buy-in: $120, Profit: $900."."""
    results = not all(isinstance(claim, Stack | Undo | Leaving) for claim in money)
    elsewhere = any(phrase.speaks_of("other_games") for phrase in phrases)
    return results and elsewhere and not any(one.now for one in said)


def _loss(said: Sequence[Statement], message: Phrasing) -> Loss:
    if any(one.role in BUSTS for one in said):
        return Loss.ALL
    lost = any(one.role is Role.SWING and not one.phrase.says("won", "made", "up") for one in said)
    return Loss.SOME if lost or message.has(Role.SETBACK) else Loss.NONE


def _lone_word(phrases: Sequence[Phrase]) -> Claim | None:
    """Words that mean too many things to be trusted in a sentence."""
    ignored = PADDING | SELF | {Role.STOP, Role.PAUSE}
    match [term.word for one in phrases if one.role not in ignored for term in one.terms]:
        case ["break"]:
            return BreakStart()
        case ["back"]:
            return BreakEnd()
    return None


def _nothing_else(phrases: Sequence[Phrase], stated: Sequence[Statement]) -> bool:
    about_money = {one.at for one in stated if one.role not in NEWS}
    return all(at in about_money or one.role in _WORDLESS for at, one in enumerate(phrases))


def _news(said: Sequence[Statement]) -> Iterator[Claim]:
    for one in [one for one in said if one.role in (Role.MOVED, Role.RESTAKED)][-1:]:
        told, mistyped = (
            [term.stakes for term in one.phrase.terms if term.stakes],
            one.role is Role.RESTAKED,
        )
        yield StakesChange(stakes=told[0 if mistyped else -1], from_the_start=mistyped)
    breaks = [one.role for one in said if one.role in (Role.BREAK_START, Role.BREAK_END)]
    if breaks:
        yield BreakStart() if breaks[-1] is Role.BREAK_START else BreakEnd()


def _money(said: Sequence[Statement], message: Phrasing, *, alone: bool) -> list[Claim]:
    roles = {one.role for one in said}
    if unclear := [one for one in said if one.role is Role.UNCLEAR]:
        kind = CashOut if unclear[-1].phrase.role is Role.CASH_OUT else BuyIn
        raise Unsure(doubts.should_i_log(kind(amount=unclear[-1].cents)))
    purchase = purchase_in(said)
    standings = [one for one in said if one.role in _STANDINGS]
    before = [one for one in standings if purchase and comes_before(one, purchase)]
    after = [one for one in standings if not (purchase and comes_before(one, purchase))]

    claims: list[Claim] = []
    if purchase:
        claims += claims_of(purchase, latest_count(before, said))
    elif Role.REBUYING in roles and (alone or standings):
        bust = any(one.role in BUSTS for one in standings)
        raise Unsure(doubts.how_much_added(BuyIn(stack_before=0 if bust else None)))
    if standing := latest_count(after, said):
        claims.append(_standing(standing, said, message, alone=alone))
    elif Role.CASHING in roles:
        raise Unsure(doubts.CASH_OUT)
    elif Role.SWING in roles and alone and not claims:
        raise Unsure(doubts.the_stack("What does that make your stack?"))
    elif Role.LEAVING in roles and not (claims or message.has(*_NOT_FOR_GOOD)):
        return [Leaving()]

    if roles & UNDOS and alone:
        return [_undo(said), *claims]
    return _corrected(claims, said, alone=alone)


def _undo(said: Sequence[Statement]) -> Undo:
    asked = {
        Undo(of=_UNDONE.get(one.role), amount=one.cents if one.phrase.figure else None)
        for one in said
        if one.role in UNDOS
    }
    picked = [undo for undo in asked if undo != Undo()]
    if len(picked) > 1:
        raise Unsure(Question(text="Nothing undone. Take them back one at a time."))
    named = any(one.phrase.says("entry", "log") for one in said)
    return picked[0] if picked else Undo(only_money=named)


def _standing(
    standing: Statement, said: Sequence[Statement], message: Phrasing, *, alone: bool
) -> Claim:
    amount = signed(standing)
    gone = CashOutByNet(amount=amount) if standing.role in NETS else CashOut(amount=amount)
    playing = Net(amount=amount) if standing.role in NETS else Stack(amount=amount)
    endings = [one for one in said if one.role in (Role.CASH_OUT, Role.CASHING, Role.LEAVING)]
    if not endings:
        if standing.role is Role.BUST and not alone:
            raise Unsure(doubts.the_stack("What is your stack now?"))
        return playing
    if any(one.phrase.says("cashed", "cashing", "cash", "cage") for one in endings):
        return gone
    # Players also leave for dinner, and rack up to move.
    still_there = standing.role in STACKS and all(one.role is Role.LEAVING for one in endings)
    if still_there or message.has(*_NOT_FOR_GOOD):
        raise Unsure(doubts.gone_or_playing(gone, playing))
    return gone


def _corrected(claims: list[Claim], said: Sequence[Statement], *, alone: bool) -> list[Claim]:
    """One amount after an apology, or beside "not 356", replaces an earlier entry."""
    figures = [one for one in said if one.role in _STANDINGS | BUY_INS]
    if len(claims) != 1 or len(figures) != 1 or not figures[0].phrase.figure:
        return claims
    old = next((one.cents for one in said if one.role is Role.OLD), None)
    bare = figures[0].role is Role.FIGURE
    apologies = [one.phrase for one in said if one.role is Role.APOLOGY]
    retyped = figures[0].phrase.says("was") or any(one.speaks_of("retyping") for one in apologies)
    sorry = apologies and (alone or bare or retyped) and not figures[0].now
    claim = claims[0]
    if (old is None and not sorry) or not isinstance(claim, Stack | BuyIn | CashOut):
        return claims
    of = None if bare and type(claim) is Stack else _ENTRY_OF[type(claim)]
    return [Correction(amount=claim.amount, old=old, of=of)]
