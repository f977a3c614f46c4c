"""Tells other games from hold'em, so that they are never misread as it."""

from lyra_poker.reader.facts import Deal, Fact, Holds
from lyra_poker.reader.tokens import Kind, Token


def is_another_game(tokens: list[Token], facts: list[Fact]) -> bool:
    holdings = [len(fact.cards) for fact in facts if isinstance(fact, Holds)]
    deals = [fact for fact in facts if isinstance(fact, Deal) and fact.run == 1]
    # Four cards told before the flop can only be somebody's hand.
    dealt_four = len(deals) > 1 and len(deals[0].cards) >= 4 and len(deals[1].cards) == 3
    if any(count >= 4 for count in holdings) or (
        dealt_four and deals[0].street is None and not holdings
    ):
        return True
    games = {token.value for token in tokens if token.kind is Kind.GAME}
    # "While waiting for the PLO game I had AK" is still hold'em.
    return "other" in games or ("omaha" in games and 2 not in holdings[:1])
