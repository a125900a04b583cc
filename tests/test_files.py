import errno
from pathlib import Path

import pytest

from tutor import files


def held(monkeypatch, method, times):
    """As by a scanner on Windows, for that many tries."""
    real, refusals = getattr(Path, method), iter(range(times))

    def refusing(*arguments, **options):
        if next(refusals, None) is not None:
            raise PermissionError(errno.EACCES, "The file is being used by another process")
        return real(*arguments, **options)

    monkeypatch.setattr(Path, method, refusing)
    monkeypatch.setattr(files.time, "sleep", lambda _: None)


@pytest.mark.parametrize("method", ["open", "replace"])
def test_a_file_that_a_scanner_holds_for_a_moment_is_written(tmp_path, monkeypatch, method):
    with files.replacing(tmp_path / "new") as partial:
        partial.write_text("whole")
        held(monkeypatch, method, 3)
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("new", "whole")]


def test_a_file_that_a_scanner_holds_for_a_moment_is_deleted(tmp_path, monkeypatch):
    (tmp_path / "old").touch()
    held(monkeypatch, "unlink", 3)
    files.delete(tmp_path / "old")
    assert not list(tmp_path.iterdir())


def test_a_file_that_stays_held_is_left_as_it_was(tmp_path, monkeypatch):
    (tmp_path / "marks").write_text("before")
    held(monkeypatch, "replace", 1000)
    with (
        pytest.raises(files.CannotWriteError, match="open in another program"),
        files.replacing(tmp_path / "marks") as new,
    ):
        new.write_text("after")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["before"]
