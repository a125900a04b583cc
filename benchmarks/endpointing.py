"""When a take stops by itself, in quiet, noisy and chattering rooms. It uses training data only.

The words are LibriSpeech's short stretches between two pauses, and the sentences are speechocean762's. The chatter
is other LibriSpeech readers through a room's echo. A sound is any 10 ms within 30 dB of the voice's level.
"""

import numpy as np
from scipy.signal import fftconvolve

from benchmarks.harness import corpora, print_table, quick
from tutor.audio.clip import SPEECH_RATE
from tutor.audio.decoding import read_clip
from tutor.audio.endpointing import Endpointer
from tutor.audio.spectrum import HOP, level
from tutor.training.corpora import audio_files

# name: (talkers, or 0 for recorded noise; their level under the learner's, in decibels)
ROOMS = {
    "quiet": (0, 45),
    "noise 15 dB under": (0, 15),
    "six talkers 20 dB under": (6, 20),
    "six talkers 15 dB under": (6, 15),
    "six talkers 10 dB under": (6, 10),
    "one neighbour 15 dB under": (1, 15),
}
BLOCK = SPEECH_RATE // 50
BEFORE_TAKE, AFTER_SPEECH = 3 * SPEECH_RATE, 4 * SPEECH_RATE


def load(path):
    return read_clip(path, longest=None).resampled(SPEECH_RATE).samples


def stretches(samples, pause):
    """(start, end) of each run of sound between pauses of at least `pause` seconds."""
    frames = samples[: len(samples) // HOP * HOP].reshape(-1, HOP)
    sounding = np.flatnonzero(frames.std(axis=1) > level(samples) * 10 ** (-30 / 20))
    runs = np.split(sounding, 1 + np.flatnonzero(np.diff(sounding) * HOP > pause * SPEECH_RATE))
    return [(run[0] * HOP, (run[-1] + 1) * HOP) for run in runs]


def words(paths, count):
    found = []
    for path in paths:
        samples = load(path)
        for start, end in stretches(samples, 0.25):
            if 0.25 < (end - start) / SPEECH_RATE < 1.1 and level(samples[start:end]) > level(samples) / 2:
                found.append(samples[start:end])
        if len(found) >= count:
            break
    return found[:count]


def sentences(paths, count):
    for samples in map(load, paths[:count]):
        spoken = [run for run in stretches(samples, 0.2) if level(samples[slice(*run)]) > level(samples) / 6]
        yield samples[spoken[0][0] : spoken[-1][1]]


def background(talkers, voices, echoes, noises, random):
    """A minute of a room, in which a typical second's level is 1."""
    length = 60 * SPEECH_RATE
    if talkers:
        streams = (np.resize(np.concatenate(random.permutation(voices)), length) for _ in range(talkers))
        room = sum(fftconvolve(stream, echoes[random.integers(len(echoes))])[:length] for stream in streams)
    else:
        room = np.concatenate([np.resize(noise / noise.std(), length // len(noises)) for noise in noises])
    return room / np.median([level(second) for second in np.array_split(room, 60)])


def delay(endpointer, speech, room, sentence, random):
    """Seconds from the last sound to the stop: negative if it was cut, infinite if it ran on."""
    start = BEFORE_TAKE + round(random.uniform(0.2, 1.5) * SPEECH_RATE)
    end = start + len(speech)
    sound = np.resize(np.roll(room, random.integers(len(room))), end + AFTER_SPEECH)
    sound[start:end] += speech / level(speech) * 10 ** (random.uniform(-3, 3) / 20)
    sound = (0.05 * sound).astype(np.float32)
    endpointer.hear(sound[:BEFORE_TAKE])
    endpointer.start_take()
    stop = np.inf
    for at in range(BEFORE_TAKE, len(sound), BLOCK):
        endpointer.hear(sound[at : at + BLOCK])
        if (heard := endpointer.speech()) and heard.is_over(sentence=sentence):
            stop = at + BLOCK
            break
    endpointer.end_take()
    return (stop - end) / SPEECH_RATE


def main():
    data, random = corpora(), np.random.default_rng(0)
    readers, others, learners = (
        list(random.permutation(audio_files(data / folder)))
        for folder in ("LibriSpeech/dev-clean", "LibriSpeech/train-clean-5", "speechocean762/WAVE")
    )
    training = set((data / "speechocean762/train/utt2spk").read_text().split())
    learners = [path for path in learners if path.stem in training]
    takes = {
        "words": words(readers, 8 if quick() else 100),
        "sentences": list(sentences(learners, 2 if quick() else 40)),
    }
    voices = np.array([samples / level(samples) for samples in map(load, others[:12])], dtype=object)
    echoes, noises = ([load(path) for path in audio_files(data / name / "train")] for name in ("rooms", "noise"))
    rows = []
    for name, (talkers, under) in ROOMS.items():
        room = background(talkers, voices, echoes, noises, random) * 10 ** (-under / 20)
        for kind, speeches in takes.items():
            endpointer = Endpointer(SPEECH_RATE)
            delays = np.array([delay(endpointer, speech, room, kind == "sentences", random) for speech in speeches])
            median, late = np.quantile(delays, (0.5, 0.9), method="nearest")
            shares = (f"{np.mean(flags):.0%}" for flags in (delays < 0, np.isinf(delays)))
            rows.append((f"{len(delays)} {kind}", name, *shares, f"{median:.2f} s", f"{late:.2f} s"))
    print_table(
        ("Takes", "Room", "Cut short", "Ran on 4 s", "Median stop", "90th centile"),
        sorted(rows, key=lambda row: row[0]),
    )


if __name__ == "__main__":
    main()
