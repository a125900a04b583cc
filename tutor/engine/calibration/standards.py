"""The standards that a teacher might hold, and which of them fit the ratings so far.

A few dozen ratings say little about four separate boundaries, but much about whether a teacher is harsher or kinder
than the panel behind the shipped calibration. So the teacher is taken to be one of many imagined raters, each an
ordered probit on the ranker's score: the panel, moved by up to a rank or two and with habits of its own. The ratings
weigh these by Bayes' rule.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from scipy.special import entr, gammaln, logsumexp, ndtr, ndtri, softmax

from tutor.engine.calibration.agreement import correlation
from tutor.engine.calibration.record import Population
from tutor.engine.calibration.segmentation import RANKS
from tutor.units import FloatArray, IntArray

_RATERS = 2000
_HARSHNESS_SPREAD = 0.6  # ranks
_HABIT_SPREAD = 0.22  # deviations of true quality
_NEVER = 3.5  # a cut this many deviations out leaves a rank unused
_BEYOND_CHANCE = 3.1  # standard errors: one in a thousand
_MARGIN = 1.0  # log odds
_KEY_SLIPS = 0.01  # the share of ratings that are any rank at all


@dataclass(frozen=True, eq=False)
class Standards:
    scores: FloatArray
    """(levels,): rising scores that stand for the population."""
    shares: FloatArray
    """(levels,): how much of it each stands for."""
    chances: FloatArray
    """(raters, levels, 5): that a rater gives such a take each rank."""
    log_chances: FloatArray

    def levels(self, scores: FloatArray) -> IntArray:
        """The nearest of `self.scores` to each."""
        return np.searchsorted((self.scores[:-1] + self.scores[1:]) / 2, scores)

    def expected(self, scores: FloatArray, ranks: IntArray) -> FloatArray:
        """(levels, 5): the chance of each rank from the teacher who gave these ratings."""
        return np.tensordot(softmax(self._log_likelihoods(self._counts(scores, ranks))), self.chances, 1)

    def are_related(self, scores: FloatArray, ranks: IntArray) -> bool:
        """Whether the ratings more likely follow the scores than are blind to them."""
        # A teacher or a class unlike any imagined one still shows in the correlation, given enough ratings.
        if (correlation(self.levels(scores), ranks) or 0) * np.sqrt(len(ranks) - 1) > _BEYOND_CHANCE:
            return True
        counts = self._counts(scores, ranks)
        totals = counts.sum(axis=0)
        # Blind ratings are either a plausible rater's in shuffled order, or drawn from any shares at all (Dirichlet).
        shuffled = logsumexp(np.log(counts.sum(axis=1) @ self.chances / len(ranks)) @ totals) - np.log(_RATERS)
        arbitrary = gammaln(len(RANKS)) - gammaln(len(RANKS) + len(ranks)) + gammaln(1 + totals).sum()
        related = logsumexp(self._log_likelihoods(counts)) - np.log(_RATERS)
        # Believing shuffled ratings does little harm, as their level is still the teacher's. Arbitrary ones do much.
        return bool(related > max(shuffled - _MARGIN, arbitrary + _MARGIN))

    def information(self) -> FloatArray:
        """(levels,): what one rating of such a take tells about the rater, in nats."""
        nats: FloatArray = entr(self.chances.mean(axis=0)).sum(axis=1) - entr(self.chances).sum(axis=2).mean(axis=0)
        return nats

    def _counts(self, scores: FloatArray, ranks: IntArray) -> FloatArray:
        counts = np.zeros(self.chances.shape[1:])
        np.add.at(counts, (self.levels(scores), ranks - RANKS[0]), 1)
        return counts

    def _log_likelihoods(self, counts: FloatArray) -> FloatArray:
        return np.tensordot(self.log_chances, counts, 2)


@lru_cache(maxsize=2)
def plausible_standards(population: Population) -> Standards:
    sampled, ranks, weights = population.sample()
    scores, level = np.unique(sampled, return_inverse=True)
    shares = np.bincount(level, weights) / weights.sum()
    normal_scores = ndtri(np.clip(np.cumsum(shares) - shares / 2, 1e-4, 1 - 1e-4))

    # The panel: cuts on a standard normal true quality, which correlates with the normal scores (polyserially).
    cuts = ndtri(np.clip(np.cumsum(population.shares)[:-1], ndtr(-_NEVER), ndtr(_NEVER)))
    densities = np.concatenate([[0], np.exp(-(cuts**2) / 2) / np.sqrt(2 * np.pi), [0]])
    quality = (-np.diff(densities) / np.maximum(population.shares, 1e-3))[ranks - RANKS[0]]
    panel_fit = np.sum(weights * quality * normal_scores[level]) / max(np.sum(weights * quality**2), 1e-3)

    rng = np.random.default_rng(0)
    ladder = np.concatenate([[-_NEVER], cuts, [_NEVER]])
    rungs = np.arange(len(ladder))
    own_cuts = np.interp(rungs[1:-1] + rng.normal(0, _HARSHNESS_SPREAD, (_RATERS, 1)), rungs, ladder)
    own_cuts = np.sort(own_cuts + rng.normal(0, _HABIT_SPREAD, own_cuts.shape))
    fit = np.clip(panel_fit * rng.uniform(0.8, 1.1, (_RATERS, 1, 1)), 0.1, 0.98)
    at_most = ndtr((own_cuts[:, None, :] - fit * normal_scores[:, None]) / np.sqrt(1 - fit**2))
    chances = np.diff(at_most, prepend=0, append=1) * (1 - _KEY_SLIPS) + _KEY_SLIPS / len(RANKS)
    return Standards(scores, shares, chances, np.log(chances))
