import pytest
from PySide6.QtWidgets import QFileDialog, QMessageBox

from tests.classroom import school
from tests.engine.calibration import synthetic
from tests.ui.teacher.teaching import Teacher
from tutor.classroom.teaching import roster, standards


@pytest.fixture(autouse=True)
def _made_up_model(monkeypatch):
    monkeypatch.setitem(standards.shipped_calibrations(), "test", synthetic.stock())


@pytest.fixture(autouse=True)
def room(tmp_path):
    """Made before any window, so that it is closed after."""
    with school.new_class(tmp_path / "teacher" / "5b.tutorclass") as room:
        yield room


@pytest.fixture
def pupils(room):
    """Ana, Ben and Chen."""
    return roster.pupils(room)


@pytest.fixture
def at(open_window, room, monkeypatch):
    """Opens the window on one of the teacher's pages, past the PIN. What it plays is kept in `played`."""

    def at(page):
        teacher = Teacher(open_window(room))
        monkeypatch.setattr(teacher.session.player, "play", lambda clip, *_, **__: teacher.played.append(clip))
        teacher.window.open_teachers_area()
        teacher.window.current.unlock(page)
        teacher.settle()
        return teacher

    return at


@pytest.fixture
def answer(monkeypatch):
    """Answers every question from now on with yes or no, and returns the list that they are noted in."""

    def answer(yes):
        asked = []

        def ask(box):
            asked.append(box.text())
            role = QMessageBox.ButtonRole.AcceptRole if yes else QMessageBox.ButtonRole.RejectRole
            next(button for button in box.buttons() if box.buttonRole(button) == role).click()

        monkeypatch.setattr(QMessageBox, "exec", ask)
        return asked

    return answer


@pytest.fixture
def pick(monkeypatch):
    """Has every file dialog from now on give these paths."""

    def pick(*paths):
        names = list(map(str, paths))
        for dialog in ("getOpenFileName", "getSaveFileName"):
            monkeypatch.setattr(QFileDialog, dialog, lambda *_, **__: (names[0], ""))
        monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_, **__: (names, ""))
        monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_, **__: names[0])
        return paths[0]

    return pick
