"""A made-up class three weeks into term, for the teacher's screenshots.

Every take is a built-in recording, really scored. A pupil's slip is the recording of another word: "sink" for "think".
"""

import random
from datetime import date, timedelta
from functools import cache

import numpy as np

from tutor import Scorer
from tutor.audio.clip import Clip
from tutor.audio.decoding import encode_opus
from tutor.classroom.events import CLASS, Kind
from tutor.classroom.exchange.opening import create_class
from tutor.classroom.records import Entry
from tutor.classroom.store import log
from tutor.classroom.teaching import assignments, attempts, codes, lessons, ratings, roster
from tutor.engine.model_speech import ModelSpeech

FIRST_NAMES = "Ana Ben Chloe Dev Elif Femi Gus Hana Ivan Jun Kai Lena Mateo Nia Omar Pia Quinn Rosa Sami Tara Uma Vik"
NAMES = [f"{name} {('Example', 'Sample')[at % 2]}" for at, name in enumerate(FIRST_NAMES.split())] + ["示例 李"]
SLIPS = {
    "th": {"think": "sink", "thick": "sick", "mouth": "mouse", "thumb": "sum", "path": "pass"},
    "i": {"ship": "sheep", "sit": "seat", "fill": "feel", "chip": "cheap"},
    "r": {"right": "light", "road": "load", "rock": "lock", "grass": "glass"},
    "v": {"vote": "boat", "very": "berry", "van": "ban"},
    "a": {"bad": "bed", "man": "men", "pan": "pen"},
}
HARD_FOR = {"th": 0.75, "i": 0.55, "r": 0.45, "v": 0.35, "a": 0.45}
UNITS = {
    "Unit 1: At the harbour": "ship think right vote bad thick sit road fish water",
    "Unit 2: In the park": "path grass man very fill rock mouth van dog pan",
    "Test: Units 1 and 2": "think ship grass very man thumb chip pan",
}
DAYS = 21


def example_class():
    room, chance = create_class("Example class 5B"), random.Random(3)
    log.write(room, log.Change(Kind.SETTINGS, CLASS, {"created": 86_400.0}))
    pupils = roster.add_pupils(room, [{"name": name} for name in NAMES])
    codes.note_handed_out(room, pupils)
    troubles = {pupil: {kind for kind, share in HARD_FOR.items() if chance.random() < share} for pupil in pupils}
    for number, (title, words) in enumerate(UNITS.items()):
        lesson, is_test = lessons.save_lesson(room, title, map(Entry, words.split())), title.startswith("Test")
        due = date.today() + timedelta(days=7 * number - 10)
        work = assignments.assign(room, lesson.id, due=due, tries=2 if is_test else None)
        for place, pupil in enumerate(pupils):
            done = len(lesson.entries) if chance.random() > 0.08 + 0.1 * number else chance.randrange(5)
            changes = []
            for entry in lesson.entries[:done]:
                age = DAYS - 7 * number - chance.choice((1, 3, 5, 7))
                most = 3 if not is_test or place == 4 else 2
                for said in tries(entry.text, troubles[pupil], age, most, chance):
                    changes.append(
                        attempts.attempt_change(pupil.id, entry, *take(entry.text, said, place % 3), work.id)
                    )
                    changes[-1].fields["made_at"] -= age * 86_400
            log.write(room, *changes)
    rate_some(room, chance)
    return room


def tries(text, troubles, age, most, chance):
    """What is said each time, until it is right. Slips grow rarer as the term goes on."""
    kind = next((kind for kind, slips in SLIPS.items() if text in slips), None)
    risk = 0 if kind is None else 0.5 + 0.45 * age / DAYS if kind in troubles else 0.25 * age / DAYS
    for _ in range(most):
        if chance.random() >= risk:
            yield text
            return
        yield SLIPS[kind][text]


@cache
def take(text, said, noisiness):
    clip = ModelSpeech().recording(said) or ModelSpeech().recording(text)
    samples = np.pad(clip.samples, clip.rate // 4)
    noise = np.random.default_rng(noisiness).normal(0, (1e-3, 4e-3, 1e-2)[noisiness], len(samples))
    heard = Clip((samples + noise).astype(np.float32), clip.rate)
    return scorer().score(heard, text), encode_opus(heard)


def rate_some(room, chance):
    """A teacher a rank harsher than the tutor, and a colleague who mostly agrees."""
    for take in ratings.rating_queue(room, limit=42):
        rank = max(1, take.rank - (chance.random() < 0.8))
        comment = "Nearly! Listen to the model once more." if rank < 3 and chance.random() < 0.5 else ""
        ratings.rate(room, take.id, rank, comment=comment)
        ratings.rate(
            room, take.id, min(5, max(1, rank + chance.choice((0, 0, 0, 0, 1, -1)))), rater="Example colleague"
        )
    for take in [one for one in attempts.attempts(room) if one.rank < 4 and not one.teacher_rank][:2]:
        attempts.dispute(room, take.pupil, take.id)


scorer = cache(Scorer)
