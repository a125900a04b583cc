"""Carrying a mapping to another language, model or population without ratings (Franco & Neumeyer, section 4.2)."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tutor.engine.calibration.ranker import Ranker, RankerInput
from tutor.engine.calibration.record import Calibration, CalibrationError, Scale
from tutor.engine.calibration.takes import TakeTable, is_sentence
from tutor.engine.evidence import Evidence
from tutor.engine.features import LOG_POSTERIOR
from tutor.units import FloatArray

FEWEST_TAKES = 5

Anchors = tuple[float, float]
"""The median score of learners, and that of native speakers."""


def carried(scores: Sequence[float] | FloatArray, source: Anchors, target: Anchors) -> FloatArray:
    """The linear transformation that takes the source's two medians to the target's."""
    if source[1] <= source[0]:
        raise CalibrationError("The calibration to extrapolate from does not score natives above learners.")
    if target[1] <= target[0]:
        raise CalibrationError(
            "The native speakers do not score above the learners, so nothing can be extrapolated. "
            "Check that the two lists are not swapped."
        )
    stretch = (target[1] - target[0]) / (source[1] - source[0])
    moved: FloatArray = target[0] + (np.array(scores) - source[0]) * stretch
    return moved


def extrapolate(
    source: Calibration,
    natives: Sequence[Evidence],
    learners: Sequence[Evidence],
    *,
    rankers: Calibration | None = None,
) -> Calibration:
    """`source`'s boundaries at the same places relative to these speakers' medians.

    The rankers and verdict thresholds are those of `rankers`, a calibration of the takes' own model. Without one, the
    score is the log posterior, as in the paper. If only words or only sentences were recorded, the other scale is
    that of `rankers`, or else is anchored on the same log posteriors.
    """
    tables = {}
    for sentence in (False, True):
        groups = [[take for take in takes if is_sentence(take) == sentence] for takes in (learners, natives)]
        if min(map(len, groups)) >= FEWEST_TAKES:
            tables[sentence] = (TakeTable.of(groups[0] + groups[1]), len(groups[0]))
    if not tables:
        raise CalibrationError(
            f"Extrapolating needs at least {FEWEST_TAKES} scored words, or as many sentences, "
            "from native speakers and from learners alike."
        )

    any_table = next(iter(tables.values()))
    result = rankers or replace(source, model=any_table[0].model)
    for sentence in tables if rankers else (False, True):
        table, count = tables.get(sentence, any_table)
        result.check_model(table.model)
        ranker = rankers.scale(sentence=sentence).ranker if rankers else Ranker((RankerInput(LOG_POSTERIOR, 1.0),))
        scores = ranker.scores(table.columns)
        anchors = float(np.median(scores[:count])), float(np.median(scores[count:]))
        result = result.with_scale(_carried_scale(source.scale(sentence=sentence), ranker, anchors), sentence=sentence)
    return result


def _carried_scale(scale: Scale, ranker: Ranker, target: Anchors) -> Scale:
    def moved(scores: Sequence[float]) -> tuple[float, ...]:
        return tuple(carried(scores, (old.learner_median, old.native_median), target).tolist())

    old = scale.population
    population = replace(
        old, quantiles=tuple(map(moved, old.quantiles)), learner_median=target[0], native_median=target[1]
    )
    return Scale(ranker, moved(scale.boundaries), population, scale.balance)
