import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.classroom import school
from tests.ui.teacher.teaching import Teacher, cells
from tutor.classroom.exchange.opening import create_class
from tutor.classroom.store import backups
from tutor.classroom.teaching import assignments, pin, roster
from tutor.ui.teacher.desk import Desk
from tutor.ui.teacher.gate import Gate


@pytest.fixture
def at_the_gate(open_window):
    def at_the_gate(room=None):
        teacher = Teacher(open_window(room))
        teacher.press("Teacher")
        return teacher

    return at_the_gate


def test_from_nothing_to_assigned_work_by_keyboard(at_the_gate):
    teacher = at_the_gate()
    teacher.keys("Return")
    for text in ("5B", "2468", "2468"):
        teacher.type(text)
        teacher.keys("Tab" if teacher.dialog.again.text() == "" else "Return")
    code = teacher.dialog.code.text()
    teacher.keys("Return")
    teacher.keys("Return")
    teacher.paste("Ana Example\nBen Sample")
    teacher.keys("Ctrl+Return")
    teacher.keys("Return")
    teacher.paste("Unit 1\nthink\nship")
    teacher.keys("Ctrl+Return")
    teacher.keys("Return", "Return")

    room = teacher.room
    assert room.settings.name == "5B" and pin.check_pin(room, "2468")
    assert [pupil.name for pupil in roster.pupils(room)] == ["Ana Example", "Ben Sample"]
    [work] = assignments.work_of(room, roster.pupils(room)[0].id)
    assert (work.lesson.title, len(work.items)) == ("Unit 1", 2)
    pin.recover(room, code, "1357")


@pytest.mark.parametrize(
    ("name", "first", "second", "reason"),
    [("5B", "12", "12", "at least 4"), ("5B", "1234", "1243", "differ"), (" ", "1234", "1234", "a name")],
)
def test_a_class_is_not_made_from_a_faulty_form(at_the_gate, name, first, second, reason):
    teacher = at_the_gate()
    teacher.press("Create a class")
    for line, text in ((teacher.dialog.name, name), (teacher.dialog.pin, first), (teacher.dialog.again, second)):
        line.setText(text)
    teacher.press("Create")
    assert reason in teacher.shown and teacher.room.settings.home


def test_only_the_pin_opens_the_desk_and_leaving_locks_it(at_the_gate, room):
    pin.set_pin(room, "2468")
    teacher = at_the_gate(room)
    teacher.type("1111")
    teacher.keys("Return", "Ctrl+2")
    assert isinstance(teacher.desk, Gate) and "not the PIN" in teacher.shown
    teacher.type("2468")
    teacher.keys("Return")
    assert isinstance(teacher.desk, Desk)
    teacher.press("Lock and leave")
    teacher.press("Teacher")
    assert isinstance(teacher.desk, Gate)


def test_a_desk_left_alone_locks_itself_and_loses_nothing(at, room):
    pin.set_pin(room, "2468")
    teacher = at("pupils")
    teacher.press("Add pupils")
    teacher.paste("Dev")
    teacher.window.current.absence.timeout.emit()
    teacher.settle()
    teacher.keys("Ctrl+2")
    assert isinstance(teacher.desk, Gate) and teacher.dialog is None and "Ana" not in teacher.shown
    teacher.type("2468")
    teacher.keys("Return")
    assert teacher.dialog.isModal()
    teacher.press("Add")
    assert cells(teacher.screen.table)[-1][0] == "Dev"


def test_a_key_in_the_window_or_a_dialog_puts_off_locking(at):
    teacher = at("pupils")
    absence = teacher.window.current.absence
    for _ in ("window", "dialog"):
        absence.stop()
        QTest.keyClick(teacher.front.windowHandle(), Qt.Key.Key_Shift)
        assert absence.isActive()
        if not teacher.dialog:
            teacher.press("Add pupils")


def test_a_class_made_on_the_command_line_is_given_a_pin_first(at_the_gate, room):
    teacher = at_the_gate(room)
    teacher.press("Choose a PIN")
    teacher.dialog.pin.setText("2468")
    teacher.dialog.again.setText("2468")
    teacher.press("Save")
    pin.recover(room, teacher.dialog.code.text(), "9999")
    assert isinstance(teacher.desk, Desk)


@pytest.mark.parametrize("lost", ["PIN", "computer"])
def test_the_recovery_code_replaces_a_lost(at_the_gate, room, tmp_path, lost):
    code = pin.set_pin(room, "2468")
    teacher = at_the_gate(room if lost == "PIN" else school.pupils_copy(room, tmp_path / "pc.tutorclass"))
    teacher.press("I forgot" if lost == "PIN" else "Use the recovery code")
    dialog = teacher.dialog
    for line, text in ((dialog.code, "AAAAA-AAAAA"), (dialog.pin, "1357"), (dialog.again, "1357")):
        line.setText(text)
    teacher.press("Save")
    assert "not the recovery code" in teacher.shown and isinstance(teacher.desk, Gate)
    dialog.code.setText(code.lower())
    teacher.press("Save")
    assert isinstance(teacher.desk, Desk) and pin.check_pin(teacher.room, "1357")


def test_another_class_asks_for_its_own_pin(at):
    with create_class("6A") as other:
        pin.set_pin(other, "2468")
    teacher = at("overview")
    teacher.press("Classes…")
    assert cells(teacher.dialog.table) == [["6A", "Teacher's copy"]]
    teacher.press("Open")
    assert teacher.room.settings.name == "6A" and isinstance(teacher.desk, Gate)


def test_a_damaged_class_is_restored_from_its_backup(at_the_gate, answer):
    with create_class("6A") as damaged:
        roster.add_pupil(damaged, "Ana")
        backups.back_up(damaged)
    damaged.path.write_bytes(b"rubbish" * 1000)
    teacher, asked = at_the_gate(), answer(True)
    teacher.press("Classes…")
    assert cells(teacher.dialog.table)[0][1] == "Damaged"
    teacher.press("Open")
    assert "damaged" in asked[0] and [pupil.name for pupil in roster.pupils(teacher.room)] == ["Ana"]
