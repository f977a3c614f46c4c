"""Reads a hand of no-limit hold'em as a live player tells it.

A `Doc` becomes terms, and the terms claims, each with rival meanings (`grammar`). A fitted model
says how far each is to be believed (`commentary`). A beam of readings hears them at a table that
knows whose turn it is (`ranking`). The best are completed (`gaps`), their chips are counted
(`accounting`), and the one that adds up best is the hand (`verdict`).
"""

from collections.abc import Sequence

from lyra_poker.hand import Hand
from lyra_poker.money import Cents
from lyra_poker.reader.corrections import Place, amend, is_continuation, is_correction, places_for
from lyra_poker.reader.evidence import HandEvidence, hand_evidence
from lyra_poker.reader.facts import Setting
from lyra_poker.reader.ranking import rank
from lyra_poker.reader.ranking.reading import Reading
from lyra_poker.reader.telling import telling_of
from lyra_poker.reader.verdict import judge, unread
from lyra_poker.stakes import Stakes

__all__ = [
    "HandEvidence",
    "Place",
    "hand_evidence",
    "is_continuation",
    "is_correction",
    "places_for",
    "read_hand",
]


def read_hand(
    text: str,
    stakes: Stakes | None = None,
    corrections: Sequence[str] = (),
    symbol: str = "$",
    stack: Cents | None = None,
) -> Hand:
    """Read a hand, then its follow-ups in order. Stakes in the text win over the session's.

    `stack` is the one that he last logged. It sizes an all-in that nothing in the story does.

    >>> hand = read_hand("BTN AhKh, open 15, BB calls. K72r x b20 f", Stakes.parse("1/3"))
    >>> hand.hero.position.value, hand.pot, hand.hero.net
    ('BTN', 3100, 1600)
    """
    telling = telling_of(text)
    if telling.is_another_game:
        return Hand(holdem=False, stakes=stakes, unread=(text,))
    judged = judge(rank(Reading(telling.manner, Setting(stakes)), telling.claims), symbol, stack)
    doubts = [*unread(judged), *telling.left_over]
    for correction in map(telling_of, corrections):
        before = judged[0].reading
        judged = judge(amend(before, correction), symbol, stack)
        is_heard = correction.claims or judged[0].reading.plays != before.plays
        doubts = unread(judged) if is_heard else [correction.scan.doc.text]
    doubts += judged[0].hand.unread
    hand = judged[0].hand.but(own=not telling.manner.hearsay, unread=tuple(dict.fromkeys(doubts)))
    if telling.is_supposed and not corrections:
        players = tuple(player.but(net=None) for player in hand.players)
        return hand.but(players=players, pot=None, pots=())
    return hand
