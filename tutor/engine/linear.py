"""A fitted linear function, as a model's description stores it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tutor.units import FloatArray


@dataclass(frozen=True)
class Linear:
    weights: Sequence[float]
    bias: float

    def value(self, inputs: FloatArray) -> FloatArray:
        return np.asarray(inputs @ np.array(self.weights) + self.bias)
