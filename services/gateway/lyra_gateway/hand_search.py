"""The filters of `GET /hands`, as they are typed in an address."""

from dataclasses import dataclass
from datetime import datetime, time
from typing import Annotated

from fastapi import Query

from lyra_gateway.fields import Day, Page
from lyra_gateway.routing import Lyra
from lyra_poker.features import PotKind, Tactic
from lyra_poker.hand import Made, Position, Street
from lyra_poker.stakes import Stakes
from lyra_poker.starting_hands import starting_hands_named
from lyra_shared.contracts.hands import ListHands
from lyra_shared.contracts.players import GetPlayer
from lyra_shared.contracts.sums import Filters, Order, Outcome
from lyra_shared.limits import LONGEST_NAME
from lyra_shared.refusals import invalid


def _words(description: str) -> object:
    return Query(max_length=LONGEST_NAME, description=description)


@dataclass(frozen=True)
class HandSearch:
    q: Annotated[str, _words("Whole words, a holding, or a hand's number.")] = ""
    sort: Order = Order.NEWEST
    session_id: str | None = None
    since: Day | None = None
    until: Annotated[Day | None, Query(description="Included, as `since` is.")] = None
    venue: Annotated[str, _words("In any spelling.")] = ""
    stakes: Annotated[str, _words('Such as "1/3".')] = ""
    weekday: Annotated[int | None, Query(ge=0, le=6, description="Monday is 0.")] = None
    opponent: Annotated[str, _words("A player's id.")] = ""
    position: Position | None = None
    holding: Annotated[str, _words('Such as "AKs", "JJ+" or "small pairs".')] = ""
    made: Made | None = None
    pot: PotKind | None = None
    street: Street | None = None
    action: Annotated[Tactic | None, Query(description="The player's own, on `street`.")] = None
    result: Outcome | None = None

    async def query(self, lyra: Lyra, page: Page) -> ListHands:
        zone, holdings = lyra.settings.time_zone, starting_hands_named(self.holding)
        if self.holding and not holdings:
            raise invalid("no_such_holding", "Write a holding like AKs, JJ+ or small pairs.")
        his = (await lyra.ask(GetPlayer(player_id=self.opponent))).player if self.opponent else None
        filters = Filters(
            zone=zone,
            since=datetime.combine(self.since, time.min, zone) if self.since else None,
            until=datetime.combine(self.until, time.max, zone) if self.until else None,
            venue=self.venue or None,
            stakes=_stakes(self.stakes) if self.stakes else None,
            weekdays=() if self.weekday is None else (self.weekday,),
            outcome=self.result,
            session_id=self.session_id,
            positions=(self.position,) if self.position else (),
            holdings=holdings,
            made=self.made,
            pots=(self.pot,) if self.pot else (),
            street=self.street,
            action=self.action,
            against={hand.id: hand.hero_net for hand in his.hands} if his else None,
        )
        return ListHands(
            filters=filters, search=self.q, order=self.sort, limit=page.limit, offset=page.offset
        )


def _stakes(typed: str) -> str:
    try:
        return str(Stakes.parse(typed))
    except ValueError as error:
        raise invalid("no_such_stakes", str(error)) from error
