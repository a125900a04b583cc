"""Words said alone, made by cutting them out of their sentences."""

import numpy as np

from tutor.audio.clip import SPEECH_RATE
from tutor.audio.spectrum import FRAME, level
from tutor.training.aligned import Word
from tutor.units import FloatArray, Seconds

MARGINS: tuple[Seconds, Seconds] = (0.02, 0.03)
_FADE = np.hanning(320)[:160].astype(np.float32)


def faded(samples: FloatArray) -> FloatArray:
    """With 10 ms fades at both ends."""
    length = min(len(_FADE), len(samples) // 2)
    result = samples.astype(np.float32)
    result[:length] *= _FADE[:length]
    result[len(result) - length :] *= _FADE[:length][::-1]
    return result


def cut_word(samples: FloatArray, start: Seconds, end: Seconds, *, quiet: Seconds = 0.2) -> FloatArray:
    """That part of 16 kHz samples, with `MARGINS`, set between stretches of faint noise."""
    first, last = max(0, round((start - MARGINS[0]) * SPEECH_RATE)), round((end + MARGINS[1]) * SPEECH_RATE)
    word = np.pad(faded(samples[first:last]), round(quiet * SPEECH_RATE))
    noise = np.random.default_rng(first).standard_normal(len(word), np.float32)
    return word + noise * np.float32(0.002 * level(word))


def cut_aligned(samples: FloatArray, word: Word, *, quiet: Seconds = 0.2) -> FloatArray:
    return cut_word(samples, word.edges[0] * FRAME, word.edges[-1] * FRAME, quiet=quiet)
