"""RankBoost (Freund et al. 2003), which Chen & Jang name as future work. It is compared, not shipped."""

from dataclasses import dataclass

import numpy as np

from tutor.units import FloatArray, IntArray

_CANDIDATES = np.linspace(0.01, 0.99, 50)


@dataclass(frozen=True, eq=False)
class BoostedRanker:
    """A weighted vote of tests "is this feature above that threshold?"."""

    features: IntArray
    thresholds: FloatArray
    votes: FloatArray

    def scores(self, matrix: FloatArray) -> FloatArray:
        return (matrix[:, self.features] > self.thresholds) @ self.votes


def fit_boosted_ranker(matrix: FloatArray, pairs: IntArray, *, rounds: int = 100) -> BoostedRanker:
    """`matrix` is (takes, features); each row of `pairs` holds the indices of a better and a worse take."""
    thresholds = np.quantile(matrix, _CANDIDATES, axis=0).T.ravel()
    features = np.repeat(np.arange(matrix.shape[1]), len(_CANDIDATES))
    above = (matrix[:, features] > thresholds).astype(float)
    better, worse = pairs.T
    weights, votes = np.ones(len(pairs)), np.zeros(len(thresholds))
    for _ in range(rounds if len(pairs) else 0):
        weights /= weights.sum()
        potential = np.bincount(better, weights, len(matrix)) - np.bincount(worse, weights, len(matrix))
        gains = potential @ above
        best = np.abs(gains).argmax()
        vote = np.arctanh(np.clip(gains[best], -0.999, 0.999))
        votes[best] += vote
        weights *= np.exp(vote * (above[worse, best] - above[better, best]))
    used = votes != 0
    return BoostedRanker(features[used], thresholds[used], votes[used])
