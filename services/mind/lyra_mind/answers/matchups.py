"""Hands or ranges against each other, on a board if one is given: "AK vs QQ"."""

import asyncio
import re
from typing import Final

from lyra_mind.answers.words import WORDS, as_a_question
from lyra_mind.intents import Intent
from lyra_mind.turn.context import Context, Heard
from lyra_mind.turn.facts import Facts
from lyra_mind.turn.records import Records
from lyra_mind.turn.table import Table
from lyra_mind.wording import any_of
from lyra_poker.boards import TEXTURE, ranks_on
from lyra_poker.money import Cents
from lyra_poker.naming import spaced
from lyra_poker.spot import analyze_spot
from lyra_shared.contracts.mind import MessageType

_RANK: Final = r"(?:10|[2-9tjqka])"
_CARD: Final = rf"{_RANK}[cdhs♣♦♥♠]"
_CLASS: Final = rf"{_RANK}{{2}}[so]?(?:\+|-{_RANK}{{2}}[so]?)?(?::[\d.]+%?)?"
_SEAT: Final = rf"(?:{_CARD} ?){{1,3}}{_CARD}|{_CLASS}(?:, ?{_CLASS})*|random|(?:a )?set"
_DEALT: Final = rf"(?:{_RANK}[cdhs♣♦♥♠]?[ ,-]?)"
_A_SET: Final = "a set"
_VERSUS: Final = r" (?:vs?\.?|versus|against|and) "
_MATCHUP: Final = re.compile(
    rf"(?P<seats>(?:{_SEAT})(?:{_VERSUS}(?:{_SEAT}))+)"
    rf"(?: on (?P<board>{_DEALT}{{3}}(?: ?(?:{TEXTURE})[ ,-]*)?{_DEALT}{{0,2}}))?"
)
_NAMES: Final = any_of(sorted(WORDS.hands, key=len, reverse=True))
_PADDING: Final = any_of(WORDS.around_a_matchup)

table = Table()


class AskEquity(Intent):
    """Equity of hands or ranges ("AhKh", "22+,AQs+"). pot includes the bet faced."""

    tool, arguments = "analyze_spot", ("hands", "board", "pot", "to_call")
    tone, advises = MessageType.CHAT, True
    hands: tuple[str, ...]
    board: str = ""
    pot: Cents | None = None
    to_call: Cents | None = None


@table.hears
def matchup(context: Context) -> Heard | None:
    """Only where the message holds nothing else: "AK vs QQ and I lost" is a hand."""
    if not (text := as_a_question(context)):
        return None
    spelled = _NAMES.sub(lambda name: WORDS.hands[name[0]], text.replace("\ufe0f", ""))
    spelled = re.sub(r" (?:(s)uited|(o)ff(?:suit)?)\b", r"\1\2", spelled)
    spelled = re.sub(r" on (?:a|an|the)(?: flop| board)?(?: of)? (?=\w{2})", " on ", spelled)
    bare = " ".join(_PADDING.sub("", spelled).split()).strip("?.!:, ")
    found = _MATCHUP.fullmatch(bare)
    if not found or not re.search(r" (?:vs?\.?|versus|against) ", bare):
        return None
    seats = [_as_written(seat) for seat in re.split(_VERSUS, found["seats"])]
    board = (found["board"] or "").strip(" ,-")
    return context.whole(AskEquity(hands=tuple(seats), board=board))


@table.answers
async def equities(asked: AskEquity, facts: Facts, _records: Records) -> str:
    seats, board = asked.hands, asked.board
    ranks = dict.fromkeys(ranks_on(board))
    if _A_SET in seats and not ranks:
        return "On what board? Say it like “AhKh vs a set on Qh 7h 2c”."
    sets = ",".join(rank * 2 for rank in ranks)
    try:
        held = [sets if seat == _A_SET else seat for seat in seats]
        spot = await asyncio.to_thread(analyze_spot, held, board, "", asked.pot, asked.to_call)
    except ValueError as error:
        return str(error)
    shares = (f"{share:.1%}" if spot.exact else f"{share:.0%}" for share in spot.equities)
    first, *others = zip(seats, shares, strict=True)
    against = " and ".join(f"{seat} ({share})" for seat, share in others)
    where = f" on {spaced(spot.board)}" if board else ", all in preflop"
    answer = f"{first[0]} has {first[1]} against {against}{where}."
    answer = " ".join((answer, *spot.assumptions))
    if spot.needed is None or spot.call_ev is None:
        return answer
    worth = facts.context.money(spot.call_ev, signed=True)
    return f"{answer} A call needs {spot.needed:.1%} and is worth {worth}."


def _as_written(cards: str) -> str:
    """
    >>> _as_written("ahkh"), _as_written("22+, aqs+"), _as_written("random")
    ('AhKh', '22+, AQs+', 'random')
    """
    if cards.endswith("set"):
        return _A_SET
    return cards if cards == "random" else re.sub("[tjqka]", lambda rank: rank[0].upper(), cards)
