"""A term, 200 kills, collecting 9,000 attempts, and every query of the teacher's screens at 90,000.

Takes are the built-in recordings, really scored, in room noise and with the quiet that a microphone take has before and
after; one in ten is a sentence. The term and the kills use made-up takes.
"""

import itertools
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

import numpy as np

from benchmarks import speech
from benchmarks.harness import ROOT, median_seconds, once, print_table, quick, time_process
from tests.classroom.school import card, new_class, pupils_copy, signed_in
from tests.classroom.term import SHORT_FIRST_HALF, Term
from tutor import Scorer
from tutor.audio.clip import Clip
from tutor.audio.decoding import encode_opus
from tutor.classroom import importing
from tutor.classroom.events import CLASS, Kind
from tutor.classroom.exchange import carrying, folder, places
from tutor.classroom.exchange.erasure import erase_pupil
from tutor.classroom.exchange.opening import join_class
from tutor.classroom.exchange.upkeep import keep_up
from tutor.classroom.records import Entry
from tutor.classroom.reports import gradebook, summaries
from tutor.classroom.store import backups, log
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching import assignments, attempts, codes, lessons, progress, ratings, review, roster
from tutor.classroom.teaching.matching import match_ratings
from tutor.language.dictionary import all_entries
from tutor.language.lessons import LessonKind
from tutor.tables import parse_table

TERM_DAYS = 90
LESSON_SIZE = 15
VERSION_1 = "d9b00ee"
"""The commit whose code runs the first half of the term."""


def real_takes(count):
    """(entry, assessment, clip, opus). Every third word is said in the place of another."""
    scorer, noise, takes = Scorer(), np.random.default_rng(0), []
    words = speech.words(count - count // 10)
    said = [(text, words[at - 1][1] if at % 3 == 0 else clip) for at, (text, clip) in enumerate(words)]
    for text, clip in [*said, *itertools.islice(speech.recordings(LessonKind.SENTENCES), count // 10)]:
        samples = np.pad(clip.samples, (clip.rate, clip.rate * (3 if " " not in text else 13) // 10))
        take = Clip((samples + noise.normal(0, 2e-3, len(samples))).astype(np.float32), clip.rate)
        if (assessment := scorer.score(take, text)).rank:
            takes.append((Entry(text), assessment, take, encode_opus(take, kilobits=attempts.KILOBITS)))
    random.Random(0).shuffle(takes)
    return takes


def set_up_class(path, pupils, takes):
    """With all the takes' texts set as lessons, and each take beside its assignment."""
    room, work = new_class(path, [f"Pupil {number}" for number in range(pupils)]), []
    log.write(room, log.Change(Kind.SETTINGS, CLASS, {"created": time.time() - TERM_DAYS * 86_400}))
    for start in range(0, len(takes), LESSON_SIZE):
        unit = takes[start : start + LESSON_SIZE]
        assignment = assignments.assign(room, lessons.save_lesson(room, f"Unit {start}", [one[0] for one in unit]).id)
        work += [(assignment.id, take) for take in unit]
    return room, work


def practise(room, pupils, work, each):
    for pupil in pupils:
        signed_in(room, pupil)
        changes = []
        for number, (assignment, (entry, assessment, _, opus)) in zip(range(each), itertools.cycle(work)):
            changes.append(attempts.attempt_change(pupil.id, entry, assessment, opus, assignment))
            changes[-1].fields["made_at"] -= (1 - number / each) * TERM_DAYS * 86_400
        log.write(room, *changes)


def first_half_of_term(root, *size):
    (code := root / "version 1").mkdir()
    subprocess.run(["git", "archive", "--output", root / "code.tar", VERSION_1], cwd=ROOT, check=True)
    shutil.unpack_archive(root / "code.tar", code)
    script = ROOT / "tests" / "classroom" / "formats" / "write_term_1.py"
    command = [sys.executable, script, root / "first half.tar.xz", *map(str, size)]
    subprocess.run(command, cwd=code, env=os.environ | {"PYTHONPATH": str(code)}, check=True)
    return root / "first half.tar.xz"


def endurance(root):
    term = Term(root / "term", SHORT_FIRST_HALF if quick() else first_half_of_term(root, 30, 10, 10, 15))
    with term.teacher:
        term.run(days=2 if quick() else 10, takes_a_day=3 if quick() else 15).check()
        pupils = len(roster.pupils(term.teacher))
    print(f"A term of {pupils} pupils on {term.machines} PCs, upgraded from version 1 halfway, ends with all")
    print(f"{len(term.made):,} attempts there once, despite")
    print(", ".join(f"{count:,} {mishap}" for mishap, count in sorted(term.mishaps.items())) + ".\n")
    kills, command = 10 if quick() else 200, [sys.executable, "-m", "tests.classroom.kills"]
    shown = subprocess.check_output([*command, root / "kills", str(kills)], cwd=ROOT, text=True)
    print(f"{kills} kills: none lost of {int(shown):,} attempts shown as saved.")


def sign_in_time(pc, pupil, attempts_made):
    def sign_in():
        codes.sign_out(pc)
        assert (
            codes.sign_in(pc, pupil.id, card(pc, pupil))
            and sum(day.attempts for day in progress.trend(pc)) == attempts_made
        )

    started = time.process_time()
    seconds = median_seconds(sign_in, 5)  # and once more, to warm up
    return f"{seconds:.2f} s ({(time.process_time() - started) / (2 if quick() else 6):.2f} s of processor)"


def collecting(root, takes):
    each = 10 if quick() else 300
    teacher, work = set_up_class(root / "class.tutorclass", 30, takes)
    locking = once(lambda: codes.renew_nameplates(teacher))
    everyone, bundles = roster.pupils(teacher), [root / f"{number}.work" for number in range(10)]
    for number, bundle in enumerate(bundles):
        with pupils_copy(teacher, root / f"{number}.tutorclass") as pc:
            practise(pc, everyone[number::10], work, each)
            carrying.export_work(pc, bundle)
    teacher.close()
    busy = os.times()
    seconds, memory = time_process("-m", "tutor", "class", "collect", teacher.path, *bundles)
    processor = sum(os.times()[2:4]) - sum(busy[2:4])
    assert teacher.value("SELECT count(*) FROM attempts WHERE has_recording") == 30 * each
    size, length = teacher.path.stat().st_size / 1e6, np.mean([take[2].duration for take in takes])
    places.use_folder(teacher, root)
    folder.sync(teacher)
    teacher.close()
    started = time.perf_counter()
    with join_class(root, root / "wiped.tutorclass") as pc:
        folder.sync(signed_in(pc, everyone[0]))
        restored = time.perf_counter() - started
        signing_in = sign_in_time(pc, everyone[0], each)
        assignment, (entry, assessment, clip, _) = next(one for one in work if " " not in one[1][0].text)
        saving = median_seconds(lambda: attempts.save_attempt(pc, everyone[0].id, entry, assessment, clip, assignment))
        handing_in = once(lambda: folder.hand_in(pc))
    print_table(
        (f"{30 * each:,} attempts of {length:.1f} s on average", ""),
        [
            (
                "`tutor class collect` of ten bundles, with its backup",
                f"{seconds:.1f} s ({processor:.1f} s of processor), {memory:.0f} MB of memory",
            ),
            ("Locking 30 picture codes, when the class is first shared", f"{locking:.1f} s"),
            ("The class file", f"{size:.0f} MB"),
            ("A wiped PC, from the class folder to a pupil signed in", f"{restored:.1f} s"),
            (f"Signing in with a picture code, with {each} attempts to unseal", signing_in),
            ("Saving an attempt", f"{saving * 1000:.0f} ms"),
            ("Handing it in", f"{handing_in * 1000:.0f} ms"),
        ],
    )


def large_class(path, pupils, each, takes):
    room, work = set_up_class(path, pupils, takes)
    practise(room, roster.pupils(room), work, each)
    with patch("tutor.classroom.keys.STRETCH", 16):  # done once for each pupil, and timed apart
        codes.renew_nameplates(room)
    codes.replace_code(room, roster.pupils(room)[0].id)  # whose lock then has its full cost
    with room.writing():
        for take in random.Random(0).sample(attempts.attempts(room, limit=20_000), min(2_000, pupils * each // 2)):
            ratings.rate(room, take.id, max(1, take.rank - 1))
    keep_up(room)
    return room


def queries(room):
    pupil, work = roster.pupils(room)[0].id, assignments.assignments(room)[0]
    return {
        "Pupils by every word": lambda: summaries.word_map(room),
        "Pupils by an assignment's words": lambda: summaries.word_map(room, assignment_id=work.id),
        "Pupils by sounds": lambda: summaries.sound_map(room),
        "A cell's recordings": lambda: attempts.attempts(room, pupil, sound="T"),
        "Weakest sounds": lambda: summaries.weakest_sounds(room),
        "Who has not done the work": lambda: summaries.work_reports(room),
        "Every pupil's trend": lambda: summaries.class_summary(room),
        "One pupil's report": lambda: summaries.pupil_report(room, pupil),
        "Rating queue": lambda: ratings.rating_queue(room),
        "Pairs to compare": lambda: ratings.pair_queue(room),
        "Raters' agreement": lambda: ratings.rater_agreement(room),
        "Match 2,000 ratings": lambda: match_ratings(room),
        "Today": lambda: review.today(room, pupil, day=progress.trend(room, pupil)[-1].date),
    }


def jobs(room, root):
    def sign_in():
        with ClassFile.open(root / "pc") as pc:
            signed_in(pc, roster.pupils(pc)[0])

    return {
        "Gradebook as xlsx": lambda: gradebook.export_gradebook(room, root / "marks.xlsx"),
        "The teacher's bundle": lambda: carrying.publish(room, root / "class.tutorbundle"),
        "A new PC joining from it": lambda: join_class(root / "class.tutorbundle", root / "pc").close(),
        "Signing in there": sign_in,
        "Rank everything again": lambda: roster.change_settings(room, strictness=0.5),
        "Backup": lambda: backups.back_up(room),
        "Erase a pupil, with two backups": lambda: erase_pupil(room, roster.pupils(room)[0].id),
    }


def at_scale(takes):
    total, columns = 1_500 if quick() else 90_000, {}
    for pupils in (30, 300):
        with (
            tempfile.TemporaryDirectory() as name,
            large_class(Path(name, "c"), pupils, total // pupils, takes) as room,
        ):
            columns[pupils] = {label: median_seconds(query, 3) for label, query in queries(room).items()}
            columns[pupils] |= {label: once(job) for label, job in jobs(room, Path(name)).items()}
    print_table(
        (f"Seconds at {total:,} attempts", "30 pupils", "300 pupils"),
        [(label, *(f"{column[label]:.2f}" for column in columns.values())) for label in columns[30]],
    )


def importing_lists(root):
    words = [word for word, _ in all_entries() if word.isalpha()][::20][:5_000]
    listed = "\n".join(f"{word} (n.) 词" for word in words)
    names = "\n".join(f"Pupil {number},es" for number in range(300))
    with new_class(root / "class.tutorclass") as room:
        pupils = once(lambda: importing.add_roster(room, importing.preview_roster(room, parse_table(names))))
        lesson = once(lambda: importing.add_lessons(room, importing.preview_lessons(parse_table(listed))))
    print(f"Importing 300 pupils: {pupils:.2f} s; {len(words):,} textbook entries: {lesson:.2f} s.")


def main():
    takes = real_takes(30 if quick() else 300)
    for part in (endurance, lambda root: collecting(root, takes), importing_lists):
        with tempfile.TemporaryDirectory() as name:
            part(Path(name))
        print()
    at_scale(takes)


if __name__ == "__main__":
    main()
