"""Everything out, as files."""

from typing import Final

from fastapi.responses import Response

from lyra_gateway.fields import CalendarYear
from lyra_gateway.routing import Lyra, attachment, topic
from lyra_poker.money import IN_UNITS
from lyra_shared.contracts.bankroll import ExportBankroll, ExportYear
from lyra_shared.contracts.players import ListPlayers
from lyra_shared.contracts.results import ExportHands, ExportSessions

router = topic("Export")

_WAIT_SECONDS: Final = 600


@router.get("/export/sessions.csv", response_class=Response)
async def export_sessions(lyra: Lyra) -> Response:
    """Every session, as CSV that imports back to the same figures."""
    exported = await lyra.client.ask(ExportSessions(), _WAIT_SECONDS)
    return _download("sessions.csv", "text/csv", exported.text)


@router.get("/export/bankroll.csv", response_class=Response)
async def export_bankroll(lyra: Lyra) -> Response:
    """Every bankroll entry, as CSV that imports back."""
    exported = await lyra.client.ask(ExportBankroll(), _WAIT_SECONDS)
    return _download("bankroll.csv", "text/csv", exported.text)


@router.get("/export/years/{year}.csv", response_class=Response)
async def export_year(lyra: Lyra, year: CalendarYear) -> Response:
    """A year's sessions, expenses and bonuses, with their totals."""
    exported = await lyra.client.ask(ExportYear(year=year), _WAIT_SECONDS)
    return _download(f"{year}.csv", "text/csv", exported.text)


@router.get("/export/hands.phhs", response_class=Response)
async def export_hands(lyra: Lyra) -> Response:
    """Hands as PHH. The file opens with a comment for each that was too partial to export."""
    exported = await lyra.client.ask(ExportHands(), _WAIT_SECONDS)
    return _download("hands.phhs", "application/toml; charset=utf-8", exported.text)


@router.get("/export/hands.txt", response_class=Response)
async def export_hands_as_text(lyra: Lyra) -> Response:
    """Hands as PokerStars text, for study tools. It opens with the same comments."""
    exported = await lyra.client.ask(ExportHands(as_stars=True), _WAIT_SECONDS)
    return _download("hands.txt", "text/plain", exported.text)


@router.get("/export/players.json", response_class=Response)
async def export_players(lyra: Lyra) -> Response:
    """Every opponent's file, as `GET /players` gives it."""
    players = await lyra.as_allowed(await lyra.client.ask(ListPlayers(), _WAIT_SECONDS))
    text = players.model_dump_json(indent=2, context=IN_UNITS, exclude={"ok"})
    return _download("players.json", "application/json", text)


def _download(name: str, media_type: str, text: str) -> Response:
    return Response(text, headers=attachment(name), media_type=media_type)
