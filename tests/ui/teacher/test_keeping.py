"""Sharing the class, erasing from it, and keeping it safe."""

import threading

import pytest

from tests.classroom import school
from tests.ui import driving
from tests.ui.teacher.teaching import cells
from tutor.audio.decoding import encode_opus
from tutor.classroom.errors import ClassError
from tutor.classroom.exchange import carrying, folder, places
from tutor.classroom.exchange.opening import join_class
from tutor.classroom.records import Entry
from tutor.classroom.teaching import assignments, attempts, lessons, roster
from tutor.classroom.teaching.restoring import restore
from tutor.ui.teacher.forms import wait_for


def test_work_comes_back_through_the_class_folder(at, room, pupils, pick, tmp_path):
    (stick := pick(tmp_path / "stick")).mkdir()
    teacher = at("share")
    teacher.press("Choose a folder")
    with join_class(stick, tmp_path / "pc.tutorclass") as pc:
        school.say(pc, pupils[0])
        folder.hand_in(pc)
    teacher.press("Exchange now")
    assert "New tries: 1" in teacher.shown and len(attempts.attempts(room)) == 1
    stick.rename(tmp_path / "pulled")
    teacher.press("Exchange now")
    assert "not there just now" in teacher.shown
    teacher.press("Stop using it")
    assert places.class_folder(room) is None


def test_new_work_and_last_ratings_reach_the_class_folder_at_once(at, room, pupils, tmp_path):
    lessons.save_lesson(room, "Unit 1", [Entry("think")])
    take = school.say(room, pupils[0])
    places.use_folder(room, tmp_path)
    teacher = at("work")
    teacher.press("Assign work")
    teacher.press("Assign")
    with join_class(tmp_path, tmp_path / "pc.tutorclass") as pc:
        assert len(assignments.assignments(pc)) == 1
        teacher.keys("Ctrl+6", "2")
        teacher.press("Lock and leave")
        folder.sync(school.signed_in(pc, pupils[0]))
        assert attempts.attempt(pc, take).teacher_rank == 2


def test_a_slow_job_says_what_it_is_doing_and_then_how_it_ended(at):
    teacher, finish = at("overview"), threading.Event()

    def job(_):
        finish.wait(30)
        raise ClassError("The disk is full.")

    wait_for(teacher.session, teacher.screen, "Saving…", job, pytest.fail)
    assert driving.until(lambda: teacher.dialog).windowTitle() == "Saving…"
    finish.set()
    teacher.settle()
    assert teacher.dialog is None and teacher.banner == "The disk is full."


def test_a_damaged_file_does_not_hold_up_the_others(at, room, pupils, pick, tmp_path):
    teacher = at("share")
    pick(tmp_path / "class")
    teacher.press("Save a file for pupils")
    good, bad = tmp_path / "good.tutorbundle", tmp_path / "bad.tutorbundle"
    with join_class(tmp_path / "class.tutorbundle", tmp_path / "pc.tutorclass") as pc:
        school.say(pc, pupils[0])
        carrying.export_work(pc, good)
    bad.write_bytes(good.read_bytes()[:-40])
    pick(bad, good, good)
    teacher.press("Collect pupils' files")
    results = [result for _, result in cells(teacher.screen.receipts)]
    assert "bad.tutorbundle" in results[0] and results[1:] == ["New tries: 1", "New tries: 0"]
    assert "Files refused: 1" in teacher.banner and len(attempts.attempts(room)) == 1


def test_erasing_asks_first_and_names_the_copies_it_cannot_reach(at, room, pupils, answer, pick, tmp_path):
    school.say(room, pupils[0])
    teacher, report = at("pupils"), pick(tmp_path / "ana.pdf")
    teacher.keys("Return")
    teacher.press("Report")
    answer(False)
    teacher.press("Erase")
    assert len(roster.pupils(room)) == 3
    answer(True)
    teacher.press("Erase")
    assert str(report) in teacher.dialog.copies.toPlainText() and attempts.attempts(room) == []
    teacher.press("Close")
    assert [line[0] for line in cells(teacher.screen.table)] == ["Ben", "Chen"]


def test_old_recordings_expire_only_once_confirmed_and_their_marks_stay(at, room, pupils, answer):
    old, new = school.say(room, pupils[0]), school.say(room, pupils[0])
    room.rows("UPDATE attempts SET arrived = arrived - 40 * 86400 WHERE id = ?", old)
    teacher = at("settings")
    answer(False)
    teacher.choose(teacher.screen.keep, "30")
    assert room.settings.keep_days is None and teacher.screen.keep.currentText() == "For ever"
    answer(True)
    teacher.choose(teacher.screen.keep, "30")
    assert {one.id: one.has_recording for one in attempts.attempts(room)} == {old: False, new: True}
    teacher.keys("Ctrl+2", "Return", "Return", "Down")
    assert "has expired" in teacher.shown


def test_a_backup_brings_back_a_removed_lesson(at, room, answer):
    teacher = at("settings")
    lesson = lessons.save_lesson(room, "Unit 1", [Entry("think")])
    teacher.press("Back up now")
    lessons.remove_lesson(room, lesson.id)
    answer(True)
    teacher.press("Restore")
    assert lessons.lessons(room) == [lesson] and teacher.banner == "Restored. Put back as they were: Unit 1."


def test_what_was_done_before_the_window_closed_is_in_the_backups(at, room):
    teacher = at("overview")
    lesson = lessons.save_lesson(room, "Unit 1", [Entry("think")])
    teacher.window.close()
    room.path.unlink()
    restore(room.path)
    assert lessons.lessons(room) == [lesson]


def test_practice_of_an_older_model_is_scored_again_on_request(at, room, pupils):
    take = school.say(room, pupils[0], "seven", quality=-3, audio=encode_opus(driving.spoken("seven")))
    teacher = at("settings")
    assert "older model: 1" in teacher.shown and attempts.attempt(room, take).rank == 1
    teacher.screen.rescoring.button.click()
    teacher.settle()
    assert attempts.attempt(room, take).rank >= 4 and "nothing to score again" in teacher.shown


def test_the_class_is_renamed_and_the_language_changed(at, room):
    teacher = at("settings")
    teacher.keys("Ctrl+A")
    teacher.type("6A")
    teacher.keys("Return")
    teacher.choose(teacher.screen.language, "Español")
    assert {"6A", "Alumnos"} <= set(teacher.shown.splitlines())
