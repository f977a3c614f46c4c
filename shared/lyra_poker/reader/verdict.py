"""Chooses among the readings that heard the whole story, by how well their accounts add up."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final

from lyra_poker.hand import HERO, STREETS, Hand, Move
from lyra_poker.money import Cents
from lyra_poker.reader.accounting import account
from lyra_poker.reader.costs import LIKELY, POSSIBLE, RARE, UNUSUAL, Cost
from lyra_poker.reader.facts import Act, Claim, Deal, Holds, Makes, PotSize, Reach, Texture
from lyra_poker.reader.ranking.reading import Reading
from lyra_poker.reader.ranking.streets import cost_of_leaving
from lyra_poker.reader.size import Size
from lyra_poker.reader.story_writing import story_of

_MOST_ACCOUNTS: Final = 12
_POT_AGREES: Final = UNUSUAL
"""Earned for each told pot that the action makes exactly."""
_CLOSE_CALL: Final = POSSIBLE
"""A rival reading that costs no more than this above the best leaves it in doubt."""
_WORTH_REPORTING: Final = 1.0
"""Words that were passed over are reported if they were believed this much."""


@dataclass(frozen=True, slots=True)
class Judged:
    cost: Cost
    reading: Reading
    hand: Hand
    agreed: int
    """How many told pots its action makes exactly."""
    proven: int = 0
    """Where the last of them is among the terms. No play before it can have been lost."""


def judge(readings: list[Reading], symbol: str, stack: Cents | None) -> list[Judged]:
    """The best first. A reading's accounts are made only while it can still win."""
    judged: list[Judged] = []
    finished = sorted(
        (r.pay(_cost_of_ending(r)) for r in readings), key=lambda reading: reading.cost
    )
    for reading in finished:
        best = min((rival.cost for rival in judged), default=reading.cost)
        pots = sum(isinstance(detail.fact, PotSize) for detail in reading.details)
        agreed = max((rival.agreed for rival in judged), default=0)
        if (
            reading.cost - min(pots, agreed + 2, 3) * _POT_AGREES > best + _CLOSE_CALL
            or len(judged) >= _MOST_ACCOUNTS
        ):
            break
        judged.append(first := _accounted(reading, symbol, stack))
        if first.hand.problems and not reading.problems and reading.cost <= best:
            judged += _repaired(first, symbol, stack)
    return sorted(judged, key=lambda rival: rival.cost)


def _cost_of_ending(reading: Reading) -> Cost:
    hero, table = reading.hero, reading.table
    has_played = any(play.seat == hero for play in reading.plays) or reading.stacks_in
    cost = RARE if hero is None else 0 if has_played or reading.dealt == 0 else POSSIBLE
    bystanders = (
        a for s, a in enumerate(reading.actors) if s not in table.live | table.folded | table.lapsed
    )
    cost += sum(LIKELY for actor in bystanders if actor.label or actor.cards)
    cost += POSSIBLE * (hero is None or not reading.actors[hero].cards)
    cost += (
        UNUSUAL
        * sum(not card for card in reading.board[2 : reading.dealt + 2] if reading.dealt)
        * any(reading.board)
    )
    is_unanswered = table.wager and not table.is_called and table.waiting - {hero}
    cost += UNUSUAL * bool(is_unanswered and any(actor.shown for actor in reading.actors))
    return cost + cost_of_leaving(reading) / 2 * (
        reading.dealt > table.street and not reading.is_over
    )


def _accounted(reading: Reading, symbol: str, stack: Cents | None) -> Judged:
    story = story_of(reading)
    story.logged_stack = Size(stack / 100) if stack else None
    hand = account(story, symbol)
    has_paid = reading.problems or reading.broke_the_deck or reading.broke_a_size
    cost = reading.manner.broken * bool(hand.problems and not has_paid) - _POT_AGREES * len(
        story.confirmed
    )
    pots = (one for one in reading.details if isinstance(one.fact, PotSize))
    proven = (one.claim.anchor for one in pots if STREETS[one.street] in story.confirmed)
    return Judged(reading.cost + cost, reading, hand, len(story.confirmed), max(proven, default=0))


def _repaired(broken: Judged, symbol: str, stack: Cents | None) -> Iterator[Judged]:
    """Without one kind of detail, or without them all, the hand may be possible."""
    reading = broken.reading
    kinds = dict.fromkeys(type(detail.fact) for detail in reading.details)
    choices = [[d for d in reading.details if type(d.fact) is kind] for kind in kinds]
    for dropped in [*choices, list(reading.details)][: len(choices) + (len(choices) > 1)]:
        kept = tuple(detail for detail in reading.details if detail not in dropped)
        skipped = (*reading.skipped, *(detail.claim for detail in dropped))
        cost = max(detail.claim.worth for detail in dropped)
        yield _accounted(reading.pay(cost, details=kept, skipped=skipped), symbol, stack)


def unread(judged: list[Judged]) -> list[str]:
    """Words that were believed and not used, and those that a close rival takes another way."""
    best = judged[0]
    is_over = best.reading.is_over  # Then cards are only flashed, or hunted for.
    claims = [
        claim
        for claim in best.reading.skipped
        if claim.belief >= _WORTH_REPORTING
        and _matters(claim)
        and not (is_over and _is_one_card(claim))
    ]
    claims += best.reading.strained if not best.hand.problems else ()
    for rival in judged[1:]:
        if rival.cost - best.cost <= _CLOSE_CALL and _gist(rival.hand) != _gist(best.hand):
            own, other = ({id(c): c for c in j.reading.skipped} for j in (best, rival))
            claims += (own[key] for key in own.keys() - other.keys() if _matters(own[key]))
            taken = (other[key] for key in other.keys() - own.keys())
            claims += (claim for claim in taken if _matters(claim) and claim.belief < 0)
    claims = [claim for claim in claims if not _is_proven(claim, best)]
    claims += best.reading.unsure
    return [claim.text for claim in sorted(claims, key=lambda claim: claim.anchor)]


def _is_proven(claim: Claim, best: Judged) -> bool:
    """A pot that adds up shows what went in, though not that a doubtful play was whose it seems."""
    was_doubted = claim.belief < _WORTH_REPORTING and claim not in best.reading.skipped
    return isinstance(claim.fact, Act) and claim.anchor < best.proven and not was_doubted


def _matters(claim: Claim) -> bool:
    fact = claim.fact
    if isinstance(fact, Reach):
        return fact.cards is not None
    return claim.firmness > RARE and (fact is None or not isinstance(fact, Makes | Texture))


def _is_one_card(claim: Claim) -> bool:
    return isinstance(claim.fact, Deal | Holds) and claim.fact.cards.count == 1


def _gist(hand: Hand) -> object:
    line = [
        (a.street, a.move, a.amount)
        for a in hand.actions
        if a.player == HERO and a.move is not Move.CHECK
    ]
    hero = hand.hero and (hand.hero.position, hand.hero.cards, hand.hero.net)
    return hero, hand.board, hand.pot, line
