"""Tells a follow-up from everything else that a player sends. In doubt, it is not one."""

from operator import attrgetter
from typing import Final

from lyra_poker.hand import AGGRESSIVE, Hand, Street
from lyra_poker.reader import facts
from lyra_poker.reader.corrections.amending import amend
from lyra_poker.reader.corrections.changes import find_change, plays_changed
from lyra_poker.reader.corrections.resuming import reading_of
from lyra_poker.reader.corrections.swaps import find_swap, swapped
from lyra_poker.reader.costs import RARE
from lyra_poker.reader.facts import Claim, Depth
from lyra_poker.reader.ranking.reading import Reading
from lyra_poker.reader.telling import Telling, telling_of
from lyra_poker.reader.term import Kind
from lyra_poker.text import Mood, When

_LONGEST: Final = 200
_MOST_UNKNOWN_WORDS: Final = 2
_A_STORY: Final = 3
"""In plays."""
_MOST_PER_CLAIM: Final = 1.6
"""A follow-up that costs more than this a claim does not fit the hand."""
_PLAINLY_TOLD: Final = 2.0
"""In the present tense, anything less believed may be how somebody plays."""
_PAST: Final = frozenset(
    {"did", "had", "was", "were", "started", "showed", "held", "flopped", "turned", "rivered"}
)
_SIZES_THE_HAND: Final = frozenset({"behind", "deep", "start", "started"})


_the_hand_in: Final = attrgetter("setting", "actors", "plays", "table", "board", "second_run")


def is_correction(text: str, hand: Hand) -> bool:
    """Whether a short chat message amends the last hand, or goes on with it.

    A new hand does not, nor a stack update ("sorry 365 not 356"), nor a general read on a player.
    """
    if len(text) > _LONGEST or not hand.holdem:
        return False
    news, before = telling_of(text), reading_of(hand)
    if (change := find_change(news)) and plays_changed(before, change):
        # In the present tense it is how somebody plays: "he checks the river, he doesn't bet".
        is_past = news.has(Kind.REPAIR) or _looks_back(news)
        return is_past and not (_is_about_something_else(news) or _starts_afresh(news, hand))
    if swap := find_swap(news.scan):
        return any(swapped(before, swap))
    if (
        not news.claims
        or any(claim.is_a_guess for claim in news.claims)
        or _is_about_something_else(news)
        or _starts_afresh(news, hand)
    ):
        return False
    after = amend(before, news)[0]
    heard = [claim for claim in news.claims if all(claim.anchor != c.anchor for c in after.skipped)]
    return (
        any(not isinstance(claim.fact, facts.Reach) or claim.fact.cards for claim in heard)
        and after.cost <= _MOST_PER_CLAIM * len(news.claims) ** 0.5 + RARE * news.has(Kind.REPAIR)
        and all(_may_be_of_the_hand(news, claim, hand) for claim in heard)
        and _keeps_the_hand(news, before, after)
    )


def _is_about_something_else(news: Telling) -> bool:
    terms, clauses = news.scan.terms, news.scan.doc.clauses
    is_sorry = news.has(Kind.REPAIR)
    return (
        sum(term.kind is Kind.WORD and term.words.isalpha() for term in terms) > _MOST_UNKNOWN_WORDS
        or any(term.kind in (Kind.NEW_HAND, Kind.GAME) or term.words == "again" for term in terms)
        or any(term.value in ("habit", When.HABITUAL, When.NOW, When.EARLIER) for term in terms)
        or (not is_sorry and any(clause.mood in (Mood.ASKED, Mood.SUPPOSED) for clause in clauses))
        or any(time.when is When.PAST for time in news.scan.doc.times)
        or "never" in news.scan.doc.words
        or not (
            is_sorry
            or _looks_back(news)
            or any(claim.belief > _PLAINLY_TOLD for claim in news.claims)
        )
    )


def _starts_afresh(news: Telling, hand: Hand) -> bool:
    """A story that goes over the same ground from the start is of another hand, however alike."""
    told = [claim.fact for claim in news.believed]
    plays = sum(isinstance(fact, facts.Act) for fact in told)
    flop = next((at for at, fact in enumerate(told) if _deals_a_flop(fact)), 0)
    leads_up_to_it = any(isinstance(fact, facts.Act | facts.Holds) for fact in told[:flop])
    is_settled = hand.hero is not None and hand.hero.net is not None
    has_a_flop = hand.board or any(action.street is not Street.PREFLOP for action in hand.actions)
    return not news.has(Kind.REPAIR) and bool(
        (plays and leads_up_to_it and has_a_flop) or (is_settled and plays >= _A_STORY)
    )


def _deals_a_flop(fact: facts.Fact | None) -> bool:
    cards = fact.cards if isinstance(fact, facts.Reach | facts.Deal) else None
    return cards is not None and cards.count >= 3


def _looks_back(news: Telling) -> bool:
    return not _PAST.isdisjoint(news.scan.doc.words) or any(
        t.ending == "ed" and t.kind is not Kind.NOISE for t in news.scan.terms
    )


def _may_be_of_the_hand(news: Telling, claim: Claim, hand: Hand) -> bool:
    """Much that fits a hand is far more often said of the session, or of how somebody plays."""
    words, term = news.scan.doc.words, news.scan[claim.anchor]
    is_sorry, looks_back = news.has(Kind.REPAIR), _looks_back(news)
    match claim.fact:
        case facts.Stack(who=who, depth=depth) if depth is not Depth.EFFECTIVE:
            if who is None or who.hero:
                return looks_back and not _SIZES_THE_HAND.isdisjoint(words)
            return looks_back or depth is Depth.BEHIND
        case facts.Net():
            return news.has(Kind.RESULT) and hand.hero is not None and hand.hero.net is None
        case facts.Setting(stakes=stakes) if stakes:
            return (
                len(news.claims) == 1
                and len(words) < 8
                and (is_sorry or looks_back or not hand.stakes)
            )
        case facts.Outcome():
            return (
                is_sorry
                or len(news.claims) > 1
                or (hand.hero is not None and hand.hero.net is None)
            )
        case facts.Present(who=who, detail=detail) if who.hero and detail and detail.names:
            return False  # "I moved to seat 6" is of the table.
        case facts.Present():
            return looks_back or len(news.claims) > 1
        case facts.Holds() | facts.Makes() if term.kind is not Kind.AMOUNT or news.has(Kind.HAS):
            return (
                is_sorry
                or looks_back
                or news.has(Kind.HAS, "have")
                or news.has(Kind.HAS, "show")
                or len(news.believed) > 1
            )
        case facts.Act(faced=faced, size=None) if faced and not faced.size and not faced.who:
            return looks_back
    is_bare = term.kind is Kind.AMOUNT and len(news.claims) == 1 and not news.has(Kind.HAS)
    return not is_bare or (
        words[:2] == ("it", "was")
        and any(a.amount is None and a.move in AGGRESSIVE for a in hand.actions)
    )


def _keeps_the_hand(news: Telling, before: Reading, after: Reading) -> bool:
    """It changes something, brings in no new player, and overrules one thing at most."""
    pairs = [
        *zip(before.board[2:], after.board[2:], strict=True),
        *((old.size, new.size) for old, new in zip(before.plays, after.plays, strict=False)),
        *(
            pair
            for old, new in zip(before.actors, after.actors, strict=False)
            for pair in ((old.cards, new.cards), (old.position, new.position))
        ),
    ]
    overruled = sum(bool(old) and old != new for old, new in pairs)
    may_overrule = news.has(Kind.REPAIR) or _looks_back(news)
    is_told_anew = (
        bool(overruled) and len(after.plays) > len(before.plays) and not news.has(Kind.REPAIR)
    )
    has_newcomers = (
        len(after.actors) > len(before.actors)
        and before.table.street > 0
        and not before.table.open_field
    )
    has_changed = after.details or _the_hand_in(after) != _the_hand_in(before)
    return (
        bool(has_changed) and overruled <= may_overrule * 2 and not (is_told_anew or has_newcomers)
    )
