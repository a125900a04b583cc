"""The 39 features of a frame: 12 cepstral coefficients and the energy, with their first and second derivatives."""

import numpy as np

from tutor.audio.spectrum import mel_filters, white_noise_power
from tutor.units import BoolArray, FloatArray

_BANDS = 26
_COSINES = (np.sqrt(2 / _BANDS) * np.cos(np.pi / _BANDS * np.outer(np.arange(_BANDS) + 0.5, np.arange(1, 13)))).astype(
    np.float32
)
_FLOOR = white_noise_power(6e-4)  # hides how quiet the room was, and the rounding of a faint recording
_SPEECH_ENERGY = np.log(30.0)  # about 16 dB under the standard level
_TRUSTED_FRAMES = 100


def cepstra(power: FloatArray, *, warp: float = 1.0) -> FloatArray:
    """The 13 static features of a `power_spectrum`."""
    floored = power + np.float32(_FLOOR)
    energy = np.log(floored[:, 2:].sum(axis=1, keepdims=True))
    return np.hstack([np.log(floored @ mel_filters(_BANDS, warp)) @ _COSINES, energy])


def is_loud(static: FloatArray) -> BoolArray:
    loud: BoolArray = static[:, -1] > _SPEECH_ENERGY
    return loud


def with_derivatives(static: FloatArray, usual_mean: FloatArray) -> FloatArray:
    """All 39 features, less the microphone's and the voice's colour.

    A short word's mean is mostly its vowel, so the mean that is taken off moves from the corpus's `usual_mean` to the
    recording's own as the speech gets longer.
    """
    loud = static[is_loud(static)]
    centred = static - (loud.sum(axis=0) + _TRUSTED_FRAMES * usual_mean) / (len(loud) + _TRUSTED_FRAMES)
    first = _slope(centred)
    return np.hstack([centred, first, _slope(first)]).astype(np.float32, copy=False)


def _slope(frames: FloatArray) -> FloatArray:
    padded = np.concatenate([frames[:1], frames[:1], frames, frames[-1:], frames[-1:]])
    slope: FloatArray = (padded[3:-1] - padded[1:-3] + 2 * (padded[4:] - padded[:-4])) / 10
    return slope
