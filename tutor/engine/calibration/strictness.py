"""A stricter or kinder calibration, for a teacher who has rated nothing."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from tutor.engine.calibration.record import Calibration, CalibrationError, Scale

STRICTNESS_RANGE = (-1.0, 1.0)
_BANDS_MOVED = 0.5
_LOG_ODDS_MOVED = 1.0


def with_strictness(calibration: Calibration, strictness: float) -> Calibration:
    """From -1 (kindest) through 0 (as it is) to 1 (strictest). No take ever gains from a stricter setting.

    At either end each boundary has moved halfway to its neighbour, and the odds that a slip must reach by a factor e.
    """
    if not STRICTNESS_RANGE[0] <= strictness <= STRICTNESS_RANGE[1]:
        raise CalibrationError(f"Strictness runs from -1 to 1, not {strictness}.")
    return _moved(calibration, strictness) if strictness else calibration


@lru_cache(maxsize=32)
def _moved(calibration: Calibration, strictness: float) -> Calibration:
    return replace(
        calibration,
        words=_moved_scale(calibration.words, strictness * _BANDS_MOVED),
        sentences=_moved_scale(calibration.sentences, strictness * _BANDS_MOVED),
        thresholds=calibration.thresholds.shifted(-strictness * _LOG_ODDS_MOVED),
    )


def _moved_scale(scale: Scale, bands: float) -> Scale:
    # The outer bands end where real scores do, so that the top rank stays within reach.
    scores, _, _ = scale.population.sample()
    edges = [min(scores.min(), scale.boundaries[0]), *scale.boundaries, max(scores.max(), scale.boundaries[-1])]
    places = np.arange(len(edges))
    return replace(scale, boundaries=tuple(np.interp(places[1:-1] + bands, places, edges).tolist()))
