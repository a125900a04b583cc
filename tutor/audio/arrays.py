"""Samples that a program hands over, checked as a file's would be."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tutor.audio.clip import LONGEST_RECORDING, Clip
from tutor.audio.mixing import mix_down
from tutor.errors import TooLongError, UnreadableAudioError
from tutor.units import Hertz

_MOST_CHANNELS = 32


def clip_from_array(samples: NDArray[Any], rate: Hertz) -> Clip:
    """Floats or integers at any scale: mono, or with the channels along either axis."""
    if samples.ndim not in (1, 2) or samples.dtype.kind not in "fiu" or rate <= 0:
        raise UnreadableAudioError("Samples are a numeric array of one or two dimensions, at a rate above 0.")
    if not samples.size:
        raise UnreadableAudioError("The recording holds no sound.")
    frames = samples.reshape(len(samples), -1)
    frames = frames.T if len(frames) < frames.shape[1] else frames
    if frames.shape[1] > _MOST_CHANNELS:
        raise UnreadableAudioError(f"An array shaped {samples.shape} is not one recording.")
    if len(frames) > LONGEST_RECORDING * rate:
        raise TooLongError(
            f"The recording is longer than {LONGEST_RECORDING / 60:g} minutes, the most that the tutor takes."
        )
    mono = mix_down(frames.astype(np.float32, copy=False))
    if samples.dtype.kind != "f":
        mono = mono - mono.mean()  # unsigned samples rest in the middle of their range
    peak = Clip(mono, rate).peak
    return Clip(mono / peak if peak > 2 else mono, rate)
