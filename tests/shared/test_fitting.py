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


def test_an_edit_or_an_embedder_makes_another_fit(tmp_path, embedder):
    (tmp_path / "examples.txt").write_text("steaming")
    before = fingerprint(None, [tmp_path])
    assert fingerprint(None, [tmp_path]) == before != fingerprint(embedder, [tmp_path])
    (tmp_path / "examples.txt").write_text("fuming")
    assert fingerprint(None, [tmp_path]) != before


def test_ridge_shrinks_what_each_example_teaches():
    alone, targets = np.eye(2, dtype=np.float32), np.array([1, 0], np.float32)
    assert ridge(alone, targets, strength=1).tolist() == [0.5, 0]
