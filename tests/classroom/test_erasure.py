import datetime
import time

import msgspec
import pytest

from tests.classroom.school import TEACHERS_KEYS, attempt_ids, carry, say, signed_in
from tutor.classroom.errors import DamagedClassFileError
from tutor.classroom.exchange import carrying, folder, places
from tutor.classroom.exchange.bundles import read_bundle
from tutor.classroom.exchange.erasure import erase_pupil, expire_recordings
from tutor.classroom.exchange.opening import join_class
from tutor.classroom.exchange.upkeep import keep_up
from tutor.classroom.parcels import unpacker_for_teacher
from tutor.classroom.records import Entry
from tutor.classroom.store import backups, database, sealed
from tutor.classroom.store.classfile import ClassFile, is_class_file
from tutor.classroom.store.database import Database
from tutor.classroom.teaching import assignments, attempts, lessons, ratings, restoring, roster
from tutor.classroom.teaching.moving import move_attempt

NAME, VOICE, COMMENT = "Xiomara Quetzal", b"her own voice " * 400, "Well done, little Xio"


@pytest.fixture
def stick(room, tmp_path):
    (tmp_path / "stick").mkdir()
    places.use_folder(room, tmp_path / "stick")
    return tmp_path / "stick"


def opened_by_teacher(bundle):
    key = TEACHERS_KEYS[read_bundle(bundle).manifest.class_id]
    return msgspec.msgpack.encode(read_bundle(bundle, None, key).contents)


def unsealed_by_teacher(class_file):
    with Database(class_file) as room:
        unpack = unpacker_for_teacher(TEACHERS_KEYS[room.id])
        return msgspec.msgpack.encode(
            [unpack(parcel) for origin in sealed.Origin for parcel in sealed.held(room, origin)]
        )


def traces(*folders):
    """The files that hold her name, voice or comment, even under seal."""
    found = set()
    for file in (file for one in folders for file in one.rglob("*") if file.is_file()):
        data = file.read_bytes()
        if data.startswith(b"PK"):
            data += opened_by_teacher(file)
        elif is_class_file(file):
            data += unsealed_by_teacher(file)
        found |= {(file, trace) for trace in (NAME.encode(), VOICE[:28], COMMENT.encode()) if trace in data}
    return found


@pytest.fixture
def xio(room, ana, stick, tmp_path, opened):
    """Her id and her PC, after work that has reached the folder, the teacher and a backup."""
    pupil = roster.add_pupil(room, NAME).id
    folder.sync(room)
    pc = opened(join_class(stick, tmp_path / "pc" / "5b.tutorclass"))
    take = say(pc, pupil, audio=VOICE)
    lessons.save_word_list(pc, pupil, NAME, [Entry("cat")])
    say(pc, ana)
    folder.sync(pc)
    folder.sync(room)
    ratings.rate(room, take, 4, comment=COMMENT)
    folder.sync(room)
    backups.back_up(room)
    return pupil, pc


def test_erasing_leaves_no_trace_and_no_old_bundle_or_backup_brings_her_back(room, ana, stick, xio, tmp_path):
    pupil, pc = xio
    old_work, old_class = tmp_path / "work.tutorbundle", tmp_path / "class.tutorbundle"
    carrying.export_work(pc, old_work)
    carrying.collect(room, old_work)
    carrying.publish(room, old_class)
    places = (room.path.parent, stick, pc.path.parent)
    assert all(traces(place) for place in (*places, backups.backup_folder(room.path)))

    unreached = erase_pupil(room, pupil)
    assert (unreached.files, unreached.folder, unreached.bundles) == ((), None, (old_class, old_work))
    assert not traces(room.path.parent, stick)

    say(pc, pupil, audio=VOICE)
    folder.hand_in(pc)
    for copy in (pc, room):
        folder.sync(copy)
        carrying.collect(copy, old_work)
        carrying.collect(copy, old_class)
    restoring.restore(room.path, backups.backups(room.path)[-1].path)
    assert not traces(*places)
    assert [one.pupil for one in attempts.attempts(room)] == [ana] and len(roster.pupils(pc)) == 3


def test_a_backup_that_is_open_is_named_and_cleaned_later(room, xio, monkeypatch):
    backup = backups.backups(room.path)[0].path
    monkeypatch.setattr(database, "_PATIENCE_SECONDS", 0)
    with ClassFile.open(backup) as elsewhere, elsewhere.reading():
        attempt_ids(elsewhere)
        assert erase_pupil(room, xio[0]).files == (backup,)
    keep_up(room)
    assert not traces(room.path.parent)


def test_an_absent_folder_is_named_and_cleaned_when_it_is_back(room, stick, xio):
    away = stick.rename(stick.with_name("pocket"))
    unreached = erase_pupil(room, xio[0])
    assert unreached.folder == places.class_folder(room) and str(stick) in "".join(unreached.describe())
    away.rename(stick)
    folder.sync(room)
    assert not traces(stick)


def test_a_former_class_folder_is_named(room, stick, xio):
    former = places.class_folder(room)
    places.use_folder(room, None)
    assert erase_pupil(room, xio[0]).bundles == (former,)


def test_the_computers_that_she_worked_on_are_named(room, ana, new_pc, tmp_path, monkeypatch):
    pc = new_pc()
    with monkeypatch.context() as patched:
        patched.setattr("platform.node", lambda: "LAB-07")
        say(pc, ana)
    carry(pc, room)
    assert erase_pupil(room, ana).computers == ("LAB-07",)


def test_a_namesakes_label_passes_to_nobody_else(room, ana):
    first, *_ = roster.add_pupils(room, [{"name": "Li Wei"}] * 3)
    erase_pupil(room, first.id)
    roster.edit_pupil(room, ana, name="Li Wei")
    assert [one.label for one in roster.pupils(room)] == ["Li Wei (4)", "Ben", "Chen", "Li Wei (2)", "Li Wei (3)"]


def test_erasure_follows_a_moved_voice(room, ana, ben, stick):
    kept = move_attempt(room, say(room, ben), ana)
    wrongly_named = say(room, ana, audio=VOICE)
    folder.sync(room)
    backups.back_up(room)
    move_attempt(room, wrongly_named, ben)
    erase_pupil(room, ben)
    assert attempt_ids(room) == [kept.id] and not traces(room.path.parent, stick)


def test_erasure_names_the_bundle_that_a_moved_voice_came_in(room, ana, ben, new_pc):
    pc = new_pc()
    wrongly_named = say(pc, ana)
    carry(pc, room)
    move_attempt(room, wrongly_named, ben)
    assert pc.path.with_suffix(".carried") in erase_pupil(room, ben).bundles


def test_recordings_expire_everywhere_while_scores_stay(room, stick, xio, tmp_path, monkeypatch):
    pupil, pc = xio
    carrying.export_work(pc, tmp_path / "old.tutorbundle")
    assert expire_recordings(room, 30) == 0
    roster.change_settings(room, keep_days=30)
    later = time.time() + 31 * 86_400
    monkeypatch.setattr(time, "time", lambda: later)
    recent = say(room, pupil, made_at=0)
    keep_up(room)
    carrying.collect(room, tmp_path / "old.tutorbundle")
    folder.sync(room)
    folder.sync(pc)
    assert VOICE[:28] not in {trace for _, trace in traces(room.path.parent, stick, pc.path.parent)}
    new, old = attempts.attempts(room, pupil)
    assert (new.id, new.has_recording, old.has_recording, old.rank) == (recent, True, False, 4)
    assert attempts.assessment_of(room, old.id).words[0].phones


def test_a_backup_is_made_on_each_day_with_changes_and_few_are_kept(room, ana):
    def next_day():
        newest = backups.backups(room.path)[0].path
        newest.rename(newest.with_name(newest.name.replace(str(datetime.date.today()), "2020-01-01")))

    backups.backup_folder(room.path).mkdir()
    (backups.backup_folder(room.path) / ".0001_cut_short.part").touch()
    for _ in range(7):
        say(room, ana)
        keep_up(room)
        keep_up(room)
        next_day()
    keep_up(room)
    assert [backup.number for backup in backups.backups(room.path)] == [7, 6, 5, 4, 3]
    assert len(list(backups.backup_folder(room.path).iterdir())) == 5


def test_restoring_undoes_mistakes_on_every_pc_and_keeps_newer_work(room, ana, new_pc):
    lesson = lessons.save_lesson(room, "Unit 1", [Entry("think")])
    work = assignments.assign(room, lesson.id)
    backups.back_up(room)
    lessons.remove_lesson(room, lesson.id)
    roster.edit_pupil(room, ana, name="Oops", excused=["TH"])
    take, pc = say(room, ana), new_pc()
    restoring.restore(room.path)
    carry(room, pc)
    for copy in (room, signed_in(pc, ana)):
        assert assignments.assigned_lessons(copy) == [(work, lesson)] and attempt_ids(copy) == [take]
        assert (roster.pupil(copy, ana).name, roster.pupil(copy, ana).excused) == ("Ana", ())


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:9000], lambda data: bytes(99) + data[99:]])
def test_a_damaged_class_comes_back_from_its_backup_and_the_folder(room, ana, xio, opened, damage):
    _, pc = xio
    say(pc, ana)
    folder.hand_in(pc)
    for name in ("Anna", "Annie", "Anne"):
        roster.edit_pupil(room, ana, name=name)
    carry(room, pc)
    room.close()
    room.path.write_bytes(damage(room.path.read_bytes()))
    with pytest.raises(DamagedClassFileError, match="backup"):
        ClassFile.open(room.path)
    restoring.restore(room.path)
    restored = opened(ClassFile.open(room.path))
    folder.sync(restored)
    assert len(attempt_ids(restored)) == 3 and set(attempt_ids(pc)) < set(attempt_ids(restored))
    roster.edit_pupil(restored, ana, name="Anita")
    carry(restored, pc)
    assert roster.pupil(pc, ana).name == "Anita"
