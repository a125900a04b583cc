"""A scripted term in a room of unreliable PCs. The tests run a short one, and benchmarks/classroom.py the full one.

Its first half is an archive of what version 1 left: the teacher's file, the PCs, the class folder and bundles, with a
day's work uncollected. The second half upgrades all that and goes on.
"""

import json
import random
import shutil
import tarfile
import time
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from tests.classroom.school import TEACHERS_KEYS, WORDS, replace_with_backup, say, scored, signed_in
from tutor.classroom.errors import BundleError
from tutor.classroom.exchange import carrying, folder, places
from tutor.classroom.exchange.opening import join_class
from tutor.classroom.exchange.upkeep import keep_up
from tutor.classroom.records import Entry
from tutor.classroom.store import backups
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching import assignments, lessons, ratings, restoring, roster

CLOCK_ERRORS = (0, 0, 3_600, -40 * 86_400, -25 * 365 * 86_400, 9 * 365 * 86_400)
KINDS = ("wiped", "stick", "flaky", "wiped", "stick")
SHORT_FIRST_HALF = Path(__file__).parent / "formats" / "term-1-short.tar.xz"


def unpack_first_half(archive, root):
    """Returns who made each attempt."""
    with tarfile.open(archive) as packed:
        packed.extractall(root, filter="data")
    return json.loads((root / "made.json").read_text())


class Term:
    """Of every five PCs, two use the class folder and are wiped every night, one uses it but often finds it gone, and
    two exchange by stick. Pupils change PC daily, and every clock, the teacher's too, may be wrong on any day.
    """

    def __init__(self, root, first_half, seed=0):
        self.root, self.share, self.rng, self.mishaps = root, root / "share", random.Random(seed), Counter()
        self.made = unpack_first_half(first_half, root)
        self.mail, self.machines = sorted(root.glob("day *")), len(list(root.glob("pc*")))
        self.teacher = ClassFile.open(root / "teacher" / "class.tutorclass")
        self.oldest_backup = shutil.copy(backups.backups(self.teacher.path)[-1].path, root / "backup on a stick")
        TEACHERS_KEYS[self.teacher.id] = self.teacher.key
        self.mishaps["attempts of version 1 not yet collected"] = len(self.made) - self.teacher.value(
            "SELECT count(*) FROM attempts"
        )

    def run(self, *, days, takes_a_day):
        with patch("tutor.classroom.keys.STRETCH", 16):
            for day in range(days):
                self._day(day, takes_a_day, last=day == days - 1)
        return self

    def check(self):
        """Every attempt is there exactly once, under its pupil, with its recording."""
        teacher, made = self.teacher, self.made
        assert sorted(teacher.rows("SELECT id, pupil FROM attempts WHERE has_recording")) == sorted(made.items())
        assert teacher.value("SELECT count(*) FROM events WHERE kind = 'attempt'") == len(made)
        assert teacher.value("SELECT count(*) FROM attachments WHERE name = 'opus'") == len(made)
        assert {pupil.id for pupil in roster.pupils(teacher)} == set(made.values())

    def _day(self, day, takes_a_day, *, last):
        teacher, rng = self.teacher, self.rng
        lesson = lessons.save_lesson(teacher, f"Day {day}", map(Entry, rng.sample(WORDS, 5)))
        assignments.assign(teacher, lesson.id)
        assert not folder.sync(teacher).problems
        carrying.publish(teacher, self.root / "class.tutorbundle")
        seats, before = rng.sample(roster.pupils(teacher), len(roster.pupils(teacher))), self._handed_in()
        for number in range(self.machines):
            self._lesson(day, number, lesson, seats[number :: self.machines], takes_a_day, last=last)
        with self._wrong_clock():
            with self._sync_tool(sorted(self._handed_in() - before)):
                assert folder.sync(teacher).problems
            sticks = sum(KINDS[number % 5] == "stick" for number in range(self.machines))
            for bundle in rng.sample(self.mail, min(len(self.mail), sticks)) + (self.mail[-sticks:] if last else []):
                self._collect(bundle)
            assert not folder.sync(teacher).problems
            keep_up(teacher)
        for take in teacher.column("SELECT id FROM attempts ORDER BY id LIMIT 3"):
            ratings.rate(teacher, take, rng.randint(1, 5))
        if not last:
            self._restore(day)

    def _lesson(self, day, number, lesson, pupils, takes_a_day, *, last):
        home, kind, rng = self.root / f"pc{number}", KINDS[number % 5], self.rng
        if kind == "wiped":
            shutil.rmtree(home)
            self.mishaps["PCs wiped"] += 1
        source = self.root / "class.tutorbundle" if kind == "stick" else self.share
        with self._wrong_clock(), join_class(source, home / "c") as pc:
            if offline := kind == "flaky" and not last and day % 2 == 0:
                self.share.rename(self.root / "unplugged")
                self.mishaps["days without the folder"] += 1
            for pupil in pupils:
                folder.sync(signed_in(pc, pupil))
                work = next(one for one in assignments.work_of(pc, pupil.id) if one.lesson == lesson)
                for _ in range(takes_a_day):
                    text, slip = rng.choice(work.items).entry.text, rng.choice(["TH", "V", None])
                    self.made[say(pc, pupil, text, assessment=scored(text, slip), assignment=work.assignment)] = (
                        pupil.id
                    )
                    folder.hand_in(pc)
            if offline:
                (self.root / "unplugged").rename(self.share)
            if kind == "stick":
                self.mail.append(self.root / f"later day {day} pc {number}.tutorbundle")
                carrying.export_work(pc, self.mail[-1])
            if kind == "wiped":
                assert carrying.not_handed_in(pc) == 0

    def _handed_in(self):
        return set(places.class_folder(self.teacher).glob("pupils/*/*.tutorbundle"))

    @contextmanager
    def _wrong_clock(self):
        error, real_time = self.rng.choice(CLOCK_ERRORS), time.time
        self.mishaps["days on a wrong clock"] += bool(error)
        with patch("time.time", lambda: real_time() + error):
            yield

    @contextmanager
    def _sync_tool(self, files):
        """Of the day's files, some are only in a copy of the folder, some are there twice, and some arrive late."""
        place, late = places.class_folder(self.teacher), {}
        for at, file in enumerate(self.rng.sample(files, len(files) // 2)):
            if at % 3 == 0:
                late[file] = data = file.read_bytes()
                file.write_bytes(data[: len(data) // 2])
                self.mishaps["files half written"] += 1
            elif at % 3 == 1:
                shutil.copy(file, file.with_stem(f"{file.stem} (conflicted copy)"))
                self.mishaps["files duplicated"] += 1
            else:
                moved = place.with_name(f"{place.name} (1)") / file.relative_to(place)
                moved.parent.mkdir(parents=True, exist_ok=True)
                file.rename(moved)
                self.mishaps["files only in a copy of the folder"] += 1
        yield
        for file, data in late.items():
            file.write_bytes(data)

    def _collect(self, bundle):
        if self.rng.random() < 0.4:
            data = bytearray(bundle.read_bytes())
            at = len(data) // 4
            data[at : self.rng.choice([at + 1, len(data)])] = bytes([data[at] ^ 255])
            (self.root / "damaged").write_bytes(data)
            try:
                carrying.collect(self.teacher, self.root / "damaged")
            except BundleError:
                self.mishaps["damaged bundles refused"] += 1
        if not carrying.collect(self.teacher, bundle).attempts:
            self.mishaps["bundles that brought nothing new"] += 1

    def _restore(self, day):
        """In turn: from a backup of version 1 alone, after damage, and to undo the day."""
        teacher = self.teacher
        if day % 4 == 0:
            replace_with_backup(teacher, self.oldest_backup)
            places.use_folder(teacher, self.share)
        elif day % 4 == 1:
            teacher.close()
            teacher.path.write_bytes(teacher.path.read_bytes()[:20_000])
            restoring.restore(teacher.path)
        elif day % 4 == 2:
            restoring.restore(teacher.path)
        self.mishaps["restores"] += day % 4 != 3
