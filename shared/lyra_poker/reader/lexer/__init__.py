"""From text to the tokens that the grammar reads."""

from lyra_poker.reader.lexer.amounts import read_amounts
from lyra_poker.reader.lexer.asides import drop_asides
from lyra_poker.reader.lexer.background import drop_background
from lyra_poker.reader.lexer.card_runs import read_cards
from lyra_poker.reader.lexer.deliberations import read_deliberations
from lyra_poker.reader.lexer.descriptions import read_descriptions
from lyra_poker.reader.lexer.hypotheticals import restate
from lyra_poker.reader.lexer.idioms import read_idioms
from lyra_poker.reader.lexer.names import read_names
from lyra_poker.reader.lexer.people import read_people
from lyra_poker.reader.lexer.quotes import read_quotes
from lyra_poker.reader.lexer.scanner import scan
from lyra_poker.reader.lexer.street_letters import read_street_letters
from lyra_poker.reader.tokens import Token

__all__ = ["drop_asides", "read_words", "tokenize", "tokenize_a_hand"]


def read_words(text: str) -> list[Token]:
    """Each pass claims its words before the next can mistake them: "bets 4", "4 calls"."""
    tokens = read_descriptions(scan(text), text)
    tokens = read_idioms(read_street_letters(tokens))
    tokens = read_amounts(tokens)
    tokens = read_names(read_people(tokens), text)
    return read_deliberations(read_quotes(read_cards(tokens), text))


def tokenize(text: str) -> list[Token]:
    """The words that tell what happened."""
    return drop_asides(drop_background(read_words(text)))


def tokenize_a_hand(text: str) -> tuple[list[Token], bool]:
    """The same, reading a spot put as a question, and whether its last action is supposed."""
    words = drop_background(read_words(text))
    told = drop_asides(words)
    if (restated := restate(words, told)) is None:
        return told, False
    words, supposed = restated
    return drop_asides(words), supposed
