"""A second opinion on whether a sound is speech at all. Silero VAD knows far more other sounds than our models do."""

from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from tutor.locations import shipped
from tutor.units import FloatArray

if TYPE_CHECKING:
    import onnxruntime

_FRAME, _CONTEXT = 512, 64  # samples
_STATE = np.zeros((1, 1, 128), np.float32)
_SYLLABLE = 4  # frames


def speech_log_odds(samples: FloatArray) -> float:
    """Of the syllable's worth of 16 kHz sound that is most like speech."""
    padded = np.pad(samples.astype(np.float32), (_CONTEXT, _FRAME))
    frames = np.lib.stride_tricks.sliding_window_view(padded, _CONTEXT + _FRAME)[::_FRAME].copy()
    (chances,) = _network().run(["speech_probs"], {"input": frames, "h": _STATE, "c": _STATE})
    likeliest = np.sort(chances.ravel())[-_SYLLABLE:].clip(1e-4, 1 - 1e-4)
    return float(np.log(likeliest / (1 - likeliest)).mean())


@cache
def _network() -> "onnxruntime.InferenceSession":
    from tutor.engine.networks import open_network

    return open_network(shipped("models", "speech-detector", "silero_vad_16k_sequence.onnx"))
