"""Words that state no fact about this hand, and may still need reporting."""

from lyra_poker.reader.facts import Act, Outcome, Unclear, Unread
from lyra_poker.reader.grammar.reading import Reading
from lyra_poker.reader.story import BLINDS
from lyra_poker.reader.tokens import Kind, Token
from lyra_poker.reader.who import Group


def unsaid(reading: Reading, token: Token) -> None:
    if reading.acted:
        reading.facts.append(Unclear(reading.text[token.start : token.end]))


def unknown_verb(reading: Reading, token: Token) -> None:
    """In the middle of a hand, whatever a player does may be his action."""
    subject = reading.previous({Kind.FILLER})
    musing = subject.word == "i" and token.kind is Kind.PLAIN  # "I never know", "I see"
    if (
        reading.acted
        and reading.subjects
        and not musing
        and subject.who
        and subject.value in ("", "we", "seat", "third_person")
    ):
        reading.facts.append(Unclear(reading.clause(), reading.subjects[-1]))


def uncounted(reading: Reading, token: Token) -> None:
    """Antes outside a bomb pot, dead blinds, a third run. The blinds' own posts are counted."""
    if "ante" in token.word:
        counted = any(other.kind is Kind.BOMB for other in reading.tokens)
    elif token.word.startswith("post"):
        beside = filter(None, (reading.previous().who, reading.next().who))
        counted = any(who.position in BLINDS or who.group is Group.BLINDS for who in beside)
    else:
        counted = token.kind is Kind.EACH
    if not counted:
        reading.facts.append(Unread(reading.clause(), surely=True))


def new_hand(reading: Reading, token: Token) -> None:
    """One message is one hand. "Next hand" starts it, or else starts another that goes unread."""
    if not any(isinstance(fact, Act) and fact.size for fact in reading.facts):
        reading.facts = [fact for fact in reading.facts if not isinstance(fact, Act | Outcome)]
        reading.end_sentence(token)
        reading.acted = reading.ended = False
        return
    if any(later.cards for later in reading.tokens[reading.index :]):
        reading.facts.append(Unread(reading.text[token.start :], surely=True))
    reading.index = len(reading.tokens)
