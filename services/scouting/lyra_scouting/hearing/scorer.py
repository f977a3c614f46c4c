"""How likely a phrase is to mean an opponent, and not staff, family, a card, a team or a thing.

It goes by the words around the phrase.
"""

from collections.abc import Iterator
from typing import Final

from lyra_poker.text.census import is_given_name
from lyra_scouting.hearing.fitted import Fitted
from lyra_scouting.hearing.heads import Head, Phrase
from lyra_scouting.hearing.message import Message
from lyra_scouting.identity.given_names import is_ordinary
from lyra_scouting.identity.names import Names
from lyra_scouting.looks.english import look_up
from lyra_scouting.looks.lexicon import word_set
from lyra_scouting.words import PEOPLE, verb_lists_of

OPPONENT: Final = Fitted("opponents.json")
_EVIDENCE: Final = frozenset(PEOPLE["phrases"])
_TELLING: Final = word_set(
    "staff|kin|errand|duty|elsewhere|celebrity|plays|wager|hero|them|person|game|whereabouts|"
    "cards|figure|label|look|capital|thing|unknown|given"
) | {"way_of_playing", "no_name", "home_life", "unattended"}
"""What counts at a distance. With the small words too, unseen kinds of message did worse."""
_CLAUSE: Final = 8
_CONTEXT: Final = 20
"""How many words on either side may show that the talk is of the game."""


def chance(message: Message, phrase: Phrase, names: Names) -> float:
    if _is_said_to_be_another(message, phrase):
        return 0
    return OPPONENT.chance(features(message, phrase, names))


def _is_said_to_be_another(message: Message, phrase: Phrase) -> bool:
    """What the player says outright is not left to chance: "our dealer is", "is dealing", "my".

    A man whose trade is also a post here, such as a bartender, may still be seen to play.
    """
    opening, verb = phrase.start - message.article(phrase.start), phrase.tail.verb_at
    after = message.skip(verb + (message[verb] == ","), "is", "determiner", "possessive")
    before = next((m.start for m in message.ending(opening, "is")), None)
    is_staff = message.holds(phrase.start, phrase.head[1] + 1, "staff") or (
        (after > verb and message.says(after, "staff", "kin") and message[verb] != ",")
        or (before is not None and message.ending(before, "staff"))
    )
    is_owned = message[phrase.start - 1] == "my" and not message.says(phrase.start, "tablemate")
    is_busy = message.holds(phrase.head[1], message.verb_from(verb) + 1, "duty", "elsewhere")
    is_a_trade = bool(message.entry(phrase.head[0])) and phrase.kind is Head.LOOK
    is_a_likeness = phrase.name is not None and message.says(phrase.name[1], "look_alike")
    return bool(is_staff and not is_a_trade) or is_owned or is_busy or is_a_likeness


def features(message: Message, phrase: Phrase, names: Names) -> set[str]:
    """The nearest clues count twice: for any phrase, and for a name, a look or a person."""
    sort = _sort(message, phrase)
    opening = phrase.start - message.article(phrase.start)
    deed, game = _deed(message, phrase.tail.verb_at), _game(message, phrase)
    role = "subject" if message.opens_clause(opening) else "object"
    shape = " ".join(_shape(message, phrase, names))
    clues = {
        "any",
        *(f"{deed} {other}" for other in ("", game, role, shape)),
        *(f"{role} {other}" for other in ("", game, shape)),
        *_shape(message, phrase, names),
        game,
        *_within(message, phrase, deed),
        *_before(message, opening),
    }
    around = {*_after(message, phrase.tail.verb_at), *_earlier(message, opening)}
    return {*clues, *around, *(f"{sort}: {clue}" for clue in clues)}


def _sort(message: Message, phrase: Phrase) -> str:
    word = message[phrase.head[0]]
    if phrase.kind is not Head.NAME:
        return "person" if phrase.kind in (Head.PERSON, Head.LABEL) else "look"
    if message.doc.starting(message.doc.cards, phrase.head[0]):
        return "card"
    return "word" if is_ordinary(word) else "name" if is_given_name(word) else "unknown"


def _shape(message: Message, phrase: Phrase, names: Names) -> Iterator[str]:
    yield "described" if phrase.tail.parts else "bare"
    if phrase.name:
        at = phrase.name[0]
        yield "on file" if names.bearers(message.said(*phrase.name)) else "new"
        yield "capital" if message.titled_by_choice(at) else "title" * message.titled(at) or "lower"
    yield message[phrase.start - 1] if message.article(phrase.start) else "no article"


def _deed(message: Message, at: int) -> str:
    """What the subject that ends here goes on to do."""
    verb = message.verb_from(at)
    tensed = message.finite(verb) or message.holds(at, verb, "auxiliary") or verb > at
    if message.holds(at, verb + 1, "plays") and (tensed or message.figure(at)):
        return "plays"
    if tensed and (lists := verb_lists_of(message[verb])):
        return " ".join(sorted(lists))
    judged = message.skip(message.past(at, "judged"), "degree")
    kinds = [m for n in range(judged, judged + 3) for m in message.starting(n, "way_of_playing")]
    if judged > at and kinds:
        is_all = message.mark(kinds[-1].end) or message.says(kinds[-1].end, "after_a_kind")
        return "judged" if is_all else "judged at something"
    return "ends" if message.mark(at) else "acts" if tensed else "no verb"


def _game(message: Message, phrase: Phrase) -> str:
    before = range(max(phrase.start - _CONTEXT, 0), phrase.start)
    after = range(phrase.end, min(phrase.end + _CONTEXT, len(message)))
    signs = sum(message.only_poker(at) or message.says(at, "plays") for at in (*before, *after))
    return f"game {min(signs.bit_length(), 3)}"


def _within(message: Message, phrase: Phrase, deed: str) -> Iterator[str]:
    head, end = phrase.head
    yield f"{phrase.kind} of {min(end - head, 2)}, {min(head - phrase.start, 2)} before"
    if phrase.tail.seated:
        yield "seated"
    if phrase.name and phrase.kind is not Head.NAME:
        yield "named"
    if message.hyphenated(head - 1) or message.hyphenated(end - 1):
        yield "hyphenated"
    if phrase.start <= 1 and message.past_marks(phrase.end) == len(message):
        yield "all that is said"
    yield from (f"head {kind}" for kind in _kinds(message, head))
    for term in entry.terms if (entry := message.entry(head)) else ():
        yield from (f"head {term.family.name}", f"head {term.family.name} {deed}")
    for at in range(phrase.start, end):
        for kind in _lists(message, at):
            yield from (f"has {kind}", f"has {kind} {deed}")
    for at in range(end, phrase.tail.verb_at):
        yield from (f"tail {kind}" for kind in _lists(message, at) & {"elsewhere", "duty", "staff"})
    if phrase.kind is Head.PERSON or is_ordinary(message[head]):
        yield f"head={message[head]}"


def _before(message: Message, opening: int) -> Iterator[str]:
    yield f"before={message[opening - 1]}"
    yield f"before={message[opening - 2]} {message[opening - 1]}"
    yield from (f"before {kind}" for kind in _kinds(message, opening - 1))
    for match in message.ending(opening):
        if match.meaning in _EVIDENCE:
            yield from (f"led by {match.meaning}", f"{match.meaning} {message[opening]}")


def _earlier(message: Message, opening: int) -> Iterator[str]:
    for at in range(max(message.sentence(opening).start, opening - _CLAUSE), opening - 1):
        yield from (f"earlier {kind}" for kind in _kinds(message, at) & _TELLING)
    yield f"mood {message.doc.clause_at(opening).mood}"
    yield f"length {min(len(message).bit_length(), 6)}"


def _after(message: Message, at: int) -> Iterator[str]:
    verb = message.verb_from(at)
    lemma = look_up(message[verb]).verb or message[verb]
    yield from (f"next={message[at]}", f"verb={lemma}")
    if not message.listed(verb, "determiner"):
        yield f"verb={lemma} {message[verb + 1]}"
    yield from (f"next {kind}" for kind in _kinds(message, at))
    for here in range(at, verb + 1):
        yield from (f"verb {kind}" for kind in _kinds(message, here))
    yield from (f"object {kind}" for kind in _kinds(message, verb + 1) & _TELLING)
    place = "then"
    for here in range(verb + 1, min(message.sentence(at).end, verb + 2 * _CLAUSE)):
        place = "later" if message.mark(here - 1) or here > verb + _CLAUSE else place
        yield from (f"{place} {kind}" for kind in _kinds(message, here) & _TELLING)


def _lists(message: Message, at: int) -> set[str]:
    return {match.meaning for match in message.starting(at)} & _EVIDENCE


def _kinds(message: Message, at: int) -> set[str]:
    """What a word is: the lists that hold it, or failing those its part of speech."""
    word, entry, known = message[at], message.entry(at), look_up(message[at])
    kinds = _lists(message, at) | verb_lists_of(word)
    signs = {
        "mark": message.mark(at),
        "cards": message.card(at),
        "figure": message.figure(at),
        "label": message.label(at),
        "game": message.only_poker(at),
        "look": entry,
        "capital": message.titled_by_choice(at),
    }
    kinds |= {sign for sign, shown in signs.items() if shown}
    if kinds - {"capital"}:
        return kinds
    if not known.ordinary:
        return kinds | {"given" if is_given_name(word) else "unknown"}
    is_a_thing = known.noun and (
        not known.verb or message.listed(at - 1, "determiner", "possessive")
    )
    return kinds | {"thing" if is_a_thing else "verb" if known.verb else "adjective"}
