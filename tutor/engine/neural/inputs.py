"""What the two networks are given, the same in training and in use. The aligner runs between them."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tutor.audio.spectrum import mel_filters, white_noise_power
from tutor.engine.alignment import Alignment, Graph
from tutor.language.phones import PHONES, Phone, Pronunciation, bare
from tutor.units import FloatArray

BANDS = 80
FRAMES_EACH = 2
"""The network's frames last 20 ms: two of the spectrum's."""
SILENCE = len(PHONES)
CLASSES = len(PHONES) + 1
LOG_FLOOR = -10.0
DESCRIPTION_WIDTH = 3 * CLASSES + 17
RHYTHM_WIDTH = 4
_SKIP_COST = 3.0
_EDGE = 3  # frames on each side of a phone that are summed up apart

Arrays = dict[str, NDArray[Any]]


@cache
def class_of(phone: Phone) -> int:
    return PHONES.index(bare(phone))


def log_mel(power: FloatArray, *, noise_floor: float = 3e-4, warp: float = 1.0) -> FloatArray:
    """Whisper's input, shaped (an even number of frames, `BANDS`), from a `power_spectrum` at the standard level."""
    floored = power[: len(power) // FRAMES_EACH * FRAMES_EACH] + np.float32(white_noise_power(noise_floor))
    scaled: FloatArray = np.log10(floored @ mel_filters(BANDS, warp)) / 4 + 1
    return scaled


def graph_of(words: Sequence[Sequence[Pronunciation]], optional: Collection[int] = ()) -> Graph:
    return Graph(
        words, lambda phones: [(class_of(phone),) for phone in phones], SILENCE, optional=optional, skip_cost=_SKIP_COST
    )


class Posteriors:
    """A recording's frame posteriors, with running totals from which any span's sum is one subtraction."""

    def __init__(self, log_posteriors: FloatArray) -> None:
        self.logs = log_posteriors
        self.values = np.exp(log_posteriors)
        self.totals = np.zeros((len(log_posteriors) + 1, 2 * CLASSES + 1))
        best = log_posteriors.max(axis=1, keepdims=True)
        np.cumsum(np.concatenate([self.values, log_posteriors, best], axis=1), axis=0, out=self.totals[1:])


def rater_inputs(posteriors: Posteriors, alignment: Alignment) -> Arrays:
    """Describe each phone of the words that were said, and how they group into words and one utterance."""
    count = len(posteriors.logs)
    words = [word.edges for word in alignment.words if not word.skipped]
    starts, ends = [e for edges in words for e in edges[:-1]], [e for edges in words for e in edges[1:]]
    own = alignment.columns[starts]
    sizes = np.array([len(edges) - 1 for edges in words])
    word_ends = sizes.cumsum()
    word_starts, phones = word_ends - sizes, np.arange(len(starts))
    points = np.array([[0, *ends[:-1]], starts, starts, ends, [*starts[1:], count]])
    points[2] = (points[1] + points[3]) // 2
    lengths = points[1:] - points[:-1]  # of the gap before, the phone's two halves, and the gap after
    frames = lengths[1] + lengths[2]
    totals = posteriors.totals[points]
    sums = totals[1:] - totals[:-1]
    means = (sums[1] + sums[2]) / frames[:, None]

    # Whatever is neither this phone, a neighbour nor silence may be a sound too many.
    intruders = sums[..., :CLASSES].copy()
    intruders[:, phones, own] = intruders[:, phones[1:], own[:-1]] = intruders[:, phones[:-1], own[1:]] = 0
    intruders[..., SILENCE] = 0
    on_path = posteriors.values[np.arange(count), alignment.columns]
    spans = points[[1, 3]].T.ravel()
    on_path = np.append(on_path, 0)
    pauses = lengths[[0, 3]].astype(np.float64)
    pauses[0, 0] = pauses[1, -1] = 0
    log_frames = np.log(frames)
    flags = np.zeros((3, len(starts)))
    flags[0, word_starts] = flags[1, word_ends - 1] = 1
    flags[2] = len(words) > 1
    own_log = means[phones, CLASSES + own]
    scalars = np.vstack(
        [
            means[phones, own],
            np.minimum.reduceat(on_path, spans)[::2],
            np.maximum.reduceat(on_path, spans)[::2],
            own_log / 3,
            (own_log - means[:, -1]) / 3,
            np.log1p(means[phones, own] * frames),
            log_frames - 1.5,
            log_frames - log_frames.mean(),
            np.log1p(np.maximum(0, intruders.sum(axis=2))),
            np.log1p(pauses) / 2,
            flags,
        ]
    )
    description = np.concatenate(
        [means[:, :CLASSES], means[:, CLASSES:-1] / 4 + 1.5, np.log1p(np.maximum(0, intruders.sum(axis=0))), scalars.T],
        axis=1,
    )
    spoken, whole = frames.sum(), ends[-1] - starts[0]
    rhythm = [np.log(whole / len(starts)) - 1.8, np.log(spoken / len(starts)) - 1.6, 3 * (1 - spoken / whole)]
    rhythm.append(np.log1p(pauses[0].max()) / 3)
    before, after = np.maximum(points[1] - _EDGE, 0), np.minimum(points[3] + _EDGE, count)
    return {
        "description": description.astype(np.float32),
        "rhythm": np.array([rhythm], np.float32),
        "phone_classes": own.astype(np.int64),
        "phone_frames": np.array([[before, points[1], points[3] - 1], [points[1] + 1, points[3], after]], np.int64).T,
        "phone_words": np.repeat(np.arange(len(words), dtype=np.int64), sizes),
        "phone_utterances": np.zeros(len(starts), np.int64),
        "word_phones": np.minimum(word_starts[:, None] + np.arange(sizes.max()), word_ends[:, None] - 1).astype(
            np.int64
        ),
        "utterance_phones": np.array([[0, len(starts)]], np.int64),
    }
