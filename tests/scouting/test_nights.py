"""The whole product: a night, a rebuild, and another night on which the embedder will not load."""

import subprocess

from tests.support.embedded import embedded
from tests.support.lyra import LYRA, environment, started
from tests.support.servers import eventually

FIRST_NIGHT = (
    "I'm in seat 6",
    "seat 4 is a big guy with a neck tattoo",
    "I open QhQd to 15 in the CO, seat 4 3bets to 50 on the button, I call. Flop 8s 3c 2d, I check,"
    " he bets 50, I call. Turn 4h checks through. River 9h checks through. He shows 7s6s.",
    "seat 4's name is Danny",
    "he overfolds the turn",
    "guy with a goatee always limps",
    "merge goatee guy into Danny",
    "unmerge",
    "Mike Chen just raised",
    "Mike Delgado just raised",
    "Mike never bluffs",
)


def desk(lyra):
    return [lyra.ok("GET", path) for path in ("/players", "/queue", "/table")]


def test_the_files_survive_a_rebuild_and_are_cited_with_no_embedder(tmp_path):
    with embedded(tmp_path) as lyra:
        lyra.sit()
        for line in FIRST_NIGHT:
            lyra.chat(line)
        players, queue, _ = before = desk(lyra)
    assert (len(players["players"]), len(queue["items"])) == (4, 1)
    subprocess.run([LYRA, "rebuild", "--data", tmp_path / "data"], env=environment(), check=True)

    with started(tmp_path, embedder="no such model") as lyra:
        waited_for = {"scouting": "degraded", "mind": "degraded", "capture": "ready"}
        eventually(lambda: waited_for.items() <= lyra.conditions().items(), 180)
        assert desk(lyra) == before
        lyra.sit()
        note = lyra.chat("Danny just 3-bet me")["desk"]["note"]
        assert "After a 3-bet showed 7s6s (#1)" in note
        assert "overfolds the turn" in note
        assert "Same guy" in lyra.chat("goatee guy just sat down")["reply"]
