"""Words the answer to a query: what was counted, the figure, and whether it means much."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final

from lyra_mind.answers.tonight import up_or_down
from lyra_mind.questions.periods import OVERALL
from lyra_mind.questions.query import AskRecords, Measure
from lyra_mind.questions.scopes import LABELS, Condition, Scope
from lyra_mind.turn.context import Context
from lyra_mind.wording import duration
from lyra_poker.money import Cents
from lyra_poker.naming import listed
from lyra_shared.contracts.bankroll import RollKind
from lyra_shared.contracts.sums import Item, Order, Spent, Split, Sum, Sums
from lyra_shared.wording import counted

MOST_LISTED: Final = 10
_MOST_GROUPS: Final = 6
_MOST_RANKED: Final = 3
_ENOUGH_FOR_A_RATE: Final = 1.0
"""Hours. Under this an hourly rate is one pot multiplied up."""
_ENOUGH_ALL_INS: Final = 30
_IN_TIME_ORDER: Final = Split.WEEK, Split.MONTH, Split.YEAR
_TALLIES: Final = Measure.HOURS, Measure.COUNT
_ADDING_UP: Final = "count", "known", "won", "lost", "net", "hours", "all_ins", "luck"
_SUPERLATIVES: Final = {
    (False, Order.WON): "best session",
    (False, Order.LOST): "worst session",
    (False, Order.SIZE): "longest session",
    (True, Order.WON): "biggest winning hand",
    (True, Order.LOST): "biggest losing hand",
    (True, Order.SIZE): "biggest pot",
    (True, Order.COST): "costliest mistake",
}


def _expenses(spent: Spent) -> Cents:
    return sum(amount for what, amount in spent.amounts.items() if what != RollKind.BONUS)


def _together(totals: Sequence[Sum]) -> Sum:
    added = {name: sum(getattr(one, name) for one in totals) for name in _ADDING_UP}
    return Sum().but(**added)


@dataclass(frozen=True)
class Teller:
    asked: AskRecords
    scope: Scope
    context: Context

    def nothing(self) -> str:
        where = "yet" if self._where == OVERALL.name else self._where
        if self.asked.of_hands:
            return f"You’ve told me no {self._noun}s {where}."
        return f"No finished {self._noun}s {where}."

    def told(self, sums: Sums) -> str:
        if self.asked.by:
            return self._groups(sums.groups, sums.total)
        if self.asked.measure is Measure.LUCK:
            return self._luck(sums)
        if self.asked.measure is Measure.LIST:
            return self._listed(sums)
        is_one_session = not self.asked.of_hands and sums.total.count == 1 and sums.items
        if is_one_session and self.asked.measure is not Measure.COUNT:
            return f"{self._title}: {self._item(sums.items[0])}."
        cited = f": {self._items(sums.items, sums.total.count)}" if self.asked.of_hands else ""
        figures = self._figures(sums.total, whole=True)
        return f"{self._title}: {figures}{cited}.{self._caution([sums.total])}"

    def compared(self, each: Sequence[Sums]) -> str:
        sides = list(zip(self.scope.sides, each, strict=True))
        if self.asked.measure is Measure.LIST:
            return " ".join(self._of(side)._side(sums) for side, sums in sides)
        groups = [sums.total.but(label=side.name or side.words) for side, sums in sides]
        total = f"Together, {self._figures(_together(groups))}. " * self.asked.combined
        return total + self._groups(groups)

    def with_extras(self, total: Sum, spent: Spent, side: Condition | None = None) -> str:
        """The result again, with the expenses and bonuses that he asked to take in."""
        money, wanted = self.context.money, dict.fromkeys(self.asked.extras)
        if "expenses" in wanted:
            wanted = {name: None for name in wanted if name in ("expenses", RollKind.BONUS)}
        amounts = spent.amounts | {"expenses": _expenses(spent)}
        net, parts = total.net, []
        for name in wanted:
            amount, is_a_bonus = amounts.get(name, 0), name == RollKind.BONUS
            net += amount if is_a_bonus else -amount
            what = "bonuses" if is_a_bonus else name.replace("_", " ")
            parts.append(f"{'with' if is_a_bonus else 'after'} {money(amount)} of {what}")
        words = ", ".join(filter(None, [side and side.words, listed(parts)]))
        rate = ""
        if total.hourly is not None and total.hours >= _ENOUGH_FOR_A_RATE:
            hourly = total.hourly + (net - total.net) / total.hours
            rate = f", about {money(round(hourly / 100) * 100, signed=True)} an hour"
        return f"{words[0].upper()}{words[1:]}, that is {money(net, signed=True)}{rate}."

    def spending(self, each: Sequence[Spent]) -> str:
        asked, money = self.asked, self.context.money
        wanted = RollKind.BONUS if asked.measure is Measure.BONUSES else asked.category
        what = "bonuses" if wanted is RollKind.BONUS else (wanted or "expenses").replace("_", " ")
        told = []
        for spent in each:
            parts = {
                name.replace("_", " "): amount
                for name, amount in spent.amounts.items()
                if (name == wanted if wanted else name != RollKind.BONUS)
            }
            apart = ", ".join(f"{name} {money(amount)}" for name, amount in parts.items())
            told.append(money(sum(parts.values())) + f" ({apart})" * (len(parts) > 1))
            if asked.category and _expenses(spent) > sum(parts.values()):
                told[-1] += f", of {money(_expenses(spent))} in all expenses"
        if sides := self.scope.sides:
            told = [f"{side.words}, {one}" for side, one in zip(sides, told, strict=True)]
        return f"{what.capitalize()} {self._where}: {'; '.join(told)}."

    def _of(self, side: Condition) -> "Teller":
        scope = self.scope._replace(shared=(*self.scope.shared, side), sides=())
        return replace(self, scope=scope)

    def _side(self, sums: Sums) -> str:
        return self._listed(sums) if sums.total.count else self.nothing()

    @property
    def _noun(self) -> str:
        outcome = f"{LABELS['outcomes'][self.asked.outcome]} " if self.asked.outcome else ""
        return outcome + ("hand" if self.asked.of_hands else "session")

    @property
    def _where(self) -> str:
        name = self.scope.name
        return f"in {name}" if name.startswith("your") else name

    @property
    def _title(self) -> str:
        return self.scope.name[0].upper() + self.scope.name[1:]

    def _figures(self, total: Sum, *, whole: bool = False) -> str:
        """The measure that was asked for comes first. `whole` is for one that stands alone."""
        measure, money = self.asked.measure, self.context.money
        count, net = counted(total.count, self._noun), up_or_down(self.context, total.net)
        if not total.count:
            return f"no {self._noun}s"
        if measure is Measure.LUCK and not total.all_ins:
            return "no all-in with the cards shown"
        if measure is Measure.LUCK:
            return f"{self._over_or_under(total)} over {counted(total.all_ins, 'all-in')}"
        if not total.known:
            return f"{count}, with no result told"
        by_result = self.asked.outcome or any(one.of != "pot" for one in self.asked.thresholds)
        if whole and total.known > 1 and not by_result:
            share = f", {total.won / total.known:.0%}" * (measure is Measure.COUNT)
            untold = f", {total.count - total.known} with no result" * (total.count > total.known)
            count += f" ({total.won:,} winning{share}{untold})"
        hours, rate = duration(total.hours) if total.hours else None, self._rate(total)
        if measure is Measure.HOURS and not self.asked.of_hands:
            return f"{hours or 'no hours told'} over {count}"
        if measure is Measure.COUNT:
            return f"{count}, {net}"
        if measure is Measure.AVERAGE:
            each = money(round(total.net / total.known / 100) * 100, signed=True)
            length = f" in {duration(total.hours / total.count)}" if hours else ""
            return f"{each}{length} on average, over {count}"
        if rate and measure is Measure.HOURLY:
            return f"{rate}, {net} over {count} and {hours}"
        return f"{net} over {count}" + (f" and {hours}, {rate}" if rate else "")

    def _rate(self, total: Sum) -> str | None:
        if total.hourly is None or total.hours < _ENOUGH_FOR_A_RATE:
            return None
        if self.asked.in_big_blinds and total.big_blinds_hourly is not None:
            return f"{total.big_blinds_hourly:+.1f} big blinds an hour"
        return f"{self.context.money(round(total.hourly, -2), signed=True)} an hour"

    def _caution(self, totals: Sequence[Sum]) -> str:
        """A sum is a fact however few it is over. A rate or a comparison is an estimate."""
        enough = all(total.enough for total in totals)
        estimates = Measure.HOURLY, Measure.AVERAGE
        if self.asked.measure in _TALLIES:
            return ""
        if self.asked.of_hands:
            return " These are only the hands you told me" + (
                "." if enough else ", and too few to mean much."
            )
        if self.asked.outcomes[1:] or (self.asked.thresholds and not self.asked.of_hands):
            return ""
        estimated = self.asked.measure in estimates or totals[1:] or self._rate(totals[0])
        what = "to tell them apart" if totals[1:] else "for a rate to mean much"
        return f" That’s too few sessions {what}." if estimated and not enough else ""

    def _groups(self, groups: Sequence[Sum], total: Sum | None = None) -> str:
        asked = self.asked
        ranked = asked.order in (Order.WON, Order.LOST) and asked.by is not None
        named = [one for one in groups if one.label and (one.count or not asked.by)]
        if not named:
            return self.nothing()
        if ranked or asked.by not in _IN_TIME_ORDER:
            named.sort(key=self._worth, reverse=asked.order is not Order.LOST)
        else:
            named.reverse()
        told = asked.limit if asked.limit != 1 else None  # The best is shown beside its rivals.
        shown = named[: min(told or (_MOST_RANKED if ranked else _MOST_GROUPS), MOST_LISTED)]
        lines = (f"{self._label(one)}, {self._figures(one)}" for one in shown)
        ends = ("most", "least") if asked.measure in _TALLIES else ("best", "worst")
        first = f", {ends[asked.order is Order.LOST]} first" * ranked
        left_out = 0 if ranked else len(named) - len(shown)
        more = f" I left out {left_out} more." if left_out else ""
        if total and total.known and asked.measure is Measure.NET and named[1:] and not ranked:
            more += f" In all, {up_or_down(self.context, total.net)}."
        caution = self._caution(shown)
        return f"{self._title}{first}: {'; '.join(lines)}.{more}{caution}"

    def _label(self, group: Sum) -> str:
        if self.asked.by is Split.POT:
            return LABELS["pots"][group.label].removeprefix("in ")
        return group.label

    def _worth(self, group: Sum) -> float:
        return {
            Measure.HOURLY: group.hourly or 0,
            Measure.HOURS: group.hours,
            Measure.COUNT: group.count,
            Measure.AVERAGE: group.net / (group.known or 1),
            Measure.LUCK: group.luck,
        }.get(self.asked.measure, group.net)

    def _listed(self, sums: Sums) -> str:
        asked = self.asked
        sign = {Order.WON: 1, Order.LOST: -1}.get(asked.order)
        items = [one for one in sums.items if not sign or (one.net or 0) * sign > 0]
        if self.scope.period.sessions == 1 and not asked.of_hands:
            return f"{self._title}: {self._items(sums.items)}."
        if not asked.of_hands:  # He has a best session though he lost them all.
            items = items or list(sums.items[:1])
        if asked.order is Order.COST and not (items := [one for one in items if one.cost]):
            return f"I found no mistake in your {counted(sums.total.count, 'hand')} {self._where}."
        what = _SUPERLATIVES.get((asked.of_hands, asked.order))
        if not items:
            kind = "winning" if sign == 1 else "losing"
            return f"You’ve told me no {kind} hand {self._where}."
        if asked.order is Order.NEWEST:
            what = f"latest {self._noun}" if asked.limit else None
        if what:
            return f"Your {what}{'s' * (len(items) > 1)} {self._where}: {self._items(items)}."
        total = f"{counted(sums.total.count, self._noun)}"
        if sums.total.known > 1:
            total += f", {up_or_down(self.context, sums.total.net)} in all"
        return f"{self._title}: {total}: {self._items(items, sums.total.count)}."

    def _items(self, items: Sequence[Item], of: int = 0) -> str:
        more = f"; and {of - len(items):,} more" if of > len(items) else ""
        return "; ".join(map(self._item, items)) + more

    def _item(self, item: Item) -> str:
        day = self.context.day(item.at)
        net = None if item.net is None else up_or_down(self.context, item.net)
        if isinstance(item.id, str):
            length = f" in {duration(item.hours)}" if item.hours else ""
            return f"{net}{length}, {day} at {item.venue}"
        pot = f"a pot of {self.context.money(item.pot)}" if item.pot else None
        if self.asked.order is Order.COST:
            pot, net = None, f"about {self.context.money(round(item.cost, -2))} given up"
        details = item.holding, net, pot if self.asked.limit == 1 else None, day
        return f"#{item.id} ({', '.join(filter(None, details))})"

    def _luck(self, sums: Sums) -> str:
        total = sums.total
        if not total.all_ins:
            return (
                f"I can’t tell: no hand that you’ve told me {self._where} was all in before the "
                "river with the cards shown, and that is the only luck I can measure."
            )
        worst = next((one for one in sums.items if (one.luck or 0) < 0), None)
        cited = f" The unluckiest was #{worst.id}." if worst and total.all_ins > 1 else ""
        only = f" (#{sums.items[0].id})" if total.all_ins == 1 else ""
        few = "" if total.all_ins >= _ENOUGH_ALL_INS else ", and too few to mean much"
        return (
            f"{self._title}: {self._figures(total)}{only}.{cited} "
            f"These are only the all-ins you told me with the cards shown{few}."
        )

    def _over_or_under(self, total: Sum) -> str:
        amount = self.context.money(abs(round(total.luck, -2)))
        return f"{amount} {'above' if total.luck >= 0 else 'below'} expectation"
