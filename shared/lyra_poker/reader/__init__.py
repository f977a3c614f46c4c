"""Reads a hand of no-limit hold'em as a live player tells it.

Text becomes tokens (`lexer`), tokens become facts (`grammar`), and facts are followed at a table
that knows whose turn it is (`narration`). Then the chips are counted and the pots settled
(`accounting`), and the result is held against the words (`audit`).
"""

from collections.abc import Sequence

from lyra_poker.hand import Hand
from lyra_poker.reader.accounting import account
from lyra_poker.reader.audit import left_over
from lyra_poker.reader.corrections import amend, is_correction
from lyra_poker.reader.evidence import HandEvidence, hand_evidence
from lyra_poker.reader.games import is_another_game
from lyra_poker.reader.grammar import parse
from lyra_poker.reader.lexer import tokenize_a_hand
from lyra_poker.reader.narration import narrate
from lyra_poker.reader.narration.editing import edit
from lyra_poker.stakes import Stakes

__all__ = ["HandEvidence", "hand_evidence", "is_correction", "read_hand"]


def read_hand(
    text: str, stakes: Stakes | None = None, corrections: Sequence[str] = (), symbol: str = "$"
) -> Hand:
    """Read a hand, then its follow-ups in order. Stakes in the text win over the session's.

    >>> hand = read_hand("BTN AhKh, open 15, BB calls. K72r x b20 f", Stakes.parse("1/3"))
    >>> hand.hero.position.value, hand.pot, hand.hero.net
    ('BTN', 3100, 1600)
    """
    tokens, supposed = tokenize_a_hand(text)
    facts = parse(tokens, text)
    if is_another_game(tokens, facts):
        return Hand(holdem=False, stakes=stakes, unread=(text,))
    facts = edit(facts)
    for correction in corrections:
        facts = amend(facts, correction, stakes)
    story = narrate(facts, stakes)
    hand = account(story, symbol)
    if corrections:  # They replace words of the story on purpose.
        return hand
    if supposed:  # Nobody wins or loses in a question.
        players = tuple(player.but(net=None) for player in hand.players)
        hand = hand.but(players=players, pot=None, pots=())
    unread = dict.fromkeys([*hand.unread, *left_over(text, tokens, story, hand)])
    return hand.but(unread=tuple(unread))
