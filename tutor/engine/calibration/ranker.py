"""The linear ranker: named features in, one score out."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TypeAlias

import numpy as np

from tutor.engine.calibration.segmentation import Boundaries, rank_of, ranks_of
from tutor.units import FloatArray

Columns: TypeAlias = Mapping[str, FloatArray]
"""For each feature's name, its value in every take."""


@dataclass(frozen=True)
class RankerInput:
    name: str
    weight: float
    centre: float = 0.0
    spread: float = 1.0
    boundaries: Boundaries | None = None
    """Where given, the feature enters as the rank that these cut it into."""

    def standardised(self, values: FloatArray) -> FloatArray:
        formed = values if self.boundaries is None else ranks_of(values, self.boundaries)
        return (formed - self.centre) / self.spread


@dataclass(frozen=True)
class Ranker:
    inputs: tuple[RankerInput, ...]

    @property
    def weights(self) -> FloatArray:
        return np.array([entry.weight for entry in self.inputs])

    def reweighted(self, weights: FloatArray) -> "Ranker":
        return Ranker(tuple(replace(entry, weight=float(w)) for entry, w in zip(self.inputs, weights, strict=True)))

    def shifted(self, offset: float) -> "Ranker":
        """With `offset` added to every score, by moving the centre of the heaviest input."""
        heaviest = max(self.inputs, key=lambda entry: abs(entry.weight))
        moved = replace(heaviest, centre=heaviest.centre - offset * heaviest.spread / heaviest.weight)
        return Ranker(tuple(moved if entry is heaviest else entry for entry in self.inputs))

    def score(self, features: Mapping[str, float]) -> float:
        """One take, without numpy's overhead."""
        total = 0.0
        for entry in self.inputs:
            value = features[entry.name]
            formed = value if entry.boundaries is None else rank_of(value, entry.boundaries)
            total += entry.weight * (formed - entry.centre) / entry.spread
        return total

    def matrix(self, columns: Columns) -> FloatArray:
        """(takes, inputs): what the weights multiply."""
        return np.column_stack([entry.standardised(columns[entry.name]) for entry in self.inputs])

    def scores(self, columns: Columns) -> FloatArray:
        return self.matrix(columns) @ self.weights
