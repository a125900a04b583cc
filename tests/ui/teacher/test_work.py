from datetime import date, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.classroom.school import say
from tests.ui.teacher.teaching import cells
from tutor.classroom.records import Entry
from tutor.classroom.teaching import assignments, attempts, lessons, roster


@pytest.fixture
def lesson(room):
    return lessons.save_lesson(room, "Unit 1", [Entry("think"), Entry("ship")])


def test_a_test_is_set_for_some_pupils_then_moved_and_withdrawn(at, lesson, pupils, answer):
    teacher = at("work")
    teacher.press("Assign work")
    dialog = teacher.dialog
    dialog.everyone.click()
    teacher.press("Assign")
    assert "at least one pupil" in teacher.shown
    dialog.names.item(1).setCheckState(Qt.CheckState.Checked)
    dialog.test.click()
    dialog.tries.setValue(3)
    teacher.choose(dialog.pass_rank, "3")
    teacher.press("Assign")
    [work] = assignments.assignments(teacher.room)
    assert (work.pupils, work.tries, work.pass_rank, work.shuffled) == ((pupils[1].id,), 3, 3, True)
    assert work.due == date.today() + timedelta(days=7)

    teacher.press("Due date")
    teacher.dialog.due.wanted.click()
    teacher.press("Save")
    assert assignments.assignments(teacher.room)[0].due is None
    answer(True)
    teacher.press("Withdraw")
    assert assignments.assignments(teacher.room) == []


def test_the_first_lesson_that_is_not_yet_set_is_offered(at, room, lesson):
    assignments.assign(room, lesson.id)
    for title in ("Unit 2", "Unit 3"):
        lessons.save_lesson(room, title, [Entry("cat")])
    teacher = at("work")
    teacher.press("Assign work")
    assert teacher.dialog.lesson.currentText() == "Unit 2"


def test_who_has_not_done_the_work_and_extra_tries_are_shown(at, room, lesson, pupils):
    test = assignments.assign(room, lesson.id, tries=1, due=date.today() - timedelta(days=1))
    for pupil, words in ((pupils[0], "think ship"), (pupils[1], "think think think ship")):
        for word in words.split():
            say(room, pupil, word, assignment=test)
    teacher = at("overview")
    assert {"Chen", "Extra tries: Ben"} <= set(teacher.shown.splitlines()) and "Overdue" in teacher.shown
    teacher.press("See all")
    assert [(line[0], line[1], line[4]) for line in cells(teacher.screen.pupils)] == [
        ("Ben", "2 of 2", "Extra tries: 2"),
        ("Chen", "0 of 2", "Not started"),
        ("Ana", "2 of 2", ""),
    ]


def test_a_weak_sound_is_one_click_from_a_drill_for_those_who_need_it(at, room, pupils):
    for _ in range(3):
        say(room, pupils[1], "think", "TH", "S")
    teacher = at("overview")
    teacher.press("Drill: /θ/")
    teacher.press("Assign")
    [(work, drill)] = assignments.assigned_lessons(room)
    assert work.pupils == (pupils[1].id,) and all(entry.contrast for entry in drill.entries)


def test_a_cell_of_either_heat_map_opens_to_its_recordings(at, room, pupils):
    wanted = {say(room, pupils[1], "think", "TH", "S") for _ in range(2)}
    say(room, pupils[1], "ship")
    say(room, pupils[0], "think")
    teacher = at("results")
    teacher.keys("Down", "Return")
    assert "Ben · /θ/" in teacher.shown and {one.id for one in teacher.dialog.table.records} == wanted
    assert len(teacher.played) == 1
    teacher.keys("Esc")

    view = teacher.screen.view
    teacher.choose(teacher.screen.choices, "by words")
    assert cells(view)[1][0].startswith("Ben · think: 3") and cells(view)[2][0] == "Chen · think: not tried yet"
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.visualRect(view.model().index(1, 0)).center())
    teacher.settle()
    assert {one.id for one in teacher.dialog.table.records} == wanted
    teacher.keys("5", "Esc")
    assert cells(view)[1][0].startswith("Ben · think: 5")


def test_work_that_comes_in_keeps_the_place_in_a_table(at, room, pupils):
    teacher = at("pupils")
    table = teacher.screen.table
    table.horizontalHeader().setSortIndicator(2, Qt.SortOrder.DescendingOrder)
    teacher.keys("Down")
    say(room, pupils[2])
    teacher.session.class_changed.emit()
    teacher.settle()
    assert [line[0] for line in cells(table)] == ["Chen", "Ana", "Ben"]
    assert table.hasFocus() and table.current.pupil.name == "Ben"


def test_an_attempt_is_moved_to_the_right_name(at, room, pupils):
    say(room, pupils[0])
    teacher = at("pupils")
    teacher.keys("Return", "Return")
    teacher.press("Wrong name")
    teacher.choose(teacher.dialog.pupil, "Chen")
    teacher.press("Move")
    assert [one.pupil for one in attempts.attempts(room)] == [pupils[2].id]
    assert teacher.dialog.table.records == [] and teacher.banner == ""


def test_one_pupil_is_given_strictness_and_an_excused_sound(at, room, pupils):
    take = say(room, pupils[0], "think", "TH", "S")
    teacher = at("pupils")
    teacher.keys("Return")
    teacher.press("Settings")
    dialog = teacher.dialog
    teacher.choose(dialog.strictness, "Much kinder")
    teacher.press("/θ/")
    teacher.press("Save")
    ana = roster.pupil(room, pupils[0].id)
    assert (ana.strictness, ana.excused) == (-1, ("TH",))
    assert attempts.attempt(room, take).rank >= 4 and "Excused sounds: 1" in teacher.shown


def test_settings_that_are_not_touched_stay_as_they_are(at, room, pupils):
    roster.edit_pupil(room, pupils[0].id, strictness=0.3, first_language="Faroese")
    teacher = at("pupils")
    teacher.keys("Return")
    teacher.press("Settings")
    teacher.dialog.name.setText("Anna")
    teacher.press("Save")
    ana = roster.pupil(room, pupils[0].id)
    assert (ana.name, ana.strictness, ana.first_language) == ("Anna", 0.3, "Faroese")


def test_a_try_is_made_void_and_a_withdrawn_test_keeps_its_marks(at, room, pupils, answer):
    test = assignments.assign(room, lessons.save_lesson(room, "Friday", [Entry("think")]).id, [pupils[0].id], tries=1)
    for faults in (("TH",), ()):
        say(room, pupils[0], "think", *faults, assignment=test)
    teacher = at("work")
    assert cells(teacher.screen.pupils)[0][3] == "3.0"
    teacher.press("Recordings")
    teacher.keys("Down")
    teacher.press("Do not count it")
    assert cells(teacher.dialog.table)[1][2] == "Not counted"
    teacher.press("Close")
    answer(True)
    teacher.press("Withdraw")
    assert cells(teacher.screen.work)[0][:2] == ["Friday", "Test, withdrawn"]
    assert cells(teacher.screen.pupils)[0][3] == "5.0"
    teacher.keys("Ctrl+3")
    teacher.press("Check and edit")
    assert "set as a test" not in teacher.shown
    teacher.press("Done")
    assignments.assign(room, test.lesson, tries=1)
    teacher.press("Check and edit")
    assert "set as a test" in teacher.shown
