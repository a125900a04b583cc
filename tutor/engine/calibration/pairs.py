"""The pairs that rankers learn from, and the folds that keep a speaker on one side."""

from collections.abc import Sequence

import numpy as np

from tutor.units import FloatArray, IntArray

MOST_PAIRS = 20_000


def ordered_pairs(ranks: IntArray, *, most: int = MOST_PAIRS) -> IntArray:
    """(pairs, 2): the indices of a better and a worse take. All such pairs, or a fixed random sample of `most`."""
    order = np.argsort(ranks, kind="stable")
    worse_counts = np.searchsorted(ranks[order], ranks[order])
    ends = np.cumsum(worse_counts)
    total = int(worse_counts.sum())
    chosen = np.arange(total) if total <= most else np.random.default_rng(0).integers(total, size=most)
    better = np.searchsorted(ends, chosen, side="right")
    return np.column_stack([order[better], order[chosen - (ends - worse_counts)[better]]])


def share_in_order(scores: FloatArray, pairs: IntArray) -> float:
    """The share of pairs whose better take scores higher; a tie counts half."""
    return float(np.mean(np.sign(scores[pairs[:, 0]] - scores[pairs[:, 1]])) + 1) / 2


def speaker_folds(speakers: Sequence[str], count: int = 5, *, seed: int = 0) -> IntArray:
    """Each take's fold. With fewer speakers than folds, the takes themselves are dealt out."""
    names, group = np.unique(np.array(speakers, dtype=str), return_inverse=True)
    if len(names) < count:
        group = np.arange(len(speakers))
    folds: IntArray = np.random.default_rng(seed).permutation(group.max(initial=0) + 1)[group] % count
    return folds
