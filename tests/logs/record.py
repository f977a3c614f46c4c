"""Records a log with every kind of event, and the answers that it gives.

    .venv/bin/python -m tests.logs.record NAME

A new kind of event needs a step here and a new NAME. What is already recorded never changes.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil

from tests.support.lyra import LYRA, environment, running
from tests.support.mistakes import PAID_OFF
from tests.support.servers import eventually

HAND = (
    "CO 8h8d open 15, neck tattoo guy calls on the BTN, blinds fold. Flop 8s3c3d I bet 20, he "
    "calls. Turn Kd checks through. River 2h I bet 40, he folds"
)
SHEET = "Date,Venue,Stakes,Hours,Buy-in,Cash-out\n2024-03-{},Rivers,1/2,5,200,{}\n"
PHH = """
variant = "NT"
antes = [0, 0]
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [200, 200]
players = ["Hero", "Villain"]
actions = ["d dh p1 AhKh", "d dh p2 7c2d", "p2 cbr 6", "p1 cbr 20", "p2 f"]
"""


def play_money(lyra):
    lyra.ok("PUT", "/venues", name="Meadows", rake={"percent": 10, "cap": 5})
    lyra.ok("POST", "/session/stack", amount=685)
    entry = lyra.ok("POST", "/session/buyin", amount=100)["entry_id"]
    lyra.ok("PATCH", f"/entries/{entry}", amount=150)
    lyra.ok("POST", "/session/stack", amount=1)
    lyra.ok("POST", "/session/undo")
    lyra.post("/session/break", json={})
    lyra.post("/session/resume", json={})
    lyra.ok("POST", "/session/stakes", stakes="2/5")
    assert lyra.post("/session", json={"venue": "Rivers", "stakes": "1/2", "buy_in": 1}).is_error
    lyra.chat("up 150")
    lyra.ok("DELETE", f"/chat/{lyra.chat('rebought 50')['id']}")


def play_hands_and_notes(lyra):
    lyra.chat(HAND)
    lyra.chat("sorry, turn was the Ks")
    lyra.ok("DELETE", f"/hand/{lyra.chat('BTN QcQd open 20, blinds fold')['hand']['id']}")
    lyra.ok("POST", "/notes", text="Bluffed the river into a calling station again")
    lyra.ok("DELETE", f"/notes/{lyra.ok('POST', '/notes', text='A slip')['note']['id']}")


def play_opponents(lyra):
    def enrol(*descriptors, **more):
        answer = lyra.ok("POST", "/players", venue="Meadows", descriptors=descriptors, **more)
        return answer["player"]["id"]

    danny, twin = enrol("grey ponytail", name="Danny"), enrol("purple turban")
    lyra.ok("PATCH", f"/players/{danny}", category="reg")
    for text in "overfolds the turn", "a slip":
        reads = lyra.ok("POST", f"/players/{danny}/reads", text=text)["player"]["reads"]
    slip = next(read["id"] for read in reads if read["text"] == "a slip")
    lyra.ok("DELETE", f"/players/{danny}/reads/{slip}")
    lyra.ok("POST", f"/players/{twin}/merge", into=danny)
    lyra.ok("POST", f"/players/{twin}/unmerge")
    lyra.ok("DELETE", f"/players/{twin}")
    lyra.ok("POST", f"/players/{twin}/restore")

    lyra.ok("POST", "/table/seats/4", player_id=danny)
    for _ in range(2):
        table = lyra.ok("POST", "/table/tallies", raised=[4])["table"]
    lyra.ok("DELETE", f"/table/tallies/{table['last_tally_id']}")
    (mention,) = lyra.chat("grey ponytail guy just limped")["desk"]["mentions"]
    lyra.ok("POST", f"/mentions/{mention['id']}", answer="same")
    lyra.ok("DELETE", f"/chat/{lyra.chat('guy with an eyepatch never folds')['id']}/desk")

    for look in "scar on his chin", "dragon tattoo on forearm", "gold tooth", "cowboy hat":
        enrol(look), enrol(look)
    lyra.chat("cowboy hat guy overfolds the river")
    lyra.ok("POST", "/dream")
    items = lyra.ok("GET", "/queue")["items"]
    same, different, dropped, *_ = (i["id"] for i in items if i["kind"] == "merge_candidate")
    unclear = next(i for i in items if i["kind"] == "needs_clarification")
    lyra.ok("POST", f"/queue/{unclear['id']}", answer="pick", player_id=unclear["player_ids"][0])
    lyra.ok("POST", f"/queue/{same}", answer="same")
    lyra.ok("POST", f"/queue/{different}", answer="different")
    lyra.ok("DELETE", f"/queue/{dropped}")
    lyra.ok("POST", f"/queue/{different}/reopen")


def play_late_read(lyra):
    children = psutil.Process(lyra.process.pid).children()
    (scouting,) = (child for child in children if "scouting" in child.cmdline())
    scouting.suspend()
    lyra.chat("Walt in seat 8 never bluffs the river")
    scouting.resume()
    (walt,) = eventually(lambda: lyra.ok("GET", "/players?q=walt")["players"])
    read = f"/players/{walt['id']}/reads/{walt['reads'][0]['id']}"
    lyra.ok("PATCH", read, tendencies=[{"trait": "bluffs", "often": "seldom"}])


def play_history(lyra):
    for day in "2024-02-01", "2024-02-02":
        past = lyra.ok("POST", "/sessions", day=day, hours=4, net=-120)["session"]
    lyra.ok("DELETE", f"/session/{past['id']}")
    assert lyra.post("/import", content=SHEET.format(14, 350)).is_success
    undone = lyra.post("/import", content=SHEET.format(15, 0)).json()["import_id"]
    lyra.ok("DELETE", f"/imports/{undone}")
    assert lyra.post("/import", content="Nothing that Lyra knows").is_error
    assert lyra.post("/import", content=PHH).is_success
    eventually(lambda: lyra.ok("GET", "/hands?limit=1")["hands"][0]["bets"])


def play_bankroll(lyra):
    lyra.ok("POST", "/bankroll", kind="balance", amount="12k", at="2024-01-01T12:00:00Z")
    gas = lyra.ok("POST", "/bankroll", kind="expense", amount=400, category="travel")["entry_id"]
    lyra.ok("PATCH", f"/bankroll/{gas}", amount=40)
    slip = lyra.ok("POST", "/bankroll", kind="bonus", amount=1)["entry_id"]
    lyra.ok("DELETE", f"/bankroll/{slip}")
    lyra.ok("PATCH", "/limits", stop_loss=900, leave_by="01:00")
    lyra.ok("POST", "/session/limits", stop_loss=600)
    lyra.ok("POST", "/session/action", percent=30, markup=1.1, buyer="Mike")
    moves = "Date,Type,Amount\n2024-04-13,Deposit,500\n"
    undone = lyra.post("/import", content=moves).json()["import_id"]
    assert lyra.post("/import", content=moves + "2024-04-14,Withdrawal,200\n").is_success
    lyra.ok("DELETE", f"/imports/{undone}")


def play_reviews(lyra):
    lyra.chat(HAND)
    lyra.ok("POST", "/reviews")
    eventually(lambda: lyra.ok("GET", "/reviews")["due"] == 0)


def play_study(lyra):
    lyra.chat(f"{PAID_OFF} Mark it.")
    lyra.chat("quiz me")
    lyra.chat("fold")


def bankroll_answers(lyra):
    roll = lyra.ok("GET", "/bankroll")
    return {"/bankroll": {name: roll[name] for name in ("balance", "entries", "limits")}}


def answers(lyra):
    lists = "sessions", "hands", "players", "notes", "queue", "chat", "venues", "imports", "stats"
    found = {f"/{name}": lyra.ok("GET", f"/{name}") for name in lists}
    for name, address in ("sessions", "session"), ("hands", "hand"), ("players", "players"):
        paths = [f"/{address}/{one['id']}" for one in found[f"/{name}"][name]]
        found |= {path: lyra.ok("GET", path) for path in paths}
    return found | bankroll_answers(lyra) | {"/marks": lyra.ok("GET", "/marks")}


def record(log):
    with tempfile.TemporaryDirectory() as folder, running(Path(folder)) as lyra:
        session = lyra.sit()["id"]
        for play in play_money, play_hands_and_notes, play_opponents, play_history, play_bankroll:
            play(lyra)
        play_reviews(lyra)
        play_study(lyra)
        play_late_read(lyra)
        lyra.ok("PATCH", f"/session/{session}", cash_out=520)
        lyra.ok("PATCH", f"/session/{session}", notes="A good game")
        lyra.ok("POST", "/dream")
        lines = (f"{json.dumps(path)}: {json.dumps(said)}" for path, said in answers(lyra).items())
        log.with_suffix(".json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
        backup = [LYRA, "backup", log, "--data", Path(folder, "data")]
        subprocess.run(backup, env=environment(), check=True)


if __name__ == "__main__":
    record(Path(__file__).with_name(f"{sys.argv[1]}.jsonl"))
