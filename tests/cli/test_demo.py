import subprocess

import httpx

from lyra_cli.scratch import free_port
from tests.support.lyra import LYRA, environment

PAGES = (
    "sessions",
    "hands",
    "players",
    "notes",
    "queue",
    "bankroll",
    "chat",
    "session",
    "stats",
    "imports",
    "study",
)


def test_the_demo_fills_every_page_and_touches_nothing_real(tmp_path):
    (tmp_path / ".env").write_text(f"LYRA_NATS_URL=nats://127.0.0.1:{free_port()}\n")
    port = free_port()
    with subprocess.Popen(
        [LYRA, "demo", "--port", str(port)],
        env=environment(data=tmp_path / "real"),
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        text=True,
    ) as demo:
        try:
            hint = next(line for line in demo.stdout if "Sign in" in line).partition("lyra ")[2]
            asked = [LYRA, *hint.split()]
            link = subprocess.check_output(asked, env=environment(token=""), text=True).split()[-1]
            with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as visitor:
                visitor.get(link)
                pages = {name: visitor.get(f"/{name}").json() for name in PAGES}
        finally:
            demo.terminate()
    hands = pages["hands"]["hands"]
    assert len(pages["sessions"]["sessions"]) == 27
    assert (pages["stats"]["sessions"], pages["stats"]["confidence"]) == (26, "unclear")
    assert [one["sessions"] for one in pages["imports"]["imports"]] == [14]
    assert pages["session"]["session"]["stack"]["current"] == 485
    assert len(hands) == 28
    assert (len(pages["bankroll"]["entries"]), pages["bankroll"]["risk_of_ruin"] < 0.5) == (5, True)
    assert all(hand["pot"] and not hand["problems"] + hand["unread"] for hand in hands)
    study = pages["study"]
    assert (len(study["marked"]), len(study["mistakes"]), len(study["drills"])) == (2, 5, 10)
    assert "closing" in {leak["trend"] for leak in study["leaks"]}
    assert len(pages["notes"]["notes"]) == 2
    assert {item["kind"] for item in pages["queue"]["items"]} == {
        "merge_candidate",
        "needs_clarification",
    }
    assert "STATS DESK" in pages["chat"]["turns"][-1]["desk"]["note"]
    assert (demo.returncode, (tmp_path / "real").exists()) == (0, False)
