"""Classes and takes made up for tests, judged by the made-up model "test"."""

import shutil
from dataclasses import replace
from functools import cache

import numpy as np

from tests.engine.calibration import synthetic
from tutor.audio.clip import Clip
from tutor.audio.decoding import encode_opus
from tutor.classroom import keys
from tutor.classroom.exchange import carrying
from tutor.classroom.exchange.opening import join_class
from tutor.classroom.records import Entry
from tutor.classroom.store import backups, log
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching import codes, restoring, roster
from tutor.classroom.teaching.attempts import attempt_change, judge_for
from tutor.engine.calibration.judging import judge
from tutor.language.prompt import read_prompt

WORDS = ("think", "ship", "light", "vote", "cat", "seven", "stop", "banana", "three", "bath")
TEACHERS_KEYS = {}
TONE = Clip((0.3 * np.sin(np.arange(4000) * 0.2)).astype(np.float32), 16_000)


@cache
def opus():
    return encode_opus(TONE)


@cache
def scored(text="think", wrong=None, heard=None, *, quality=3.0, guessed=False, model="test"):
    """Rank 5, or rank 3 with the phone `wrong`; a `quality` toward -3 lowers it."""
    words = [
        synthetic.word(
            quality,
            text=word.text,
            guessed=guessed,
            phones=[
                synthetic.phone(name, score=10.0, wrong=0.99, heard=heard)
                if name.rstrip("012") == wrong
                else synthetic.phone(name)
                for name in word.pronunciations[0]
            ],
        )
        for word in read_prompt(text).words
    ]
    return judged(synthetic.said(*words, quality=quality, model=model), text)


def judged(evidence, text="think"):
    return judge(evidence, replace(synthetic.stock(), model=evidence.model), text)


def card(room, pupil):
    """The picture code that the teacher of a class made here would have given them."""
    pupil_id = getattr(pupil, "id", pupil)
    return keys.picture_code(TEACHERS_KEYS[room.id], pupil_id, roster.pupil(room, pupil_id).code_number)


def signed_in(room, pupil):
    pupil_id = getattr(pupil, "id", pupil)
    if not room.is_teachers and not (room.keyring and room.keyring.pupil == pupil_id):
        assert codes.sign_in(room, pupil_id, card(room, pupil_id))
    return room


def say(room, pupil, text="think", *faults, assignment=None, audio=None, made_at=None, assessment=None, **more):
    """Sign in, and keep a take without encoding audio each time. Returns its id."""
    pupil_id = getattr(pupil, "id", pupil)
    signed_in(room, pupil_id)
    assessment = judge_for(room, pupil_id, assessment or scored(text, *faults, **more))
    change = attempt_change(pupil_id, Entry(text), assessment, audio or opus(), assignment and assignment.id)
    if made_at is not None:
        change.fields["made_at"] = made_at
    log.write(room, change)
    return change.id


def new_class(path, names=("Ana", "Ben", "Chen")):
    room = ClassFile.create(path, "5B")
    TEACHERS_KEYS[room.id] = room.key
    roster.add_pupils(room, [{"name": name} for name in names])
    return room


def pupils_copy(teacher, path):
    carrying.publish(teacher, path.with_suffix(".tutorbundle"))
    return join_class(path.with_suffix(".tutorbundle"), path)


def carry(source, target):
    """By stick: the teacher's bundle from the teacher's machine, else the work done there."""
    bundle = source.path.with_suffix(".carried")
    (carrying.publish if source.is_teachers else carrying.export_work)(source, bundle)
    return carrying.collect(target, bundle)


def replace_with_backup(room, backup):
    """As if the class file were lost with all its backups, and one were fetched from elsewhere."""
    saved = backup.read_bytes()
    room.close()
    room.path.unlink()
    shutil.rmtree(backups.backup_folder(room.path), ignore_errors=True)
    (elsewhere := room.path.parent.with_name("kept elsewhere")).write_bytes(saved)
    return restoring.restore(room.path, elsewhere)


def attempt_ids(room):
    return sorted(room.column("SELECT id FROM attempts"))
