"""What a model may look up or write. Each tool checks for itself; the model is never trusted."""

import asyncio
from abc import abstractmethod
from typing import Annotated, ClassVar, Final

from pydantic import BaseModel, Field, ValidationError

from lyra_mind import money, studies
from lyra_mind.answers import records, results
from lyra_mind.desk import ask_desk
from lyra_mind.turn.books import keep_books
from lyra_mind.turn.draft import Draft
from lyra_mind.turn.facts import consultation_about, keep_hand, keep_note
from lyra_mind.turn.history import Plan
from lyra_mind.voice.contracts import MODE
from lyra_mind.voice.dialogue import ToolCall, ToolSpec
from lyra_mind.voice.prompt import as_data
from lyra_mind.wording import clipped, is_question, plain
from lyra_poker.hand import Hand, Move
from lyra_poker.money import Cents
from lyra_poker.review import facts
from lyra_poker.spot import analyze_spot
from lyra_shared.contracts.chat import Deed
from lyra_shared.limits import LARGEST_AMOUNT, Name, Text
from lyra_shared.refusals import Refused

_LONGEST_RESULT: Final = 900

Amount = Annotated[float, Field(ge=0, le=LARGEST_AMOUNT)]


class Declined(Exception):
    """Carries what to tell the model."""


class Tool(BaseModel):
    """Its fields are its arguments, and its docstring is what the model reads."""

    name: ClassVar[str]

    @classmethod
    def applies(cls, _draft: Draft) -> bool:
        return True

    @abstractmethod
    async def run(self, draft: Draft) -> str: ...


class AnalyzeSpot(Tool):
    """Equity of hands or ranges ("AhKh", "22+,AQs+"). pot includes the bet faced."""

    name = "analyze_spot"
    hands: list[str]
    board: str = ""
    pot: Amount = 0
    to_call: Amount = 0

    async def run(self, draft: Draft) -> str:
        pot, to_call = _cents(self.pot) or None, _cents(self.to_call) or None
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


class RecordHand(Tool):
    """Restate the player's hand plainly, street by street, where it was not understood."""

    name = "record_hand"
    hand: Text

    @classmethod
    def applies(cls, draft: Draft) -> bool:
        if study := draft.study:
            return study.hand.holdem and bool(study.hand.unread) and not study.corrections
        return not draft.answer and bool(money.amounts_in(draft.told.text))

    async def run(self, draft: Draft) -> str:
        reading = await studies.read(self.hand, draft.situation.stakes)
        hand, first = reading.hand, draft.study.hand if draft.study else None
        bets = {one.amount for one in hand.actions if one.move in (Move.BET, Move.RAISE)} - {None}
        if not bets or bets - money.amounts_in(draft.told.text):
            raise Declined("Every bet must be an amount in the player's message.")
        if hand.problems or hand.unread:
            raise Declined("That cannot be followed as a legal hand.")
        if first and not _same_cards(first, hand):
            raise Declined("The cards must stay as the player told them.")
        assumed = (*hand.assumptions, f"Read as the model restated it: {self.hand}")
        reading = reading.but(text=draft.told.text, hand=hand.but(assumptions=assumed))
        symbol = draft.settings.symbol
        study = await studies.study(reading, {}, draft.situation.venue, symbol)
        await keep_hand(draft, study, draft.turn.hand.id if draft.turn.hand else None, "restated")
        return " ".join([study.review.summary, *facts(hand, study.review, symbol)])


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


class AddNote(Tool):
    """Keep this message as a note, if the player asks you to remember a mistake of his."""

    name = "add_note"

    @classmethod
    def applies(cls, draft: Draft) -> bool:
        return all(one.kind is not Deed.NOTE for one in draft.turn.wrote)

    async def run(self, draft: Draft) -> str:
        await keep_note(draft, draft.told.text)
        return "Saved."


class _MoneyTool(Tool):
    amount: Amount

    @classmethod
    def applies(cls, draft: Draft) -> bool:
        """Only where the money grammar found nothing, in a statement that has an amount."""
        told, session = draft.told, draft.session
        untouched = not (told.money.claims or told.money.doubt or draft.turn.logged)
        seated = session is not None and not session.ended_at
        return untouched and seated and not is_question(told.text) and bool(cls._amounts(draft))

    @staticmethod
    def _amounts(draft: Draft) -> set[Cents]:
        """Those in the message, but for a told hand's bets and pots."""
        return money.amounts_in(draft.told.text) - _amounts_in_play(draft)

    async def _log(self, draft: Draft, write: money.Stack | money.BuyIn) -> str:
        if write.amount not in self._amounts(draft):
            raise Declined("The player did not give that amount.")
        await keep_books(draft, Plan(writes=(write,), session_id=draft.session_id), self.name)
        return f"The player has been told: {draft.receipts[-1]}"


class LogStack(_MoneyTool):
    """Log the player's own stack, if he states it as it is now."""

    name = "log_stack"

    async def run(self, draft: Draft) -> str:
        return await self._log(draft, money.Stack(amount=_cents(self.amount)))


class AddBuyIn(_MoneyTool):
    """Log chips that the player himself has just bought."""

    name = "add_buyin"
    busted: bool = False

    async def run(self, draft: Draft) -> str:
        before = 0 if self.busted else None
        return await self._log(draft, money.BuyIn(amount=_cents(self.amount), stack_before=before))


_LOOK_UPS: Final = AnalyzeSpot, GetVillainFile, PlayerProfile, GetResults, GetNotes
_WRITES: Final = RecordHand, AddNote, LogStack, AddBuyIn
_TOOLS: Final[dict[str, type[Tool]]] = {tool.name: tool for tool in (*_LOOK_UPS, *_WRITES)}


def offered(draft: Draft) -> list[ToolSpec]:
    tools = (_TOOLS[name] for name in MODE.fragments[draft.turn.type].tools)
    return [_spec(tool) for tool in tools if tool.applies(draft)]


async def run(call: ToolCall, draft: Draft) -> str:
    """The result, or what was wrong. An error quotes no argument, or it would ground a figure."""
    tool = _TOOLS.get(call.name)
    if tool is None or not tool.applies(draft):
        return "Error: that tool is not available for this message."
    try:
        result = await tool.model_validate_json(call.arguments or "{}").run(draft)
    except ValidationError as error:
        problem = error.errors()[0]
        return f"Error in {'.'.join(map(str, problem['loc'])) or 'arguments'}: {problem['type']}."
    except (Declined, Refused) as error:
        return f"Error: {error}"
    return as_data(clipped(result, _LONGEST_RESULT))


def _spec(tool: type[Tool]) -> ToolSpec:
    """With only what a model needs, since every token counts in a small context."""
    schema = tool.model_json_schema()
    properties = {
        name: {key: field[key] for key in ("type", "items") if key in field}
        for name, field in schema["properties"].items()
    }
    required = schema.get("required", [])
    parameters = {"type": "object", "properties": properties, "required": required}
    return ToolSpec(name=tool.name, description=schema["description"], parameters=parameters)


def _cents(amount: float) -> Cents:
    return round(amount * 100)


def _amounts_in_play(draft: Draft) -> set[Cents]:
    actions = draft.study.hand.actions if draft.study else ()
    return {cents for one in actions for cents in (one.amount, one.pot, one.to_call) if cents}


def _amounts_known(draft: Draft) -> set[Cents]:
    """Those said or computed, and the sum of any two said, since a pot includes the bet."""
    said = money.amounts_in(" ; ".join(one.text for one in [*draft.earlier[-2:], draft.turn]))
    return said | {first + second for first in said for second in said} | _amounts_in_play(draft)


def _same_cards(first: Hand, second: Hand) -> bool:
    def ranks(hand: Hand) -> tuple[list[str], list[str]]:
        cards = hand.hero.cards if hand.hero else ()
        return [card[0] for card in cards], [card[0] for card in hand.board]

    return all(
        sorted(old) == sorted(new[: len(old)])
        for old, new in zip(ranks(first), ranks(second), strict=True)
    )
