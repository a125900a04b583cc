"""Speech to time the tutor on: its own model recordings, so that no corpus is needed."""

import csv
import itertools
import random

import numpy as np
import soundfile

from tutor.audio.clip import LONGEST_RECORDING, SPEECH_RATE, Clip
from tutor.engine.model_speech import ModelSpeech
from tutor.language.lessons import LessonKind, built_in_lessons
from tutor.language.prompt import MOST_WORDS


def recordings(kind):
    """(text, clip) in a fixed shuffled order, each with a little noise and 0.2 s of quiet on both sides."""
    texts = sorted({item.text for lesson in built_in_lessons() if lesson.kind is kind for item in lesson.items})
    random.Random(0).shuffle(texts)
    speech, noise = ModelSpeech(), np.random.default_rng(0)
    for text in texts:
        if (recording := speech.recording(text)) is None:
            continue
        samples = recording.resampled(SPEECH_RATE).samples
        sounding = np.flatnonzero(np.abs(samples) > 0.01 * np.abs(samples).max())
        samples = np.pad(samples[sounding[0] : sounding[-1]], SPEECH_RATE // 5)
        yield text, Clip((0.8 * samples + noise.normal(0, 3e-4, len(samples))).astype(np.float32), SPEECH_RATE)


def words(count):
    plain = ((text, clip) for text, clip in recordings(LessonKind.WORDS) if text.isalpha() and text.islower())
    return list(itertools.islice(plain, count))


def sentence():
    return next(recordings(LessonKind.SENTENCES))


def longest_passage():
    """Up to the limit of a recording or of a prompt, in which a number can count as several words."""
    texts, clips, count = [], [], 0
    for text, clip in itertools.cycle(recordings(LessonKind.SENTENCES)):
        count += len(text.replace("-", " ").split())
        if count > 0.95 * MOST_WORDS or sum(one.duration for one in (*clips, clip)) > LONGEST_RECORDING - 1:
            break
        texts.append(text)
        clips.append(clip)
    return " ".join(texts), Clip(np.concatenate([clip.samples for clip in clips]), SPEECH_RATE)


def save(clip, path):
    soundfile.write(path, clip.samples, clip.rate)
    return path


def save_list(takes, rows, folder):
    """A list of `rows` rows that goes round `takes`."""
    saved = [(save(clip, folder / f"{number}.wav"), text) for number, (text, clip) in enumerate(takes[:rows])]
    path = folder / f"list-{rows}.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("audio", "text"), *itertools.islice(itertools.cycle(saved), rows)])
    return path
