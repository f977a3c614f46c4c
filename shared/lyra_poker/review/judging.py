"""The judge's values for a hand, as the choices that a review keeps."""

from collections.abc import Iterator, Mapping

from lyra_poker import naming, price
from lyra_poker.coach.betting import Betting
from lyra_poker.coach.judge import Appraisal, Judge
from lyra_poker.coach.multiway import equity
from lyra_poker.coach.points import Gap, Point
from lyra_poker.coach.sizes import played_move
from lyra_poker.coach.style import styles_in
from lyra_poker.hand import HERO, STREETS, Move
from lyra_poker.money import Cents, spell
from lyra_poker.profile import Profile
from lyra_poker.rake import Rake
from lyra_poker.review.bets import intent_of
from lyra_poker.review.choice import Act, Choice, Option
from lyra_poker.review.leaks import leak_in
from lyra_poker.review.model import Intent
from lyra_poker.review.range_views import examples, range_view
from lyra_poker.review.reasons import reasons_for
from lyra_poker.review.stand_ins import with_typical_cards
from lyra_poker.scene import Scene
from lyra_poker.solver import FOLD


class JudgedChoices:
    def __init__(
        self,
        scene: Scene,
        profiles: Mapping[str, Profile],
        rake: Rake | None,
        symbol: str,
        stack: Cents | None,
    ) -> None:
        self._scene, self._rake, self._symbol = scene, rake, symbol
        self._betting = Betting(scene.hand, stack)
        self.known = {id for id, style in styles_in(scene.hand, profiles).items() if style.is_read}
        """The players on whom there is a read, so that he is not asked for one."""
        self.made: dict[int, tuple[Appraisal, Choice]] = {}
        """By the index of the action, in order."""
        for appraisal, typical in self._appraisals(profiles):
            self.made[appraisal.point.index] = appraisal, self._choice(appraisal, typical)

    def _appraisals(self, profiles: Mapping[str, Profile]) -> Iterator[tuple[Appraisal, bool]]:
        """Each with whether it is of typical cards, for a hand that was only named."""
        scene, betting = self._scene, self._betting
        judge = Judge(scene, betting, profiles, self._rake)
        for street in STREETS:
            if scene.is_readable(street):
                yield from ((one, False) for one in judge.appraisals(street))
            elif typical := with_typical_cards(scene, street):
                guess = Judge(typical, betting, profiles, self._rake)
                # A check on cards that were not told is not worth a guess.
                guessed = guess.appraisals(street, but_for=Move.CHECK)
                yield from ((one, True) for one in guessed)

    def _choice(self, appraisal: Appraisal, typical: bool) -> Choice:
        scene, point, table = self._scene, appraisal.point, appraisal.table
        played = played_move(point) if point.move else None
        pot = point.pot - sum(max(bet - point.reach(HERO), 0) for bet in point.bets.values())
        size = point.share(played) if played and played > point.level else None
        intent = intent_of(scene, point.street, point.raises, size)
        values = {move: round(value) for move, value in appraisal.values.items()}
        shown = {appraisal.best, played, max(values, key=lambda m: (m > point.level, values[m]))}
        view = range_view(scene.hand, table)
        alone = table.contesting == [view.player]
        choice = Choice(
            street=point.street,
            holding=scene.hero_holding(point.street),
            pot=pot,
            to_call=point.to_call,
            played=None if played is None else _act(point, played),
            best=_act(point, appraisal.best),
            balanced=None if appraisal.balanced is None else _act(point, appraisal.balanced),
            options=tuple(self._option(appraisal, move, move in shown) for move in values),
            cost=0 if played is None else values[appraisal.best] - values[played],
            because=reasons_for(appraisal, self._betting),
            for_value=intent in (Intent.VALUE, Intent.PROTECTION),
            equity=round(table.equity(), 6),
            needed=price.equity_needed(pot, point.to_call, self._rake) if point.to_call else None,
            against=f"{view.called}'s range"
            if alone
            else naming.ranges_of(scene.hand, table.contesting),
            range=view,
            by_chart=bool(appraisal.charted),
            to_the_raiser=self._is_to_the_raiser(point),
            assumed=tuple(self._assumed(point, typical)),
            amount_told=not {Gap.BET, Gap.PRICE} & point.gaps,
            assumed_stack=self._assumed_stack(point),
        )
        return (
            choice if choice.assumed else choice.but(leak=leak_in(choice, appraisal, self._betting))
        )

    def _option(self, appraisal: Appraisal, move: int, with_examples: bool) -> Option:
        point, table = appraisal.point, appraisal.table
        option = Option(**dict(_act(point, move)), ev=round(appraisal.values[move]))
        if move <= point.level:
            return option
        stands, folds = table.stands(move), 1.0
        for stand in stands.values():
            folds *= 1 - stand.stays
        likeliest = max(stands.values(), key=lambda stand: stand.stays)
        callers = [one for one in stands.values() if one.stays > 0.5 or one is likeliest]
        option = option.but(
            folds=round(folds, 3),
            folds_needed=price.folds_needed(point.pot, move - point.had, self._rake),
            when_called=round(equity(callers), 3),
        )
        if not with_examples:
            return option
        staying = sum(table.staying(id, move) for id in table.ranges)
        ahead = table.odds.against_each()
        return option.but(
            paid_by=examples(table, staying * (ahead > 0.5)),
            folds_out=examples(table, (sum(table.ranges.values()) - staying) * (ahead < 0.5)),
        )

    def _is_to_the_raiser(self, point: Point) -> bool:
        raiser = point.aggressor or ""
        return not point.level and raiser in point.rivals and self._betting.acts_first(HERO, raiser)

    def _assumed(self, point: Point, typical: bool) -> Iterator[str]:
        if typical:
            yield "typical cards for that hand"
        elif self._scene.hangs_on_suits(point.street):
            yield "no flush draw"
        if Gap.POT in point.gaps:
            yield f"a pot of about {self._money(point.pot - sum(point.bets.values()))}"
        if Gap.PRICE in point.gaps:
            yield f"{self._money(point.to_call)} to call"
        if Gap.BET in point.gaps:
            yield f"a bet of {self._money(point.total)}"

    def _assumed_stack(self, point: Point) -> Cents | None:
        stacks = self._betting.stacks
        if self._betting.told & {HERO, *point.rivals}:
            return None
        return min(stacks[HERO], max(stacks[id] for id in point.rivals))

    def _money(self, cents: Cents) -> str:
        return spell(round(cents, -2) or cents, self._symbol)


def _act(point: Point, move: int) -> Act:
    all_in = move >= point.most and move > point.had
    if move > point.level:
        return Act(action=Move.RAISE if point.level else Move.BET, amount=move, all_in=all_in)
    if move == FOLD or not point.to_call:
        return Act(action=Move.FOLD if move == FOLD else Move.CHECK)
    return Act(action=Move.CALL, amount=point.to_call, all_in=all_in)
