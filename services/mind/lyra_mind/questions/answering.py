"""Runs a query, and has its figures put into words."""

from collections.abc import Sequence
from typing import Final

from lyra_mind.answers.tonight import tonight
from lyra_mind.desk import DESK_AWAY
from lyra_mind.intents import Say
from lyra_mind.questions.opponents import PRONOUNS, meant
from lyra_mind.questions.periods import LAST_NIGHT, TONIGHT, Period
from lyra_mind.questions.query import (
    AskAboutHands,
    AskDownswing,
    AskRecords,
    Measure,
    Unheeded,
    Unmeasured,
)
from lyra_mind.questions.scopes import Scope, Unclear, scope_of
from lyra_mind.questions.telling import MOST_LISTED, Teller
from lyra_mind.turn.facts import Facts
from lyra_mind.turn.records import Records
from lyra_mind.turn.table import Table
from lyra_poker.text.census import is_given_name
from lyra_shared.contracts.bankroll import GetBalance
from lyra_shared.contracts.players import PlayerView
from lyra_shared.contracts.results import GetDownswing
from lyra_shared.contracts.sums import (
    Filters,
    ListHandNumbers,
    Order,
    Spent,
    Split,
    Sum,
    SumHands,
    SumRivals,
    Sums,
    SumSessions,
    SumSpending,
)
from lyra_shared.wording import clipped, counted

_CITED: Final = 4
_LONGEST_QUOTE: Final = 60
_MOST_STRANGERS: Final = 3
_LAST_SESSION: Final = Period("your last session", sessions=1)

table = Table()


@table.answers
async def from_the_records(
    asked: AskRecords | AskAboutHands, facts: Facts, records: Records
) -> str | Say:
    try:
        named = await _opponents(asked, facts, records)
        opponents = tuple({player.id: player for player in named.values()}.values())
        # "Who has cost me more, Walt or Gloria" compares those two, and ranks nobody else.
        by = None if opponents and asked.by is Split.OPPONENT else asked.by
        asked = asked.but(hands=asked.hands or bool(opponents), by=by)
        answer = await _answer(asked, scope_of(asked, opponents, facts.context), facts, records)
    except Unclear as unclear:
        return str(unclear)
    left_out = [phrase for phrase in asked.unheeded if not any(who in phrase for who in named)]
    if asked.limit and asked.limit > MOST_LISTED:
        answer += f" I name {MOST_LISTED} at most."
    return Say(text=f"{_owning_up(left_out)} {answer}") if left_out else answer


@table.answers
async def not_counted(asked: Unheeded, _facts: Facts, _records: Records) -> str:
    return _owning_up(asked.phrases)


@table.answers
async def not_kept(asked: Unmeasured, _facts: Facts, _records: Records) -> str:
    return f"I can’t work out “{asked.figure}” from your records."


def _owning_up(phrases: Sequence[str]) -> str:
    quoted = " or ".join(f"“{clipped(one, _LONGEST_QUOTE)}”" for one in phrases)
    return f"I took no account of {quoted}."


async def _opponents(asked: AskRecords, facts: Facts, records: Records) -> dict[str, PlayerView]:
    """By the words that name each. Raises `Unclear` for one who is surely meant, and unknown."""
    venue = asked.venues[0] if len(asked.venues) == 1 else None
    found: dict[str, PlayerView] = {}
    missing = []
    # In "I keep paying Walt off, what am I down against him", he is named all the same.
    for who in *asked.strangers[:_MOST_STRANGERS], *asked.opponents[:_MOST_STRANGERS]:
        if found and who.casefold() in PRONOUNS:
            continue
        try:
            player = await meant(who, facts, records, venue)
            if not player and who.endswith("s"):  # "Walts", with no apostrophe.
                player = await meant(who[:-1], facts, records, venue)
        except Unclear:
            if who in asked.opponents or is_given_name(who.casefold()):
                raise
            continue
        if player and (who in asked.opponents or _is_his_name(who, player)):
            found[who] = player
        elif who in asked.opponents:
            missing.append(who)
    if missing:
        raise Unclear(f"I have no file on “{missing[0]}”, so no hands or result to go by.")
    return found


def _is_his_name(who: str, player: PlayerView) -> bool:
    """A stray word may well be in somebody's looks."""
    return bool(player.name or player.nicknames) or " " in who


async def _answer(asked: AskRecords, scope: Scope, facts: Facts, records: Records) -> str:
    context, now = facts.context, tonight(facts.context)
    teller = Teller(asked, scope, context)
    if asked.measure in (Measure.EXPENSES, Measure.BONUSES):
        each = [scope.filters(side) for side in scope.sides] or [scope.filters()]
        spent = [await _spent(filters, records) for filters in each]
        return teller.spending(spent)
    narrowed = scope.shared or scope.sides or asked.by or asked.outcomes or asked.extras
    plain = not (asked.of_hands or narrowed)
    of_tonight = scope.period.name == TONIGHT or (
        not asked.periods and asked.measure in (Measure.NET, Measure.HOURS)
    )
    if now and plain and of_tonight:
        return now
    if scope.sides:
        sides = [await _sums(asked, scope.filters(side), records) for side in scope.sides]
        extras = [
            teller.with_extras(sums.total, await _spent(scope.filters(side), records), side)
            for side, sums in zip(scope.sides, sides, strict=True)
            if asked.extras
        ]
        return " ".join([teller.compared(sides), *extras])
    sums = await _sums(asked, scope.filters(), records)
    if not sums.total.count and not sums.groups:
        if scope.period.name in (LAST_NIGHT, TONIGHT) and not asked.of_hands:
            return await _last_instead(teller, records)
        return " ".join(filter(None, [teller.nothing(), now if plain else None]))
    notes = [await _aside(teller, sums.total, records)]
    if now and not (asked.of_hands or scope.period.end or scope.period.sessions):
        notes.append("Tonight isn’t counted until you cash out.")
    return " ".join(filter(None, [teller.told(sums), *notes]))


async def _sums(asked: AskRecords, filters: Filters, records: Records) -> Sums:
    if asked.by is Split.OPPONENT:
        narrowed = filters != Filters(zone=filters.zone)
        among = (await records.ask(ListHandNumbers(filters=filters))).numbers if narrowed else None
        if rivals := await records.ask_desk(SumRivals(among=among)):
            return rivals
        raise Unclear(DESK_AWAY)
    items = min(asked.limit or _CITED, MOST_LISTED)
    if not asked.of_hands:
        listed = asked.measure is Measure.LIST or filters.last_sessions or filters.until
        items = items if listed or asked.thresholds else 0
        return await records.ask(
            SumSessions(filters=filters, by=asked.by, order=asked.order, items=items)
        )
    order = Order.UNLUCKY if asked.measure is Measure.LUCK else asked.order
    return await records.ask(SumHands(filters=filters, by=asked.by, order=order, items=items))


async def _last_instead(teller: Teller, records: Records) -> str:
    """He may say "last night" of a session that began the evening before that."""
    scope = teller.scope._replace(period=_LAST_SESSION)
    scope = scope._replace(base=scope.base.but(since=None, until=None, last_sessions=1))
    sums = await _sums(teller.asked, scope.filters(), records)
    last = Teller(teller.asked, scope, teller.context).told(sums) if sums.items else None
    return " ".join(filter(None, [teller.nothing(), last]))


async def _spent(filters: Filters, records: Records) -> Spent:
    return await records.ask(SumSpending(filters=filters))


async def _aside(teller: Teller, total: Sum, records: Records) -> str | None:
    asked, scope = teller.asked, teller.scope
    if asked.extras:
        return teller.with_extras(total, await _spent(scope.filters(), records))
    if asked.judged and not asked.of_hands and scope.filters() == Filters(zone=scope.base.zone):
        return (await records.ask(GetBalance())).verdict
    return None


@table.answers
async def downswing(_asked: AskDownswing, facts: Facts, records: Records) -> str:
    context, worst = facts.context, (await records.ask(GetDownswing())).downswing
    if worst is None:
        return "You have had no downswing yet."
    days = " to ".join(dict.fromkeys(map(context.day, (worst.started_at, worst.ended_at))))
    since = f"won back by {context.day(worst.recovered_at)}" if worst.recovered_at else ""
    return (
        f"Your worst downswing overall: {context.money(worst.amount)} over "
        f"{counted(worst.sessions, 'session')}, {days}, {since or 'not yet won back'}."
    )
