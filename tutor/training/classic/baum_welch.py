"""Re-estimating one unit's GMM-HMM from its segments, on hmmlearn."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from hmmlearn.base import BaseHMM

from tutor.engine.classic.hmms import Mixtures, expand, log_sum_exp
from tutor.units import FloatArray, IntArray

_IMPOSSIBLE = -1e4
_PRIOR_FRAMES = 8.0


class _UnitHmm(BaseHMM):
    """A left-to-right HMM whose last state leads back to its first, so that all segments make one sequence.

    hmmlearn's own GMMHMM visits each sequence and each component in Python, which takes hours on a corpus.
    """

    def __init__(self, mixtures: Mixtures, ends: IntArray, variance_floor: FloatArray, n_iter: int) -> None:
        states = len(mixtures.weights)
        super().__init__(states, n_iter=n_iter, tol=-np.inf, params="", init_params="")
        self.mixtures, self.ends, self.variance_floor = mixtures, ends, variance_floor
        self.startprob_ = np.eye(states)[0]
        self.transmat_ = (np.eye(states) + np.roll(np.eye(states), 1, axis=1)) / 2

    def _init(self, frames: FloatArray, lengths: None = None) -> None:
        self.n_features = frames.shape[1]

    def _compute_log_likelihood(self, frames: FloatArray) -> FloatArray:
        components = self.mixtures.component_scores(frames)
        states = log_sum_exp(components, 0)
        self._shares = np.exp(np.maximum(components - states, -40))
        scores = states.T.astype(np.float64)
        scores[np.r_[0, self.ends[:-1]], 1:] += _IMPOSSIBLE
        scores[self.ends - 1, :-1] += _IMPOSSIBLE
        return scores

    def _accumulate_sufficient_statistics(
        self, stats: dict[str, Any], frames: FloatArray, lattice: FloatArray, posteriors: FloatArray, *lattices: Any
    ) -> None:
        occupancy = np.where(posteriors > 1e-6, posteriors, 0).T.astype(np.float32)
        stats["moments"] = ((self._shares * occupancy) @ frames).swapaxes(0, 1)

    def _do_mstep(self, stats: dict[str, Any]) -> None:
        """Each Gaussian is drawn toward where it was, which keeps those with few frames sound."""
        before, moments = self.mixtures, stats["moments"]
        squares, sums = np.split(moments[..., :-1], 2, axis=2)
        counts = moments[..., -1:] + _PRIOR_FRAMES
        means = (sums + _PRIOR_FRAMES * before.means) / counts
        variances = (squares + _PRIOR_FRAMES * (before.variances + before.means**2)) / counts - means**2
        weights = moments[..., -1] + 1
        weights /= weights.sum(axis=1, keepdims=True)
        self.mixtures = Mixtures(weights, means, np.maximum(variances, self.variance_floor))


def reestimate(mixtures: Mixtures, segments: Sequence[FloatArray], variance_floor: FloatArray, rounds: int) -> Mixtures:
    if not segments:
        return mixtures
    hmm = _UnitHmm(mixtures, np.cumsum([len(segment) for segment in segments]), variance_floor, rounds)
    hmm.monitor_.report = lambda log_probability: None  # the pull toward the last estimate may lower the likelihood
    hmm.fit(expand(np.concatenate(segments)))
    return hmm.mixtures


def single_gaussians(segments: Sequence[FloatArray], states: int, variance_floor: FloatArray) -> Mixtures:
    """A first estimate, from each segment shared evenly among the states."""
    parts = [np.concatenate(part) for part in zip(*(np.array_split(s, states) for s in segments), strict=True)]
    means = np.array([part.mean(axis=0) for part in parts])
    variances = np.maximum([part.var(axis=0) for part in parts], variance_floor)
    return Mixtures(np.ones((states, 1)), means[:, None], variances[:, None])


def doubled(mixtures: Mixtures) -> Mixtures:
    """Each Gaussian split in two, a little apart."""
    step = 0.2 * np.sqrt(mixtures.variances) * np.random.default_rng(0).choice((-1, 1), mixtures.means.shape)
    return Mixtures(
        np.tile(mixtures.weights / 2, 2),
        np.concatenate([mixtures.means - step, mixtures.means + step], axis=1),
        np.tile(mixtures.variances, (1, 2, 1)),
    )
