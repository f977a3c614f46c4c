"""Days, counts and quotations, worded one way wherever Lyra speaks."""

from datetime import datetime, tzinfo


def day(moment: datetime, now: datetime, zone: tzinfo | None) -> str:
    """On the player's clock and as the app shows it, with the year where it is another.

    >>> from zoneinfo import ZoneInfo
    >>> new_york, utc = ZoneInfo("America/New_York"), datetime.fromisoformat
    >>> new_years_eve = utc("2027-01-01T02:00Z")
    >>> day(utc("2026-12-17T01:00Z"), new_years_eve, new_york)
    'Dec 16'
    >>> day(utc("2025-05-03T20:00Z"), new_years_eve, new_york)
    'May 3, 2025'
    """
    local = moment.astimezone(zone)
    year = "" if local.year == now.astimezone(zone).year else f", {local.year}"
    return f"{local:%b} {local.day}{year}"


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "hand"), counted(1500, "hand")
    ('1 hand', '1,500 hands')
    """
    return f"{number:,} {noun}{'s' * (number != 1)}"


def times(count: int) -> str:
    """
    >>> times(1), times(2), times(3)
    ('once', 'twice', '3 times')
    """
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def clipped(text: str, longest: int) -> str:
    """Cut at a space, if there is one.

    >>> clipped("called the river again", 14), clipped("callcallcall", 5)
    ('called the…', 'call…')
    """
    return text if len(text) <= longest else text[: max(longest - 1, 0)].rsplit(" ", 1)[0] + "…"
