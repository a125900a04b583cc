"""A spectrogram to look at."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from tutor.audio.clip import SPEECH_RATE, Clip
from tutor.audio.spectrum import powers
from tutor.units import FloatArray, Seconds

DYNAMIC_RANGE = 70.0

_WINDOW = np.hanning(160).astype(np.float32)  # 10 ms: formants show, and single harmonics do not
_FFT_SIZE = 256
_HOPS = (32, 480)  # the longest still shows one word of a long take
_COLUMNS = 2_000
_PRE_EMPHASIS = 0.97


@dataclass(frozen=True, eq=False)
class Spectrogram:
    decibels: FloatArray
    """(time, frequency up to 8 kHz), from `-DYNAMIC_RANGE` to 0 at the strongest point."""
    duration: Seconds


def spectrogram(clip: Clip) -> Spectrogram:
    samples = np.pad(clip.resampled(SPEECH_RATE).samples, (len(_WINDOW) // 2 + 1, len(_WINDOW) // 2))
    emphasised = samples[1:] - _PRE_EMPHASIS * samples[:-1]
    frames = sliding_window_view(emphasised, len(_WINDOW))[:: int(np.clip(len(samples) // _COLUMNS, *_HOPS))]
    magnitude = np.sqrt(powers(frames, _WINDOW, _FFT_SIZE))
    relative = np.maximum(magnitude / max(float(magnitude.max()), 1e-9), 10 ** (-DYNAMIC_RANGE / 20))
    return Spectrogram((20 * np.log10(relative)).astype(np.float32), clip.duration)
