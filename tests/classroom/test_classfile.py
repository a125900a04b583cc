import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.classroom.school import TONE, attempt_ids, say, scored
from tutor.classroom.errors import ClassError, ClassFileError, NotTeacherError
from tutor.classroom.records import Entry
from tutor.classroom.store.classfile import ClassFile, open_home_class
from tutor.classroom.teaching import attempts, pin, roster
from tutor.engine.assessment import Assessment, Status


def test_a_saved_attempt_is_there_after_a_restart_as_it_was_shown(room, ana):
    shown = scored("think", "TH", "S")
    saved = attempts.save_attempt(room, ana, Entry("think", "想", contrast=("sink",)), shown, TONE)
    room.close()
    with ClassFile.open(room.path) as again:
        assert attempts.attempts(again, ana) == [saved]
        assert (saved.rank, saved.entry.meaning, saved.entry.contrast) == (3, "想", ("sink",))
        assert attempts.assessment_of(again, saved.id) == shown
        assert attempts.own_recording(again, ana, saved.id).duration == pytest.approx(TONE.duration, abs=0.01)


def test_a_pupil_cannot_play_anothers_recording(room, ana, ben, new_pc):
    pc = new_pc()
    take = say(pc, ana)
    assert attempts.own_recording(pc, ana, take) and attempts.own_recording(pc, ben, take) is None
    with pytest.raises(NotTeacherError):
        attempts.recording(pc, take)


def test_a_take_that_was_not_judged_is_not_kept(room, ana):
    with pytest.raises(ClassError, match="could not be judged"):
        attempts.save_attempt(room, ana, Entry("think"), Assessment("think", Status.NO_SPEECH), TONE)


def test_attempts_are_found_by_word_and_by_sound(room, ana, ben):
    think, three, ship = say(room, ana, "Think.", "TH"), say(room, ana, "three"), say(room, ana, "ship")
    say(room, ben, "think")
    assert [one.id for one in attempts.attempts(room, ana, text="think")] == [think]
    assert [one.id for one in attempts.attempts(room, ana, sound="TH")] == [three, think]
    assert [one.id for one in attempts.attempts(room, ana, sound="IH1", limit=1)] == [ship]
    assert attempts.attempts(room, ana, sound="T") == attempts.attempts(room, ana, sound="S") == []


def test_the_home_class_is_made_once():
    with open_home_class() as first:
        roster.add_pupil(first, "Mia", "es")
    with open_home_class() as second:
        assert second.settings.home
        assert [(pupil.name, pupil.first_language) for pupil in roster.pupils(second)] == [("Mia", "es")]


def test_creating_never_overwrites(room):
    with pytest.raises(ClassFileError, match="already exists"):
        ClassFile.create(room.path, "Other")
    assert len(roster.pupils(room)) == 3


def test_a_new_class_is_not_mixed_with_the_journal_of_a_deleted_one(room):
    journal = room.path.with_name(f"{room.path.name}-journal")
    room.rows("PRAGMA cache_size = 1")
    with room.writing():
        roster.add_pupils(room, [{"name": "x" * 200}] * 300)
        crashed = journal.read_bytes()
    room.close()
    room.path.unlink()
    journal.write_bytes(crashed)
    with ClassFile.create(room.path, "New") as new:
        assert (new.settings.name, roster.pupils(new)) == ("New", [])


@pytest.mark.parametrize("content", [b"", b"name\nAna\n" * 200])
def test_another_kind_of_file_is_refused_and_left_alone(tmp_path, content):
    path = tmp_path / "roster.csv"
    path.write_bytes(content)
    with pytest.raises(ClassFileError, match="not a class file"):
        ClassFile.open(path)
    assert path.read_bytes() == content


def test_a_newer_class_file_is_refused(room):
    room.close()
    with closing(sqlite3.connect(room.path)) as file:
        file.execute("PRAGMA user_version = 99")
    with pytest.raises(ClassFileError, match="newer version"):
        ClassFile.open(room.path)


def test_a_path_may_have_any_characters(tmp_path):
    with ClassFile.create(tmp_path / "三年 #1 100%" / "class.tutorclass", "三年") as room:
        assert room.settings.name == "三年"


def test_a_full_disk_says_so_and_loses_nothing(room, ana):
    kept = say(room, ana)
    room.rows(f"PRAGMA max_page_count = {room.value('PRAGMA page_count')}")
    with pytest.raises(ClassFileError, match="disk is full"):
        say(room, ana, audio=bytes(50_000))
    assert attempt_ids(room) == [kept]
    room.check()


def test_two_copies_of_the_app_and_their_threads_share_a_class(room, ana, opened):
    second, before = opened(ClassFile.open(room.path)), room.revision
    with ThreadPoolExecutor(4) as threads:
        made = list(threads.map(lambda copy: say(copy, ana), [room, second] * 20))
    assert attempt_ids(room) == attempt_ids(second) == sorted(made)
    assert room.revision == before + 40


def test_closing_waits_for_other_threads(room, ana):
    with ThreadPoolExecutor(2) as threads:
        running = [threads.submit(say, room, ana) for _ in range(30)]
        while not all(one.done() for one in running):
            room.close()
            time.sleep(0.001)
    assert attempt_ids(room) == sorted(one.result() for one in running)


def test_namesakes_are_told_apart(room):
    roster.add_pupils(room, [{"name": "ana"}, {"name": "Li Wei", "number": "17"}, {"name": "Li Wei", "number": "30"}])
    everyone = roster.pupils(room)
    assert [one.label for one in everyone] == ["Ana (1)", "Ben", "Chen", "ana (2)", "Li Wei (#17)", "Li Wei (#30)"]
    assert roster.find_pupil(everyone, "ANA (2)") == everyone[3]
    assert roster.find_pupil(everyone, "30") == everyone[5]
    with pytest.raises(ClassError, match=r"could be any of “Li Wei \(#17\)”, "):
        roster.find_pupil(everyone, "Li Wei")


@pytest.mark.parametrize("changes", [{"name": " "}, {"name": "x" * 201}, {"strictness": 3}])
def test_a_value_past_its_limit_is_refused(room, ana, changes):
    with pytest.raises(ClassError):
        roster.edit_pupil(room, ana, **changes)


def test_the_pin_is_checked_but_not_stored(room):
    code = pin.set_pin(room, "open-sesame")
    assert pin.has_pin(room) and pin.check_pin(room, "open-sesame") and not pin.check_pin(room, "1234")
    stored = b"".join(file.read_bytes() for file in room.path.parent.iterdir())
    assert b"open-sesame" not in stored and code.encode() not in stored


def test_guessing_the_pin_pauses_and_recovery_ends_the_pause(room):
    code = pin.set_pin(room, "2468")
    assert not any(pin.check_pin(room, f"000{guess}") for guess in range(5))
    with pytest.raises(ClassError, match="Wait 30 seconds"):
        pin.check_pin(room, "2468")
    with pytest.raises(ClassError, match="not the recovery code"):
        pin.recover(room, "AAAAA-AAAAA-AAAAA-AAAAA", "1357")
    pin.recover(room, code.lower().replace("-", " ").replace("0", "o"), "1357")
    assert pin.check_pin(room, "１３５７") and not pin.check_pin(room, "2468")


def test_the_recovery_code_makes_a_pupils_pc_the_teachers(room, new_pc):
    code = pin.set_pin(room, "2468")
    pc = new_pc()
    with pytest.raises(NotTeacherError):
        roster.add_pupil(pc, "Dee")
    pin.recover(pc, code, "1357")
    assert roster.add_pupil(pc, "Dee").name == "Dee"


def test_the_first_window_waits_for_no_heavy_import():
    script = """
import sys
from tutor.classroom.exchange import folder, opening, upkeep
from tutor.classroom.teaching import assignments, attempts, progress, review, roster
print(*{"fsrs", "cryptography", "scipy", "sklearn", "chardet", "xlsxwriter"} & set(sys.modules))"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout == "\n"
