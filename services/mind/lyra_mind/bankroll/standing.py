"""What he asks of his bankroll: its balance, a shot, the risk of ruin, the tax year."""

from typing import Final

from lyra_mind.bankroll.reminders import in_force, leaving_time
from lyra_mind.intents import Intent
from lyra_mind.turn.context import Context
from lyra_mind.turn.facts import Facts
from lyra_mind.turn.records import Records
from lyra_mind.turn.table import Table
from lyra_poker.money import Cents
from lyra_poker.naming import listed
from lyra_poker.stakes import Stakes
from lyra_shared.contracts.bankroll import Balance, Cover, GetBalance, GetYear, Standing
from lyra_shared.contracts.mind import MessageType
from lyra_shared.wording import counted

_UNFUNDED: Final = "I don’t know your bankroll yet. Say it like “my bankroll is 8k”."

table = Table()


class AskBankroll(Intent):
    """The bankroll's balance and risk of ruin."""

    tool, tone = "get_bankroll", MessageType.CHAT
    risk: bool = False


class AskShot(Intent):
    tone = MessageType.CHAT
    stakes: Stakes | None = None
    higher: bool = True
    """With no stakes named, whether he means the next ones up or his own."""
    supposing: Cents | None = None


class AskYear(Intent):
    tone = MessageType.CHAT
    year: int


class AskLimits(Intent):
    tone, speaks_of_limits = MessageType.CHAT, True


@table.answers
async def balance(asked: AskBankroll, facts: Facts, records: Records) -> str:
    context = facts.context
    roll = await records.ask(GetBalance(at=context.at))
    if not roll.funded:
        return _UNFUNDED
    if asked.risk:
        return f"{_risk(roll, context)} {roll.verdict}"
    own = _cover(roll, _own_stakes(context))
    covers = f": {_buy_ins(own, context)}" if own else ""
    live = context.session and not context.session.ended_at
    later = " Tonight isn’t counted until you cash out." if live else ""
    return f"Your bankroll is {context.money(roll.balance)}{covers}.{later}"


def _risk(roll: Balance, context: Context) -> str:
    amount = context.money(roll.balance)
    if roll.risk_of_ruin is None or roll.risk_range is None:
        return f"I can’t put a risk of ruin on your {amount} yet."
    low, high = _chance(roll.risk_range.low), _chance(roll.risk_range.high)
    return (
        f"On {amount}, your risk of ruin is {_chance(roll.risk_of_ruin)} if you never move down. "
        f"Your sample allows anything from {low} to {high}."
    )


@table.answers
async def shot(asked: AskShot, facts: Facts, records: Records) -> str:
    context, own = facts.context, _own_stakes(facts.context)
    query = GetBalance(at=context.at, stakes=asked.stakes or own, supposing=asked.supposing)
    roll = await records.ask(query)
    if not (roll.funded or asked.supposing):
        return _UNFUNDED
    cover = _cover(roll, asked.stakes or own)
    if cover is None:
        fitting = [one for one in roll.stakes if one.standing is Standing.ROLLED]
        cover = fitting[-1] if fitting else roll.stakes[0]
    if asked.higher and not asked.stakes:
        cover = roll.stakes[min(roll.stakes.index(cover) + bool(own), len(roll.stakes) - 1)]
    figures = f"{context.money(roll.balance)} is {_buy_ins(cover, context)}."
    risk = cover.risk_of_ruin
    trust = (
        "You have too few sessions for a risk of ruin."
        if risk is None
        else f"If your win rate is real and holds there, your risk of ruin is {_chance(risk)}."
    )
    return f"{figures} {_plan(cover, context)} {trust}"


def _plan(cover: Cover, context: Context) -> str:
    money, down = context.money, context.money(cover.move_down_at)
    regular = f"It can be your regular game from {money(cover.rolled_from)}."
    if cover.standing is Standing.ROLLED:
        back = f" Move down to {cover.below} if you fall to {down}." if cover.below else ""
        return f"You’re rolled for it.{back}"
    if cover.standing is Standing.SHOT:
        return (
            f"That’s enough for a shot, and not to stay: risk {counted(cover.shot, 'buy-in')} "
            f"({money(cover.shot * cover.buy_in)}), "
            f"and move back to {cover.below} at {down}. {regular}"
        )
    a_shot = f" A shot starts at {money(cover.shot_from)}." if cover.below else ""
    return f"Not yet.{a_shot} {regular}"


def _own_stakes(context: Context) -> Stakes | None:
    last = next((one.stakes for one in context.books.previous if one.stakes), None)
    return context.books.stakes or (Stakes.parse(last) if last else None)


def _cover(roll: Balance, stakes: Stakes | None) -> Cover | None:
    return next((one for one in roll.stakes if one.stakes == str(stakes)), None)


def _buy_ins(cover: Cover, context: Context) -> str:
    count = counted(int(cover.buy_ins), "buy-in")
    return f"{count} of {context.money(cover.buy_in)} at {cover.stakes}"


def _chance(risk: float) -> str:
    return "under 1%" if risk < 0.01 else f"{risk:.0%}"


@table.answers
async def tax_year(asked: AskYear, facts: Facts, records: Records) -> str:
    money = facts.context.money
    year = await records.ask(GetYear(year=asked.year))
    if not (year.sessions or year.entries):
        return f"Nothing is on record for {year.year}."
    return (
        f"{year.year}: you won {money(year.won)} in {counted(year.winning_sessions, 'session')} "
        f"and lost {money(year.lost)} in {year.losing_sessions}, with {money(year.expenses)} of "
        f"expenses and {money(year.bonuses)} of bonuses. Print or save it under Bankroll. "
        "These are records, and no tax advice."
    )


@table.answers
async def his_limits(_asked: AskLimits, facts: Facts, _records: Records) -> str:
    context, limits = facts.context, in_force(facts.context)
    parts = [f"a stop loss of {context.money(limits.stop_loss)}"] if limits.stop_loss else []
    parts += [f"to leave by {leaving_time(limits.leave_at, context)}"] if limits.leave_at else []
    return f"You have {listed(parts)}." if parts else "No stop loss is set. Say “stop loss 900”."
