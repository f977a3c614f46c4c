"""Players who are named after their verb: "called by the cutoff and the button"."""

from dataclasses import replace
from typing import Final

from lyra_poker.reader.facts import CALLS
from lyra_poker.reader.grammar.reading import Reading
from lyra_poker.reader.tokens import CLAUSE_ENDS, Kind, Token
from lyra_poker.reader.turn_order import SEATS_AT_TABLE
from lyra_poker.reader.who import Group, Who

_BEFORE_ONE_LISTED: Final = frozenset({Kind.INCLUDING, Kind.COLON, Kind.COMMA, Kind.AND})


def is_agent(reading: Reading, who: Who) -> bool:
    """ "called by the button", "called in two spots", "a raise from Victor"."""
    act, before = reading.open_act, reading.previous()
    if act is None or not (act.who is None or act.who.group is Group.COUNTED):
        return False
    return (
        before.kind is Kind.BY
        or (before.kind is Kind.AT and who.count > 1)
        or (before.word == "from" and not who.is_placed)
    )


def name_agent(reading: Reading, who: Who) -> None:
    act = reading.act
    assert act
    act.who = reading.topic = who
    start = reading.index
    for offset, other in _rest_of_the_list(reading):
        reading.index = start + offset
        reading.add(replace(act, who=other))


def _rest_of_the_list(reading: Reading) -> list[tuple[int, Who]]:
    """The others in "called by the CO, button and BB", and how far ahead each is."""
    listed: list[tuple[int, Who]] = []
    offset = 0
    while len(listed) < SEATS_AT_TABLE and reading.peek(offset + 1).kind in (Kind.AND, Kind.COMMA):
        offset = reading.offset({Kind.AND, Kind.COMMA, Kind.ARTICLE}, offset + 1)
        who = reading.peek(offset).who
        if who is None or who.hero or reading.peek(offset + 1).kind not in CLAUSE_ENDS | {Kind.AND}:
            break
        listed.append((offset, who))
    joined = any(reading.peek(at).kind is Kind.AND for at in range(listed[-1][0] if listed else 0))
    return listed if joined else []


def including(reading: Reading, _: Token) -> None:
    """ "Three callers including me", "two callers: the button and the BB"."""
    act = reading.last_act
    counted = act and act.verb in CALLS and act.who and act.who.group is Group.COUNTED
    if counted and reading.previous({Kind.COMMA, Kind.BRACKET}).kind is Kind.MOVE:
        reading.counted = act


def is_one_of_the_counted(reading: Reading, who: Who) -> bool:
    unnamed = reading.counted.who.count if reading.counted and reading.counted.who else 0
    listed = reading.previous({Kind.ARTICLE}).kind in _BEFORE_ONE_LISTED
    return bool(unnamed) and listed and not who.group and reading.next().kind is not Kind.MOVE


def name_one_of_the_counted(reading: Reading, who: Who) -> None:
    if (act := reading.counted) and act.who:
        act.who.count -= 1
        reading.add(replace(act, who=who))
