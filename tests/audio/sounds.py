"""Synthetic sounds whose edges and pitch are known."""

import numpy as np

from tutor.audio.clip import Clip

RATE = 16_000


def silence(seconds):
    return np.zeros(round(seconds * RATE))


def vowel(seconds, gain=0.2, pitch=150):
    time = np.arange(round(seconds * RATE)) / RATE
    return gain * sum(np.sin(2 * np.pi * pitch * harmonic * time) / harmonic for harmonic in range(1, 12))


def hiss(seconds, gain=0.01):
    """A faint "s"."""
    return gain * np.diff(np.random.default_rng(0).normal(size=round(seconds * RATE) + 2), 2) / np.sqrt(6)


def chatter(seconds, gain):
    """Three voices, a syllable at a time."""
    random, room = np.random.default_rng(1), silence(seconds)
    for _ in range(3):
        syllables = [vowel(random.uniform(0.1, 0.3), gain, random.uniform(100, 300)) for _ in range(10 * int(seconds))]
        room += np.concatenate([syllable * np.hanning(len(syllable)) for syllable in syllables])[: len(room)]
    return room


def clip(*parts):
    return Clip(np.concatenate(parts).astype(np.float32), RATE)
