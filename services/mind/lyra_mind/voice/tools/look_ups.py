"""The tools that only read."""

import asyncio

from lyra_mind import money
from lyra_mind.answers import records, results
from lyra_mind.desk import ask_desk
from lyra_mind.turn.draft import Draft
from lyra_mind.turn.facts import consultation_about
from lyra_mind.voice.tools.tool import Amount, Declined, Tool, amounts_in_play, in_cents
from lyra_mind.wording import plain
from lyra_poker.money import Cents
from lyra_poker.spot import analyze_spot
from lyra_shared.limits import Name


class AnalyzeSpot(Tool):
    """Equity of hands or ranges ("AhKh", "22+,AQs+"). pot includes the bet faced."""

    name = "analyze_spot"
    hands: list[str]
    board: str = ""
    pot: Amount = 0
    to_call: Amount = 0

    async def run(self, draft: Draft) -> str:
        pot, to_call = in_cents(self.pot) or None, in_cents(self.to_call) or None
        if {pot, to_call} - {None} - _amounts_known(draft):
            raise Declined("Use only a pot and a call that the player or the facts gave.")
        try:
            spot = await asyncio.to_thread(analyze_spot, self.hands, self.board, "", pot, to_call)
        except ValueError as error:
            raise Declined("Give two to six hands such as AhKh or 22+, no card twice.") from error
        shares = zip(self.hands, spot.equities, strict=True)
        lines = [f"{hand}: {share:.1%}" for hand, share in shares]
        if spot.needed is not None and spot.call_ev is not None:
            worth = draft.money(spot.call_ev, signed=True)
            lines.append(f"a call needs {spot.needed:.1%} and is worth {worth}")
        return "; ".join(lines)


class GetVillainFile(Tool):
    """What is on file about an opponent, by name or looks."""

    name = "get_villain_file"
    who: Name

    async def run(self, draft: Draft) -> str:
        query = consultation_about(draft, f"what do I know about {self.who}?")
        found = await ask_desk(draft.client, query)
        if not (found and found.note):
            raise Declined("No file matches." if found else "The files cannot be reached.")
        if not draft.turn.desk.note:
            draft.set(desk=draft.turn.desk.but(note=found.note))
        return found.note


class PlayerProfile(Tool):
    """The player's own leaks and overall results."""

    name = "player_profile"

    async def run(self, draft: Draft) -> str:
        return f"{await records.leaks(draft)} {await results.report('overall', draft)}"


class GetResults(Tool):
    """Results for a period, venue or stakes, such as "last month at 1/3"."""

    name = "get_results"
    scope: Name = "overall"

    async def run(self, draft: Draft) -> str:
        return await results.report(plain(self.scope), draft)


class GetNotes(Tool):
    """The player's latest notes on his own mistakes."""

    name = "get_notes"

    async def run(self, draft: Draft) -> str:
        return await records.notes(draft)


def _amounts_known(draft: Draft) -> set[Cents]:
    """Those said or computed, and the sum of any two said, since a pot includes the bet."""
    said = money.amounts_in(" ; ".join(one.text for one in [*draft.earlier[-2:], draft.turn]))
    return said | {first + second for first in said for second in said} | amounts_in_play(draft)
