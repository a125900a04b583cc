"""Every format that the tutor has ever written still opens."""

import datetime
import shutil
from pathlib import Path

import pytest

from tests.classroom.school import say
from tutor.classroom.events import Kind
from tutor.classroom.exchange import bundles, carrying
from tutor.classroom.exchange.opening import join_class
from tutor.classroom.records import Entry
from tutor.classroom.store import log, schema
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching import assignments, attempts, lessons, pin, progress, ratings, roster
from tutor.classroom.teaching.standards import can_undo_calibration, class_calibration, shipped_calibrations

FORMATS = Path(__file__).parent / "formats"


def check(room):
    assert {event.kind for event in log.read_events(room)} == set(Kind)
    ana, fang = roster.pupils(room)
    assert (ana.picture_code, ana.strictness, ana.excused, fang.name) == (("cat", "sun"), -0.5, ("R",), "王芳")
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
    pin.recover(room, "ZZZZZ-ZZZZZ-ZZZZZ-ZZZZZ", "1357")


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
        carrying.collect(room, FORMATS / f"pupils-{version}.tutorbundle")
        check(room)
