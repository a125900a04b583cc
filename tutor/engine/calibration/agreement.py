"""How well two sets of ranks agree, be they the tutor's or people's."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from statistics import fmean

import numpy as np

from tutor.engine.calibration.segmentation import prior_weights, rounded
from tutor.units import FloatArray, IntArray

FEWEST_TO_CORRELATE = 3


def correlation(
    first: FloatArray | IntArray, second: FloatArray | IntArray, weights: FloatArray | None = None
) -> float | None:
    """Pearson's; None when there are too few values, or one side never varies."""
    if len(first) < FEWEST_TO_CORRELATE or np.ptp(first) == 0 or np.ptp(second) == 0:
        return None
    covariance = np.cov(first, second, aweights=weights)
    return float(covariance[0, 1] / np.sqrt(covariance[0, 0] * covariance[1, 1]))


@dataclass(frozen=True)
class Agreement:
    count: int
    correlation: float | None
    """Chen & Jang's `corr`."""
    exact: float
    """The share of equal ranks: `rRate`."""
    within_one: float
    """`rRateT1`."""
    error: float
    """The mean absolute difference: `AADiff`."""
    balanced_error: float
    """The same with every human rank weighted equally, which calling everything 5 cannot lower."""

    @classmethod
    def of(cls, given: IntArray, human: IntArray) -> "Agreement":
        errors = np.abs(given - human)
        return cls(
            len(errors),
            correlation(given, human),
            float(np.mean(errors == 0)),
            float(np.mean(errors <= 1)),
            float(errors.mean()),
            float(np.mean(errors * prior_weights(human, 1.0))),
        )


@dataclass(frozen=True)
class Rating:
    take: Hashable
    rater: str
    rank: int
    speaker: str = ""


@dataclass(frozen=True)
class RaterPair:
    first: str
    second: str | None
    """None for the panel: the mean of everyone who rated the take, `first` included (Chen & Jang's ground truth)."""
    by_word: Agreement
    by_speaker: float | None
    """The correlation of each speaker's mean ranks."""


@dataclass(frozen=True)
class RaterAgreement:
    """Chen & Jang's Table 1, on the takes that more than one person rated."""

    pairs: tuple[RaterPair, ...]
    with_panel: tuple[RaterPair, ...]


def consensus(ranks: Iterable[int]) -> int:
    """One rank for a take that several people rated: their mean, a half going to the learner."""
    return int(rounded(np.array(fmean(ranks))))


def rater_agreement(ratings: Iterable[Rating]) -> RaterAgreement:
    """Where a rater rated a take twice, the later rating counts."""
    by_take: dict[Hashable, dict[str, Rating]] = defaultdict(dict)
    for rating in ratings:
        by_take[rating.take][rating.rater] = rating
    shared = [panel for panel in by_take.values() if len(panel) > 1]
    raters = sorted({rater for panel in shared for rater in panel})
    pairs = [
        _compare(first, second, both)
        for first, second in combinations(raters, 2)
        if (both := [(panel[first], panel[second].rank) for panel in shared if first in panel and second in panel])
    ]
    means = [fmean(rating.rank for rating in panel.values()) for panel in shared]
    with_panel = [
        _compare(
            rater, None, [(panel[rater], mean) for panel, mean in zip(shared, means, strict=True) if rater in panel]
        )
        for rater in raters
    ]
    return RaterAgreement(tuple(pairs), tuple(with_panel))


def _compare(first: str, second: str | None, both: Sequence[tuple[Rating, float]]) -> RaterPair:
    own, other = np.array([rating.rank for rating, _ in both]), np.array([rank for _, rank in both], dtype=float)
    _, speaker, counts = np.unique([rating.speaker for rating, _ in both], return_inverse=True, return_counts=True)
    by_word = replace(Agreement.of(own, rounded(other)), correlation=correlation(own, other))
    by_speaker = correlation(np.bincount(speaker, own) / counts, np.bincount(speaker, other) / counts)
    return RaterPair(first, second, by_word, by_speaker)
