"""When night falls: the set hour, on the player's own clock."""

from datetime import UTC, datetime

from cronsim import CronSim

from lyra_shared.settings import Settings


def last_due(settings: Settings, now: datetime) -> datetime:
    """The latest set hour that has passed. Whatever has not run since then is due."""
    local = now.astimezone(settings.time_zone)
    return next(CronSim(f"0 {settings.dream_hour} * * *", local, reverse=True)).astimezone(UTC)
