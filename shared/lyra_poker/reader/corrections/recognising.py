"""Tells a follow-up from everything else that a player sends. In doubt, it is not one."""

from collections.abc import Callable
from typing import Final, NamedTuple

from lyra_poker.hand import AGGRESSIVE, FORCED, HERO, STREETS, Action, Hand, Move, Street
from lyra_poker.money import spell
from lyra_poker.reader import facts
from lyra_poker.reader.corrections.amending import amend
from lyra_poker.reader.corrections.changes import find_change, places
from lyra_poker.reader.corrections.swaps import find_swap, swapped
from lyra_poker.reader.costs import LIKELY, RARE
from lyra_poker.reader.facts import Claim, Depth, Setting, Verb
from lyra_poker.reader.ranking.reading import Actor, Manner, Reading
from lyra_poker.reader.ranking.table import Play, Table
from lyra_poker.reader.size import Size
from lyra_poker.reader.story import when
from lyra_poker.reader.telling import Telling, telling_of
from lyra_poker.reader.term import Kind
from lyra_poker.text import Mood, When, read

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


class Place(NamedTuple):
    """A bet that a follow-up may be about."""

    label: str
    correction: str
    """A follow-up that can mean only this one."""
    street: Street


def is_correction(text: str, hand: Hand) -> bool:
    """Whether a short chat message amends the last hand, or goes on with it.

    A new hand does not, nor a stack update ("sorry 365 not 356"), nor a general read on a player.
    """
    if len(text) > _LONGEST or not hand.holdem:
        return False
    news, before = telling_of(text), _reading_of(hand)
    if (change := find_change(news)) and places(before, change):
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


def is_continuation(hand: Hand, amended: Callable[[], Hand]) -> bool:
    """Whether a story of any length is the rest of an unfinished hand, and not a new one.

    The betting judges: read as a follow-up, it must leave the hand as told and take it further.
    """
    if not (hand.holdem and hand.hero and hand.hero.net is None):
        return False
    new = amended()
    if not new.hero or (hand.hero.cards or new.hero.cards) != new.hero.cards:
        return False
    if hand.hero.position not in (None, new.hero.position):
        return False
    was, now = _bets(hand), _bets(new)
    kept = len(now) >= len(was) and all(map(_is_the_same_bet, was, now))
    kept = kept and new.board[: len(hand.board)] == hand.board
    further = len(new.actions) > len(hand.actions) or len(new.board) > len(hand.board)
    return kept and further and len(new.problems) <= len(hand.problems)


def _bets(hand: Hand) -> list[Action]:
    return [one for one in hand.actions if one.move in AGGRESSIVE]


def _is_the_same_bet(was: Action, now: Action) -> bool:
    """The rest of a hand may give an all-in its size, and changes no other."""
    is_resized = not was.all_in and was.amount not in (None, now.amount)
    return (was.street, was.move) == (now.street, now.move) and not is_resized


def places_for(text: str, hand: Hand, symbol: str = "$") -> tuple[Place, ...]:
    """The plays that a follow-up fits about equally well. With two or more, ask."""
    before, news = _reading_of(hand), telling_of(text)
    if (change := find_change(news)) and (found := places(before, change)):
        return tuple(_place_of_a_play(before, before.plays[at], text) for at, _ in found)
    rivals = amend(before, news)
    resized = {
        at: _place(before, old, new, symbol)
        for rival in rivals
        if rival.cost <= rivals[0].cost + LIKELY and len(rival.plays) == len(before.plays)
        for at, (old, new) in enumerate(zip(before.plays, rival.plays, strict=True))
        if old.size != new.size and old.move in AGGRESSIVE
    }
    return tuple(resized[at] for at in sorted(resized))


def _place_of_a_play(reading: Reading, old: Play, text: str) -> Place:
    street = STREETS[old.street]
    whose = "your" if reading.actors[old.seat].hero else f"{reading.name(old.seat)}'s"
    where = "preflop" if street is Street.PREFLOP else when(street)
    return Place(f"{whose} {street} {old.move}", f"{where}, {text}", street)


def _place(reading: Reading, old: Play, new: Play, symbol: str) -> Place:
    actor, street = reading.actors[old.seat], STREETS[old.street]
    # The correction is read again, and the reader knows only a few currencies' symbols.
    was, now = (spell(reading.cents(play.size) or 0) for play in (old, new))
    whose = "your" if actor.hero else f"{reading.name(old.seat)}'s"
    if old.size:
        label = f"{whose} {spell(reading.cents(old.size) or 0, symbol)} {street} {old.move}"
        return Place(label, f"{was} should be {now} {when(street)}", street)
    who = "I" if actor.hero else f"the {actor.position or 'villain'}"
    return Place(f"{whose} {street} {old.move}", f"{who} made it {now} {when(street)}", street)


def _reading_of(hand: Hand) -> Reading:
    seats = {player.id: seat for seat, player in enumerate(hand.players)}
    actors = tuple(
        Actor(
            hero=player.id == HERO,
            position=player.position,
            names=frozenset(read(player.reference or "").words),
            reference=player.reference,
            cards=player.cards,
        )
        for player in hand.players
    )
    plays = tuple(
        Play(
            seats[action.player],
            STREETS.index(action.street),
            action.move,
            Size(action.amount / 100) if action.amount else None,
            action.all_in,
            Verb.PUT,
        )
        for action in hand.actions
        if action.move not in FORCED or action.move is Move.STRADDLE
    )
    table = Table.after(plays)
    rivals = [
        play.seat for play in plays if play.move is not Move.FOLD and not actors[play.seat].hero
    ]
    return Reading(
        Manner(hearsay=not hand.own),
        Setting(hand.stakes),
        actors=actors,
        plays=plays,
        table=table._replace(rest_fold=bool(hand.pots) and len(table.live) == 1),
        board=(*hand.board, *[None] * (5 - len(hand.board))),
        dealt=max(table.street, len(hand.board) - 2),
        topic=rivals[-1] if rivals else None,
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
    has_changed = after[3:8] != before[3:8] or after.details or after.setting != before.setting
    return (
        bool(has_changed) and overruled <= may_overrule * 2 and not (is_told_anew or has_newcomers)
    )
