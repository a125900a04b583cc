"""Cutting a score axis into the five ranks (Chen & Jang, section 3.3)."""

from bisect import bisect_left
from typing import TypeAlias

import numpy as np

from tutor.engine.assessment import LOWEST_RANK, TOP_RANK
from tutor.units import FloatArray, IntArray

RANKS = np.arange(LOWEST_RANK, TOP_RANK + 1)

Boundaries: TypeAlias = tuple[float, ...]
"""Four scores that never decrease. A score on a boundary has the lower rank; equal boundaries leave a band empty."""
Bounds: TypeAlias = tuple[IntArray, IntArray]
"""The lowest and the highest rank that each take can have."""


def rank_of(score: float, boundaries: Boundaries) -> int:
    """Equation 3."""
    return LOWEST_RANK + bisect_left(boundaries, score)


def ranks_of(scores: FloatArray, boundaries: Boundaries) -> IntArray:
    return LOWEST_RANK + np.searchsorted(boundaries, scores)


def rounded(estimates: FloatArray) -> IntArray:
    """The nearest ranks; a half goes up."""
    ranks: IntArray = np.clip(np.floor(estimates + 0.5), LOWEST_RANK, TOP_RANK).astype(int)
    return ranks


def prior_weights(ranks: IntArray, balance: float) -> FloatArray:
    """A weight for each rating, 1 on average: all alike at `balance` 0, and the same sum for every rank at 1."""
    weights: FloatArray = np.bincount(ranks)[ranks].astype(float) ** -balance
    return weights / float(weights.mean())


def rank_errors(ranks: IntArray, bounds: Bounds | None = None) -> FloatArray:
    """(takes, 5): the error of mapping each take to each rank, once it is held to its bounds."""
    given = RANKS if bounds is None else RANKS.clip(bounds[0][:, None], bounds[1][:, None])
    errors: FloatArray = np.abs(given - ranks[:, None]).astype(float)
    return errors


def fit_boundaries(
    scores: FloatArray, ranks: IntArray, *, weights: FloatArray | None = None, bounds: Bounds | None = None
) -> Boundaries:
    """Cut the score axis so that the summed rank error is least (equations 4 to 6)."""
    errors = rank_errors(ranks, bounds)
    return cheapest_boundaries(scores, errors if weights is None else errors * weights[:, None])


def cheapest_boundaries(scores: FloatArray, costs: FloatArray) -> Boundaries:
    """The cuts of least total cost, where `costs[i, k]` is the price of giving score i the rank k + 1.

    The paper's recurrence, with each rank's column computed at once from running sums. Equal scores are never
    separated, and a rank may get an empty band.
    """
    distinct, group = np.unique(scores, return_inverse=True)
    running = np.zeros((len(RANKS), len(distinct) + 1))
    running[:, 1:] = np.cumsum([np.bincount(group, column) for column in costs.T], axis=1)

    best, entries = running[0], []
    for band in running[1:]:
        entries.append(best - band)
        best = np.minimum.accumulate(entries[-1]) + band

    cuts = [len(distinct)]
    for entry in reversed(entries):
        allowed = entry[: cuts[-1] + 1]
        tied = np.flatnonzero(allowed <= allowed.min() + 1e-9)
        cuts.append(int(tied[len(tied) // 2]))

    margin = float(distinct.std()) or 1.0
    gaps = np.concatenate([[distinct[0] - margin], (distinct[:-1] + distinct[1:]) / 2, [distinct[-1] + margin]])
    # The midpoint of two neighbouring floats can round up to the higher, which would then fall in the lower band.
    gaps[:-1] = np.minimum(gaps[:-1], np.nextafter(distinct, -np.inf))
    return tuple(float(gaps[cut]) for cut in reversed(cuts[1:]))
