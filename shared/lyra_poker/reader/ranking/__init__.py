"""Keeps rival readings of a story, and ranks them by the state of the betting.

Each claim may be taken in any of its meanings, or passed over. Taking one costs what the table
makes unlikely about it, and passing it over costs what the commentary model believes of it. A beam
of the cheapest readings goes on to the next claim.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import Any, Final

from lyra_poker.reader import facts
from lyra_poker.reader.costs import FAR_FETCHED, POSSIBLE, RARE, Cost
from lyra_poker.reader.facts import Claim, Fact
from lyra_poker.reader.ranking import acts, board, cards, details, repeats
from lyra_poker.reader.ranking.reading import Reading

_WIDTH: Final = 14
_LEADERS: Final = 3
"""Only so many readings try a meaning that is unlikely from the start."""
_LONGEST_HAND: Final = 120
"""In claims. Past it only the best reading goes on, which bounds the work on any message."""
_MARGIN: Final = 7.0
"""A reading that costs this much more than the best is given up."""
_SURE: Final = 1.0
"""A play that is believed or doubted less than this is reported, whichever way it is taken."""

_CHECKS: Final = facts.Verb.CHECK, facts.Verb.CHECK_DOWN

_LISTENERS: Final[dict[type, Callable[[Reading, Any, Claim], Iterator[Reading]]]] = {
    facts.Act: acts.hear,
    facts.Sized: repeats.sized,
    facts.Reach: board.reach,
    facts.Deal: board.deal,
    facts.Holds: cards.holds,
    facts.Recalls: cards.recalls,
    facts.Present: details.present,
    facts.Makes: details.makes,
    facts.Stack: details.stack,
    facts.Outcome: details.outcome,
    facts.Setting: details.setting,
    facts.Texture: details.note,
    facts.Gathers: details.note,
    facts.PotSize: details.note,
    facts.Net: details.note,
}


def rank(start: Reading, claims: Sequence[Claim]) -> list[Reading]:
    """The cheapest readings, the best first."""
    beam, sentence = [start], 0
    claims = [claim for claim in claims if claim.belief > -_MARGIN / 2 or claim.is_a_guess]
    for heard, claim in enumerate(claims):
        if claim.sentence != sentence:
            beam, sentence = [_in_a_new_sentence(reading) for reading in beam], claim.sentence
        beam = _cheapest(_heard(beam, claim))[: _WIDTH if heard < _LONGEST_HAND else 1]
    return beam


def _in_a_new_sentence(reading: Reading) -> Reading:
    """A look back at an earlier street lasts for one sentence."""
    is_back = reading.named is not None and reading.named < reading.table.street
    return reading._replace(named=None) if is_back else reading


def _heard(beam: list[Reading], claim: Claim) -> Iterator[Reading]:
    doubt = 0.0 if claim.is_a_guess else max(-claim.belief, 0.0)
    limit = beam[0].cost + claim.worth + _MARGIN
    strain = FAR_FETCHED if isinstance(claim.fact, facts.Deal) else RARE
    is_doubtful_play = _puts_chips_in_doubt(claim) and claim.belief < _SURE
    may_be_missed = _is_plainly_a_play(claim) and claim.belief > -_SURE
    options = sorted(claim.options, key=lambda option: option[0])
    for place, reading in enumerate(beam):
        # What follows something impossible cannot be expected to fit.
        worth = min(claim.worth, POSSIBLE) if reading.problems else claim.worth
        is_missed = may_be_missed and reading.plays and not _is_told_again(reading, claim)
        strained = (*reading.strained, claim) if is_missed else reading.strained
        yield reading.pay(worth, skipped=(*reading.skipped, claim), strained=strained)
        for cost, told in options:
            is_worth_trying = place < _LEADERS or cost + doubt < RARE
            if is_worth_trying and reading.cost + cost + doubt <= limit:
                for heard in _hear(reading.pay(cost + doubt), told, claim, limit):
                    limit = min(limit, heard.cost + _MARGIN)
                    is_forced = heard.cost - reading.cost - doubt >= strain
                    is_played = is_doubtful_play and len(heard.plays) > len(reading.plays)
                    is_strained = claim.is_a_guess or is_forced or is_played
                    yield (
                        heard._replace(strained=(*heard.strained, claim)) if is_strained else heard
                    )


def _is_plainly_a_play(claim: Claim) -> bool:
    act = claim.fact
    is_a_play = isinstance(act, facts.Act) and act.verb is not facts.Verb.PUT and not act.recalled
    return is_a_play and claim.firmness > RARE and not _is_a_check(claim)


def _is_a_check(claim: Claim) -> bool:
    """The gaps would supply it, so nothing turns on whether it is heard."""
    return isinstance(claim.fact, facts.Act) and claim.fact.verb in _CHECKS


def _puts_chips_in_doubt(claim: Claim) -> bool:
    """A wager that has its verb and its size, and fits the table, bears itself out."""
    act = claim.fact
    if not isinstance(act, facts.Act) or _is_a_check(claim):
        return False
    return not (act.size and act.verb in facts.WAGERS - {facts.Verb.PUT})


def _is_told_again(reading: Reading, claim: Claim) -> bool:
    """Whether the hand has this play already, so that passing the words over loses nothing."""
    act = claim.fact
    again = repeats.retold(reading, act) if isinstance(act, facts.Act) else ()
    return any(one.cost - reading.cost < RARE and one.plays == reading.plays for one in again)


def _hear(reading: Reading, told: Sequence[Fact], claim: Claim, limit: Cost) -> Iterator[Reading]:
    for heard in _LISTENERS[type(told[0])](reading, told[0], claim):
        if heard.cost <= limit:
            yield from _hear(heard, told[1:], claim, limit) if told[1:] else (heard,)


def _cheapest(readings: Iterable[Reading]) -> list[Reading]:
    """Of readings that would go on alike, only the cheapest is kept."""
    kept: dict[Hashable, Reading] = {}
    ranked = sorted(readings, key=lambda reading: reading.cost)
    for reading in ranked:
        if len(kept) == _WIDTH or reading.cost > ranked[0].cost + _MARGIN:
            break
        kept.setdefault(_likeness(reading), reading)
    return list(kept.values())


def _likeness(reading: Reading) -> Hashable:
    cast = tuple(
        (seat, actor.hero, actor.position, actor.cards)
        for seat, actor in enumerate(reading.actors)
        if actor.hero or actor.position or actor.cards
    )
    plays = tuple(play[:-1] for play in reading.plays)  # Whatever their verbs.
    results = tuple(d.seat for d in reading.details if isinstance(d.fact, facts.Outcome))
    named = tuple(actor.names for actor in reading.actors if actor.names)
    state = reading.street, reading.table.rest_fold, reading.stacks_in, bool(reading.problems)
    return (
        plays,
        cast,
        reading.board,
        state,
        results[-1:],
        named,
        reading.setting,
        reading.second_run,
    )
