"""Names for the units and arrays that cross every seam."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Seconds: TypeAlias = float
Hertz: TypeAlias = int
FloatArray: TypeAlias = NDArray[np.floating[Any]]
IntArray: TypeAlias = NDArray[np.integer[Any]]
BoolArray: TypeAlias = NDArray[np.bool_]
