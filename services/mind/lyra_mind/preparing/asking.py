"""Finds a question about an opponent, a room or the table, apart from any news that comes with it.

The message is cut into parts. Those that tell something, or ask about something else, are left to
the desk and the other abilities. The cues of the rest decide the topic.
"""

from collections.abc import Iterator
from enum import StrEnum, auto
from functools import lru_cache
from itertools import pairwise
from typing import Final, NamedTuple

from lyra_mind.intents import Intent
from lyra_mind.money import read_money
from lyra_mind.money.claims import BreakEnd, BreakStart
from lyra_mind.preparing.cues import WORDS, Cues
from lyra_mind.turn.context import Context, Heard, Stretch
from lyra_poker.profile import tendencies_in
from lyra_poker.reader import hand_evidence
from lyra_poker.text import Doc, Naming, Span, places_in
from lyra_shared.contracts.desk import AskingAbout
from lyra_shared.contracts.mind import MessageType

_LONGEST: Final = 240
"""Characters. More is a story."""
_BREAKS: Final = frozenset({",", ".", "?", "\n", ":"})
_A_STATEMENT: Final = 5
"""Words, where nothing else shows that a part tells something."""
_SETTING: Final = {"room", "open_seat"}
"""Cues that count in the news too."""
_ENDS_A_HEADING: Final = {
    *("strategy", "file", "brief", "regulars", "people", "survey", "kind"),
    *("room", "here", "tonight", "please"),
}


class Topic(StrEnum):
    SOFT = auto()
    TOUGH = auto()
    SEAT = auto()
    PLAN = auto()
    READS = auto()
    BRIEFING = auto()
    REGULARS = auto()
    ROOM = auto()


OF_THE_TABLE: Final = frozenset({Topic.SOFT, Topic.TOUGH, Topic.SEAT})
_RECIPES: Final = {
    Topic(topic): [set(line.split()) for line in lines] for topic, lines in WORDS["topics"].items()
}


class Asked(NamedTuple):
    topics: frozenset[Topic]
    """One, or several of the table's."""
    took: tuple[Stretch, ...]
    about: AskingAbout
    room: str | None
    seat: int | None

    def heard_as(self, intent: Intent) -> Heard:
        return Heard((intent,), self.took)


def asked_in(context: Context, *, unclaimed: bool = False) -> Asked | None:
    """`unclaimed`: every other ability has passed over it, so a guess costs nothing."""
    if len(context.text) > _LONGEST or read_money(context.text).only_money:
        return None
    venues = tuple(venue.name for venue in context.books.venues)
    return _asked(context.rest, venues, context.type, unclaimed)


_cues_in: Final = lru_cache(maxsize=4)(Cues.of)
"""The last resort looks at the same words again."""


@lru_cache(maxsize=8)
def _asked(text: str, venues: tuple[str, ...], type: MessageType, unclaimed: bool) -> Asked | None:
    cues = _cues_in(text, venues)
    doc, parts = cues.doc, list(_parts(cues))
    if any(_is_of_a_hand(doc, part) for part in parts):
        return None
    asking = any(_asks(cues, part) for part in parts)
    own = [part for part in parts if _belongs(cues, part, asking=asking)]
    news = [part for part in parts if part not in own]
    if not own or not (asking or _is_a_heading(cues, own, news)):
        return None
    said = set[str]().union(*map(cues.within, own), ["asked"] * asking, cues.anywhere & _SETTING)
    topics = _topics(said)
    # Who is named in the news has no part in a question that is whole without him.
    is_whole = topics and not any(cues.may_be_of_somebody(part) for part in own)
    # Beside a hand, "what do I do" is about the hand.
    if not (news and (is_whole or type is MessageType.HAND)):
        hinted = cues.points_to_somebody or (unclaimed and cues.may_name_somebody)
        venting = type is MessageType.MENTAL and "against" not in said
        said.update(["somebody"] * (cues.names_somebody or (hinted and not venting)))
        said.update(["stray_name"] * (unclaimed and not news and cues.names_somebody))
        topics = _topics(said)
    if not topics:
        return None
    if news and doc.amounts and _tells_of_betting(text):
        return None  # Cut from its question, the stack in a hand's story would be logged.
    eyed = parts if "open_seat" in said else own
    seats = (one.seat for part in eyed for one in doc.within(doc.people, part) if one.seat)
    return Asked(
        topics=OF_THE_TABLE.intersection(topics) or frozenset(topics[:1]),
        took=tuple(map(doc.offsets, own)),
        about=AskingAbout(
            text=" ".join(map(doc.said, own)).strip(" ?.,"), first=own[0] is parts[0]
        ),
        room=cues.room or cues.strange_room,
        seat=next(seats, None),
    )


def _topics(said: set[str]) -> list[Topic]:
    return [topic for topic, lines in _RECIPES.items() if any(line <= said for line in lines)]


def _parts(cues: Cues) -> Iterator[Span]:
    """Cut after a mark, and where a question opens without one."""
    words = cues.words
    inside = places_in(Span(one.start + 1, one.end) for one in cues.found)
    starts = [
        at
        for at in range(len(words))
        if at == 0
        or words[at - 1] in _BREAKS
        or (at not in inside and "opens" in cues.starting(at) and not _is_relative(cues, at))
    ]
    parts = (Span(start, end) for start, end in pairwise([*starts, len(words)]))
    return (part for part in parts if any(map(str.isalnum, words[part.start : part.end])))


def _is_of_a_hand(doc: Doc, part: Span) -> bool:
    """It has cards, and is no read such as "only 3-bets QQ+"."""
    cards = any(run.sure and len(run.cards) > 1 for run in doc.within(doc.cards, part))
    return cards and not any(one.hands for one in tendencies_in(doc.said(part)))


def _tells_of_betting(text: str) -> bool:
    found = hand_evidence(text)
    return found.actions > 1 and found.hero_mentions > 1


def tells_of_a_break(text: str) -> bool:
    """It has no amount, so a question beside it would take it for its own words."""
    return any(isinstance(one, BreakStart | BreakEnd) for one in read_money(text).claims)


def _is_relative(cues: Cues, at: int) -> bool:
    """The "who" of "a guy who never folds", and the "any" of "calls any bet", open nothing."""
    follows_a_person = any(
        one.end == at and one.naming is Naming.DESCRIPTION for one in cues.doc.people
    )
    if cues.words[at] == "who":
        return follows_a_person
    return cues.words[at].startswith("any") and not cues.ending(at) & {"room", "tonight"}


def _asks(cues: Cues, part: Span) -> bool:
    first = part.start + (cues.words[part.start] in ("and", "so", "ok", "hey", "lyra", "also"))
    denied = cues.doc.word(first + 1) == "not"
    return (bool(cues.starting(first) & {"opens", "inverts"}) and not denied) or cues.words[
        part.end - 1
    ] == "?"


def _belongs(cues: Cues, part: Span, *, asking: bool) -> bool:
    """Whether a part is of the question."""
    doc, said = cues.doc, cues.within(part)
    if "other" in said or doc.within(doc.amounts, part):
        return "other" not in said and "move" in said and "3" in cues.words[part.start : part.end]
    if _asks(cues, part) or (asking and "supposes" in cues.starting(part.start)):
        return True
    if tells_of_a_break(doc.said(part)):
        return False
    if doc.amounts:  # Every word may matter to the money: "at Meadows, 1/3, in for 500".
        return not asking and bool(said & _ENDS_A_HEADING - {"room"}) and not _tells(cues, part)
    if said & {"room", "going"} and not tendencies_in(doc.said(part)):
        return bool(said & {"going", "tonight"}) or not _tells(cues, part)
    long = asking and part.end - part.start > _A_STATEMENT
    return not (long or _tells(cues, part) or tendencies_in(doc.said(part)))


def _tells(cues: Cues, part: Span) -> bool:
    """The "'s" of "Gloria's weaknesses" is no verb."""
    return any(
        one.meaning == "tells"
        and part.covers(one)
        and not (cues.words[one.start] == "'s" and cues.starting(one.end) & {"strategy", "file"})
        for one in cues.found
    )


def _is_a_heading(cues: Cues, own: list[Span], news: list[Span]) -> bool:
    """ "Reads on Gloria" asks. "Read on Gloria: owes me lunch" and "Gloria reads novels" tell."""
    last = own[-1]
    if any(one.start > last.start for one in news) or ":" in cues.words:
        return False
    people = places_in(one for one in cues.doc.people if one.naming is not Naming.HERO)
    named = [at for at in sorted({*cues.strange, *people}) if last.start <= at < last.end]
    end = last.end - (cues.words[last.end - 1] in _BREAKS)
    ends_well = end - 1 in named or cues.ending(end) & _ENDS_A_HEADING
    is_one_name = not named or named[-1] - named[0] < len(named)
    short = end - last.start - len(named) <= _A_STATEMENT
    return bool(ends_well) and is_one_name and short and "i" not in cues.words[last.start : end]
