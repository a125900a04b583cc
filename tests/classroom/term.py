"""A scripted term in a room of unreliable PCs. The tests run a short one, and benchmarks/classroom.py the full one."""

import random
import shutil
import time
from collections import Counter
from unittest.mock import patch

from tests.classroom.school import WORDS, new_class, opus, say, scored
from tutor.classroom.errors import BundleError
from tutor.classroom.exchange import carrying, folder
from tutor.classroom.exchange.opening import join_class
from tutor.classroom.records import Entry
from tutor.classroom.teaching import assignments, lessons, ratings, roster

CLOCK_ERRORS = (0, 0, 3_600, -40 * 86_400, -25 * 365 * 86_400, 9 * 365 * 86_400)


def run_term(root, *, pupils, machines, days, takes_a_day, seed=0):
    """Returns the teacher's class, who made each attempt, and a count of the mishaps.

    Of every five PCs, two use the class folder and are wiped every night, one uses it but often finds it gone, and two
    exchange by stick. Pupils change PC daily, and every PC's clock is off by a different amount each day.
    """
    rng, made, mishaps, real_time = random.Random(seed), {}, Counter(), time.time
    teacher = new_class(root / "teacher" / "class.tutorclass", [f"Pupil {number}" for number in range(pupils)])
    everyone, share, mail = roster.pupils(teacher), root / "share", []
    share.mkdir()
    folder.use_folder(teacher, share)

    def collect(bundle):
        if rng.random() < 0.4:
            data = bytearray(bundle.read_bytes())
            data[len(data) // 4 : rng.choice([len(data) // 4 + 1, len(data)])] = bytes([data[len(data) // 4] ^ 255])
            (root / "damaged").write_bytes(data)
            try:
                carrying.collect(teacher, root / "damaged")
            except BundleError:
                mishaps["damaged bundles refused"] += 1
        if not carrying.collect(teacher, bundle).attempts:
            mishaps["bundles that brought nothing new"] += 1

    for day in range(days):
        last_day = day == days - 1
        lesson = lessons.save_lesson(teacher, f"Day {day}", map(Entry, rng.sample(WORDS, 5)))
        assignments.assign(teacher, lesson.id)
        assert not folder.sync(teacher).problems
        carrying.publish(teacher, root / "class.tutorbundle")
        seats = rng.sample(everyone, pupils)
        for number in range(machines):
            home, kind = root / f"pc{number}", ("wiped", "stick", "flaky", "wiped", "stick")[number % 5]
            if kind == "wiped" and home.exists():
                shutil.rmtree(home)
                mishaps["PCs wiped"] += 1
            error = rng.choice(CLOCK_ERRORS)
            mishaps["days on a wrong clock"] += bool(error)
            source = root / "class.tutorbundle" if kind == "stick" else share
            with patch("time.time", lambda error=error: real_time() + error), join_class(source, home / "c") as pc:
                offline = kind == "flaky" and not last_day and day % 2 == 0
                if offline:
                    share.rename(root / "unplugged")
                    mishaps["days without the folder"] += 1
                for pupil in seats[number::machines]:
                    folder.sync(pc, pupil.id)
                    work = next(one for one in assignments.work_of(pc, pupil.id) if one.lesson == lesson)
                    for _ in range(takes_a_day):
                        text, slip = rng.choice(work.items).entry.text, rng.choice(["TH", "V", None])
                        take = say(pc, pupil, text, assessment=scored(text, slip), assignment=work.assignment)
                        made[take] = pupil.id
                        folder.hand_in(pc)
                if offline:
                    (root / "unplugged").rename(share)
                if kind == "stick":
                    mail.append(root / f"day {day} pc {number}.tutorbundle")
                    carrying.export_work(pc, mail[-1])
                if kind == "wiped":
                    assert carrying.not_handed_in(pc) == 0
        sticks = sum(number % 5 in (1, 4) for number in range(machines))
        for bundle in rng.sample(mail, min(len(mail), sticks)) + (mail[-sticks:] if last_day else []):
            collect(bundle)
        assert not folder.sync(teacher).problems
        for take in teacher.column("SELECT id FROM attempts ORDER BY id LIMIT 3"):
            ratings.rate(teacher, take, rng.randint(1, 5))
    return teacher, made, mishaps


def check_term(teacher, made):
    """Every attempt is there exactly once, under its pupil, with its recording."""
    assert sorted(teacher.rows("SELECT id, pupil FROM attempts")) == sorted(made.items())
    assert teacher.value("SELECT count(*) FROM events WHERE kind = 'attempt'") == len(made)
    assert teacher.value("SELECT count(*) FROM attachments WHERE data = ?", opus()) == len(made)
