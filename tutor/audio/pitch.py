"""The pitch of a voice over time."""

import functools
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from tutor.audio.clip import SPEECH_RATE, Clip
from tutor.units import FloatArray

if TYPE_CHECKING:
    from swift_f0 import SwiftF0

_VOICE_RANGE = (60.0, 700.0)  # in hertz, from a man's creak to an excited child
_VOICED_CONFIDENCE = 0.5
_PIECE = SPEECH_RATE // 2  # the detector keeps, for good, as much memory as its longest input needed


@dataclass(frozen=True, eq=False)
class PitchTrack:
    times: FloatArray
    hertz: FloatArray
    """NaN where there is no voice."""


def track_pitch(clip: Clip) -> PitchTrack:
    """One value every 16 ms, by SwiftF0."""
    samples = clip.resampled(SPEECH_RATE).samples
    if not samples.any():
        return PitchTrack(np.zeros(0), np.zeros(0))
    from swift_f0 import concat

    stream = _detector().stream(*_VOICE_RANGE)
    pieces = np.split(samples / np.abs(samples).max(), range(_PIECE, len(samples), _PIECE))
    result = concat([*(stream.push(piece, SPEECH_RATE) for piece in pieces), stream.flush()])
    return PitchTrack(result.timestamps, np.where(result.confidence >= _VOICED_CONFIDENCE, result.pitch_hz, np.nan))


@functools.cache
def _detector() -> "SwiftF0":
    import onnxruntime
    from swift_f0 import SwiftF0

    onnxruntime.disable_telemetry_events()
    return SwiftF0(threads=1, spin=False)
