"""The tools that write: a restated hand, a note, or money that the grammar did not know."""

from lyra_mind import money, studies
from lyra_mind.turn.books import keep_books
from lyra_mind.turn.draft import Draft
from lyra_mind.turn.facts import keep_hand, keep_note
from lyra_mind.turn.history import Plan
from lyra_mind.voice.tools.tool import Amount, Declined, Tool, amounts_in_play, in_cents
from lyra_mind.wording import is_question
from lyra_poker.hand import AGGRESSIVE, Hand
from lyra_poker.money import Cents
from lyra_poker.review import facts
from lyra_shared.contracts.chat import Deed
from lyra_shared.limits import Text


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
        reading = await studies.read(self.hand, draft.situation.stakes, draft.settings.symbol)
        hand, first = reading.hand, draft.study.hand if draft.study else None
        bets = {one.amount for one in hand.actions if one.move in AGGRESSIVE} - {None}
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
        """Those that may be his own, tonight, and are not a told hand's bets or pots."""
        return money.unexplained_amounts(draft.told.text) - amounts_in_play(draft)

    async def _log(self, draft: Draft, write: money.Stack | money.BuyIn) -> str:
        if write.amount not in self._amounts(draft):
            raise Declined("The player did not give that amount.")
        await keep_books(draft, Plan(writes=(write,), session_id=draft.session_id), self.name)
        return f"The player has been told: {draft.receipts[-1]}"


class LogStack(_MoneyTool):
    """Log the player's own stack, if he states it as it is now."""

    name = "log_stack"

    async def run(self, draft: Draft) -> str:
        return await self._log(draft, money.Stack(amount=in_cents(self.amount)))


class AddBuyIn(_MoneyTool):
    """Log chips that the player himself has just bought."""

    name = "add_buyin"
    busted: bool = False

    async def run(self, draft: Draft) -> str:
        before = 0 if self.busted else None
        return await self._log(
            draft, money.BuyIn(amount=in_cents(self.amount), stack_before=before)
        )


def _same_cards(first: Hand, second: Hand) -> bool:
    def ranks(hand: Hand) -> tuple[list[str], list[str]]:
        cards = hand.hero.cards if hand.hero else ()
        return [card[0] for card in cards], [card[0] for card in hand.board]

    return all(
        sorted(old) == sorted(new[: len(old)])
        for old, new in zip(ranks(first), ranks(second), strict=True)
    )
