"""A teacher's class in a portable folder that pupils may use too."""

import random
import sys

import pytest

from tests.classroom import school
from tests.classroom.curious import all_that_can_be_read
from tutor.classroom.exchange import folder
from tutor.classroom.exchange.opening import create_class, known_classes
from tutor.classroom.exchange.portable import move_to_this_computer
from tutor.classroom.store import backups
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching import pin, ratings, roster
from tutor.ui.settings import remember_class, remembered_class
from tutor.ui.teacher.desk import Desk

VOICE = random.Random(1).randbytes(1_500)


@pytest.fixture
def stick(tmp_path, monkeypatch):
    (tmp_path / "stick" / "data").mkdir(parents=True)
    monkeypatch.delenv("TUTOR_DATA")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "stick" / "tutor"))
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "teachers computer")
    return tmp_path / "stick"


@pytest.fixture(autouse=True)
def room(stick):
    with create_class("5B") as room:
        school.TEACHERS_KEYS[room.id] = room.key
        roster.add_pupils(room, [{"name": name} for name in ("Ana", "Ben", "Chen")])
        pin.set_pin(room, "2468")
        yield room


def test_the_class_moves_out_and_pupils_go_on_with_a_sealed_copy(at, room, pupils, stick, tmp_path, monkeypatch):
    ana, ben, _ = pupils
    his, key = school.say(room, ben, audio=VOICE), room.key
    ratings.rate(room, his, 2, comment="Ben mumbles")
    backups.back_up(room)
    teacher = at("overview")
    teacher.press("Move my class to this computer")

    assert teacher.dialog is None and isinstance(teacher.desk, Desk)
    assert remembered_class() == teacher.room.path and not teacher.room.path.is_relative_to(stick)
    assert pin.check_pin(teacher.room, "2468") and len(backups.own_backups(teacher.room)) == 2
    assert teacher.room.attachment(his, "opus") == VOICE
    assert sorted(known.is_teachers for known in known_classes()) == [False, True]
    readable = all_that_can_be_read([stick], code=school.card(room, ana))
    assert not [secret for secret in (key, VOICE, b"Ben mumbles") if secret in readable]

    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "pupils computer")
    with ClassFile.open(remembered_class()) as pc:
        assert school.attempt_ids(school.signed_in(pc, ben)) == [his]
        hers = school.say(pc, ana)
        folder.sync(pc)
    folder.sync(teacher.room)
    assert school.attempt_ids(teacher.room) == sorted([his, hers])


def test_a_pupils_copy_on_the_teachers_computer_hides_nothing_and_loses_nothing(room, pupils, tmp_path):
    remember_class(room)
    (there := tmp_path / "teachers computer" / "classes" / room.path.name).parent.mkdir(parents=True)
    with school.pupils_copy(room, there) as pc:
        both = school.say(pc, pupils[0]), school.say(room, pupils[1])
    assert remembered_class() == room.path
    with move_to_this_computer(room) as moved:
        assert school.attempt_ids(moved) == sorted(both) and not pin.check_pin(moved, "1111")


def test_the_teacher_is_asked_until_they_answer(at, room):
    teacher = at("overview")
    for answer in ("Cancel", "Only I use this folder"):
        teacher.press(answer)
        teacher.window.current.unlock()
        teacher.settle()
    assert teacher.dialog is None and room.is_teachers
