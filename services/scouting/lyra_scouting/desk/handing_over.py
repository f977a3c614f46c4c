"""Which seat is meant by "his seat", when somebody has taken it."""

from datetime import timedelta
from typing import Final

from lyra_scouting.desk.sitting import Sitting
from lyra_scouting.files.file import File
from lyra_scouting.hearing.chairs import GIVEN_UP
from lyra_scouting.hearing.subjects import Subject
from lyra_shared.contracts.seats import Chair

_STILL_EMPTY: Final = timedelta(minutes=30)
"""For so long, "his seat" is the one that was last given up."""


def find_the_seat(turn: Sitting, subject: Subject) -> None:
    """Puts it in place of `GIVEN_UP`, or says that it is unknown."""
    if subject.chair != GIVEN_UP:
        return
    if subject.succeeds:
        subject.chair = _of_the_last_met(turn)
    elif _is_seated(turn, subject):  # "Rick is back in his seat".
        subject.chair, subject.arrives = None, False
        return
    else:
        subject.chair = turn.night.table.last_given_up(turn.query.at - _STILL_EMPTY)
    if subject.chair is None:
        turn.lines.append("I don't know which seat that is. Give me its number.")


def _of_the_last_met(turn: Sitting) -> Chair | None:
    """One who has moved is in his old seat until the turn is filed."""
    for owner, found in turn.met[-1:]:
        if owner.leaves:
            table = turn.night.table
            return table.left_empty_by(found.player_id) or table.last_given_up(turn.query.at)
        return turn.night.table.chair_of(found.player_id)
    return None


def _is_seated(turn: Sitting, subject: Subject) -> bool:
    name = subject.mention.name if subject.mention else None
    seated = File.each(turn.cabinet, list(turn.night.table.players().values()))
    names = {word for file in seated for word in (file.name or "").casefold().split()}
    return subject.pronoun or bool(name and names.issuperset(name.casefold().split()))
