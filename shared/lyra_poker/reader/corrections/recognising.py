"""Tells a follow-up from everything else that a player sends. In doubt, it is not one."""

from itertools import pairwise
from typing import Final

from lyra_poker.cards import ranks_of
from lyra_poker.hand import AGGRESSIVE, Hand, Move, Street
from lyra_poker.reader import facts
from lyra_poker.reader.corrections.follow_up import FollowUp, Swap
from lyra_poker.reader.facts import Act, Deal, Depth, Fact, Holds, Reach, Stack, Verb
from lyra_poker.reader.narration.cast import is_called
from lyra_poker.reader.story import STREET_OF_CARD, Seat
from lyra_poker.reader.tokens import Kind
from lyra_poker.reader.who import Who

_LONGEST: Final = 160
_MOST_UNKNOWN_WORDS: Final = 2
_MOST_ACTS: Final = 4
_PAST: Final = frozenset({"had", "was", "were", "started with", "showed", "held"})
_MADE_IT: Final = frozenset({"flopped", "turned", "rivered", "hit", "made", "caught", "spiked"})
_IN_GENERAL: Final = frozenset({"any", "every", "light", "never", "when", "draws", "pairs", "only"})


def is_correction(text: str, hand: Hand) -> bool:
    """Whether a short chat message amends the last hand.

    A new hand does not, nor a stack update ("sorry 365 not 356"), nor a general read on a player.
    """
    if len(text) > _LONGEST or not hand.holdem:
        return False
    news = FollowUp.read(text)
    unknown = sum(token.kind is Kind.UNKNOWN for token in news.words)
    if unknown > _MOST_UNKNOWN_WORDS or news.has(Kind.HABIT, Kind.GAME):
        return False
    if news.swap and _swaps_something_told(news, news.swap, hand):
        return True
    if (news.has(Kind.ASIDE) and not news.has(Kind.REPAIR)) or news.has(Kind.NEW_HAND):
        return False
    stated: list[Fact] = [fact for fact in news.facts if not isinstance(fact, Reach)]
    if not stated or not all(_is_in_the_hand(facts.subject(fact), fact, hand) for fact in stated):
        return False
    if any(isinstance(fact, Act) for fact in stated):
        return _acts_fit(news, stated, hand)
    return all(_detail_fits(news, fact, hand) for fact in stated)


def _swaps_something_told(news: FollowUp, swap: Swap, hand: Hand) -> bool:
    cards = [*hand.board, *(card for player in hand.players for card in player.cards)]
    old = swap.old
    if old.who:
        return any(player.position is old.who.position for player in hand.players)
    if (
        old.cards
        and not (old.size and swap.new.size)
        and set(ranks_of(old.cards)) <= set(ranks_of(cards))
    ):
        return True
    amounts = {amount for action in hand.actions for amount in (action.amount, action.pot)}
    return bool(
        old.size
        and round(old.size.count * 100) in amounts
        and news.has(Kind.MOVE, Kind.POT, Kind.STREET)
    )


def _is_in_the_hand(who: Who | None, fact: Fact, hand: Hand) -> bool:
    if who is None or who.hero or who.group or not who.introduces:
        return True
    seats = (Seat(position=player.position, reference=player.reference) for player in hand.players)
    return any(is_called(seat, who) for seat in seats) or (
        who.label is not None and not isinstance(fact, Act)
    )


def _detail_fits(news: FollowUp, fact: Fact, hand: Hand) -> bool:
    sorry = news.has(Kind.REPAIR)
    looks_back = sorry or any(token.word in _PAST for token in news.words)
    who = facts.subject(fact)
    match fact:
        case Deal(text=text) if text.isdigit() and not news.has(Kind.STREET, Kind.BOARD):
            return False  # The 365 of "sorry, 365" is no flop.
        case Deal(cards=cards, street=street):
            adds_to_it = len(hand.board) < 3 or ranks_of(cards[:3]) == ranks_of(hand.board[:3])
            return (
                (sorry or adds_to_it)
                if len(cards) >= 3
                else street is not None or news.has(Kind.BOARD)
            )
        case Holds(cards=cards) if who is None or who.hero or who.holding:
            known = hand.hero.cards if hand.hero else ()
            return len(cards) == 2 and (sorry or not known or ranks_of(known) == ranks_of(cards))
        case Holds() | facts.Makes() | facts.FlushDraw() if _is_a_habit(news):
            return False
        case facts.FlushDraw() | facts.Texture() | facts.Gathers():
            return bool(hand.board) and (looks_back or news.has(Kind.STREET, Kind.HAS))
        case Holds() | facts.Makes():
            return who is not None and (
                not who.hero or (looks_back and not (hand.hero and hand.hero.cards))
            )
        case Stack(depth=depth):
            return depth is Depth.EFFECTIVE or (
                who is not None and _is_a_stack_in_the_hand(news, who, depth, looks_back)
            )
        case facts.Present(who=who):
            return looks_back and who.position is not None and (who.is_named or who.pronoun)
        case facts.Outcome():
            return (
                looks_back and any(isinstance(other, Holds | facts.Makes) for other in news.facts)
            ) or _is_unsettled(news, hand)
    return isinstance(fact, facts.PotSize | facts.Covers | facts.Ways | facts.Twice) or (
        isinstance(fact, facts.Blinds) and sorry
    )


def _is_a_habit(news: FollowUp) -> bool:
    """ "He overvalues top pair" names a hand, and does not say that he had it this time."""
    if news.has(Kind.REPAIR):
        return False
    held = any(token.kind is Kind.HAS and token.value != "with" for token in news.words)
    verbs = (t for t in news.words if t.kind in (Kind.UNKNOWN, Kind.PLAIN, Kind.STREET))
    happened = news.has(Kind.RESULT) or any(token.word in _PAST | _MADE_IT for token in news.words)
    return not happened and (not held or any(verb.is_third_person for verb in verbs))


def _is_a_stack_in_the_hand(news: FollowUp, who: Who, depth: Depth, looks_back: bool) -> bool:
    """ "I had 300 behind" is; "I have 300 left" and "I had 300" are about the session."""
    if not who.hero:
        return looks_back or depth is Depth.BEHIND
    return looks_back and any(
        token.word in ("behind", "deep", "to start the hand", "started the hand with")
        for token in news.words
    )


def _is_unsettled(news: FollowUp, hand: Hand) -> bool:
    """Whether "he won" or "we chopped" tells what the hand left open."""
    open_ = hand.hero is not None and hand.hero.net is None
    return (open_ or news.has(Kind.REPAIR)) and not news.has(
        Kind.AMOUNT, Kind.NUMBER, Kind.UNKNOWN, Kind.PLAIN
    )


def _acts_fit(news: FollowUp, stated: list[Fact], hand: Hand) -> bool:
    acts = [fact for fact in stated if isinstance(fact, Act)]
    first = acts[0]
    dealt_anew = any(
        (isinstance(fact, Deal) and len(fact.cards) >= 3 and bool(hand.board))
        or (
            isinstance(fact, Holds)
            and (fact.who is None or fact.who.hero or bool(fact.who.holding))
        )
        for fact in stated
    )
    if (
        dealt_anew
        or len(acts) > _MOST_ACTS
        or not hand.actions
        or any(token.word == "again" for token in news.words)
    ):
        return False
    if news.has(Kind.REPAIR):
        return True
    if _is_how_he_plays(news, acts):
        return False
    street = first.street or next(
        (fact.street for fact in news.facts if isinstance(fact, Reach)), None
    )
    unsized = {
        action.street
        for action in hand.actions
        if action.move in AGGRESSIVE and action.amount is None
    }
    if len(acts) == 1 and first.size and (street in unsized or (street is None and unsized)):
        return True
    return _goes_on(hand, first, street)


def _is_how_he_plays(news: FollowUp, acts: list[Act]) -> bool:
    """ "He calls with any pair" and "he folds to raises" do not answer the last bet."""
    in_general = any(token.word in _IN_GENERAL for token in news.words) or any(
        token.kind is Kind.MOVE and token.is_third_person and before.kind is Kind.TO
        for before, token in pairwise(news.words)
    )
    present = any(token.kind is Kind.MOVE and token.is_third_person for token in news.words)
    return present and in_general and not any(act.size for act in acts)


def _goes_on(hand: Hand, act: Act, street: Street | None) -> bool:
    """Whether an act is the next one in a hand that was left at a decision."""
    last = hand.actions[-1]
    if hand.pots or last.move is Move.FOLD or act.verb in (Verb.OPEN, Verb.LIMP, Verb.STRADDLE):
        return False
    if last.move in AGGRESSIVE:
        answerer_is_hero = act.who is None or act.who.hero
        return act.verb not in (Verb.BET, Verb.CHECK) and answerer_is_hero != (
            hand.hero is not None and last.player == hand.hero.id
        )
    return street is not None and street in STREET_OF_CARD[len(hand.board) :]
