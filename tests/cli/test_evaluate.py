import subprocess

import pytest

from lyra_cli.evaluate import SAMPLE, read_transcript
from lyra_shared.refusals import Halt
from tests.support.lyra import LYRA, environment


def test_a_transcript_is_replayed_away_from_the_players_data(tmp_path):
    (tmp_path / ".env").write_text(f"LYRA_DATA={tmp_path / 'real'}\n")
    (tmp_path / "night.txt").write_text("> 340\n> table broke [bold]\nYou sound tilted.\n")
    done = subprocess.run(
        [LYRA, "eval", "night.txt"], cwd=tmp_path, env=environment(), capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    for shown in "$340 logged.", "table broke [bold]", "earlier replies: mood_read 1":
        assert shown in done.stdout
    assert not (tmp_path / "real").exists()


def test_the_sample_has_earlier_replies_to_compare():
    assert any(line.earlier_reply for line in read_transcript(SAMPLE.read_text("utf-8")))


@pytest.mark.parametrize("transcript", ["", "340\ntable broke", ">\n> 340"])
def test_a_file_that_is_no_transcript_is_refused(transcript):
    with pytest.raises(Halt):
        read_transcript(transcript)
