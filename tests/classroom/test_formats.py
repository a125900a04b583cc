"""Every format that the tutor has ever written still opens."""

import datetime
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.classroom.school import say
from tutor.classroom.events import Kind
from tutor.classroom.exchange import bundles, carrying
from tutor.classroom.exchange.erasure import expire_recordings
from tutor.classroom.exchange.opening import join_class
from tutor.classroom.records import Entry
from tutor.classroom.reports.summaries import class_summary
from tutor.classroom.store import log, schema
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching import assignments, attempts, codes, lessons, pin, progress, ratings, roster
from tutor.classroom.teaching.standards import can_undo_calibration, class_calibration, shipped_calibrations

FORMATS = Path(__file__).parent / "formats"
RECOVERY_CODE = "ZZZZZ-ZZZZZ-ZZZZZ-ZZZZZ"


def check(room):
    assert {event.kind for event in log.read_events(room)} >= set(Kind) - {Kind.NAMEPLATE}
    ana, fang = roster.pupils(room)
    assert (ana.strictness, ana.excused, fang.name) == (-0.5, ("R",), "王芳")
    (work,) = assignments.work_of(room, ana.id)
    think = Entry("think", "想", "TH IH1 NG K", ("sink",))
    assert (work.assignment.due, work.assignment.tries, work.done) == (datetime.date(2027, 3, 1), 2, 1)
    assert work.lesson.entries[0] == think and lessons.model_recording(room, think)
    (take,) = attempts.attempts(room, ana.id)
    assert (take.rank, take.machine_rank, take.comment, take.disputed) == (2, 3, "Tongue out", True)
    assert attempts.assessment_of(room, take.id).words[0].phones[0].heard == "S"
    assert attempts.own_recording(room, ana.id, take.id) and progress.weak_sounds(room, ana.id) == ["TH"]
    assert len(attempts.assessment_of(room, attempts.attempts(room, fang.id)[0].id).words) == 4
    assert ratings.comparisons(room)[0].worse == take.id
    assert can_undo_calibration(room, "test") and class_calibration(room, "test").thresholds.wrong == 0.8
    assert lessons.word_lists(room, ana.id)[0].title == "Mine" and roster.preferences(room, ana.id) == {"theme": "dark"}
    assert lessons.corrected(room, ana.id, Entry("read")).phones == "R EH1 D"
    assert attempts.attempt(room, say(room, ana, "ship")).rank == 5
    pin.recover(room, RECOVERY_CODE, "1357")


@pytest.fixture(autouse=True, params=["its model still ships", "its model is gone"])
def _model(request, _made_up_model, monkeypatch):
    if request.param == "its model is gone":
        monkeypatch.delitem(shipped_calibrations(), "test")


@pytest.mark.parametrize("version", range(1, schema.FORMAT + 1))
def test_class_files(version, tmp_path):
    with ClassFile.open(shutil.copyfile(FORMATS / f"class-{version}.tutorclass", tmp_path / "class")) as room:
        assert pin.has_pin(room) and pin.check_pin(room, "2468")
        check(room)


@pytest.mark.parametrize("version", range(1, bundles.FORMAT + 1))
def test_bundles(version, tmp_path):
    with join_class(FORMATS / f"teacher-{version}.tutorbundle", tmp_path / "class") as room:
        pin.recover(room, RECOVERY_CODE, "2468")
        carrying.collect(room, FORMATS / f"pupils-{version}.tutorbundle")
        check(room)


def test_a_pupils_copy_opens_with_the_code_on_her_card(tmp_path):
    with ClassFile.open(shutil.copyfile(FORMATS / "pc-2.tutorclass", tmp_path / "pc")) as pc:
        ana = roster.pupils(pc)[0].id
        assert codes.sign_in(pc, ana, (FORMATS / "card-2.txt").read_text().split())
        (take,) = attempts.attempts(pc)
        assert take.comment == "Tongue out" and attempts.own_recording(pc, ana, take.id)


def test_an_upgraded_file_has_the_tables_of_a_new_one(room, tmp_path):
    def tables(file):
        names = file.rows("SELECT type, name FROM sqlite_master ORDER BY name")
        return [(name, file.rows(f"SELECT name FROM pragma_{kind}_info(?)", name)) for kind, name in names]

    with ClassFile.open(shutil.copyfile(FORMATS / "class-1.tutorclass", tmp_path / "old")) as upgraded:
        assert tables(upgraded) == tables(room) and upgraded.value("PRAGMA journal_mode") == "delete"


def test_an_upgrade_that_is_cut_short_leaves_the_file_as_it_was(tmp_path, monkeypatch):
    path = shutil.copyfile(FORMATS / "class-1.tutorclass", tmp_path / "old")
    with monkeypatch.context() as patched, pytest.raises(ZeroDivisionError):
        patched.setattr(log, "place_tries", lambda *_: 1 / 0)
        ClassFile.open(path)
    with ClassFile.open(path) as room:
        check(room)


def test_an_upgrade_pins_tests_and_mends_what_a_wrong_clock_and_a_restore_did(tmp_path):
    path = shutil.copyfile(FORMATS / "class-1.tutorclass", tmp_path / "old")
    with closing(sqlite3.connect(path)) as file, file:
        (made_at,) = file.execute("SELECT min(made_at) FROM attempts").fetchone()
        file.execute("UPDATE attempts SET arrived = 1.42e9, made_at = 1.42e9")
        (fang,) = file.execute("SELECT pupil FROM attempts WHERE assignment IS NULL").fetchone()
        for table in ("events", "things"):
            file.execute(f"DELETE FROM {table} WHERE kind = 'pupil' AND subject = ?", [fang])
    with ClassFile.open(path) as room:
        assert min(one.made_at for one in attempts.attempts(room)).timestamp() == pytest.approx(made_at)
        assert expire_recordings(room, 30) == 0
        assert {one.pupil.name: one.attempts for one in class_summary(room)} == {"Ana": 1, "Unknown pupil": 2}
        ((test, sat),) = assignments.assigned_lessons(room)
        lessons.save_lesson(room, "Other", [Entry("cat")], sat.id)
        assert assignments.assigned_lessons(room) == [(test, sat)]
