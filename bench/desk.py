"""`python -m bench.desk`: the CPU time of a desk lookup at 500 opponents, and at 5,000.

Each venue has the same number of files, so the larger cabinet has ten times the venues. Scouting
runs in this process, with the real embedder and embedded Qdrant.
"""

import asyncio
import random
import statistics
import time
from datetime import UTC, datetime
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

from lyra_scouting.cabinet import Cabinet
from lyra_scouting.desk.consulting import Desk
from lyra_scouting.directory import Directory
from lyra_scouting.files.keeping import opened
from lyra_scouting.vectors.index import VectorIndex
from lyra_shared.contracts.desk import Consult
from lyra_shared.contracts.mind import MessageType
from lyra_shared.contracts.players import Particulars
from lyra_shared.embedder import Embedder
from lyra_shared.settings import Settings

_SIZES: Final = 500, 5000
_A_VENUE: Final = 50
_ROUNDS: Final = 40
_NOW: Final = datetime(2026, 5, 1, 20, tzinfo=UTC)
_FIRST_NAMES: Final = (
    "Mike",
    "Dave",
    "Steve",
    "Maria",
    "Tony",
    "Linda",
    "Kevin",
    "Raj",
    "Sam",
    "Joe",
)
_SURNAMES: Final = [
    "".join(s)
    for s in product(
        ("Ko", "Mar", "Del", "Lin", "Ban"), "aeiou", "lnrst", ("ski", "do", "ez", "berg")
    )
]
_LOOKS: Final = (
    (
        "faded|baggy|new|old|striped|plain|wool|denim|leather|shiny",
        "red|blue|green|black|white|orange|brown|pink|yellow|purple",
        "Nike|Adidas|Steelers|Pirates|Yankees|Harley|Patagonia|Lakers|Raiders|Gucci",
        "hoodie|cap|scarf|jacket|backpack|vest|visor|beanie|sweater|polo",
    ),
    (
        "small|big|faded|fresh|red|blue|black|green|crude|fine",
        "rose|skull|dragon|star|anchor|snake|eagle|koi|cross|lion",
        "tattoo on his left|tattoo on his right|tattoo on the|ink on his",
        "neck|forearm|hand|cheek|wrist|elbow|calf|shoulder|knuckles|temple",
    ),
)
_LOOKUPS: Final = {
    "A full name": ("Sleepy John just raised", "match"),
    "A first name known only elsewhere": ("Gary just raised", "ambiguous"),
    "Looks on file": ("the guy with the grey ponytail just raised", "match"),
    "Looks that nobody has": ("a guy with an eye patch and a mohawk just raised", "new"),
    "Looks known only elsewhere": ("a guy with a goatee just raised", "new"),
}


def _looks(dice: random.Random) -> tuple[str, ...]:
    """Few are worded alike, as in real files, so the index grows with the cabinet."""
    return tuple(" ".join(dice.choice(words.split("|")) for words in look) for look in _LOOKS)


async def _desk(size: int, data: Path, embedder: Embedder) -> Desk:
    cabinet, settings, dice = (
        Cabinet().open(),
        Settings(data=data, qdrant_url=None),
        random.Random(0),
    )
    for n in range(size):
        first = "Gary" if n >= _A_VENUE and n % 25 == 0 else dice.choice(_FIRST_NAMES)
        name = f"{first} {dice.choice(_SURNAMES)}" if n % 5 == 0 else None
        who = Particulars(venue=f"Room {n // _A_VENUE}", name=name, descriptors=_looks(dice))
        if n >= _A_VENUE and n % 10 == 1:
            who = who.but(descriptors=(*who.descriptors, "goatee"))
        cabinet.save(opened(str(n), who, _NOW))
    john = Particulars(venue="Room 0", name="Sleepy John", descriptors=("grey ponytail",))
    cabinet.save(opened("john", john, _NOW))
    index = VectorIndex(cabinet.documents, settings)
    await index.open(embedder, "bench")
    return Desk(cabinet, Directory(cabinet, index), settings)


async def _milliseconds(desk: Desk, text: str, outcome: str) -> float:
    query = Consult(
        turn_id="turn",
        text=text,
        type=MessageType.CHAT,
        at=_NOW,
        venue="Room 0",
        session_id="night",
    )
    began = time.process_time()
    (mention,) = (await desk.consult(query)).mentions
    took = time.process_time() - began
    if mention.outcome != outcome:
        raise RuntimeError(f"{text!r} gave {mention}")
    return took * 1000


async def main(folder: Path) -> None:
    embedder = Embedder()
    desks = [await _desk(size, folder / str(size), embedder) for size in _SIZES]
    print("| Lookup | 500 opponents, ms | 5,000, ms | Ratio |\n|---|---|---|---|")
    for name, lookup in _LOOKUPS.items():
        # The two take turns, so that a slow moment falls on both.
        rounds = [[await _milliseconds(desk, *lookup) for desk in desks] for _ in range(_ROUNDS)]
        few, many = map(statistics.median, zip(*rounds, strict=True))
        print(f"| {name} | {few:.1f} | {many:.1f} | {many / few:.2f} |")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
