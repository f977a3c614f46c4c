"""What to open, defend or re-raise, from the charts that reviews judge him by."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Final, Literal

from lyra_mind.answers.words import as_a_question
from lyra_mind.intents import Intent, Say
from lyra_mind.study.phrases import phrases
from lyra_mind.turn.context import STILL_ASKING, Context, Heard
from lyra_mind.turn.facts import Facts
from lyra_mind.turn.records import Records
from lyra_mind.turn.table import Table
from lyra_poker.coach import preflop
from lyra_poker.coach.charts import Chart, charts
from lyra_poker.hand import Player, Position
from lyra_poker.naming import ranks, shorthand
from lyra_poker.review.prose.figures import sentence
from lyra_poker.text import Cards, Doc, Naming, Person, read
from lyra_poker.text.phrases import Match
from lyra_poker.text.tokens import places_in
from lyra_shared.contracts.chat import Turn
from lyra_shared.contracts.mind import MessageType
from lyra_shared.contracts.study import Charts, ListCharts

Facing = Literal["nothing", "limpers", "raise", "squeeze", "three_bet"]

_ORDER: Final = "early", "middle", "cutoff", "button", "small_blind", "big_blind"
_VAGUE_SEATS: Final = {"early": Position.UTG, "late": Position.CO}
_MOVES: Final = {"open", "raise", "play", "defend", "squeeze", "limpers", "three_bet", "chart"}
_WHICH_SEAT: Final = Say(
    text="From which seat? Ask like “what should I open utg” or “what do I 3-bet from the SB "
    "against the button”. All the charts are under Study."
)

table = Table()


class AskChart(Intent):
    tone, advises, verbatim = MessageType.CHAT, True, True
    seat: str | None
    """With none, every seat that it could be."""
    facing: Facing
    raiser: str | None = None
    holding: Player | None = None


async def list_charts(_query: ListCharts) -> Charts:
    return Charts(charts=tuple(charts().values()))


@table.hears
def about_the_charts(context: Context) -> Heard | None:
    if not as_a_question(context):
        return None
    asked = _in_turn(context.text, context.at, context.earlier)
    return context.whole(asked) if asked else None


def _in_turn(text: str, at: datetime, earlier: Sequence[Turn]) -> Intent | None:
    """ "And the cutoff?" or "what about KJo" changes that much of the question before."""
    doc = read(text)
    lead = next(iter(doc.match(phrases("following"), 0)), None)
    if lead and earlier and at - earlier[-1].at <= STILL_ASKING:
        seats = [one for one in doc.people if one.naming is Naming.POSITION][:1]
        held = [run for run in doc.cards if len(run.cards) == 2 and run.sure][:1]
        idle = [one for one in doc.find(phrases("charts")) if one.meaning == "filler"]
        if (seats or held) and len(places_in([lead, *seats, *held, *idle])) == len(doc.words):
            before = _in_turn(earlier[-1].text, earlier[-1].at, earlier[:-1])
            if isinstance(before, AskChart):
                seat = _seat(seats[0]) if seats else before.seat
                facing = "raise" if (seat, before.facing) == ("big_blind", "nothing") else None
                holding = _holding(held[0]) if held else before.holding
                return before.but(seat=seat, holding=holding, facing=facing or before.facing)
    return _asked(text)


def _asked(text: str) -> Intent | None:
    doc = read(text)
    found = doc.find(phrases("charts"))
    kinds, taken = {one.meaning for one in found}, places_in([*found, *doc.stakes])
    seats = [one for one in doc.people if one.naming is Naming.POSITION]
    words = [one for one in found if one.meaning not in ("filler", "suited", "offsuit")]
    busy = places_in([*words, *seats, *doc.stakes])
    held = [  # "At" is a holding only where it is surely one.
        run
        for run in doc.cards
        if len(run.cards) == 2 and (busy if run.sure else busy | taken).isdisjoint(places_in([run]))
    ]
    # With no holding, "should I call from the big blind" is about the hand that he has told.
    asks = kinds & {"asks", "chart"} or (held and ("whether" in kinds or doc.words[-1] == "?"))
    if len(taken | places_in([*seats, *held[:1]])) < len(doc.words) or not (
        asks and kinds & _MOVES
    ):
        return None
    raisers = [one for one in seats if _has_raised(one, found, doc)] if seats[1:] else []
    raisers = raisers or [one for one in seats if _follows_against(one, found)] or seats[1:]
    mine = next((_seat(one) for one in seats if one not in raisers), None)
    if not mine and "blind" in doc.words:
        mine = "big_blind"
    raiser = _seat(raisers[0]) if raisers else None
    if not mine and not (kinds & {"open", "chart", "squeeze", "limpers"} or "3" in doc.words):
        return None
    if not (mine or held):
        return _WHICH_SEAT
    asked = AskChart(seat=mine, facing=_facing(kinds, mine, raiser), raiser=raiser)
    return asked.but(holding=_holding(held[0])) if held else asked


@table.answers
async def chart(asked: AskChart, _facts: Facts, _records: Records) -> str:
    names = (name for seat in _seats(asked) for name in _names(asked, seat))
    meant, holding = [charts()[".".join(name)] for name in dict.fromkeys(names)], asked.holding
    said = (f"{one.title}: {_verdict(one, holding) if holding else _ranges(one)}" for one in meant)
    lines = [f"{meant[0].group}, {next(said)}.", *map(sentence, said)]
    if prices := [one.price for one in meant if one.price and one.price > 1]:
        lines.append(
            f"That’s at {min(prices):g} big blinds to call; at more, drop the weaker calls."
        )
    return " ".join([*lines, f"Reviews use {'these charts' if meant[1:] else 'this chart'}."])


def _holding(run: Cards) -> Player:
    return Player(id="", cards=run.cards, suited=run.suited)


def _seat(person: Person) -> str:
    return preflop.SEATS[person.position or _VAGUE_SEATS[person.detail]]


def _follows_against(seat: Person, found: list[Match]) -> bool:
    before = [one for one in found if one.end <= seat.start and one.meaning != "filler"]
    return bool(before) and before[-1].meaning == "against"


def _has_raised(seat: Person, found: list[Match], doc: Doc) -> bool:
    """As in "a button open" and "when UTG raises"."""
    acts = any(one.start == seat.end and one.meaning in ("open", "raise") for one in found)
    return acts and doc.word(seat.end + 1) not in ("range", "chart")


def _facing(kinds: set[str], seat: str | None, raiser: str | None) -> Facing:
    for kind in "three_bet", "squeeze", "limpers":
        if kind in kinds:
            return kind
    opened = (
        raiser or kinds & {"defend", "against"} or (seat == "big_blind" and "open" not in kinds)
    )
    return "raise" if opened else "nothing"


def _seats(asked: AskChart) -> tuple[str, ...]:
    if asked.seat:
        return (asked.seat,)
    if asked.facing in ("raise", "squeeze"):
        return _ORDER[_ORDER.index(asked.raiser or "early") + 1 :] or _ORDER[:1]
    return _ORDER[:-1]


def _names(asked: AskChart, seat: str) -> Iterator[tuple[str, ...]]:
    """Where he does not say who raised, the chart for each who could have."""
    if asked.facing == "three_bet":
        yield preflop.facing_a_three_bet(seat)
    elif asked.facing in ("nothing", "limpers"):
        alone = asked.raiser == "small_blind"
        yield preflop.unraised(seat, limpers=asked.facing == "limpers", blinds_alone=alone)
    else:
        earlier = _ORDER[: min(_ORDER.index(seat), _ORDER.index("small_blind"))] or _ORDER[:1]
        for raiser in [asked.raiser] if asked.raiser else earlier:
            yield preflop.facing_a_raise(seat, raiser, callers=asked.facing == "squeeze")


def _ranges(chart: Chart) -> str:
    words = f"raise {chart.raises} ({chart.raise_share:.0%} of hands)"
    return words + (f"; call {chart.calls} ({chart.call_share:.0%})" if chart.calls else "")


def _verdict(chart: Chart, holding: Player) -> str:
    """Where he does not say whether it is suited, of both."""
    free = chart.id in ("limped.big_blind", "limped.blind_war")
    moves = {"r": "a raise", "c": "a call", "e": "a raise or a call"}
    named, pair = shorthand(holding), ranks(holding.cards)
    hands = [named] if named != pair or pair[0] == pair[1] else [f"{pair}s", f"{pair}o"]
    letters = (chart.letter(holding.cards, suited=one.endswith("s")) for one in hands)
    plays = (moves.get(letter, "a check" if free else "a fold") for letter in letters)
    return ", and ".join(f"{hand} is {play}" for hand, play in zip(hands, plays, strict=True))
