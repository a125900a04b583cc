"""Learning a linear ranker from which of two takes is better (Joachims' RankSVM; Chen & Jang, section 3.2)."""

from collections.abc import Collection, Sequence

import numpy as np
from sklearn.svm import LinearSVC

from tutor.engine.calibration.pairs import ordered_pairs, share_in_order, speaker_folds
from tutor.engine.calibration.ranker import Columns, Ranker, RankerInput
from tutor.engine.calibration.segmentation import fit_boundaries, ranks_of
from tutor.units import FloatArray, IntArray

TOLERANCES = (0.1, 1.0, 10.0, 100.0, 1000.0)
"""The values of C that are tried. C weighs the mean loss over the pairs, so it does not depend on their number."""


def fit_weights(differences: FloatArray, tolerance: float) -> FloatArray:
    """Weights that score each row of `differences`, better minus worse, above zero by a margin."""
    if len(differences) < 2:
        differences = np.vstack([differences, differences])
    # A classifier needs two classes; without an intercept, mirroring every other pair leaves the loss as it is.
    signs = np.resize([1, -1], len(differences))
    machine = LinearSVC(C=tolerance / len(differences), fit_intercept=False, dual=False)
    weights: FloatArray = machine.fit(differences * signs[:, None], signs).coef_[0]
    return weights


def choose_tolerance(matrix: FloatArray, ranks: IntArray, speakers: Sequence[str]) -> float:
    """The C that orders the most pairs of held-out speakers rightly."""
    folds, in_order = speaker_folds(speakers), np.zeros(len(TOLERANCES))
    for fold in np.unique(folds):
        inside, outside = matrix[folds != fold], matrix[folds == fold]
        taught, asked = ordered_pairs(ranks[folds != fold]), ordered_pairs(ranks[folds == fold])
        if len(taught) and len(asked):
            differences = inside[taught[:, 0]] - inside[taught[:, 1]]
            in_order += [share_in_order(outside @ fit_weights(differences, c), asked) for c in TOLERANCES]
    return TOLERANCES[int(in_order.argmax())]


def unweighted_ranker(columns: Columns, ranks: IntArray, names: Sequence[str], segmented: Collection[str]) -> Ranker:
    """The inputs standardised, those named in `segmented` after being cut into ranks."""
    inputs = []
    for name in names:
        boundaries = fit_boundaries(columns[name], ranks) if name in segmented else None
        formed = columns[name] if boundaries is None else ranks_of(columns[name], boundaries)
        inputs.append(RankerInput(name, 0.0, float(formed.mean()), float(formed.std()) or 1.0, boundaries))
    return Ranker(tuple(inputs))


def fit_ranker(
    columns: Columns,
    ranks: IntArray,
    speakers: Sequence[str],
    *,
    names: Sequence[str],
    segmented: Collection[str] = (),
    tolerance: float | None = None,
) -> Ranker:
    """A RankSVM whose scores have mean 0 and deviation 1 on these takes. Unless given, C is chosen speaker-wise."""
    ranker = unweighted_ranker(columns, ranks, names, segmented)
    matrix, pairs = ranker.matrix(columns), ordered_pairs(ranks)
    if not len(pairs):
        return ranker
    weights = fit_weights(
        matrix[pairs[:, 0]] - matrix[pairs[:, 1]], tolerance or choose_tolerance(matrix, ranks, speakers)
    )
    return ranker.reweighted(weights / ((matrix @ weights).std() or 1.0))
