"""The tests' clips as 16 kHz samples, and ways to make a harder recording of them."""

from functools import cache
from pathlib import Path

import numpy as np

from tutor import Scorer
from tutor.audio.decoding import read_clip
from tutor.audio.spectrum import level

RATE = 16000
VOICES = ("michael", "sarah")
_CLIPS = Path(__file__).parent / "clips"


@cache
def scorer(engine="neural"):
    return Scorer(engine)


@cache
def said(name, voice="michael"):
    """A clip that exists in one voice only comes in that voice, whichever is asked for."""
    only = _CLIPS / f"{name}.opus"
    return read_clip(only if only.exists() else _CLIPS / f"{name}-{voice}.opus").resampled(RATE).samples


def trimmed(samples):
    loud = np.flatnonzero(np.abs(samples) > 0.01 * np.abs(samples).max())
    return samples[loud[0] : loud[-1]]


def hiss(seconds, rms=2e-4, seed=0):
    return np.random.default_rng(seed).normal(0, rms, int(seconds * RATE)).astype(np.float32)


def in_turn(*sounds, pause=0.5):
    """One after another, in a quiet room."""
    joined = np.concatenate([np.pad(trimmed(sound), int(pause * RATE / 2)) for sound in sounds])
    return joined + np.resize(hiss(60), len(joined))


def under(sound, reference, decibels):
    return sound * (level(reference) / level(sound) * 10 ** (-decibels / 20))


def chatter(length, talkers, seed=0):
    random = np.random.default_rng(seed)
    talk = [said(text, voice) for text in ("she-has-a-red-ball", "we-like-to-play-in-the-garden") for voice in VOICES]
    return sum(np.resize(np.roll(trimmed(talk[n % 4]), random.integers(RATE * 2)), length) for n in range(talkers))


def verdicts(assessment):
    return [phone.verdict.value for word in assessment.words for phone in word.phones]
