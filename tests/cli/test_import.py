import subprocess

from tests.support.lyra import LYRA, environment


def lyra_import(folder, data, text, *flags):
    (file := folder / "my results.csv").write_text(text)
    words = [LYRA, "import", file, "--data", data, *flags]
    return subprocess.run(words, env=environment(), capture_output=True, text=True)


def test_with_lyra_stopped_it_asks_and_then_imports(tmp_path):
    where = tmp_path, tmp_path / "data", "Date,Net,Hours\n05/06/2019,200,5\n"
    asked = lyra_import(*where)
    assert asked.returncode == 1
    assert "--dates day_first or month_first" in asked.stderr
    done = lyra_import(*where, "--dates", "day_first")
    assert done.returncode == 0
    assert "Imported 1 session: +$200 in 5.00 hours." in done.stdout


def test_a_dry_run_beside_a_running_lyra_writes_nothing(lyra, tmp_path):
    data = lyra.output.with_name("data")
    told = lyra_import(tmp_path, data, "Date,Net\n2018-06-05,200\n", "--dry-run").stdout
    assert "Would import 1 session" in told
    assert lyra.get("/stats?since=2018-06-05&until=2018-06-05").json()["sessions"] == 0
