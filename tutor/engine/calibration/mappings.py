"""Every mapping from machine scores to ranks in the two papers, behind one interface.

Chen & Jang cut one axis by DP or k-means. Franco & Neumeyer estimate the expected rank (MMSE) or pick the likeliest
(Bayes), each by a neural network, a tree, or distributions over scalar or vector quantised scores.
"""

import warnings
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Literal, TypeAlias, get_args

import numpy as np

from tutor.engine.calibration.pairs import ordered_pairs
from tutor.engine.calibration.record import CalibrationError
from tutor.engine.calibration.segmentation import (
    RANKS,
    Boundaries,
    fit_boundaries,
    prior_weights,
    ranks_of,
    rounded,
)
from tutor.units import FloatArray, IntArray

Method: TypeAlias = Literal[
    "dp",
    "kmeans",
    "mmse-network",
    "mmse-tree",
    "mmse-scalar",
    "mmse-vector",
    "bayes-network",
    "bayes-tree",
    "bayes-scalar",
    "bayes-vector",
]
METHODS: tuple[Method, ...] = get_args(Method)
PRIORS = {"database": 0.0, "equal": 1.0}
"""The `balance` that each of the papers' priors stands for."""

_Estimator: TypeAlias = Callable[[FloatArray], FloatArray | IntArray]
_HIDDEN_UNITS = 8


@dataclass(frozen=True, eq=False)
class ScoreMapping:
    """A fitted mapping. Scores are (takes,) or (takes, scores), as they were in fitting."""

    _centre: FloatArray
    _spread: FloatArray
    _estimator: _Estimator

    def estimates(self, scores: FloatArray) -> FloatArray:
        """The ranks before rounding, which only MMSE needs."""
        return self._estimator((scores.reshape(len(scores), -1) - self._centre) / self._spread).astype(float)

    def ranks(self, scores: FloatArray) -> IntArray:
        return rounded(self.estimates(scores))

    def boundaries(self, scores: FloatArray) -> Boundaries:
        """For a mapping of one score: the nearest mapping, over these scores, that never ranks a better one lower."""
        return fit_boundaries(scores, self.ranks(scores))


def fit_mapping(
    method: Method, scores: FloatArray, ranks: IntArray, *, balance: float = 0.0, seed: int = 0
) -> ScoreMapping:
    """`balance` runs from the database's priors (0) to equal ones (1)."""
    if method not in METHODS:
        raise CalibrationError(f"There is no mapping “{method}”. Choose from {', '.join(METHODS)}.")
    if not len(ranks) or not np.isfinite(scores).all():
        raise CalibrationError("A mapping needs rated scores, all of them finite numbers.")
    matrix = scores.reshape(len(scores), -1)
    centre, spread = matrix.mean(axis=0), np.where(np.ptp(matrix, axis=0) > 0, matrix.std(axis=0), 1.0)
    matrix, weights = (matrix - centre) / spread, prior_weights(ranks, balance)
    criterion, _, estimator = method.partition("-")
    if np.ptp(ranks) == 0 and method != "kmeans":
        return ScoreMapping(centre, spread, lambda asked: np.full(len(asked), ranks[0]))
    if not estimator:
        return ScoreMapping(centre, spread, _segmentation(method, matrix, ranks, weights, seed))
    fit = {"network": _network, "tree": _tree, "scalar": _scalar_quantised, "vector": _vector_quantised}[estimator]
    return ScoreMapping(centre, spread, fit(criterion == "mmse", matrix, ranks, weights, seed))


def _segmentation(method: Method, matrix: FloatArray, ranks: IntArray, weights: FloatArray, seed: int) -> _Estimator:
    """Several scores are first brought onto one axis by a RankSVM, as in the paper."""
    axis: FloatArray = np.ones(matrix.shape[1])
    if len(axis) > 1 and len(pairs := ordered_pairs(ranks)):
        from tutor.engine.calibration.ranksvm import TOLERANCES, fit_weights

        axis = fit_weights(matrix[pairs[:, 0]] - matrix[pairs[:, 1]], TOLERANCES[len(TOLERANCES) // 2])
    scores = matrix @ axis
    cuts = fit_boundaries(scores, ranks, weights=weights) if method == "dp" else _cluster_edges(scores, weights, seed)
    return lambda asked: ranks_of(asked @ axis, cuts)


def _cluster_edges(scores: FloatArray, weights: FloatArray, seed: int) -> Boundaries:
    """Midway between the outermost points of neighbouring clusters. Too few distinct scores take the top ranks."""
    clusters = _codebook(scores[:, None], len(RANKS), seed, weights).labels_
    spans = sorted((scores[clusters == label].min(), scores[clusters == label].max()) for label in np.unique(clusters))
    edges = [float(lower[1] + upper[0]) / 2 for lower, upper in pairwise(spans)]
    return (*[-np.inf] * (len(RANKS) - len(spans)), *edges)


def _codebook(matrix: FloatArray, size: int, seed: int, weights: FloatArray | None = None) -> Any:
    from sklearn.cluster import KMeans

    size = min(size, len(np.unique(matrix.round(6), axis=0)))
    return KMeans(size, n_init=4, random_state=seed).fit(matrix, sample_weight=weights)


def _network(estimate: bool, matrix: FloatArray, ranks: IntArray, weights: FloatArray, seed: int) -> _Estimator:
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.neural_network import MLPClassifier, MLPRegressor

    # Before scikit-learn 1.7 a network takes no weights, so the priors are set by repeating takes.
    repeated = np.repeat(np.arange(len(ranks)), np.diff(np.round(np.cumsum([0, *weights / weights.min()]))).astype(int))
    kind = MLPRegressor if estimate else MLPClassifier
    network = kind(
        hidden_layer_sizes=(_HIDDEN_UNITS,),
        activation="tanh",
        solver="lbfgs",
        alpha=len(repeated) / len(ranks),
        max_iter=100,
        random_state=seed,
    )
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)  # stopping early is part of the regularisation
        predict: _Estimator = network.fit(matrix[repeated], ranks[repeated]).predict
    return predict


def _tree(estimate: bool, matrix: FloatArray, ranks: IntArray, weights: FloatArray, seed: int) -> _Estimator:
    from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

    kind = DecisionTreeRegressor if estimate else DecisionTreeClassifier
    tree = kind(max_leaf_nodes=_cell_count(ranks), min_weight_fraction_leaf=0.03, random_state=seed)
    predict: _Estimator = tree.fit(matrix, ranks, sample_weight=weights).predict
    return predict


def _scalar_quantised(estimate: bool, matrix: FloatArray, ranks: IntArray, weights: FloatArray, _: int) -> _Estimator:
    """Each score is cut into levels of equal weight on its own; a cell is one combination of levels."""
    levels = max(2, round(_cell_count(ranks) ** (1 / matrix.shape[1])))
    edges = []
    for column in matrix.T:
        order = np.argsort(column)
        edges.append(np.interp(np.arange(1, levels) / levels * weights.sum(), np.cumsum(weights[order]), column[order]))

    def cells(asked: FloatArray) -> list[Hashable]:
        return list(
            zip(*(np.searchsorted(cuts, column) for cuts, column in zip(edges, asked.T, strict=True)), strict=True)
        )

    return _by_distribution(estimate, cells, matrix, ranks, weights)


def _vector_quantised(
    estimate: bool, matrix: FloatArray, ranks: IntArray, weights: FloatArray, seed: int
) -> _Estimator:
    return _by_distribution(estimate, _codebook(matrix, _cell_count(ranks), seed).predict, matrix, ranks, weights)


def _cell_count(ranks: IntArray) -> int:
    return int(np.clip(np.sqrt(len(ranks)) * 0.7, len(RANKS), 32))


def _by_distribution(
    estimate: bool,
    cells: Callable[[FloatArray], Iterable[Hashable]],
    matrix: FloatArray,
    ranks: IntArray,
    weights: FloatArray,
) -> _Estimator:
    """Equations 3, 4 and 8. A rank's weight in a cell is P(cell | rank) P(rank); a cell never seen gets the priors."""
    priors = np.bincount(ranks - RANKS[0], weights, minlength=len(RANKS))
    joint: dict[Hashable, FloatArray] = {}
    for cell, rank, weight in zip(cells(matrix), ranks, weights, strict=True):
        joint.setdefault(cell, np.zeros(len(RANKS)))[rank - RANKS[0]] += weight

    def predict(asked: FloatArray) -> FloatArray | IntArray:
        posteriors = np.array([joint.get(cell, priors) for cell in cells(asked)])
        result: FloatArray | IntArray = (
            posteriors @ RANKS / posteriors.sum(axis=1) if estimate else RANKS[posteriors.argmax(axis=1)]
        )
        return result

    return predict
