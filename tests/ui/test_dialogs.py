from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from tutor.ui.widgets.dialogs import ask_file, ask_new_file


def test_saving_starts_where_it_last_did_and_never_in_the_programs_folder_or_an_opened_one(tmp_path, monkeypatch):
    share, stick, starts = tmp_path / "share", tmp_path / "stick", []
    for folder in (share, stick):
        folder.mkdir()
    monkeypatch.chdir(share)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(share / "5b.tutorbundle"), ""))
    monkeypatch.setattr(
        QFileDialog, "getSaveFileName", lambda *given: starts.append(given[2]) or (str(stick / "a.pdf"), "")
    )
    ask_file(None, "Open", "*")
    ask_new_file(None, "Save", "report.pdf")
    ask_new_file(None, "Save", "report.pdf")
    stick.rmdir()
    ask_new_file(None, "Save", "report.pdf")
    first, second, unplugged = (Path(start).resolve().parent for start in starts)
    assert second == stick.resolve() and first == unplugged != share.resolve() and first.is_dir()
