"""What the server holds, to set a night up and to check the page against."""

from datetime import UTC, datetime, timedelta

HAND = (
    "AhKd on the button, I raise to 15, Danny calls in the BB. Flop Ks7d2c, he checks, I bet 20, "
    "he calls. Turn 9h, he bets 50, I call. River 3s, he checks, I check, he shows 7h6h"
)


def hours_ago(hours):
    return (datetime.now(UTC) - timedelta(hours=hours)).isoformat()


def live(lyra):
    return lyra.ok("GET", "/session")["session"]
