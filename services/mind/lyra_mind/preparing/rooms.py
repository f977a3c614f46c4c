"""A room and his table in it: the briefing, the regulars, who the fish is and where to sit."""

from collections.abc import Iterator, Sequence
from typing import Final

from lyra_mind.desk import DESK_AWAY
from lyra_mind.intents import Intent
from lyra_mind.preparing.asking import OF_THE_TABLE, Topic, asked_in
from lyra_mind.turn.context import Context, Heard
from lyra_mind.turn.facts import Facts
from lyra_mind.turn.plans import OnlyAsked, Step
from lyra_mind.turn.records import Records
from lyra_mind.turn.table import Table
from lyra_poker.coach.seating import Lineup, Pick, read_table
from lyra_shared.contracts.dream import GetBriefing
from lyra_shared.contracts.lineup import GetRoomsLineup, GetTablesLineup
from lyra_shared.contracts.mind import MessageType
from lyra_shared.contracts.players import ListRegulars
from lyra_shared.venues import venue_key
from lyra_shared.wording import counted

_LISTED: Final = 8
_LONGEST_READ: Final = 40
_WHICH_ROOM: Final = "I don’t know which room you mean. Name it, as in “brief me for Meadows”."
_AS_A_RULE: Final = "As a rule, sit on the left of the loose and the aggressive."

table = Table()


class AboutARoom(Intent):
    tone, advises, verbatim = MessageType.CHAT, True, True
    room: str | None
    """Where he named none, it is tonight's, or else the last that he played at."""

    def venue(self, context: Context) -> str | None:
        sessions = [context.session, context.books.forgotten, *context.books.previous]
        return self.room or next((one.venue for one in sessions if one), None)


class AskBriefing(AboutARoom):
    pass


class AskRegulars(AboutARoom):
    pass


class AskTable(AboutARoom):
    topics: frozenset[Topic]
    seat: int | None
    """One that he has his eye on."""


@table.hears
def about_a_room(context: Context) -> Heard | None:
    if (asked := asked_in(context)) is None:
        return None
    if asked.topics <= OF_THE_TABLE:
        return asked.heard_as(AskTable(room=asked.room, topics=asked.topics, seat=asked.seat))
    if Topic.REGULARS in asked.topics:
        return asked.heard_as(AskRegulars(room=asked.room))
    if asked.topics & {Topic.BRIEFING, Topic.ROOM}:
        return asked.heard_as(AskBriefing(room=asked.room))
    return None


@table.plans
def keep_it_from_the_desk(
    _asked: AskBriefing | AskRegulars | AskTable, _context: Context
) -> Iterator[Step]:
    yield OnlyAsked()


@table.answers
async def briefing(asked: AskBriefing, facts: Facts, records: Records) -> str:
    if not (venue := asked.venue(facts.context)):
        return _WHICH_ROOM
    found = await records.ask_desk(GetBriefing(venue=venue, at=facts.turn.at))
    if found is None or (found.partial and not found.text):
        return "I can’t put the briefing together right now. Ask again in a moment."
    if found.partial:
        return f"{found.text}\nSome of it could not be reached just now."
    nobody = f"No reads on anyone at {venue} yet." if not found.regulars else None
    return "\n".join(filter(None, [nobody, found.text]))


@table.answers
async def regulars(asked: AskRegulars, facts: Facts, records: Records) -> str:
    if not (venue := asked.venue(facts.context)):
        return _WHICH_ROOM
    found = await records.ask_desk(ListRegulars(venue=venue, limit=_LISTED, unread_too=True))
    if found is None:
        return DESK_AWAY
    if not found.regulars:
        return f"Nobody is on file at {venue} yet."
    more = found.on_file - len(found.regulars)
    listed = "; ".join(card.in_brief(_LONGEST_READ) for card in found.regulars)
    return f"At {venue}, the most seen first: {listed}." + f" {more} more under Players." * (
        more > 0
    )


@table.answers
async def size_up(asked: AskTable, facts: Facts, records: Records) -> str:
    """From who sits where, or away from the table from the room's regulars."""
    context, session = facts.context, facts.context.session
    if not (venue := asked.venue(context)):
        return f"{_AS_A_RULE} {_WHICH_ROOM}" if Topic.SEAT in asked.topics else _WHICH_ROOM
    seated = session and not session.ended_at and venue_key(session.venue) == venue_key(venue)
    told = facts.consultation.findings
    found = await records.ask_desk(
        GetTablesLineup(session_id=context.session_id, at=facts.turn.at, told=told)
        if seated and context.session_id
        else GetRoomsLineup(venue=venue)
    )
    if found is None:
        return DESK_AWAY
    lineup = found.lineup
    records.seen.update(f"player:{one.id}" for one in lineup.rivals)
    if not lineup.rivals:
        nobody = (
            "I don’t know who is at your table. Tell me, as in “Connie on my left, calls too much”."
            if seated
            else f"No reads on anyone at {venue} yet."
        )
        return f"{nobody} {_AS_A_RULE}" if Topic.SEAT in asked.topics else nobody
    return " ".join(
        [*[f"Going by the regulars at {venue}."] * (not seated), *_verdicts(asked, lineup)]
    )


def _verdicts(asked: AskTable, lineup: Lineup) -> Iterator[str]:
    found = read_table(lineup, asked.seat)
    if Topic.SOFT in asked.topics:
        yield _picks("Go after", found.soft) or "Nothing marks a fish yet."
    if Topic.TOUGH in asked.topics:
        yield _picks("The toughest is", found.tough) or "Nobody is marked as strong yet."
    if Topic.SEAT in asked.topics:
        yield found.seating or f"Nobody is marked loose or aggressive yet. {_AS_A_RULE}"
    if len(lineup.rivals) < lineup.size // 2:
        yield f"I know of only {counted(len(lineup.rivals), 'player')}."


def _picks(lead: str, picks: Sequence[Pick]) -> str:
    sentences = []
    for opening, one in zip((lead, "Then"), picks, strict=False):
        where = f" in seat {one.seat}" if one.seat else ""
        sentences.append(f"{opening} {one.label}{where} ({one.evidence}).")
        sentences += [f"{one.advice}."] if one.advice and opening == lead else []
    return " ".join(sentences)
