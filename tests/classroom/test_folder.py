import errno
import os
import shutil
import socket
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.classroom.school import TONE, attempt_ids, new_class, say, signed_in
from tutor.classroom.errors import ClassError
from tutor.classroom.exchange import carrying, folder, places, tidying
from tutor.classroom.exchange.opening import create_class, join_class, known_classes, open_class
from tutor.classroom.records import Entry
from tutor.classroom.store.backups import back_up
from tutor.classroom.teaching import assignments, attempts, lessons, pin, ratings, roster


@pytest.fixture
def stick(room, tmp_path):
    (tmp_path / "stick").mkdir()
    places.use_folder(room, tmp_path / "stick")
    folder.sync(room)
    return tmp_path / "stick"


@pytest.fixture
def boot(stick, tmp_path, opened):
    return lambda name="pc": opened(join_class(stick, tmp_path / f"{name}.tutorclass"))


def hand_in(pc, pupil):
    take = say(pc, pupil)
    assert folder.hand_in(pc) == folder.Synced(present=True, sent=1)
    return take


def test_a_wiped_pc_starts_again_from_the_folder_alone(room, ana, ben, boot, monkeypatch):
    monkeypatch.delattr(socket, "socket")
    assignments.assign(room, lessons.save_lesson(room, "Unit 1", [Entry("think")]).id)
    lessons.save_model_recording(room, Entry("think"), TONE)
    before = boot("before")
    rated, _ = hand_in(before, ana), hand_in(before, ben)
    assert carrying.not_handed_in(before) == 0 and folder.sync(room).received == 2
    ratings.rate(room, rated, 2, comment="Listen again")
    folder.sync(room)
    uncollected = hand_in(before, ana)

    wiped = boot("wiped")
    folder.sync(signed_in(wiped, ana))
    assert attempt_ids(wiped) == sorted([rated, uncollected])
    assert attempts.feedback(wiped, ana)[0].comment == "Listen again"
    assert attempts.assessment_of(wiped, rated).rank == 2 and attempts.own_recording(before, ana, rated)
    assert assignments.work_of(wiped, ana) and lessons.model_recording(wiped, Entry("think"))


def test_work_waits_while_the_stick_is_out(room, ana, stick, boot):
    pc = boot()
    away = stick.rename(stick.with_name("pocket"))
    take = say(pc, ana)
    assert folder.hand_in(pc) == folder.sync(pc) == folder.Synced() and not stick.exists()
    assert carrying.not_handed_in(pc) == 1
    away.rename(stick)
    assert folder.sync(pc).sent == 1 and folder.sync(room).received == 1 and attempt_ids(room) == [take]


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS, errno.EIO])
def test_a_full_read_only_or_pulled_stick_says_so_and_loses_nothing(room, ana, boot, monkeypatch, code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    pc = boot()
    take = say(pc, ana)
    with monkeypatch.context() as patched:
        patched.setattr(zipfile.ZipFile, "writestr", fail)
        assert os.strerror(code) in str(folder.hand_in(pc).problems[0])
    assert carrying.not_handed_in(pc) == 1 and folder.sync(room) == folder.Synced(present=True)
    folder.sync(pc)
    folder.sync(room)
    assert attempt_ids(room) == [take]


def test_a_file_that_was_damaged_on_the_stick_is_written_again(room, ana, stick, boot):
    pc = boot()
    take = hand_in(pc, ana)
    (file,) = stick.glob("*/pupils/*/*")
    file.write_bytes(file.read_bytes()[:300])
    assert "damaged" in str(folder.sync(room).problems[0])
    assert folder.sync(pc).sent == 1 and folder.sync(room).problems == [] and attempt_ids(room) == [take]


def test_the_teachers_files_are_written_again_when_damaged_or_lost(room, ana, stick, boot):
    take = hand_in(boot("first"), ana)
    folder.sync(room)
    for file in stick.glob("*/teacher/*"):
        file.write_bytes(b"")
    with pytest.raises(ClassError, match="damaged"):
        boot("second")
    folder.sync(room)
    assert roster.pupils(boot("second")) == roster.pupils(room)
    for subfolder in list(stick.glob("*/*")):
        shutil.rmtree(subfolder)
    folder.sync(room)
    third = boot("third")
    folder.sync(signed_in(third, ana))
    assert attempts.assessment_of(third, take)


def test_twenty_pcs_write_at_once_while_the_teacher_collects_and_joins_files(room, ana, ben, stick, boot, monkeypatch):
    monkeypatch.setattr(tidying, "_MOST_FILES", 8)
    pcs = [boot(f"pc{number}") for number in range(20)]

    def lesson(pc):
        return [(say(pc, pupil), folder.hand_in(pc))[0] for pupil in (ana, ben, ana)]

    with ThreadPoolExecutor(20) as threads:
        running = [threads.submit(lesson, pc) for pc in pcs]
        while not all(one.done() for one in running):
            assert folder.sync(room).problems == []
    folder.sync(room)
    assert not any(map(carrying.not_handed_in, pcs))
    assert attempt_ids(room) == sorted(take for one in running for take in one.result())
    assert len(list(stick.glob("*/pupils/*/*"))) < 16


def test_nothing_is_written_when_nothing_has_changed_even_with_two_teachers_pcs(room, ana, stick, boot):
    code = pin.set_pin(room, "2468")
    take = hand_in(boot(), ana)
    folder.sync(room)
    laptop = boot("laptop")
    pin.recover(laptop, code, "2468")
    folder.sync(laptop)
    assert attempts.recording(laptop, take)
    roster.add_pupil(laptop, "Dee")
    for copy in (laptop, room) * 3:
        folder.sync(copy)
    files, revision = set(stick.rglob("*")), room.revision
    for copy in (laptop, room):
        folder.sync(copy)
    assert (set(stick.rglob("*")), room.revision) == (files, revision)
    assert roster.pupils(boot("new")) == roster.pupils(room) == roster.pupils(laptop)


def test_a_share_with_several_classes_asks_which(room, stick, tmp_path, opened):
    other = opened(new_class(tmp_path / "6a.tutorclass"))
    places.use_folder(other, stick)
    folder.sync(other)
    with pytest.raises(ClassError, match="several classes"):
        join_class(stick)
    assert opened(join_class(places.class_folder(other))).id == other.id
    with pytest.raises(ClassError, match="no class folder"):
        join_class(room.path.parent)


def test_a_class_and_its_folder_on_one_stick_find_each_other_at_a_new_mount_point(tmp_path):
    with new_class(tmp_path / "E" / "data" / "5b.tutorclass") as room:
        places.use_folder(room, tmp_path / "E")
    (tmp_path / "E").rename(tmp_path / "F")
    with open_class(tmp_path / "F" / "data" / "5b.tutorclass") as room:
        assert folder.sync(room).present and places.class_folder(room).parent == tmp_path / "F"


def test_the_teachers_own_folder_leads_back_to_the_teachers_class(tmp_path):
    with create_class("5B") as created, create_class("4A") as lost:
        places.use_folder(created, tmp_path)
        folder.sync(created)
        back_up(lost)
    lost.path.unlink()
    with open_class(tmp_path) as found:
        assert found.is_teachers
    assert [(known.name, known.path) for known in known_classes()] == [("5B", created.path), (None, lost.path)]
    with open_class(tmp_path) as found:
        back_up(found)
    found.path.write_bytes(b"torn")
    with open_class(tmp_path) as restored:
        assert restored.is_teachers


def test_a_pupils_damaged_copy_makes_way_for_a_new_one(room, stick):
    with open_class(stick) as pc:
        pass
    pc.path.write_bytes(b"torn")
    with open_class(stick) as again:
        assert roster.pupils(again) == roster.pupils(room)
