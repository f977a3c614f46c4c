"""Whether to quit: by his limits, his hours, what he has said tonight and who is at the table."""

from collections import defaultdict
from typing import Final

from lyra_mind.bankroll.reminders import in_force, leaving_time, past_stop_loss, past_time
from lyra_mind.intents import Intent
from lyra_mind.turn.context import Context, Heard
from lyra_mind.turn.facts import Facts
from lyra_mind.turn.records import Records
from lyra_mind.turn.table import Table
from lyra_mind.wording import duration
from lyra_poker.category import Category
from lyra_poker.naming import listed
from lyra_poker.text import Doc, Match, Mood, Naming, Phrasebook, When, read
from lyra_shared.contracts.chat import ListTurns
from lyra_shared.contracts.mind import MessageType
from lyra_shared.contracts.seats import GetTable

_ASKS: Final = Phrasebook.load(__package__, "words.toml", table="asks")
_AFTER_ASKING: Final = Phrasebook.load(__package__, "words.toml", table="after_asking")
_SIGNS: Final = Phrasebook.load(__package__, "words.toml", table="signs")
_LONG_HOURS: Final = 8
_ALL_REGS: Final = 3
_TURNS_READ: Final = 100

table, after_a_hand = Table(), Table()


class AskQuit(Intent):
    tone, speaks_of_limits = MessageType.CHAT, True


@table.hears
def whether_to_quit(context: Context) -> Heard | None:
    """Heard before a hand's story, it would keep the hand from being saved."""
    return None if context.type is MessageType.HAND else _heard(context)


@after_a_hand.hears
def whether_to_quit_after_that(context: Context) -> Heard | None:
    return _heard(context) if context.type is MessageType.HAND else None


def _heard(context: Context) -> Heard | None:
    """Not "should I go all in" or "should I quit my job"."""
    doc = read(context.rest)
    for cue in doc.find(_ASKS):
        is_whole = cue.end == len(doc.words) or doc.words[cue.end - 1] == "?"
        if is_whole or doc.match(_AFTER_ASKING, cue.end):
            live = context.session and not context.session.ended_at
            return Heard((AskQuit(),), (doc.offsets(cue),)) if live else None
    return None


@table.answers
async def advice(_asked: AskQuit, facts: Facts, records: Records) -> str | None:
    context, session = facts.context, facts.context.session
    if session is None or session.ended_at:
        return None
    history = await records.ask_desk(ListTurns(limit=_TURNS_READ))
    said = [
        turn.text
        for turn in (history.turns if history else context.earlier)
        if session.started_at <= turn.at <= context.at and not turn.hand
    ]
    signs = signs_in([*said, context.text])
    asked = GetTable(session_id=session.id, at=context.at)
    found = await records.ask_desk(asked) if session.id and not context.books.holds_help() else None
    players = [seat.player for seat in found.table.seats if seat.player] if found else []
    if loose := [p.label for p in players if p.category in (Category.FEEDER, Category.RISKY)]:
        signs["good"].append(
            f"{listed(loose[:3])} {'are' if loose[1:] else 'is'} still in the game"
        )
    elif sum(player.category is Category.REG for player in players) >= _ALL_REGS:
        signs["bad"].append("everyone you have on file at this table is a reg")
    return verdict(signs, context)


def signs_in(messages: list[str]) -> defaultdict[str, list[str]]:
    """By the way that each tells. His latest word on a thing stands, a denial included."""
    standing: dict[str, bool] = {}
    for doc in map(read, messages):
        for cue in doc.find(_SIGNS):
            if (holds := _holds(doc, cue)) is not None:
                of_the_game = cue.meaning.startswith(("good", "bad"))
                for earlier in standing if of_the_game else ():
                    standing[earlier] &= not earlier.startswith(("good", "bad"))
                standing[cue.meaning] = holds
    signs = defaultdict(list)
    for way, _, words in (meaning.partition(" ") for meaning, holds in standing.items() if holds):
        signs[way].append(words)
    return signs


def _holds(doc: Doc, cue: Match) -> bool | None:
    """`None` where it is not said of himself tonight."""
    clause = doc.clause_at(cue.start)
    if clause.when and clause.when.when is When.PAST:
        return None
    people = [one for one in doc.within(doc.people, clause) if one.start <= cue.start]
    whose = people[-1] if people else clause.whose
    if whose and whose.naming is not Naming.HERO and not cue.meaning.startswith(("good", "bad")):
        return None
    return not (clause.mood is Mood.DENIED and "not" not in doc.words[cue.start : cue.end])


def verdict(signs: defaultdict[str, list[str]], context: Context) -> str:
    hours = (context.session and context.session.hours) or 0
    played = f"you’ve played {duration(hours)}"
    must = [*filter(None, (past_stop_loss(context), past_time(context))), *signs["go"]]
    weary = [*signs["weary"], *[played] * (hours >= _LONG_HOURS)]
    good, bad = signs["good"], signs["bad"]
    if must:
        anyway = " A good game doesn’t change that." if good else ""
        return f"Yes, quit: {listed([*must, *weary])}.{anyway}"
    if weary and good and len(weary) == 1:
        return (
            f"Stay only a little: {listed(good)}, but {listed(weary)}. "
            "Give it one more hour at most, and go at your first sloppy decision."
        )
    if weary or (bad and not good):
        return f"Yes, I’d go: {listed([*weary, *bad])}." + " Or change tables." * (not weary)
    reasons = listed([*good, played, "you’ve said nothing of tilt or tiredness"])
    fresh = "" if good else " Stay if you’d sit down in this game fresh right now."
    return f"{'Stay' if good else 'Nothing says go'}: {reasons}.{fresh}{_room_left(context)}"


def _room_left(context: Context) -> str:
    limits, session = in_force(context), context.session
    left = []
    if limits.stop_loss and session:
        left.append(f"your stop loss is {context.money(limits.stop_loss + session.stack.net)} away")
    if limits.leave_at:
        left.append(f"you mean to leave by {leaving_time(limits.leave_at, context)}")
    return f" Y{listed(left)[1:]}." if left else ""
