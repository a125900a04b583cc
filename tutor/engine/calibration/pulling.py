"""Refitting one scale to a teacher's ratings, pulled toward the shipped one while they are few."""

from dataclasses import dataclass, replace
from itertools import product

import numpy as np
from scipy.optimize import minimize

from tutor.engine.calibration.pairs import ordered_pairs
from tutor.engine.calibration.ranker import Ranker
from tutor.engine.calibration.record import HELD_RANKS, Calibration
from tutor.engine.calibration.segmentation import RANKS, cheapest_boundaries, rank_errors, ranks_of
from tutor.engine.calibration.standards import plausible_standards
from tutor.engine.calibration.takes import TakeTable
from tutor.units import FloatArray, IntArray

_CAP_SHIFTS = (0.0, 0.5, -0.5, 1.0, -1.0, 1.5, -1.5, 2.0, -2.0, 3.0)  # log odds
_MOST_PAIRS = 6000
_DISTANCES = rank_errors(RANKS)


@dataclass(frozen=True)
class Pull:
    """How much each thing known beforehand is worth. `benchmarks.retuning --choose` tries others."""

    ranker: float = 30.0
    """Per squared change of a standardised weight."""
    boundaries: float = 10.0
    """Imagined takes that are rated just as the shipped boundaries rank them."""
    standard: float = 150.0
    """Imagined takes that are rated by the standard which the teacher seems to hold."""
    cap: float = 3.0
    """Rank errors that each unit of log odds must save before the threshold for a wrong sound moves."""
    held: float = 3.0
    """Rank errors that must be saved before a word with a slip is held to another rank."""
    least_balance: float = 0.15
    """A lean toward equal priors. It costs almost nothing, and keeps the rare low ranks from falling out of use."""


PULL = Pull()


def pulled_ranker(shipped: Ranker, rated: FloatArray, ranks: IntArray, compared: FloatArray, pull: Pull) -> Ranker:
    """A RankSVM whose weights are drawn toward the shipped ones instead of zero, and keep their signs.

    `rated` is (takes, inputs) and `compared` is (comparisons, 2, inputs), the better take first. The new scores have
    the old ones' mean and spread on these takes, so that the shipped boundaries still mean what they did.
    """
    pairs = ordered_pairs(ranks, most=_MOST_PAIRS)
    differences = np.vstack([rated[pairs[:, 0]] - rated[pairs[:, 1]], compared[:, 0] - compared[:, 1]])
    if not len(differences):
        return shipped
    # All the pairs among some ratings are worth no more than the ratings that stand out from the commonest rank.
    informative = len(ranks) - np.bincount(ranks, minlength=1).max()
    worth = np.concatenate([np.full(len(pairs), informative / max(len(pairs), 1)), np.ones(len(compared))])
    prior = shipped.weights

    def loss(parameters: FloatArray) -> tuple[float, FloatArray]:
        sharpness, weights = parameters[0], parameters[1:]
        gaps = differences @ weights
        shortfall = np.maximum(0, 1 - sharpness * gaps)
        slope, change = -2 * worth * shortfall, weights - prior
        gradient = np.concatenate([[slope @ gaps], sharpness * (slope @ differences) + 2 * pull.ranker * change])
        return float(worth @ shortfall**2 + pull.ranker * change @ change), gradient

    bounds = [(0.0, 10.0), *((0.0, None) if weight >= 0 else (None, 0.0) for weight in prior)]
    weights = minimize(loss, np.concatenate([[1.0], prior]), jac=True, bounds=bounds, method="L-BFGS-B").x[1:]

    takes = np.vstack([rated, *compared.swapaxes(0, 1)])
    old, new = takes @ prior, takes @ weights
    if min(old.std(), new.std()) < 1e-9:
        return shipped
    weights *= old.std() / new.std()
    return shipped.reweighted(weights).shifted(float(old.mean() - (takes @ weights).mean()))


def pulled_mapping(
    shipped: Calibration, table: TakeTable, ranks: IntArray, *, balance: float, pull: Pull
) -> Calibration:
    """The boundaries and the wrong-sound cap of least error in the final rank, over real and imagined ratings."""
    scale, scores = shipped.scale(sentence=table.sentence), table.scores(shipped)
    standards, balance = plausible_standards(scale.population), max(balance, pull.least_balance)
    expected = standards.expected(table.held_scores(shipped), ranks) * standards.shares[:, None] * pull.standard

    # A rank that this teacher hardly gives must not outweigh the rest under equal priors.
    counts = expected.sum(axis=0) + np.bincount(ranks - RANKS[0], minlength=len(RANKS))
    weights = np.maximum(counts / counts.sum(), 0.02) ** -balance
    weights[ranks.max() :] = weights.min()  # good takes abound, so a top rank never given was withheld on purpose
    weights *= counts.sum() / (counts @ weights)

    as_shipped = rank_errors(ranks_of(standards.scores, scale.boundaries)) * standards.shares[:, None] * pull.boundaries
    imagined = (expected * weights) @ _DISTANCES + as_shipped
    everything = np.concatenate([scores, standards.scores])

    def fitted(shift: float, held: int) -> tuple[float, Calibration]:
        capped = replace(shipped, thresholds=replace(shipped.thresholds.shifted(shift), held=held))
        costs = np.vstack([rank_errors(ranks, table.bounds(capped)) * weights[ranks - RANKS[0], None], imagined])
        boundaries = cheapest_boundaries(everything, costs)
        cost = costs[np.arange(len(costs)), ranks_of(everything, boundaries) - RANKS[0]].sum() + pull.cap * abs(shift)
        cost += pull.held * (held != shipped.thresholds.held)
        refitted = replace(scale, boundaries=boundaries, balance=balance)
        return cost, capped.with_scale(refitted, sentence=table.sentence)

    caps = [(0.0, shipped.thresholds.held)] if table.sentence else product(_CAP_SHIFTS, HELD_RANKS)
    return min((fitted(*cap) for cap in caps), key=lambda result: result[0])[1]
