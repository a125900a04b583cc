"""Classes and takes made up for tests, judged by the made-up model "test"."""

from dataclasses import replace
from functools import cache

import numpy as np

from tests.engine.calibration import synthetic
from tutor.audio.clip import Clip
from tutor.audio.decoding import encode_opus
from tutor.classroom.exchange import carrying
from tutor.classroom.exchange.opening import join_class
from tutor.classroom.records import Entry
from tutor.classroom.store import log
from tutor.classroom.store.classfile import ClassFile
from tutor.classroom.teaching.attempts import attempt_change, judge_for
from tutor.classroom.teaching.roster import add_pupils
from tutor.engine.calibration.judging import judge
from tutor.language.prompt import read_prompt

WORDS = ("think", "ship", "light", "vote", "cat", "seven", "stop", "banana", "three", "bath")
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


def say(room, pupil, text="think", *faults, assignment=None, audio=None, made_at=None, assessment=None, **more):
    """Keep a take without encoding audio each time. Returns its id."""
    pupil_id = getattr(pupil, "id", pupil)
    assessment = judge_for(room, pupil_id, assessment or scored(text, *faults, **more))
    change = attempt_change(pupil_id, Entry(text), assessment, audio or opus(), assignment and assignment.id)
    if made_at is not None:
        change.fields["made_at"] = made_at
    log.write(room, change)
    return change.id


def new_class(path, names=("Ana", "Ben", "Chen")):
    room = ClassFile.create(path, "5B")
    add_pupils(room, [{"name": name} for name in names])
    return room


def pupils_copy(teacher, path):
    carrying.publish(teacher, path.with_suffix(".tutorbundle"))
    return join_class(path.with_suffix(".tutorbundle"), path)


def carry(source, target):
    """By stick: the teacher's bundle from the teacher's machine, else the work done there."""
    bundle = source.path.with_suffix(".carried")
    (carrying.publish if source.is_teachers else carrying.export_work)(source, bundle)
    return carrying.collect(target, bundle)


def attempt_ids(room):
    return sorted(room.column("SELECT id FROM attempts"))
