"""The same speech in another room, from another throat, through another microphone."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
import soxr
from scipy import signal

from tutor.audio.clip import SPEECH_RATE
from tutor.audio.spectrum import FREQUENCIES, at_standard_level, level, power_spectrum
from tutor.engine.neural.listener import log_mel
from tutor.training.cutting import faded
from tutor.training.workspace import Workspace
from tutor.units import FloatArray

_OCTAVES = np.log2(np.maximum(FREQUENCIES, 60) / 1000)


def faster(samples: FloatArray, factor: float) -> FloatArray:
    """Higher in pitch and formants too, as a smaller speaker's."""
    resampled: FloatArray = soxr.resample(samples, SPEECH_RATE * factor, SPEECH_RATE, quality="LQ")
    return resampled


def scaled(samples: FloatArray, reference: float, decibels: float) -> FloatArray:
    """With its `level` that many decibels from the reference."""
    return samples * np.float32(reference * 10 ** (decibels / 20) / max(level(samples), 1e-9))


@dataclass(frozen=True)
class Surroundings:
    noises: Sequence[FloatArray]
    rooms: Sequence[FloatArray]
    """Impulse responses that begin at the direct sound."""
    voices: Sequence[str]
    """Recordings in the workspace to make chatter from."""
    workspace: Workspace
    sounds: Sequence[FloatArray] = ()
    """Recordings of things that stand out as a word would."""

    def heard(self, samples: FloatArray, random: Random) -> FloatArray:
        if echoing := random.random() < 0.38:
            samples = self.in_room(samples, random)
        if random.random() < (0.75 if echoing else 0.35):
            chatter = random.random() < 0.3
            noise = (
                self.chatter(len(samples), random.randint(1, 4), random)
                if chatter
                else self.noise(len(samples), random)
            )
            samples = samples + scaled(noise, level(samples), -random.uniform(14 if chatter else 10, 36))
        return samples

    def in_room(self, samples: FloatArray, random: Random) -> FloatArray:
        if self.rooms and random.random() < 0.6:
            response = random.choice(self.rooms).copy()
            response[40:] *= random.uniform(0.5, 1.5)
        else:
            seconds = np.arange(int(SPEECH_RATE * (decay := random.uniform(0.15, 0.8)) * 0.7)) / SPEECH_RATE
            response = _coloured(len(seconds), random.uniform(0, 0.7), random) * 10 ** (-3 * seconds / decay)
            response *= 10 ** (random.uniform(-14, 1) / 20) / np.linalg.norm(response)
            response[0] = 1
        echoed: FloatArray = signal.fftconvolve(samples, response[: len(samples)].astype(np.float32))
        return echoed[: len(samples)]

    def noise(self, length: int, random: Random) -> FloatArray:
        chance = random.random()
        if self.noises and chance < 0.65:
            factor = random.choice((0.6, 0.8, 1.0, 1.0, 1.25, 1.6))
            return np.resize(faster(_piece(random.choice(self.noises), int(length * factor), random), factor), length)
        noise = _coloured(length, random.choice((0, 0.5, 0.9, 0.98)), random)
        if chance > 0.92:
            phase = np.sin(
                2
                * np.pi
                * random.choice((50, 60, 100, 120, random.uniform(80, 1500)))
                / SPEECH_RATE
                * np.arange(length)
            )
            noise = (0.05 * noise / noise.std() + np.tanh(random.uniform(1, 20) * phase)).astype(np.float32)
        return noise

    def not_speech(self, length: int, random: Random) -> FloatArray:
        """Noise, mostly with a `sound` far above it."""
        samples = self.noise(length, random)
        if random.random() < 0.8:
            sound = self.sound(length - 2000, random)
            sound = (self.in_room(np.pad(sound, (0, 2000)), random) if random.random() < 0.5 else sound)[
                : length - 2000
            ]
            start = (length - len(sound)) // 2
            samples[start : start + len(sound)] += scaled(sound, level(samples), random.uniform(10, 55))
        return samples

    def sound(self, longest: int, random: Random) -> FloatArray:
        """The loudest part of one of the `sounds`, at any pitch; or a made-up one."""
        if self.sounds and random.random() < 0.6:
            sound = faster(random.choice(self.sounds), 2 ** random.uniform(-0.4, 0.4))
            length = random.randint(longest // 3, longest)
            return faded(max((_piece(sound, length, random) for _ in range(3)), key=level))
        return (chime if random.random() < 0.3 else burst)(random)[:longest]

    def chatter(self, length: int, talkers: int, random: Random) -> FloatArray:
        pieces = (_piece(self.workspace.samples(random.choice(self.voices)), length, random) for _ in range(talkers))
        return sum((piece / (piece.std() + 1e-4) for piece in pieces), np.zeros(length, np.float32))


def click_or_breath(random: Random) -> FloatArray:
    if random.random() < 0.6:
        length = random.randint(200, 1500)
        envelope = np.exp(-6 * np.arange(length) / length)
        return (_coloured(length, random.uniform(-0.5, 0.9), random) * envelope).astype(np.float32)
    length = random.randint(2400, 5000)
    return (0.3 * _coloured(length, random.uniform(0.3, 0.9), random) * np.hanning(length)).astype(np.float32)


def burst(random: Random) -> FloatArray:
    """A short sound that stands out as a word would: a knock, a hiss or a beep."""
    chance, length = random.random(), random.randint(1200, 7000)
    if chance < 0.5:
        return click_or_breath(random)
    if chance < 0.75:
        return _coloured(length, random.uniform(-0.3, 0.98), random)
    phases = 2 * np.pi * 2 ** random.uniform(7, 11.5) / SPEECH_RATE * np.arange(length)
    beep: FloatArray = np.tanh(random.choice((0.1, 10)) * np.sin(phases), dtype=np.float32)
    beep *= np.exp(-random.choice((0, 5)) * phases / phases[-1])
    return beep


def chime(random: Random) -> FloatArray:
    """A few struck notes."""
    seconds, notes = np.arange(SPEECH_RATE // 2) / SPEECH_RATE, np.zeros(SPEECH_RATE, np.float32)
    ratios = [1, *(random.choice((number, random.uniform(1, 6))) for number in range(2, random.randint(2, 7)))]
    for number in range(random.randint(1, 4)):
        pitch, start = 2 ** random.uniform(7.3, 10.5), random.randrange(len(seconds)) if number else 0
        partials = sum(np.sin(2 * np.pi * pitch * ratio * seconds) / ratio for ratio in ratios)
        notes[start : start + len(seconds)] += partials * np.exp(-random.uniform(4, 14) * seconds)
    return notes


def recorded(samples: FloatArray, frames: int, random: Random) -> FloatArray:
    """The network's input, through a random microphone and stretched in time to that many frames."""
    samples = at_standard_level(samples) * np.float32(10 ** (random.uniform(-4, 4) / 20))
    if random.random() < 0.03:
        samples = np.tanh(4 * samples) / 3
    decibels = random.gauss(0, 1.2) * _OCTAVES + random.uniform(0, 4) * np.sin(
        random.uniform(0.8, 3) * _OCTAVES + random.uniform(0, 6.3)
    )
    if random.random() < 0.15:
        decibels -= np.clip((FREQUENCIES - random.uniform(4000, 7600)) / 12, 0, 50)
    if random.random() < 0.15:
        decibels -= np.clip(24 * (np.log2(random.uniform(0.1, 0.35)) - _OCTAVES), 0, 40)
    power = power_spectrum(samples) * (10 ** (decibels / 10)).astype(np.float32)
    bands = log_mel(power, noise_floor=10 ** random.uniform(-4, -2.9), warp=round(random.uniform(0.93, 1.07), 2))
    if random.random() < 0.4:
        hidden = slice(first := random.randrange(bands.shape[1]), first + random.randint(3, 10))
        bands[:, hidden] = bands[:, hidden].mean()
    if len(bands) != frames:
        places = np.clip((np.arange(frames) + 0.5) * len(bands) / frames - 0.5, 0, len(bands) - 1.001)
        share = (places % 1).astype(np.float32)[:, None]
        bands = bands[places.astype(int)] * (1 - share) + bands[places.astype(int) + 1] * share
    return bands


def _piece(samples: FloatArray, length: int, random: Random) -> FloatArray:
    start = random.randrange(max(1, len(samples) - length))
    return np.resize(samples[start : start + length], length)


def _coloured(length: int, memory: float, random: Random) -> FloatArray:
    white = np.random.default_rng(random.getrandbits(32)).standard_normal(length, np.float32)
    noise: FloatArray = signal.lfilter([1], [1, -memory], white).astype(np.float32)
    return noise
