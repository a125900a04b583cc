"""The first network: from a spectrum to each frame's phone posteriors, and to what the rater is told of the frame."""

from dataclasses import dataclass
from functools import cache

import numpy as np
import onnxruntime

from tutor.audio.spectrum import FRAME, mel_filters, white_noise_power
from tutor.engine.alignment import Costs, FrameScores, Search
from tutor.language.phones import PHONES, Phone, bare
from tutor.units import FloatArray

BANDS = 80
FRAMES_EACH = 2
"""The network's frames last 20 ms: two of the spectrum's."""
SILENCE = len(PHONES)
CLASSES = len(PHONES) + 1
COARSE_BANDS = BANDS // 2
_LOG_FLOOR = -10.0
_WINDOW, _OVERLAP = 1000, 100  # in the spectrum's frames; the listener trained on 10 s at most
_WINDOWS_AT_ONCE = 2  # each needs memory of its own
_LONG = 250  # of the network's frames


@cache
def class_of(phone: Phone) -> int:
    return PHONES.index(bare(phone))


def log_mel(power: FloatArray, *, noise_floor: float = 3e-4, warp: float = 1.0) -> FloatArray:
    """Whisper's input, shaped (an even number of frames, `BANDS`), from a `power_spectrum` at the standard level."""
    floored = power[: len(power) // FRAMES_EACH * FRAMES_EACH] + np.float32(white_noise_power(noise_floor))
    scaled: FloatArray = np.log10(floored @ mel_filters(BANDS, warp)) / 4 + 1
    return scaled


def coarse(bands: FloatArray) -> FloatArray:
    """A `log_mel` at the network's frame rate. The listener learned to overlook an accent; this still holds it."""
    pairs = bands[::2] + bands[1::2]
    return (pairs[:, ::2] + pairs[:, 1::2]) / 2 - 0.5


def run_options(frames: int) -> onnxruntime.RunOptions:
    """With these, the memory that a long clip needs is given back."""
    options = onnxruntime.RunOptions()
    if frames > _LONG:
        options.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")
    return options


def listened(listener: onnxruntime.InferenceSession, bands: FloatArray) -> tuple[FloatArray, FloatArray]:
    """The log posteriors of a `log_mel`, and the rater's `frames`: the embedding, `coarse`, and the last layer."""
    step = len(bands) if len(bands) <= _WINDOW else _WINDOW - 2 * _OVERLAP
    options = run_options(len(bands) // FRAMES_EACH)

    def window(start: int) -> list[FloatArray]:
        first = max(0, start - _OVERLAP)
        outputs = listener.run(None, {"log_mel": bands[None, first : start + step + _OVERLAP]}, options)
        return [output[(start - first) // FRAMES_EACH :][: step // FRAMES_EACH] for output in outputs]

    if len(bands) == step:
        log_posteriors, embedding, last_layer = window(0)
    else:
        from concurrent.futures import ThreadPoolExecutor

        with ThreadPoolExecutor(_WINDOWS_AT_ONCE) as threads:
            parts = threads.map(window, range(0, len(bands), step))
            log_posteriors, embedding, last_layer = map(np.concatenate, zip(*parts, strict=True))
    return log_posteriors, np.concatenate([embedding, coarse(bands), last_layer], axis=1)


@dataclass(frozen=True)
class Posteriors:
    """A recording's frame posteriors, with running totals from which any span's sum is one subtraction."""

    search: Search
    values: FloatArray
    totals: FloatArray
    """Of each class's posterior, of its log, of the likeliest one's log, and of the changes from sound to sound."""

    @classmethod
    def of(cls, log_posteriors: FloatArray, costs: Costs) -> "Posteriors":
        logs = np.maximum(log_posteriors, _LOG_FLOOR)
        scores = FrameScores(
            lambda phones: [class_of(phone) for phone in phones],
            lambda units, first, last: logs.T[units, None, first:last],
            logs[:, SILENCE],
            logs[:, :SILENCE],
            FRAME * FRAMES_EACH,
            state_frames=2,
            phone_frames=2,
        )
        search, values, totals = Search(scores, costs), np.exp(logs), np.zeros((len(logs) + 1, 2 * CLASSES + 2))
        columns = [values, logs, search.best[:, None], search.changes[:, None]]
        np.concatenate(columns, axis=1).cumsum(axis=0, dtype=np.float64, out=totals[1:])
        return cls(search, values, totals)
