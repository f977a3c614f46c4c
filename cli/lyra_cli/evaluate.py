"""`lyra eval`: replays a transcript on scratch data, and shows what Lyra makes of each turn."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Final

from rich.console import Console
from rich.table import Table
from rich.text import Text

from lyra_cli.reach import reaching
from lyra_cli.scratch import scratch_lyra
from lyra_mind.guard import screening_for
from lyra_mind.money.opening import opening_in
from lyra_poker.money import spell
from lyra_poker.stakes import Stakes
from lyra_poker.value import Value
from lyra_shared.contracts.chat import Breach, OpenTurn, Preview, PreviewTurn, Turn
from lyra_shared.contracts.mind import MessageType
from lyra_shared.contracts.sessions import StartSession
from lyra_shared.limits import LONGEST_TEXT
from lyra_shared.log.client import Client
from lyra_shared.refusals import Halt
from lyra_shared.settings import Settings
from lyra_shared.turns import take_turn

SAMPLE: Final = Path(__file__).with_name("sample_transcript.txt")
_USUAL_SEAT: Final = StartSession(venue="Card room", stakes=Stakes.parse("1/3"), buy_in=300_00)


class TranscriptLine(Value):
    text: str
    earlier_reply: str


def read_transcript(transcript: str) -> list[TranscriptLine]:
    r"""A line that starts with `>` is the player's. Any lines under it are the earlier reply.

    >>> read_transcript("# A night\n> 340\nKeep it up!\n> table broke")[0]
    TranscriptLine(text='340', earlier_reply='Keep it up!')
    """
    _, *turns = re.split(r"^> ?", re.sub(r"(?m)^# .*", "", transcript), flags=re.MULTILINE)
    parts = (turn.partition("\n") for turn in turns)
    lines = [
        TranscriptLine(text=text.strip(), earlier_reply=reply.strip()) for text, _, reply in parts
    ]
    if not lines or not all(0 < len(line.text) <= LONGEST_TEXT for line in lines):
        raise Halt(
            "Each of the player's turns must be one line that starts with “> ”, "
            f"of {LONGEST_TEXT:,} characters at most."
        )
    return lines


async def evaluate(settings: Settings, transcript: str) -> None:
    lines, console = read_transcript(transcript), Console(highlight=False)
    stopped, earlier, voices = Counter[Breach](), Counter[Breach](), Counter[str]()
    async with scratch_lyra(settings, "llm_") as lyra, reaching(lyra.settings) as log:
        client = Client(log)
        openings = filter(None, (opening_in(line.text) for line in lines))
        if not any(one.room and one.stakes and one.amount for one in openings):
            await client.insist(_USUAL_SEAT, "seat")
        for line in lines:
            preview = await client.ask(PreviewTurn(text=line.text))
            turn = await take_turn(client, settings, OpenTurn(text=line.text))
            breaches = breaches_in(line.earlier_reply, preview)
            console.print(_shown(turn, line.earlier_reply, breaches, settings.symbol), "")
            stopped.update(turn.stopped)
            earlier.update(breaches)
            voices[turn.voice] += 1
    console.print(Text(settings.why_no_model or f"Model: {settings.llm_model or 'none'}"))
    console.print(f"Turns: {len(lines)}, {voices['model']} in the model's voice")
    console.print(f"Stopped by the guard: {_tally(stopped.elements())}")
    if any(line.earlier_reply for line in lines):
        console.print(f"Breaches in the earlier replies: {_tally(earlier.elements())}")


def breaches_in(reply: str, preview: Preview) -> list[Breach]:
    """What the guard would stop, had a model said this."""
    if preview.type is MessageType.LOG:
        return [Breach.LENGTH] if len(reply) > 2 * len(preview.reply) else []
    screening = screening_for(preview, [message.content for message in preview.prompt])
    screening.hear(reply)
    screening.end()
    return screening.stopped


def _shown(turn: Turn, earlier_reply: str, breaches: Sequence[Breach], symbol: str) -> Table:
    writes = [f"{one.kind} {spell(one.amount, symbol)}" for one in turn.logged]
    rows = {
        ">": turn.text,
        "type": f"{turn.type}, in the voice of the {turn.voice}",
        "writes": "; ".join([*writes, *(one.label for one in turn.wrote)]),
        "desk": turn.desk.note,
        "reply": turn.reply,
        "stopped": turn.stopped and _tally(turn.stopped),
        "earlier": earlier_reply,
        "breaches": earlier_reply and _tally(breaches),
    }
    table = Table.grid(padding=(0, 2))
    table.add_column(style="dim", justify="right", min_width=8)
    for label, text in rows.items():
        if text:
            table.add_row(label, Text(text, style="bold" if label == ">" else ""))
    return table


def _tally(breaches: Iterable[Breach]) -> str:
    return ", ".join(f"{name} {times}" for name, times in Counter(breaches).most_common()) or "none"
