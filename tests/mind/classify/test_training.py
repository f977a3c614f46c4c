import numpy as np

from lyra_mind.classify.training import fitted


def test_a_fit_is_kept_and_read_back_the_same(tmp_path):
    first = fitted(None, tmp_path)
    (file,) = tmp_path.iterdir()
    written = file.stat().st_mtime_ns
    again = fitted(None, tmp_path)
    assert file.stat().st_mtime_ns == written
    assert again.row_of == first.row_of
    assert np.array_equal(again.by_feature, first.by_feature)


def test_a_damaged_file_is_fitted_again(tmp_path):
    first = fitted(None, tmp_path)
    (file,) = tmp_path.iterdir()
    whole = file.read_bytes()
    file.write_bytes(whole[:1000])
    assert fitted(None, tmp_path).row_of == first.row_of
    assert file.stat().st_size == len(whole)


def test_a_folder_that_cannot_be_written_costs_only_time(tmp_path):
    (tmp_path / "taken").write_text("a file, where the folder should be")
    assert fitted(None, tmp_path / "taken").row_of
