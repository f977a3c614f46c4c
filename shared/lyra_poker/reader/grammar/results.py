"""Claims that somebody won, lost or chopped."""

from collections.abc import Iterator
from typing import Final

from lyra_poker.reader.costs import (
    FAR_FETCHED,
    LIKELY,
    POSSIBLE,
    RARE,
    SLIGHT,
    UNUSUAL,
    USUAL,
    Cost,
)
from lyra_poker.reader.facts import Claim, Option, Outcome, Result, Share
from lyra_poker.reader.grammar.mentions import Case
from lyra_poker.reader.grammar.scan import Scan
from lyra_poker.reader.term import NOUN_LINKS, REACH, Kind, skip
from lyra_poker.reader.who import THE_HERO, Who

_RESULTS: Final = {"lose": Result.LOSE, "beaten": Result.LOSE, "chop": Result.CHOP}
_A_HAND: Final = NOUN_LINKS | {Kind.CARDS, Kind.MADE, Kind.WORD, Kind.AMOUNT}
_TO_A_RIVAL: Final = NOUN_LINKS | {Kind.TO, Kind.VERSUS, Kind.HAS, Kind.THE_POT, Kind.SHARE}
_ENDS_A_RESULT: Final = frozenset({Kind.STOP, Kind.COMMA, Kind.THEN, Kind.AND, Kind.RESULT})


def result(scan: Scan, at: int) -> Iterator[Claim]:
    term = scan[at]
    if scan.before(at, {Kind.FILLER}).words in ("not", "never") and not term.ending:
        return  # "I can't win" is a moan.
    named = scan.mentions.at(skip(scan.terms, at + 1, _TO_A_RIVAL))
    rival = named.who if named and not named.who.group else None
    share, told = _share(scan, at), _RESULTS.get(term.value, Result.WIN)
    options: list[Option]
    if term.value == "award":
        options = [(USUAL, (Outcome(rival, told, share),))] if rival else []
    elif term.value == "concede":
        speaker = scan.mentions.subject(at)
        loser = (
            speaker.who
            if speaker and term.words.startswith(("say", "said", "tell", "told"))
            else Who()
        )
        winner = Who() if loser.hero else THE_HERO
        options = [(USUAL, (Outcome(winner, told, share, loser, conceded=True),))]
    else:
        is_past = term.ending == "ed" or not {"won", "lost", "took", "was"}.isdisjoint(
            term.words.split()
        )
        rival = None if named and named.case is Case.SUBJECT else rival
        options = [
            (cost, (Outcome(who, told, share, rival, is_past=is_past),))
            for cost, who in _winners(scan, at)
        ]
    yield Claim(at, options, traits=[f"result {term.value}"])


def share(scan: Scan, at: int) -> Iterator[Claim]:
    """A pot that is given with no verb of its own: "UTG has 99 for the main", "side pot to me"."""
    named = scan.mentions.at(
        skip(scan.terms, at + 1, {Kind.TO, Kind.BY, Kind.ARTICLE}), Case.OBJECT
    )
    following = scan.mentions.at(at + 1, Case.SUBJECT) if scan.before(at).kind is Kind.FOR else None
    if winner := named or following or scan.mentions.subject(at):
        outcome = Outcome(winner.who, Result.WIN, Share(scan[at].value))
        yield Claim(at, [(USUAL, (outcome,))], traits=["share"])


def _share(scan: Scan, at: int) -> Share | None:
    """The pot that is named in the result's own clause."""
    for step in 1, -1:
        for place in range(at + step, at + step * REACH, step):
            if scan[place].kind in _ENDS_A_RESULT:
                break
            if scan[place].kind is Kind.SHARE and place not in scan.used:
                scan.used.add(place)
                return Share(scan[place].value)
    return None


def _winners(scan: Scan, at: int) -> Iterator[tuple[Cost, Who]]:
    """The subject may be a player, or his hand: "my boat is good", "kings hold"."""
    term, place = scan[at], skip(scan.terms, at - 1, _A_HAND, -1)
    between = scan.terms[place + 1 : at]
    held = next((term.cards for term in between if term.cards and term.cards.count == 2), None)
    if owner := scan.mentions.at(place, Case.OWNER):
        yield USUAL, owner.who
        return
    direct = scan.mentions.at(place, Case.SUBJECT)
    if held and not direct and scan[place].kind is not Kind.HAS:
        yield USUAL, Who(holding=held.cards)
    is_a_thing = term.value == "good" and not (
        direct or held or any(t.kind is Kind.MADE for t in between)
    )
    if is_a_thing:
        return
    is_carried = scan.before(at).kind in (Kind.AND, Kind.THEN) or (direct and direct.sure)
    if direct and direct.who.hero and scan[direct.first - 1].kind is Kind.QUOTE:
        yield USUAL, Who()  # The "I" is whoever is quoted.
        return
    for cost, mention in list(scan.mentions.subjects(at))[: 1 if direct and direct.sure else None]:
        disagrees = mention.who.hero and not mention.who.third_person and term.ending == "s"
        if not mention.who.group or term.value == "chop":
            yield cost + POSSIBLE * (not is_carried) + FAR_FETCHED * disagrees, mention.who
    if not (direct and direct.sure):
        is_anothers = term.words in ("wins", "scoops", "takes it", "takes it down", "loses")
        is_compared = scan.after(at).kind in (Kind.TO, Kind.VERSUS)
        yield (
            FAR_FETCHED * bool(is_carried and scan.mentions.subject(at))
            + (POSSIBLE if is_anothers and not is_compared else SLIGHT),
            THE_HERO,
        )
        yield (
            RARE * bool(is_carried and scan.mentions.subject(at))
            + (LIKELY if is_anothers else UNUSUAL),
            Who(),
        )
