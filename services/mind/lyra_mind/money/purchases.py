"""The buy-in among a message's statements, and the count of chips before or after it."""

from collections.abc import Sequence

from lyra_mind.intents import Question
from lyra_mind.money import doubts
from lyra_mind.money.claims import BuyIn, BuyInTotal, Claim, Net
from lyra_mind.money.doubts import Unsure
from lyra_mind.money.roles import BUSTS, BUY_INS, NETS, STACKS, Role
from lyra_mind.money.statements import Statement
from lyra_poker.money import Cents


def comes_before(standing: Statement, purchase: Statement) -> bool:
    """Whether the chips were counted before the purchase. A total only dates from a bust."""
    if standing.at > purchase.at or standing.role is Role.CASH_OUT:
        return False
    return standing.role in BUSTS or not (standing.now or purchase.role is Role.TOTAL)


def purchase_in(said: Sequence[Statement]) -> Statement | None:
    purchases = [one for one in said if one.role in BUY_INS]
    added = [one for one in purchases if one.role in (Role.BUY_IN, Role.ADDED)]
    if len(added) > 1 and not _retracted(added, said):
        raise Unsure(Question(text="How much did you add in all?", amount=(BuyIn(),)))
    if not purchases:
        return None
    purchase = (added or purchases)[-1]
    moved = any(one.role is Role.MOVED for one in said)
    if purchase.role is Role.TOTAL and moved and not purchase.phrase.says("total"):
        raise Unsure(doubts.MORE_CHIPS)
    if purchase.role is Role.FIRST_BUY_IN and any(one.role is Role.CASH_OUT for one in said):
        return purchase._replace(role=Role.TOTAL)  # The night summed up: "bought 300, cashed 475".
    return purchase


def _retracted(statements: Sequence[Statement], said: Sequence[Statement]) -> bool:
    """Whether an apology stands before the last of them: "356, sorry, 365"."""
    earlier, last = statements[-2].at, statements[-1].at
    return any(one.role is Role.APOLOGY and earlier < one.at < last for one in said)


def latest_count(standings: Sequence[Statement], said: Sequence[Statement]) -> Statement | None:
    """The one statement that says how many chips there are. A count outranks a net."""
    if standings and standings[-1].now:
        standings = [one for one in standings if one.now or one.role is Role.CASH_OUT]
    for roles in ({Role.CASH_OUT}, STACKS | {Role.FIGURE}, BUSTS, NETS):
        if rivals := [one for one in standings if one.role in roles]:
            agree = len({signed(one) for one in rivals}) == 1
            if agree or rivals[-1].now or _retracted(rivals, said):
                return rivals[-1]
            raise Unsure(doubts.the_stack("I see more than one amount. What is your stack now?"))
    return None


def signed(statement: Statement) -> Cents:
    return -statement.cents if statement.role is Role.DOWN else statement.cents


def claims_of(purchase: Statement, before: Statement | None) -> list[Claim]:
    amount = purchase.cents
    counted = before.cents if before and before.role not in NETS else None
    if purchase.role is Role.TOPPED_TO:
        if counted is None or counted >= amount:
            raise Unsure(doubts.how_much_added(BuyIn(up_to=amount)))
        amount -= counted
    if amount == 0:
        raise Unsure(doubts.how_much_added(BuyIn(stack_before=counted)))
    if purchase.role is Role.TOTAL:
        return [BuyInTotal(amount=amount, stack_before=counted)]
    first = purchase.role is Role.FIRST_BUY_IN and before is None
    on_top = counted is None and not purchase.phrase.speaks_of("afresh")
    buy_in = BuyIn(amount=amount, stack_before=counted, maybe_first=first, on_top=on_top)
    return [Net(amount=signed(before)), buy_in] if before and counted is None else [buy_in]
