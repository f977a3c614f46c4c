"""Scripts in a few words: `script("hero:BTN:AhKh BB", "hero raise 15, BB call / BB check")`."""

import re

from lyra_poker.hand import STREETS
from lyra_poker.script.model import Script, ScriptPlay, ScriptRole


def cards(text):
    return tuple(card.ljust(2, "?") for card in re.findall("[2-9TJQKA][cdhs]?", text))


def role(text):
    """Its id, then any of a position, cards and `$stack`. A position alone is also the id."""
    id, *rest = text.split(":")
    stack = next((100 * int(part[1:]) for part in rest if part[0] == "$"), None)
    position = rest.pop(0) if id == "hero" else None if id.startswith("V") else id
    held = "".join(part for part in rest if part[0] != "$")
    return ScriptRole(id=id, position=position, cards=cards(held), stack=stack)


def play(street, text):
    """A mark after it makes it all in."""
    player, move, *amount = text.rstrip("!").split()
    cents = 100 * int(amount[0]) if amount else None
    return ScriptPlay(
        street=street, player=player, move=move, amount=cents, all_in=text.endswith("!")
    )


def script(players, plays, board="", **more):
    streets = zip(STREETS, plays.split("/"), strict=False)
    return Script(
        **{"stakes": "1/3"} | more,
        players=[role(text) for text in players.split()],
        plays=[
            play(s, one.strip()) for s, told in streets for one in told.split(",") if one.strip()
        ],
        board=cards(board),
    )


USUAL = script(
    "hero:BTN:AhKh:$300 BB:KQ",
    "hero raise 15, BB call / BB check, hero bet 20, BB call"
    "/ BB check, hero bet 50, BB call / BB check, hero bet 100, BB call",
    "Kd7c2s 9d 3c",
)
