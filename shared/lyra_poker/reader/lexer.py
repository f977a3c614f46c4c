"""From text to the tokens that the grammar reads."""

from lyra_poker.reader.amounts import read_amounts
from lyra_poker.reader.asides import drop_asides
from lyra_poker.reader.card_runs import read_cards, read_street_letters
from lyra_poker.reader.people import read_descriptions, read_people
from lyra_poker.reader.scanner import scan
from lyra_poker.reader.tokens import Token


def tokenize(text: str) -> list[Token]:
    """Each pass claims its words before the next can mistake them: "bets 4", "4 calls"."""
    tokens = read_descriptions(scan(text), text)
    tokens = read_amounts(read_street_letters(tokens))
    tokens = read_people(tokens, text)
    tokens = read_cards(tokens)
    return drop_asides(tokens)
