"""Kills a pupil's or the teacher's process at random moments: `python -m tests.classroom.kills FOLDER COUNT`.

It forks, to kill many times a second, and so runs as a process of its own.
"""

import os
import random
import signal
import sys
import time
from pathlib import Path

from tests.classroom.school import TONE, attempt_ids, new_class, scored, signed_in
from tutor.classroom import keys
from tutor.classroom.exchange import carrying, folder, places
from tutor.classroom.exchange.opening import join_class
from tutor.classroom.records import Entry
from tutor.classroom.store import backups
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching import roster
from tutor.classroom.teaching.attempts import save_attempt
from tutor.classroom.teaching.restoring import restore


def practise(pc, root, show):
    pupil = random.Random().choice(roster.pupils(pc)).id
    signed_in(pc, pupil)
    show([save_attempt(pc, pupil, Entry("think"), scored(), TONE).id])
    if random.Random().random() < 0.7:
        folder.hand_in(pc)
    else:
        carrying.export_work(pc, root / "work.tutorbundle")


def collect(teacher, root, show):
    actions = [
        folder.sync,
        folder.sync,
        lambda room: carrying.collect(room, root / "work.tutorbundle"),
        backups.back_up,
        backups.keep_backed_up,
    ]
    random.Random().choice(actions)(teacher)
    show(attempt_ids(teacher)[-20:])


def kill_during(work, path, root, seconds):
    """The ids that the process showed as saved before it died."""
    listen, tell = os.pipe()
    if not (child := os.fork()):
        try:
            with ClassFile.open(path) as room:
                while True:
                    work(room, root, lambda ids: os.write(tell, "".join(f"{one}\n" for one in ids).encode()))
        finally:
            os._exit(1)
    os.close(tell)
    time.sleep(seconds)
    os.kill(child, signal.SIGKILL)
    assert os.WIFSIGNALED(os.waitpid(child, 0)[1]), "the process failed before it was killed"
    with os.fdopen(listen) as told:
        return set(told.read().split())


def whole_attempts(room):
    """Their ids, once it is sure that each has its evidence and its recording."""
    if room.is_teachers:
        ids = attempt_ids(room)
        assert room.value("SELECT count(*) FROM attachments") == 2 * len(ids), "half an attempt was kept"
    else:
        ids = sorted(room.column("SELECT id FROM parcels WHERE is_attempt"))
        assert sorted(room.column("SELECT event FROM recordings")) == ids, "half an attempt was kept"
    return ids


def run_kills(root, count):
    rng, shown = random.Random(0), set()
    teachers, pupils = root / "teacher.tutorclass", root / "pc.tutorclass"
    scored()
    keys.STRETCH = 16  # or most kills would fall in signing in
    with new_class(teachers) as teacher:
        places.use_folder(teacher, root)
        folder.sync(teacher)
    with join_class(root, pupils) as pc:
        started = time.perf_counter()
        for _ in range(5):
            practise(pc, root, shown.update)
        span = time.perf_counter() - started
        carrying.export_work(pc, root / "work.tutorbundle")
    for kill in range(count):
        work, path = (collect, teachers) if kill % 2 else (practise, pupils)
        saved = kill_during(work, path, root, rng.uniform(0, span))
        shown |= saved
        with ClassFile.open(path) as room:
            room.check()
            present = whole_attempts(room)
            assert saved <= set(present), "an attempt that was shown as saved is gone"
    with ClassFile.open(pupils) as pc, ClassFile.open(teachers) as teacher:
        assert not (folder.sync(pc).problems or folder.sync(teacher).problems)
        assert shown <= set(whole_attempts(pc)) and whole_attempts(teacher) == whole_attempts(pc)
        backups.keep_backed_up(teacher)
    teachers.unlink()
    assert restore(teachers).attempts >= len(shown), "the backups lack an attempt"
    return len(shown)


if __name__ == "__main__":
    print(run_kills(Path(sys.argv[1]), int(sys.argv[2])))
