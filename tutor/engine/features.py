"""Chen & Jang's five phone scores (section 3.1), from what either engine measures of an aligned phone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from math import erf

import numpy as np

from tutor.engine.evidence import PAPER_FEATURES
from tutor.units import FloatArray, IntArray

LOG_POSTERIOR = "logPosterior"


@dataclass(frozen=True)
class PhoneMeasures:
    """One entry for each aligned phone of a recording."""

    units: IntArray
    """The acoustic model's unit: a biphone or a phone."""
    frames: IntArray
    log_likelihood: FloatArray
    """The mean over the phone's frames."""
    log_posterior: FloatArray
    """The mean over its frames, against its competitors."""
    rank_ratio: FloatArray
    """The share of its competitors that are likelier (eq. 1)."""
    context_free_log_posterior: FloatArray
    """The mean over its frames, against every phone (Franco & Neumeyer, section 2)."""

    @property
    def log_duration(self) -> FloatArray:
        """Normalised by the rate of speech, in phones a frame."""
        normalised: FloatArray = np.log(self.frames * (len(self.frames) / self.frames.sum()))
        return normalised


@dataclass(frozen=True)
class UnitStatistics:
    """One entry for each unit of an acoustic model: how native speakers say it, and its bell function."""

    duration_mean: FloatArray
    duration_deviation: FloatArray
    likelihood_mean: FloatArray
    likelihood_deviation: FloatArray
    bell_width: FloatArray
    bell_slope: FloatArray

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, FloatArray]) -> "UnitStatistics":
        return cls(*(arrays[field.name] for field in fields(cls)))


def bell(rank_ratio: FloatArray, width: FloatArray | float, slope: FloatArray | float) -> FloatArray:
    """A rank ratio on the scale 0 to 100 (eq. 2, where the width is a and the slope b)."""
    scaled: FloatArray = 100 / (1 + (rank_ratio / width) ** slope)
    return scaled


def paper_features(measures: PhoneMeasures, statistics: UnitStatistics) -> FloatArray:
    """Shaped (phones, `PAPER_FEATURES`): durDis, hmmLike, hmmPost, likeDis and rkRatio."""
    units, log_duration = measures.units, measures.log_duration
    deviation = statistics.duration_deviation[units]
    log_normal_density = (
        -0.5 * ((log_duration - statistics.duration_mean[units]) / deviation) ** 2
        - np.log(deviation * np.sqrt(2 * np.pi))
        - log_duration
    )
    standardised = (measures.log_likelihood - statistics.likelihood_mean[units]) / statistics.likelihood_deviation[
        units
    ]
    likelihood_distribution = [0.5 + 0.5 * erf(value * 0.5**0.5) for value in standardised.tolist()]
    rank_score = bell(measures.rank_ratio, statistics.bell_width[units], statistics.bell_slope[units])
    return np.array(
        [log_normal_density, measures.log_likelihood, measures.log_posterior, likelihood_distribution, rank_score],
        np.float64,
    ).T


def named(features: Sequence[float]) -> dict[str, float]:
    return dict(zip(PAPER_FEATURES, features, strict=True))


def mean_features(features: FloatArray, context_free_log_posterior: FloatArray) -> dict[str, float]:
    """A word's or a sentence's features: in both papers, the mean over its phones."""
    means = named((features.sum(axis=0) / len(features)).round(4).tolist())
    return means | {LOG_POSTERIOR: round(float(context_free_log_posterior.sum()) / len(features), 4)}
