import os
import time

import numpy as np
import pytest

from lyra_shared.fitting import fingerprint, fitted_once, ridge


def fit():
    return {"weights": np.arange(300.0), "names": np.array("tilt\ndrinking")}


def test_a_fit_is_kept_and_read_back_the_same(tmp_path):
    fitted_once("model", fit, tmp_path)
    again = fitted_once("model", lambda: pytest.fail("fitted again"), tmp_path)
    np.testing.assert_equal(again, fit())


@pytest.mark.parametrize("kept", [0, 20, 1000])
def test_a_damaged_file_is_fitted_again(tmp_path, kept):
    fitted_once("model", fit, tmp_path)
    [file] = tmp_path.iterdir()
    whole = file.read_bytes()
    file.write_bytes(whole[:kept])
    np.testing.assert_equal(fitted_once("model", fit, tmp_path), fit())
    assert file.stat().st_size == len(whole)


def test_a_folder_that_cannot_be_written_costs_only_time(tmp_path):
    (tmp_path / "taken").write_text("a file, where the folder should be")
    np.testing.assert_equal(fitted_once("model", fit, tmp_path / "taken"), fit())


def last_used(folder, days_ago):
    for name, days in days_ago.items():
        file = folder / name
        fitted_once(file.stem, fit, file.parent)
        os.utime(file, (time.time() - days * 24 * 60 * 60,) * 2)


def names(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*")}


def test_a_new_fit_clears_out_all_but_the_last_used_of_its_kind(tmp_path):
    last_used(tmp_path, {"leaks-a.npz": 90, **{f"model-{n}.npz": 0 for n in "abcd"}})
    last_used(tmp_path, {"model-a.npz": 40, "model-b.npz": 30, "model-c.npz": 20, "model-d.npz": 9})
    fitted_once("model-a", lambda: pytest.fail("fitted again"), tmp_path)
    fitted_once("model-e", fit, tmp_path)
    assert names(tmp_path) == {"leaks-a.npz", "model-a.npz", "model-d.npz", "model-e.npz"}


def test_fits_that_were_used_today_stay_however_many(tmp_path):
    today = {f"model-{n}.npz": 0.5 for n in "abcdef"}
    last_used(tmp_path, today)
    assert names(tmp_path) == today.keys()


def test_an_abandoned_draft_goes_and_one_being_written_stays(tmp_path):
    last_used(tmp_path, {"tmp1/model-a.npz": 2, "tmp2/model-b.npz": 0})
    fitted_once("model-c", fit, tmp_path)
    assert names(tmp_path) == {"tmp2", "tmp2/model-b.npz", "model-c.npz"}


def test_an_edit_or_an_embedder_makes_another_fit(tmp_path, embedder):
    (tmp_path / "examples.txt").write_text("steaming")
    before = fingerprint(None, [tmp_path])
    assert fingerprint(None, [tmp_path]) == before != fingerprint(embedder, [tmp_path])
    (tmp_path / "examples.txt").write_text("fuming")
    assert fingerprint(None, [tmp_path]) != before


def test_ridge_shrinks_what_each_example_teaches():
    alone, targets = np.eye(2, dtype=np.float32), np.array([1, 0], np.float32)
    assert ridge(alone, targets, strength=1).tolist() == [0.5, 0]
