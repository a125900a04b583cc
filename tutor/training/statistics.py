"""What the paper's features need to know of each unit (natives' statistics, rkRatio's a and b), and fitted odds."""

from collections.abc import Callable, Sequence
from itertools import product

import numpy as np
from sklearn.linear_model import LogisticRegression

from tutor.engine.features import PhoneMeasures, UnitStatistics, bell
from tutor.engine.linear import Linear
from tutor.units import BoolArray, FloatArray, IntArray

_PRIOR_PHONES = 10
_WIDTHS = (0.02, 0.04, 0.07, 0.1, 0.15, 0.25, 0.4, 0.6)
_SLOPES = (1.0, 2.0, 3.0, 5.0)
_USUAL_BELL = (0.15, 2.0)
_FEWEST_RATED, _FEWEST_FAULTY = 40, 6

RatedMeasures = tuple[PhoneMeasures, Sequence[float]]
"""A learner's word, with the experts' rating of each phone."""


def fit_statistics(
    native: Sequence[PhoneMeasures], rated: Sequence[RatedMeasures], phone_of_unit: IntArray
) -> UnitStatistics:
    """`phone_of_unit` says which units are the same phone, and so can stand in for one another where data is short."""

    def column(of: Callable[[PhoneMeasures], FloatArray | IntArray]) -> FloatArray:
        return np.concatenate([of(measures) for measures in native]).astype(np.float64)

    units, count = np.concatenate([measures.units for measures in native]), len(phone_of_unit)
    durations = _gaussians(units, column(lambda measures: measures.log_duration), count)
    likelihoods = _gaussians(units, column(lambda measures: measures.log_likelihood), count)
    return UnitStatistics(*durations, *likelihoods, *_tuned_bells(rated, phone_of_unit).T)


def logistic(inputs: FloatArray, happened: BoolArray, *, false_alarms: float | None = None) -> Linear:
    """Its log odds; or those moved so that they are positive for that share of the cases where it did not happen."""
    fitted = LogisticRegression(max_iter=1000).fit(inputs, happened)
    linear = Linear(fitted.coef_[0].round(6).tolist(), float(fitted.intercept_[0]))
    shift = 0.0 if false_alarms is None else float(np.quantile(linear.value(inputs[~happened]), 1 - false_alarms))
    return Linear(linear.weights, round(linear.bias - shift, 6))


def _gaussians(units: IntArray, values: FloatArray, count: int) -> tuple[FloatArray, FloatArray]:
    """Each unit's mean and deviation, drawn toward those of all units."""
    sizes = np.bincount(units, minlength=count) + _PRIOR_PHONES
    means = (np.bincount(units, values, count) + _PRIOR_PHONES * values.mean()) / sizes
    squares = np.bincount(units, (values - means[units]) ** 2, count) + _PRIOR_PHONES * (values.var() + 1e-6)
    return means, np.sqrt(squares / sizes)


def _tuned_bells(rated: Sequence[RatedMeasures], phone_of_unit: IntArray) -> FloatArray:
    """For each unit, the a and b whose scores correlate best with the experts'; for a rare one, its phone's."""
    if not rated:
        return np.tile(_USUAL_BELL, (len(phone_of_unit), 1))
    units = np.concatenate([measures.units for measures, _ in rated])
    ratings = np.concatenate([ratings for _, ratings in rated])
    shapes = list(product(_WIDTHS, _SLOPES))
    scores = np.array(
        [bell(np.concatenate([measures.rank_ratio for measures, _ in rated]), *shape) for shape in shapes]
    )

    def best(unit: int) -> tuple[float, float]:
        for chosen in (units == unit, phone_of_unit[units] == phone_of_unit[unit], units >= 0):
            enough = chosen.sum() >= _FEWEST_RATED and np.count_nonzero(ratings[chosen] < 1.5) >= _FEWEST_FAULTY
            if enough and np.ptp(scores[0, chosen]) > 0:
                return shapes[int(np.corrcoef(ratings[chosen], scores[:, chosen])[0, 1:].argmax())]
        return _USUAL_BELL

    return np.array([best(unit) for unit in range(len(phone_of_unit))])
