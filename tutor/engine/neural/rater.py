"""What the second network is given and what it answers, the same in training and in use.

It reads *rows*: the prompt's phones in order, with one more row for each stretch of other speech. Rows are in *groups*:
a word, or such a stretch alone.
"""

from collections.abc import Iterator
from enum import IntEnum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tutor.engine.alignment import AlignedWord, Alignment, Edit, Stray, Words
from tutor.engine.neural.listener import CLASSES, SILENCE, Posteriors, class_of

DESCRIPTION_WIDTH = 3 * CLASSES + 27
RHYTHM_WIDTH = 4
_EDGE = 4  # frames on each side of a phone that are summed up apart

Arrays = dict[str, NDArray[Any]]


class OfPhone(IntEnum):
    """The columns of the output `phones`. In all three outputs a rating runs from 0 to 1, and the rest are logits."""

    RATING = 0
    WRONG = 1
    """Something else was said, or nothing, as the experts would have it."""
    ADDED_BEFORE = 2
    ADDED_AFTER = 3
    STRESSED = 4
    FOREIGN = 5
    """A native speaker would not have said it so."""


class OfWord(IntEnum):
    RATING = 0
    WRONG = 1
    """It has a slip, or worse."""
    OTHER = 2
    """Another word was said, or none."""
    UNSAID = 3
    STRAY = 4
    """For a stretch of other speech: it is the reader's, and no part of the words around it."""


class OfUtterance(IntEnum):
    TOTAL = 0
    FLUENCY = 1
    PROSODY = 2
    ACCURACY = 3
    SPEECH = 4
    """Someone near is speaking, whatever they say."""


def groups_of(alignment: Alignment) -> Iterator[tuple[int, AlignedWord | Stray]]:
    """In order, each with the index of the word that it is or precedes."""
    for index in range(len(alignment.words) + 1):
        if index in alignment.strays:
            yield index, alignment.strays[index]
        if index < len(alignment.words):
            yield index, alignment.words[index]


def _rows(words: Words, alignment: Alignment, frames: int) -> Iterator[tuple[int, ...]]:
    """A skipped word's phones are shown the frame at which it was skipped."""
    for group, (index, place) in enumerate(groups_of(alignment)):
        if isinstance(place, Stray):
            yield group, SILENCE, place.start, place.end, 0, 0, 1, 1, 0, 0, 0, 1, place.reread
            continue
        added, last = [end - start for start, end in place.between], len(place.spans) - 1
        for at, (phone, (start, end), edit) in enumerate(
            zip(words[index][place.variant], place.spans, place.edits, strict=True)
        ):
            start, end = min(start, frames - 1), min(max(end, start + 1), frames)
            flags = at == 0, at == last, edit is Edit.REPLACED, edit is Edit.LEFT_OUT, place.skipped, 0, 0
            yield group, class_of(phone), start, end, added[at], added[at + 1], *flags


def rater_inputs(posteriors: Posteriors, words: Words, alignment: Alignment) -> Arrays:
    count = len(posteriors.values)
    table = np.array([*_rows(words, alignment, count)], np.int64).T
    groups, own, starts, ends = table[:4]
    rows, frames = np.arange(len(own)), ends - starts
    points = np.empty((7, len(own)), np.int64)
    points[0, 0], points[0, 1:] = 0, np.minimum(ends[:-1], starts[1:])
    points[1:4] = starts, (starts + ends) // 2, ends
    points[4, -1], points[4, :-1] = count, np.maximum(starts[1:], ends[:-1])
    points[5:] = np.maximum(starts - _EDGE, 0), np.minimum(ends + _EDGE, count)
    totals = posteriors.totals[points]
    sums = totals[1:5] - totals[:4]  # of the gap before, the phone's two halves, and the gap after
    means = (sums[1] + sums[2]) / frames[:, None]

    # Whatever is neither this phone, a neighbour nor silence may be a sound too many.
    intruders = sums[..., :CLASSES].copy()
    intruders[:, rows, own] = intruders[:, rows[1:], own[:-1]] = intruders[:, rows[:-1], own[1:]] = 0
    intruders[..., SILENCE] = 0
    np.maximum(intruders, 0, out=intruders)
    firsts = frames.cumsum() - frames
    on_path = posteriors.values[np.arange(frames.sum()) + (starts - firsts).repeat(frames), own.repeat(frames)]
    pauses = (points[[1, 4]] - points[[0, 3]]).astype(np.float64)
    pauses[0, 0] = pauses[1, -1] = 0
    log_frames, own_mean, own_log = np.log(frames), means[rows, own], means[rows, CLASSES + own]
    scalars = np.vstack(
        [
            own_mean,
            np.minimum.reduceat(on_path, firsts),
            np.maximum.reduceat(on_path, firsts),
            own_log / 3,
            (own_log - means[:, -2]) / 3,
            np.log1p(own_mean * frames),
            np.log1p(np.maximum(0, totals[6, rows, own] - totals[5, rows, own])),
            np.log1p(means[:, -1] * frames),
            means[:, -2] * 2,
            log_frames - 1.5,
            log_frames - log_frames.mean(),
            np.log1p(intruders.sum(axis=2)),
            np.log1p(pauses) / 2,
            np.log1p(table[4:6]),
            table[6:],
            np.full(len(own), len(words) > 1),
        ]
    )
    description = [means[:, :CLASSES], means[:, CLASSES:-2] / 4 + 1.5, np.log1p(intruders.sum(axis=0)), scalars.T]
    spoken, whole = frames.sum(), max(ends.max() - starts.min(), frames.sum())
    rhythm = [np.log(whole / len(own)) - 1.8, np.log(spoken / len(own)) - 1.6, 3 * (1 - spoken / whole)]
    rhythm.append(np.log1p(pauses[0].max()) / 3)
    group_starts, group_lasts = np.flatnonzero(table[6]), np.flatnonzero(table[7])
    spans = [[points[5], starts, points[2], ends - 1], [starts + 1, np.maximum(points[2], starts + 1), ends, points[6]]]
    return {
        "description": np.concatenate(description, axis=1, dtype=np.float32),
        "rhythm": np.array([rhythm], np.float32),
        "row_classes": own,
        "row_frames": np.array(spans).T,
        "row_groups": groups,
        "row_utterances": np.zeros(len(own), np.int64),
        "group_rows": np.minimum(
            group_starts[:, None] + np.arange((group_lasts - group_starts).max() + 1), group_lasts[:, None]
        ).astype(np.int64),
        "utterance_rows": np.array([[0, len(own)]], np.int64),
    }
