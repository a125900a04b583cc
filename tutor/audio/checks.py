"""Where a recording has a voice in it, and whether it is fit to judge."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np

from tutor.audio.spectrum import FREQUENCIES, HOP, level, powers
from tutor.units import BoolArray, FloatArray

# Durations are in 10 ms frames and levels in decibels.
_BAND_EDGES = np.searchsorted(FREQUENCIES, (100, 600, 1600, 4000))
_AUDIBLE_OVER_FLOOR = 8
_AUDIBLE_UNDER_PEAK = 42
_VOWEL_OVER_FLOOR = 5
_VOWEL_UNDER_PEAK = 25
_VOWEL_PERIODICITY = 0.3
_HOARSE_OVER_FLOOR = 20
_KNOCK_OVER_VOICE = 12
_SHORTEST_VOWEL = 4
_LONGEST_CLOSURE = 22  # a longer quiet is a pause, not the closure of a stop
_LONGEST_CLUSTER = 45  # from a word's vowel to its edge or its next vowel
_MARGIN = 7
_EDGE_UNDER_PEAK = 15
_QUIETEST_VOICE = 3e-5  # RMS; one step of 16-bit audio
_CLIPPED_SHARE = 0.4

_DECIMATION = 4
_PITCH_WINDOW = 192  # 48 ms at 4 kHz
_PITCH_LAGS = slice(7, 62)  # 570 Hz down to 65 Hz


@dataclass(frozen=True)
class Stretch:
    """Frames in which someone speaks without a pause, with a little quiet on both sides."""

    start: int
    end: int
    decibels: float
    """Against the loudest stretch."""


@dataclass(frozen=True)
class Survey:
    stretches: tuple[Stretch, ...]
    """Empty when there is no voice."""
    signal_to_noise: float
    """In decibels, from the loudest sound down to the background."""
    loud_at_start: bool
    loud_at_end: bool


def is_silent(samples: FloatArray) -> bool:
    return len(samples) < HOP * 2 * _SHORTEST_VOWEL or level(samples - samples.mean()) < _QUIETEST_VOICE


def is_clipped(samples: FloatArray) -> bool:
    """Whether much of the loud part lies flat against a limit, wherever that limit is."""
    size = np.abs(samples)
    peak = size.max()
    return bool(np.count_nonzero(size > 0.97 * peak) > _CLIPPED_SHARE * np.count_nonzero(size > 0.3 * peak))


def survey(samples: FloatArray, power: FloatArray) -> Survey:
    """Find the speech in 16 kHz samples, given their `power_spectrum`."""
    bands = _smoothed(np.add.reduceat(power, _BAND_EDGES, axis=1)) + 1e-10
    loudness, bands = 10 * np.log10(bands.sum(axis=1)), 10 * np.log10(bands)
    quiet = len(bands) // 12
    floors, peak = np.partition(bands, quiet, axis=0)[quiet], float(loudness.max())
    over_floor = bands - floors
    audible = ((over_floor > _AUDIBLE_OVER_FLOOR) & (bands > peak - _AUDIBLE_UNDER_PEAK)).any(axis=1)
    above_background = over_floor[:, :2].max(axis=1)
    loud = (loudness > peak - _VOWEL_UNDER_PEAK - _KNOCK_OVER_VOICE) & audible
    voiced = loud & (above_background > _VOWEL_OVER_FLOOR) & (_periodicity(samples, len(power)) > _VOWEL_PERIODICITY)
    # A hoarse word, or a prompt such as "sh", has no pitch: where it stands well out, the model decides.
    vowels = _long_runs(voiced) or _long_runs(loud & (above_background > _HOARSE_OVER_FLOOR))
    if not vowels:
        return Survey((), 0.0, loud_at_start=False, loud_at_end=False)
    peaks = [float(loudness[start:end].max()) for start, end in vowels]
    peak = max(peaks)
    vowels = [run for run, height in zip(vowels, peaks, strict=True) if height > peak - _VOWEL_UNDER_PEAK]
    stretches = tuple(
        Stretch(start, end, float(loudness[first:last].max()) - peak)
        for (first, last), (start, end) in _around(vowels, audible, loudness)
    )
    return Survey(
        stretches,
        signal_to_noise=max(float(above_background[start:end].max()) for start, end in vowels),
        loud_at_start=bool(loudness[0] > peak - _EDGE_UNDER_PEAK),
        loud_at_end=bool(loudness[-1] > peak - _EDGE_UNDER_PEAK),
    )


Span = tuple[int, int]


def _around(vowels: list[Span], audible: BoolArray, loudness: FloatArray) -> list[tuple[Span, Span]]:
    """Join vowels that no pause parts, and give each group the consonants around it."""
    pauses = [(start, end) for start, end in _runs(~audible) if end - start >= _LONGEST_CLOSURE]
    pause_starts = np.array([start for start, _ in pauses])
    groups = [vowels[0]]
    for start, end in vowels[1:]:
        before = groups[-1][1]
        paused = np.searchsorted(pause_starts, before) < np.searchsorted(pause_starts, start)
        if paused or start - before >= _LONGEST_CLUSTER:
            groups.append((start, end))
        else:
            groups[-1] = (groups[-1][0], end)
    between = [_quietest(loudness, end, start) for (_, end), (start, _) in pairwise(groups)]
    found = []
    for (first, last), (low, high) in zip(groups, pairwise([0, *between, len(audible)]), strict=True):
        start = first - _reach(audible[low:first][::-1])
        end = last + _reach(audible[last:high])
        found.append(((first, last), (max(low, start - _MARGIN), min(high, end + _MARGIN))))
    return found


def _quietest(loudness: FloatArray, start: int, end: int) -> int:
    """The middle of the quietest stretch that is too long to be a closure."""
    width = min(_LONGEST_CLOSURE, end - start)
    return start + width // 2 + int(np.convolve(loudness[start:end], np.ones(width), "valid").argmin())


def _reach(audible: BoolArray) -> int:
    """How many frames outward from a vowel still belong to its word."""
    reach = 0
    for frame in np.flatnonzero(audible[:_LONGEST_CLUSTER]).tolist():
        if frame - reach >= _LONGEST_CLOSURE:
            break
        reach = frame + 1
    return reach


def _runs(flags: BoolArray) -> list[Span]:
    padded = np.zeros(len(flags) + 2, bool)
    padded[1:-1] = flags
    changes = np.flatnonzero(padded[1:] != padded[:-1]).tolist()
    return list(zip(changes[::2], changes[1::2], strict=True))


def _long_runs(flags: BoolArray) -> list[Span]:
    return [(start, end) for start, end in _runs(flags) if end - start >= _SHORTEST_VOWEL]


def _smoothed(frames: FloatArray) -> FloatArray:
    padded = np.concatenate([frames[:1], frames, frames[-1:]])
    smoothed: FloatArray = (padded[:-2] + padded[1:-1] + padded[2:]) / 3
    return smoothed


@cache
def _pitch_analysis() -> tuple[FloatArray, FloatArray]:
    """A frame's window, and the matrix from its spectrum to its autocorrelation."""
    window = np.hanning(_PITCH_WINDOW + 2)[1:-1].astype(np.float32)
    bins, lags = np.arange(129), np.r_[0, _PITCH_LAGS]
    cosines = np.cos(2 * np.pi * np.outer(bins, lags) / 256) * (bins >= 5)[:, None]  # without the rumble under 80 Hz
    taper = np.correlate(window, window, "full")[_PITCH_WINDOW - 1 :][lags]
    return window, (cosines / np.sqrt(taper / taper[0])).astype(np.float32)


def _periodicity(samples: FloatArray, count: int) -> FloatArray:
    """For each frame, the highest autocorrelation at a lag that a voice could have, about 0 to 1."""
    window, to_autocorrelation = _pitch_analysis()
    hop, lead = HOP // _DECIMATION, (_PITCH_WINDOW - HOP // _DECIMATION) // 2
    low = np.zeros(count * hop + _PITCH_WINDOW, np.float32)
    low[lead : lead + count * hop] = samples[: count * HOP].reshape(-1, _DECIMATION) @ np.ones(_DECIMATION, np.float32)
    frames = np.lib.stride_tricks.sliding_window_view(low, _PITCH_WINDOW)[: count * hop : hop]
    # The magnitude rather than the power, so that one resonance does not pass for a pitch.
    correlation = np.sqrt(powers(frames, window, 256)) @ to_autocorrelation
    return _smoothed(correlation[:, 1:].max(axis=1) / (correlation[:, 0] + 1e-9))
