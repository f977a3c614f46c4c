"""How much a message looks like a hand, as counts for a classifier to weigh."""

from collections import Counter

from lyra_poker.reader.facts import WAGERS, Verb
from lyra_poker.reader.lexer import tokenize, tokenize_a_hand
from lyra_poker.reader.tokens import Kind, Token, ahead
from lyra_poker.value import Value


class HandEvidence(Value):
    """Counts of what a message states. Plans, habits and general questions are not counted."""

    cards: int = 0
    """Cards that cannot be mere numbers."""
    holdings: int = 0
    """Runs of two such cards."""
    boards: int = 0
    """Runs of three or more."""
    streets: int = 0
    """Different streets named."""
    actions: int = 0
    wagers: int = 0
    """The actions that are bets, raises or shoves."""
    amounts: int = 0
    positions: int = 0
    made_hands: int = 0
    results: int = 0
    hero_mentions: int = 0
    opponent_mentions: int = 0
    other_games: int = 0


def _tokens(text: str) -> list[Token]:
    """A question is about one hand, and not about strategy, if it gives the size of a bet."""
    tokens, supposed = tokenize_a_hand(text)
    sized = (
        token.is_verb(*WAGERS) and ahead(tokens, index + 1, {Kind.TO, Kind.FOR}).size
        for index, token in enumerate(tokens)
    )
    return tokenize(text) if supposed and not any(sized) else tokens


def hand_evidence(text: str) -> HandEvidence:
    """
    >>> found = hand_evidence("AhKh in the CO, open to 15. Flop K72, he check-calls 20")
    >>> found.cards, found.boards, found.actions, found.amounts, found.positions
    (5, 1, 3, 2, 1)
    """
    tokens = _tokens(text)
    kinds = Counter(token.kind for token in tokens)
    runs = [
        len(token.cards)
        for before, token in zip([None, *tokens], tokens, strict=False)
        if token.kind is Kind.CARDS and (not token.size or (before and before.kind is Kind.HAS))
    ]
    verbs = [t.value for t in tokens if t.kind is Kind.MOVE and t.value != Verb.PUT]
    people = [token.who for token in tokens if token.who]
    return HandEvidence(
        cards=sum(runs),
        holdings=runs.count(2),
        boards=sum(count >= 3 for count in runs),
        streets=len({token.value for token in tokens if token.kind is Kind.STREET}),
        actions=len(verbs),
        wagers=sum(verb in WAGERS for verb in verbs),
        amounts=sum(token.size is not None for token in tokens),
        positions=sum(who.is_placed for who in people),
        made_hands=kinds[Kind.MADE],
        results=kinds[Kind.RESULT],
        hero_mentions=sum(who.hero for who in people),
        opponent_mentions=sum(not who.hero for who in people),
        other_games=kinds[Kind.GAME],
    )
