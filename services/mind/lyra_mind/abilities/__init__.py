"""Everything that Lyra can do in chat. A new ability is one more row here.

The order is that in which they hear a message. Each sees only the words that those before it left.
"""

from typing import Final

from lyra_mind import questions
from lyra_mind.abilities import (
    amending,
    answering,
    cash_outs,
    hands,
    ledger,
    notes,
    own_leaks,
    revising,
    sessions,
    starting,
    taking_back,
)
from lyra_mind.answers import coaching, matchups, odds, records
from lyra_mind.bankroll import backing, entries, limits, loans, quitting, reminders, standing
from lyra_mind.preparing import opponents, rooms
from lyra_mind.study import charts, drills, leaks, marks, sharing
from lyra_mind.turn.table import Table

TABLE: Final = Table(
    notes.table,
    drills.table,
    marks.table,
    sharing.table,
    leaks.table,
    taking_back.table,
    cash_outs.table,
    answering.table,
    questions.first,
    rooms.table,
    limits.table,
    reminders.table,
    backing.table,
    loans.table,
    entries.table,
    starting.table,
    quitting.table,
    standing.table,
    charts.table,
    coaching.table,
    opponents.table,
    matchups.table,
    odds.table,
    amending.table,
    hands.table,
    quitting.after_a_hand,
    revising.table,
    ledger.table,
    sessions.table,
    records.table,
    questions.last,
    opponents.last_resort,
    own_leaks.table,
)
