"""Sync tools, restores, wrong clocks, retakes and disks that go away."""

import datetime
import errno
import os
import re
import shutil
import subprocess
import sys
import time
import zipfile
from pathlib import Path, PureWindowsPath

import pytest

import tutor
from tests.classroom.school import attempt_ids, carry, replace_with_backup, say, signed_in
from tests.classroom.test_erasure import NAME, VOICE, traces
from tutor.classroom.errors import ClassFileError
from tutor.classroom.events import Kind
from tutor.classroom.exchange import carrying, folder, places
from tutor.classroom.exchange.erasure import erase_pupil, expire_recordings
from tutor.classroom.exchange.opening import join_class
from tutor.classroom.exchange.upkeep import keep_up
from tutor.classroom.importing import add_roster, preview_roster
from tutor.classroom.records import Entry
from tutor.classroom.reports import gradebook, summaries
from tutor.classroom.store import attempt_rows, backups, database
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching import assignments, attempts, lessons, pin, ratings, restoring, roster
from tutor.tables import parse_table

DAY, YEAR = 86_400, 365 * 86_400


@pytest.fixture
def place(room, tmp_path):
    (tmp_path / "Shared").mkdir()
    places.use_folder(room, tmp_path / "Shared")
    folder.sync(room)
    return places.class_folder(room)


@pytest.fixture
def pc(place, tmp_path, opened):
    return opened(join_class(place, tmp_path / "pc" / "5b.tutorclass"))


@pytest.fixture
def clock(monkeypatch):
    """Sets how far off the time is."""
    real = time.time
    return lambda seconds: monkeypatch.setattr(time, "time", lambda: real() + seconds)


def handed_in(pc, pupil, **more):
    """The attempt and its file."""
    before = set(places.class_folder(pc).glob("pupils/*/*"))
    take = say(pc, pupil, **more)
    folder.hand_in(pc)
    (file,) = set(places.class_folder(pc).glob("pupils/*/*")) - before
    return take, file


def moved(file, new):
    new.parent.mkdir(parents=True, exist_ok=True)
    return file.rename(new)


COPIES = {
    "a copy of the folder": lambda place, file: place.with_name(f"{place.name} (1)") / file.relative_to(place),
    "a copy named the other way": lambda place, file: (
        place.with_name(f"Copy of {place.name}") / file.relative_to(place)
    ),
    "a copy of its parent": lambda place, file: place.parent.with_name("Shared (1)") / file.relative_to(place.parent),
    "a copy of a subfolder": lambda place, file: place / "pupils (1)" / f"{file.parent.name} 2" / file.name,
    "a conflicted name": lambda place, file: file.with_stem(f"{file.stem}.sync-conflict-20270104-LAB7"),
    "another ending": lambda place, file: file.with_suffix(".bak"),
    "the name that version 1 gave up on": lambda place, file: file.with_suffix(".damaged"),
    "a folder of old versions": lambda place, file: place / ".stversions" / file.name,
}


@pytest.mark.parametrize(
    "arriving", [lambda data: b"", lambda data: data[:900], lambda data: data[:900].ljust(len(data), b"\0")]
)
def test_a_file_that_is_still_arriving_is_read_once_it_is_whole(room, ana, place, pc, arriving):
    take, file = handed_in(pc, ana)
    whole = file.read_bytes()
    file.write_bytes(arriving(whole))
    for _ in range(2):
        assert "still arriving" in str(folder.sync(room).problems[0])
    file.write_bytes(whole)
    assert folder.sync(room) == folder.Synced(present=True, received=1)
    assert attempts.recording(room, take) and list(file.parent.iterdir()) == [file]


def test_a_teachers_file_that_is_still_arriving_is_read_once_it_is_whole(room, place, pc):
    before = set(place.glob("teacher/*"))
    roster.add_pupil(room, "Dee")
    folder.sync(room)
    (file,) = set(place.glob("teacher/*")) - before
    whole = file.read_bytes()
    file.write_bytes(whole[:500])
    assert folder.sync(pc).problems
    file.write_bytes(whole)
    assert not folder.sync(pc).problems and roster.pupils(pc)[-1].name == "Dee"


def test_one_read_error_loses_nothing(room, ana, place, pc, monkeypatch):
    def fail(*_):
        raise OSError(errno.EIO, os.strerror(errno.EIO))

    take, file = handed_in(pc, ana)
    with monkeypatch.context() as patched:
        patched.setattr(zipfile.ZipExtFile, "read", fail)
        assert os.strerror(errno.EIO) in str(folder.sync(room).problems[0])
    assert list(file.parent.iterdir()) == [file]
    assert folder.sync(room).received == 1 and attempts.recording(room, take)


def test_a_file_that_never_arrives_leaves_the_folder_after_a_week(room, ana, place, pc, clock):
    _, file = handed_in(pc, ana)
    file.write_bytes(cut_short := file.read_bytes()[:900])
    for days in (0, 6, 8):
        clock(days * DAY)
        assert folder.sync(room).problems
    assert folder.sync(room).problems == [] and not list(file.parent.iterdir())
    assert [one.read_bytes() for one in backups.backup_folder(room.path).glob("*.damaged*")] == [cut_short]


@pytest.mark.parametrize("copy", COPIES)
def test_work_that_lies_only_in_a_sync_tools_copy_is_collected(room, ana, place, pc, copy):
    take, file = handed_in(pc, ana)
    moved(file, COPIES[copy](place, file))
    (place / "notes.txt").write_text("Not the tutor's")
    assert folder.sync(room) == folder.Synced(present=True, received=1) and attempts.recording(room, take)
    assert (place / "notes.txt").exists()


def test_a_wiped_pc_starts_from_a_folder_that_has_copies_or_from_a_copy(room, ana, place, tmp_path, opened):
    copy = shutil.copytree(place, place.with_name(f"{place.name} (1)"))
    takes = [
        handed_in(opened(join_class(source, tmp_path / source.name[:5] / "c")), ana)[0]
        for source in (place.parent, copy)
    ]
    assert folder.sync(room).received == 2 and attempt_ids(room) == sorted(takes)


@pytest.mark.parametrize("copy", COPIES)
@pytest.mark.parametrize("deletion", ["erasure", "expiry"])
def test_erasure_and_expiry_reach_a_sync_tools_copies(room, ana, place, pc, tmp_path, copy, deletion):
    pupil = roster.add_pupil(room, NAME).id
    for machine in (room, pc):
        folder.sync(machine)
    kept, _ = handed_in(pc, ana)
    _, file = handed_in(pc, pupil, audio=VOICE)
    folder.sync(room)
    for original in (file, *place.glob("teacher/*")):
        (new := COPIES[copy](place, original)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(original, new)
    shares = list(tmp_path.glob("Shared*"))
    assert len({file for file, trace in traces(*shares) if trace in VOICE}) == 2
    if deletion == "erasure":
        erase_pupil(room, pupil)
        assert not traces(*shares) and attempt_ids(room) == [kept]
    else:
        expire_recordings(room, 0)
        folder.sync(room)
        assert not [file for file, trace in traces(*shares) if trace in VOICE]


def test_a_copy_that_turns_up_after_the_expiry_is_cleaned_too(room, ana, place, pc):
    _, file = handed_in(pc, ana, audio=VOICE)
    late = file.read_bytes()
    folder.sync(room)
    expire_recordings(room, 0)
    folder.sync(room)
    file.with_stem("late").write_bytes(late)
    folder.sync(room)
    assert not traces(place, room.path.parent)


@pytest.mark.parametrize(
    "deletion", [lambda room, pupil: erase_pupil(room, pupil), lambda room, _: expire_recordings(room, 0)]
)
def test_erasure_and_expiry_reach_damaged_and_copied_class_files_and_backups(room, ana, deletion):
    say(room, ana, audio=VOICE)
    backup, kept = backups.back_up(room).path, backups.backup_folder(room.path)
    say(room, ana, audio=VOICE)
    keep_up(room)
    (kept / "0123456789abcdef.damaged").write_bytes(b"torn" + backup.read_bytes())
    shutil.copy(backup, backup.with_stem(f"{backup.stem} (1)"))
    shutil.copytree(kept, kept.with_name(f"{kept.name} (1)"))
    shutil.copy(room.path, room.path.with_stem("5b-LAPTOP"))
    assert len(traces(room.path.parent)) == 10
    deletion(room, ana)
    assert not traces(room.path.parent)


def test_rebuilding_the_file_puts_nothing_in_the_hosts_temp_folder(room, ana, ben, tmp_path):
    for number in range(20):
        say(room, ben, audio=bytes([number]) * 400_000)
    backups.back_up(room)
    (temp := tmp_path / "temp").mkdir()

    def touches_temp(*arguments):
        """SQLite deletes such a file as soon as it has made it, which only the folder's date shows."""
        os.utime(temp, (0, 0))
        places = dict.fromkeys(("SQLITE_TMPDIR", "TMPDIR", "TMP"), str(temp))
        subprocess.run([sys.executable, *map(str, arguments)], env=os.environ | places, check=True, capture_output=True)
        return temp.stat().st_mtime != 0

    assert not touches_temp("-m", "tutor", "class", "erase", room.path, "Ana", "--yes")
    assert touches_temp("-c", "import sqlite3, sys; sqlite3.connect(sys.argv[1]).execute('VACUUM')", room.path)


def test_a_class_lost_on_its_first_day_comes_back_whole(room, ana):
    keep_up(room)
    pin.set_pin(room, "2468")
    lesson, pupil = lessons.save_lesson(room, "Unit 1", [Entry("think")]), roster.add_pupil(room, "Dee")
    take = say(room, pupil)
    backups.keep_backed_up(room)
    room.path.unlink()
    restored = restoring.restore(room.path)
    assert lessons.lessons(room) == [lesson] and attempts.recording(room, take) and not pin.check_pin(room, "0000")
    assert restored.describe()[-1] == "Pupils: 4. Lessons: 1. Attempts: 1."


def test_a_damaged_backup_gives_way_to_the_one_before(room, ana):
    first, _ = say(room, ana), backups.back_up(room)
    backups.back_up(room).path.write_bytes(b"torn")
    room.path.unlink()
    assert restoring.restore(room.path).backup.name.startswith("0001") and attempt_ids(room) == [first]


def test_naming_an_old_backup_of_a_lost_class_drops_nothing_that_a_newer_one_has(room, ana):
    old = backups.back_up(room).path
    roster.edit_pupil(room, ana, name="Oops")
    take, _ = say(room, roster.add_pupil(room, "Dee")), backups.back_up(room)
    room.path.unlink()
    assert restoring.restore(room.path, old).undone == ((Kind.PUPIL, "Ana"),)
    assert attempt_ids(room) == [take] and [one.name for one in roster.pupils(room)] == ["Ana", "Ben", "Chen", "Dee"]


def test_a_restore_says_what_it_undid_and_what_it_lacks(room, ana):
    lesson = lessons.save_lesson(room, "Unit 1", [Entry("think")])
    backup = backups.back_up(room).path
    lessons.save_lesson(room, "Unit 1", [Entry("ship")], lesson.id)
    assert restoring.restore(room.path).describe()[:2] == [
        "Put back as it was: lesson “Unit 1”.",
        "Nothing that was added since has been dropped.",
    ]
    assert re.match(
        r"Anything after \d{4}-.* is missing, until a sync", replace_with_backup(room, backup).describe()[0]
    )


@pytest.mark.parametrize("added_again", ["never", "before collecting", "after collecting"])
def test_after_a_restore_to_before_a_pupil_was_added_her_work_shows_and_is_erased_with_her(room, new_pc, added_again):
    backup = backups.back_up(room).path
    pupil = roster.add_pupil(room, NAME)
    pc = new_pc()
    say(pc, pupil, audio=VOICE)
    replace_with_backup(room, backup)
    if added_again == "before collecting":
        roster.add_pupil(room, NAME)
    carry(pc, room)
    if added_again == "after collecting":
        add_roster(room, preview_roster(room, parse_table(NAME)))
    assert [(one.pupil.label, one.attempts) for one in summaries.class_summary(room) if one.pupil.name == NAME] == [
        (NAME, 1)
    ]
    carry(room, pc)
    assert len(attempts.attempts(signed_in(pc, pupil))) == 1
    for bundle in erase_pupil(room, roster.find_pupil(roster.pupils(room), NAME).id).bundles:
        bundle.unlink()
    assert not traces(room.path.parent)


@pytest.mark.parametrize("error", [-12 * YEAR, -57 * YEAR, -40 * DAY, 9 * YEAR])
def test_a_sync_on_a_wrong_clock_redates_nothing_and_deletes_nothing(room, ana, pc, clock, error):
    roster.change_settings(room, keep_days=30)
    earlier, (today, _) = say(room, ana), handed_in(pc, ana)
    for off in (error, 0, 29 * DAY):
        clock(off)
        folder.sync(room)
        keep_up(room)
        found = {one.id: (one.made_at.date(), one.has_recording) for one in attempts.attempts(room)}
        assert found == dict.fromkeys((earlier, today), (datetime.date.today() if not off else found[earlier][0], True))
    clock(31 * DAY)
    assert expire_recordings(room, 30) == 2


@pytest.mark.parametrize("error", [-12 * YEAR, -40 * DAY, 9 * YEAR])
def test_a_clock_that_is_wrong_for_weeks_and_then_put_right_deletes_nothing_early(room, ana, clock, error):
    roster.change_settings(room, keep_days=30)
    for off in (0, error, error + 8 * DAY, error + 15 * DAY, 16 * DAY, 24 * DAY):
        clock(off)
        say(room, ana)
        keep_up(room)
        assert all(one.has_recording for one in attempts.attempts(room))
    clock(55 * DAY)
    assert expire_recordings(room, 30) == 6


def test_a_date_that_the_teachers_machine_corrected_is_the_same_on_the_pupils(room, ana, new_pc, clock):
    pc = new_pc()
    take = say(pc, ana, made_at=0)
    carry(pc, room)
    clock(5 * DAY)
    assert attempts.attempt(signed_in(new_pc("later"), ana), take).made_at == attempts.attempt(room, take).made_at


@pytest.fixture
def test(room):
    return assignments.assign(room, lessons.save_lesson(room, "Friday", [Entry("think"), Entry("ship")]).id, tries=1)


def mark(room, test):
    return summaries.word_map(room, assignment_id=test.id).cell(0, 0)


@pytest.mark.parametrize("collected", ["one by one", "together"])
def test_a_retake_on_a_less_used_pc_does_not_replace_the_mark(room, ana, test, place, pc, tmp_path, opened, collected):
    less_used = opened(join_class(place, tmp_path / "less used"))
    for _ in range(5):
        say(pc, ana, "cat")
    first = say(pc, ana, "think", "TH", assignment=test, made_at=time.time() - 60)
    folder.hand_in(pc)
    if collected == "one by one":
        folder.sync(room)
    say(less_used, ana, "think", assignment=test, made_at=time.time() - (0 if collected == "together" else 600))
    folder.hand_in(less_used)
    for machine in (room, less_used):
        folder.sync(machine)
    assert mark(room, test) == (3, 2, 1) and assignments.work_of(less_used, ana)[0].items[0].best_rank == 3
    assignments.set_void(room, first, True)
    assert mark(room, test) == (5, 1, 0)
    assignments.set_void(room, first, False)
    assert mark(room, test) == (3, 2, 1)


def test_a_void_try_is_given_back_to_the_pupil(room, ana, test, new_pc):
    assignments.set_void(room, say(room, ana, "think", "TH", assignment=test), True)
    assert assignments.work_of(signed_in(new_pc(), ana), ana)[0].items[0].tries_left == 1


@pytest.mark.parametrize(
    "change",
    [
        lambda room, test: lessons.save_lesson(room, "Other", [Entry("cat"), Entry("thinks")], test.lesson),
        lambda room, test: assignments.withdraw(room, test.id),
        lambda room, test: lessons.remove_lesson(room, test.lesson),
    ],
    ids=["edited", "withdrawn", "removed"],
)
def test_a_test_that_was_sat_keeps_its_marks_in_the_gradebook(room, ana, test, change):
    say(room, ana, "think", "TH", assignment=test)
    before = gradebook.gradebook(room)
    change(room, test)
    assert (
        gradebook.gradebook(room) == before
        and "Friday (test): mean rank" in before[0]
        and mark(room, test) == (3, 1, 0)
    )
    assert [work.done for work in summaries.pupil_report(room, ana).work] == [1]


def test_a_withdrawn_test_leaves_the_pupils_list_and_the_gradebook_too_if_nobody_sat_it(room, ana, test):
    assignments.withdraw(room, test.id)
    assert assignments.work_of(room, ana) == summaries.work_reports(room) == []


def test_only_practice_that_is_still_open_follows_an_edit_on_every_pc(room, ana, test, new_pc):
    for due in (datetime.date.today() - datetime.timedelta(1), None):
        assignments.assign(room, test.lesson, due=due)
    edited = lessons.save_lesson(room, "Friday", [Entry("cat")], test.lesson)
    assert edited.revision != test.revision
    for copy in (room, new_pc()):
        assert [len(lesson.entries) for _, lesson in assignments.assigned_lessons(copy)] == [2, 2, 1]


def test_a_class_on_a_stick_that_is_pulled_out_says_so_and_goes_on_when_it_is_back(room, ana, tmp_path):
    first = say(room, ana)
    assert list(room.path.parent.iterdir()) == [room.path], "all of it is in one file, with no shared memory"
    shutil.copytree(room.path.parent, tmp_path / "pocket")
    shutil.rmtree(room.path.parent)
    with pytest.raises(ClassFileError, match="unplugged"):
        say(room, ana)
    assert room.settings.name == "5B" and not room.path.parent.exists()
    (tmp_path / "pocket").rename(room.path.parent)
    assert sorted([first, say(room, ana)]) == attempt_ids(room)


def test_a_pupil_stays_signed_in_while_a_stick_is_out_or_another_pc_uses_the_same_file(room, ana, ben, new_pc, opened):
    pc = new_pc()
    other = opened(ClassFile.open(pc.path))
    first, his = say(pc, ana), say(other, ben)
    roster.add_pupil(room, "Dee")
    carry(room, other)
    away = pc.path.rename(pc.path.with_name("away"))
    with pytest.raises(ClassFileError, match="unplugged"):
        attempts.attempts(pc)
    away.rename(pc.path)
    assert (attempt_ids(pc), attempt_ids(other), len(roster.pupils(pc))) == ([first], [his], 4)
    assert carry(pc, room).attempts == 2


@pytest.mark.parametrize("name", ["5b-LAPTOP7", "5b (1)", "5b (Sam's conflicted copy 2027-01-04)"])
def test_a_class_in_a_synced_folder_follows_a_replaced_file_and_takes_in_a_conflicted_copy(room, ana, tmp_path, name):
    with ClassFile.open(shutil.copy(room.path, tmp_path / "on the laptop")) as laptop:
        there = say(laptop, ana)
    here = say(room, ana)
    ratings.rate(room, here, 2)
    room.path.rename(room.path.with_stem(name))
    laptop.path.rename(room.path)
    with ClassFile.open(shutil.copy(room.path, room.path.with_stem("5b to play with"))) as by_hand:
        say(by_hand, ana)
    assert attempt_ids(room) == [there]
    keep_up(room)
    assert attempt_ids(room) == sorted([here, there]) and attempts.attempt(room, here).rank == 2


@pytest.mark.parametrize(
    ("path", "address"),
    [(r"\\server\share\5 b#.tutorclass", "file:////server/share/5%20b%23.tutorclass"), (r"E:\5b", "file:///E:/5b")],
)
def test_sqlite_is_given_a_windows_share_or_drive_in_the_form_that_it_takes(path, address, monkeypatch):
    monkeypatch.setattr(database.sqlite3, "connect", lambda given, **_: given)
    assert database.connect(PureWindowsPath(path)) == f"{address}?mode=rw"


def test_a_pupils_copy_takes_in_the_work_of_a_conflicted_one_and_erases_there_too(room, ana, ben, new_pc, opened):
    pc = new_pc()
    twin = opened(ClassFile.open(shutil.copy(pc.path, pc.path.with_stem("pc-LAB2"))))
    hers, _ = say(twin, ana), say(twin, ben)
    twin.close()
    keep_up(pc)
    assert attempt_ids(signed_in(pc, ana)) == [hers] and attempt_rows.recording(pc, hers)
    erase_pupil(room, ben)
    carry(room, pc)
    keep_up(pc)
    assert carrying.not_handed_in(pc) == carrying.not_handed_in(twin) == 1
    carry(pc, room)
    assert attempt_ids(room) == [hers]


def test_all_sql_is_in_the_store():
    package = Path(tutor.__file__).parent
    sql = re.compile(
        r"\b(SELECT .* FROM|INSERT .*INTO|UPDATE \w+ SET|DELETE FROM|PRAGMA )|\broom\.(rows|column|value|run_each)\("
    )
    holders = {file.parent for file in package.rglob("*.py") if sql.search(file.read_text(encoding="utf-8"))}
    assert holders == {package / "classroom" / "store"}
