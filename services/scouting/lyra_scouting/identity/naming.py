"""Whether words in a message are somebody's name. "Will" and "Jack" mostly are not."""

from lyra_scouting.identity.given_names import is_given_name, is_ordinary
from lyra_scouting.identity.message import Deed, Message
from lyra_scouting.identity.names import Names
from lyra_scouting.identity.phrases import tail
from lyra_scouting.identity.words import vocabulary
from lyra_shared.looks.english import look_up

Span = tuple[int, int]


def name_at(message: Message, at: int, names: Names, certain: bool = False) -> Span | None:
    """The name that begins here, known or new. `certain`: an opponent is being spoken of."""
    if message.punctuation(at):
        return None
    known = names.length_at(message.words, at)
    introduced = vocabulary().introductions.ends(message.words, at)
    if known > 1 and not all(map(is_ordinary, message.words[at : at + known])):
        return at, at + known
    if not (known or introduced or _could_be_new(message, at)):
        return None
    end = at + known if known > 1 else _past_surname(message, at)
    if introduced:
        return (at, end) if known or message.titled(at) or _is_namelike(message[at]) else None
    if end == at + known:
        if is_given_name(message[at - 1]) and not is_ordinary(message[at - 1]):
            return None  # The surname of somebody else: "Rene Russo".
        plain = not is_ordinary(message[at]) or _word_is_name(message, at, end)
        return (at, end) if plain or (certain and message.titled(at)) else None
    return (at, end) if _new_name_acts(message, at, end, certain) else None


def _is_namelike(word: str) -> bool:
    return word not in vocabulary().grammar and (is_given_name(word) or not is_ordinary(word))


def _could_be_new(message: Message, at: int) -> bool:
    word = message[at]
    if not is_ordinary(word):
        return is_given_name(word) or (message.titled(at) and len(word) > 2)
    if not message.titled(at) or message.poker(at) or word in vocabulary().grammar:
        return False
    return is_given_name(word) or _is_epithet(message, at)


def _is_epithet(message: Message, at: int) -> bool:
    """The "Big" of "Big Steve"."""
    describes = message.entry(at) is not None or not message.opens_sentence(at)
    role = message[at] in vocabulary().staff or message[at] in vocabulary().determiners
    return (
        describes
        and not role
        and message.titled(at + 1)
        and is_given_name(message[at + 1])
        and not message.poker(at + 1)
    )


def _past_surname(message: Message, at: int) -> int:
    """The end of the name whose first word is at `at`."""
    after = message[at + 1]
    if message.possessive(at) or not after.isalpha() or after in vocabulary().grammar:
        return at + 1
    if len(after) == 1:
        return (
            at + 1 + (message.capitalised(at + 1) and after != "a" and not is_ordinary(message[at]))
        )
    if message.poker(at + 1) or (message.finite(at + 1) and not message.titled(at + 1)):
        return at + 1
    # In lower case only an unknown word that no verb could be is a surname: "mike delgado".
    surname = message.titled(at + 1) or (
        not is_ordinary(after) and not after.endswith(("s", "ing")) and not message.capitalised(at)
    )
    return at + 1 + surname


def _new_name_acts(message: Message, at: int, end: int, certain: bool) -> bool:
    """A name that is not on file must be seen to play: "Gary just stacked him"."""
    words = vocabulary()
    if certain:
        return True
    if message[at - 1] in words.determiners and message[at - 1] != "another":
        return False
    after = tail(message, end)
    if message.deed(after.verb_at) == Deed.WAGER:
        return not is_ordinary(message[at]) or end > at + 1 or _word_is_name(message, at, end)
    first_name = is_given_name(message[at]) and not is_ordinary(message[at])
    return first_name and (words.cues.ends(message.words, at) or after.verb_at > after.end)


def _word_is_name(message: Message, at: int, end: int) -> bool:
    """Whether an everyday word stands where only a person could."""
    words = vocabulary()
    word, before = message[at], message[at - 1]
    after = tail(message, end)
    deed = message.deed(after.verb_at)
    if message.card(at):
        return _card_is_name(message, at, after.verb_at, bool(after.parts))
    article = before == "the" and not is_given_name(word)
    if (before in words.determiners and not article) or before in words.possessives:
        return False
    if word in words.grammar and not (
        message.finite(end) or message[end] in words.asides or message.punctuation(end)
    ):
        return False  # "will fold"
    if word in words.grammar and message[after.verb_at].endswith("bet"):
        return message.titled(at) and not message.opens_sentence(at)
    if (
        message.titled(at)
        and not message.opens_sentence(at)
        and not message.titled(at - 1)
        and not message.titled(end)
    ):
        return True
    alone = (
        look_up(message[end]).noun is None or message[end] in words.grammar or message.finite(end)
    )
    if words.cues.ends(message.words, at - article) and alone:
        return True
    opens = (
        message.punctuation(at - 1 - article)
        or message[at - 1 - article] in words.openers
        or before.isdecimal()
        or message.finite(at - 1)
    )
    vague = (
        deed == Deed.VAGUE and (message.titled(at) or article) and _goes_on_about_play(message, end)
    )
    return opens and (deed == Deed.WAGER or vague)


def _goes_on_about_play(message: Message, at: int) -> bool:
    """ "Bill has a set", not "Bill was 48 bucks"."""
    return any(
        (message.poker(here) and not message[here].isdecimal())
        or message[here] in ("here", "back", "me")
        for here in range(at, at + 7)
    )


def _card_is_name(message: Message, at: int, verb_at: int, described: bool) -> bool:
    """ "Jack bets pot", not "turn jack, checks through" or "ace king raised"."""
    words = vocabulary()
    before = message[at - 1]
    if words.cues.ends(message.words, at):
        asked = before in ("on", "about")
        return (
            (message.titled(at) or asked)
            and not message.poker(at + 1)
            and message[at + 1] not in ("x", "rag")
        )
    amount = before.isdecimal() and int(before[:6]) > 10
    opens = message.punctuation(at - 1) or before in words.openers or amount
    listed = before in (",", "/", ":", "and", "then") and (
        (message.card(at - 2) and not message[at - 2][:2].isdecimal())
        or (message[at - 2] in ("flop", "turn", "river") and before == ":")
    )
    if (
        not opens
        or (listed and not message.titled(at))
        or words.impersonal.starts(message.words, verb_at)
    ):
        return False
    return message.deed(verb_at) == Deed.WAGER or (described and message.titled(at))
